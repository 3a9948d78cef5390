# Model-written.
replies:
  working: "⚙️ {{ tool | replace('.', ' ') | replace('_', ' ') }} …"
  edited: Nach einer Bearbeitung kann ich das nicht neu ausführen, also bleibt es dabei. Schick es als neue Nachricht.
  added: >-
    Hallo! {% if hears_all %}Erwähnt @{{ name }} oder antwortet{% else %}Antwortet{% endif %} auf eine meiner Nachrichten, wenn ihr
    mich braucht; aus dem Rest halte ich mich heraus. Diese Gruppe hat eigene Listen, Erinnerungen und ein eigenes Gedächtnis. /help sagt mehr.
    {%- if not hears_all %} Damit ich auch Erwähnungen höre, macht mich hier zum Admin.{% endif %}
  refused: Tut mir leid, das ist ein privater Bot. Wer ihn betreibt, kann dich hereinlassen; deine Telegram-ID ist {{ id }}.
  which_user: Gib eine Telegram-ID an, etwa „/revoke 12345“. /users listet sie auf.
  handoff_hint: Antworte auf diese Nachricht, um der Person zu antworten.
  too_large: Das ist zu groß. Telegram lässt mich bis zu {{ megabytes }} MB abrufen.
  file_refused: Telegram hat die Datei nicht angenommen. Wer diesen Bot betreibt, kann sie für dich exportieren.
  menu.help: Was ich kann
  menu.new: Neues Gespräch beginnen
  menu.stop: Abbrechen, was ich gerade tue
  menu.memory: Was ich mir gemerkt habe
  menu.forget: Etwas vergessen
  menu.routines: Deine Routinen
  menu.reminders: Deine Erinnerungen und Timer
  menu.household: Listen mit Familie oder Team teilen
  menu.calendar: Einen Kalender verbinden
  menu.tasks: Deine Aufgaben
  menu.plan: Aufgabe mit vielen Schritten starten
  menu.usage: Dein Verbrauch
  menu.settings: Deine Einstellungen
  menu.language: Die Sprache meiner Antworten
  menu.why: Wie meine letzte Antwort zustande kam
