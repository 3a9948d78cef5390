replies:
  working: "⚙️ {{ tool | replace('.', ' ') | replace('_', ' ') }}…"
  edited: I can't redo that one from an edit, so what I did stands. Send it as a new message.
  added: >-
    Hello! {% if hears_all %}Mention @{{ name }} or reply{% else %}Reply{% endif %} to one of my messages when you need
    me, and I'll stay out of the rest. This group has its own lists, reminders and memory. /help says more.
    {%- if not hears_all %} To let me hear mentions too, make me an admin here.{% endif %}
  refused: Sorry, this is a private bot. Its owner can let you in; your Telegram id is {{ id }}.
  which_user: Give a Telegram id, as in "/revoke 12345". /users lists them.
  handoff_hint: Reply to this message to answer them.
  too_large: That is too large. Telegram lets me fetch up to {{ megabytes }} MB.
  file_refused: Telegram would not take the file. Whoever runs this bot can export it for you.
  menu.help: What I can do
  menu.new: Start a fresh conversation
  menu.stop: Stop what I am doing
  menu.memory: What I remember
  menu.forget: Forget something
  menu.routines: Your routines
  menu.reminders: Your reminders and timers
  menu.household: Share lists with your family or team
  menu.calendar: Connect a calendar
  menu.tasks: Your tasks
  menu.plan: Start a task of many steps
  menu.usage: How much you have used
  menu.settings: Your settings
  menu.language: The language of my answers
  menu.why: How my last answer came about
