description: 'Keep your agenda, with birthdays and your own calendars (/calendar): "what''s on today"'
intents:
  - name: agenda.show
    slots:
      day: &part {type: date, parts: true, required: false}
      period: &period
        excludes: day
        required: false
        values:
          week: [this week, the week, this week's, the rest of the week, the rest of this week]
          next week: [next week's]
          weekend: [this weekend, the weekend, this weekend's]
          next weekend: []
          month: [this month, the month, the rest of the month]
          next month: []
          upcoming: [coming up, the next 7 days, the next seven days, the next few days, the week ahead, the coming week]
      calendar: &calendar
        required: false
        values:
          my calendar: [my agenda, my diary, my schedule, my planner, my calender, my own calendar, my personal calendar,
            my private calendar]
          our calendar: [our agenda, our diary, our schedule, our family calendar, our shared calendar, family calendar,
            shared calendar, the family calendar, the shared calendar, the household calendar, the team calendar]
          the calendar: [calendar, the calender, the diary, the agenda]
    patterns:
      - "[what is|show|read [me|out]|open|list|view|give me|(pull|bring) up] {calendar} [like] [[for|on|at] ({day}|{period})]"
      - "[show|what is] [my] (agenda|calendar) | my (schedule|diary|day|events|appointments)"
      - "[what is|show|read [me|out]] ({day}['s]|{period}) (agenda|schedule|events|appointments|meetings) | agenda [for] ({day}|{period})"
      - "(what is|what do (i|we) have|what have (i|we) [got]|[is there|do i have] anything) (on|in) {calendar} [[for|on|at] ({day}|{period})]"
      - "(what is (on|planned|scheduled|happening)|what (do (i|we) have|have (i|we) got) [on|planned|going on|scheduled]|what (am i|are we) doing|what are (my|our) plans|(do (i|we) have|have (i|we) got) anything [on|planned|scheduled]|anything (on|planned)) [for|on|at] ({day}|{period})"
      - "what is coming up ({day}|{period}) | what have i got on | what do i have on"
      - "((what|which|how many) (events|appointments|meetings) (do (i|we) have|have (i|we) got|are there)|(do (i|we) have|have (i|we) got|are there) any (events|appointments|meetings|plans)|[show|list|what are] my (events|appointments|meetings|plans)) [for|on|at] ({day}|{period})"
      - "any (appointments|meetings) ({day}|{period})"
      - "(what does|how does|how is) (my day [{day}]|my {period}|{calendar} [[for] ({day}|{period})]) (look|looking) [like] [{day}]"
    examples:
      - "what's on [today](day)"
      - "what have I got [tomorrow](day)"
      - "what's on [my calendar](calendar) [this week](period)"
    reply: &day |-
      {% for date, ones in events | groupby("day") %}
      {{ headings[date] }}:
      {% for one in ones %}
      • {{ one.time }} {{ one.title }}{{ " (" ~ one.note ~ ")" if one.note }}
      {% endfor %}
      {% else %}
      {{ span }}: nothing is planned{{ ", as far as I can see" if not free }}.
      {% endfor %}
      {% if more %}…and {{ more }} more. Ask about a single day.{{ "\n" }}{% endif %}
      {{ caveat }}
  - name: agenda.upcoming
    tool: agenda.show
    arguments: {period: upcoming}
    patterns: ["what (is|do (i|we) have|have (i|we) got) coming up | [show|list|what are] [my] upcoming (events|appointments|meetings)"]
    reply: *day
  - name: agenda.free
    tool: agenda.show
    slots:
      day: *part
      period: *period
      when: {type: when, required: false, existing: true, excludes: period}
    patterns:
      - "(am i|are we|if i am|will i be) (free|busy|available|booked) [on|at] ({day}|{period}|{when})"
      - "(do (i|we) have|have (i|we) got) (anything [on|planned]|(a meeting|an appointment|time)) {when} | what (is on|do i have [on]|have i got [on]) {when}"
      - "is my ({day}|{period}) (free|clear|busy)"
    examples: ["am I free [on Friday](day)"]
    reply: |-
      {{ span }}: {{ "you are free." if free else "you have plans." if events else "I can't be sure." }}
      {% for one in events %}
      • {{ headings[one.day] ~ ", " if period is defined }}{{ one.time }} {{ one.title }}{{ " (" ~ one.note ~ ")" if one.note }}
      {% endfor %}
      {{ caveat }}
  - name: agenda.birthdays
    tool: agenda.show
    arguments: {birthdays: true}
    slots: {day: &date {type: date, required: false}, period: *period}
    patterns:
      - "(whose birthday is [it]|who has a birthday|[are there] any birthdays|(what|which) birthdays are [there]) ({day}|{period})"
      - "[show|list] [{period}] birthdays [{period}] | (whose|which) birthday is next"
    reply: |-
      {% for one in events %}
      • {{ headings[one.day] }}: {{ one.title }}
      {% else %}
      {{ span }}: I know of no birthdays.
      {% endfor %}
      {{ caveat }}
  - name: agenda.find
    yields: true
    slots: {which: {type: text, max_words: 8}}
    patterns:
      - "(when|what (time|day)) is (the|my|our) [next] {which} [appointment|event]"
      - "when (do (i|we) [next] have|have i got) [the|my|a] {which} [next]"
      - "(when|what time) is {which}"
      - "is [the|my] {which} (on|in) (my|our|the) (calendar|agenda|diary) | (find|look for|search for) {which} in (my|our|the) (calendar|agenda|diary)"
    examples: ["when is the [dentist](which)"]
    reply: &found |-
      {% for one in events %}
      {{ one.title }}: {{ one.time }}{{ " (" ~ one.note ~ ")" if one.note }}
      {% else %}
      I see no event to come.
      {% endfor %}
      {{ caveat }}
  - name: agenda.next
    tool: agenda.find
    patterns:
      - "[(when|what|what time) is] (my|our) next (event|appointment|meeting) | (when|what time) is my appointment"
      - "what is next (on|in) (my|our|the) (calendar|agenda|diary|schedule) | what (do i have|have i got) next"
    reply: *found
  - name: agenda.find_birthday
    tool: agenda.find
    arguments: {birthday: true}
    slots: {which: {type: text, required: false, max_words: 4}}
    patterns: ["(when|what day|what date) is (my|[my] {which}'s) (birthday|bday)"]
    reply: *found
  - name: agenda.add
    precision: 0.995
    slots:
      title: {type: text, max_words: 12, ask: "What is the event called?"}
      when: {type: when, repeats: true, ask: "When is it?"}
      seconds: &seconds {type: duration, required: false}
      calendar: *calendar
    patterns:
      - "(add|put|enter|write|pencil|schedule|book) [in] [a|an|the] [{seconds}] {title} [{when}] [for {seconds}] (to|in|on|into) {calendar} [[for] {when}] [(for|lasting) {seconds}]"
      - "(add|put) (to|in|on) {calendar} {title} {when} [for {seconds}]"
      - "(add|create|make|schedule|new) [a|an] [new] [calendar] (event|appointment) [(to|in|on) {calendar}] ([[for] {when}] [(called|named|titled|for) {title}]|[called|named|titled|for] {title} {when}|{when} {title}) [(for|lasting) {seconds}]"
      - "add [a|an] {title} (appointment|event) [for] {when} [(for|lasting) {seconds}]"
      - "(schedule|pencil in) [a|an|the] [{seconds}] {title} [for] {when} [(for|lasting) {seconds}]"
    examples: ["add [dentist](title) to [my calendar](calendar) [tomorrow at 3pm](when) for [an hour](seconds)"]
    reply: &added |-
      {% if choices is defined %}
      When does it start?
      {% else %}
      Added to {{ place }}: {{ event.title }}, {{ event.time }}{{ ", " ~ repeats if repeats }}.
      {% endif %}
  - name: agenda.put
    tool: agenda.add
    yields: true
    precision: 0.995
    slots: {title: {type: text, max_words: 5}, when: {type: when, repeats: true}, seconds: *seconds}
    patterns:
      - "(add|put in) [a|an] {title} {when} [(for|lasting) {seconds}]"
      - "(i|we) have [got] (a|an|the|my) {title} {when} [for {seconds}]"
    reply: *added
  - name: agenda.add_day
    tool: agenda.add
    precision: 0.995
    slots:
      title: {type: text, max_words: 12}
      day: date
      last: *date
      seconds: *seconds
      hours: {required: false, pattern: '\d\d?(?::\d\d)? ?(?:[ap]m)? ?[-–] ?\d\d?(?::\d\d)? ?(?:[ap]m)?'}
      calendar: *calendar
    patterns:
      - "(add|put|enter|schedule) [a|an|the] {title} ((to|in|on|into) {calendar} [for] {day} [from|at] {hours}|[for] {day} [from|at] {hours} [(to|in|on|into) {calendar}])"
      - "(add|put|enter|write|pencil) [in] [a|an|the] [all day] {title} ((to|in|on|into) {calendar} [all day] [for|from] {day} [(to|until|till|through) {last}|for {seconds}]|[all day] [for|from] {day} [(to|until|till|through) {last}|for {seconds}] [all day] (to|in|on|into) {calendar}) [all day]"
      - "(add|create|new) [a|an] [new] [all day] event ([called|named] {title} [for|from] {day} [(to|until) {last}]|[for] {day} [called|named] {title}) [all day]"
      - "mark {day} as [a|an] {title} (in|on) {calendar} | (add|schedule) {title} (all day {day}|{day} all day)"
    reply: *added
  - name: agenda.add_hours
    tool: agenda.add
    precision: 0.995
    slots: {title: {type: text, max_words: 12}, day: *date, since: time_of_day, until: time_of_day, calendar: *calendar}
    patterns:
      - "(add|put|enter|schedule|book) [a|an|the] {title} (to|in|on|into) {calendar} [[for] {day}] (from {since} [to|until|till]|{since} (to|until|till)|between {since} and) {until} [{day}]"
      - "(add|put|enter|schedule|book) [a|an|the] {title} [[for] {day}] (from {since} [to|until|till]|{since} (to|until|till)|between {since} and) {until} [{day}] (to|in|on|into) {calendar}"
      - "(schedule|block [out]|(add|create|new) [an] event [called]) [a|an] {title} [[for] {day}] (from {since} [to|until|till]|{since} (to|until|till)) {until} [{day}]"
      - "add [a|an] {title} {day} from {since} [to|until|till] {until}"
    reply: *added
  - name: agenda.birthday
    yields: true
    precision: 0.995
    slots: &birthday
      name: {type: text, required: false, max_words: 4}
      day: *date
      born: {type: date, past: true, required: false}
      calendar: *calendar
    patterns:
      - "(my|[my] {name}'s) (birthday|bday) is ({day}|{born})"
    examples: ["[Bea](name)'s birthday is [on March 3](day)"]
    reply: *added
  # It does not yield, or agenda.add_day would make an event of one day.
  - name: agenda.add_birthday
    tool: agenda.birthday
    precision: 0.995
    slots: *birthday
    patterns:
      - "(add|save|put) (my|[my] {name}'s) (birthday|bday) ([(to|in|on) {calendar}] [as|for] ({day}|{born})|{day} (to|in|on) {calendar}) [every year]"
    reply: *added
  - name: agenda.move
    precision: 0.995
    slots:
      which: &which {type: text, required: false, max_words: 8}
      day: *date
      at: &at {type: time_of_day, required: false}
      when: &new_time {type: when, required: false, existing: true}
      to_day: *date
      calendar: *calendar
    # "Move the dentist to 4pm" is read as reminder.move, which falls back on this.
    patterns:
      - "(move|push|change|shift|reschedule|postpone) (my|the|our|{day}['s]) [{at}] [{which}] (appointment|event|meeting) [{day}] [(in|on) {calendar}] [back] to ({when}|{to_day})"
      - "(move|change|shift|reschedule) [my|the] {which} [{day}] (in|on) {calendar} to ({when}|{to_day})"
      - "(move|reschedule|postpone) ({day}'s {which}|[my|the] {which} (from|on) {day}|{which}) to ({when}|{to_day})"
    reply: &changed |-
      {% if choices is defined %}
      {{ "Which one do you mean?" if choices | length > 1 else "Do you mean this one?" }}
      {% else %}
      Now in {{ place }}{{ ", just this once" if once }}: {{ event.title }}, {{ event.time }}.
      {% endif %}
  - name: agenda.rename
    tool: agenda.move
    precision: 0.995
    slots: {which: {type: text, max_words: 8}, title: {type: text, max_words: 12}}
    patterns: ["rename (my|the) ({which} (appointment|event)|event {which}) (to|as) {title}"]
    reply: *changed
  - name: agenda.share
    tool: agenda.move
    precision: 0.995
    arguments: {share: true}
    slots: {which: {type: text, max_words: 8}}
    patterns:
      - "share (my|the) {which} (appointment|event) [with (the|my) (household|family|team)]"
      - "move [my|the] {which} [appointment|event] to (our|the (family|shared|household|team)) calendar"
    reply: *changed
  - name: agenda.remove
    precision: 0.995
    slots: {which: *which, day: *date, at: *at, calendar: *calendar}
    patterns:
      - "(cancel|delete|remove|take|drop|erase) [my|the|our|{day}'s] {which} [appointment|event] [{day}] (from|off [of]|in|on|out of) {calendar} [[for] {day}]"
      - "(cancel|delete|remove|call off) (([my|the|our] [{at}]|{day}['s]) {which} (appointment|event)|(my|the|our|{day}['s]) [{at}] (appointment|event|meeting)) [[for] {day}] [{at}]"
      - "(cancel|delete|remove) [the] event {which} [{day}]"
    examples: ["remove the [dentist](which) from [my calendar](calendar)"]
    reply: &removed |-
      {% if choices is defined %}
      {{ "Which one do you mean?" if choices | length > 1 else "Do you mean this one?" }}
      {% else %}
      Removed from {{ place }}: {{ event.title }}, {{ "with all its repeats" if all else event.time }}.
      {% endif %}
  - name: agenda.cancel
    tool: agenda.remove
    yields: true
    precision: 0.995
    slots: {which: {type: text, max_words: 6}, day: *date}
    patterns: ["(cancel|call off) (the {which}|[my|the|our] {which} {day}|{day}'s {which})"]
    reply: *removed
  - name: agenda.move_it
    tool: agenda.move
    follows: agenda.find
    precision: 0.995
    slots: {which: &it {type: text, required: false, carry: true}, when: *new_time, to_day: *date}
    patterns: ["(move|reschedule|push|change) (it|that) to ({when}|{to_day})"]
    reply: *changed
  - name: agenda.remove_it
    tool: agenda.remove
    follows: agenda.find
    precision: 0.995
    slots: {which: *it}
    patterns: ["(cancel|delete|remove) (it|that)"]
    reply: *removed
  - name: agenda.calendars
    precision: 0.995
    patterns:
      - "[list|show] my [connected] calendars | (which|what) calendars are connected"
      - "[how (do|can) i] (connect|link|sync) (a|my) [google|outlook|apple|icloud|nextcloud|caldav] calendar"
    reply: &calendars |-
      {% if added %}Connected: {{ added | listing }}.{{ "\n" }}{% endif %}
      {% for one in calendars %}
      {{ loop.index }}. {{ one.name }}{{ " (new events go here)" if one.takes_new else " (read only)" if not one.writable }}
      {% else %}
      No calendar is connected, so I keep your events myself.
      {% endfor %}

      /calendar add ADDRESS reads an ICS or webcal address.
      /calendar add ADDRESS USER PASSWORD reads and writes CalDAV.
      {% if calendars %}
      /calendar remove 1 disconnects one. /calendar use 1 sends new events there, and 0 keeps them with me.
      {% endif %}
  - name: agenda.connect
    tool: agenda.calendars
    precision: 0.995
    arguments: {action: add}
    slots: {secret: {pattern: "sealed-[0-9a-f]{12}"}}
    patterns: ["[(add|connect|subscribe to|import|use|this is|here is) [my|this|the|a] [calendar]|my calendar is [at]] {secret}"]
    reply: *calendars
replies:
  # `ahead` counts days from today.
  agenda.day: '{{ {0: "today", 1: "tomorrow"}.get(ahead) or day | date }}'
  agenda.hours: >-
    {% if start and end %}{{ start | time }}–{{ end | time }}
    {%- elif start %}{{ "from " if goes_on }}{{ start | time }}
    {%- elif end %}until {{ end | time }}
    {%- else %}all day:{% endif %}
  agenda.when: '{{ days | join(" to ") }}{{ ", " ~ hours if hours }}'
  agenda.span: '{{ days | join(" to ") }}{{ " at " ~ at | time if at else ", " ~ part if part }}'
  agenda.repeats: >-
    {{ {"DAILY": "every day", "WEEKLY": "every week", "MONTHLY": "every month", "YEARLY": "every year"}[frequency] if plain else "repeating" }}
  agenda.place: >-
    {{ "the household's calendar" if shared else 'your calendar "' ~ calendar ~ '"' if calendar else "your own calendar" if in_household else "your calendar" }}
  agenda.shared_mark: household
  agenda.caveat: |-
    {% if down %}I couldn't read {{ down | listing }}, so events may be missing.{{ "\n" }}{% endif %}
    {% if partial %}Some events in {{ partial | listing }} could not be read.{{ "\n" }}{% endif %}
    {% if in_utc %}Times are in UTC until you tell me where you live.{% endif %}
  agenda.birthday_word: birthday
  agenda.birthday_title: '{{ "My" if own else name[:1] | upper ~ name[1:] ~ "''s" }} birthday'
  agenda.whole_series: All of them
  agenda.add.undone: '{{ event.title }} is no longer in {{ place }}.'
  agenda.move.undone: '{{ event.title }} is as it was before.'
  agenda.remove.undone: '{{ event.title }} is back in {{ place }}.'
  agenda.calendars.undone: your calendars are connected as before.
  agenda.private_only: >-
    Calendars are connected in a private chat with me.
    {{- " I kept nothing of that, but the group may have seen it: change that password or address." if exposed }}
  agenda.not_found: I found nothing like that in your agenda.
  agenda.unsure: I found nothing like that, but one of your calendars could not be read.
  agenda.missing_information: 'I need your time zone first. Tell me where you are: "I live in Lisbon".'
  agenda.past: That time has already passed, so I changed nothing.
  agenda.bad_time: I can't use that time, so I changed nothing.
  agenda.bad_rule: I can't repeat an event that way, so I added nothing.
  agenda.too_long: That is too long for an event's title.
  agenda.too_many: You already have 500 events to come, which is the most.
  agenda.changed_state: That event has just changed on its server, so I left it as it is.
  agenda.read_only: That calendar can only be read, so I changed nothing.
  agenda.no_household: You are in no household. "/household create" starts one.
  agenda.not_shareable: That event is in a connected calendar, so I can't move it to the household's.
  agenda.unreachable: The calendar's server did not answer, so that may not have worked. Try again later.
  agenda.unreadable: I could not read a calendar at that address. For CalDAV, give the user and the password after it.
  agenda.login: The calendar's server refused the user or the password.
  agenda.refused: >-
    I reach only public addresses, and send a password only over https. Whoever runs this bot can allow a home server with
    OFFHAND_WEB_ALLOWED_HOSTS.
  agenda.bad_address: That is not a calendar's address. It starts with https:// or webcal://.
  agenda.no_secret: I don't hold that calendar's address. Send it with "/calendar add" in a private chat.
  agenda.no_calendar: There is no calendar with that number. /calendar lists them.
  agenda.too_many_calendars: At most 12 calendars can be connected. Give the address of a single one, or remove one.
background:
  - what's on at the cinema tonight
  - what is on netflix this week
  - what's on sale today
  - what events are on in town this weekend
  - is the museum free on sunday
  - is Tom free on friday
  - when is the next full moon
  - when is the next train to Leeds
  - when is the world cup final
  - when is the best time to plant tulips
  - when is the next leap year
  - when is my credit card bill due
  - when is my order arriving
  - when is my package coming
  - when is my next payday
  - when is my car due for an oil change
  - what time is the sunset
  - what time is the shop open until
  - when is the super bowl
  - when is the next solar eclipse
  - when is the next general election
  - when is the next bank holiday
  - when is the next episode out
  - when is Easter this year
  - when is Diwali
  - when is the Olympics opening ceremony
  - when is the new iPhone coming out
  - when is high tide
  - when is my refund coming
  - when is my passport expiring
  - what time is the match on
  - what time is checkout
  - cancel the pizza
  - cancel the music
  - cancel the transfer
  - cancel the hotel booking
  - when is Einstein's birthday
  - when is Taylor Swift's birthday
  - cancel the order
  - cancel the subscription
  - cancel the download
  - cancel the payment
  - cancel my reservation for tonight
  - cancel my taxi tomorrow
  - cancel my flight on monday
  - schedule a payment for friday at 9am
  - schedule an email for tomorrow at 8am
  - schedule an uber for 6pm
  - schedule the backup every night at 2am
  - book me a table for friday at 8pm
  - make me a study schedule for next week
  - what is the bus schedule for sunday
  - which calendar app is best
  - how do I share a calendar in Outlook
  - write an agenda for tomorrow's workshop
  - what should I do this weekend
  - clear my whole calendar
  - find a free hour for me and Sam next week
  - move 50 dollars to savings tomorrow
  - I have to leave tomorrow at 6am
  - I have a cold today
  - I have no time on Friday at 3pm
  - I have a headache every morning
  - we have nothing on tomorrow at noon
  - I have been awake since 5am
  - I have an exam tomorrow at 9am, how do I prepare
  - I had a checkup on Tuesday at 2pm
  - I have a question about Monday
  - when is Halloween
  - when is father's day
  - when is Hanukkah
  - when is New Year's Eve
  - when is Valentine's day
  - when is Independence Day
  - when is the Grammys
  - when is the referendum
  - when is the Tour de France
  - when is Lincoln's birthday
