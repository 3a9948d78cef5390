# Model-written.
intents:
  - name: undo.last
    examples:
      - "défais"
      - "défais ça"
      - "annule la dernière action"
      - "reviens en arrière"
      - "remets comme avant"
      - "annule ce que tu viens de faire"
      - "oups, retour en arrière"
      - "c'était une erreur, défais"
      - "annule ma dernière modification"
      - "rétablis ce qu'il y avait avant"
