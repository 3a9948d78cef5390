# Model-written.
description: "Присылать что-нибудь по расписанию: «присылай мне погоду каждый день в 7 утра»"
intents:
  - name: routine.create
    slots:
      when: {ask: "Когда это присылать?"}
      what: {ask: "Что присылать?"}
    patterns:
      - "(создай|добавь) [новую] рутину | новая рутина"
    reply: |-
      Рутина {{ id }} создана: {{ repeats ~ ", первый раз " if repeats }}{{ time }}: {{ what }}
      {{ "Модель для неё не нужна." if kind == "direct" else "Она каждый раз использует модель." }}
      {{- " Если условие не выполнено, я промолчу." if conditional }}
      {{ "Сначала назови свой город, например «я живу в Москве»." if needs_city }}
  - name: routine.list
    patterns:
      - "[покажи [мне]|перечисли] [все] [мои|наши] (рутины|рассылки) | список (рутин|рассылок)"
      - "какие [у меня] [есть] (рутины|рассылки) | сколько стоят мои (рутины|рассылки)"
    examples: ["какие рутины сейчас работают", "что ты присылаешь мне автоматически"]
    reply: |-
      {% for one in routines %}
      {{ one.id }}. {{ one.what }}
      {% if one.paused %}   На паузе{{ {"failures": " после нескольких сбоев", "operator": " по решению оператора"}.get(one.paused, "") }}{{ " (" ~ one.repeats ~ ")" if one.repeats }}.
      {% else %}   {{ one.repeats ~ ", в следующий раз " if one.repeats }}{{ one.time }}.
      {% endif %}
         Стоимость: {{ {"direct": "без вызовов модели", "kept": "один вызов модели за раз", "agent": "модель работает каждый раз"}[one.kind] }}. Запусков: {{ one.firings }}
      {{- ", вызовов модели: " ~ one.model_calls ~ ", токенов: " ~ one.tokens | number ~ (", $" ~ one.dollars | number(4) if one.dollars is not none else "") if one.model_calls }}.
      {{- " «Сохрани рутину " ~ one.id ~ "» сделает её дешевле." if one.offered }}
      {% else %}
      У тебя нет рутин. Попробуй «присылай мне погоду каждый день в 7 утра».
      {% endfor %}
      {{ "Можно сказать «приостанови рутину 1», «возобнови рутину 1», «перенеси рутину 1 на 8 утра» или «отмени рутину 1»." | replace("1", routines[0].id | string) if routines }}
  - name: routine.pause
    patterns:
      - "(приостанови|отключи|выключи|поставь на паузу) [мою|эту] (рутину|рассылку) [[номер] {number}|[про|с] {which}] | поставь [мою|эту] (рутину|рассылку) [[номер] {number}|[про|с] {which}] на паузу"
    examples: ["пока притормози рутину [2](number)"]
    reply: &paused |-
      {% for one in changed %}Рутина {{ one.id }} на паузе: {{ one.what }}
      {% else %}Какая рутина?{% endfor %}
  - name: routine.pause_it
    patterns: ["приостанови [её|ее] | поставь [её|ее] на паузу"]
    reply: *paused
  - name: routine.pause_all
    patterns:
      - "(приостанови|отключи|выключи|поставь на паузу) [все] [мои] (рутины|рассылки) | поставь [все] [мои] (рутины|рассылки) на паузу"
  - name: routine.resume
    patterns:
      - "(возобнови|включи|продолжи|сними с паузы) [мою|эту] (рутину|рассылку) [[номер] {number}|[про|с] {which}]"
    examples: ["снова запусти рутину [1](number)"]
    reply: &resumed |-
      {% for one in changed %}Рутина {{ one.id }} возобновлена, в следующий раз {{ one.time }}: {{ one.what }}
      {% else %}Какая рутина?{% endfor %}
  - name: routine.resume_it
    patterns: ["возобнови [её|ее] | включи [её|ее] (снова|обратно)"]
    reply: *resumed
  - name: routine.resume_all
    patterns:
      - "(возобнови|включи|продолжи|сними с паузы) [все] [мои] (рутины|рассылки)"
  - name: routine.cancel
    patterns:
      - "(отмени|удали|убери|останови) [мою|эту] (рутину|рассылку) [[номер] {number}|[про|с] {which}]"
      - "(перестань присылать|больше не присылай|хватит присылать) [мне] {which}"
    examples: ["сотри рутину [3](number)"]
    reply: |-
      {% for one in changed %}Рутина {{ one.id }} отменена: {{ one.what }}
      {% else %}Какая рутина?{% endfor %}
  - name: routine.cancel_all
    patterns:
      - "(отмени|удали|убери|останови) [все] [мои] (рутины|рассылки)"
  - name: routine.move
    slots: {when: {ask: "На когда?"}}
    patterns:
      - "(перенеси|передвинь|измени|поставь) [мою|эту] (рутину|рассылку) [[номер] {number}|[про|с] {which}] [на] {when}"
    reply: &edited |-
      {% for one in changed %}Рутина {{ one.id }} теперь запускается {{ one.repeats ~ ", в следующий раз " if one.repeats }}{{ one.time }}{{ " (на паузе)" if one.paused }}: {{ one.what }}
      {% else %}Какая рутина?{% endfor %}
  - name: routine.reword
    patterns:
      - "измени рутину [{number}] на присылай [мне] {what}"
    reply: *edited
  - name: routine.keep
    patterns:
      - "[да] (сохрани|закрепи) (рутину {number}|[эти] вызовы)"
    reply: |-
      {% for one in changed %}Рутина {{ one.id }} сохранила эти вызовы и теперь стоит один вызов модели за раз.
      {% else %}Какая рутина?{% endfor %}
replies:
  routine.change: |-
    {% for one in changed %}
    {% if action == "pause" %}Рутина {{ one.id }} на паузе: {% elif action == "resume" %}Рутина {{ one.id }} возобновлена, в следующий раз {{ one.time }}: {% else %}Рутина {{ one.id }} отменена: {% endif %}{{ one.what }}
    {% endfor %}
  routine.create.undone: "рутина {{ id }} не запустится."
  routine.change.undone: "рутина {{ changed | map(attribute='id') | join(', ') }}: всё как раньше."
  routine.time: "{{ due | datetime }}"
  routine.heading: |-
    🔁 {{ what | truncate(80, end="…") }}{{ " (с опозданием, срок: " ~ due | datetime ~ ")" if late }}
  routine.offer: |-
    Понадобились только эти запросы:
    {% for call in calls %}
    • `{{ call | truncate(200) }}`
    {% endfor %}
    Скажи «сохрани рутину {{ id }}», и я буду каждый раз делать те же, с одним вызовом модели.
  routine.gave_up: "Рутина {{ id }} поставлена на паузу: сбоев подряд — {{ count }}. Скажи «возобнови рутину {{ id }}», чтобы попробовать снова."
  routine.no_model: "Ничего не создано. Для этого запроса нужна языковая модель, а она не подключена. Без неё я могу присылать то, на что отвечаю напрямую, например погоду или список."
  routine.no_model_now: "Этой рутине нужна языковая модель, а она не подключена."
  routine.missing_information: "Ничего не создано: сначала мне нужен твой часовой пояс. Напиши, где ты: «я живу в Москве»."
  routine.past: "Это время уже прошло, поэтому ничего не изменено."
  routine.too_far: "Это слишком нескоро, поэтому ничего не изменено."
  routine.too_long: "Это слишком длинно для рутины, поэтому ничего не изменено."
  routine.too_many: "У тебя уже 20 рутин, больше нельзя. Сначала отмени одну."
  routine.too_often: "Рутина может повторяться не чаще чем раз в 5 минут, поэтому ничего не изменено."
  routine.too_costly: "Рутина, которой нужна модель, может повторяться не чаще раза в час, поэтому ничего не изменено."
  routine.bad_rule: "Так повторять рутину я не умею, поэтому ничего не изменено."
  routine.bad_time: "Это время не подходит, поэтому ничего не изменено."
  routine.no_one_time: "Эта рутина запускается несколько раз в день. Назови всё расписание, например «каждые 2 часа»."
  routine.not_found: "Такой рутины нет, поэтому ничего не изменено. Список покажет /routines."
  routine.no_offer: "Для этой рутины нечего сохранять. Я предлагаю это после запуска, которому хватило одних запросов."
background:
  - как выбраться из рутины
  - посоветуй утреннюю рутину
