# Model-written.
intents:
  - name: calc.evaluate
    examples:
      - "[12 plus 30](expression)"
      - "was ergibt [144 geteilt durch 12](expression)"
      - "rechne [250 minus 87](expression)"
      - "berechne [2 hoch 10](expression)"
      - "wie viel ist [sieben mal acht](expression)"
      - "was ist [die Wurzel aus 81](expression)"
      - "rechne mal [3,5 * 4](expression) aus"
      - "kannst du [19 Prozent von 250](expression) ausrechnen"
      - "was kommt bei [63 durch 9](expression) raus"
      - "ich brauche das Ergebnis von [312 + 89](expression)"
      - "was macht [18 zum Quadrat](expression)"
      - "[ein Drittel von 96](expression)"
