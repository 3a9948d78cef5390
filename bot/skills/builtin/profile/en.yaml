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
      - "[from now on] my (name is|name's) {name}"
      - "[you may|you should|you shall|from now on] [just|only|always] (call me|address me as|refer to me as|start
        calling me) {name} [from now on]"
      - "(call|address|refer to) me by the name [of] {name}"
      - "[usually] (people|they|everyone|everybody|[my] friends) [usually] (call me|calls me|refer to me as|know me
        as) {name}"
      - "i (go by the name [of]|am called|am named|am known as) {name}"
      - "i (want|like|would like|prefer|would prefer|would rather) [to] be (called|known as|addressed as|referred
        to as) {name}"
      - "{name} is my name"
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
      - "my name is [Priya](name)"
      - "everyone calls me [Jo](name)"
      - "you can call me [Marek](name)"
      - "I'd rather be called [Sam](name)"
      - "use the name [Noor](name) for me"
      - "put my name down as [Tomas](name)"
      - "my name should be [Ingrid](name)"
      - "start calling me [Lee](name)"
      - "I work as a [midwife](job)"
      - "my profession is [carpenter](job)"
      - "set my job to [pharmacist](job)"
      - "I live in [Lisbon](city)"
      - "we have moved to [Toronto](city)"
      - "my home is in [Nairobi](city) these days"
      - "update my city to [Osaka](city)"
      - "save [Madrid](city) as my home city"
    reply: &saved |-
      {% if saved.get("name") %}I'll call you {{ saved.name }}. {% endif %}
      {% if saved.get("job") %}I've saved your job as {{ saved.job }}. {% endif %}
      {% if saved.get("city") %}I've saved your city as {{ saved.city }}. {% endif %}
      {% if saved.get("timezone") %}Your time zone is now {{ saved.timezone }}.
      {% elif saved.get("city") and profile.timezone %}Your time zone is still {{ profile.timezone }}.
      {% endif %}
      {% if "language" in saved %}
      {{ "I'll answer in " ~ saved.language | language_name if saved.language else "I'll answer in the language that you write in" }}.
      {% endif %}
  - name: profile.rename
    tool: profile.update
    precision: 0.995
    slots:
      name: {type: name, ask: "What shall I call you?"}
    patterns:
      - "(change|set|update) (my name|what you call me|the name [that] you (call me|have|use|use to address
        me|refer to me by))"
      - "(call me|be called) (something (else|different)|[by] (a different|another|a new) name)"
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
  - name: profile.set_language
    tool: profile.update
    precision: 0.995
    slots:
      language:
        values: {en: [english], zh: [chinese, mandarin], es: [spanish], ru: [russian], de: [german], fr: [french]}
    patterns:
      - "[always] (speak|talk|answer|reply|write) [to me|me] [in] {language} [from now on]"
      - "(switch to|(set|change|switch) [my|the|your] language to) {language}"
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
      - "(what|which) {field} am i (in|on)"
    examples:
      - show my profile
      - what details have you saved in my profile
      - let me see my profile settings
      - "which [city](field) is saved as mine"
      - "what have you got down as my [job](field)"
      - "which [time zone](field) have I set"
      - "is my [time zone](field) saved"
      - read my profile back to me
    reply: &known |-
      {% for field, value in known.items() %}
      Your {{ "time zone" if field == "timezone" else field }} is {{ value | language_name if field == "language" else value }}.
      {% else %}
      Your profile is empty. Try "my name is Ada" or "I live in Lisbon".
      {% endfor %}
  - name: profile.show_name
    tool: profile.show
    arguments: {field: name}
    patterns:
      - "who (am i|i am|do you think i am) | what (am i|i am|do you think i am) called [by you]"
      - "[by] (what [name]|which name|how) [do|will|would|did] you [usually] [like to] (call me|refer to me
        [as|by]|address me [as|by]|know me (as|by)) | you (call me|refer to me [as|by]|address me [as|by]|know me
        (as|by)) what"
      - "(what|which) name[s] [do|did|have] you (have|use|got|save|saved|have (saved|stored|listed|on file|down))
        [when (addressing|talking to) me]"
      - "[what is] (the name [that] you (have|use|saved|have (saved|stored|listed)|associate with me|(call me|refer
        to me [as|by]|address me [as|by]|know me (as|by)))|your name for me) [is what]"
      - "(guess|call me by|do you recall) my name | do you remember who i am"
      - "(how|what) (is my name|(do|did) you (have|save) my name|do you have me) (saved|stored|listed) [as|under] |
        what name am i (saved|stored|listed) (as|under)"
      - "what (are you going|do you want) to (call me|refer to me as) | what am i known as [to you]"
    examples:
      - which name am I down as
      - what is my name again
      - do you still remember my name
      - which name have you saved for me
      - remind me what my name is
      - under what name do you know me
      - what did I say my name was
      - which name did I ask you to use
      - how is it that you address me
      - do you recall what I'm called
      - what name is on my profile
      - who are you talking to
      - say the name you know me by
      - have you kept my name
      - what name did I give you
      - under which name am I saved
    reply: *known
  - name: profile.show_job
    tool: profile.show
    arguments: {field: job}
    patterns: ["what do i do for (a living|work)"]
    reply: *known
  - name: profile.show_city
    tool: profile.show
    arguments: {field: city}
    patterns: ["where do i live | [do you remember] where i live", "(what|which) city do i live in"]
    reply: *known
replies:
  profile.update.undone: the change to your {{ saved | listing | replace("timezone", "time zone") }}.
  profile.not_set: >-
    You haven't told me that yet. Try
    "{{ {"job": "I work as a nurse", "city": "I live in Lisbon", "timezone": "my time zone is Lisbon"}.get(field, "my name is Ada") }}".
  profile.unknown_zone: I don't know that time zone. Try a large city near you.
  profile.unknown_language: 'I don''t have that language. I have {{ languages | map("language_name") | listing }}.'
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
  - which time zone are you in
  - where do you live
