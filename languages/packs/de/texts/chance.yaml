# Model-written.
description: 'Eine Münze werfen, würfeln oder für dich wählen: „wirf 2 Würfel“'
intents:
  - name: chance.coin
    patterns:
      - "(wirf|werf[e]) [mir] [{count} mal] [eine|die] münze [{count} mal] | [eine] münze werfen | [mach[e] einen]
        münzwurf | kopf oder zahl | (wirf|werf[e]) {count} münzen"
    examples: [wirf eine Münze, Kopf oder Zahl]
    reply: >-
      {% for n in numbers %}{{ ", " if not loop.first }}{{ "Kopf" if n else "Zahl" }}{% endfor %}.
  - name: chance.dice
    patterns:
      - "(würfel|würfle|würfele|würfeln) [{count} mal|einmal] | {count} mal würfeln"
      - "(wirf|werf[e]|roll[e]|(würfel|würfle|würfele) mit) [einen|einem|den|die|{count}] [{high} seitige[n|m]]
        würfel[n] [mit {high} seiten]"
      - "[einen|{count}] würfel werfen | (wirf|würfel|würfle) [einen|{count}] (w|d) {high}"
    examples: ["wirf [2](count) Würfel", würfle für mich]
    reply: >-
      Gewürfelt: {{ numbers | map("string") | list | listing }}{{ ", zusammen " ~ total if numbers | length > 1 }}.
  - name: chance.number
    patterns:
      - "[(gib|nenn[e]|sag[e]) [mir]|wähl[e]|generier[e]|zieh[e]] [eine] (zufallszahl|zufällige zahl) [(zwischen|von)
        {low} (und|bis) {high}|bis {high}]"
      - "((gib|nenn[e]|sag[e]) [mir]|wähl[e]|zieh[e]|denk dir) (eine|irgendeine) zahl [(zwischen|von) {low} (und|bis)
        {high}|bis {high}] [aus]"
    examples: ["Zufallszahl zwischen [1](low) und [100](high)"]
    reply: "{{ numbers[0] }} (von {{ result.low }} bis {{ result.high }})."
  - name: chance.pick
    patterns:
      - "(wähl[e]|entscheide) (zufällig|per zufall) [aus] [zwischen] {options} | (wähl[e]|such[e]) (eins|eines) aus
        {options} | lose zwischen {options} [aus]"
    reply: "Ich nehme {{ picked }}."
replies:
  chance.missing_information: 'Gib mir mindestens zwei Möglichkeiten: „wähl eins aus: Tee oder Kaffee“.'
  chance.too_many: Ich kann höchstens 100 auf einmal ziehen.
background:
  - wie wahrscheinlich sind zwei Sechsen
  - wie würfelt man eine Zwiebel
  - was ist diese alte Münze wert
  - such mir einen guten Film aus
