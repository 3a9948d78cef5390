# Model-written. Sentences for the router to learn from, with slots marked as [words](slot).
intents:
  - name: help.show
    examples:
      - "что ты можешь"
      - "расскажи о своих возможностях"
      - "как с тобой общаться"
      - "какие вопросы тебе можно задавать"
      - "чем ты полезен"
      - "в чём ты разбираешься"
      - "я тут впервые, как это работает"
      - "для чего ты нужен"
