# Model-written.
description: "Вести расписание, дни рождения и твои календари (/calendar): «что у меня сегодня»"
intents:
  - name: agenda.show
    slots:
      calendar: &calendar
        values:
          my calendar: [мой календарь, моём календаре, моего календаря, моё расписание, моём расписании, моего расписания]
          our calendar: [наш календарь, нашем календаре, нашего календаря, общий календарь, общем календаре, общего календаря, семейный календарь, семейном календаре, семейного календаря]
          the calendar: [календарь, календаре, календаря]
      period: &period
        values:
          week: [этой неделе, эту неделю, неделе, неделю]
          next week: [следующей неделе, следующую неделю]
          weekend: [выходных, выходные, этих выходных, эти выходные]
          next weekend: [следующих выходных, следующие выходные]
          month: [этом месяце, этот месяц]
          next month: [следующем месяце, следующий месяц]
          upcoming: [ближайшие дни, ближайшее время]
    patterns:
      - "что у (меня|нас) [запланировано|по плану|по планам|в {calendar}] [на|в] ({day}|{period})"
      - "что (запланировано|по плану|по планам) [на|в] ({day}|{period}) | что [у (меня|нас)] в {calendar} [[на|в] ({day}|{period})]"
      - "какие [у (меня|нас)] (планы|встречи|события) [на|в] ({day}|{period}) | какие [у (меня|нас)] [на|в] ({day}|{period}) (планы|встречи|события)"
      - "[покажи|открой] {calendar} [на ({day}|{period})] | [покажи] (моё расписание|мои (планы|встречи|события)) [на ({day}|{period})]"
      - "[покажи] (расписание|планы) на ({day}|{period}) | есть [ли] у (меня|нас) (планы|встречи) [на|в] ({day}|{period})"
    examples: ["что у меня [сегодня](day)"]
    reply: &show |-
      {% for date, ones in events | groupby("day") %}
      {{ headings[date] }}:
      {% for one in ones %}
      • {{ one.time }} {{ one.title }}{{ " (" ~ one.note ~ ")" if one.note }}
      {% endfor %}
      {% else %}
      {{ span }}: ничего не запланировано{{ ", насколько я вижу" if not free }}.
      {% endfor %}
      {% if more %}…и ещё {{ more }}. Спроси про один день.{{ "\n" }}{% endif %}
      {{ caveat }}
  - name: agenda.upcoming
    patterns:
      - "[покажи] [мои] (ближайшие|предстоящие) (события|встречи|планы)"
    reply: *show
  - name: agenda.free
    slots:
      period: *period
    patterns:
      - "((я|мы) (свободен|свободна|свободны|занят|занята|заняты)|(свободен|свободна|свободны|занят|занята) ли (я|мы)) [на|в] ({day}|{period}|{when})"
      - "(я|мы) [на|в] ({day}|{period}|{when}) (свободен|свободна|свободны|занят|занята|заняты)"
    reply: |-
      {{ span }}: {{ "у тебя свободно." if free else "у тебя есть планы." if events else "точно сказать не могу." }}
      {% for one in events %}
      • {{ headings[one.day] ~ ", " if period is defined }}{{ one.time }} {{ one.title }}{{ " (" ~ one.note ~ ")" if one.note }}
      {% endfor %}
      {{ caveat }}
  - name: agenda.birthdays
    slots:
      period: *period
    patterns:
      - "у кого [на|в] ({day}|{period}) день рождения | у кого день рождения [на|в] ({day}|{period}) | ближайшие дни рождения"
    reply: |-
      {% for one in events %}
      • {{ headings[one.day] }}: {{ one.title }}
      {% else %}
      {{ span }}: я не знаю ни о каких днях рождения.
      {% endfor %}
      {{ caveat }}
  - name: agenda.find
    patterns:
      - "(когда|во сколько|в какой день) (у (меня|нас)|мне (к|на)|мой|моя|моё) {which}"
      - "когда {which}"
    examples: ["когда у меня [стоматолог](which)"]
    reply: &found |-
      {% for one in events %}
      {{ one.title }}: {{ one.time }}{{ " (" ~ one.note ~ ")" if one.note }}
      {% else %}
      Предстоящих событий не вижу.
      {% endfor %}
      {{ caveat }}
  - name: agenda.next
    patterns:
      - "[когда|какая] [у меня|моя] (следующая|ближайшая) встреча | что у меня дальше"
    reply: *found
  - name: agenda.find_birthday
    patterns:
      - "когда (у меня день рождения|мой день рождения|день рождения [у] {which}|у {which} день рождения)"
    reply: *found
  - name: agenda.add
    slots:
      calendar: *calendar
      title: {ask: "Как называется событие?"}
      when: {ask: "Когда оно будет?"}
    patterns:
      - "(добавь|добавить|запиши|внеси|занеси|поставь) в {calendar} [[на] {when}] {title} [[на] {when}] [на {seconds}]"
      - "(добавь|добавить|запиши|внеси|занеси|поставь) {title} [[на] {when}] [на {seconds}] в {calendar} [[на] {when}] [на {seconds}]"
      - "((создай|добавь) событие|новое событие) [в {calendar}] [{title} [на] {when}|[на] {when} [{title}]] [на {seconds}]"
      - "(запланируй|назначь) ({title} [на] {when}|[на] {when} {title}) [на {seconds}]"
    examples: ["добавь в [календарь](calendar) [стоматолог](title) [завтра в 15:00](when)"]
    reply: &added |-
      {% if choices is defined %}
      Во сколько начало?
      {% else %}
      Записано в {{ place }}: {{ event.title }}, {{ event.time }}{{ ", " ~ repeats if repeats }}.
      {% endif %}
  - name: agenda.put
    patterns:
      - "(добавь|создай) {title} [на] {when} [на {seconds}]"
      - "у (меня|нас) ({title} {when}|{when} {title}) | {when} у (меня|нас) {title}"
    reply: *added
  - name: agenda.add_day
    slots:
      calendar: *calendar
    patterns:
      - "(добавь|добавить|запиши|внеси|занеси|поставь) (в {calendar} {title}|{title} в {calendar}) [на|с] {day} [(по|до) {last}] [на весь день]"
    reply: *added
  - name: agenda.add_hours
    slots:
      calendar: *calendar
    patterns:
      - "((добавь|добавить|запиши|внеси|занеси|поставь) (в {calendar} {title}|{title} в {calendar})|запланируй {title}) [[на] {day}] с {since} до {until}"
    reply: *added
  - name: agenda.birthday
    slots:
      calendar: *calendar
    patterns:
      - "(у меня день рождения|мой день рождения|у {name} день рождения|[добавь|запиши] день рождения [у] {name}) ({day}|{born})"
    reply: *added
  - name: agenda.add_birthday
    slots:
      calendar: *calendar
    patterns:
      - "(добавь|запиши) (в {calendar} день рождения {name} {day}|день рождения {name} {day} в {calendar})"
    reply: *added
  - name: agenda.move
    slots:
      calendar: *calendar
    patterns:
      - "(перенеси|передвинь|сдвинь) (встречу|событие|запись) [[к] {which}] [с {day}] на ({when}|{to_day})"
      - "(перенеси|передвинь) {which} (в {calendar}|с {day}) на ({when}|{to_day})"
    reply: &changed |-
      {% if choices is defined %}
      {{ "Какое из них?" if choices | length > 1 else "Вот это?" }}
      {% else %}
      Теперь в {{ place }}{{ ", только в этот раз" if once }}: {{ event.title }}, {{ event.time }}.
      {% endif %}
  - name: agenda.rename
    patterns:
      - "переименуй (событие|встречу) {which} в {title}"
    reply: *changed
  - name: agenda.share
    patterns:
      - "перенеси {which} в (наш|общий|семейный) календарь"
    reply: *changed
  - name: agenda.remove
    slots:
      calendar: *calendar
    patterns:
      - "(удали|убери|отмени) ({which} [{day}] из {calendar}|из {calendar} {which} [{day}])"
      - "(удали|отмени) (встречу|событие|запись) [[к|с] {which}] [[на] {day}]"
    reply: &removed |-
      {% if choices is defined %}
      {{ "Какое из них?" if choices | length > 1 else "Вот это?" }}
      {% else %}
      Удалено в {{ place }}: {{ event.title }}, {{ "со всеми повторами" if all else event.time }}.
      {% endif %}
  - name: agenda.cancel
    patterns:
      - "отмени {which} [[на] {day}]"
    reply: *removed
  - name: agenda.move_it
    patterns:
      - "перенеси [его|её|это] на ({when}|{to_day})"
    reply: *changed
  - name: agenda.remove_it
    patterns:
      - "(отмени|удали) (его|её|это)"
    reply: *removed
  - name: agenda.calendars
    patterns:
      - "мои календари | какие календари подключены | (подключи|подключить|как подключить) календарь"
    reply: &calendars |-
      {% if added %}Подключено: {{ added | listing }}.{{ "\n" }}{% endif %}
      {% for one in calendars %}
      {{ loop.index }}. {{ one.name }}{{ " (новые события идут сюда)" if one.takes_new else " (только чтение)" if not one.writable }}
      {% else %}
      Календари не подключены, поэтому твои события храню я.
      {% endfor %}

      /calendar add АДРЕС читает календарь ICS или webcal.
      /calendar add АДРЕС ЛОГИН ПАРОЛЬ читает и пишет CalDAV.
      {% if calendars %}
      /calendar remove 1 отключает календарь. /calendar use 1 направляет туда новые события, а 0 оставляет их у меня.
      {% endif %}
  - name: agenda.connect
    patterns:
      - "(подключи|добавь) [мой|этот] календарь {secret}"
    reply: *calendars
replies:
  agenda.day: '{{ {0: "сегодня", 1: "завтра"}.get(ahead) or day | date }}'
  agenda.hours: >-
    {% if start and end %}{{ start | time }}–{{ end | time }}
    {%- elif start %}{{ "с " if goes_on }}{{ start | time }}
    {%- elif end %}до {{ end | time }}
    {%- else %}весь день:{% endif %}
  agenda.when: '{{ days | join(" – ") }}{{ ", " ~ hours if hours }}'
  agenda.span: >-
    {{ days | join(" – ") }}{{ " в " ~ at | time if at else " " ~ {"dawn": "рано утром", "morning": "утром", "noon": "в полдень", "afternoon": "днём", "evening": "вечером", "night": "вечером"}[part] if part }}
  agenda.repeats: >-
    {{ {"DAILY": "каждый день", "WEEKLY": "каждую неделю", "MONTHLY": "каждый месяц", "YEARLY": "каждый год"}[frequency] if plain else "повторяется" }}
  agenda.place: >-
    {{ "общем календаре" if shared else "твоём календаре «" ~ calendar ~ "»" if calendar else "твоём личном календаре" if in_household else "твоём календаре" }}
  agenda.shared_mark: общее
  agenda.caveat: |-
    {% if down %}Не удалось прочитать {{ down | listing }}, поэтому каких-то событий может не хватать.{{ "\n" }}{% endif %}
    {% if partial %}Часть событий в {{ partial | listing }} прочитать не удалось.{{ "\n" }}{% endif %}
    {% if in_utc %}Время указано в UTC, пока ты не скажешь, где живёшь.{% endif %}
  agenda.birthday_word: рождения
  agenda.birthday_title: '{{ "Мой день рождения" if own else "День рождения " ~ name }}'
  agenda.whole_series: Все
  agenda.add.undone: 'события «{{ event.title }}» больше нет в {{ place }}.'
  agenda.move.undone: 'событие «{{ event.title }}» снова как раньше.'
  agenda.remove.undone: 'событие «{{ event.title }}» снова в {{ place }}.'
  agenda.calendars.undone: календари подключены как раньше.
  agenda.private_only: >-
    Календари подключаются в личном чате со мной.
    {{- " Я ничего из этого не храню, но группа могла это увидеть: смени этот пароль или адрес." if exposed }}
  agenda.not_found: В твоём расписании такого нет.
  agenda.unsure: Такого не нашлось, но один из твоих календарей прочитать не удалось.
  agenda.missing_information: 'Сначала мне нужен твой часовой пояс. Скажи, где ты: «я живу в Казани».'
  agenda.past: Это время уже прошло, поэтому ничего не изменилось.
  agenda.bad_time: Такое время не подходит, поэтому ничего не изменилось.
  agenda.bad_rule: Так повторять событие я не умею, поэтому ничего не добавлено.
  agenda.too_long: Это слишком длинно для названия события.
  agenda.too_many: У тебя уже 500 предстоящих событий, больше нельзя.
  agenda.changed_state: Это событие только что изменилось на сервере, поэтому оно осталось как есть.
  agenda.read_only: Этот календарь доступен только для чтения, поэтому ничего не изменилось.
  agenda.no_household: Ты пока не состоишь в семье. Её создаёт «/household create».
  agenda.not_shareable: Это событие в подключённом календаре, поэтому перенести его в общий нельзя.
  agenda.unreachable: Сервер календаря не ответил, так что могло не получиться. Попробуй позже.
  agenda.unreadable: По этому адресу не удалось прочитать календарь. Для CalDAV укажи после него логин и пароль.
  agenda.login: Сервер календаря не принял логин или пароль.
  agenda.refused: >-
    Я обращаюсь только к публичным адресам, а пароль отправляю только по https. Владелец бота может разрешить домашний сервер через
    OFFHAND_WEB_ALLOWED_HOSTS.
  agenda.bad_address: Это не адрес календаря. Он начинается с https:// или webcal://.
  agenda.no_secret: У меня нет адреса этого календаря. Пришли его командой «/calendar add» в личном чате.
  agenda.no_calendar: Календаря с таким номером нет. /calendar покажет список.
  agenda.too_many_calendars: Можно подключить не больше 12 календарей. Укажи адрес одного или отключи лишний.
background:
  - когда следующее полнолуние
  - когда финал чемпионата
  - во сколько закат
  - когда придёт моя посылка
  - когда день рождения у Пушкина
  - что сегодня в кино
  - отмени заказ на завтра
  - запиши меня к врачу
  - у меня сегодня болит голова
  - у меня нет времени завтра в 15:00
  - когда Пасха
