description: 'Tell the time and date anywhere: "what time is it in Tokyo"'
intents:
  - name: clock.time
    slots:
      place: &place {type: place, zones: true, required: false}
    patterns:
      - "[in [the] {place}] what (time [of day]|hour) (is it|it is) [now|right now|currently|exactly]
        [here|today|(in|at|for|on|over in) [the] {place}|{place}]"
      - "[in [the] {place}] [what is|what|give me|i need|i want|get|do you have|have [you] [got]|got|say|read] [the]
        [current|exact|present|correct|right|actual] [local] time [of day] [now|right now] [is it|is what|like]
        [here|today|where i am|(in|at|for|on|of|over [there] in) [the] {place} [time zone|timezone]]"
      - "what is the [current] time [now|right now] {place}"
      - "[what is] [the] [current] {place} ['s] [current|local] time"
      - "what (does|is) the clock say | what the clock says | what is the current hour [in {place}]"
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
      - "how late is it over in [Sydney](place)"
      - "what's the clock showing in [Cairo](place)"
      - "I wonder what time it is in [Lima](place)"
      - "look up the local time for [Seoul](place)"
      - "what time would it be in [Oslo](place) now"
      - "current hour in [Denver](place)"
    reply: &time |-
      {% if place is defined %}It's {{ time | time(local=false) }} on {{ weekday }} in {{ place }}.
      {% elif zone_known %}It's {{ time | time }}.
      {% else %}It's {{ time | time }} UTC. For your own time, tell me where you are: "I live in Lisbon".
      {% endif %}
  - name: clock.date
    tool: clock.time
    slots:
      place: *place
    patterns:
      - "[in {place}] [today] (what|which) (day|date|day of [the] (week|month)|weekday|day and date|month and
        day|day and month|month|year) (is it|it is|is this|is today|today is|are we [in|on]|do we have|today)
        [today|now|right now] [in {place}]"
      - "[what is|give me|i need|i want|get|do you have] (the|today['s]|todays|[the] current) [full|exact]
        (day|date|day of [the] (week|month)|weekday|day and date|date and day|month and day|day and
        month|month|year) [[for|of] today] [is what] [in {place}]"
      - "what (the|today's|todays|the current) (day|date|day of [the] (week|month)|weekday|day and date|month and
        day|day and month) is [today] [in {place}]"
      - "today is (what|which) (day|date|day of [the] (week|month)) | what (is today|today is) | date [today] | date
        in {place}"
      - "is (today|it) [a] (monday|tuesday|wednesday|thursday|friday|saturday|sunday) [or [a]
        (monday|tuesday|wednesday|thursday|friday|saturday|sunday)] [today]"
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
      - let me know which day this is
      - "what's the date over in [Auckland](place)"
      - "which day is it now in [Honolulu](place)"
    reply: |-
      {% if place is defined %}It's {{ time | date(local=false) }} in {{ place }}.
      {% elif zone_known %}It's {{ time | date }}.
      {% else %}It's {{ time | date }} in UTC. For your own date, tell me where you are: "I live in Lisbon".
      {% endif %}
  - name: clock.date_and_time
    tool: clock.time
    slots:
      place: *place
    patterns:
      - "[what is|what|get] [the] [current|today's] ((date|day) and [the] time|time and [the] (date|day)) [is it|it is]
        [today] [in {place}]"
    reply: >-
      It's {{ time | datetime(local=false) }}{{ " in " ~ place if place is defined else "" if zone_known else " UTC" }}.
  - name: clock.day
    tool: clock.time
    slots:
      at: date
    patterns:
      - "(what|which) (day|date|day of [the] (week|month)|weekday|day and date|month and day|day and month)
        ((is|is it|it is|will it be|it will be|would it be|is it going to be)
        {at}|(will|does|would|is) {at} (be|be on|fall on|land on|on|going to be))"
      - "[what is|what will be|i need] the (day|date|day of [the] (week|month)|weekday) [for|of|it will
        be|going to be] {at} [is what]"
      - "[what is|what|what will|what would|i need] {at}['s] (date|day) [is|be|will be|is what]"
    examples:
      - "which weekday does [June 9th](at) come on"
      - "I'm after the date [for this Saturday](at)"
      - "the date [three weeks from now](at)"
      - "[tomorrow](at) falls on what date"
      - "give me the weekday of [October 14](at)"
      - "what's the date [in a fortnight](at)"
      - "work out the date [45 days from today](at)"
      - "which date do we reach [in 10 days](at)"
      - "what weekday would [December 2nd](at) be"
      - "I need [Thursday's](at) date"
    reply: "That's {{ time | date(local=false) }}."
  - name: clock.past_day
    tool: clock.time
    slots:
      at: {type: date, past: true}
    patterns:
      - "(what|which) (day|date|day of [the] (week|month)|weekday) was [it] {at}"
      - "what was (the (day|date) {at}|{at}['s] date)"
    reply: "That was {{ time | date(local=false) }}."
  - name: clock.convert
    tool: clock.time
    slots:
      at: when
      source: *place
      place: {type: place, zones: true}
    patterns:
      - "[what is|what time is|when is|convert|change] {at} [(in|from) {source}|here] (in|to|into) [the] {place}
        [time]"
      - "what (time (is it|will it be|would it be)|(is|will) the time [be]) in [the] {place} ((if|when) it is|at)
        {at} [in {source}|here]"
      - "(if|when) it is {at} [in {source}|here] what (time (is it|will it be|would it be)|is the time) in [the]
        {place}"
    reply: &converted >-
      {% if source is not defined and source_time == time %}That's{% else -%}
      {{ source_time | time(local=false) }} {{ "in " ~ source if source is defined else "your time" }} is{% endif %}{{ " " }}
      {{- time | time(local=false) }}{{ " the next day" if time[:10] > source_time[:10] }}{{ " the day before" if time[:10] < source_time[:10] }}
      in {{ place }}.
  # This source is no zone, or "9am EST" could be read both with and without it.
  - name: clock.convert_from
    tool: clock.time
    slots:
      at: when
      source: place
      place: {type: place, zones: true}
    patterns: ["convert {at} {source} to {place} [time]"]
    reply: *converted
  - name: clock.convert_here
    tool: clock.time
    slots:
      at: when
      source: {type: place, zones: true}
    patterns:
      - "(if|when) it is {at} in {source} what (time (is it|will it be)|is the time) here | what time (is it|will it
        be) here (if|when) it is {at} in {source} | [what is|what time is|convert] {at} [in] {source} [time] (in|to)
        my time"
    reply: >-
      {{ source_time | time(local=false) }} in {{ source }} is {{ time | time }}{{ " your time" if zone_known else " UTC" }}
      {{- " the next day" if time[:10] > source_time[:10] }}{{ " the day before" if time[:10] < source_time[:10] }}.
  - name: clock.zone
    tool: clock.time
    slots: {place: place}
    patterns:
      - "(what|which) (time zone|timezone) (is [the] {place} [in|on]|is (it|used) in {place}|does {place} use) |
        [what is] [the] (time zone|timezone) (in|of|for) [the] {place}"
    reply: "{{ place }} keeps {{ zone }} time, now UTC{{ time[19:] }}. It's {{ time | time(local=false) }} there."
  - name: clock.difference
    tool: clock.time
    slots:
      source: *place
      place: {type: place, zones: true}
    patterns:
      - "([what is] [the] time [zone]|how many hours [of] [time]) difference [is there] ((between|from)
        (here|me|us|[the] {source}) (and|to)|with|to|in) [the] {place} | [what is] [the] time [zone] difference
        between [the] {place} and (here|me|us)"
      - "how (many hours|far) (ahead|behind|ahead or behind) is [the] {place} [(of|from) (here|me|us|[the] {source})] |
        how (many hours|far) is [the] {place} (ahead of|behind) (here|me|us|[the] {source})"
    reply: |-
      {% set other = source if source is defined else "you" if hours_ahead is defined else "" %}
      It's {{ time | time(local=false) }} in {{ place }}
      {%- if not other %}. For the difference, tell me where you are: "I live in Lisbon".
      {%- elif hours_ahead %}, {{ (hours_ahead | abs * 3600) | duration }} {{ "ahead of" if hours_ahead > 0 else "behind" }} {{ other }}.
      {%- else %}, the same as for {{ other }}.{% endif %}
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
  - what is time
  - I need time
  - give me time
  - what time is my train
  - how long until Christmas
  - what day was March 3rd
