# Model-written.
intents:
  - name: reminder.other
    slots:
      who: &who
        pattern: >-
          (?P<one>我(?:的)?(?:妈妈?|爸爸?|老公|老婆|儿子|女儿|哥哥?|姐姐?|弟弟?|妹妹?|奶奶|爷爷)|所有人|全家人|家里人|(?![我你您他她它咱俺偶这那下交买吃喝取拿打给做写去带还接发收看]|开会|一[下个声]|自己|事项|列表|时间|功能|栏|广告|声音|音乐|闹钟|计时|所有的?提醒|全部|有[哪什没几]|什么|怎么|取消|删|关[于掉闭]|设[置在好]|改[到成为]|都|已经)(?:[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹](?=\p{Han}[^喂买吃喝取拿打给做写带还接发收看开倒交洗关锁记]))?(?:(?!今[天晚早]|明[天早晚]|后天|[早晚]上|[上中下]午|每|周[一二三四五六日末]|星期|[一二两三四五六七八九十半][点分秒个]|[和跟的去说要把])\p{Han}){2}|[妈爸媽哥姐]|\p{Latin}[\p{Latin}-]+)(?:[和跟、](?&one)){0,5}
      when: {ask: "什么时候提醒？"}
      what: {ask: "提醒什么事？"}
    patterns:
      - "[记得|到][{when}][的时候][记得](提醒|提醒下){who}[{when}]{what} | [记得](提醒|提醒下){who}{when}"
      - "{when}(叫|通知|告诉){who}{what}"
      - "(给|为){who}(设|设置|定|加|建|发)[一个|个|一条][{when}][的]提醒[{when}]{what}"
    examples:
      - "[下午5点](when)提醒[小明](who)[喂鱼](what)"
  - name: reminder.nag_other
    slots: {who: *who, when: &since {ask: "从什么时候开始？"}}
    patterns:
      - "[{when}][一直|反复]提醒{who}[{when}]{what}直到[他|她|他们](完成|做完|做了)[为止]"
  - name: reminder.tell
    slots:
      who:
        pattern: >-
          (?P<one>我(?:的)?(?:妈妈?|爸爸?|老公|老婆|儿子|女儿|哥哥?|姐姐?|弟弟?|妹妹?|奶奶|爷爷)|所有人|全家人|家里人|(?![我你您他她它咱俺偶这那下交买吃喝取拿打给做写去带还接发收看]|开会|一[下个声]|自己|事项|列表|时间|功能|栏|广告|声音|音乐|闹钟|计时|所有的?提醒|全部|有[哪什没几]|什么|怎么|取消|删|关[于掉闭]|设[置在好]|改[到成为]|都|已经)\p{Han}{2}|\p{Latin}[\p{Latin}-]+)(?:[和、](?&one)){0,5}
    patterns:
      - "(告诉|转告|通知){who}[说|一声]{what} | (跟|和|对){who}(说|讲)[一声|声]{what} | 发[个|条]消息(告诉|给){who}[说]{what}"
    examples:
      - "告诉[小明](who)[晚饭好了](what)"
  - name: reminder.nag
    slots: &nag {what: {ask: "要一直提醒你什么事？"}, when: *since}
    patterns:
      - "[{when}](一直|反复|不断|持续|继续|不停)提醒我[{when}][{what}][(直到|到)[我|它|事情](完成|做完|做好|搞定|做了|吃了|吃完|去了|交了|弄完|弄好|说完成|确认)[了][为止]] | [{when}](提醒|催)我[{when}][{what}](直到|到)[我|它|事情](完成|做完|做好|搞定|做了|吃了|吃完|去了|交了|弄完|弄好|说完成|确认)[了][为止]"
    examples:
      - "一直提醒我[倒垃圾](what)，直到完成"
  - name: reminder.set_and_nag
    slots: *nag
    patterns:
      - "[{when}]提醒我[{when}]{what}[然后|并且]((一直|反复|继续)提醒[我](直到|到)[我|它|事情](完成|做完|做好|搞定|做了|吃了|吃完|去了|交了|弄完|弄好|说完成|确认)[了][为止]|没做完就(一直|继续)提醒[我])"
  - name: reminder.done
    patterns:
      - "(别|不要|不用)[再](催|催我|提醒|提醒我)了 | [{which}[的]]提醒[已经]完成了"
  - name: reminder.done_it
    patterns:
      - "[嗯|好][我][已经|已](搞定|搞定了|完成|完成了|做完了|做好了|弄好了|办好了|做了)"
  - name: reminder.decline
    slots:
      who: &sender
        pattern: >-
          我(?:的)?(?:妈妈?|爸爸?|老公|老婆|儿子|女儿|哥哥?|姐姐?|弟弟?|妹妹?|奶奶|爷爷)|(?![我你您他她它咱俺偶这那下交买吃喝取拿打给做写去带还接发收看]|开会|一[下个声]|自己|事项|列表|时间|功能|栏|广告|声音|音乐|闹钟|计时|所有的?提醒|全部|有[哪什没几]|什么|怎么|取消|删|关[于掉闭]|设[置在好]|改[到成为]|都|已经)(?:(?!今[天晚早]|明[天早晚]|后天|[早晚]上|[上中下]午|每|周[一二三四五六日末]|星期|[一二两三四五六七八九十半][点分秒个]|的)\p{Han}){2,4}|\p{Latin}[\p{Latin}-]+
    patterns:
      - "[我]拒绝[[这个|这条|{who}的]提醒]"
  - name: reminder.mute
    slots: {who: *sender}
    patterns:
      - "屏蔽{who}[的(提醒|消息)] | (不再接收|不想收到|不要){who}的(提醒|消息)"
  - name: reminder.unmute
    slots: {who: *sender}
    patterns:
      - "(取消|解除)屏蔽{who}[的(提醒|消息)] | (恢复|重新接收){who}的(提醒|消息)"
  - name: reminder.list_for
    slots: {about: *sender}
    patterns:
      - "[我]给{about}[设]的提醒[有哪些] | 我给{about}设了(什么|哪些)提醒"
  - name: reminder.cancel_for
    slots: {which: *sender}
    patterns:
      - "(取消|删除|删掉)给{which}[设]的提醒"
replies:
  reminder.other: |-
    {% if problem is defined %}{{ problem }}
    {% else %}好的，{{ repeats or time }} 提醒{{ names | listing or "你" }}{{ "，从" ~ time ~ " 开始" if repeats }}：{{ what }}{{ "\n" ~ note if note }}{% endif %}
  reminder.tell: |-
    {% if problem is defined %}{{ problem }}
    {% else %}这就告诉{{ names | listing }}：{{ what }}{{ "\n" ~ note if note }}{% endif %}
  reminder.nag: |-
    好的，从{{ time }} 开始提醒你（{{ repeats }}）：{{ what }}
    说“完成了”我就停。
  reminder.done: |-
    {% if choices is defined %}哪一件完成了？
    {% elif done %}👍 不再提醒：{{ done }}
    {% elif bare is defined %}👍
    {% else %}现在没有等着完成的事。说“我的提醒”可以查看已设的提醒。{% endif %}
  reminder.decline: |-
    {% if choices is defined %}要拒绝哪一个？
    {% elif declined %}已拒绝：{{ declined }}。我会告诉{{ name }}。
    {% else %}你没有别人设的这个提醒。{% endif %}
  reminder.mute: |-
    {% if problem is defined %}{{ problem }}
    {% elif muted %}你不会再收到{{ names | listing }}的提醒和消息。说“取消屏蔽{{ who }}”可以恢复。
    {% else %}你又能收到{{ names | listing }}的提醒和消息了。{% endif %}
  reminder.other.undone: 不会提醒{{ names | listing or "你" }}（{{ what }}）。
  reminder.nag.undone: 不会反复提醒你（{{ what }}）。
  reminder.done.undone: 会继续提醒你（{{ done }}）。
  reminder.mute.undone: "{{ names | listing }}的提醒已改回原样。"
  reminder.for: "{{ time }}，提醒{{ names | listing }}"
  reminder.their_time: "{{ time }}（{{ zone }} 时间，即你的{{ own }}）"
  reminder.until_done: "{{ rule }}，完成即止"
  reminder.each_until_done: "{{ rule }}，每次提醒到完成为止"
  reminder.there: "{{ name }}那里（{{ zone }}）是{{ time }}。"
  reminder.from_others: |-
    别人给你设的：
    {% for one in reminders %}
    • {{ one.sender }}：{{ one.what }}，{{ one.repeats ~ "，下次是" if one.repeats }}{{ one.time }}
    {% endfor %}
  reminder.from: |-
    {% if kind == "message" %}💬 {{ name }}说：{{ what }}{% else %}⏰ {{ name }}提醒你：{{ what }}{% endif %}
    {{- "（迟到了，原定" ~ time ~ "）" if late }}
  reminder.how_to_refuse: 你可以说“拒绝”或“屏蔽{{ name }}”。
  reminder.how_to_stop: '{{ "这是最后一次提醒。" if last else "说“完成了”我就停。" }}'
  reminder.was_declined: "{{ name }}拒绝了：{{ what }}"
  reminder.was_done: "{{ name }}已完成：{{ what }}"
  reminder.was_not_sent: "{{ why }}这条没有送达：{{ what }}"
  reminder.muted_you: "{{ name }}屏蔽了你的提醒和消息。"
  reminder.had_enough: "{{ name }}一天内已收到你的 {{ most }} 条提醒和消息，达到上限。"
  reminder.no_household: 我只能联系你的家庭成员，而你还没有加入家庭。用 /household create 创建一个。{{ "要改为提醒你吗？" if offer }}
  reminder.alone: 你的家庭里还没有别人。用 /household invite 邀请。{{ "要改为提醒你吗？" if offer }}
  reminder.nobody: 你的家庭里没有别人叫这个名字。你指的是谁？
  reminder.several: 不止一位成员叫{{ name }}。你指的是谁？
  reminder.me: 改为提醒我
  reminder.unknown_name: 你的家庭里没有别人叫{{ who }}，所以什么也没做。请看 /household。
  reminder.nobody_to_reach: 我只能联系你的家庭成员，而你还没有。请看 /household。
  reminder.not_a_message: 我只能转告你的原话，所以没有发送。请把话说完整，比如“告诉小明晚饭好了”。
  reminder.pestering: 给别人的提醒最多每小时重复一次，所以没有设置。
  reminder.too_many_for_one: 你给这个人设的提醒已有 20 个，达到上限。请先取消一个。
  reminder.past_there: 对方那里这个时间已经过了，所以没有设置。
background:
  - 我该怎么告诉老板我要辞职
  - 别告诉小明聚会的事
  - 小明提醒我买牛奶了
  - 你告诉小明了吗
  - 通知栏怎么关闭
  - 屏蔽广告
