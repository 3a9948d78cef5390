description: 'Keep notes, find them and forget them: "remember that the spare key is under the pot"'
intents:
  - name: notes.remember
    precision: 0.995
    slots:
      text: {type: text, ask: "What shall I note down?"}
    patterns:
      - "((add|make|take|save|leave) a note for|share (this|a) note with) (everyone|everybody|(the|my|our) (household|family|team)) [that|saying] {text}"
      - "(remember|note [down]|save|keep) [this] for (us|everyone|everybody|all of us|(the|my|our) [whole] (household|family|team)) [that] {text}"
      - "(add|save|put|write) ((to|in) (our [shared]|the (shared|family|household|team)) notes [that] {text}|{text} (to|in) (our [shared]|the (shared|family|household|team)) notes) | ([(make|take|add|save|create) a] [new] (shared|family|household) note) [[that|saying] {text}]"
      - "(remember|note|(keep|bear) in mind|(note|write|jot) down) that {text}"
      - "(remember this|(note|write|jot) this down|(add|save) (to|in) my notes [that]) {text}"
      - "(make|take|add|save|create) [me] a [new|quick] note [[that|saying] {text}] | (make|take) a note to {text} |
        write a [new|quick] note [(that|saying) {text}]"
      - "(note to self|new note|(add|take|save|create) note|note down|jot down) {text} | (add|put) {text} (to|in) my
        notes"
    examples:
      - "remember that [the spare key is under the pot](text)"
      - "keep in mind that [Ola is vegetarian](text)"
      - "make a note that [the boiler was serviced](text)"
      - "jot down that [I parked on level 3](text)"
      - "store a note saying [the gate sticks](text)"
      - "save a note that [my shoe size is 42](text)"
      - "I want you to remember that [Ben likes jazz](text)"
      - "put in my notes that [the tyres are new](text)"
      - "memorise that [our room is 214](text)"
      - "record that [I lent Kim my drill](text)"
      - "note that [the paint is eggshell white](text)"
      - "write a note saying [the printer needs A5](text)"
      - "bear in mind that [I take no sugar](text)"
      - I'd like to save a note
      - take a note for me
    reply: |-
      Noted{{ {"shared": " (shared)", "private": " (private)"}.get(side | default(""), "") }}: {{ saved }}
  - name: notes.search
    slots:
      query: {type: text, ask: "What shall I look for?"}
    patterns:
      - "(search|check|look in|look through) (our|the (shared|family|household)) notes (for|about) {query} | (find|show [me]) (our|the shared) note[s] (about|on) {query}"
      - "(search|check|look in|look through) [my] notes [(for|about) {query}]"
      - "(find|show|show me) [my|the] (note|notes) (about|on) {query}"
      - "what did i (note|note down|write down|tell you) about {query}"
    examples:
      - "look through my notes for [the wifi password](query)"
      - "find my note on [the boiler](query)"
      - "is there a note about [the tyres](query)"
      - "search the notes for [parking](query)"
      - "what did I jot down about [Ola](query)"
      - "pull up the note about [paint](query)"
      - "any notes on [the printer](query)"
      - "what have I saved about [the gate](query)"
      - "dig out my note about [shoe sizes](query)"
      - "check my notes for [the room number](query)"
    reply: |-
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (shared by " ~ note.shared ~ ")" if note.shared is defined }}
      {% else %}
      I have no note about {{ query }}.
      {% endfor %}
  - name: notes.list
    tool: notes.search
    patterns:
      - "[show [me]|list|read [me]|what are|what is in] [all] (our [shared]|[the] (shared|family|household)) notes"
      - "[show|show me|list|read|read me|what are|what is in] [all] my [last|latest|recent|saved] notes"
      - "(list|show) [all] notes | notes"
      - "what notes do i have | what have i (asked|told) you to remember"
      - "[remind me [of]] what (did i|i) (ask|asked|tell|told) you to (remember|note [down]|write down)"
    examples:
      - go through my notes
      - which notes have I saved
      - let me see everything I noted down
      - pull up my notes
      - read back my saved notes
      - display all the notes you keep for me
      - do I have any notes
      - open my notes
      - what did I ask you to keep in mind
      - give me my latest notes
      - what have I jotted down
      - I'd like to review my notes
      - list what you have memorised
    reply: |-
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (shared by " ~ note.shared ~ ")" if note.shared is defined }}
      {% else %}
      I have no notes yet. Try "remember that the spare key is under the pot".
      {% endfor %}
      {% if more %}
      Those are the latest. For older ones, say "search my notes for …".
      {% endif %}
  - name: notes.about_me
    tool: notes.search
    patterns: ["what [else|all] (do you (remember|know)|have you (remembered|learned|learnt)) about me"]
    examples:
      - what's stored in your memory about me
      - tell me everything you know about me
      - what info do you have on me
      - what have you got on me so far
      - how much do you know about me
      - show me all you have saved about me
      - do you know anything about me
      - what do you have on file for me
      - sum up what you know of me
      - what have you picked up about me
    reply: |-
      {% set notes = notes | rejectattr("shared", "defined") | list %}
      {% set fields = {"name": profile.name, "job": profile.job, "city": profile.city, "time zone": profile.timezone} %}
      {% for field, value in fields.items() if value %}
      Your {{ field }} is {{ value }}.
      {% else %}
      {{ "Nothing yet. Try \"my name is Ada\" or \"remember that I take no sugar\"." if not notes }}
      {% endfor %}
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}
      {% endfor %}
      {% if more %}
      Those are the latest notes. For older ones, say "search my notes for …".
      {% endif %}
  - name: notes.forget
    precision: 0.995
    slots:
      which: {type: text, ask: "Which note?"}
    patterns:
      - "(forget|delete|remove|erase) (our|the shared) note (about|on|that) {which}"
      - "forget that {which}"
      - "forget what i (said|told you) about {which}"
      - "(forget|delete|remove|erase) (my|the|a) note [(about|on|that|saying) {which}]"
    examples:
      - "delete the note about [the boiler](which)"
      - "get rid of my note on [the tyres](which)"
      - "forget that [I parked on level 3](which)"
      - "erase the note about [paint](which)"
      - "throw out the note on [the gate](which)"
      - "remove my note about [the drill](which)"
      - I'd like to delete a note
      - "wipe the note about [the printer](which)"
      - "drop the note on [my shoe size](which)"
      - "forget what I told you about [Ben](which)"
    reply: |-
      {% if forgotten %}
      Forgotten{{ " (shared)" if side is defined }}: {{ forgotten | addressed(result.get("about")) }}
      {% elif ask_which %}
      I forgot nothing, as I'm not sure which you mean. Say "forget that" and its words:
      {% for note in ask_which %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (shared by " ~ note.shared ~ ")" if note.shared is defined }}
      {% endfor %}
      {% else %}
      I have no note like that, so I forgot nothing.
      {% endif %}
  - name: notes.correct
    precision: 0.995
    slots: {which: text, text: text}
    patterns: ["(change|correct|update) (my|the) note (about|on) {which} to [say] {text}"]
    reply: |-
      {% if saved %}
      The note now says{{ " (shared)" if side is defined }}: {{ saved }}
      {% elif ask_which %}
      I changed nothing, as I'm not sure which you mean:
      {% for note in ask_which %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (shared by " ~ note.shared ~ ")" if note.shared is defined }}
      {% endfor %}
      {% else %}
      I have no note like that, so I changed nothing.
      {% endif %}
  - name: notes.share
    precision: 0.995
    slots: {which: text}
    patterns:
      - "share (my|the) (note (about|on) {which}|{which} note) [with (us|everyone|everybody|the others|(the|my|our) [whole] (household|family|team))]"
      - "move (my|the) note (about|on) {which} to (our|the (shared|family|household)) notes"
    reply: |-
      {% if saved %}
      Now shared with your household: {{ saved }}
      {% elif ask_which %}
      I shared nothing, as I'm not sure which you mean:
      {% for note in ask_which %}
      • {{ note.text }}
      {% endfor %}
      {% else %}
      You have no private note like that, so I shared nothing.
      {% endif %}
replies:
  notes.share.undone: the note “{{ saved | truncate(200) }}” is private again.
  notes.no_household: "That needs a household, and you are in none here. /household tells you more."
  notes.remember.undone: I no longer have the note “{{ saved | truncate(200) }}”.
  notes.forget.undone: I remember “{{ forgotten | addressed(result.get("about")) | truncate(200) }}” again.
  notes.correct.undone: the note that said “{{ saved | truncate(200) }}” has its old words again.
  notes.too_long: That is too long for one note, so I saved nothing. Try it in parts.
background:
  - share my notes with the class
  - share my note with Ben
  - are my notes shared
  - forget about that
  - remember that film we talked about
  - do you remember the nineties
  - how can I remember names better
  - what notes are in a C major chord
  - write a note to my landlord
  - I forgot my password
  - what do you know about Peru
