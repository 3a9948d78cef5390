description: 'Tell the time and date anywhere: "what time is it in Tokyo"'
intents:
  - name: clock.time
    slots:
      place: &place {type: place, required: false}
    patterns:
      - "what time is it [now|right now] [in {place}] [now|right now]"
      - "[what is|tell me|give me|do you have|do you know] [the] [current|local] time [now] [in {place}] [now|right now]"
      - "(tell me|do you know) what time it is [in {place}] [now|right now]"
      - "{place} time [now]"
    examples:
      - have you got the time
      - what does the clock say
      - how late is it at the moment
      - what hour is it now
      - I'd like to know the present time
      - time check
      - give me the exact time
      - any idea what time it is
      - what time do you make it
      - how late is it over in Sydney
      - what's the clock showing in Cairo
      - I wonder what time it is in Lima
      - look up the local time for Seoul
      - what time would it be in Oslo now
      - current hour in Denver
    reply: &time |-
      {% if place is defined %}It's {{ time | time(local=false) }} on {{ weekday }} in {{ place }}.
      {% elif zone_known %}It's {{ time | time }}.
      {% else %}It's {{ time | time }} UTC. For your own time, tell me where you are: "I live in Lisbon".
      {% endif %}
  - name: clock.utc
    tool: clock.time
    arguments: {place: UTC}
    patterns: ["(what time is it|[what is the] time) [now] in (utc|gmt)", "[what is the] [current] (utc|gmt) time"]
    reply: *time
  - name: clock.date
    tool: clock.time
    slots:
      place: *place
    patterns:
      - "what (day|date|day of the week|month|year) is (it|this|today) [today|now] [in {place}]"
      - "[what is|tell me|give me] (the|today's|todays|the current) date [today] [in {place}]"
      - "what is today | date"
    examples:
      - which day are we on
      - what's the date again
      - I've lost track of what day it is
      - do you know today's date
      - which weekday is it
      - give me the day and month
      - what does the calendar say today
      - remind me of the date
      - what day of the month are we at
      - I need the full date
      - which year are we in
      - today is which day
      - tell me what day it is
      - what's the date over in Auckland
      - which day is it now in Honolulu
    reply: |-
      {% if place is defined %}It's {{ time | date(local=false) }} in {{ place }}.
      {% elif zone_known %}It's {{ time | date }}.
      {% else %}It's {{ time | date }} in UTC. For your own date, tell me where you are: "I live in Lisbon".
      {% endif %}
  - name: clock.day
    tool: clock.time
    slots:
      at: date
    patterns:
      - "what (day|date|day of the week) (is|is it|will it be) {at}"
      - "what (is the date|will the date be) {at}"
      - "what is {at}'s date"
    reply: "That's {{ time | date(local=false) }}."
  - name: clock.convert
    tool: clock.time
    slots:
      at: when
      source: *place
      place: place
    patterns:
      - "(what is|what time is|convert) {at} [in {source}] (in|to) {place} [time]"
      - "what time (is it|will it be) in {place} when it is {at} [in {source}|here]"
    reply: >-
      {{ source_time | time(local=false) }} in {{ source if source is defined else source_zone }} is
      {{ time | time(local=false) }}{{ " the next day" if time[:10] > source_time[:10] }}{{ " the day before" if time[:10] < source_time[:10] }}
      in {{ place }}.
replies:
  clock.unknown_zone: I can't tell which time zone that is. Try a large city there.
  clock.missing_information: 'I don''t know your time zone yet. Tell me where you are: "I live in Lisbon".'
background:
  - what time does the bakery close
  - what time is my flight
  - what time is sunset
  - what time is it in Narnia
  - what day is bin collection
  - what is the date of the next election
  - how much time does rice take
  - what is the best time to visit Japan
  - ideas for a first date
