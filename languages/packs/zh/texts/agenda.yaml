# Model-written.
description: "管理日程、生日和你自己的日历（/calendar）：“今天有什么安排”"
intents:
  - name: agenda.show
    slots:
      calendar: &calendar
        values:
          my calendar: [我的日历, 我的日程, 我的日程表, 我的行程]
          our calendar: [我们的日历, 我们的日程, 家庭日历, 家庭日程, 共享日历, 共享日程, 家里的日历, 团队日历]
          the calendar: [日历, 日程, 日程表]
      period: &period
        values:
          week: [这周, 本周, 这个星期, 这星期, 这个礼拜, 这一周]
          next week: [下周, 下个星期, 下星期, 下个礼拜]
          weekend: [周末, 这周末, 这个周末, 本周末]
          next weekend: [下周末, 下个周末]
          month: [这个月, 本月]
          next month: [下个月, 下月]
          upcoming: [最近, 这几天, 接下来, 未来一周, 未来七天]
    patterns:
      - "[我|我们]({day}|{period})[我|我们][都|还]有(什么|啥|哪些|没有)[别的|其他](安排|日程|行程|计划|事|事情|会|会议)"
      - "[我|我们]({day}|{period})有(安排|日程|行程|会|会议)吗"
      - "[看看|看下|看一下|查看|查一下|查下|显示][我的|我]({day}|{period})[的](安排|日程|日程安排|行程|日程表)[是什么|有哪些|怎么样]"
      - "[看看|看下|看一下|查看|查一下|查下|显示|打开][{day}|{period}]{calendar}[上|里][{day}|{period}][有(什么|啥|哪些)[安排]]"
      - "我的(日程|安排|日程安排|行程) | 我有(什么|啥|哪些)(安排|日程)"
    examples: ["[今天](day)有什么安排"]
    reply: &show |-
      {% for date, ones in events | groupby("day") %}
      {{ headings[date] }}：
      {% for one in ones %}
      • {{ one.time }} {{ one.title }}{{ "（" ~ one.note ~ "）" if one.note }}
      {% endfor %}
      {% else %}
      {{ span }}：没有安排{{ "（就我能看到的而言）" if not free }}。
      {% endfor %}
      {% if more %}……还有 {{ more }} 项，可以按天问我。{{ "\n" }}{% endif %}
      {{ caveat }}
  - name: agenda.upcoming
    patterns:
      - "[我的](近期|即将到来)[的](日程|安排)"
    reply: *show
  - name: agenda.free
    slots:
      period: *period
    patterns:
      - "(我|我们)({day}|{period}|{when})(有空|有时间|忙|有事)[吗]"
      - "({day}|{period}|{when})[我|我们](有空吗|有没有空|有时间吗|忙不忙)"
      - "[我|我们]({day}|{period}|{when})(有没有空|忙不忙) | [我]{when}有(什么|啥)安排"
    reply: |-
      {{ span }}：{{ "你有空。" if free else "你有安排。" if events else "我不能确定。" }}
      {% for one in events %}
      • {{ headings[one.day] ~ "，" if period is defined }}{{ one.time }} {{ one.title }}{{ "（" ~ one.note ~ "）" if one.note }}
      {% endfor %}
      {{ caveat }}
  - name: agenda.birthdays
    slots:
      period: *period
    patterns:
      - "({day}|{period})([有]谁过生日|是谁的生日|有(谁的|哪些)生日|有人过生日吗)"
    reply: |-
      {% for one in events %}
      • {{ headings[one.day] }}：{{ one.title }}
      {% else %}
      {{ span }}：我不知道有谁过生日。
      {% endfor %}
      {{ caveat }}
  - name: agenda.find
    patterns:
      - "[我的|我|我们的]{which}((是|在|安排在)(哪天|几点)|[是|在|安排在]什么时候)"
      - "[我]什么时候[去]{which} | (日历|日程)(里|上)有{which}吗"
    examples: ["[看牙医](which)是什么时候"]
    reply: &found |-
      {% for one in events %}
      {{ one.title }}：{{ one.time }}{{ "（" ~ one.note ~ "）" if one.note }}
      {% else %}
      接下来没有日程。
      {% endfor %}
      {{ caveat }}
  - name: agenda.next
    patterns:
      - "[我的|我]下(一个|个)(日程|安排|会|会议)[是](什么|什么时候|几点)"
    reply: *found
  - name: agenda.find_birthday
    patterns:
      - "(我|[我]{which})[的]生日[是](什么时候|哪天|几号|几月几号|哪一天) | {which}(什么时候|哪天)过生日"
    reply: *found
  - name: agenda.add
    slots:
      calendar: *calendar
      title: {ask: "这个日程叫什么？"}
      when: {ask: "安排在什么时候？"}
    patterns:
      - "把[{when}[的]]{title}(加|添加|写|记|放)(到|进|入|在){calendar}[里|上|中][{when}][[时长]{seconds}]"
      - "(在|往|给){calendar}[里|上|中](加|添加|加上|记|记上|安排|新建)[一个|个|一条][{when}[的]]{title}[[时长]{seconds}]"
      - "(添加|新建|创建|加)[一个|个|一条](日程|事件)[{when}[的]][{title}][[时长]{seconds}]"
      - "{when}安排[一个|个|一场][{seconds}[的]]{title}[[时长]{seconds}]"
      - "{when}{title}[帮我|给我](加|添加|记|写)(到|进|入|在){calendar}[里|上|中]"
    examples: ["把[明天下午3点](when)的[看牙医](title)加到[日历](calendar)里"]
    reply: &added |-
      {% if choices is defined %}
      几点开始？
      {% else %}
      已加入{{ place }}：{{ event.title }}，{{ event.time }}{{ "，" ~ repeats if repeats }}。
      {% endif %}
  - name: agenda.put
    patterns:
      - "(安排[一下]|添加){when}[的]{title}[[时长]{seconds}]"
      - "[我|我们]{when}有(个|一个|场|一场|节){title} | {when}[我|我们]有(个|一个|场|一场|节){title}"
    reply: *added
  - name: agenda.add_day
    slots:
      calendar: *calendar
    patterns:
      - "把{day}[(到|至){last}][全天][的]{title}(加|添加|写|记|放)(到|进|入|在){calendar}[里|上|中]"
      - "((在|往){calendar}[里|上|中](加|添加|加上|记上)[一个|个]|(添加|新建|创建)[一个|个][全天]日程){day}[(到|至){last}][全天][的]{title}"
    reply: *added
  - name: agenda.add_hours
    slots:
      calendar: *calendar
    patterns:
      - "把[{day}][从]{since}(到|至){until}[的]{title}(加|添加|写|记|放)(到|进|入|在){calendar}[里|上|中]"
      - "((在|往){calendar}[里|上|中](加|添加|加上)[一个|个]|(添加|新建|创建)[一个|个]日程|安排)[{day}][从]{since}(到|至){until}[的]{title}"
    reply: *added
  - name: agenda.birthday
    slots:
      calendar: *calendar
    patterns:
      - "[添加](我|[我]{name})[的]生日[是|在]({day}|{born})"
    reply: *added
  - name: agenda.add_birthday
    slots:
      calendar: *calendar
    patterns:
      - "把{name}[的]生日[是]{day}(加|添加|记)(到|进){calendar}[里]"
    reply: *added
  - name: agenda.move
    slots:
      calendar: *calendar
    patterns:
      - "[把]{calendar}(里|上)[的]{which}(改|挪|推迟|移)(到|成)({when}|{to_day})"
      - "[把]{day}的{which}(改|挪|推迟|移)(到|成)({when}|{to_day})"
      - "[把]{which}[的][这个]日程(改|挪|推迟|移)(到|成)({when}|{to_day})"
    reply: &changed |-
      {% if choices is defined %}
      {{ "你指的是哪一个？" if choices | length > 1 else "是这个吗？" }}
      {% else %}
      已在{{ place }}中更新{{ "（仅这一次）" if once }}：{{ event.title }}，{{ event.time }}。
      {% endif %}
  - name: agenda.rename
    patterns:
      - "把{which}[的][这个]日程(改名为|改名叫|重命名为){title}"
    reply: *changed
  - name: agenda.share
    patterns:
      - "把{which}[的][这个]日程(共享|分享)给(家人|全家|大家|团队) | 把{which}移到(家庭|共享|我们的)日历"
    reply: *changed
  - name: agenda.remove
    slots:
      calendar: *calendar
    patterns:
      - "(把[{day}的]{which}从{calendar}[里|上|中](删掉|删除|去掉|删了)|从{calendar}[里|上|中](删掉|删除|去掉)[{day}的]{which})"
      - "(取消|删除|删掉)({calendar}(里|上)的{which}|[{day}[的]]{which}[的][这个](日程|预约)|{day}[{at}]的日程)"
    reply: &removed |-
      {% if choices is defined %}
      {{ "你指的是哪一个？" if choices | length > 1 else "是这个吗？" }}
      {% else %}
      已从{{ place }}删除：{{ event.title }}，{{ "包括所有重复" if all else event.time }}。
      {% endif %}
  - name: agenda.cancel
    patterns:
      - "取消[{day}的]{which}"
    reply: *removed
  - name: agenda.move_it
    patterns:
      - "[把它](改|挪|推迟)(到|成)({when}|{to_day})"
    reply: *changed
  - name: agenda.remove_it
    patterns:
      - "(取消|删除|删掉)(它|吧) | 把它(取消|删掉|删了)"
    reply: *removed
  - name: agenda.calendars
    patterns:
      - "[我]连接了哪些日历 | 已连接的日历 | [怎么|如何](连接|绑定)[我的]日历"
    reply: &calendars |-
      {% if added %}已连接：{{ added | listing }}。{{ "\n" }}{% endif %}
      {% for one in calendars %}
      {{ loop.index }}. {{ one.name }}{{ "（新日程存在这里）" if one.takes_new else "（只读）" if not one.writable }}
      {% else %}
      没有连接日历，日程由我保存。
      {% endfor %}

      /calendar add 地址：读取 ICS 或 webcal 日历。
      /calendar add 地址 用户名 密码：读写 CalDAV 日历。
      {% if calendars %}
      /calendar remove 1 断开一个。/calendar use 1 把新日程存到那里，0 则由我保存。
      {% endif %}
  - name: agenda.connect
    patterns:
      - "(连接|添加|订阅|绑定)[我的|这个]日历{secret}"
    reply: *calendars
replies:
  agenda.day: '{{ {0: "今天", 1: "明天"}.get(ahead) or day | date }}'
  agenda.hours: >-
    {% if start and end %}{{ start | time }}–{{ end | time }}
    {%- elif start %}{{ start | time }}{{ "起" if goes_on }}
    {%- elif end %}至{{ end | time }}
    {%- else %}全天{% endif %}
  agenda.when: '{{ days | join("至") }}{{ " " ~ hours if hours }}'
  agenda.span: >-
    {{ days | join("至") }}{{ " " ~ at | time if at else {"dawn": "凌晨", "morning": "上午", "noon": "中午", "afternoon": "下午", "evening": "晚上", "night": "晚上"}[part] if part }}
  agenda.repeats: '{{ {"DAILY": "每天", "WEEKLY": "每周", "MONTHLY": "每月", "YEARLY": "每年"}[frequency] if plain else "定期重复" }}'
  agenda.place: '{{ "家庭日历" if shared else "你的日历“" ~ calendar ~ "”" if calendar else "你自己的日历" if in_household else "你的日历" }}'
  agenda.shared_mark: 家庭
  agenda.caveat: |-
    {% if down %}我读不到{{ down | listing }}，可能漏了日程。{{ "\n" }}{% endif %}
    {% if partial %}{{ partial | listing }}里有些日程无法读取。{{ "\n" }}{% endif %}
    {% if in_utc %}在你告诉我住在哪里之前，时间按 UTC 显示。{% endif %}
  agenda.birthday_word: 生日
  agenda.birthday_title: '{{ "我" if own else name }}的生日'
  agenda.whole_series: 全部
  agenda.add.undone: '“{{ event.title }}”已不在{{ place }}里。'
  agenda.move.undone: '“{{ event.title }}”已改回原样。'
  agenda.remove.undone: '“{{ event.title }}”已回到{{ place }}。'
  agenda.calendars.undone: 日历的连接已恢复原样。
  agenda.private_only: '请在和我的私聊里连接日历。{{ "我没有保存刚才的内容，但群里可能已经看到了，请更换那个密码或地址。" if exposed }}'
  agenda.not_found: 你的日程里没有这一项。
  agenda.unsure: 没有找到这一项，不过你有一个日历读不到。
  agenda.missing_information: 我需要先知道你的时区。告诉我你在哪里，比如“我住在上海”。
  agenda.past: 那个时间已经过去了，所以我没有改动。
  agenda.bad_time: 那个时间用不了，所以我没有改动。
  agenda.bad_rule: 日程不能这样重复，所以我没有添加。
  agenda.too_long: 日程的标题太长了。
  agenda.too_many: 你已经有 500 个未来的日程，不能再多了。
  agenda.changed_state: 这个日程刚在服务器上被改过，所以我没有动它。
  agenda.read_only: 那个日历是只读的，所以我没有改动。
  agenda.no_household: 你还没有加入家庭。可以用“/household create”创建一个。
  agenda.not_shareable: 这个日程在已连接的日历里，我不能把它移到家庭日历。
  agenda.unreachable: 日历服务器没有响应，这次可能没有成功。请稍后再试。
  agenda.unreadable: 我在那个地址读不到日历。如果是 CalDAV，请在地址后面写上用户名和密码。
  agenda.login: 日历服务器不接受这个用户名或密码。
  agenda.refused: 我只访问公网地址，密码也只通过 https 发送。管理员可以用 OFFHAND_WEB_ALLOWED_HOSTS 放行家里的服务器。
  agenda.bad_address: 这不是日历地址。地址以 https:// 或 webcal:// 开头。
  agenda.no_secret: 我没有那个日历的地址。请在私聊里用“/calendar add”发给我。
  agenda.no_calendar: 没有这个编号的日历。/calendar 可以列出它们。
  agenda.too_many_calendars: 最多只能连接 12 个日历。请给出单个日历的地址，或者先断开一个。
background:
  - 春节是什么时候
  - 世界杯决赛是哪天
  - 下一班地铁是几点
  - 日落是几点
  - 我的快递什么时候到
  - 鲁迅的生日是哪天
  - 今天有什么新闻
  - 周末有什么好玩的活动
  - 帮我安排一个三天的旅游行程
  - 取消明天的订单
  - 取消明天的机票
  - 你明天有空吗
  - 我今天有个问题想问你
  - 我明天上午9点有个面试，该怎么准备
  - 中秋节是哪天
