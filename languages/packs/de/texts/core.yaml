# Model-written.
intents:
  - name: undo.last
    patterns:
      - "[mach[e] [das|es|die letzte änderung] [wieder]] rückgängig | [das|die letzte änderung] rückgängig machen"
      - "nimm (das|es) [wieder] zurück"
    reply: |
      {% for text in undone | map(attribute="text") | unique(true) %}
      Rückgängig gemacht: {{ text }}
      {% endfor %}

replies:
  undo.nothing: Es gibt nichts rückgängig zu machen.
  undo.changed_state: Das hat sich seitdem wieder geändert, deshalb lasse ich es, wie es ist.
  undo.quote: "„{{ reply | truncate(300) }}“"
  undo.back: "Es ist wieder wie vorher{{ ': „' ~ reply.removeprefix('Geändert. ') | truncate(300) ~ '“' if reply else '.' }}"
  undo.call: |
    {{ tool | words }}
    {{ arguments | details("• ") | truncate(300) if arguments }}
  zone.ask: In welcher Zeitzone bist du? Eine Stadt in der Nähe reicht.
  when.am_or_pm: Zu welcher Tageszeit?
  choices.am_or_pm: "morgens\nnachmittags oder abends"
  choices.offer: "Ja\nNein, etwas anderes"
  turn.changed: "Geändert. {{ reply }}"
  turn.unchanged: Diese Änderung bräuchte eine Freigabe, deshalb bleibt alles, wie es war. Sag „rückgängig“ und dann noch einmal vollständig, was du möchtest.
  when.no_time: Um wie viel Uhr?
  when.past: "Dieser Zeitpunkt ist vorbei. {{ ask }}"
  tool.done: Erledigt.
  tool.failed: "Das hat nicht geklappt: {{ error }}"
  tool.result: "{{ result if result is string else result | details if result not in (none, [], {}) }}"
  trouble.crashed: Bei mir ist etwas schiefgegangen.
  trouble.timeout: Es hat zu lange gedauert.
  trouble.forbidden: Das darfst du nicht.
  trouble.denied: Es wurde nicht freigegeben.
  trouble.unsourced: Ich hätte eine Angabe raten müssen.
  trouble.outcome_unknown: Es ist abgebrochen und vielleicht trotzdem durchgegangen. Sieh nach, bevor du es noch einmal versuchst.

  approval.call: |
    {{ preview or tool | words | capitalize }}
    {{ arguments | details("• ") if arguments }}
  approval.asker: |
    {% if reason == "untrusted" %}
    Ich habe fremden Text gelesen und frage deshalb erst nach. Soll ich das tun?
    {% elif reason == "replan" %}
    Mein Plan hat sich geändert und würde jetzt etwas tun, das vorher nicht vorgesehen war. Soll ich weitermachen?
    {% else %}
    Das braucht deine Freigabe:
    {% endif %}
    {{ summary }}
  approval.operator: |
    Das braucht eine Freigabe der Bot-Verwaltung, und ich habe darum gebeten:
    {{ summary }}
  approval.denied: Das wurde nicht freigegeben, deshalb habe ich es nicht getan.
  operator.approval: |
    {{ who }} braucht deine Freigabe:
    {{ summary }}
  operator.handoff: |
    {{ who }} braucht einen Menschen:
    {{ summary }}
  handoff.dropped: "Deine Antwort hat {{ who }} nicht erreicht: {{ cause }}"
  handoff.answer: "Von der Bot-Verwaltung: {{ answer }}"

  turn.cancelled: Gestoppt.
  turn.expired: Die Freigabe kam nicht rechtzeitig, deshalb habe ich es nicht getan.
  turn.failed: Bei mir ist etwas schiefgegangen, und ich konnte das nicht abschließen.

  partial.steps: Ich habe mein Limit an Schritten erreicht, bevor ich fertig war.
  partial.seconds: Ich habe mein Zeitlimit erreicht, bevor ich fertig war.
  partial.tokens: Ich habe mein Token-Limit erreicht, bevor ich fertig war.
  partial.repeat: Ich bin nicht fertig geworden, weil immer dasselbe Ergebnis kam.
  partial.cut_off: Ich bin nicht fertig geworden, weil meine Antwort das Längenlimit des Modells erreicht hat.
  partial.empty: Ich bin nicht fertig geworden, weil das Modell keine Antwort gab.
  partial.claim: Ich konnte nicht alles davon tun. Passiert ist höchstens, was unten steht.
  partial.review: Ich bin nicht sicher, ob das deine Anfrage ganz beantwortet.
  partial.findings: |
    Bisher:
    {% for finding in findings %}
    - {{ finding.tool | words | capitalize }}{{ {"ok": "", "unknown": " ist vielleicht passiert, vielleicht nicht"}.get(finding.status, " hat nicht geklappt") }}{{ ": " ~ finding.text if finding.text }}
    {% endfor %}

  model.none: |
    {% if memories %}
    Daran erinnere ich mich:
    {% for memory in memories %}
    • {{ memory }}
    {% endfor %}

    {% endif %}
    Es ist kein Sprachmodell verbunden, deshalb kann ich nur Alltagsanfragen beantworten.
    {% if suggestions %}
    Das geht:
    {% for suggestion in suggestions %}
    • {{ suggestion }}
    {% endfor %}
    {% endif %}
    /help zeigt, was ich kann.
    {% if operator %}

    Um ein Modell zu verbinden, führ „offhand init“ aus oder setz OFFHAND_MODEL mit OPENAI_API_KEY oder OPENAI_BASE_URL.
    {% endif %}
  model.memory: '{{ text | truncate(1200) }}{{ " (aus " ~ [source.name, source.place] | select | join(", ") ~ ")" if source.name }}'
  model.down: Ich erreiche mein Sprachmodell gerade nicht. Bitte versuch es später noch einmal.
  model.busy: Mein Sprachmodell ist gerade ausgelastet. Bitte versuch es in einer Minute noch einmal.
  model.credit: Das Guthaben meines Sprachmodells ist aufgebraucht. Bitte sag das der Person, die diesen Bot betreibt.
  model.key: Mein Sprachmodell hat seinen Schlüssel abgelehnt. Bitte sag das der Person, die diesen Bot betreibt.
  model.overflow: Das ist zu lang für mein Sprachmodell. Bitte versuch es mit einer kürzeren Nachricht.
  model.rejected: Mein Sprachmodell hat diese Anfrage abgelehnt. Wenn das wieder passiert, sag es bitte der Person, die diesen Bot betreibt.
  model.cap: Das Tageslimit für das Sprachmodell ist erreicht. Einfache Anfragen gehen weiter, und um Mitternacht UTC wird das Limit zurückgesetzt.
