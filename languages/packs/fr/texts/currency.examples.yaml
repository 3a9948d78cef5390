# Model-written.
intents:
  - name: currency.convert
    examples:
      - "convertis [50](amount) [euros](source) en [dollars](target)"
      - "combien font [5000](amount) [yens](source) en [euros](target)"
      - "[80](amount) [francs suisses](source) ça fait combien en [euros](target)"
      - "combien de [dollars canadiens](target) pour [200](amount) [euros](source)"
      - "taux de change [euro](source) [dollar](target)"
      - "que vaut le [dollar](source) en [euros](target)"
      - "le cours de la [livre sterling](source) face à l'[euro](target)"
      - "change [300](amount) [yuans](source) en [euros](target)"
      - "quel est l'équivalent de [15](amount) [USD](source) en [EUR](target)"
      - "j'aurai combien de [dirhams marocains](target) avec [100](amount) [euros](source)"
