# Model-written.
intents:
  - name: help.show
    examples:
      - "ayuda"
      - "qué cosas sabes hacer"
      - "cuáles son tus funciones"
      - "para qué sirve este bot"
      - "qué tipo de preguntas respondes"
      - "explícame cómo funcionas"
      - "qué opciones ofreces"
      - "de qué eres capaz"
      - "qué comandos entiendes"
      - "cómo me puedes ayudar"
