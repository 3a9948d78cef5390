description: 'Set reminders, timers and alarms: "remind me at 5pm to call Sam"'
intents:
  - name: reminder.set
    precision: 0.995
    slots:
      when: {type: when, repeats: true, ask: "When shall I remind you?"}
      what: {type: text, ask: "What shall I remind you of?"}
    patterns:
      - "[{when}] (remind me|be reminded|get reminded) [{when}] [(to|about|regarding|that|[that] i (need|have) to)
        {what}] [{when}]"
      - "remind me ({when} [of|for|(sharp|on the dot) (to|about)] {what}|[of|for] {what} {when}) | {when} remind me
        (of|for) {what} [{when}]"
      - "remember to {what} {when} | remember {when} to {what}"
      - "[{when}] ((set|create|make|add|schedule|put|start|open|save|keep|place|arrange|setup) [up|in|on] [me]|[i]
        (need|want|would like) [to have]|(get|give|send) [me]|have) [a|an|the|one] [new] [{when}]
        (reminder|remainder|notification) [set [up]|made|in] [[for] {when}]
        [(to|about|regarding|that|for|of|saying|called|to remind me (to|of|about|that)) {what}] [[for] {when}]"
      - "[(set|create|make|add|schedule|put) [up] [a]] [new] reminder [for] {when} {what} |
        ((set|create|make|add|schedule|put) [up] [a] [new]|new) reminder {what} {when}"
      - "[new] reminder ([for] {when} [(to|about|for) {what}]|(to|about) {what} [{when}]) | new reminder"
      - "(do not let me forget|make sure i (remember|do not forget)|(do not forget|remember) to remind me|i need
        reminding) [{when}] (to|about) {what} [{when}] | do not let me forget {what} {when}"
      - "((notify|alert|ping|nudge|prompt) me|(give|send) me (an alert|a nudge|a heads up)) ({when} (to|about|of|that)
        {what} [{when}]|to {what} {when}) | let me know {when} to {what}
        | {when} (notify|alert|ping|nudge|tell) me to {what} | tell me ({when} to {what}|to {what} {when})"
      - "i (have [got] {what} {when}|(must|(have|need|have got) to) {what} [{when}]) [so] [can you|could you]
        (remind me [then|(of|about) (it|that)]|set a reminder [for (it|that)])"
      - "(set|create|make|add|put) [up] [an] (alarm|alert) [[for] {when}] to remind me (to|of|about) {what}
        [{when}]"
      - "(add|put) {what} (to|on|in) my (reminders|reminder[s] list|list of (reminders|things to remember)) [[for]
        {when}]"
    examples:
      - "give me a nudge [at 4pm](when) to [stretch](what)"
      - "ping me [in an hour](when) to [check the oven](what)"
      - "I'd like a reminder [tomorrow at 9am](when) to [send the invoice](what)"
      - "can I get reminded to [water the ferns](what) [tomorrow at 8am](when)"
      - "put in a reminder to [book the vet](what)"
      - "make sure I remember to [lock the shed](what) [at 10pm](when)"
      - "send me a reminder about [the parcel](what) [in 3 hours](when)"
      - "alert me [at noon](when) to [take my tablets](what)"
      - "I need reminding to [ring the plumber](what)"
      - "[every Monday at 7am](when) remind me to [put the bins out](what)"
      - "set a [daily](when) reminder [at 9pm](when) to [floss](what)"
      - "notify me [in 20 minutes](when) to [move the car](what)"
      - "new reminder to [return the library books](what)"
      - "help me remember to [pay the window cleaner](what)"
      - "prompt me [tonight at 8](when) to [charge my bike](what)"
    reply: &set >-
      I'll remind you {{ repeats ~ ", starting " if repeats }}{{ time }}: {{ what }}
  - name: reminder.timer
    tool: reminder.set
    precision: 0.995
    arguments: {kind: timer}
    slots:
      when: {type: when, bare_duration: true, ask: "For how long?"}
      what: {type: text, required: false, max_words: 6}
    patterns:
      - "[((set|create|make|add|schedule|put|start|open|save|keep|place|arrange|setup) [up|in|on] [me]|[i]
        (need|want|would like) [to have]|(get|give|send) [me]|have)|begin|run] [a|an|the|my|another] [new|second]
        [kitchen|cooking] (timer|countdown [timer]) [that is] [set|going|started] [[for|to|of|on|at|to (go
        off|ring)] [like|about|around] {when}]"
      - "[(set|create|make|add|put|start) [up|on] [me]|[i] (need|want|would like)|get [me]|have|give me|begin|run]
        [a|an|the] {when} (timer|countdown) [set|going|(for|called|named) {what}]"
      - "[(set|create|make|add|put|start) [up|on] [me]|i need] [a|the] timer ([for] {when} (for|to|called|named)
        {what}|(for|called|named) {what} [for] {when})"
      - "(set|start|create|make) [a|an|the|my] {what} timer [for] {when} | (set|start|i need) (a|an) {when} {what}
        timer | [put] {when} on (the|a) (timer|clock)"
      - "(count [down]|start (counting down|timing)|time [me]) [for|from] {when}"
      - "(tell me|let me know|alert me|notify me) (when|once|after) ({when} (is|are|has|have)
        (up|passed|over|elapsed|gone by)|it (is|has) been {when})"
      - "(let me know|(alert|notify|ping|buzz|beep) me) (in|after) {when}"
    examples:
      - "put [12 minutes](when) on the timer"
      - "I need a timer running [for 40 minutes](when)"
      - "begin a countdown of [90 seconds](when)"
      - "give me a [25 minute](when) timer"
      - "get a timer going [for half an hour](when)"
      - "time me [for 3 minutes](when)"
      - "run a timer [for 2 hours](when)"
      - "kick off a [ten minute](when) countdown"
      - "have the timer go off [in 6 minutes](when)"
      - "tell me when [15 minutes](when) are up"
      - "let me know once [45 seconds](when) have passed"
      - "kitchen timer, [8 minutes](when)"
      - I'd like to start a timer
      - could I have a timer
      - set up a countdown
    reply: >-
      Timer set for {{ seconds | duration }}{{ " (" ~ what ~ ")" if what }}. It ends {{ time }}.
  - name: reminder.alarm
    tool: reminder.set
    precision: 0.995
    arguments: {kind: alarm}
    slots:
      when: {type: when, repeats: true, morning: true, bare_duration: true, ask: "For what time?"}
      what: {type: text, required: false, max_words: 6}
    patterns:
      - "[{when}]
        ((set|create|make|add|schedule|put|start|save|keep|place|arrange|setup|book|configure|program|activate|enable|fix|turn
        on|switch on) [up|in|on] [me]|[i] (need|want|would like) [to have]|(get|give) [me]|have|let)
        [an|a|my|the|one|another] [new|second] [{when}] [wake up|wakeup|morning|early] (alarm[s]|alarm clock|wake up
        call) [set [up]|on [my phone]|ready|going] [[to|that|which|that will|so [that] it] (go off|goes
        off|ring[s]|sound[s]|wake[s] [me] [up]|get [me] up)] [[for|to|of] {when}] [to (wake [me]|get me) [up]]
        [[for] {when}] [(called|named|labelled|labeled|titled) {what}]"
      - "(set|create|make|add|put|keep|i need) [up] [an|a|my|the] alarm ([for] {when} (for|to) {what}|for {what}
        {when})"
      - "[an|one] [new|wake up] alarm [set|needed] [for] {when} | new alarm | {when} (alarm|wake up call) | alarm me
        {when}"
      - "[{when}] (wake me [up]|wakeup me|wake up me|get me (up|out of bed)|(be|have me) (woken|awakened) [up]|i
        need waking [up]) [early|from my nap] [[by|for] {when}] [for {what}]"
      - "i (need|have|want|have got) to (be up|be awake|get up|wake up) [by] {when} [so] [can you] (wake me [up]|set
        [an|the|my] alarm [for (that|then|it)])"
      - "(i (need|want|would like) to|(make|help) me) (be up|be awake|get up|wake up) [by] {when}"
      - "make sure [that] (i (am (up|awake)|wake up|get up)|(my|the|an) alarm (is set|goes off)) [for] {when}"
      - "(ring|sound|play) [an|the|my] alarm {when}"
    examples:
      - "get me up [at 6:15am](when)"
      - "I have to be woken [at 5:30am tomorrow](when)"
      - "put an alarm on [for 7am](when)"
      - "sound an alarm [at 3pm](when)"
      - "I'd like a wake-up call [at 8am](when)"
      - "program an alarm [for 6:45 tomorrow morning](when)"
      - "have an alarm ring [at noon](when)"
      - "make sure I'm awake [at 7:30am](when)"
      - "an alarm [every weekday at 6am](when)"
      - "switch on an alarm [for 9pm](when)"
      - "buzz me awake [in 2 hours](when)"
      - "new alarm [at 10:20am](when)"
      - I want to set up an alarm
      - could I get an alarm
      - "arrange an alarm [for Saturday at 9am](when)"
      - "I want my alarm to go off [at 7:15am](when)"
      - "can you wake me up [around 6am](when)"
      - "I need waking [at 5am on Friday](when)"
      - "please have me up [by 8am](when)"
    reply: >-
      Your alarm{{ " (" ~ what ~ ")" if what }} will ring {{ repeats ~ ", starting " if repeats }}{{ time }}.
  - name: reminder.list
    slots:
      kind: &listed_kind
        required: false
        values: {timer: [timers, countdown], alarm: [alarms, alarm clock, wake up call, wake up alarm]}
      day: &day {type: date, parts: true, required: false}
      when: &due {type: when, required: false, morning: true, existing: true}
    patterns:
      - "[(show|list|read|repeat|recite|display|open|view|review|name|check|confirm|see|tell me about|tell me|give
        me|(go|run|walk me) (over|through)|(pull|bring) up|i (need|want)|what are|what were) [me|to me]
        [out|back|off]] [a list of] [all] [of] [my|the|{day}['s]]
        [current|active|pending|upcoming|saved|scheduled|existing] (reminders|reminder[s] list|list of
        (reminders|things to remember)) [back] [[that] i (have [set]|set|made) [up]] [[for] {day}]"
      - "[remind me] (what|which|how many|what are the|what were the) [active|pending|upcoming] (reminder[s]|{kind})
        [that] (do i have|i have|have i [got]|did i|i|(are|is) [there]|have been|(did|have) you|do you have)
        [currently] [set [up]|made|make|on|active|running|scheduled|pending|coming up] [[for] ({day}|(this|the)
        week[end])]"
      - "(do i have|did (i|you) [remember to] set|have (i|you) (set|got)|is there|are there|if (i have|there
        (is|are))|[got] any) [any|a|an|my|the] [active|pending|upcoming] (reminder[s]|{kind}) [currently] [set
        [up]|running|going|on|active|scheduled|pending|coming up] [[for] ({day}|{when}|(this|the) week[end]|the
        morning)]"
      - "how (long|much [time]|much longer|many minutes) [is|are|do i have] [left|remaining|remains] (on|in|for)
        (my|the) {kind} | (time (left|remaining)|remaining time|what is left) on [my|the] {kind} | how long
        (until|till|before) (my|the) [next] {kind} [goes off|rings|ends|is (done|up)]"
      - "[remind me [of]] what (did i|i|have i) (ask|asked|want|wanted|tell|told) (to be reminded (of|about)|you to
        remind me [of|about|to do])"
    examples:
      - which reminders are coming up
      - go through my pending reminders
      - what have I asked to be reminded of
      - let me hear my reminders
      - are there reminders waiting
      - pull up the list of reminders
      - what are you going to remind me about
      - tell me my upcoming reminders
      - did I set any reminders
      - what was I supposed to be reminded of
      - "which [alarms](kind) are switched on"
      - "is there an [alarm](kind) set"
      - "how much longer on the [timer](kind)"
      - "is my [timer](kind) still running"
      - "time remaining on the [countdown](kind)"
      - "what [alarms](kind) are on [for tomorrow](day)"
      - "tell me about the [alarms](kind) I have set"
      - "any [alarms](kind) [for Friday](day)"
      - "am I being woken [tomorrow](day)"
      - "what time have I set my [alarm](kind) for"
      - "I want to check my [alarms](kind)"
      - "when is the [timer](kind) due to end"
      - "what are [today's](day) reminders"
    reply: &pending |-
      {% if about is defined and pending and not found %}
      None mentions "{{ about }}". You have:
      {% elif (day is defined or when is defined or length is defined) and pending and not found %}
      None is set for then. You have:
      {% endif %}
      {% for one in pending %}
      #{{ one.id }} {{ one.what or one.kind | capitalize }}{{ " (" ~ one.kind ~ ")" if one.what and one.kind != "reminder" }}:
      {{- " " ~ one.seconds | duration ~ " left," if one.kind == "timer" }} {{ one.repeats ~ ", next " if one.repeats }}{{ one.time }}
      {% else %}
      {% if from_others is not defined %}
      You have no {{ kind if kind is defined else "reminder" }}s.
      {% endif %}
      {% endfor %}
      {{ from_others if from_others is defined }}
  - name: reminder.find
    tool: reminder.list
    slots:
      kind: *listed_kind
      about: {type: text, max_words: 8}
    patterns:
      - "(do i have|is there|are there|did (i|you) (set|make|create|add) [up]|have i (set|got)) (a|any) reminder[s]
        [set] (to|for|about) {about} | (when|what time) is (my|the) (reminder (to|for|about) {about}|{about} reminder)"
      - "((is|are|do i have|did i (put|add|include)) {about} [already|currently]|[look to see] if {about} is)
        (on|in|to) my (reminders|reminder[s] list|list of (reminders|things to remember)) | (check|search) my
        (reminders|reminder[s] list|list of (reminders|things to remember)) for {about}"
      - "how (long|much [time]|much longer) [is|do i have] [left|remaining] on (my|the) {about} timer"
      - "how is (my|the) {about} {kind} [doing|going]"
    reply: *pending
  - name: reminder.left
    tool: reminder.list
    arguments: {kind: timer}
    slots: {length: {type: duration, required: false}}
    patterns:
      - "how (long|much time|much longer) [is] (left|to go) | how is (my|the) [{length}] timer [doing|going]"
      - "(how (long|much time|much longer) [is] [left] on|time left on|status of) (my|the) {length} timer | [{length}] timer status"
    reply: *pending
  - name: reminder.cancel
    precision: 0.995
    slots:
      kind: &kind
        values: {reminder: [reminders], timer: [timers, countdown], alarm: [alarms, alarm clock, wake up call, wake up alarm]}
      which: {type: text, required: false}
      day: *day
      when: *due
    patterns:
      - "(cancel|delete|remove|erase|clear|disable|deactivate|unset|scrap|drop|kill|stop|end|dismiss|(turn|switch|shut|take|call)
        off|take away|get rid of) [my|the|a|an] ({kind} [[[that|which] (is|i [have]) set|set|scheduled] [for|of]
        ({when}|{day})]|({when}|{day}['s]) {kind} [[for] {when}])"
      - "(turn|switch|shut|take) [my|the] [{when}] {kind} off | (i (do not|no longer) (need|want)|no need for)
        (my|the) [{when}] {kind} [anymore|any more|[for] {day}]"
      - "(cancel|delete|remove|erase|clear|disable|scrap|drop|stop|(turn|switch) off|get rid of) [my|the] {kind} [i
        set] (to|about|for|called|named) {which}"
      - "(cancel|delete|remove|stop) (my|the) {which} {kind} [[for] {day}]"
      - "no {kind} [for] {day}"
    examples:
      - "call off the [timer](kind)"
      - "kill the [countdown](kind)"
      - "scrap my [timer](kind)"
      - "end the [timer](kind) early"
      - "abort the [timer](kind)"
      - "get rid of my [alarm](kind)"
      - "drop the [7am](when) [alarm](kind)"
      - "unset the [alarm](kind)"
      - "take away my [alarm](kind) [for 6:30am](when)"
      - "I want my [alarm](kind) cancelled"
      - "scrap the [reminder](kind) about [the parcel](which)"
      - "get rid of the [reminder](kind) to [floss](which)"
      - "erase my [reminder](kind) about [the vet](which)"
      - "drop the [reminder](kind) to [ring the plumber](which)"
      - "I'd like to delete a [reminder](kind)"
      - "please switch my [alarm](kind) off"
      - "forget the [timer](kind)"
      - "I want the [6am](when) [alarm](kind) removed"
      - "take the [alarm](kind) off [for tomorrow](day)"
      - "delete the [alarm](kind) that I set [for Monday](day)"
    reply: &cancelled |-
      {% if declined is defined %}
      {{ declined }}
      {% elif choices is defined %}
      {{ "Which one do you mean?" if choices | length > 1 else "Do you mean this one?" }}
      {%- if ask_which | length > choices | length %} For a later one, say "my reminders" and then "cancel reminder" with its number.{% endif %}
      {% elif ask_which is defined %}
      {{ "I cancelled nothing, as none fits. You have:" if ask_which else "You have no " ~ (kind if kind is defined else "reminder") ~ "s to cancel." }}
      {% elif cancelled %}
      Cancelled:
      {% endif %}
      {% for one in (cancelled if ask_which is not defined else [] if choices is defined else ask_which) %}
      #{{ one.id }} {{ one.what or one.kind | capitalize }}: {{ one.repeats ~ ", next " if one.repeats }}{{ one.time }}
      {% endfor %}
      {% for one in skipped %}
      Skipped {{ one.skipped }}: {{ one.what or "your " ~ one.kind }}. It next rings {{ one.time }}.
      {% endfor %}
      {% for one in ending %}
      #{{ one.id }} {{ one.what or one.kind | capitalize }} now rings {{ one.repeats }}.
      {% endfor %}
  - name: reminder.stop
    tool: reminder.cancel
    precision: 0.995
    arguments: {kind: reminder}
    slots: {which: text}
    patterns: ["stop reminding me (to|about|of) {which}"]
    reply: *cancelled
  - name: reminder.cancel_timer
    tool: reminder.cancel
    precision: 0.995
    arguments: {kind: timer}
    slots: {length: duration}
    patterns: ["(cancel|delete|remove|stop|(turn|switch) off) [my|the] ({length} timer|timer (for|of) {length})"]
    reply: *cancelled
  - name: reminder.cancel_number
    tool: reminder.cancel
    precision: 0.995
    slots:
      which: {type: number, integer: true, min: 1}
    patterns: ["(cancel|delete|remove) (reminder|timer|alarm) [number] {which}"]
    reply: *cancelled
  - name: reminder.cancel_all
    tool: reminder.cancel
    precision: 0.995
    arguments: {every: true}
    slots: {kind: *kind, day: *day}
    patterns:
      - "(cancel|delete|remove|erase|clear|disable|deactivate|unset|scrap|drop|kill|stop|end|dismiss|(turn|switch|shut|take|call)
        off|get rid of) (all|every) [of] [my|the] [active|current|pending|upcoming|existing|set] {kind} [[that] (i
        have [set]|i set|are set)] [[for] {day}]"
      - "clear my {kind} | (turn|switch) all [of] [my|the] {kind} off"
    reply: *cancelled
  - name: reminder.cancel_day
    tool: reminder.cancel
    precision: 0.995
    arguments: {every: true}
    slots: {day: {type: date, parts: true}}
    patterns: ["(cancel|delete|remove|clear|skip) (everything|all|all of them|them all) [[i have] set] [for] {day}"]
    reply: *cancelled
  - name: reminder.skip
    tool: reminder.cancel
    precision: 0.995
    arguments: {once: true}
    slots:
      kind: &any_kind
        required: false
        values: {reminder: [reminders], timer: [countdown], alarm: [alarms, alarm clock, wake up call]}
      which: &which {type: text, required: false, max_words: 8}
      day: *day
      when: *due
    patterns:
      - "skip [my|the] [next|{day}['s]] [{when}] {kind} [[for] {day}|once|this time]"
      - "skip (my|the|{day}['s]) [next] {which} {kind} [[for] {day}|once|this time]"
      - "skip [my|the] [next] {kind} (to|about|for) {which} [{day}]"
    reply: *cancelled
  - name: reminder.end
    tool: reminder.cancel
    precision: 0.995
    arguments: {series: true}
    slots: {kind: *any_kind, which: *which, when: *due, after: {type: date, required: false}}
    patterns:
      - "(stop|end|cancel) (my|the) [daily|weekly|repeating|recurring|{when}|{which}] {kind} after {after}"
      - "stop reminding me (to|about|of) {which} after {after} | no [more] {kind} after {after}"
      - "(stop|end|cancel|delete) (my|the) ((repeating|recurring) [{which}] {kind}|({kind}|{which}) series)"
    reply: *cancelled
  - name: reminder.move
    tool: reminder.edit
    precision: 0.995
    slots:
      # No timer: the 10 of "change the timer to 10" is no time of day.
      kind: &moved_kind
        required: false
        values: {reminder: [reminders], alarm: [alarms, alarm clock, wake up call]}
      which: *which
      number: &number {type: number, integer: true, min: 1, required: false}
      at: &at {type: time_of_day, required: false}
      day: &its_day {type: date, required: false}
      when: {type: when, required: false, existing: true}
      to_day: {type: date, required: false}
    patterns:
      - "(move|push|change|switch|shift|reschedule|postpone) ([my|the] [{day}['s]] [{at}] {kind} [[for] {day}] [from {at}]|(my|the)
        ({which} {kind}|{kind} (to|about|for) {which})|reminder [number] {number}) [back] to ({when}|{to_day})"
      - "(move|push|reschedule|postpone) (my|the) {which} [back] to ({when}|{to_day})"
      - "make my {at} {kind} {when}"
    reply: &changed |-
      {% if not changed %}
      {{ "Which one do you mean?" if choices | length > 1 else "Do you mean this one?" }}
      {% elif in_place_of is defined %}
      Just this once, it rings {{ changed.time }} and not {{ in_place_of }}{{ ": " ~ changed.what if changed.what else "." }}
      {% elif changed.paused %}
      Your timer ({{ changed.what }}) is still paused.
      {% else %}
      Your {{ changed.kind }}{{ " (" ~ changed.what ~ ")" if changed.what }} is now set for
      {{- " " ~ (changed.repeats ~ ", next " ~ changed.time if changed.repeats else changed.time.removeprefix("on ")) }}.
      {% endif %}
  - name: reminder.shift
    tool: reminder.edit
    precision: 0.995
    slots:
      kind: *moved_kind
      which: *which
      at: *at
      day: *its_day
      seconds: duration
      way: {values: {later: [back, delay, postpone], earlier: [sooner]}}
    patterns:
      - "(move|push|make|shift) ([my|the] [{day}['s]] [{at}]|(my|the) {which}) {kind} ({seconds} {way}|{way} [by] {seconds})"
      - "{way} ([my|the] [{day}['s]] [{at}]|(my|the) {which}) {kind} by {seconds}"
    reply: *changed
  - name: reminder.rename
    tool: reminder.edit
    precision: 0.995
    slots: {kind: *any_kind, which: *which, number: *number, at: *at, what: text}
    patterns:
      - "(rename|relabel) ([my|the] [{at}] {kind}|(my|the) {which} {kind}|reminder [number] {number}) (to|as) {what}"
      - "(change|edit) (my|the) [{at}|{which}] {kind} to (say|read) {what}"
    reply: *changed
  - name: reminder.extend
    tool: reminder.timer
    precision: 0.995
    arguments: {action: extend}
    slots: &timer_slots {seconds: {type: duration, ask: "By how long?"}, which: *which}
    patterns:
      - "add [another] {seconds} [more] (to|on|onto) [my|the] [{which}] timer"
      - "give (my|the) [{which}] timer [another] {seconds} [more]"
      - "extend [my|the] [{which}] timer [(by|for) [another] {seconds}]"
    reply: &timer |-
      {% if not changed %}
      {{ "Which timer?" if choices | length > 1 else "Do you mean this one?" }}
      {% else %}
      Your timer{{ " (" ~ changed.what ~ ")" if changed.what }}
      {{- " is paused with " if changed.paused else " is running with " }}{{ changed.seconds | duration }} left.
      {{- " It ends " ~ changed.time ~ "." if not changed.paused }}
      {% endif %}
  - name: reminder.shorten
    tool: reminder.timer
    precision: 0.995
    arguments: {action: shorten}
    slots: *timer_slots
    patterns:
      - "(take|knock|cut|remove|subtract) {seconds} (off [of]|from) [my|the] [{which}] timer"
      - "(shorten|reduce) [my|the] [{which}] timer by {seconds}"
    reply: *timer
  - name: reminder.pause
    tool: reminder.timer
    precision: 0.995
    arguments: {action: pause}
    slots: {which: *which}
    patterns: ["(pause|freeze) [(my|the) [{which}]] (timer|countdown)"]
    reply: *timer
  - name: reminder.resume
    tool: reminder.timer
    precision: 0.995
    arguments: {action: resume}
    slots: {which: *which}
    patterns: ["(resume|unpause|continue) [(my|the) [{which}]] (timer|countdown)"]
    reply: *timer
  - name: reminder.occasion
    tool: reminder.set
    precision: 0.995
    arguments: {usual_time: "09:00"}
    slots:
      when: date
      what:
        pattern: (?:my |our )?(?:(?:\w+ (?:and )?)?\w+(?:['’]s|s['’]?) )?(?:\d+\w\w |wedding )?(?:birthday|bday|anniversary)
      repeat: {required: false, values: {FREQ=YEARLY: [every year, each year, yearly, annually]}}
    patterns:
      - "(remind me [{repeat}] (of|about)|(set|add|create) a reminder (for|about)) {what} {when} [{repeat}]"
      - "(remind me [{repeat}] {when}|{when} remind me) (of|about|[that] it is) {what} [{repeat}]"
    reply: >-
      I'll remind you {{ repeats ~ ", starting " if repeats }}{{ time }}, as you named no hour: {{ what }}
  - name: reminder.extend_it
    tool: reminder.timer
    follows: &timers [reminder.timer, reminder.left, reminder.pause, reminder.pause_it, reminder.resume, reminder.resume_it,
      reminder.extend, reminder.extend_it, reminder.shorten, reminder.shorten_it, reminder.left_on_it]
    precision: 0.995
    arguments: {action: extend}
    slots: {seconds: {type: duration, required: false}, minutes: {type: number, integer: true, required: false}}
    patterns: ["[add|give it|give me|make it] [another] ({seconds} (more|extra|longer)|{minutes} (more|extra) (minute|minutes|min|mins)) | (add|plus|give it|extend it by) [another|an extra] {seconds} [to it] | another {seconds} | [add|give it] {seconds} on top"]
    reply: *timer
  - name: reminder.shorten_it
    tool: reminder.timer
    follows: *timers
    precision: 0.995
    arguments: {action: shorten}
    slots: {seconds: duration}
    patterns: ["(take|knock) {seconds} off [it] | {seconds} less"]
    reply: *timer
  - name: reminder.pause_it
    tool: reminder.timer
    follows: *timers
    precision: 0.995
    arguments: {action: pause}
    patterns: ["(pause|hold) [it|that] [for a (sec|second|moment|bit)]"]
    reply: *timer
  - name: reminder.resume_it
    tool: reminder.timer
    follows: *timers
    precision: 0.995
    arguments: {action: resume}
    patterns: ["(resume|unpause|continue|carry on|start) [it|that] [again]"]
    reply: *timer
  - name: reminder.left_on_it
    tool: reminder.list
    follows: *timers
    arguments: {kind: timer}
    patterns: ["how (long|much time|much longer) [is|has it got] [left|to go] [on (it|that)] | time left"]
    reply: *pending
  - name: reminder.stop_it
    tool: reminder.cancel
    follows: *timers
    precision: 0.995
    arguments: {kind: timer}
    patterns: ["(stop|cancel|delete) (it|that) | (turn|switch) (it|that) off"]
    reply: *cancelled
  - name: reminder.skip_it
    tool: reminder.cancel
    follows: reminder
    precision: 0.995
    arguments: {once: true}
    slots: {day: *day, kind: {values: [alarm, reminder], required: false, carry: true}}
    patterns: ["(skip|not) [it] {day} | skip (it|the next one) [once]"]
    reply: *cancelled
  - name: reminder.cancel_it
    tool: reminder.cancel
    follows: [reminder.move, reminder.shift]
    precision: 0.995
    slots: {which: {type: text, required: false, carry: true}, kind: {type: text, required: false, carry: true}}
    patterns: ["(cancel|delete|remove) (it|that)"]
    reply: *cancelled
  - name: reminder.cancel_one
    tool: reminder.cancel
    follows: reminder
    precision: 0.995
    slots: {which: text}
    patterns: ["(cancel|stop|delete|remove|drop) the {which} one"]
    reply: *cancelled
  # "Dentist thu 3pm" may be only a remark, so it is offered and never taken.
  - name: reminder.event
    tool: reminder.set
    precision: 1
    slots: {what: {type: text, max_words: 6}, when: when}
    offer: "Shall I remind you on {{ when | date }} at {{ when | time }}: {{ what }}?"
    reply: *set
  - name: reminder.snooze
    precision: 0.995
    slots:
      seconds: {type: duration, required: false}
    patterns:
      - "[hit] snooze [it|that|[the|my] (alarm|reminder|timer)] [[for|by] [another] {seconds}]"
      - "remind me again [in {seconds}|later]"
    reply: "Snoozed for {{ seconds | duration }}. I'll ring again {{ time }}{{ ': ' ~ what if what else '.' }}"
replies:
  # `days` counts from today, and is none where the reminder's zone has another today.
  reminder.time: >-
    {{ {0: "today", 1: "tomorrow", -1: "yesterday"}.get(days) or "on " ~ due | date(local=false) }}
    {{- " at " ~ due | time(local=false) if not whole_day }}{{ " " ~ zone if zone == "UTC" }}{{ " (" ~ zone ~ ")" if zone and zone != "UTC" }}
  reminder.set.undone: your {{ kind }}{{ " (" ~ what ~ ")" if what }} will not ring.
  reminder.snooze.undone: your {{ kind }}{{ " (" ~ what ~ ")" if what }} is no longer snoozed.
  reminder.edit.undone: &as_before your {{ changed.kind }}{{ " (" ~ changed.what ~ ")" if changed.what }} is as it was before.
  reminder.timer.undone: *as_before
  reminder.cancel.undone: |
    {% set all = cancelled + skipped + ending %}
    {% for one in all %}your {{ one.kind }}{{ " (" ~ one.what ~ ")" if one.what }}{{ ", " if not loop.last }}{% endfor %} will ring as before.
  reminder.paused: paused
  reminder.label: '{{ what | truncate(30, end="…") or kind | capitalize }}, {{ time }}{{ " (repeats)" if repeats }}'
  reminder.rule: |-
    {% set unit = {"MINUTELY": "minute", "HOURLY": "hour", "DAILY": "day", "WEEKLY": "week", "MONTHLY": "month", "YEARLY": "year"}[frequency] %}
    {% set names = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] %}
    {% set month_names = "January February March April May June July August September October November December".split() %}
    {% macro comma(loop) %}{{ "" if loop.first else " and " if loop.last else ", " }}{% endmacro %}
    {% macro th(n) %}{{ n }}{{ "th" if n % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th") }}{% endmacro %}
    {% macro nth(n) %}{{ {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth", -1: "last"}.get(n) or (th(n) if n > 0 else th(-n) ~ " to last") }}{% endmacro %}
    {% set days %}{% for day in weekdays %}{{ comma(loop) }}{{ names[day] }}{% endfor %}{% endset %}
    {% set days = "weekday" if weekdays == [0, 1, 2, 3, 4] else days %}
    {% if weekdays and interval == 1 and unit in ("day", "week") %}every {{ days }}
    {%- else %}every {{ unit if interval == 1 else interval ~ " " ~ unit ~ "s" }}
    {%- if weeks %} on the {% for week in weeks %}{{ comma(loop) }}{{ nth(week) }}{% endfor %} {{ days }}
    {%- elif weekdays and positions and not times %} on the {% for n in positions %}{{ comma(loop) }}{{ nth(n) }}{% endfor %} {{ days | replace(" and ", " or ") }}
    {%- elif weekdays %} on {{ days }}s{% endif %}
    {%- endif %}
    {%- for n in month_days %}{{ " on the " if loop.first }}{{ comma(loop) }}{{ th(n) if n > 0 else nth(n) ~ " day" }}{% endfor %}
    {%- for n in months %}{{ " in " if loop.first }}{{ comma(loop) }}{{ month_names[n - 1] }}{% endfor %}
    {%- for at in times %}{{ " at " if loop.first }}{{ comma(loop) }}{{ at | time(local=false) }}{% endfor %}
    {%- for n in minutes %}{{ " at " if loop.first }}{{ comma(loop) }}{{ n }}{{ " minutes past" if loop.last }}{% endfor %}
    {%- for first, last in hours %}{{ comma(loop) or " " }}from {{ first | time(local=false) }} to {{ last | time(local=false) }}{% endfor %}
    {%- if positions and (times or not weekdays or unit == "week" and interval == 1) %} (only the {% for n in positions %}{{ comma(loop) }}{{ nth(n) }}{% endfor %} of these){% endif %}
    {%- if count %}, {{ "once" if count == 1 else count ~ " times" }}{% endif %}
    {%- if until %} until {{ until | date(local=false) }}{{ " at " ~ until | time(local=false) if "T23:59" not in until }}{% endif %}
    {%- for one in skipped %}{{ ", but not " if loop.first else " or " }}{{ one }}{% endfor %}
  reminder.due: >-
    ⏰ {{ {"reminder": "Reminder", "timer": "Time's up", "alarm": "Alarm"}[kind] }}{{ ": " ~ what if what else "!" }}
    {{- " (late: it was due " ~ time ~ ")" if late }}
  reminder.missing_information: 'I need your time zone first, so I set nothing. Tell me where you are: "I live in Lisbon".'
  reminder.past: That time has already passed, so I set nothing.
  reminder.too_far: That is too far ahead, so I set nothing.
  reminder.too_long: That is too long for a reminder, so I set nothing.
  reminder.too_many: You already have 100 reminders, which is the most. Cancel one first.
  reminder.too_often: A reminder can repeat at most every 5 minutes, so I set nothing.
  reminder.bad_rule: I can't repeat a reminder that way, so I set nothing.
  reminder.nothing_fired: Nothing has just rung, so there is nothing to snooze.
  reminder.bad_time: I can't use that time, so I changed nothing.
  reminder.not_found: I found no such reminder, so I changed nothing. Say "my reminders" to see them.
  reminder.no_change: Tell me the new time or text as well, as in "move the dentist to 4pm".
  reminder.no_one_time: That one rings several times a day, so I changed nothing. Cancel it and set a new one.
  reminder.no_timer: No such timer is running.
  reminder.too_short: The timer has less than that left, so I changed nothing.
background:
  - remind me who wrote Middlemarch
  - remind me how to boil an egg
  - you remind me of my uncle
  - that reminds me of a story
  - my smoke alarm keeps beeping
  - set the burglar alarm
  - which egg timer should I buy
  - cancel my dinner reservation
  - why do I wake up at 3am
  - turn off the house alarm
  - my alarm did not ring
  - how do I set an alarm on my watch
  - pause the music
  - skip this song
  - cancel all my classes for tomorrow
  - cancel all the bookings on friday
  - move the sofa to the left
  - how long is left in the match
  - turn the lights off in 10 minutes
  - make the alarm louder
  - alert me when the price drops
  - turn on the alarm
