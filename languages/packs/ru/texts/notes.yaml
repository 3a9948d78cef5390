# Model-written.
description: 'Хранить, находить и забывать заметки: «запомни, что запасной ключ под горшком»'
intents:
  - name: notes.remember
    slots:
      text: {ask: "Что записать?"}
    patterns:
      - "(запомни|запиши|сохрани) для (всех|нас|[всей] семьи|команды) [что] {text}"
      - "(запиши|добавь|сохрани) (в (наши|общие) заметки [что] {text}|{text} в (наши|общие) заметки)"
      - "(запомни|запомнить|запиши|имей в виду|учти) [себе] что {text} | запомни {text}"
      - "((сделай|создай|создать|добавь|добавить|сохрани|запиши|оставь) [новую] заметку|новая заметка|(запиши|добавь|сохрани) в [мои] заметки) [[что] {text}]"
      - "(запиши|добавь|сохрани) {text} в [мои] заметки"
    examples:
      - "запомни, что [запасной ключ под горшком](text)"
      - "запиши в заметки [код домофона 4512](text)"
    reply: |-
      Записано{{ {"shared": " (общая)", "private": " (личная)"}.get(side | default(""), "") }}: {{ saved }}
  - name: notes.search
    slots:
      query: {ask: "Что искать?"}
    patterns:
      - "(найди|поищи) в (наших|общих) заметках [про|о|об] {query}"
      - "(найди|поищи|найти|посмотри) в [моих] заметках [[про|о|об] {query}] | (найди|поищи) {query} в [моих] заметках"
      - "((найди|покажи|открой|есть [ли]) [мою|мои] (заметку|заметки|заметка)|что я [тебе] (записывал|записывала|говорил|говорила)|что [у меня] в заметках) (про|о|об|насчет) {query}"
    examples: ["найди в заметках [пароль от вайфая](query)"]
    reply: |-
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (общая, автор: " ~ note.shared ~ ")" if note.shared is defined }}
      {% else %}
      По запросу «{{ query }}» заметок нет.
      {% endfor %}
  - name: notes.list
    patterns:
      - "[покажи|прочитай|открой] (наши|общие) заметки | что в (наших|общих) заметках"
      - "[покажи|прочитай|открой|выведи|перечисли] [все] [мои] [последние] заметки | список заметок | какие у меня [есть] заметки | что [у меня] в заметках"
      - "что я (просил|просила) [тебя] (запомнить|записать)"
    examples: [мои заметки]
    reply: |-
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (общая, автор: " ~ note.shared ~ ")" if note.shared is defined }}
      {% else %}
      Заметок пока нет. Попробуй: «запомни, что запасной ключ под горшком».
      {% endfor %}
      {% if more %}
      Это последние. Чтобы найти старые, напиши «найди в заметках …».
      {% endif %}
  - name: notes.about_me
    patterns: ["что [еще] ты ((обо мне|про меня) (знаешь|помнишь)|(знаешь|помнишь) (обо мне|про меня))"]
    examples: [что ты обо мне знаешь]
    reply: |-
      {% set notes = notes | rejectattr("shared", "defined") | list %}
      {% set fields = {"Имя": profile.name, "Работа": profile.job, "Город": profile.city, "Часовой пояс": profile.timezone} %}
      {% for field, value in fields.items() if value %}
      {{ field }}: {{ value }}.
      {% else %}
      {{ "Пока ничего. Попробуй: «меня зовут Аня» или «запомни, что я пью чай без сахара»." if not notes }}
      {% endfor %}
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}
      {% endfor %}
      {% if more %}
      Это последние заметки. Чтобы найти старые, напиши «найди в заметках …».
      {% endif %}
  - name: notes.forget
    slots:
      which: {ask: "Какую заметку?"}
    patterns:
      - "забудь что {which} | забудь [то] что я [тебе] (говорил|говорила) (про|о|об) {which} | (удали|удалить|сотри|убери|забудь) [мою] заметку [(про|о|об|что|насчет) {which}]"
    examples: ["удали заметку про [ключ](which)"]
    reply: |-
      {% if forgotten %}
      Забыто{{ " (общая)" if side is defined }}: {{ forgotten | addressed(result.get("about")) }}
      {% elif ask_which %}
      Не понимаю, о какой заметке речь, поэтому все остались. Напиши «забудь, что» и её слова:
      {% for note in ask_which %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (общая, автор: " ~ note.shared ~ ")" if note.shared is defined }}
      {% endfor %}
      {% else %}
      Такой заметки у меня нет, так что забывать нечего.
      {% endif %}
  - name: notes.correct
    patterns: ["(измени|исправь|поменяй|обнови|замени) [мою] заметку (про|о|об) {which} на {text}"]
    reply: |-
      {% if saved %}
      Теперь в заметке{{ " (общая)" if side is defined }}: {{ saved }}
      {% elif ask_which %}
      Не понимаю, о какой заметке речь, поэтому всё осталось как было:
      {% for note in ask_which %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (общая, автор: " ~ note.shared ~ ")" if note.shared is defined }}
      {% endfor %}
      {% else %}
      Такой заметки у меня нет, поэтому всё осталось как было.
      {% endif %}
  - name: notes.share
    patterns:
      - "(поделись|поделиться) [моей] заметкой (про|о|об) {which} [с семьей|со всеми] | сделай [мою] заметку (про|о|об) {which} общей"
    reply: |-
      {% if saved %}
      Теперь это общая заметка: {{ saved }}
      {% elif ask_which %}
      Не понимаю, о какой заметке речь, поэтому все остались личными:
      {% for note in ask_which %}
      • {{ note.text }}
      {% endfor %}
      {% else %}
      Такой личной заметки нет, поэтому всё осталось как было.
      {% endif %}
replies:
  notes.share.undone: заметка «{{ saved | truncate(200) }}» снова личная.
  notes.no_household: "Для этого нужна семья, а здесь её у тебя нет. Подробнее: /household."
  notes.remember.undone: заметки «{{ saved | truncate(200) }}» больше нет.
  notes.forget.undone: я снова помню «{{ forgotten | addressed(result.get("about")) | truncate(200) }}».
  notes.correct.undone: в заметке «{{ saved | truncate(200) }}» снова прежний текст.
  notes.too_long: Для одной заметки это слишком длинно, поэтому ничего не сохранено. Попробуй по частям.
background: [забудь об этом, помнишь тот фильм, как лучше запоминать имена, напиши записку соседу, я забыл пароль, что ты знаешь о перу, запиши меня к врачу]
