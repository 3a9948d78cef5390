# Model-written.
intents:
  - name: turn.wrong
    patterns:
      - "[nein] (das|so) (meinte ich nicht|habe ich [das|es] nicht gemeint|war [das|es] nicht gemeint|wollte ich
        nicht)"
      - "[nein] [das ist] nicht [das] was ich (meinte|wollte|gemeint habe)"
    reply: Es gibt keine schnelle Antwort von mir, die ich zurücknehmen könnte. Sag mir, was du gemeint hast.
  - name: turn.cancel
    patterns:
      - "[nein|ach|ups|halt|warte|sorry] (vergiss (es|das) [wieder]|egal|lass (es|das|gut) [sein]|doch nicht|lieber
        nicht|abbrechen|hat sich erledigt|nicht nötig|ich habe es mir anders überlegt)"
    reply: Okay, ich habe nichts geändert.
  - name: turn.remove
    patterns: ["[nein|ach|ups|halt|warte|sorry] (lösch[e]|streich[e]|entfern[e]) (das|es|ihn|sie) [wieder]"]
    reply: Okay, ich habe nichts geändert.

replies:
  command.off: Das ist bei diesem Bot ausgeschaltet.
  command.help: |
    {% for skill in skills %}
    • {{ skill }}
    {% endfor %}

    /new beginnt ein neues Gespräch, und /stop bricht ab, was ich gerade tue.
    /memory zeigt, was ich mir gemerkt habe, und /forget löscht es.
    /plan startet eine Aufgabe mit vielen Schritten, und /tasks listet sie auf.
    /why erklärt meine letzte Antwort. Außerdem: {{ commands | join(", ") }}.
  command.new: Wir fangen neu an. Was /memory zeigt, weiß ich noch.
  command.settings: |
    Name: {{ profile.name or "nicht angegeben" }}
    Beruf: {{ profile.job or "nicht angegeben" }}
    Stadt: {{ profile.city or "nicht angegeben" }}
    Zeitzone: {{ zone or "nicht angegeben" }}
    Sprache: {{ profile.language | language_name if profile.language else "die, in der du schreibst" }}
    Zum Ändern sag es einfach, etwa „meine Zeitzone ist Berlin“. /language nimmt {{ languages | join(", ") }} oder auto.
  command.why_nothing: Ich habe hier noch nichts beantwortet.
  command.why: |
    {% if turn.direct %}
    Ich habe „{{ turn.message.text | truncate(80) }}“ direkt beantwortet, als {{ turn.intent }}: über {{ turn.path }}, mit Konfidenz {{ turn.confidence | number(3) }}.
    {% else %}
    „{{ turn.message.text | truncate(80) }}“ ging an den {{ "Planer" if turn.task else "Agenten" }}{{ ", Grund: " ~ route.reason if route.reason }}.
    {% endif %}
    {% for memory in memories %}
    Erinnert: {{ memory | truncate(160) }}
    {% endfor %}
    {% for call in calls %}
    Aufgerufen: {{ call.tool }} {{ call.arguments }}{{ "" if call.ok else " (Ausgang unbekannt)" if call.code == "outcome_unknown" else " (fehlgeschlagen)" }}
    {% endfor %}
    Modellaufrufe: {{ turn.usage.model_calls }}. Tokens: {{ turn.usage.tokens | number }}. Zeit: {{ ((turn.seconds or 0) * 1000) | number(0) }} ms.
  command.memory: |
    {% for entry in entries %}
    • {{ entry.text | addressed(entry.about(reader)) | truncate(300) }}
    {% else %}
    Solche Fakten oder Notizen habe ich nicht über dich.
    {% endfor %}

    Wenn etwas nicht stimmt, sag es mir. „/forget ein paar Wörter“ löscht einen Eintrag, „/memory export“ gibt dir alles, was ich habe, und „/forget alles“ löscht alles.
  command.export: Hier ist alles, was ich gespeichert habe, als JSON.
  command.forget_what: Sag dazu, was, etwa „/forget meine alte Adresse“ oder „/forget alles“.
  command.erase_confirm: Das löscht {{ "für die ganze Gruppe alle" if group else "all deine" }} gemerkten Fakten, Verläufe, Profile, Erinnerungen und Listen endgültig. Wenn du das willst, schick „/forget alles jetzt“.
  command.erased: Ich habe alles gelöscht, was ich über {{ "diese Gruppe" if group else "dich" }} gespeichert hatte.
  command.shared: Was ich hier speichere, gehört allen, deshalb kann das nur die Bot-Verwaltung.
  command.plan_what: Sag dazu, was ich tun soll, etwa „/plan vergleiche das Wetter in Rom, Oslo und Porto“.
  command.tasks: |
    {% set states = {"pending": "läuft", "waiting_approval": "wartet auf Freigabe", "done": "fertig", "partial": "teilweise fertig",
       "failed": "fehlgeschlagen", "cancelled": "abgebrochen", "expired": "abgelaufen"} %}
    {% for row in rows %}
    {{ row.handle }}: {{ row.task.goal | truncate(80) }} ({{ states.get(row.status, row.status) }}, {{ row.task.results | length }} von {{ row.task.steps | length }} Schritten)
    {% else %}
    Du hast hier keine Aufgaben. „/plan“ startet eine.
    {% endfor %}
    {% if rows | selectattr("status", "in", ["pending", "waiting_approval"]) | list %}
    Zum Abbrechen schick „/tasks abbrechen {{ rows[0].handle }}“.
    {% endif %}
  command.task_unknown: Ich weiß nicht, welche laufende Aufgabe du meinst. „/tasks“ listet sie auf.
  command.stopping: "{{ 'Ich höre auf.' if count else 'Es läuft nichts.' }}"

  task.started: Ich bearbeite das als Aufgabe.
  task.planned: "{{ 'Neuer Plan' if task.replans else 'Plan' }}: {{ task.steps | map(attribute='title') | map('truncate', 60) | join(', ') }}"
  task.step: "Schritt {{ task.results | length }} von {{ task.steps | length }} erledigt: {{ step.title | truncate(60) }}"
  task.question: "{{ text }}"
  task.stopped: "Ich habe vor dem Ende aufgehört: {{ text }}"
  task.escalated: "Ich bin nicht fertig geworden und habe das an die Bot-Verwaltung weitergegeben: {{ text }}"
  task.denied: Ich habe dort aufgehört, weil der nächste Schritt nicht freigegeben wurde.
  task.same_advice: "Das ist nur ein Teilergebnis: Ich bin immer wieder auf dasselbe Problem gestoßen."
  task.replans: "Das ist nur ein Teilergebnis: Auch zwei neue Pläne haben nicht zum Ziel geführt."
  task.tokens: "Das ist nur ein Teilergebnis: Ich habe mein Token-Limit erreicht."
  task.malformed: Ich bin nicht fertig geworden, weil keine Antwort des Modells meine Prüfungen bestanden hat.
