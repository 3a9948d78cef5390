# Model-written.
description: 'Calculer : « combien font 15 % de 80 »'
intents:
  - name: calc.evaluate
    patterns:
      - "{expression} [=|égale|égal|(ça fait|font|fait|égale|égal|c'est|ça donne) (combien|quoi)]"
      - "(combien [font|fait|vaut|valent|ça fait]|(ça fait|c'est) combien|que (vaut|font)|calcule[r|z] [moi]|c'est quoi|quel est|quelle est|[quel est le] résultat de)
        [le|la] {expression} [=]"
    examples: ["combien font [17 fois 23](expression)", "calcule [15 % de 80](expression)"]
    reply: >-
      {{ expression | decimals | replace(" ** ", "^") | replace("*", "×") | replace("/", "÷") }} {{ "=" if exact else "≈" }} {{ value | decimals }}
replies:
  calc.division_by_zero: C'est une division par zéro, il n'y a donc pas de résultat.
  calc.too_large: Ces nombres sont trop grands pour moi.
  calc.too_long: Ce calcul est trop long pour moi.
  calc.undefined: Il n'y a pas de résultat parmi les nombres réels.
  calc.unreadable: Je n'arrive pas à lire ce calcul.
background:
  - résous 2x + 3 = 11
  - comment calculer mes impôts
  - le match a fini à 3-1
  - combien de calories dans 2 œufs
