# Model-written.
intents:
  - name: stats.show
    examples:
      - "zeig meine Statistik"
      - "wie viele Nachrichten habe ich dir geschickt"
      - "was haben meine Fragen bisher gekostet"
      - "wie viel habe ich den Bot genutzt"
      - "mein Tokenverbrauch heute"
