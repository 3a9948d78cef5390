# Model-written.
intents:
  - name: undo.last
    examples:
      - "rückgängig"
      - "mach das rückgängig"
      - "bitte rückgängig machen"
      - "nimm das zurück"
      - "ups, mach das wieder rückgängig"
      - "letzte Änderung zurücknehmen"
      - "stell es wieder her, wie es war"
      - "das war ein Fehler, rückgängig"
