# Model-written.
description: 'Rechnen: „was sind 15 % von 80“'
intents:
  - name: calc.evaluate
    patterns:
      - "[(was|wie viel) (ist|sind|ergibt|ergeben|macht|gibt)|berechne|rechne [mir]] [die|das] {expression} [=|aus]"
      - "{expression} ((ist|sind|ergibt|macht) [was|wie viel|gleich]|ausrechnen|berechnen|rechnen) | [was ist] das
        ergebnis von {expression}"
    examples:
      - "was ist [17 mal 23](expression)"
      - "wie viel sind [15 % von 80](expression)"
    reply: >-
      {{ expression | decimals | replace(" ** ", "^") | replace("*", "×") | replace("/", "÷") }} {{ "=" if exact else "≈" }} {{ value | decimals }}
replies:
  calc.division_by_zero: Das ist eine Division durch null und hat kein Ergebnis.
  calc.too_large: Diese Zahlen sind mir zu groß.
  calc.too_long: Diese Rechnung ist mir zu lang.
  calc.undefined: Das hat in den reellen Zahlen kein Ergebnis.
  calc.unreadable: Diese Rechnung kann ich nicht lesen.
background:
  - löse 2x + 3 = 11 nach x auf
  - was ist die Ableitung von x hoch 2
  - wie berechne ich meine Steuern
  - das Spiel endete 3:1
  - wie viele Kalorien haben 2 Eier
