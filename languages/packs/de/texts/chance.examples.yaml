# Model-written.
intents:
  - name: chance.coin
    examples:
      - "Münze werfen"
      - "mach einen Münzwurf"
      - "lass die Münze entscheiden"
      - "kannst du eine Münze werfen"
      - "wirf [3](count) mal eine Münze"
  - name: chance.dice
    examples:
      - "würfeln"
      - "wirf einen Würfel"
      - "würfle mit [drei](count) Würfeln"
      - "kannst du mal würfeln"
      - "wirf einen Würfel mit [20](high) Seiten"
      - "lass den Würfel rollen"
  - name: chance.number
    examples:
      - "Zufallszahl"
      - "nenn mir eine Zahl von [1](low) bis [10](high)"
      - "gib mir eine zufällige Zahl bis [50](high)"
      - "denk dir eine Zahl zwischen [5](low) und [15](high) aus"
  - name: chance.pick
    examples:
      - "wähl eins aus: [Pizza oder Sushi](options)"
      - "entscheide zufällig zwischen [Kino und Theater](options)"
      - "wähle per Zufall [rot, grün oder blau](options)"
