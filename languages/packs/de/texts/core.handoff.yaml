# Model-written.
intents:
  - name: operator.call
    patterns:
      - "[ich (will|möchte)] mit (einem menschen|einem mitarbeiter|einer mitarbeiterin|einer person|einer echten person|einem echten menschen) (sprechen|reden)"
      - "verbinde mich mit (einem menschen|einem mitarbeiter|dem kundenservice|dem support)"
    reply: "Ich habe einen Menschen dazugebeten, der hier schreiben wird. Bis dahin helfe ich gern weiter."

replies:
  operator.too_many: "Es warten schon mehrere Anfragen von dir. Jemand wird hier schreiben."
  handoff.joined: "Ein Mensch ist jetzt im Chat, ich halte mich zurück. Mit /new holst du mich zurück."
  handoff.handed_back: "Der Mensch hat den Chat verlassen. Ich bin wieder da."
  handoff.timed_out: "Es kam eine Weile keine Antwort, deshalb bin ich wieder da. Eine Antwort kann hier trotzdem noch kommen."
  handoff.nobody_yet: "Bisher hatte niemand Zeit. Deine Anfrage bleibt offen, und die Antwort kommt hierher."
  handoff.passed: "{{ operator }} hat den Chat mit {{ who }} übernommen."
  handoff.ended: "Der Bot hat den Chat mit {{ who }} wieder."
  handoff.message: "{{ who }}: {{ text }}"
  handoff.taken: |
    Du hast den Chat mit {{ who }}, und der Bot schweigt.
    {% for one in history %}

    {% if one.text %}
    Person: {{ one.text | truncate(300) }}
    {% endif %}
    {% if one.reply %}
    Antwort: {{ one.reply | truncate(300) }}
    {% endif %}
    {% endfor %}
