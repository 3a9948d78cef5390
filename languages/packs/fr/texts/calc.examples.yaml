# Model-written.
intents:
  - name: calc.evaluate
    examples:
      - "[12 plus 30](expression)"
      - "ça fait combien [48 divisé par 6](expression)"
      - "[312 moins 89](expression) ça fait combien"
      - "calcule-moi [14 x 27](expression)"
      - "quelle est [la racine carrée de 529](expression)"
      - "donne-moi le résultat de [7,5 fois 4](expression)"
      - "combien vaut [2 puissance 12](expression)"
      - "[neuf fois onze](expression) égale quoi"
      - "[multiplie 19 par 33](expression)"
      - "que donne [18 au carré](expression)"
      - "c'est quoi [le tiers de 96](expression)"
      - "résous [5 * (3 + 4)](expression)"
