# What any messenger says for itself. A reply key is <channel>.<key>.
replies:
  start: |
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
  zone_check: what is my time zone
  "yes": Yes? Put your question in the same message, or reply to this one.
  located: You are near {{ town }}. For the next three hours, "weather here" means there.
  stopped: Stopped.
  nothing_to_stop: Nothing is running.

  refused: Sorry, this is a private bot. Its owner can let you in; your id is {{ id }}.
  revoked: Sorry, you don't have access to this bot.
  group_refused: Sorry, this is a private bot. I only work in groups that one of my users added me to.
  knock: "{{ name }} ({{ id }}) would like to use this bot."
  admitted: You have been let in. Send /start to begin.
  operators_only: Only the owner or an operator can do that, in a private chat with me.
  users: |
    {% for person in people %}
    {{ person.id }}{{ " " ~ person.name if person.name }}: {{ person.status }}
    {% endfor %}

    "/admit ID" lets someone in, "/revoke ID" shuts them out, and /invite makes a link.
  invitation: "This link lets one person in, within a week: {{ link }}"
  which_user: Give an id, as in "/revoke 12345". /users lists them.
  is_admitted: "{{ person.name or person.id }} is in."
  is_revoked: "{{ person.name or person.id }} no longer has access."
  not_revocable: >-
    {% if person.status == "owner" %}The owner cannot be revoked.{% else %}{{ person.id }} is named in
    {{ "OFFHAND_OPERATORS" if person.status == "operator" else "OFFHAND_ALLOWED_USERS" }}. Remove them there.{% endif %}

  handoff_sent: I am passing your answer on, and will tell you if it does not arrive.
  handoff_closed: That request is gone.
  handoff_needs_text: I can only pass on text.
  button.take: Take over
  button.hand_back: Hand back
  tapped.take: The chat is yours.
  tapped.hand_back: Handed back.

  unsupported: I can't read that. I take text, voice notes, photos, locations, and text, HTML, CSV, Word, Excel or PDF files.
  too_long: That is too long for me. The limit is {{ limit }} characters; send more as a file.
  too_many: That was too many messages at once, so I skipped some. Try again in {{ seconds }} seconds.
  too_large: That is too large. I can take up to {{ megabytes }} MB.
  too_many_pictures: I can look at {{ limit }} pictures at a time.
  failed: Something went wrong, and I could not read that. Please send it again.
  no_voice: I can't listen to recordings yet. Whoever runs this bot can set OFFHAND_TRANSCRIPTION_MODEL or OFFHAND_WHISPER_MODEL.
  voice_too_long: That recording is too long. I listen to up to {{ minutes }} minutes.
  voice_empty: I heard no words in that.
  voice_failed: I could not transcribe that. Please try again, or type it.
  no_vision: I can't see pictures. Whoever runs this bot can set OFFHAND_VISION_MODEL to a model that can.
  vision_failed: I could not look at that just now. Please try again in a while.
  cap: Today's limit on using the language model has been reached, so I can't look at pictures until midnight UTC.
  unreadable: "{{ cause }}"
  document_kept: >-
    I have {{ "replaced" if document.replaced else "saved" }} {{ document.name }}
    ({{ document.notes }} {{ "note" if document.notes == 1 else "notes" }}). You can ask me about it.
    {%- if document.encoding %} I read it as {{ document.encoding }}. If its text comes out wrong, save it as UTF-8
    and send it again.{% endif %}

  button.approve: ✅ Approve
  button.deny: ❌ Deny
  button.admit: Let in
  button.refuse: Refuse
  button.undo: Undo
  button.wrong: Not what I meant
  button.snooze: Snooze 10 min
  button.done: Done
  button.decline: Decline
  button.good: 👍
  button.bad: 👎
  tapped.approve: Approved.
  tapped.deny: Denied.
  tapped.admit: They are in.
  tapped.refuse: Refused.
  tapped.undo: Undoing…
  tapped.wrong: Let me think again…
  tapped.snooze: Snoozed.
  tapped.done: Done.
  tapped.decline: Declined.
  tapped.good: Thank you.
  tapped.bad: Thank you. Tell me what was wrong, and I can learn from it.
  not_yours: That button is for someone else.
  settled: That has already been answered, or has expired.
  stale: That button no longer works.
