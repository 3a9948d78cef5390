# Model-written.
description: 查各地的时间和日期：“东京现在几点”
intents:
  - name: clock.time
    patterns:
      - "[现在|目前|当前|此刻|此时|这会儿|这会|而家|依家][[在]{place}[那边|那里|那儿|当地][的][时间]|这里|这边|当地时间][现在|目前|当前|此刻|此时|这会儿|这会|而家|依家][是|都|已经](几[多]|多少)点[钟|几分|多][了][吗]"
      - "[{place}]现在[是](上午|下午|晚上)几点[了] | {place}[那边]现在是(白天还是晚上|晚上还是白天)"
      - "[[在]{place}[那边|那里|那儿|当地][的][时间]](现在|目前|当前|此刻|这会儿|这会|而家|依家)[[在]{place}[那边|那里|那儿|当地][的][时间]][的][准确|具体|确切|当地|本地][的](时间|时刻)[是|为][多少|几点[钟][了]|什么][吗]"
      - "[[在]{place}[那边|那里|那儿|当地][的][时间]](现在|目前|当前|此刻|这会儿|这会|而家|依家)[[在]{place}[那边|那里|那儿|当地][的][时间]][是](什么|啥)(时间|时候)[了][吗] | (啥时候|什么时间)了 | 时间是(多少|几多|几点)"
      - "{place}[那边][的][当地]时间[是多少|是什么] | {place}[那边]是什么时间 | 报[个]时 | [当地|本地|准确]时间[是多少] | (当地|本地)时间是什么"
    examples:
      - "这会儿几点了"
      - "告诉我现在的时间"
      - "你知道几点了吗"
      - "报一下时间"
      - "现在几点几分"
      - "看看几点了"
      - "此刻是什么时间"
      - "我想知道准确时间"
      - "现在多晚了"
      - "[悉尼](place)那边几点了"
      - "[开罗](place)当地时间是多少"
      - "查一下[首尔](place)的时间"
      - "[伦敦](place)这会儿是几点"
      - "[纽约](place)目前几点钟"
      - "[巴黎](place)现在是什么时候"
    reply: &time |-
      {% if place is defined %}{{ place }}现在是{{ time | date(local=false) }} {{ time | time(local=false) }}。
      {% elif zone_known %}现在是 {{ time | time }}。
      {% else %}现在是 UTC {{ time | time }}。想看当地时间，请告诉我你在哪里，比如“我住在上海”。
      {% endif %}
  - name: clock.date
    patterns:
      - "[{place}](今天|现在|今儿|今儿个|今日|而家)[{place}][是][这个月的|本月](几多号|几日|几年几月几(号|日)|啥日期|几号|几月几号|几月几日|多少号|星期几|周几|礼拜几|哪一天|哪天|什么日期|几号星期几)[星期几|周几][了][吗]"
      - "[{place}][的][今天|现在|当前|目前|今日][的][完整|具体]日期[和星期][是|为][多少|什么|啥|几号]"
      - "(今年|现在|这个月|今天)[是](哪一年|哪年|几几年|几年|什么年份|几月[份]|哪个月)[了]"
      - "今天是[不是]((星期|周|礼拜)(一|二|三|四|五|六|日|天)|周末)[吗|还是(星期|周|礼拜)(一|二|三|四|五|六|日|天)]"
    examples:
      - "今天是哪一天"
      - "告诉我今天的日期"
      - "今天礼拜几来着"
      - "我忘了今天几号"
      - "现在是几月份"
      - "报一下日期"
      - "今天是这个月的几号"
      - "查一下今天星期几"
      - "今天的年月日"
      - "当前日期是什么"
      - "你知道今天周几吗"
      - "今儿个几号了"
      - "现在是哪一年了"
      - "[奥克兰](place)那边是几号"
      - "[纽约](place)现在是星期几"
    reply: |-
      {% if place is defined %}{{ place }}今天是{{ time | date(local=false) }}。
      {% elif zone_known %}今天是{{ time | date }}。
      {% else %}按 UTC，今天是{{ time | date }}。想看当地日期，请告诉我你在哪里，比如“我住在上海”。
      {% endif %}
  - name: clock.date_and_time
    patterns: ["[{place}][现在|当前|今天][的](日期和时间|时间和日期|[是]几号几点)[是][多少|什么][了]"]
    reply: >-
      {{ place if place is defined else "" if zone_known else "按 UTC，" }}现在是{{ time | date(local=false) }}
      {{ time | time(local=false) }}。
  - name: clock.day
    patterns:
      - "{at}[那天]([是|会是](几号|几月几号|几月几日|多少号|星期几|周几|礼拜几|哪一天|哪天|什么日期|几号星期几)[吗]|是(星期|周|礼拜)(一|二|三|四|五|六|日|天)吗)"
      - "{at}[的]日期[是][多少|什么|几号]"
    examples:
      - "[6月9号](at)赶上周几"
      - "[这周六](at)的日期"
      - "[三周后](at)是哪天"
      - "[明天](at)算几号"
      - "[10月14日](at)那天星期几"
      - "[再过十天](at)是几月几号"
      - "算算[45天后](at)的日期"
      - "[后天](at)该是礼拜几了"
      - "[12月2号](at)逢周几"
      - "我要[周四](at)的日期"
    reply: "是{{ time | date(local=false) }}。"
  - name: clock.past_day
    patterns: ["{at}[那天][是](几号|几月几号|几月几日|多少号|星期几|周几|礼拜几|哪一天|哪天)"]
    reply: "是{{ time | date(local=false) }}。"
  - name: clock.convert
    # No zone, or 东京时间八点 could be read both with and without it.
    slots: {source: {type: place, required: false}}
    patterns:
      - "[如果][{source}[的|是]|这里[是]|这边[是]]{at}([的时候|时]{place}[那边|时间][是]|(是|等于|相当于|对应){place}[那边|时间][的])(几点[钟]|什么时间|什么时候)"
      - "[把|将][{source}[的]]{at}(换算|转换|换|转)(成|为|到){place}[的]时间[是几点|是多少]"
    # With no source, `at` may have named a zone of its own, which the tool never sees.
    reply: &converted |-
      {% if source is defined %}
      {{ source }} {{ source_time | time(local=false) }} 是{{ place }}
      {{- "第二天" if time[:10] > source_time[:10] }}{{ "前一天" if time[:10] < source_time[:10] }} {{ time | time(local=false) }}。
      {% else %}
      那时{{ place }}是{{ time | date(local=false) }} {{ time | time(local=false) }}。
      {% endif %}
  - name: clock.convert_from
    patterns: ["(换算|转换){source}[的]{at}(成|为|到){place}[的]时间"]
    reply: *converted
  - name: clock.convert_here
    patterns: ["{source}[的]{at}([的时候][我](这里|这边)[是]|(是|等于|相当于)[我](这里|这边)[的])(几点[钟]|什么时间|什么时候)"]
    reply: >-
      {{ source }} {{ source_time | time(local=false) }} 是{{ "你这里" if zone_known else " UTC" }}
      {{- "第二天" if time[:10] > source_time[:10] }}{{ "前一天" if time[:10] < source_time[:10] }} {{ time | time }}。
  - name: clock.zone
    patterns: ["{place}((在|是|用|属于)(哪个|什么)时区|[的]时区是(什么|哪个|多少))"]
    reply: "{{ place }}用 {{ zone }} 时区，目前是 UTC{{ time[19:] }}，当地时间 {{ time | time(local=false) }}。"
  - name: clock.difference
    patterns:
      - "[{source}|这里|这边|我们](和|与|跟){place}[之间][的|有](时差[是|有][多少|几个小时|多少[个]小时|多大]|[相]差(几|多少)[个]小时|(几|多少)[个]小时[的]时差)"
      - "{place}((和|与|跟)(这里|这边|我们)([的]时差[是|有][多少|几个小时]|[相]差(几|多少)[个]小时)|比({source}|这里|这边|我们)(快|慢|早|晚)(几|多少)[个]小时|[的]时差[是][多少])"
    reply: |-
      {% set other = source if source is defined else "你这里" if hours_ahead is defined else "" %}
      {{ place }}现在是 {{ time | time(local=false) }}
      {%- if not other %}。想知道时差，请告诉我你在哪里，比如“我住在上海”。
      {%- elif hours_ahead %}，比{{ other }}{{ "快" if hours_ahead > 0 else "慢" }}{{ (hours_ahead | abs * 3600) | duration }}。
      {%- else %}，和{{ other }}没有时差。{% endif %}
replies:
  clock.unknown_zone: 我分不清那是哪个时区，说一个当地的大城市吧。
  clock.missing_information: 我还不知道你的时区。请告诉我你在哪里，比如“我住在上海”。
background: [超市几点关门, 我的航班是几点, 今天几点日落, 今天农历几号, 春节是几号, 什么时间去日本最好, 今天是什么节日]
