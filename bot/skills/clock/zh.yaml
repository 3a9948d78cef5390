description: 查各地的时间和日期：“东京现在几点”
intents:
  - name: clock.time
    slots:
      place: &place {type: place, zones: true, required: false}
    patterns:
      - "[(现在|目前|当前|此刻|这会儿|这会)][[在]{place}[那边|那里|当地][的][时间]][(现在|目前|当前|此刻|这会儿|这会)][是|都|已经]几点[钟|几分][了][吗]"
      - "[[在]{place}[那边|那里|当地][的][时间]](现在|目前|当前|此刻|这会儿|这会)[[在]{place}[那边|那里|当地][的][时间]][的][准确|具体|当地]时间[是][多少|几点|什么][吗]"
      - "[[在]{place}[那边|那里|当地][的][时间]](现在|目前|当前|此刻|这会儿|这会)[[在]{place}[那边|那里|当地][的][时间]][是](什么|啥)(时间|时候)[了][吗]"
      - "{place}[的][当地]时间[是多少|是什么] | 报时 | [当地]时间[是多少|是什么]"
    examples: [这会儿几点了, 告诉我现在的时间, 你知道几点了吗, 报一下时间, 现在几点几分, 看看几点了, 此刻是什么时间, 我想知道准确时间, 现在多晚了,
               悉尼那边几点了, 开罗当地时间是多少, 查一下首尔的时间, 伦敦这会儿是几点, 纽约目前几点钟, 巴黎现在是什么时候]
    reply: &time |-
      {% if place is defined %}{{ place }}现在是{{ time | date(local=false) }} {{ time | time(local=false) }}。
      {% elif zone_known %}现在是 {{ time | time }}。
      {% else %}现在是 UTC {{ time | time }}。想看当地时间，请告诉我你在哪里，比如“我住在上海”。
      {% endif %}
  - name: clock.date
    tool: clock.time
    slots:
      place: *place
    patterns:
      - "[{place}](今天|现在|今儿|今日)[{place}][是](几号|几月几号|几月几日|多少号|星期几|周几|礼拜几|哪一天|哪天|什么日期|几号星期几)[了][吗]"
      - "[{place}][今天|现在|当前|今日][的]日期[是][多少|什么|几号]"
      - "(今年|现在|这个月)是(哪一年|哪年|几几年|什么年份|几月[份])"
      - "今天是[不是](星期|周|礼拜)(一|二|三|四|五|六|日|天)[吗]"
    examples: [今天是哪一天, 告诉我今天的日期, 今天礼拜几来着, 我忘了今天几号, 现在是几月份, 报一下日期, 今天是这个月的几号, 查一下今天星期几,
               今天的年月日, 当前日期是什么, 你知道今天周几吗, 今儿个几号了, 现在是哪一年了, 奥克兰那边是几号, 纽约现在是星期几]
    reply: |-
      {% if place is defined %}{{ place }}今天是{{ time | date(local=false) }}。
      {% elif zone_known %}今天是{{ time | date }}。
      {% else %}按 UTC，今天是{{ time | date }}。想看当地日期，请告诉我你在哪里，比如“我住在上海”。
      {% endif %}
  - name: clock.day
    tool: clock.time
    slots:
      at: date
    patterns:
      - "{at}[是](几号|几月几号|几月几日|多少号|星期几|周几|礼拜几|哪一天|哪天|什么日期|几号星期几)"
      - "{at}[的]日期[是][多少|什么|几号]"
    examples: [6月9号赶上周几, 这周六的日期, 三周后是哪天, 明天算几号, 10月14日那天星期几, 再过十天是几月几号,
               算算45天后的日期, 后天该是礼拜几了, 12月2号逢周几, 我要周四的日期]
    reply: "是{{ time | date(local=false) }}。"
  - name: clock.convert
    tool: clock.time
    slots:
      at: when
      source: *place
      place: {type: place, zones: true}
    patterns: ["[{source}[的]]{at}是{place}[时间|的]几点"]
    reply: >-
      {{ source if source is defined else source_zone }} {{ source_time | time(local=false) }}
      是{{ place }}{{ "第二天" if time[:10] > source_time[:10] }}{{ "前一天" if time[:10] < source_time[:10] }}
      {{ time | time(local=false) }}。
replies:
  clock.unknown_zone: 我分不清那是哪个时区，说一个当地的大城市吧。
  clock.missing_information: 我还不知道你的时区。请告诉我你在哪里，比如“我住在上海”。
background: [超市几点关门, 我的航班是几点, 今天几点日落, 今天农历几号, 春节是几号, 什么时间去日本最好, 今天是什么节日]
