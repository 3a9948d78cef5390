# Model-written.
intents:
  - name: stats.show
    examples:
      - "mis estadísticas"
      - "cuánto he gastado en tokens"
      - "cuántos mensajes te he mandado"
      - "cuánto han costado mis preguntas"
      - "cuánto he usado este bot"
