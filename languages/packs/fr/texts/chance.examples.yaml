# Model-written.
intents:
  - name: chance.coin
    examples:
      - "tire à pile ou face"
      - "on joue ça à pile ou face"
      - "jette une pièce en l'air"
      - "fais un pile ou face"
      - "lance une pièce [3](count) fois"
  - name: chance.dice
    examples:
      - "jette les dés"
      - "fais rouler un dé"
      - "lance [3](count) dés"
      - "lance un dé à [20](high) faces"
      - "un lancer de dé stp"
  - name: chance.number
    examples:
      - "nombre aléatoire"
      - "donne-moi un chiffre au hasard"
      - "tire un nombre entre [1](low) et [100](high)"
      - "génère un nombre de [0](low) à [9](high)"
      - "pense à un nombre entre [5](low) et [15](high)"
  - name: chance.pick
    examples:
      - "choisis au hasard : [thé ou café](options)"
      - "tire au sort entre [Léa, Hugo et Inès](options)"
      - "choisis entre [pizza et sushi](options) au hasard"
