description: 'Keep your name, job, city and time zone: "I live in Lisbon"'
intents:
  - name: profile.update
    precision: 0.995
    slots:
      name: {type: name, required: false}
      job: {type: name, required: false}
      city: {type: place, required: false}
    patterns:
      # No bare "I am {name}": most people who write that are tired, late or hungry.
      - "my (name is|name's) {name}"
      - "[you can|you may|from now on] (call me|address me as|refer to me as) {name} [from now on]"
      - "i (go by the name [of]|am called|am named) {name}"
      - "i (want|would like|prefer) to be called {name}"
      - "(change|set|update|save) my name (to|as) {name}"
      - "i work as (a|an) {job}"
      - "my (profession|occupation|job title) is [a|an] {job}"
      - "(change|set|update) my (job|profession|occupation) to [a|an] {job}"
      - "i [now] (live|am living|am based) in {city} [now]"
      - "i [have] [just] moved to {city}"
      - "my [home] (city|town) is {city}"
      - "(change|set|update) my [home] (city|location) to {city}"
      - "my name is {name} and i live in {city}"
      - "my name is {name} and i work as (a|an) {job}"
    examples:
      - my name is Priya
      - everyone calls me Jo
      - you can call me Marek
      - I'd rather be called Sam
      - use the name Noor for me
      - put my name down as Tomas
      - my name should be Ingrid
      - start calling me Lee
      - I work as a midwife
      - my profession is carpenter
      - set my job to pharmacist
      - I live in Lisbon
      - we have moved to Toronto
      - my home is in Nairobi these days
      - update my city to Osaka
      - save Madrid as my home city
    reply: &saved |-
      {% if saved.get("name") %}I'll call you {{ saved.name }}. {% endif %}
      {% if saved.get("job") %}I've saved your job as {{ saved.job }}. {% endif %}
      {% if saved.get("city") %}I've saved your city as {{ saved.city }}. {% endif %}
      {% if saved.get("timezone") %}Your time zone is now {{ saved.timezone }}.
      {% elif saved.get("city") and profile.timezone %}Your time zone is still {{ profile.timezone }}.
      {% endif %}
  - name: profile.rename
    tool: profile.update
    precision: 0.995
    slots:
      name: {type: name, ask: What shall I call you?}
    patterns: ["[i want to|i would like to|can i] (change|set|update) my name", "call me something else"]
    reply: *saved
  - name: profile.set_job
    tool: profile.update
    precision: 0.995
    slots:
      # "I am a ..." names a job only when the rest is one.
      job:
        values: [accountant, architect, baker, barista, carpenter, chef, consultant, data scientist, dentist, designer,
                 developer, doctor, driver, electrician, engineer, farmer, firefighter, journalist, lawyer, librarian,
                 mechanic, midwife, musician, nurse, pharmacist, photographer, pilot, plumber, police officer,
                 product manager, professor, programmer, researcher, scientist, software developer, software engineer,
                 student, teacher, translator, vet, waiter, writer]
    patterns: ["i am (a|an) {job}", "my job is [a|an] {job}"]
    reply: *saved
  - name: profile.set_zone
    tool: profile.update
    precision: 0.995
    slots:
      timezone: {type: zone, ask: "Which time zone, or which large city near you?"}
    patterns:
      - "my (time zone|timezone) is [now] {timezone} [time]"
      - "(set|change|update|switch) [my|the] (time zone|timezone) [to {timezone} [time]]"
      - "i am (in|on) [the] {timezone} (time zone|timezone|time)"
    reply: *saved
  - name: profile.show
    slots:
      field:
        required: false
        values:
          name: [first name]
          job: [profession, occupation]
          city: [home city, town]
          timezone: [time zone]
    patterns:
      - "[show|show me|what is|what is in|view] my profile"
      - "(what is|tell me|say|do you know|do you remember) my {field}"
      - "do you (know|remember) what my {field} is"
      - "what {field} (do you have|have you got|is saved) [for me]"
      - "(what|which) {field} am i (in|on)"
    examples:
      - show my profile
      - what details have you saved in my profile
      - let me see my profile settings
      - what is my name again
      - do you still remember my name
      - which name have you saved for me
      - tell me the name you have for me
      - remind me what my name is
      - under what name do you know me
      - what did I say my name was
      - which city is saved as mine
      - what have you got down as my job
      - which time zone have I set
      - is my time zone saved
      - read my profile back to me
    reply: &known |-
      {% for field, value in known.items() %}
      Your {{ "time zone" if field == "timezone" else field }} is {{ value }}.
      {% else %}
      Your profile is empty. Try "my name is Ada" or "I live in Lisbon".
      {% endfor %}
  - name: profile.show_name
    tool: profile.show
    arguments: {field: name}
    patterns: ["who am i", "what am i called", "what do you call me"]
    reply: *known
  - name: profile.show_job
    tool: profile.show
    arguments: {field: job}
    patterns: ["what do i do for (a living|work)"]
    reply: *known
  - name: profile.show_city
    tool: profile.show
    arguments: {field: city}
    patterns: ["where do i live", "(what|which) city do i live in"]
    reply: *known
replies:
  profile.not_set: >-
    You haven't told me that yet. Try
    "{{ {"job": "I work as a nurse", "city": "I live in Lisbon", "timezone": "my time zone is Lisbon"}.get(field, "my name is Ada") }}".
  profile.unknown_zone: I don't know that time zone. Try a large city near you.
  profile.too_long: That is too long for a profile.
  profile.missing_information: Tell me what to save, such as "my name is Ada" or "I live in Lisbon".
background:
  - I am tired
  - I'm running late
  - I am a bit worried
  - call me a taxi
  - call me crazy
  - call me stupid
  - call me old-fashioned
  - call me when dinner is ready
  - my name is spelled wrong on the ticket
  - my job is boring
  - I live in a small flat
  - I live in hope
  - what is your name
  - I want to give you a new name
  - what does my name mean
  - where am I right now
  - my sister lives in Rome
