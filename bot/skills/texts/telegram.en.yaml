replies:
  telegram.start: |
    Hello! I answer everyday requests at once{{ ", and think about the rest" if model }}.
    {% for skill in skills %}
    • {{ skill }}
    {% endfor %}

    /help says more.
    {% if owner %}
    You are my owner: /invite makes a link for someone else, and /users shows who is in.
    {% endif %}
    {% if asking %}

    Which time zone are you in? Name a nearby city, or share your location (📎).
    {% endif %}
  # Answered in the user's stead once the zone is known, so that they see what was kept.
  telegram.zone_check: what is my time zone
  telegram.yes: Yes? Put your question in the same message, or reply to this one.
  telegram.working: "⚙️ {{ tool | replace('.', ' ') | replace('_', ' ') }}…"
  telegram.stopped: Stopped.
  telegram.nothing_to_stop: Nothing is running.
  telegram.edited: I don't act on edits, so that nothing is done twice. Send it as a new message.

  telegram.refused: Sorry, this is a private bot. Its owner can let you in; your Telegram id is {{ id }}.
  telegram.revoked: Sorry, you don't have access to this bot.
  telegram.group_refused: Sorry, this is a private bot. I only work in groups that one of my users added me to.
  telegram.knock: "{{ name }} ({{ id }}) would like to use this bot."
  telegram.admitted: You have been let in. Send /start to begin.
  telegram.operators_only: Only the owner or an operator can do that, in a private chat with me.
  telegram.users: |
    {% for person in people %}
    {{ person.id }}{{ " " ~ person.name if person.name }}: {{ person.status }}
    {% endfor %}

    "/admit ID" lets someone in, "/revoke ID" shuts them out, and /invite makes a link.
  telegram.invitation: "This link lets one person in, within a week: {{ link }}"
  telegram.which_user: Give a Telegram id, as in "/revoke 12345". /users lists them.
  telegram.is_admitted: "{{ person.name or person.id }} is in."
  telegram.is_revoked: "{{ person.name or person.id }} no longer has access."
  telegram.not_revocable: >-
    {% if person.status == "owner" %}The owner cannot be revoked.{% else %}{{ person.id }} is named in
    {{ "OFFHAND_OPERATORS" if person.status == "operator" else "OFFHAND_ALLOWED_USERS" }}. Remove them there.{% endif %}

  telegram.handoff_hint: Reply to this message to answer them.
  telegram.handoff_sent: I have passed your answer on.
  telegram.handoff_closed: That has been answered already.
  telegram.handoff_needs_text: I can only pass on text.

  telegram.unsupported: I can't read that. I take text, voice notes, photos, locations, and text, CSV or PDF files.
  telegram.too_long: That is too long for me. The limit is {{ limit }} characters; send more as a file.
  telegram.too_many: That was too many messages at once, so I skipped some. Try again in {{ seconds }} seconds.
  telegram.too_large: That is too large. Telegram lets me fetch up to {{ megabytes }} MB.
  telegram.file_refused: Telegram would not take the file. Whoever runs this bot can export it for you.
  telegram.too_many_pictures: I can look at {{ limit }} pictures at a time.
  telegram.failed: Something went wrong, and I could not read that. Please send it again.
  telegram.no_voice: I can't listen to recordings yet. Whoever runs this bot can set OFFHAND_TRANSCRIPTION_MODEL or OFFHAND_WHISPER_MODEL.
  telegram.voice_too_long: That recording is too long. I listen to up to {{ minutes }} minutes.
  telegram.voice_empty: I heard no words in that.
  telegram.voice_failed: I could not transcribe that. Please try again, or type it.
  telegram.no_vision: I can't see pictures. Whoever runs this bot can set OFFHAND_VISION_MODEL to a model that can.
  telegram.vision_failed: I could not look at that just now. Please try again in a while.
  telegram.cap: Today's limit on using the language model has been reached, so I can't look at pictures until midnight UTC.
  telegram.unreadable: "{{ cause }}"
  telegram.document_kept: >-
    I have {{ "replaced" if document.replaced else "saved" }} {{ document.name }}
    ({{ document.notes }} {{ "note" if document.notes == 1 else "notes" }}). You can ask me about it.
    {%- if document.encoding %} I read it as {{ document.encoding }}. If its text comes out wrong, save it as UTF-8
    and send it again.{% endif %}

  telegram.button.approve: ✅ Approve
  telegram.button.deny: ❌ Deny
  telegram.button.admit: Let in
  telegram.button.refuse: Refuse
  telegram.button.undo: Undo
  telegram.button.wrong: Not what I meant
  telegram.button.snooze: Snooze 10 min
  telegram.button.done: Done
  telegram.button.good: 👍
  telegram.button.bad: 👎
  telegram.tapped.approve: Approved.
  telegram.tapped.deny: Denied.
  telegram.tapped.admit: They are in.
  telegram.tapped.refuse: Refused.
  telegram.tapped.undo: Undoing…
  telegram.tapped.wrong: Let me think again…
  telegram.tapped.snooze: Snoozed.
  telegram.tapped.done: Done.
  telegram.tapped.good: Thank you.
  telegram.tapped.bad: Thank you. Tell me what was wrong, and I can learn from it.
  telegram.not_yours: That button is for someone else.
  telegram.settled: That has already been answered, or has expired.
  telegram.stale: That button no longer works.

  telegram.menu.help: What I can do
  telegram.menu.new: Start a fresh conversation
  telegram.menu.stop: Stop what I am doing
  telegram.menu.memory: What I remember
  telegram.menu.forget: Forget something
  telegram.menu.reminders: Your reminders and timers
  telegram.menu.tasks: Your tasks
  telegram.menu.plan: Start a task of many steps
  telegram.menu.usage: How much you have used
  telegram.menu.settings: Your settings
  telegram.menu.why: How my last answer came about
