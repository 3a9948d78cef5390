# Model-written.
description: 'Показывать твой расход: «моя статистика»'
intents:
  - name: stats.show
    patterns:
      - "[моя|мою] (статистика|статистику) [использования] | [мой] расход токенов | сколько (токенов|сообщений) я [уже] [тебе] (потратил|потратила|использовал|использовала|отправил|отправила) [сегодня]"
    examples: [моя статистика, сколько токенов потрачено]
    reply: |-
      {% for label, used in [("Сегодня (UTC)", today), ("Всего", total)] %}
      {{ label }}: сообщений — {{ used.messages | number }}, из них без модели — {{ used.direct | number }}; токенов — {{ used.tokens | number }};
      {%- if used.dollars is none %} стоимость неизвестна: цена модели не задана.
      {% elif used.unpriced_calls %} ${{ used.dollars | number }} и ещё {{ used.unpriced_calls }} {{ used.unpriced_calls | plural(one="вызов", few="вызова", many="вызовов", other="вызова") }} модели с неизвестной ценой.
      {% else %} ${{ used.dollars | number }}.
      {% endif %}
      {% endfor %}
background: [сколько трафика я потратил, сколько я потратила на еду, статистика вчерашнего матча, что такое токен]
