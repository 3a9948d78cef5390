# Model-written.
intents:
  - name: stats.show
    examples:
      - "mes stats"
      - "montre mon utilisation"
      - "combien de messages je t'ai envoyés"
      - "combien ont coûté mes questions"
      - "ma consommation de tokens"
