# Reminding the others in a household, and reminding until something is done.
intents:
  - name: reminder.other
    precision: 0.995
    slots:
      # The router does not know the members, so it takes any word that may be a name. The tool checks it.
      who: &who
        pattern: >-
          (?P<one>(?:(?:my|our|the) )?(?!(?:me|us|myself|ourselves|you|yourself|him|her|them|it|i|we|he|she|they|my|our|the|an?|to|of|about|that|this|for|from|at|in|on|and|how|what|who|when|where|why|which|if|again|later|now|today|tonight|tomorrow|\w+day|every|each|please|someone|somebody|m[ey]{1,2})\b)\p{L}[\p{L}\p{M}\d_-]*(?: (?-i:\p{Lu}\p{Ll}+))?)(?:(?:, (?&one))*,? (?:and|&) (?&one))?|(?:the )?whole (?:family|household|team)|every(?:one|body) (?:else|at home)|(?:(?:all|both) of )?us(?: all| both)?
        search: false
      when: {type: when, repeats: true, local: true, ask: "When shall I remind them?"}
      what: {type: text, ask: "What shall I remind them of?"}
    patterns:
      - "[{when}] remind {who} [{when}] (to|about|of|that|regarding|[that] (he|she|they) (needs|need|has|have) to)
        {what} [{when}]"
      - "remind {who} ({when} [{what}]|{what} {when}) | {when} remind {who}"
      - "([a] reminder for {who}|{who} needs (a reminder|reminding)) ({when} [to|about] {what}|(to|about) {what}
        {when})"
      - "[{when}] (set|create|make|add|schedule) [up] [a] reminder for {who} [[for] {when}] (to|about|that) {what}
        [[for] {when}]"
      - "[{when}] (send|give|set) ({who} a (reminder|nudge)|a reminder to {who}) [{when}] (to|about|that) {what}
        [{when}]"
      - "(ping|nudge|notify) {who} ({when} (to|about|that) {what}|to {what} {when})"
      - "(tell|ask) {who} {when} (to|that) {what} | {when} tell {who} [to|that] {what} | let {who} know {when} that
        {what}"
      - "(make sure {who} (remembers|does not forget)|do not let {who} forget) [{when}] (to|about) {what} [{when}]"
    examples:
      - "remind [Bea](who) [at 5pm](when) to [feed the fish](what)"
      - "remind [everyone](who) [tomorrow at 8am](when) to [bring a towel](what)"
  - name: reminder.nag_other
    tool: reminder.other
    precision: 0.995
    arguments: {until_done: true}
    slots:
      who: *who
      what: {type: text, required: false}  # Or the "until" after it would count as the start of a time.
      when: {type: when, repeats: true, local: true, required: false, ask: "From when?"}
    patterns:
      - "[{when}] (keep [on] reminding|nag) {who} [{when}] (to|about|of) {what} [{when}] [(until|till) ([it is]
        done|(he|she|they) (does|do|has done|have done) [it])]"
      - "[{when}] remind {who} [{when}] (to|about|of) {what} [{when}] [and keep reminding (him|her|them)] (until|till)
        ([it is] done|(he|she|they) (does|do|has done|have done) [it])"
  - name: reminder.tell
    precision: 0.995
    slots:
      who:
        pattern: >-
          (?P<one>(?:(?:my|our|the) )?(?!(?:me|us|myself|ourselves|you|yourself|him|her|them|it|i|we|he|she|they|my|our|the|an?|to|of|about|that|this|for|from|at|in|on|and|how|what|who|when|where|why|which|if|again|later|now|today|tonight|tomorrow|\w+day|every|each|please|someone|somebody|m[ey]{1,2}|time|date|weather|jokes?|story|stories|truth|some|something|another|more|one|apart|whether|is|are|current|bank)\b)\p{L}[\p{L}\p{M}\d_-]*)(?:(?:, (?&one))*,? (?:and|&) (?&one))?|(?:the )?whole (?:family|household|team)|every(?:one|body) (?:else|at home)
        search: false
      what: text
    patterns:
      - "(tell|inform) {who} [that|to] {what} | let {who} know [that] {what} | (message|notify) {who} [that|saying|to]
        {what}"
      - "ask {who} to {what}"
      - "send ({who} a (message|note)|a (message|note) to {who}) [that|saying|to say] {what}"
      - "remind {who} (now|right now|right away) (to|about|of|that) {what}"
    examples:
      - "tell [Bea](who) [dinner is ready](what)"
      - "let [everyone](who) know that [the plumber is here](what)"
  - name: reminder.nag
    precision: 0.995
    slots: &nag
      what: {type: text, required: false, carry: true, ask: "What shall I keep reminding you of?"}
      when: {type: when, repeats: true, required: false, ask: "From when?"}
    patterns:
      - "[and] [{when}] (keep [on] (reminding|nagging|bugging|pinging)|nag|pester) me [{when}] [(to|about|of) {what}
        [{when}]|(about|of) (it|that)] [(until|till|til) (it is (done|finished|sorted)|[i am] done|i
        (do|finish|confirm) [it]|i have (done|finished) [it]|i (say|tell you) [it is] (done|stop|so)|i mark it
        [as] done) [{when}]]"
      - "[and] [{when}] (remind|bug|ping) me [again and again|repeatedly] [{when}] [(to|about|of) {what} [{when}]]
        (until|till|til) (it is (done|finished|sorted)|[i am] done|i (do|finish|confirm) [it]|i have
        (done|finished) [it]|i (say|tell you) [it is] (done|stop|so)|i mark it [as] done)"
      - "keep reminding me [{when}] (until|till|til) (it is (done|finished|sorted)|[i am] done|i (do|finish|confirm)
        [it]|i have (done|finished) [it]|i (say|tell you) [it is] (done|stop|so)|i mark it [as] done) to {what}
        | (repeat|keep repeating) (it|that) [{when}] (until|till|til) (it is (done|finished|sorted)|[i am]
        done|i (do|finish|confirm) [it]|i have (done|finished) [it]|i (say|tell you) [it is] (done|stop|so)|i
        mark it [as] done)"
    examples:
      - "keep reminding me to [take out the bins](what) until it's done"
  - name: reminder.set_and_nag
    tool: reminder.nag
    precision: 0.995
    arguments: {each: true}
    slots: *nag
    patterns:
      - "[{when}] remind me [{when}] (to|about|of) {what} [{when}] [and] (keep [on] (reminding|nagging)|nag) me
        [(until|till|til) (it is (done|finished|sorted)|[i am] done|i (do|finish|confirm) [it]|i have
        (done|finished) [it]|i (say|tell you) [it is] (done|stop|so)|i mark it [as] done)]"
  - name: reminder.done
    precision: 0.995
    slots: {which: {type: text, required: false, max_words: 8}}
    patterns:
      - "stop (nagging|bugging|pestering) [me] [(about|to) {which}] | stop reminding me"
      - "mark (my|the) [{which}] reminder [as] done | (my|the) [{which}] reminder is done"
  - name: reminder.done_it
    tool: reminder.done
    follows: "*"
    precision: 0.995
    arguments: {bare: true}
    patterns:
      - "[ah|oh|yes|yep|yeah|ok|okay|right|alright] ([it is|that is|all] (done|sorted|finished)|[i] (did|finished)
        (it|that)|[i have] done (it|that))"
  - name: reminder.decline
    precision: 0.995
    slots:
      who: &sender
        pattern: >-
          (?:(?:my|our|the) )?(?!(?:me|us|myself|ourselves|you|yourself|him|her|them|it|i|we|he|she|they|my|our|the|an?|to|of|about|that|this|for|from|at|in|on|and|how|what|who|when|where|why|which|if|again|later|now|today|tonight|tomorrow|\w+day|every|each|please|someone|somebody|m[ey]{1,2}|reminders?|alarms?|timers?|volume|sound|music|audio|tv|speakers?|phone|mic|microphone|notifications|week|weekend|morning|afternoon|evening)\b)\p{L}[\p{L}\p{M}\d_-]*(?: (?-i:\p{Lu}\p{Ll}+))?
        search: false
        required: false
      which: {type: text, required: false, max_words: 8}
    patterns:
      - "(decline|refuse|reject|turn down) [the|that|this|{who}['s]] reminder [from {who}] [(to|about) {which}] | [i]
        decline [it|that|this]"
      - "(decline|refuse|reject) the {which} reminder | (cancel|delete) the reminder from {who}"
  - name: reminder.mute
    precision: 0.995
    slots: &muted {who: {<<: *sender, required: true}}
    patterns:
      - "mute {who} | (mute|block|silence) ({who}['s] (reminders|messages)|(reminders|messages) from {who})"
      - "(stop|no more|i do not want [any] [more]) (reminders|messages) from {who}"
  - name: reminder.unmute
    tool: reminder.mute
    precision: 0.995
    arguments: {muted: false}
    slots: *muted
    patterns:
      - "unmute {who} | (unmute|unblock|allow) ({who}['s] (reminders|messages)|(reminders|messages) from {who})"
  - name: reminder.list_for
    tool: reminder.list
    slots: {about: {<<: *sender, required: true}}
    patterns:
      - "(what|which) reminders (have i|did i) (set|made|make) for {about} | [show|list] [me] [my|the] reminders [i
        set|i have set] for {about}"
      - "[show|list] [me] [the] reminders from {about}"
  - name: reminder.cancel_for
    tool: reminder.cancel
    precision: 0.995
    slots: {which: {<<: *sender, required: true}}
    patterns:
      - "(cancel|delete|remove) {which}'s reminder | stop reminding {which}"
replies:
  reminder.other: |-
    {% if problem is defined %}{{ problem }}
    {% else %}I'll remind {{ names | listing or "you" }} {{ repeats ~ ", starting " if repeats }}{{ time }}: {{ what }}{{ "\n" ~ note if note }}{% endif %}
  reminder.tell: |-
    {% if problem is defined %}{{ problem }}
    {% else %}I'm telling {{ names | listing }}: {{ what }}{{ "\n" ~ note if note }}{% endif %}
  reminder.nag: |-
    I'll remind you {{ repeats ~ ", starting " if repeats }}{{ time }}: {{ what }}
    Say "done" to stop it.
  reminder.done: |-
    {% if choices is defined %}Which one is done?
    {% elif done %}👍 I'll stop reminding you: {{ done }}
    {% elif bare is defined %}👍
    {% else %}Nothing is waiting to be done. Say "my reminders" to see what is set.{% endif %}
  reminder.decline: |-
    {% if choices is defined %}Which one do you decline?
    {% elif declined %}Declined: {{ declined }}. I'm telling {{ name }}.
    {% else %}You have no such reminder from anyone else.{% endif %}
  reminder.mute: |-
    {% if problem is defined %}{{ problem }}
    {% elif muted %}You'll get no more reminders or messages from {{ names | listing }}. Say "unmute {{ who }}" to get them again.
    {% else %}You'll get reminders and messages from {{ names | listing }} again.{% endif %}
  reminder.other.undone: I won't remind {{ names | listing or "you" }} ({{ what }}).
  reminder.nag.undone: I won't keep reminding you ({{ what }}).
  reminder.done.undone: I'll keep reminding you ({{ done }}).
  reminder.mute.undone: reminders from {{ names | listing }} are as they were before.
  # What follows the time or the rule of a reminder.
  reminder.for: "{{ time }}, for {{ names | listing }}"
  reminder.their_time: "{{ time }} in {{ zone }}, which is {{ own }} your time"
  reminder.until_done: "{{ rule }} or until it's done"
  reminder.each_until_done: "{{ rule }}, each time until it's done"
  reminder.there: For {{ name }}, in {{ zone }}, that is {{ time }}.
  reminder.from_others: |-
    From others:
    {% for one in reminders %}
    • {{ one.sender }}: {{ one.what }}, {{ one.repeats ~ ", next " if one.repeats }}{{ one.time }}
    {% endfor %}
  # What the recipient gets.
  reminder.from: |-
    {% if kind == "message" %}💬 {{ name }} says: {{ what }}{% else %}⏰ Reminder from {{ name }}: {{ what }}{% endif %}
    {{- " (late: it was due " ~ time ~ ")" if late }}
  reminder.how_to_refuse: You can say "decline", or "mute {{ name }}".
  reminder.how_to_stop: '{{ "This is the last time that I remind you." if last else ''Say "done" and I will stop.'' }}'
  # What the sender hears back.
  reminder.was_declined: "{{ name }} declined: {{ what }}"
  reminder.was_done: "{{ name }} has done it: {{ what }}"
  reminder.was_not_sent: "{{ why }} This was not delivered: {{ what }}"
  reminder.muted_you: "{{ name }} has muted your reminders and messages."
  reminder.had_enough: "{{ name }} has had {{ most }} reminders and messages from you within a day, which is the most."
  reminder.no_household: >-
    I can only reach the members of your household, and you are not in one. Start one with /household create.
    {{- " Shall I remind you instead?" if offer }}
  reminder.alone: >-
    Nobody else is in your household yet. Invite someone with /household invite.{{ " Shall I remind you instead?" if offer }}
  reminder.nobody: Nobody else in your household is called {{ name }}. Whom do you mean?
  reminder.several: More than one member is called {{ name }}. Whom do you mean?
  reminder.me: Remind me instead
  reminder.unknown_name: Nobody else in your household is called {{ who }}, so I did nothing. See /household.
  reminder.nobody_to_reach: I can only reach the members of your household, and you have nobody in one. See /household.
  reminder.not_a_message: I only pass on your own words, so I sent nothing. Say them in full, as in "tell Bea dinner is ready".
  reminder.pestering: A reminder for someone else can repeat at most once an hour, so I set nothing.
  reminder.too_many_for_one: You already have 20 reminders for that person, which is the most. Cancel one first.
  reminder.past_there: That time has already passed where they are, so I set nothing.
background:
  - tell a joke
  - tell the truth
  - tell us a bedtime story
  - how do I tell my boss that I quit
  - what should I tell Bea
  - did you tell Bea about dinner
  - what did Sam tell you
  - don't tell Bea about the party
  - how can you tell if an egg is bad
  - does Tom remind you of anyone
  - Bea reminded me to buy milk
  - my wife keeps nagging me about the shed
  - send an email to Priya about the invoice
  - tell my bank that I am travelling
  - let my credit card company know I will be abroad
  - mute the television
  - tell Sam what is on the to-do list
  - tell Mia the forecast for Sunday
  - tell everyone what the weather will be
  - tell Leo a joke
  - tell Dad the time
  - tell Jo how to cook rice
  - tell Ben when the dentist is
  - tell the kids a story
  - tell Nina the weather
  - ask Alexa to play some jazz
  - ask Google to find a recipe
  - remind us what the rules of chess are
