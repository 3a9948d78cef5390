description: 'Set reminders, timers and alarms: "remind me at 5pm to call Sam"'
intents:
  - name: reminder.set
    precision: 0.995
    slots:
      when: {type: when, repeats: true, ask: When shall I remind you?}
      what: {type: text, ask: What shall I remind you of?}
    patterns:
      - "(remind me|be reminded|get reminded) [{when}] [(to|about|that|[that] i (need|have) to) {what}] [{when}] |
        remind me ({when} of {what}|of {what} {when})"
      - "{when} remind me [(to|about|of|that) {what}] [{when}]"
      - "(remind me|[new] reminder) {when} {what}"
      - "remind me {when} (sharp|on the dot) (to|about) {what}"
      - "remember to {what} {when} | remember {when} to {what}"
      - "[{when}] ((set|create|make|add|schedule|put|start|open|save) [up|in|on] [me]|(i (need|want|would like)|i
        (need|want) to have|need|want|get|get me|have|give me)|send me) [a|the] [new] (reminder|notification) [set
        [up]|made] [[for] {when}] [(to|about|that|for|saying|to remind me (to|of|about|that)) {what}] [[for]
        {when}]"
      - "(set|create|make|add|schedule|put|start|open|save) [up|in|on] [me] [a] [new] reminder [for] {when} {what}"
      - "(set|create|make|add|schedule|put|start|open|save) [up|in|on] [me] a {when} reminder [(to|about|for)
        {what}] [{when}]"
      - "[new] reminder ([for] {when} [(to|about) {what}]|to {what} [{when}]) | new reminder"
      - "(do not let me forget|make sure i (remember|do not forget)|do not forget to remind me|remember to remind
        me) [{when}] (to|about) {what} [{when}]"
      - "(notify|alert|ping|nudge) me {when} (to|about|that) {what} | (notify|alert|ping|nudge) me to {what} {when}"
      - "(set|create|make|add|schedule|put|start|open|save) [up|in|on] [me] an alarm [[for] {when}] to remind me
        (to|of|about) {what} [{when}]"
      - "(add|put) {what} (to|on) my (reminders|reminder list|reminders list|list of reminders|list of things to
        remember) [[for] {when}]"
    examples:
      - give me a nudge at 4pm to stretch
      - ping me in an hour to check the oven
      - I'd like a reminder tomorrow at 9am to send the invoice
      - can I get reminded to water the ferns tomorrow at 8am
      - put in a reminder to book the vet
      - make sure I remember to lock the shed at 10pm
      - send me a reminder about the parcel in 3 hours
      - alert me at noon to take my tablets
      - I need reminding to ring the plumber
      - every Monday at 7am remind me to put the bins out
      - set a daily reminder at 9pm to floss
      - notify me in 20 minutes to move the car
      - new reminder to return the library books
      - help me remember to pay the window cleaner
      - prompt me tonight at 8 to charge my bike
    reply: >-
      I'll remind you {{ repeats ~ ", starting " if repeats }}{{ time }}: {{ what }}
  - name: reminder.timer
    tool: reminder.set
    precision: 0.995
    arguments: {kind: timer}
    slots:
      when: {type: when, bare_duration: true, ask: For how long?}
      what: {type: text, required: false, max_words: 6}
    patterns:
      - "[(set|create|make|add|schedule|put|start|open|save) [up|in|on] [me]|(i (need|want|would like)|i
        (need|want) to have|need|want|get|get me|have|give me)|begin|run] [a|the|my] [new]
        (timer|countdown|countdown timer) [that is] [set|going|started] [[for|to|of|on|at|to go off] {when}]"
      - "[(set|create|make|add|schedule|put|start|open|save) [up|in|on] [me]|(i (need|want|would like)|i
        (need|want) to have|need|want|get|get me|have|give me)|begin|run] [a|an|the] {when} (timer|countdown)
        [set|going|(for|called) {what}]"
      - "(set|create|make|add|schedule|put|start|open|save) [up|in|on] [me] [a|the] timer [for] {when}
        (for|to|called) {what}"
      - "(set|create|make|add|schedule|put|start|open|save) [up|in|on] [me] [a|the] timer for {what} for {when}"
      - "(set|start) (a|an|the|my) {what} timer for {when}"
      - "(count down|start counting down|time|time me) [for|from] {when}"
      - "(tell me|let me know|alert me|notify me) (when|once|after) {when} (is|are|has|have)
        (up|passed|over|elapsed|gone by)"
      - "(let me know|alert me|notify me|ping me|buzz me) in {when}"
    examples:
      - put 12 minutes on the timer
      - I need a timer running for 40 minutes
      - begin a countdown of 90 seconds
      - give me a 25 minute timer
      - get a timer going for half an hour
      - time me for 3 minutes
      - run a timer for 2 hours
      - kick off a ten minute countdown
      - have the timer go off in 6 minutes
      - tell me when 15 minutes are up
      - let me know once 45 seconds have passed
      - kitchen timer, 8 minutes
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
      when: {type: when, repeats: true, morning: true, ask: For what time?}
      what: {type: text, required: false, max_words: 6}
    patterns:
      - "[{when}] ((set|create|make|add|schedule|put|start|open|save) [up|in|on] [me]|(i (need|want|would like)|i
        (need|want) to have|need|want|get|get me|have|give me)|turn on|program) [an|a|my|the] [new] [wake up]
        (alarm|alarm clock|wake up call) [set [up]|on] [to (go off|ring|sound|wake me [up])] [[for|to] {when}] [to
        wake me [up]] [[for] {when}] [(called|named|labelled|labeled) {what}]"
      - "((set|create|make|add|schedule|put|start|open|save) [up|in|on] [me]|(i (need|want|would like)|i
        (need|want) to have|need|want|get|get me|have|give me)) (a|an|my) {when} (alarm|wake up call) [[for]
        {when}]"
      - "[new] alarm [for] {when} | new alarm"
      - "[{when}] (wake me [up]|get me up|be woken [up]) [{when}]"
      - "i (need|have) to (be up|be awake|get up|wake up) {when} [so] (wake me [up]|set an alarm)"
      - "make sure (i (am (up|awake)|wake up|get up)|(my|the|an) alarm (is set|goes off)) [for] {when}"
      - "(ring|sound|play) (an|the|my) alarm {when}"
    examples:
      - get me up at 6:15am
      - I have to be woken at 5:30am tomorrow
      - put an alarm on for 7am
      - sound an alarm at 3pm
      - I'd like a wake-up call at 8am
      - program an alarm for 6:45 tomorrow morning
      - have an alarm ring at noon
      - make sure I'm awake at 7:30am
      - an alarm every weekday at 6am
      - switch on an alarm for 9pm
      - buzz me awake in 2 hours
      - new alarm at 10:20am
      - I want to set up an alarm
      - could I get an alarm
      - arrange an alarm for Saturday at 9am
    reply: >-
      Your alarm{{ " (" ~ what ~ ")" if what }} will ring {{ repeats ~ ", starting " if repeats }}{{ time }}.
  - name: reminder.list
    slots:
      kind:
        required: false
        values: {timer: [timers, countdown], alarm: [alarms]}
    patterns:
      - "[(show|list|read|read out|read back|read off|repeat|recite|display|open|view|review|name|(go|run|walk me)
        (over|through)|(pull|bring) up|i (need|want))|what are|what were] [me|to me] [all] [of] [my|the]
        [current|active|pending|upcoming|saved] (reminders|reminder list|reminders list|list of reminders|list of
        things to remember) [back] [i (have|set|made|have set)]"
      - "((show|list|read|read out|read back|read off|repeat|recite|display|open|view|review|name|(go|run|walk me)
        (over|through)|(pull|bring) up|i (need|want))|what are|show me|tell me|tell me about|check|see) [me] [all]
        [of] [my|the] [current|active|upcoming] {kind} [i (have|set|have set)|that are set] | [all] my {kind}"
      - "[(show|list|read|read out|read back|read off|repeat|recite|display|open|view|review|name|(go|run|walk me)
        (over|through)|(pull|bring) up|i (need|want))] [me] (what (is|are)|everything [that is]|[what are] [all]
        the (items|things)|what (items|things) are) [currently] (on|in) (my|the) (reminders|reminder
        list|reminders list|list of reminders|list of things to remember)"
      - "what (do i have|i have|have i got|did i (put|add|list|write)|i (put|added)|have i (put|added)) (on|in|to)
        (my|the) (reminders|reminder list|reminders list|list of reminders|list of things to remember)"
      - "(what|which|how many) (reminders|{kind}) (do i have|i have|have i (set|got|made)|i have (set|made)|did i
        (set|make)|are (set|there|on|active|running)) [set|set up|running|on]"
      - "(do i have|did i set|have i (set|got)|is there|are there|if i have) [any|a|an] [active]
        (reminders|reminder|{kind}) [set|running|on]"
      - "(is|are|if) (my|the|any) {kind} [is|are] (set|on|running)"
      - "how (long|much time|much longer|many minutes) [is|are|do i have] [left|remaining] on (my|the) {kind}"
      - "(when|what time) (is|are|did i set) (my|the) [next] (reminder|{kind}) [set] [for]"
      - "[remind me [of]] what (did i|i|have i) (ask|asked|want|wanted|tell|told) (to be reminded (of|about)|you to
        remind me (of|about|to do))"
      - "[remind me [of]] (what|[what (are|were)] (the|those) things [that]) (i (wanted|was trying)|did i want|was
        i trying) to (remember|be reminded of)"
      - "what (are|were) the reminders [that] i (have|set|made|have set) [up] | (do i have|is there) anything
        (on|in) my (reminders|reminder list|reminders list|list of reminders|list of things to remember)"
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
      - which alarms are switched on
      - is there an alarm set
      - how much longer on the timer
      - is my timer still running
      - time remaining on the countdown
    reply: &pending |-
      {% if about is defined and pending and not found %}
      None mentions "{{ about }}". You have:
      {% endif %}
      {% for one in pending %}
      #{{ one.id }} {{ one.what or one.kind | capitalize }}{{ " (" ~ one.kind ~ ")" if one.what and one.kind != "reminder" }}:
      {{- " " ~ one.seconds | duration ~ " left," if one.kind == "timer" }} {{ one.repeats ~ ", next " if one.repeats }}{{ one.time }}
      {% else %}
      You have no {{ kind if kind is defined else "reminder" }}s.
      {% endfor %}
  - name: reminder.find
    tool: reminder.list
    slots:
      about: {type: text, max_words: 8}
    patterns:
      - "(do i have|is there|did i (set|make|create|add) [up]|have i (set|got)) (a|any) reminder[s] [set]
        (to|for|about) {about}"
      - "(is|are|do i have|did i (put|add|include)) {about} [already|currently] (on|in|to) my (reminders|reminder
        list|reminders list|list of reminders|list of things to remember)"
      - "[look to see] if {about} is (on|in) my (reminders|reminder list|reminders list|list of reminders|list of
        things to remember) | (check|search) my (reminders|reminder list|reminders list|list of reminders|list of
        things to remember) for {about}"
    reply: *pending
  - name: reminder.cancel
    precision: 0.995
    slots:
      kind: &kind
        values: {reminder: [reminders], timer: [timers, countdown], alarm: [alarms]}
      which: {type: text, required: false}
      when: {type: when, required: false, morning: true}
    patterns:
      - "(cancel|delete|remove|stop|erase|disable|turn off|switch off|get rid of) [my|the|a|an] {kind} |
        (turn|switch) (my|the) {kind} off"
      - "(cancel|delete|remove|erase|clear|disable|turn off|switch off|get rid of) [my|the] {kind}
        (to|about|for|called) {which}"
      - "(cancel|delete|remove) (my|the) {which} {kind}"
      - "(cancel|delete|remove|erase|clear|disable|turn off|switch off|get rid of) [my|the] ({when} {kind} [[for]
        {when}]|{kind} [[that is] set|i set] [for] {when})"
    examples:
      - call off the timer
      - kill the countdown
      - scrap my timer
      - end the timer early
      - abort the timer
      - get rid of my alarm
      - drop the 7am alarm
      - unset the alarm
      - take away my alarm for 6:30am
      - I want my alarm cancelled
      - scrap the reminder about the parcel
      - get rid of the reminder to floss
      - erase my reminder about the vet
      - drop the reminder to ring the plumber
      - I'd like to delete a reminder
    reply: &cancelled |-
      {% if cancelled %}
      Cancelled:
      {% elif ask_which %}
      I cancelled nothing, as I'm not sure which you mean. Say "cancel reminder {{ ask_which[0].id }}", with its number:
      {% else %}
      You have no {{ kind if kind is defined else "reminder" }}s to cancel.
      {% endif %}
      {% for one in cancelled or ask_which %}
      #{{ one.id }} {{ one.what or one.kind | capitalize }}: {{ one.repeats ~ ", next " if one.repeats }}{{ one.time }}
      {% endfor %}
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
    slots: {kind: *kind}
    patterns:
      - "((cancel|delete|remove|erase|clear|disable|turn off|switch off|get rid of)|stop) (all|every) [of] [my|the]
        {kind}"
      - "clear my {kind}"
    reply: *cancelled
  - name: reminder.snooze
    precision: 0.995
    slots:
      seconds: {type: duration, required: false}
    patterns:
      - "snooze [it|that|the alarm|the reminder|the timer] [[for] [another] {seconds}]"
      - "remind me again [in {seconds}|later]"
    reply: "Snoozed for {{ seconds | duration }}. I'll ring again {{ time }}{{ ': ' ~ what if what else '.' }}"
replies:
  # `days` counts from today, and is none where the reminder's zone has another today.
  reminder.time: >-
    {{ {0: "today", 1: "tomorrow", -1: "yesterday"}.get(days) or "on " ~ due | date(local=false) }} at
    {{ due | time(local=false) }}{{ " " ~ zone if zone == "UTC" }}{{ " (" ~ zone ~ ")" if zone and zone != "UTC" }}
  reminder.rule: |-
    {% set unit = {"MINUTELY": "minute", "HOURLY": "hour", "DAILY": "day", "WEEKLY": "week", "MONTHLY": "month", "YEARLY": "year"}[frequency] %}
    {% set names = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] %}
    {% set days %}{% for day in weekdays %}{{ "" if loop.first else " and " if loop.last else ", " }}{{ names[day] }}{% endfor %}{% endset %}
    {% set days = "weekday" if weekdays == [0, 1, 2, 3, 4] else days %}
    {% if weekdays and interval == 1 and unit in ("day", "week") %}every {{ days }}
    {%- else %}every {{ unit if interval == 1 else interval ~ " " ~ unit ~ "s" }}
    {%- if weeks %} on the {% for week in weeks %}{{ {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth", -1: "last"}.get(week, week) }} {% endfor %}{{ days }}
    {%- elif weekdays %} on {{ days }}s{% endif %}
    {%- endif %}
    {%- if month_days == [-1] %} on the last day{% elif month_days %} on day {{ month_days | join(", ") }}{% endif %}
    {%- if count %}, {{ count }} times{% endif %}
    {%- if until %} until {{ until | date(local=false) }}{% endif %}
    {%- if rule %} ({{ rule }}){% endif %}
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
  - put the meeting in my calendar for Friday
