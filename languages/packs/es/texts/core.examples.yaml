# Model-written.
intents:
  - name: undo.last
    examples:
      - "deshacer"
      - "deshaz eso"
      - "uy, deshazlo"
      - "me equivoqué, deshaz lo último"
      - "revierte el cambio"
      - "vuelve a dejarlo como estaba"
      - "da marcha atrás"
      - "anula el último cambio"
