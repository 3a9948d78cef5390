# Model-written.
description: 查天气：“北京明天天气怎么样”
intents:
  - name: weather.forecast
    slots:
      place: &place {ask: 哪里的天气？要记住你的城市，可以说“我住在北京”。}
      days:
        values:
          2: [今明两天, 今天和明天, 未来两天]
          3: [未来三天, 未来3天, 这几天, 最近几天, 未来几天, 接下来几天, 接下来三天, 接下来的几天, 这两天, 最近, 近期]
          5: [未来五天, 未来5天]
          7: [未来七天, 未来7天, 未来一周, 一周, 这一周, 这周, 本周, 这个星期, 这星期, 这礼拜, 这个礼拜, 接下来一周, 接下来的一周, 未来一个星期, 七天]
          10: [十天, 未来十天, 未来10天]
          weekend: [周末, 这周末, 本周末, 这个周末]
          next week: [下周, 下个星期, 下星期, 下个礼拜, 下礼拜, 下一周]
      scale: {values: {C: [摄氏, 摄氏度], F: [华氏, 华氏度]}}
    patterns:
      - "[天气预报[说]][我][{date}|{days}|现在|目前|当前|最新|而家|依家][[在]{place}[那边|这边|地区]|外面|出面|外边|外头|室外|这里|这边|这儿|本地|当地|附近|我们这里|我这里|我这儿|我这边|我所在[的](城市|地区|位置)][的][{date}|{days}|现在|目前|当前|最新|而家|依家][白天|晚些时候][的]((天气|weather)[预报|情况|状况|信息][的][详情]|[最高|最低|平均](气温|温度))[现在][预计|大概][将][会][是|有|能到][怎么样|怎样|如何|咋样|点[样]|好吗|好不好|还好吗|高吗|低吗|怎么说|多少|多少度|几度|多高|什么|[什么|怎么|怎]样[的|子]]"
      - "[我][{date}|{days}|现在|目前|当前|最新|而家|依家][[在]{place}[那边|这边|地区]|外面|出面|外边|外头|室外|这里|这边|这儿|本地|当地|附近|我们这里|我这里|我这儿|我这边|我所在[的](城市|地区|位置)][的][{date}|{days}|现在|目前|当前|最新|而家|依家][白天|晚些时候][的]([会][是](什么|啥|什么样的|怎样的)(天气|天儿|天)|(下雨|降雨|降水|下雪)[的](概率|可能性|几率|机率)[是|有][多少|多大|大吗|高吗]|[天气][是](晴天|阴天|雨天|下雨|冷|热)还是(晴天|阴天|雨天|下雨|冷|热)|[会]下多大[的](雨|雪))"
      - "[天气预报[说]][我][{date}|{days}|现在|目前|当前|最新|而家|依家][[在]{place}[那边|这边|地区]|外面|出面|外边|外头|室外|这里|这边|这儿|本地|当地|附近|我们这里|我这里|我这儿|我这边|我所在[的](城市|地区|位置)][的][{date}|{days}|现在|目前|当前|最新|而家|依家][白天|晚些时候][的][天气]([还][可能][会|在|正在|要][有|是]([下][大|小|暴|雷|阵|雷阵|暴风](雨|雪)|降雨|降雪|降水|降温|升温|晴天|阴天|多云|放晴|天晴|[起|大]雾|打雷|出太阳|好天气)[了](吗|么|不|没|没有)|有太阳吗|有没有太阳|(会不会|有没有|是不是|是否[会]|下不|有可能)[在|要|有|是]([下][大|小|暴|雷|阵|雷阵|暴风](雨|雪)|降雨|降雪|降水|降温|升温|晴天|阴天|多云|放晴|天晴|[起|大]雾|打雷|出太阳|好天气)[吗])"
      - "[我][{date}|{days}|现在|目前|当前|最新|而家|依家][[在]{place}[那边|这边|地区]|外面|出面|外边|外头|室外|这里|这边|这儿|本地|当地|附近|我们这里|我这里|我这儿|我这边|我所在[的](城市|地区|位置)][的][{date}|{days}|现在|目前|当前|最新|而家|依家][白天|晚些时候][的][天气]([会][很|太|变](冷|热|暖和|凉|凉快|晴朗)(吗|么|不)|(会不会|是不是)[很|变](冷|热)|冷不冷|热不热|暖[和]不暖和|会变暖吗|[会]有多(冷|热))"
      - "[我][{date}|{days}|现在|目前|当前|最新|而家|依家][[在]{place}[那边|这边|地区]|外面|出面|外边|外头|室外|这里|这边|这儿|本地|当地|附近|我们这里|我这里|我这儿|我这边|我所在[的](城市|地区|位置)][的][{date}|{days}|现在|目前|当前|最新|而家|依家][白天|晚些时候][的][天气][我][出门|出去]((要|需要|用|该|应该|适合|有必要)(带[把|上][雨]伞|打伞|(穿|带)[件|上][厚](外套|雨衣|毛衣|羽绒服|秋裤|短袖|短裤|大衣|夹克|裙子|雨鞋|雨靴)|(戴|带)(手套|围巾|墨镜|太阳镜)|(加|添|多穿[点|件])衣服|穿厚[一]点)(吗|么|不)|(要不要|需不需要|用不用|该不该|适不适合|是否(需要|应该))(带[把|上][雨]伞|打伞|(穿|带)[件|上][厚](外套|雨衣|毛衣|羽绒服|秋裤|短袖|短裤|大衣|夹克|裙子|雨鞋|雨靴)|(戴|带)(手套|围巾|墨镜|太阳镜)|(加|添|多穿[点|件])衣服|穿厚[一]点))"
      - "[我][{place}]{date}[{place}][我][出门][该|应该|适合|要]穿(什么|啥|多少)[衣服][好|合适|比较好]"
      - "({date}|{days}|现在|目前|外面|室外|这里|{place})[{place}|{date}|现在|外面][白天][最高|最低][大概][会][是|有|到][零下]([{scale}](多少度|几度)|多少{scale})"
      - "{place}[的]天气[预报]({date}|{days})[怎么样|如何] | 天气[预报][怎么样|如何]({date}|{days}|{place}) | 天气[预报][说]({date}|{days}|[在]{place})[会](怎么样|如何)"
    examples:
      - "外面天气好不好"
      - "现在室外几度"
      - "[明天](date)有雨没有"
      - "[今天](date)出门要不要带伞"
      - "[杭州](place)那边天气咋样"
      - "[周五](date)会下雪不"
      - "说说[周六](date)[南京](place)的天气情况"
      - "[今天](date)最高温度多少"
      - "[成都](place)是晴天吗"
      - "[明天](date)降雨概率多大"
      - "来一份[深圳](place)的天气预报"
      - "[今天](date)需要穿外套吗"
      - "[周日](date)是什么天气"
      - "[哈尔滨](place)[明天](date)有多冷"
    reply: &report |-
      {% set skies = {"clear": "晴", "mostly clear": "晴间多云", "partly cloudy": "多云", "overcast": "阴", "fog": "雾",
         "drizzle": "毛毛雨", "freezing rain": "冻雨", "rain": "雨", "heavy rain": "大雨", "snow": "雪", "heavy snow": "大雪",
         "showers": "阵雨", "snow showers": "阵雪", "thunderstorms": "雷雨"} %}
      {% set parts = {"dawn": "凌晨", "morning": "上午", "noon": "中午", "afternoon": "下午", "evening": "傍晚", "night": "夜间"} %}
      {% set words = {"rain": "雨|伞|降水", "snow": "雪", "sun": "晴|太阳(?!镜)", "cloud": "阴天|多云", "fog": "雾(?!霾)", "storm": "雷",
         "frost": "结冰|霜", "cold": "冷", "warm": "暖和", "hot": "热"} %}
      {% set question = said | replace(place.split(",")[0], "") | replace("雷阵雨", "雷") | replace("雷雨", "雷") %}
      {% set asked = [] %}
      {% for name in words if question | matches(words[name]) %}{{ asked.append(name) or "" }}{% endfor %}
      {% set at_once = current and not later and not day.part and question | matches("现在|在下|外面") and "会" not in question %}
      {% set periods = ([current] if at_once else [day] + later) | map(attribute="conditions") | list %}
      {# Chinese says yes or no by repeating the question's verb. #}
      {% set verb = "需要" if "伞" in question else "会" if "会" in question else words[asked[0]] if asked in (["cold"], ["warm"], ["hot"])
         else "是" if asked in (["sun"], ["cloud"]) else "有" %}
      {% if asked | length == 1 and [] not in periods and question | matches("吗|么|不|没|是否")
         and not question | matches("还是|多[少大冷热久]|什么|怎么|停|变|[概几机]率|[大暴][雨雪]") %}
      {% set count = periods | sum(start=[]) | select("eq", asked[0]) | list | length %}
      {{ ("没有" if verb == "有" else "不" ~ verb) if not count else verb if count == periods | length else "有几天" ~ verb }}。
      {% endif %}
      {% if current %}
      {{ place }}：现在 {{ current.temperature }} °{{ scale }}{{ "，" ~ skies[current.sky] if current.sky }}，风速 {{ current.wind }}。
      {% endif %}
      {% for day in [day] + later %}
      {{ place ~ "，" if loop.first and not current }}{{ "今天" if loop.first and current else day.date | date }}{{ parts[day.part] if day.part }}：{{ skies[day.sky] ~ "，" if day.sky }}{{ day.low }} 到 {{ day.high }} °{{ scale }}
      {{- "，降水概率 " ~ day.precipitation_chance | number ~ "%" if day.precipitation_chance is not none }}。
      {% endfor %}
      天气数据来自 {{ credit }}
  - name: weather.wind
    slots: {place: *place}
    patterns:
      - "[今天|现在][{place}|外面][今天|现在][的](风(大吗|大不大|有多大)|(风速|风力)[是][多少|多大|怎么样]|(有|刮)风吗)"
    reply: *report
replies:
  weather.missing_information: 查哪里的天气？可以说“北京天气”，或者告诉我你的城市：“我住在北京”。
  weather.which_city: 哪个城市？这个地区各地天气不同，请说城市名加“天气”。
  weather.unknown_place: 没找到这个地方，试试附近的城市吧。
  weather.out_of_range: 只能查从今天起 16 天内的天气。
  weather.busy: 天气服务正忙，请过一分钟再试。
  weather.unavailable: 现在查不到天气，请稍后再试。
background: [上周二天气怎么样, 火星上的天气如何, 冰岛夏天气候怎么样, 为什么会下雨, 烤鸡要用多少度, 把空调调到20度, 今天路况怎么样, 你冷吗, 你热吗]
