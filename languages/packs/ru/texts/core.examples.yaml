# Model-written. Sentences for the router to learn from, with slots marked as [words](slot).
intents:
  - name: undo.last
    examples:
      - "верни как было"
      - "отмени последнее действие"
      - "откати"
      - "ой, верни обратно"
      - "откати последнее изменение"
      - "отмени то, что сейчас сделал"
      - "это ошибка, верни назад"
      - "сделай откат"
      - "отмени предыдущую команду"
      - "восстанови как было"
