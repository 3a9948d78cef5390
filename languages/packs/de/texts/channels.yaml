# Model-written.
replies:
  start: |
    Hallo! Alltagsanfragen beantworte ich sofort{{ ", und über den Rest denke ich nach" if model }}.
    {% for skill in skills %}
    • {{ skill }}
    {% endfor %}

    /help sagt mehr.
    {% if owner %}
    Dieser Bot gehört dir: /invite erstellt einen Link für jemand anderen, und /users zeigt, wer dabei ist.
    {% endif %}
    {% if asking %}

    In welcher Zeitzone bist du? Nenn eine Stadt in der Nähe oder teile deinen Standort (📎).
    {% endif %}
  zone_check: was ist meine Zeitzone
  "yes": Ja? Schreib deine Frage in dieselbe Nachricht oder antworte auf diese.
  located: Du bist in der Nähe von {{ town }}. In den nächsten drei Stunden meint „Wetter hier“ diesen Ort.
  stopped: Gestoppt.
  nothing_to_stop: Es läuft nichts.

  refused: Tut mir leid, das ist ein privater Bot. Wer ihn betreibt, kann dich hereinlassen; deine ID ist {{ id }}.
  revoked: Tut mir leid, du hast keinen Zugang zu diesem Bot.
  group_refused: Tut mir leid, das ist ein privater Bot. Ich arbeite nur in Gruppen, zu denen mich jemand mit Zugang hinzugefügt hat.
  knock: "{{ name }} ({{ id }}) möchte diesen Bot nutzen."
  admitted: Du hast jetzt Zugang. Schick /start, um anzufangen.
  operators_only: Das kann nur die Bot-Verwaltung, in einem privaten Chat mit mir.
  users: |
    {% set states = {"owner": "besitzt den Bot", "operator": "verwaltet den Bot", "allowed": "erlaubt", "admitted": "zugelassen",
       "waiting": "wartet", "revoked": "gesperrt"} %}
    {% for person in people %}
    {{ person.id }}{{ " " ~ person.name if person.name }}: {{ states.get(person.status, person.status) }}
    {% endfor %}

    „/admit ID“ lässt jemanden herein, „/revoke ID“ sperrt aus, und /invite erstellt einen Link.
  invitation: "Dieser Link lässt eine Person herein und gilt eine Woche: {{ link }}"
  which_user: Gib eine ID an, etwa „/revoke 12345“. /users listet sie auf.
  is_admitted: "{{ person.name or person.id }} ist dabei."
  is_revoked: "{{ person.name or person.id }} hat keinen Zugang mehr."
  not_revocable: >-
    {% if person.status == "owner" %}Wem der Bot gehört, kann nicht gesperrt werden.{% else %}{{ person.id }} steht in
    {{ "OFFHAND_OPERATORS" if person.status == "operator" else "OFFHAND_ALLOWED_USERS" }}. Entferne den Eintrag dort.{% endif %}

  handoff_sent: Ich gebe deine Antwort weiter und sage Bescheid, falls sie nicht ankommt.
  handoff_closed: Diese Anfrage gibt es nicht mehr.
  handoff_needs_text: Ich kann nur Text weitergeben.
  button.take: Übernehmen
  button.hand_back: Zurückgeben
  tapped.take: Der Chat gehört dir.
  tapped.hand_back: Zurückgegeben.

  unsupported: Das kann ich nicht lesen. Ich nehme Text, Sprachnachrichten, Fotos, Standorte sowie Text-, HTML-, CSV-, Word-, Excel- und PDF-Dateien.
  too_long: Das ist mir zu lang. Das Limit liegt bei {{ limit }} Zeichen; schick mehr als Datei.
  too_many: Das waren zu viele Nachrichten auf einmal, deshalb habe ich einige übersprungen. Versuch es in {{ seconds }} Sekunden wieder.
  too_large: Das ist zu groß. Ich nehme bis zu {{ megabytes }} MB.
  too_many_pictures: Ich kann mir {{ limit }} Bilder auf einmal ansehen.
  failed: Etwas ist schiefgegangen, und ich konnte das nicht lesen. Bitte schick es noch einmal.
  no_voice: Aufnahmen kann ich noch nicht anhören. Wer diesen Bot betreibt, kann OFFHAND_TRANSCRIPTION_MODEL oder OFFHAND_WHISPER_MODEL setzen.
  voice_too_long: Diese Aufnahme ist zu lang. Ich höre bis zu {{ minutes }} Minuten an.
  voice_empty: Ich habe darin keine Wörter gehört.
  voice_failed: Ich konnte das nicht in Text umwandeln. Bitte versuch es noch einmal oder tipp es ein.
  no_vision: Ich kann keine Bilder sehen. Wer diesen Bot betreibt, kann OFFHAND_VISION_MODEL auf ein Modell setzen, das es kann.
  vision_failed: Ich konnte mir das gerade nicht ansehen. Bitte versuch es später noch einmal.
  cap: Das Tageslimit für das Sprachmodell ist erreicht, deshalb kann ich bis Mitternacht UTC keine Bilder ansehen.
  unreadable: "{{ cause }}"
  document_kept: >-
    Ich habe {{ document.name }} {{ "ersetzt" if document.replaced else "gespeichert" }}
    ({{ document.notes }} {{ document.notes | plural(one="Notiz", other="Notizen") }}). Du kannst mich dazu fragen.
    {%- if document.encoding %} Ich habe die Datei als {{ document.encoding }} gelesen. Falls der Text falsch aussieht, speichere sie als UTF-8
    und schick sie noch einmal.{% endif %}

  button.approve: ✅ Freigeben
  button.deny: ❌ Ablehnen
  button.admit: Hereinlassen
  button.refuse: Abweisen
  button.undo: Rückgängig
  button.wrong: So nicht gemeint
  button.snooze: 10 Min. später
  button.done: Erledigt
  button.decline: Ablehnen
  button.good: 👍
  button.bad: 👎
  tapped.approve: Freigegeben.
  tapped.deny: Abgelehnt.
  tapped.admit: Hereingelassen.
  tapped.refuse: Abgewiesen.
  tapped.undo: Ich mache es rückgängig …
  tapped.wrong: Ich denke noch einmal nach …
  tapped.snooze: Verschoben.
  tapped.done: Erledigt.
  tapped.decline: Abgelehnt.
  tapped.good: Danke.
  tapped.bad: Danke. Sag mir, was falsch war, dann kann ich daraus lernen.
  not_yours: Diese Schaltfläche ist für jemand anderen.
  settled: Das wurde schon beantwortet oder ist abgelaufen.
  stale: Diese Schaltfläche funktioniert nicht mehr.
