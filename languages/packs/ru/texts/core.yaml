# Model-written.
intents:
  - name: undo.last
    patterns:
      - "(отмени|отменить|откати|откатить) (последнее [действие|изменение]|действие|изменения) | откати [это] | (верни|вернуть|сделай) [все] как было | верни [все] (назад|обратно)"
    reply: |
      {% for text in undone | map(attribute="text") | unique(true) %}
      Отменено: {{ text }}
      {% endfor %}

replies:
  undo.nothing: Отменять нечего.
  undo.changed_state: С тех пор это снова менялось, поэтому оставляю как есть.
  undo.quote: "«{{ reply | truncate(300) }}»"
  undo.back: "всё как раньше{{ ': «' ~ reply.removeprefix('Изменено. ') | truncate(300) ~ '»' if reply else '.' }}"
  undo.call: |
    {{ tool | words }}
    {{ arguments | details("• ") | truncate(300) if arguments }}
  zone.ask: Какой у тебя часовой пояс? Можно назвать ближайший город.
  when.am_or_pm: Это до полудня или после?
  choices.am_or_pm: "до полудня\nпосле полудня"
  choices.offer: "Да\nНет, другое"
  turn.changed: "Изменено. {{ reply }}"
  turn.unchanged: Для такого изменения нужно подтверждение, поэтому всё осталось как было. Напиши «верни как было» и повтори просьбу целиком.
  when.no_time: Во сколько?
  when.past: "Это время уже прошло. {{ ask }}"
  tool.done: Готово.
  tool.failed: "Не получилось: {{ error }}"
  tool.result: "{{ result if result is string else result | details if result not in (none, [], {}) }}"
  trouble.crashed: У меня что-то пошло не так.
  trouble.timeout: Это заняло слишком много времени.
  trouble.forbidden: У тебя нет на это прав.
  trouble.denied: Это не подтвердили.
  trouble.unsourced: Мне пришлось бы угадывать одну из деталей.
  trouble.outcome_unknown: Действие прервалось, но могло выполниться. Проверь, прежде чем повторять.

  approval.call: |
    {{ preview or tool | words | capitalize }}
    {{ arguments | details("• ") if arguments }}
  approval.asker: |
    {% if reason == "untrusted" %}
    Мне пришлось читать посторонний текст, поэтому сначала спрашиваю. Сделать это?
    {% elif reason == "replan" %}
    Мой план изменился, и в нём появилось новое действие. Продолжать?
    {% else %}
    Нужно твоё подтверждение:
    {% endif %}
    {{ summary }}
  approval.operator: |
    Нужно подтверждение оператора, запрос уже отправлен:
    {{ summary }}
  approval.denied: Это не подтвердили, поэтому ничего не сделано.
  operator.approval: |
    {{ who }} ждёт твоего подтверждения:
    {{ summary }}
  operator.handoff: |
    {{ who }} просит позвать человека:
    {{ summary }}
  handoff.dropped: "Твой ответ не доставлен ({{ who }}): {{ cause }}"
  handoff.answer: "Ответ оператора: {{ answer }}"

  turn.cancelled: Остановлено.
  turn.expired: Подтверждение не пришло вовремя, поэтому ничего не сделано.
  turn.failed: У меня что-то пошло не так, и закончить не получилось.

  partial.steps: "Закончить не получилось: исчерпан лимит шагов."
  partial.seconds: "Закончить не получилось: вышло время."
  partial.tokens: "Закончить не получилось: исчерпан лимит токенов."
  partial.repeat: "Закончить не получилось: раз за разом выходило одно и то же."
  partial.cut_off: "Закончить не получилось: ответ упёрся в предел длины у модели."
  partial.empty: "Закончить не получилось: модель не ответила."
  partial.claim: Получилось не всё. Сделано только то, что перечислено ниже, если там что-то есть.
  partial.review: Возможно, это не полный ответ на твою просьбу.
  partial.findings: |
    Пока что:
    {% for finding in findings %}
    - {{ finding.tool | words | capitalize }}{{ {"ok": "", "unknown": " — исход неизвестен"}.get(finding.status, " — не удалось") }}{{ ": " ~ finding.text if finding.text }}
    {% endfor %}

  model.none: |
    {% if memories %}
    Вот что я помню:
    {% for memory in memories %}
    • {{ memory }}
    {% endfor %}

    {% endif %}
    Языковая модель не подключена, поэтому я отвечаю только на повседневные просьбы.
    {% if suggestions %}
    Например:
    {% for suggestion in suggestions %}
    • {{ suggestion }}
    {% endfor %}
    {% endif %}
    /help покажет, что я умею.
    {% if operator %}

    Чтобы подключить модель, запусти «offhand init» или задай OFFHAND_MODEL вместе с OPENAI_API_KEY или OPENAI_BASE_URL.
    {% endif %}
  model.memory: '{{ text | truncate(1200) }}{{ " (источник: " ~ [source.name, source.place] | select | join(", ") ~ ")" if source.name }}'
  model.down: Сейчас не могу связаться с языковой моделью. Попробуй чуть позже.
  model.busy: Языковая модель сейчас перегружена. Попробуй через минуту.
  model.credit: На счёте языковой модели кончились деньги. Сообщи об этом владельцу бота.
  model.key: Языковая модель не приняла ключ. Сообщи об этом владельцу бота.
  model.overflow: Для языковой модели это слишком длинно. Попробуй написать короче.
  model.rejected: Языковая модель отклонила этот запрос. Если это повторится, сообщи владельцу бота.
  model.cap: Дневной лимит языковой модели исчерпан. Простые просьбы по-прежнему работают, а лимит обновится в полночь по UTC.
