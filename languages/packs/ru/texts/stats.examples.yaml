# Model-written. Sentences for the router to learn from, with slots marked as [words](slot).
intents:
  - name: stats.show
    examples:
      - "покажи мою статистику"
      - "сколько токенов я израсходовал"
      - "сколько сообщений я тебе написала"
      - "во сколько обошлись мои запросы"
