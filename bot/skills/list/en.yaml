description: 'Keep shopping, to-do and other lists: "add milk and eggs to my shopping list"'
intents:
  - name: list.add
    precision: 0.995
    slots:
      items: {type: items, ask: What shall I add?}
      name: &usual
        required: false
        values:
          shopping: [grocery, groceries]
          todo: [to do, to-do, to dos, to-dos, todos, task, tasks, chore, chores]
    patterns:
      - "(add|put|write|stick) {items} (to|on|onto|in) [my|the|our] [{name}] list"
      - "(add|put) {items} (to|on) (my|the|our) {name}"
      - "add to [my|the|our] {name} list [{items}]"
      - "(my|the|our) {name} list needs {items}"
      - "(note down|jot down|write down|include|pop|throw|place|append) {items} (to|on|onto|in) (my|the|our) {name} list"
      - "(add|put) {items} (to|on) [my|the] list of (things {name}|{name})"
    examples:
      - stick butter on the shopping list
      - I need rice added to my grocery list
      - include lemons on the shopping list
      - pop some batteries on our shopping list
      - my shopping list needs olive oil
      - write coffee and sugar on the grocery list
      - make sure flour goes on the shopping list
      - update my shopping list with tomatoes
      - put mow the lawn on my to-do list
      - append renew passport to my tasks
      - place fix the shelf on the chore list
      - note down pay the rent on my to-do list
      - I want to add something to my to-do list
      - add an item to the shopping list
      - throw dish soap onto the list
    reply: &added |-
      {% set title = "to-do" if list == "todo" else list %}
      {% if added %}Added {{ added | listing }} to your {{ title }} list.
      {% endif %}
      {% if already_there %}Your {{ title }} list already has {{ already_there | listing }}.
      {% endif %}
  # "Call Mum and Dad" is one task, so only commas divide these.
  - name: list.add_task
    tool: list.add
    precision: 0.995
    arguments: {name: todo}
    slots:
      items: {type: text, ask: What shall I add?}
    patterns: ["(add|put) {items} (to|on|onto) [my|the|our] (to do|todo|task|chore) list"]
    reply: *added
  - name: list.add_named
    tool: list.add
    precision: 0.995
    slots:
      items: {type: items, ask: What shall I add?}
      name: &named {type: text, max_words: 2}
    patterns: ["(add|put) {items} (to|on|onto) (my|the|our) {name} list"]
    reply: *added
  - name: list.show
    slots:
      name: *usual
    patterns:
      - "[show|show me|read|read me|open|check|view|what is on|what is in] (my|the|our) {name} list"
      - "[show|show me|read|read me|open|what is on|what is in|what are] (my|our) (list|lists|{name})"
      - "{name} list | what lists do i have"
      - "is there anything on (my|the|our) [{name}] list"
      - "what do i have on (my|the) [{name}] list"
    examples:
      - what have I got on the shopping list
      - read out the grocery list
      - let me see our shopping list
      - which items are on my shopping list
      - go through my shopping list
      - bring up the grocery list
      - is there anything on the shopping list
      - tell me everything on my to-do list
      - what's left on the task list
      - which chores are on my list
      - run through my to-dos
      - I want to hear my to-do list
      - how many things are on my to-do list
      - display all of my lists
      - what does my to-do list look like
    reply: &shown |-
      {% if found is defined %}
      {% for key, entries in found.items() %}
      Yes, your {{ "to-do" if key == "todo" else key }} list has {{ entries | listing }}.
      {% else %}
      I don't see {{ item }} there.
      {% endfor %}
      {% endif %}
      {% if found is not defined or not found %}
      {% for key, entries in lists.items() %}
      Your {{ "to-do" if key == "todo" else key }} list{{ ":" if entries else " is empty." }}
      {% for entry in entries %}
      • {{ entry }}
      {% endfor %}
      {% else %}
      You have no lists yet. Try "add milk to my shopping list".
      {% endfor %}
      {% endif %}
  - name: list.show_named
    tool: list.show
    slots: {name: *named}
    patterns: ["(show|show me|read|read me|open|what is on|what is in) (my|our) {name} list"]
    reply: *shown
  - name: list.find
    tool: list.show
    slots:
      name: *usual
      item: {type: text, max_words: 5}
    patterns: ["(is|are|is there|are there|do i have|did i put|did i add) {item} (on|in|to) (my|the|our) {name} list"]
    reply: *shown
  - name: list.remove
    precision: 0.995
    slots:
      items: {type: items, ask: What shall I take off?}
      name: *usual
    patterns:
      - "(remove|delete|take|cross|strike|scratch|tick|check|drop|erase) {items} (from|off|off of) [my|the|our] [{name}] list"
      - "(cross|tick|check|take) off {items} (from|on) [my|the|our] [{name}] list"
      - "(remove|delete) {items} from (my|the|our) {name}"
      - "mark {items} [as] done on (my|the) [{name}] list"
    examples:
      - knock butter off the shopping list
      - get rid of rice from my grocery list
      - I want lemons taken off the shopping list
      - cut coffee from our shopping list
      - wipe batteries off the shopping list
      - cross out flour on the grocery list
      - drop the tomatoes from the list
      - tick off mow the lawn on my to-do list
      - strike renew passport from my tasks
      - erase fix the shelf from the chore list
      - clear pay the rent from my to-do list
      - mark call the bank as done on my to-do list
      - take an item off my shopping list
      - I need to remove something from my to-do list
      - delete a task from my list
    reply: &removed |-
      {% set title = "to-do" if list == "todo" else list %}
      {% if removed %}Took {{ removed | listing }} off your {{ title }} list.
      {% endif %}
      {% if not_there %}I don't see {{ not_there | listing }} on your {{ title }} list.
      {% endif %}
      {% if ask_which %}I left {{ ask_which | listing }}, as I'm not sure which you mean.
      {% endif %}
  - name: list.remove_named
    tool: list.remove
    precision: 0.995
    slots: {items: items, name: *named}
    patterns: ["(remove|delete|take|cross) {items} (from|off) (my|our) {name} list"]
    reply: *removed
  - name: list.clear
    precision: 0.995
    slots:
      name: *usual
    patterns:
      - "(clear|clear out|empty|wipe|reset|delete|erase) (my|the|our) [whole|entire] [{name}] list"
      - "(remove|delete|clear|take) (everything|all items|all the items) (from|off|on) (my|the|our) [{name}] list"
    examples:
      - wipe the shopping list clean
      - empty out our grocery list
      - start the shopping list afresh
      - get rid of the whole shopping list
      - scrap my entire grocery list
      - throw away the shopping list
      - blank the shopping list
      - I want my to-do list emptied
      - erase all of my tasks
      - clear every item from the to-do list
      - delete all my to-dos
      - reset the chore list
      - make my to-do list empty
      - drop everything on my task list
      - clean out my to-do list completely
    reply: &cleared |-
      {% set title = "to-do" if list == "todo" else list %}
      {% if removed %}Cleared {{ removed }} item{{ "s" if removed > 1 }} from your {{ title }} list. Say "undo" to get {{ "them" if removed > 1 else "it" }} back.
      {% else %}Your {{ title }} list is already empty.
      {% endif %}
  - name: list.clear_named
    tool: list.clear
    precision: 0.995
    slots: {name: *named}
    patterns: ["(clear|empty|delete) (my|our) {name} list"]
    reply: *cleared
replies:
  list.missing_information: Which list? Say it again with its name, such as "my shopping list".
  list.too_many: I changed nothing. A list holds 200 items, and you can have 50 lists.
  list.too_long: That is too long for a list, so I changed nothing.
background:
  - list the planets in order
  - make me a packing list for a ski trip
  - order everything on my shopping list
  - add this song to my playlist
  - add a meeting to my calendar
  - how do I sort a list in Python
  - what is on the bestseller list
  - take me off the mailing list
  - put me on the waiting list
