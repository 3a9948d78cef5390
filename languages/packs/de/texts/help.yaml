# Model-written.
description: 'Sagen, was ich kann: „Hilfe“'
intents:
  - name: help.show
    patterns:
      - "hilfe | (zeig[e] [mir]|was sind) (deine|die) (funktionen|befehle|fähigkeiten|hilfe)"
      - "was kannst du [so] [alles] [tun|machen] | (wobei|womit|wie) kannst du [mir] [alles] helfen | was du [alles]
        kannst"
      - "was kann ich [dich] [alles] fragen | welche (funktionen|befehle|fähigkeiten) (hast du|gibt es|kennst
        du|verstehst du)"
    examples: [was kannst du, welche Befehle verstehst du]
    reply: |-
      {% if skills %}
      Das kann ich:
      {% for line in skills %}
      • {{ line }}
      {% endfor %}
      {% else %}
      Es sind keine weiteren Funktionen eingeschaltet.
      {% endif %}
  - name: household.usage
    patterns:
      - "(erstell[e]|gründe|wie erstelle ich) einen haushalt | wer ist in (meinem|unserem) haushalt | wie lade ich jemanden in (meinen|unseren) haushalt ein"
background:
  - kann ich helfen
  - hilf mir bei einem Anschreiben
  - ich brauche Hilfe bei den Hausaufgaben
  - was kann ich mit Eiern kochen
  - was kannst du mir empfehlen
