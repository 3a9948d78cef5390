description: 设提醒、计时器和闹钟：“下午5点提醒我给小王打电话”
intents:
  - name: reminder.set
    precision: 0.995
    slots:
      when: {type: when, repeats: true, ask: 什么时候提醒你？}
      what: {type: text, ask: 提醒你什么事？}
    patterns:
      - "[记得][{when}][的时候][记得]提醒我[{when}][{what}]"
      - "(设|设置|定|加|添加|创建|新建)[一个|个|一条]提醒[{when}][{what}]"
      - "(设|设置|定|加|添加|创建|我要|我需要)[一个|个][{when}][{what}]的提醒"
    examples: [下午4点叫我起来活动, 一小时后通知我看烤箱, 下周一上午9点提醒我寄发票, 明早8点记得提醒我浇花, 加个提醒约兽医, 晚上10点提示我锁门,
               3小时后给我发个取快递的提醒, 中午12点喊我吃药, 我需要一个给水管工打电话的提醒, 每周一早上7点提醒我倒垃圾, 每天晚上9点提醒我用牙线,
               20分钟后通知我挪车, 新建提醒还书, 到时候提醒我交电费, 我想设一个提醒]
    reply: '好的，{{ repeats ~ "提醒你，从" ~ time ~ " 开始" if repeats else time ~ " 提醒你" }}：{{ what }}'
  - name: reminder.timer
    tool: reminder.set
    precision: 0.995
    arguments: {kind: timer}
    slots:
      when: {type: when, bare_duration: true, ask: 计时多久？}
    patterns:
      - "[开始](计时|倒计时|定时){when}"
      - "[设|设置|定|开|来][一个|个][{when}[的]](计时器|倒计时|定时器)"
      - "(设|设置|定|开)[一个|个](计时器|倒计时|定时器){when}"
    examples: [计时器调到12分钟, 我要一个40分钟的计时, 开始90秒倒数, 来个25分钟的倒计时, 给我计半小时, 掐表3分钟, 启动2小时的定时器, 倒数十分钟,
               6分钟后计时器响, 15分钟到了告诉我, 帮我计个45秒, 厨房定时8分钟, 我想开个计时器, 弄个倒计时, 开始计时]
    reply: "已开始计时{{ seconds | duration }}，{{ time }} 结束。"
  - name: reminder.alarm
    tool: reminder.set
    precision: 0.995
    arguments: {kind: alarm}
    slots:
      when: {type: when, repeats: true, morning: true, ask: 定几点的闹钟？}
    patterns:
      - "(设|设置|定|订|上|调|加|添加)[一个|个][{when}[的]](闹钟|闹铃)"
      - "(设|设置|定|订)[一个|个](闹钟|闹铃){when}"
      - "[把](闹钟|闹铃)(定在|设在|设为|定到){when}"
      - "{when}(叫醒我|叫我起床|喊我起床|叫我)"
    examples: [早上6点15喊我起来, 明早5点半我得起床，叫我, 来个早上7点的闹钟, 下午3点响个闹铃, 早上8点给我叫早, 明天早上6点45弄个闹钟, 中午12点让闹钟响,
               早上7点半务必把我叫醒, 工作日早上6点的闹钟, 开一个晚上9点的闹钟, 2小时后把我叫醒, 新建上午10点20的闹钟, 我想定闹钟, 需要一个闹铃, 周六上午9点安排个闹钟]
    reply: '闹钟已设好：{{ repeats ~ "，从" ~ time ~ " 开始" if repeats else time }}。'
  - name: reminder.list
    slots:
      kind:
        required: false
        values: {timer: [计时器, 倒计时, 定时器], alarm: [闹钟, 闹铃]}
    patterns:
      - "(查看|看看|显示|列出)[我的][所有|全部][的](提醒|{kind})[列表|事项]"
      - "我的(提醒|{kind})[列表|事项] | 提醒列表"
      - "我[都](有|设了|定了)(哪些|什么|几个)(提醒|{kind})"
      - "{kind}还(有|剩)(多久|多长时间|几分钟)"
    examples: [接下来有哪些提醒, 念一下我的提醒, 我让你提醒过什么, 还有待响的提醒吗, 调出提醒列表, 你会提醒我哪些事, 我设过提醒吗, 告诉我所有提醒事项,
               下一个提醒是什么, 哪些闹钟开着, 我定闹钟了吗, 我的闹钟是几点, 计时器还要多久, 倒计时还在走吗, 看下定时器剩余时间]
    reply: |-
      {% set kinds = {"reminder": "提醒", "timer": "计时器", "alarm": "闹钟"} %}
      {% for one in pending %}
      #{{ one.id }} {{ one.what or kinds[one.kind] }}：{{ "还剩" ~ one.seconds | duration ~ "，" if one.kind == "timer" }}{{ one.repeats ~ "，下次是" if one.repeats }}{{ one.time }}
      {% else %}
      你没有{{ kinds[kind if kind is defined else "reminder"] }}。
      {% endfor %}
  - name: reminder.cancel
    precision: 0.995
    slots:
      kind: &kind
        values: {reminder: [提醒], timer: [计时器, 倒计时, 定时器, 计时], alarm: [闹钟, 闹铃]}
      which: {type: text, required: false}
      when: {type: when, required: false, morning: true}
    patterns:
      - "(取消|删除|删掉|停止)[我的][{when}[的]|{which}的]{kind}"
      - "把[我的][{when}[的]|{which}的]{kind}(取消|删除|删掉|删了)[掉|了]"
    examples: [计时器停掉, 结束倒计时, 撤掉定时器, 提前终止计时, 倒计时作废, 去掉我的闹钟, 早上7点的闹钟撤了, 闹钟帮我取消掉, 移除早上6点半的闹铃, 我想删个闹钟,
               撤掉取快递的提醒, 去掉用牙线的提醒, 约兽医的提醒删了吧, 移除交电费的提醒, 我要取消一个提醒]
    reply: &cancelled |-
      {% set kinds = {"reminder": "提醒", "timer": "计时器", "alarm": "闹钟"} %}
      {% if cancelled %}
      已取消：
      {% elif ask_which %}
      不确定是哪一个，所以都没取消。请带上编号，比如“取消提醒{{ ask_which[0].id }}”：
      {% else %}
      没有可以取消的{{ kinds[kind if kind is defined else "reminder"] }}。
      {% endif %}
      {% for one in cancelled or ask_which %}
      #{{ one.id }} {{ one.what or kinds[one.kind] }}：{{ one.repeats ~ "，下次是" if one.repeats }}{{ one.time }}
      {% endfor %}
  - name: reminder.cancel_number
    tool: reminder.cancel
    precision: 0.995
    slots:
      which: {type: number, integer: true, min: 1}
    patterns: ["(取消|删除|删掉)((提醒|闹钟|计时器){which}|{which}号(提醒|闹钟|计时器))"]
    reply: *cancelled
  - name: reminder.cancel_all
    tool: reminder.cancel
    precision: 0.995
    arguments: {every: true}
    slots: {kind: *kind}
    patterns: ["(取消|删除|删掉|清空)[我的](所有|全部)[的]{kind}", "把[我的](所有|全部)[的]{kind}[都](取消|删除|删掉)", "清空[我的]{kind}"]
    reply: *cancelled
  - name: reminder.snooze
    precision: 0.995
    slots:
      seconds: {type: duration, required: false}
    patterns:
      - "(稍后|等会|等会儿|过会儿|待会)再(提醒|叫)[我] | 稍后提醒 | 贪睡"
      - "({seconds}(后|之后|以后)|过{seconds})再(提醒|叫)我[一次]"
      - "(再睡|贪睡|推迟提醒){seconds}"
    reply: "已推迟{{ seconds | duration }}，{{ time }} 再提醒你{{ '：' ~ what if what else '。' }}"
replies:
  reminder.time: >-
    {{ {0: "今天", 1: "明天", -1: "昨天"}.get(days) or due | date(local=false) }}
    {{ due | time(local=false) }}{{ "（" ~ zone ~ "）" if zone }}
  reminder.rule: |-
    {% set unit = {"MINUTELY": "分钟", "HOURLY": "小时", "DAILY": "天", "WEEKLY": "周", "MONTHLY": "个月", "YEARLY": "年"}[frequency] %}
    {% set days %}{% for day in weekdays %}{{ "、" if not loop.first }}周{{ "一二三四五六日"[day] }}{% endfor %}{% endset %}
    {% set days = "周一至周五" if weekdays == [0, 1, 2, 3, 4] else days %}
    {% if weekdays and interval == 1 and unit in ("天", "周") %}每{{ days }}
    {%- else %}每{{ interval if interval > 1 }}{{ unit }}{{ "的" if weekdays }}
    {%- for week in weeks %}{{ "最后一个" if week == -1 else "第" ~ week ~ "个" }}{% endfor %}{{ days }}
    {%- endif %}
    {%- if month_days == [-1] %}的最后一天{% elif month_days %}{{ month_days | join("、") }}号{% endif %}
    {%- if count %}（共{{ count }}次）{% endif %}
    {%- if until %}（到{{ until | date(local=false) }}为止）{% endif %}
    {%- if rule %}（{{ rule }}）{% endif %}
  reminder.due: >-
    ⏰ {{ {"reminder": "提醒", "timer": "时间到", "alarm": "闹钟响了"}[kind] }}{{ "：" ~ what if what else "！" }}
    {{- "（迟到了，原定" ~ time ~ "）" if late }}
  reminder.missing_information: 我还不知道你的时区，所以没有设置。请告诉我你在哪里，比如“我住在上海”。
  reminder.past: 这个时间已经过了，所以没有设置。
  reminder.too_far: 时间太远了，所以没有设置。
  reminder.too_long: 内容太长了，所以没有设置。
  reminder.too_many: 你已经有 100 个提醒，达到上限了。请先取消一个。
  reminder.too_often: 提醒最快每 5 分钟重复一次，所以没有设置。
  reminder.bad_rule: 我没法这样重复提醒，所以没有设置。
  reminder.nothing_fired: 刚才没有响过的提醒，没什么可推迟的。
background: [谢谢你提醒我, 你提醒我了, 烟雾报警器一直响, 推荐一款闹钟, 取消我的订单, 为什么我总是凌晨3点醒, 高考倒计时还有几天, 把周五的会加到日历]
