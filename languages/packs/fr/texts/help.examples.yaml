# Model-written.
intents:
  - name: help.show
    examples:
      - "aide"
      - "tu sais faire quoi"
      - "à quoi tu sers"
      - "quelles sont tes fonctions"
      - "comment ça marche"
      - "en quoi peux-tu m'aider"
      - "de quoi es-tu capable"
      - "quelles commandes comprends-tu"
      - "quel genre de questions puis-je poser"
      - "montre-moi ce que tu proposes"
