description: 'Send you things on a schedule: "every day at 7am send me the weather"'
intents:
  # A message that holds the request itself is read by bot/turns/routines/request.py.
  - name: routine.create
    precision: 0.995
    slots:
      when: {type: when, repeats: true, ask: "When shall I send it?"}
      what: {type: text, ask: "What shall I send you?"}
    patterns: ["((create|make|add|set up) a [new]|new) routine"]
    reply: |-
      Routine {{ id }} is set for {{ repeats ~ ", starting " if repeats }}{{ time }}: {{ what }}
      {{ "It needs no model." if kind == "direct" else "It uses the model each time." }}
      {{- " I will stay silent about a condition that does not hold." if conditional }}
      {{ 'Tell me your city before then, as in "I live in Paris".' if needs_city }}
  - name: routine.list
    patterns:
      - "[show [me]|list|what are|see|view|check] [all] [of] (my|our|the) (routines|scheduled (jobs|messages|requests))"
      - "[list|show] [all] routines | (what|which|how many) routines (do i have|have i got|are (there|set|running|active)) [set [up]]"
      - "(do i have|are there) any routines | (what|how much) (do|have|did) my routines cost [me]"
    examples: [which routines are running, what routines did I set up, what do you send me automatically]
    reply: |-
      {% for one in routines %}
      {{ one.id }}. {{ one.what }}
      {% if one.paused %}   Paused{{ {"failures": " after repeated failures", "operator": " by an operator"}.get(one.paused, "") }}{{ " (" ~ one.repeats ~ ")" if one.repeats }}.
      {% else %}   {{ one.repeats ~ ", next " if one.repeats }}{{ one.time }}.
      {% endif %}
         Cost: {{ {"direct": "no model calls", "kept": "one model call each time", "agent": "the model runs each time"}[one.kind] }}. Runs: {{ one.firings }}
      {{- ", model calls: " ~ one.model_calls ~ ", tokens: " ~ one.tokens | number ~ (", $" ~ one.dollars | number(4) if one.dollars is not none else "") if one.model_calls }}.
      {{- ' "Keep routine ' ~ one.id ~ '" makes it cheaper.' if one.offered }}
      {% else %}
      You have no routines. Try "every day at 7am send me the weather".
      {% endfor %}
      {{ 'You can say "pause routine 1", "resume routine 1", "move routine 1 to 8am" or "cancel routine 1".' | replace("1", routines[0].id | string) if routines }}
  - name: routine.pause
    tool: routine.change
    precision: 0.995
    arguments: {action: pause}
    slots: &which
      number: {type: number, integer: true, min: 1, required: false}
      which: {type: text, required: false, max_words: 5}
    patterns:
      - "(pause|suspend|disable|mute|turn off|switch off) ([the|my|that] routine [[number] {number}]|(the|my) {which} routine)"
    examples: ["put routine [2](number) on hold", "pause my [weather](which) routine for now"]
    reply: &paused |-
      {% for one in changed %}Paused routine {{ one.id }}: {{ one.what }}
      {% else %}Which routine?{% endfor %}
  - name: routine.pause_it
    tool: routine.change
    follows: routine
    precision: 0.995
    arguments: {action: pause}
    slots: &it
      number: {type: number, integer: true, required: false, carry: true}
      which: {type: text, required: false, carry: true}
    patterns: ["(pause|suspend) (it|that)"]
    reply: *paused
  - name: routine.pause_all
    tool: routine.change
    precision: 0.995
    arguments: {action: pause, every: true}
    patterns: ["(pause|suspend|disable|mute|turn off|switch off) [all] [of] [my|the] routines"]
  - name: routine.resume
    tool: routine.change
    precision: 0.995
    arguments: {action: resume}
    slots: *which
    patterns:
      - "(resume|unpause|restart|enable|unmute|turn on|switch on) ([the|my|that] routine [[number] {number}]|(the|my) {which} routine)"
      - "(turn|switch) ([the|my] routine [{number}]|(the|my) {which} routine) back on"
    examples: ["start routine [1](number) again", "reactivate my [agenda](which) routine"]
    reply: &resumed |-
      {% for one in changed %}Resumed routine {{ one.id }}, next {{ one.time }}: {{ one.what }}
      {% else %}Which routine?{% endfor %}
  - name: routine.resume_it
    tool: routine.change
    follows: routine
    precision: 0.995
    arguments: {action: resume}
    slots: *it
    patterns: ["(resume|unpause|restart) (it|that) | (turn|switch) (it|that) back on"]
    reply: *resumed
  - name: routine.resume_all
    tool: routine.change
    precision: 0.995
    arguments: {action: resume, every: true}
    patterns: ["(resume|unpause|restart|enable|unmute|turn on|switch on) [all] [of] [my|the] routines"]
  - name: routine.cancel
    tool: routine.change
    precision: 0.995
    arguments: {action: cancel}
    slots: *which
    patterns:
      - "(cancel|delete|remove|stop|end|drop) ([the|my|that] routine [[number] {number}]|(the|my) [daily] {which} routine)"
      - "(stop sending|no longer send) (me|us) [the|my|our] [daily] {which} [every (day|morning|evening|night|week)|each (day|morning)|daily]"
    examples: ["get rid of routine [3](number)", "scrap the [shopping list](which) routine"]
    reply: |-
      {% for one in changed %}Cancelled routine {{ one.id }}: {{ one.what }}
      {% else %}Which routine?{% endfor %}
  - name: routine.cancel_all
    tool: routine.change
    precision: 0.995
    arguments: {action: cancel, every: true}
    patterns: ["(cancel|delete|remove|stop|clear) [all] [of] [my|the] routines"]
  - name: routine.move
    tool: routine.change
    precision: 0.995
    arguments: {action: edit}
    slots:
      number: {type: number, integer: true, min: 1, required: false}
      which: {type: text, required: false, max_words: 5}
      when: {type: when, repeats: true, existing: true, ask: "To when?"}
    patterns:
      - "(move|change|reschedule|set|switch|shift) ([the|my|that] routine [[number] {number}]|(the|my) {which} routine) (to|for) {when}"
    examples: ["run routine [1](number) [at 8am](when) from now on", "push my [weather](which) routine to [7:30am](when)"]
    reply: &edited |-
      {% for one in changed %}Routine {{ one.id }} is now set for {{ one.repeats ~ ", next " if one.repeats }}{{ one.time }}{{ " (paused)" if one.paused }}: {{ one.what }}
      {% else %}Which routine?{% endfor %}
  - name: routine.reword
    tool: routine.change
    precision: 0.995
    arguments: {action: edit}
    slots:
      number: {type: number, integer: true, min: 1, required: false}
      what: {type: text}
    patterns: ["((change|edit|update|set) [the|my] routine [[number] {number}] to|make [the|my] routine [{number}]) (send|tell|give) (me|us) {what}"]
    reply: *edited
  - name: routine.keep
    tool: routine.change
    precision: 0.995
    arguments: {action: keep}
    slots:
      number: {type: number, integer: true, min: 1, required: false}
    patterns: ["[yes] keep ([the] routine [number] {number}|(those|these|the) calls [for routine {number}])"]
    reply: |-
      {% for one in changed %}Routine {{ one.id }} keeps those calls, and now costs one model call each time.
      {% else %}Which routine?{% endfor %}
replies:
  routine.change: |-
    {% for one in changed %}{{ {"pause": "Paused", "resume": "Resumed", "cancel": "Cancelled"}.get(action, "Changed") }} routine {{ one.id }}: {{ one.what }}
    {% endfor %}
  routine.create.undone: routine {{ id }} will not run.
  routine.change.undone: "{% for one in changed %}routine {{ one.id }}{{ ', ' if not loop.last }}{% endfor %} {{ 'is as it was' if changed | length == 1 else 'are as they were' }} before."
  routine.time: "{{ due | datetime }}"
  routine.heading: '🔁 {{ what | truncate(80, end="…") }}{{ " (late: it was due " ~ due | datetime ~ ")" if late }}'
  routine.offer: |-
    This needed only these look-ups:
    {% for call in calls %}
    • `{{ call | truncate(200) }}`
    {% endfor %}
    Say "keep routine {{ id }}" to make the same ones each time, for just one model call.
  routine.gave_up: I have paused routine {{ id }}, as it failed {{ count }} times in a row. Say "resume routine {{ id }}" to try again.
  routine.no_model: I set nothing. That request needs a language model, and none is connected. Without one I can send what I answer directly, such as the weather or a list.
  routine.no_model_now: This routine needs a language model, and none is connected.
  routine.missing_information: 'I need your time zone first, so I set nothing. Tell me where you are: "I live in Lisbon".'
  routine.past: That time has already passed, so I changed nothing.
  routine.too_far: That is too far ahead, so I changed nothing.
  routine.too_long: That is too long for a routine, so I changed nothing.
  routine.too_many: You already have 20 routines, which is the most. Cancel one first.
  routine.too_often: A routine can repeat at most every 5 minutes, so I changed nothing.
  routine.too_costly: A routine that needs the model can repeat at most once an hour, so I changed nothing.
  routine.bad_rule: I can't repeat a routine that way, so I changed nothing.
  routine.bad_time: I can't use that time, so I changed nothing.
  routine.no_one_time: That routine runs several times a day, so give its whole schedule, as in "every 2 hours".
  routine.not_found: I found no such routine, so I changed nothing. /routines lists them.
  routine.no_offer: I have no calls to keep for that routine. I offer them after a run that needed only look-ups.
background:
  - what is a good morning routine
  - suggest a workout routine
  - change my skincare routine
  - how do I stick to a routine
  - my daily routine is boring
  - write me a bedtime routine for a toddler
  - stop sending me emojis
