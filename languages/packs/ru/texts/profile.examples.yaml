# Model-written. Sentences for the router to learn from, with slots marked as [words](slot).
intents:
  - name: profile.update
    examples:
      - "зови меня [Саша](name)"
      - "моё имя [Тимур](name)"
      - "меня [Катя](name) зовут"
      - "можешь называть меня [Лёша](name)"
      - "давай знакомиться, меня зовут [Марина](name)"
      - "запиши моё имя: [Игорь](name)"
      - "друзья называют меня [Дима](name)"
      - "я работаю [бухгалтером](job)"
      - "по профессии я [геолог](job)"
      - "моя специальность — [логопед](job)"
      - "живу в [Новосибирске](city)"
      - "я переехала в [Тбилиси](city)"
      - "мы перебрались в [Краснодар](city)"
      - "я проживаю в городе [Пермь](city)"
      - "мой город — [Минск](city)"
      - "укажи мой город [Самара](city)"
      - "меня зовут [Олег](name), живу в [Омске](city)"
  - name: profile.rename
    examples:
      - "хочу поменять своё имя"
      - "обращайся ко мне по-другому"
  - name: profile.set_job
    examples:
      - "я [программист](job)"
      - "вообще я [учитель](job)"
  - name: profile.set_zone
    examples:
      - "мой часовой пояс [Екатеринбург](timezone)"
      - "поставь часовой пояс [UTC+5](timezone)"
      - "хочу сменить часовой пояс"
  - name: profile.set_language
    examples:
      - "отвечай по-[русски](language)"
      - "давай общаться на [английском](language)"
  - name: profile.show
    examples:
      - "покажи мой профиль"
      - "какие данные в моём профиле"
      - "какой [город](field) у меня указан"
      - "какой [часовой пояс](field) у меня стоит"
  - name: profile.show_name
    examples:
      - "ты помнишь, как меня зовут"
      - "под каким именем ты меня знаешь"
      - "напомни моё имя"
      - "как ты ко мне обращаешься"
  - name: profile.show_job
    examples:
      - "кем я работаю"
      - "какая у меня работа, помнишь?"
  - name: profile.show_city
    examples:
      - "где я живу"
      - "из какого я города"
