description: 查天气：“北京明天天气怎么样”
intents:
  - name: weather.forecast
    slots:
      place: {type: place, required: false}
      days:
        required: false
        values:
          3: [未来三天, 未来3天, 这几天, 最近几天, 未来几天, 接下来几天, 接下来三天, 最近]
          5: [未来五天, 未来5天]
          7: [未来七天, 未来7天, 未来一周, 一周, 这一周, 这周, 本周, 这个星期, 这星期, 这个礼拜, 接下来一周]
          10: [未来十天, 未来10天]
          weekend: [周末, 这周末, 本周末, 这个周末]
          next week: [下周, 下个星期, 下星期, 下个礼拜]
      date: {type: date, parts: true, required: false}
    patterns:
      - "[{date}|{days}|现在|目前|当前][[在]{place}[那边]|外面|外边|室外|这里|这边|本地][的][{date}|{days}|现在|目前|当前][的](天气[预报|情况|状况]|[最高|最低]气温|(最高|最低)温度)[会][是][怎么样|怎样|如何|咋样|好吗|好不好|多少|多少度|几度|什么|什么样[的]]"
      - "[{date}|{days}|现在|目前|当前][[在]{place}[那边]|外面|外边|室外|这里|这边|本地][的][{date}|{days}|现在|目前|当前][的]温度[是|有](多少|多少度|几度|怎么样|如何) | [{date}|{days}|现在|目前|当前][[在]{place}[那边]|外面|外边|室外|这里|这边|本地][的][{date}|{days}|现在|目前|当前][会]是(什么|啥|什么样的)天气"
      - "[{date}|{days}|现在|目前|当前][[在]{place}[那边]|外面|外边|室外|这里|这边|本地][的][{date}|{days}|现在|目前|当前][会|在|有|要|是|还][下](雨|雪|大雨|暴雨|雷雨|晴天|阴天)[了](吗|么|不|没有)"
      - "[{date}|{days}|现在|目前|当前][[在]{place}[那边]|外面|外边|室外|这里|这边|本地][的][{date}|{days}|现在|目前|当前](会不会|有没有|是不是|是否[会|有]|下不)[在][下](雨|雪|晴天|阴天)"
      - "[{date}|{days}|现在|目前|当前][[在]{place}[那边]|外面|外边|室外|这里|这边|本地][的][{date}|{days}|现在|目前|当前][天气][会][很](冷吗|热吗|暖和吗|冷不冷|热不热|有多冷|有多热) | [{date}|{days}|现在|目前|当前][[在]{place}[那边]|外面|外边|室外|这里|这边|本地][的][{date}|{days}|现在|目前|当前](下雨|降雨|降水|下雪)[的](概率|可能性|几率)[是|有](多少|多大)"
      - "({date}|现在|外面|{place})[{place}|{date}|现在|外面][最高|最低][是|有](多少度|几度)"
      - "[我][{date}|{days}|现在|目前|当前][[在]{place}[那边]|外面|外边|室外|这里|这边|本地][的][{date}|{days}|现在|目前|当前][我][出门]((要|需要|用|该|应该)(带[雨]伞|穿外套|穿雨衣)吗|(要不要|需不需要|用不用|是否需要)(带[雨]伞|穿外套|穿雨衣))"
    examples: [外面天气好不好, 现在室外几度, 明天有雨没有, 今天出门要不要带伞, 杭州那边天气咋样, 周五会下雪不, 说说周六南京的天气情况, 今天最高温度多少,
               成都是晴天吗, 明天降雨概率多大, 来一份深圳的天气预报, 今天需要穿外套吗, 周日是什么天气, 哈尔滨明天有多冷]
    reply: |-
      {% set skies = {"clear": "晴", "mostly clear": "晴间多云", "partly cloudy": "多云", "overcast": "阴", "fog": "雾",
         "drizzle": "毛毛雨", "freezing rain": "冻雨", "rain": "雨", "heavy rain": "大雨", "snow": "雪", "heavy snow": "大雪",
         "showers": "阵雨", "snow showers": "阵雪", "thunderstorms": "雷雨"} %}
      {% set parts = {"dawn": "凌晨", "morning": "上午", "noon": "中午", "afternoon": "下午", "evening": "傍晚", "night": "夜间"} %}
      {% if current %}
      {{ place }}：现在 {{ current.temperature }} °{{ scale }}{{ "，" ~ skies[current.sky] if current.sky }}，风速 {{ current.wind }}。
      {% endif %}
      {% for day in [day] + later %}
      {{ place ~ "，" if loop.first and not current }}{{ "今天" if loop.first and current else day.date | date }}{{ parts[day.part] if day.part }}：{{ skies[day.sky] ~ "，" if day.sky }}{{ day.low }} 到 {{ day.high }} °{{ scale }}
      {{- "，降水概率 " ~ day.precipitation_chance | number ~ "%" if day.precipitation_chance is not none }}。
      {% endfor %}
      天气数据来自 {{ credit }}
replies:
  weather.missing_information: 查哪里的天气？可以说“北京天气”，或者告诉我你的城市：“我住在北京”。
  weather.unknown_place: 没找到这个地方，试试附近的城市吧。
  weather.out_of_range: 只能查从今天起 16 天内的天气。
  weather.busy: 天气服务正忙，请过一分钟再试。
  weather.unavailable: 现在查不到天气，请稍后再试。
background: [上周二天气怎么样, 火星上的天气如何, 冰岛夏天气候怎么样, 为什么会下雨, 烤鸡要用多少度, 把空调调到20度, 今天路况怎么样]
