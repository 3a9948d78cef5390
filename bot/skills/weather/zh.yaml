description: 查天气：“北京明天天气怎么样”
intents:
  - name: weather.forecast
    slots:
      place: {type: place, required: false}
      date: {type: date, required: false}
    patterns:
      - "[查|查查|查询|看看][{date}|现在][{place}][{date}|现在][的](天气|天气预报|气温)[怎么样|如何|咋样|好吗|是多少|多少度]"
      - "[{date}|现在][{place}|外面][{date}|现在]([会|在|有](下雨|下雪|雨|雪)吗|(会不会|有没有)(下雨|下雪|雨|雪))"
      - "({date}|现在|外面|{place})[{place}|{date}|现在](多少度|几度|冷吗|热吗|冷不冷|热不热)"
      - "[{date}][{place}][{date}](要|需要|用)带伞吗"
    examples: [外面天气好不好, 现在室外几度, 明天有雨没有, 今天出门要不要带伞, 杭州那边天气咋样, 周五会下雪不, 说说周六南京的天气情况, 今天最高温度多少,
               成都是晴天吗, 明天降雨概率多大, 来一份深圳的天气预报, 今天需要穿外套吗, 周日是什么天气, 哈尔滨明天有多冷, 今天风大不大]
    reply: |-
      {% set skies = {"clear": "晴", "mostly clear": "晴间多云", "partly cloudy": "多云", "overcast": "阴", "fog": "雾",
         "drizzle": "毛毛雨", "freezing rain": "冻雨", "rain": "雨", "heavy rain": "大雨", "snow": "雪", "heavy snow": "大雪",
         "showers": "阵雨", "snow showers": "阵雪", "thunderstorms": "雷雨"} %}
      {% if current %}
      {{ place }}：现在 {{ current.temperature }} °{{ scale }}{{ "，" ~ skies[current.sky] if current.sky }}，风速 {{ current.wind }}。
      {% endif %}
      {{ "今天" if current else place ~ "，" ~ day.date | date }}：{{ skies[day.sky] ~ "，" if day.sky }}{{ day.low }} 到 {{ day.high }} °{{ scale }}
      {{- "，降水概率 " ~ day.precipitation_chance | number ~ "%" if day.precipitation_chance is not none }}。
      天气数据来自 {{ credit }}
replies:
  weather.missing_information: 查哪里的天气？可以说“北京天气”，或者告诉我你的城市：“我住在北京”。
  weather.unknown_place: 没找到这个地方，试试附近的城市吧。
  weather.out_of_range: 只能查从今天起 16 天内的天气。
  weather.busy: 天气服务正忙，请过一分钟再试。
  weather.unavailable: 现在查不到天气，请稍后再试。
background: [上周二天气怎么样, 火星上的天气如何, 冰岛夏天气候怎么样, 为什么会下雨, 烤鸡要用多少度, 把空调调到20度, 今天路况怎么样]
