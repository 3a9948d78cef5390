description: 'Keep shopping, to-do and other lists: "add milk and eggs to my shopping list"'
intents:
  - name: list.add
    precision: 0.995
    slots:
      items: {type: items, ask: "What shall I add?"}
      name: &usual
        required: false
        values:
          list: [list]
          shopping: &shopping
            [shopping list, grocery list, groceries list, groceries, list for shopping, list of groceries, to buy list,
             list of things to buy, list to buy, supermarket list, list for the supermarket, grocery shopping list]
          todo: &todo
            [to do list, to-do list, todo list, to do, to-do, to dos, to-dos, to do's, todos, task list, tasks,
             tasks list, chore list, chores, chores list, list of things to do, list of stuff to do, things to do list,
             list of tasks, list of tasks to do, list of tasks to complete, list of chores, list of to dos,
             list to do, list of errands, errand list, errands list, list of chores to do]
          # Any other name needs "my", since "the train list" is not the user's.
          packing list: packing list
          christmas list: xmas list
          party list: party list
          work list: work list
          gift list: gifts list
          wish list: wish list
          camping list: camping list
          holiday list: holiday list
    patterns:
      - "[and] [also]
        (add|put|write|stick|include|place|pop|throw|chuck|append|insert|enter|save|(note|jot|write|mark|put) down)
        [{items}] [back|down|also] (to|on|onto|on to|in|into) [my|me|the|our] [current] {name}"
      - "(add to|put on|update) [my|the|our] [current] {name} (with|to include) {items} | (add (to|in|on)|put on)
        [my|the|our] [current] {name} {items} | [to|on|in] [my|the|our] {name} (add|put|include) {items} |
        (my|the|our) {name} needs {items} | (start|create) a [new] {name} with {items}"
      - "(i (need|want|would like)|get|have|make sure) {items} [to be|is|are|gets|get]
        (added|put|included|placed|written) (to|on|in) [my|the|our] [current] {name}"
      - "({items} (needs|need|has|have) to (be|go|be (added|put))|make sure ({items} (is|are|goes|go)|there (is|are)
        {items})|remember to (put|add) {items}) (on|to)
        (my|the|our) {name}"
      - "((i|we) (am|are|[have] (ran|run)) [running|almost|nearly|all] (out of|low on)|(i|we) need [to (buy|get)]
        [more]) {items} [so] [(can|will|could|would) you] (add|put) [it|that|them|some|more] (to|on) [my|the|our]
        [current] {name}"
      - "(add|put|include) {items} (to|on) [my|the|our] [current] {name} ((if (it is|they are) not|unless (it
        is|they are)) [already] [there|on it|on there] [already]|if i have not already|[because|cause|as|since] ((i
        am|we are) out [of (it|them)]|(i|we) (need (it|them|some)|ran out)))"
      - "(is|are|do (i|we) have) {items} [already] on (my|the|our) {name} [and] if not [please|then|can you|go ahead
        and] (add|put) (it|them) [on|on there|on it]"
    examples:
      - "stick [butter](items) on the [shopping list](name)"
      - "I need [rice](items) added to my [grocery list](name)"
      - "include [lemons](items) on the [shopping list](name)"
      - "pop [some batteries](items) on our [shopping list](name)"
      - "my [shopping list](name) needs [olive oil](items)"
      - "write [coffee and sugar](items) on the [grocery list](name)"
      - "make sure [flour](items) goes on the [shopping list](name)"
      - "update my [shopping list](name) with [tomatoes](items)"
      - "put [mow the lawn](items) on my [to-do list](name)"
      - "append [renew passport](items) to my [tasks](name)"
      - "place [fix the shelf](items) on the [chore list](name)"
      - "note down [pay the rent](items) on my [to-do list](name)"
      - "I want to add something to my [to-do list](name)"
      - "add an item to the [shopping list](name)"
      - "throw [dish soap](items) onto the [list](name)"
    reply: &added |-
      {% set title = {"shared": "shared ", "private": "private ", "group": "group "}.get(side | default(""), "") ~ ("to-do" if list == "todo" else list) %}
      {% if added | length > 1 %}Added to your {{ title }} list:
      {% for item in added %}
      • {{ item }}
      {% endfor %}
      {% elif added %}Added {{ added[0] }} to your {{ title }} list.
      {% endif %}
      {% if already_there %}Your {{ title }} list already has {{ already_there | listing }}.
      {% endif %}
  # "Call Mum and Dad" is one task, so only commas divide these.
  - name: list.add_task
    tool: list.add
    precision: 0.995
    arguments: {name: todo}
    slots:
      items: {type: text, ask: "What shall I add?"}
    patterns:
      - "(add|put|write|stick|include|place|pop|throw|chuck|append|insert|enter|save|(note|jot|write|mark|put) down)
        {items} (to|on|onto|in|into) [my|the|our|today's] ((to do|todo|task|chore) list|list of things to do|to
        do[s]|todo[s]|tasks)"
      - "i (need|have) to {items} [so] [(can|will|could|would) you] (add|put) (it|that) (to|on) (my|the) (to
        do|todo|task) list"
      - "(add|create) a [new] (task|to do|todo) [(to|called) {items}] | (add [a] [new]|[create a] new) (task|todo)
        [{items}] | add {items} as a (task|to do|todo)"
    reply: *added
  - name: list.add_named
    tool: list.add
    precision: 0.995
    slots:
      items: {type: items, ask: "What shall I add?"}
      name: &named {type: text, max_words: 3}
    patterns:
      - "(add|put|include|write|place|stick|append|insert|save) {items} (to|on|onto|on to|in|into) ([my|the|our]
        ({name} list|list (called|named|titled) {name})|(my|our) list of {name})"
      - "(to|on) (my|the|our) {name} list add {items}"
    reply: *added
  - name: list.create
    tool: list.add
    precision: 0.995
    slots:
      name: {<<: *named, ask: "What shall I call the list?"}
    # "Make a packing list" and "create a list of films" ask for the contents, which takes the agent.
    patterns:
      - "((create|start|begin|make|set up|add|build|prepare|generate) [me] [a|an|one] [new|fresh|blank|empty]|[i
        (need|want) a|open a] new) (list|checklist) [(called|named|titled|and (call|name) it) {name}]"
      - "(create|start|begin|set up) [a|an|our] [new|fresh] {name} list | [make [me] a|add a] new {name} list |
        ((create|start|set up) a [new]|[(make|i need|i want) a] new) list for {name} | (create|start) a new list of
        {name}"
    reply: &created |-
      {% set title = {"shared": "shared ", "private": "private ", "group": "group "}.get(side | default(""), "") ~ ("to-do" if list == "todo" else list) %}
      {{ "Started your" if new else "You already have your" }} {{ title }} list.{% if side is not defined %} Say "add … to my {{ title }} list".{% endif %}
  - name: list.create_usual
    tool: list.add
    precision: 0.995
    slots:
      name: {values: {shopping: *shopping, todo: *todo}}
    patterns:
      - "((create|start|begin|make|set up) [me] [a] [new|fresh]|new) {name} [for today]"
    reply: *created
  - name: list.show
    slots:
      name: *usual
    patterns:
      - "[(show|read|open|display|view|check) [me]|what is (on|in)] the (shared|household|family) ({name}|lists)"
      - "[(show|list|read|repeat|recite|display|open|view|review|name|check|(go|run|walk me)
        (over|through)|(pull|bring) up) [me|to me] [out|back|off|up]|i (need|want)|what is|what are] [all]
        [of] (my|the|our) [current|whole|entire|complete|full] {name} [items|back] [[for] today]"
      - "(show|list|open|read|display|read off|view) [me] ({name}|[the] lists) |
        [(show|list|read|open|display|view|check|(pull|bring) up) [me] [out]|what are] [the names of] ([all] [of]
        (my|our)|all [the]|the available) [current|available|saved|existing] lists [[that] i (have [made]|made)]"
      - "[(show|list|read|repeat|recite|display|open|view|review|name|check|(go|run|walk me)
        (over|through)|(pull|bring) up) [me|to me] [out|back|off|up]|remind me [of]] (what [all|else]
        (is|are)|everything [that is]|[what are] [all] [of] the (items|things|tasks|contents|entries)|[all]
        items|what is the (next|first) (thing|item|task)|(what|which|how many) (items|things|tasks|chores|products)
        [are]) [there|left [to (do|buy)]|still|listed] (on|in|of|from) [my|the|our|today's] [current] {name} [[for]
        today]"
      - "[remind me] (what [all|else]|(what|which|how many) (items|things|stuff|tasks|chores)) (do (i|we) (have|need)|i
        (have|need)|have (i|we) got|did i (put|add|write [down])|i (put|added|wrote)|have i (put|added)) [left] [to
        (do|buy|get)] (on|in|to|from) [my|the|our] [current] {name} [[for] today]"
      - "[is there|do i have|if there is|have i (added|put|got)] anything [left|else] (on|in|to) [my|the|our]
        [current] {name} [[for] today] | (is (my|the|our) {name} empty|how long is (my|our) {name}) | (do i have|did
        i (make|create|start)|have i (got|made)) a {name}"
      - "(what|which|how many|what are the) lists [that] (do (i|we) have|i have [made]|have i (made|got|created)|are
        [there]|did i (make|create)) [saved|available] | (do i have|are there|have i (got|made)) any lists"
    examples:
      - "what have I got on the [shopping list](name)"
      - "read out the [grocery list](name)"
      - "let me see our [shopping list](name)"
      - "which items are on my [shopping list](name)"
      - "go through my [shopping list](name)"
      - "bring up the [grocery list](name)"
      - "is there anything on the [shopping list](name)"
      - "tell me everything on my [to-do list](name)"
      - "what's left on the [task list](name)"
      - "which [chores](name) are on my list"
      - "run through my [to-dos](name)"
      - "I want to hear my [to-do list](name)"
      - "how many things are on my [to-do list](name)"
      - display all of my lists
      - "how is my [to-do list](name) looking"
    reply: &shown |-
      {% set labels = {"shared": "shared ", "private": "private ", "group": "group "} %}
      {% if found is defined %}
      {% for key, entries in found.items() %}
      {{ "Yes, your" if exact else "Not by that name, but your" }} {{ labels.get(side | default(""), "") }}{{ "to-do" if key == "todo" else key }} list has {{ entries | listing }}.
      {% else %}
      I don't see {{ item }} there.
      {% endfor %}
      {% endif %}
      {% if found is not defined or not found %}
      {% for side, lists in [(side | default(""), lists)] + ([("shared", shared)] if shared is defined else []) %}
      {% for key, entries in lists.items() %}
      Your {{ labels.get(side | default(""), "") }}{{ "to-do" if key == "todo" else key }} list{{ ":" if entries else " is empty." }}
      {% for entry in entries %}
      • {{ entry }}
      {% endfor %}
      {% else %}
      You have no lists yet. Try "add milk to my shopping list".
      {% endfor %}
      {% endfor %}
      {% endif %}
      {% if also_shared is defined %}
      The household has one too: say "our" for that one.
      {% endif %}
  - name: list.show_shopping
    tool: list.show
    arguments: {name: shopping}
    patterns:
      - "(shopping|grocery) list"
    reply: *shown
  - name: list.show_tasks
    tool: list.show
    arguments: {name: todo}
    patterns: ["(to do|todo|task) list", "what (tasks|chores) (do i [still] have|are) [left] [to do]"]
    reply: *shown
  - name: list.show_named
    tool: list.show
    slots: {name: *named}
    patterns:
      - "((show|read|open|display|view|check) [me]|what is (on|in)) the shared {name} list"
      - "[(show|read|open|display|view|check|(pull|bring) up|list) [me] [out|back]] [(what (is|items are|do i
        have|have i got|did i (put|add))|[what are] [all] the (items|things|contents)|everything) (on|in|of|to)]
        (my|our) ({name} list|list (of|for|called|named) {name})"
      - "(show|open|read|(pull|bring) up) [me] [the] list (called|named) {name} "
    reply: *shown
  - name: list.find
    tool: list.show
    slots:
      name: *usual
      item: {type: text, max_words: 6}
    patterns:
      - "(is|are|is there) {item} [already] (on|in) the (shared|household|family) {name}"
      - "(is|are|is there|are there|do (i|we) [already|still] have|did i [already|remember to]
        (put|add|write|include|list|write down)|have i (put|added|got)) [already] [any] {item}
        [already|currently|still|listed] (on|in|to) (my|the|our) {name} [yet]"
      - "[look to see] (if|whether) ({item} (is|are) [already]|i (have|put|added) {item}) (on|in|to) (my|the|our)
        {name}"
      - "(does (my|the|our) {name} (have|include|contain)|(if|whether) (my|the|our) {name} (has|includes|contains))
        {item} [on it]"
      - "check (my|the|our) {name} (for {item}|to see if {item} is (listed|there|on it))"
    reply: *shown
  - name: list.find_named
    tool: list.show
    slots: {name: *named, item: {type: text, max_words: 6}}
    patterns: ["(is|are|is there|do i have|did i (put|add)) {item} [already] (on|in|to) (my|our) {name} list"]
    reply: *shown
  - name: list.remove
    precision: 0.995
    slots:
      items: {type: items, ask: "What shall I take off?"}
      name: *usual
    patterns:
      - "(remove|delete|take|cross|strike|scratch|tick|check|drop|erase|clear|cut|knock|nix|wipe|cancel|eliminate|exclude)
        [{items}] (from|off|off of|out of|off from|out from) [my|the|our] [current] {name}"
      - "((cross|tick|check|take|scratch|strike) (off|out)|take away|get rid of|remove|delete|erase) [[the] item]
        {items} (from|on|in|off|off of) [my|the|our] [current] {name}"
      - "[on|from|in] [my|the|our] {name} (remove|delete|cross off|take off) {items}"
      - "((i (need|want|would like)|get) {items} [to be] (removed|deleted|taken|crossed) (from|off|off of)|mark
        {items} [as] (done|complete|completed|finished|bought) (on|in)|(check|cross|tick) {items} off on)
        [my|the|our] [current] {name}"
      - "((i|we) [have] [already|just] (bought|got|finished|did|picked up) {items}|(i|we) (do not|no longer) need
        {items} [anymore]|i am done with {items}) [so] [you can] ((take|cross|tick) (it|them|that) off
        [of]|(remove|delete) (it|them|that) from) [my|the|our] {name}"
      - "(i|we) (do not|no longer) (need|want) {items} on (my|the|our) {name} [anymore|any more]"
      - "((cross|tick|check|scratch) off|cross out) {items} | cross {items} off | mark {items} as
        (done|complete|completed|bought)"
    examples:
      - "knock [butter](items) off the [shopping list](name)"
      - "get rid of [rice](items) from my [grocery list](name)"
      - "I want [lemons](items) taken off the [shopping list](name)"
      - "cut [coffee](items) from our [shopping list](name)"
      - "wipe [batteries](items) off the [shopping list](name)"
      - "cross out [flour](items) on the [grocery list](name)"
      - "drop [the tomatoes](items) from the [list](name)"
      - "tick off [mow the lawn](items) on my [to-do list](name)"
      - "strike [renew passport](items) from my [tasks](name)"
      - "erase [fix the shelf](items) from the [chore list](name)"
      - "clear [pay the rent](items) from my [to-do list](name)"
      - "mark [call the bank](items) as done on my [to-do list](name)"
      - "take an item off my [shopping list](name)"
      - "I need to remove something from my [to-do list](name)"
      - "delete a task from my [list](name)"
    reply: &removed |-
      {% set title = {"shared": "shared ", "private": "private ", "group": "group "}.get(side | default(""), "") ~ ("to-do" if list == "todo" else list) %}
      {% if removed %}Took {{ removed | listing }} off your {{ title }} list.
      {% endif %}
      {% if not_there %}I don't see {{ not_there | listing }} on your {{ title }} list.
      {% endif %}
      {% if ask_which %}I left {{ ask_which | listing }}, as I'm not sure {{ "which" if ask_which | length > 1 else "that is what" }} you mean. To take one off, say "cross off {{ ask_which[0] }}".
      {% endif %}
  - name: list.remove_named
    tool: list.remove
    precision: 0.995
    slots: {items: items, name: *named}
    patterns:
      - "(remove|delete|take|cross|erase|drop|strike|scratch|tick|(cross|tick|take) off|get rid of) {items}
        (from|off [of]|out of) ([my|the|our] ({name} list|list (called|named|titled) {name})|(my|our) list of
        {name})"
    reply: *removed
  - name: list.clear
    precision: 0.995
    slots:
      name: *usual
    patterns:
      - "(clear [out]|clean out|empty [out]|wipe [out]|reset|cancel|drop|delete|erase|remove|get rid
        of|scrap|discard|trash|throw (away|out)) [all] [of] [my|the|our] [whole|entire|full|current|old] {name}
        [completely|out]"
      - "(remove|delete|clear|take|take off|erase|wipe|get rid of|cross off) (everything|(the|all [of] [the])
        (items|things|tasks)|every item) (from|off|off of|on|in) [my|the|our] [current] {name}"
    examples:
      - "wipe the [shopping list](name) clean"
      - "empty out our [grocery list](name)"
      - "start the [shopping list](name) afresh"
      - "get rid of the whole [shopping list](name)"
      - "scrap my entire [grocery list](name)"
      - "throw away the [shopping list](name)"
      - "blank the [shopping list](name)"
      - "I want my [to-do list](name) emptied"
      - "erase all of my [tasks](name)"
      - "clear every item from the [to-do list](name)"
      - "delete all my [to-dos](name)"
      - "reset the [chore list](name)"
      - "make my [to-do list](name) empty"
      - "drop everything on my [task list](name)"
      - "clean out my [to-do list](name) completely"
    reply: &cleared |-
      {% set title = {"shared": "shared ", "private": "private ", "group": "group "}.get(side | default(""), "") ~ ("to-do" if list == "todo" else list) %}
      {% if removed %}Cleared {{ removed }} item{{ "s" if removed > 1 }} from your {{ title }} list. Say "undo" to get {{ "them" if removed > 1 else "it" }} back.
      {% elif existed %}Your {{ title }} list was empty, and is now gone.
      {% else %}Your {{ title }} list is already empty.
      {% endif %}
  - name: list.clear_named
    tool: list.clear
    precision: 0.995
    slots: {name: *named}
    patterns:
      - "(clear [out]|clean out|empty [out]|wipe [out]|reset|cancel|drop|delete|erase|remove|get rid
        of|scrap|discard|trash|throw (away|out)) [everything (from|on|in)] (my|our|the) [whole|entire|old] ({name}
        list|list (of|for|called|named|titled) {name})"
    reply: *cleared
  - name: list.add_more
    tool: list.add
    follows: list
    precision: 0.995
    slots: {items: items, name: &last {type: text, required: false, carry: true}}
    patterns: ["[and|also|now] (add|put on|stick on) {items} [too|as well|to it|to that|on it|on there] | (put|stick) {items} on [it|there] [too|as well]"]
    reply: *added
  - name: list.remove_more
    tool: list.remove
    follows: list
    precision: 0.995
    slots: {items: items, name: *last}
    patterns: ["[and|also|now] ((remove|delete|(take|cross|tick|scratch) off|cross out) {items} [from it]|(take|cross|tick) {items} off [it]) [too|as well]"]
    reply: *removed
  - name: list.show_it
    tool: list.show
    follows: list
    slots: {name: *last}
    patterns: ["(show|read) [me] (it|the list) [back|out] | what is (left|left on it|on it|on there|on (the|that) list) | what else is on (it|there)"]
    reply: *shown
  - name: list.clear_it
    tool: list.clear
    follows: list
    precision: 0.995
    slots: {name: *last}
    patterns: ["(clear|empty|wipe) (it|that list|the list) [out]"]
    reply: *cleared
  - name: list.share
    precision: 0.995
    slots:
      name: {<<: *named, required: false}
    patterns:
      - "share (my|the|our) [whole] ({name} list|list [(of|for|called|named) {name}]) [with (us|everyone|everybody|the others|(the|my|our) [whole] (household|family|team))]"
      - "make (my|the) {name} list (shared|a (shared|family|household) list) | move (my|the) {name} list to (the|our|my) (household|family|shared lists)"
    reply: |-
      {% set title = "to-do" if list == "todo" else list %}
      {{ "Your " ~ title ~ " list is now shared with your household." if moved else "The " ~ title ~ " list is already shared." }}
replies:
  list.share.undone: |
    your {{ "to-do" if list == "todo" else list }} list is private again.
  list.no_household: "That needs a household, and you are in none here. /household tells you more."
  list.nothing_to_share: "You have no such list to share."
  list.add.undone: |
    {% set title = {"shared": "shared ", "private": "private ", "group": "group "}.get(side | default(""), "") ~ ("to-do" if list == "todo" else list) %}
    {{ "I took " ~ added | listing ~ " back off" if added else "I removed" }} your {{ title }} list.
  list.remove.undone: >-
    I put {{ removed | listing }} back on your {{ {"shared": "shared ", "private": "private ", "group": "group "}.get(side | default(""), "") }}{{ "to-do" if list == "todo" else list }} list.
  list.clear.undone: >-
    your {{ {"shared": "shared ", "private": "private ", "group": "group "}.get(side | default(""), "") }}{{ "to-do" if list == "todo" else list }} list is back.
  list.missing_information: Which list? Say it again with its name, such as "my shopping list".
  list.similar_name: >-
    You have no "{{ name }}" list, and it may be a slip, so I changed nothing. For a new list, say "start a {{ name }} list".
  list.too_many: I changed nothing. A list holds 200 items, and you can have 50 lists.
  list.too_long: That is too long for a list, so I changed nothing.
background:
  - share my shopping list with Sam
  - share my playlist with the family
  - stop sharing my packing list
  - don't share my gift list
  - is my shopping list shared
  - who can see my list
  - share my list on whatsapp
  - list the planets in order
  - make me a packing list for a ski trip
  - order everything on my shopping list
  - add this song to my playlist
  - how do I sort a list in Python
  - what is on the bestseller list
  - take me off the mailing list
  - put me on the waiting list
  - make a list of good novels
  - make a shopping list for a curry
  - email my shopping list to Sam
  - sort my list by price
  - rename my list
  - move milk to the top of the list
  - add milk to my basket
  - create a playlist for running
  - delete all my lists
  - I need my groceries
  - buy everything on my list
  - get everything on the grocery list
