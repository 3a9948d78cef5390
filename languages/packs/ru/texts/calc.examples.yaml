# Model-written. Sentences for the router to learn from, with slots marked as [words](slot).
intents:
  - name: calc.evaluate
    examples:
      - "[12 плюс 30](expression)"
      - "[144 разделить на 12](expression) сколько будет"
      - "вычисли [корень из 529](expression)"
      - "чему равно [2 в степени 10](expression)"
      - "[умножь 19 на 33](expression)"
      - "[сложи 128 и 377](expression)"
      - "[вычти 45 из 210](expression)"
      - "помоги посчитать [1000 минус 387](expression)"
      - "какой результат у [63 / 9](expression)"
      - "сколько выйдет [18 в квадрате](expression)"
      - "прикинь [20 процентов от 3500](expression)"
      - "сколько составляет [треть от 96](expression)"
