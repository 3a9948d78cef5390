# Model-written.
intents:
  - name: turn.wrong
    patterns:
      - "[нет] (я не (это|то) (имел|имела) в виду|я (имел|имела) в виду (не это|другое)|[это] не то что я (просил|просила|хотел|хотела|имел в виду|имела в виду)|я не (об этом|про это)|ты [меня] не так (понял|поняла))"
    reply: Быстрого ответа, который можно взять назад, у меня нет. Напиши, что нужно.
  - name: turn.cancel
    patterns:
      - "[нет|не|ой|хотя|стоп|а] [нет] (отмена|отмени|отменить|отбой|забудь [об этом|про это]|забей|неважно|не важно|проехали|[уже] не (надо|нужно)|[я] (передумал|передумала)|верни [его|ее|их])"
    reply: Хорошо, всё осталось как было.
  - name: turn.remove
    patterns: ["[нет|не|ой|хотя|стоп] (отмени|удали|убери) (это|его|ее)"]
    reply: Хорошо, всё осталось как было.

replies:
  command.off: В этом боте это отключено.
  command.help: |
    {% for skill in skills %}
    • {{ skill }}
    {% endfor %}

    /new начинает разговор заново, а /stop останавливает то, что я делаю.
    /memory показывает, что я помню, а /forget это удаляет.
    /plan запускает задачу из нескольких шагов, а /tasks показывает их список.
    /why объясняет мой последний ответ. Ещё есть {{ commands | join(", ") }}.
  command.new: Начинаем заново. То, что показывает /memory, я по-прежнему помню.
  command.settings: |
    Имя: {{ profile.name or "не задано" }}
    Работа: {{ profile.job or "не задана" }}
    Город: {{ profile.city or "не задан" }}
    Часовой пояс: {{ zone or "не задан" }}
    Язык: {{ profile.language | language_name if profile.language else "тот, на котором ты пишешь" }}
    Чтобы что-то изменить, просто напиши, например «мой часовой пояс Берлин». /language принимает {{ languages | join(", ") }} или auto.
  command.why_nothing: Здесь ещё не было моих ответов.
  command.why: |
    {% if turn.direct %}
    На «{{ turn.message.text | truncate(80) }}» ответ дан напрямую, как {{ turn.intent }}: способ — {{ turn.path }}, уверенность {{ turn.confidence | number(3) }}.
    {% else %}
    Сообщение «{{ turn.message.text | truncate(80) }}» ушло {{ "планировщику" if turn.task else "агенту" }}{{ ", причина: " ~ route.reason if route.reason }}.
    {% endif %}
    {% for memory in memories %}
    Из памяти: {{ memory | truncate(160) }}
    {% endfor %}
    {% for call in calls %}
    Вызов: {{ call.tool }} {{ call.arguments }}{{ "" if call.ok else " (исход неизвестен)" if call.code == "outcome_unknown" else " (не удался)" }}
    {% endfor %}
    Вызовов модели: {{ turn.usage.model_calls }}. Токенов: {{ turn.usage.tokens | number }}. Время: {{ ((turn.seconds or 0) * 1000) | number(0) }} мс.
  command.memory: |
    {% for entry in entries %}
    • {{ entry.text | addressed(entry.about(reader)) | truncate(300) }}
    {% else %}
    Таких фактов или заметок о тебе у меня нет.
    {% endfor %}

    Если что-то неверно, скажи мне. «/forget несколько слов» удалит одну запись, «/memory экспорт» выдаст всё, что я храню, а «/forget всё» всё сотрёт.
  command.export: Вот всё, что я храню, в формате JSON.
  command.forget_what: Напиши, что забыть, например «/forget мой старый адрес» или «/forget всё».
  command.erase_confirm: Это навсегда сотрёт {{ "у всей группы" if group else "твои" }} воспоминания, историю, профили, напоминания и списки. Чтобы продолжить, отправь «/forget всё сейчас».
  command.erased: Всё, что у меня было {{ "об этой группе" if group else "о тебе" }}, стёрто.
  command.shared: Данные здесь общие, поэтому это может сделать только оператор.
  command.plan_what: Напиши, что сделать, например «/plan сравни погоду в Риме, Осло и Порту».
  command.tasks: |
    {% set states = {"pending": "выполняется", "running": "выполняется", "waiting_approval": "ждёт подтверждения", "done": "готово", "failed": "не удалось", "cancelled": "отменено"} %}
    {% for row in rows %}
    {{ row.handle }}: {{ row.task.goal | truncate(80) }} ({{ states.get(row.status, row.status) }}, шагов: {{ row.task.results | length }} из {{ row.task.steps | length }})
    {% else %}
    Здесь у тебя нет задач. «/plan» запустит новую.
    {% endfor %}
    {% if rows | selectattr("status", "in", ["pending", "waiting_approval"]) | list %}
    Чтобы отменить задачу, отправь «/tasks отмена {{ rows[0].handle }}».
    {% endif %}
  command.task_unknown: Не понимаю, о какой задаче речь. «/tasks» покажет список.
  command.stopping: "{{ 'Останавливаю.' if count else 'Сейчас ничего не выполняется.' }}"

  task.started: Берусь за это как за задачу.
  task.planned: "{{ 'Новый план' if task.replans else 'План' }}: {{ task.steps | map(attribute='title') | map('truncate', 60) | join(', ') }}"
  task.step: "Шаг {{ task.results | length }} из {{ task.steps | length }} готов: {{ step.title | truncate(60) }}"
  task.question: "{{ text }}"
  task.stopped: "Пришлось остановиться раньше: {{ text }}"
  task.escalated: "Закончить не получилось, задача передана оператору: {{ text }}"
  task.denied: "На этом останавливаюсь: следующий шаг не подтвердили."
  task.same_advice: "Это лишь часть результата: мешала одна и та же проблема."
  task.replans: "Это лишь часть результата: два новых плана тоже не помогли."
  task.tokens: "Это лишь часть результата: исчерпан лимит токенов."
  task.malformed: "Закончить не получилось: ни один ответ модели не прошёл мои проверки."
