# Model-written.
intents:
  - name: help.show
    examples:
      - "Hilfe"
      - "was kannst du alles"
      - "wobei kannst du mir helfen"
      - "wie funktionierst du"
      - "was kann ich dich fragen"
      - "zeig mir deine Funktionen"
      - "wofür bist du gut"
      - "ich bin neu hier, wie geht das"
