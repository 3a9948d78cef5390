# Model-written.
replies:
  start: |
    Привет! На повседневные просьбы я отвечаю сразу{{ ", а над остальными думаю" if model }}.
    {% for skill in skills %}
    • {{ skill }}
    {% endfor %}

    Подробнее: /help.
    {% if owner %}
    Этот бот твой: /invite создаст ссылку для другого человека, а /users покажет, у кого есть доступ.
    {% endif %}
    {% if asking %}

    Какой у тебя часовой пояс? Назови ближайший город или отправь геопозицию (📎).
    {% endif %}
  zone_check: какой у меня часовой пояс
  "yes": Да? Напиши вопрос в том же сообщении или ответь на это.
  located: "Ближайший город: {{ town }}. В следующие три часа «погода здесь» — это погода в нём."
  stopped: Остановлено.
  nothing_to_stop: Сейчас ничего не выполняется.

  refused: "Извини, это частный бот. Доступ может дать владелец; твой id: {{ id }}."
  revoked: Извини, у тебя нет доступа к этому боту.
  group_refused: Извините, это частный бот. Я работаю только в группах, куда меня добавил кто-то из моих пользователей.
  knock: "{{ name }} ({{ id }}) просит доступ к этому боту."
  admitted: Доступ открыт. Отправь /start, чтобы начать.
  operators_only: Это может сделать только владелец или оператор, в личном чате со мной.
  users: |
    {% set states = {"owner": "владелец", "operator": "оператор", "allowed": "в списке разрешённых", "admitted": "есть доступ", "waiting": "ждёт ответа", "revoked": "доступ закрыт"} %}
    {% for person in people %}
    {{ person.id }}{{ " " ~ person.name if person.name }}: {{ states.get(person.status, person.status) }}
    {% endfor %}

    «/admit ID» открывает доступ, «/revoke ID» закрывает, а /invite создаёт ссылку.
  invitation: "По этой ссылке в течение недели может войти один человек: {{ link }}"
  which_user: Укажи id, например «/revoke 12345». Список покажет /users.
  is_admitted: "{{ person.name or person.id }}: доступ открыт."
  is_revoked: "{{ person.name or person.id }}: доступ закрыт."
  not_revocable: >-
    {% if person.status == "owner" %}Владельца нельзя лишить доступа.{% else %}{{ person.id }} значится в
    {{ "OFFHAND_OPERATORS" if person.status == "operator" else "OFFHAND_ALLOWED_USERS" }}. Удали этот id оттуда.{% endif %}

  handoff_sent: Передаю твой ответ и сообщу, если он не дойдёт.
  handoff_closed: Этого запроса больше нет.
  handoff_needs_text: Передать я могу только текст.
  button.take: Взять чат
  button.hand_back: Вернуть боту
  tapped.take: Чат твой.
  tapped.hand_back: Возвращено.

  unsupported: Такое я прочитать не могу. Я принимаю текст, голосовые, фото, геопозицию, а также текстовые файлы, HTML, CSV, Word, Excel и PDF.
  too_long: "Для меня это слишком длинно. Предел в символах: {{ limit }}; если нужно больше, отправь файлом."
  too_many: Слишком много сообщений сразу, поэтому часть пропущена. Попробуй снова через {{ seconds }} с.
  too_large: Это слишком большой файл. Я принимаю до {{ megabytes }} МБ.
  too_many_pictures: "Картинок за один раз может быть не больше {{ limit }}."
  failed: Что-то пошло не так, и прочитать это не получилось. Отправь ещё раз.
  no_voice: Слушать записи я пока не умею. Владелец бота может задать OFFHAND_TRANSCRIPTION_MODEL или OFFHAND_WHISPER_MODEL.
  voice_too_long: Запись слишком длинная. Я слушаю не больше {{ minutes }} мин.
  voice_empty: Не слышу в записи слов.
  voice_failed: Не получилось расшифровать запись. Попробуй ещё раз или напиши текстом.
  no_vision: Я не вижу картинок. Владелец бота может указать в OFFHAND_VISION_MODEL модель, которая видит.
  vision_failed: Сейчас не получается это посмотреть. Попробуй чуть позже.
  cap: Дневной лимит языковой модели исчерпан, поэтому до полуночи по UTC я не могу смотреть картинки.
  unreadable: "{{ cause }}"
  document_kept: >-
    Файл {{ document.name }} {{ "заменён" if document.replaced else "сохранён" }}
    ({{ document.notes }} {{ document.notes | plural(one="заметка", few="заметки", many="заметок", other="заметки") }}). Можешь спрашивать о нём.
    {%- if document.encoding %} Он прочитан в кодировке {{ document.encoding }}. Если текст искажён, сохрани его в UTF-8
    и отправь снова.{% endif %}

  button.approve: ✅ Подтвердить
  button.deny: ❌ Отклонить
  button.admit: Впустить
  button.refuse: Отказать
  button.undo: Отменить
  button.wrong: Я не об этом
  button.snooze: Отложить на 10 мин
  button.done: Готово
  button.decline: Отклонить
  button.good: 👍
  button.bad: 👎
  tapped.approve: Подтверждено.
  tapped.deny: Отклонено.
  tapped.admit: Доступ открыт.
  tapped.refuse: Отказано.
  tapped.undo: Отменяю…
  tapped.wrong: Подумаю ещё раз…
  tapped.snooze: Отложено.
  tapped.done: Готово.
  tapped.decline: Отклонено.
  tapped.good: Спасибо.
  tapped.bad: Спасибо. Напиши, что было не так, и я это учту.
  not_yours: Эта кнопка не для тебя.
  settled: На это уже ответили, или срок истёк.
  stale: Эта кнопка больше не работает.
