# Model-written.
description: 设提醒、计时器和闹钟：“下午5点提醒我给小王打电话”
intents:
  - name: reminder.set
    slots: {when: {ask: 什么时候提醒你？}, what: {ask: 提醒你什么事？}}
    patterns:
      - "[记得|别忘了|不要忘了|到|到了|等到|等下|待会|一会儿][{when}][的时候][你][要|一定要|务必][记得|别忘了|准时](提醒|提醒下|remind)我[{when}][{what}]"
      - "[记得]{when}[记得]((通知|提示|叫|喊)我|被提醒){what} | [给我发[个|一个|条]]提醒{when}{what}"
      - "[[为]{when}](设|设置|设定|定|订|加|添加|创建|新建|建|建立|新增|增加|弄|来|整|安排)[一个|个|一条|下][新的|新]提醒[事项][让我|提醒我][{when}][[提醒我]{what}]"
      - "[{when}]((设|设置|设定|定|订|加|添加|创建|新建|建|建立|新增|增加|弄|来|整|安排)[一个|个|一条|下]|我要[一个|个]|我需要[一个|个]|给我[发](一个|个))([{when}][[关于]{what}]|[关于]{what}{when})的提醒[事项]"
      - "(设|设置|设定|定|订|加|添加|创建|新建|建|建立|新增|增加|弄|来|整|安排)[一个|个|一条|下]{when}[的](提醒[[提醒]我]|(闹钟|闹铃)(提醒|叫)我){what}"
      - "(设|设置|设定|定|订|加|添加|创建|新建|建|建立|新增|增加|弄|来|整|安排)[一个|个|一条|下](闹钟|闹铃)({when}提醒我|提醒我{when}){what}"
      - "[我]{when}((要|得|有个|有一个){what}[你][到时候|到时][你][记得|别忘了]|{what}[你](到时候[你][记得]|记得|别忘了))提醒[下]我"
      - "(别|不要)让我忘(了|记)[{when}]{what}"
      - "(为{when}的{what}(设|设置|设定|定|订|加|添加|创建|新建|建|建立|新增|增加|弄|来|整|安排)[一个|个|一条|下]提醒|提醒我{when}的{what})"
    examples:
      - "[下午4点](when)叫我[起来活动](what)"
      - "[一小时后](when)通知我[看烤箱](what)"
      - "[下周一上午9点](when)提醒我[寄发票](what)"
      - "[明早8点](when)记得提醒我[浇花](what)"
      - "加个提醒[约兽医](what)"
      - "[晚上10点](when)提示我[锁门](what)"
      - "[3小时后](when)给我发个[取快递](what)的提醒"
      - "[中午12点](when)喊我[吃药](what)"
      - "我需要一个[给水管工打电话](what)的提醒"
      - "[每周一早上7点](when)提醒我[倒垃圾](what)"
      - "[每天晚上9点](when)提醒我[用牙线](what)"
      - "[20分钟后](when)通知我[挪车](what)"
      - "新建提醒[还书](what)"
      - "到时候提醒我[交电费](what)"
      - "我想设一个提醒"
    reply: &set '好的，{{ repeats ~ "提醒你，从" ~ time ~ " 开始" if repeats else time ~ " 提醒你" }}：{{ what }}'
  - name: reminder.timer
    slots: {when: {ask: 计时多久？}}
    patterns:
      - "[从现在|现在][开始](计时|记时|倒计时|倒数计时|定时|倒数|计个时|定个时){when}[[并](叫(做|作)|名(为|叫)|(名字|名称)[是|为|叫[做]]|(命名|取名|起名)[为|叫]|称为){what}] | 开始(计时|倒计时)"
      - "[再](设[置|定|立]|定|订|加[入]|添加|创建|新建|建[立]|新增|增加|开[启|始]|打开|启(动|用)|弄|来|整|安排|校|较|set|我[需]要)[[另]一个|个|一组|下|我的][新[的]]((计时|定时|倒计时|倒数[计时])[器]|timer)[功能][([时长|时间|长度|为期|持续][为|是]|到|计时|定时){when}] | ([把|将][我的]|(把|将)[我的]{what}[的])(计时器|定时器|倒计时[器]|倒数计时[器]|倒数器|timer)[[的]时间](设|设置|设定|定|调)[为|成|到|在]{when}"
      - "[再](设[置|定|立]|定|订|加[入]|添加|创建|新建|建[立]|新增|增加|开[启|始]|打开|启(动|用)|弄|来|整|安排|校|较|set|我[需]要)[[另]一个|个|一组|下|我的][新[的]][时长|时间|长度|为期|持续][为|是]{when}[长][的](((计时|定时|倒计时|倒数[计时])[器]|timer)[叫[醒]我|提醒我|([并][把它|将它|将其](叫[做|作]|名(为|叫)|(名字|名称)[是|为|叫[做]]|(命名|取名|起名)[为|叫]|称为)|叫我|提醒我|用于|用来){what}]|[(叫[做|作]|名(为|叫)|(名字|名称)[是|为|叫[做]]|(命名|取名|起名)[为|叫]|称为)]{what}[的](计时器|定时器|倒计时[器]|倒数计时[器]|倒数器|timer))"
      - "[再](设[置|定|立]|定|订|加[入]|添加|创建|新建|建[立]|新增|增加|开[启|始]|打开|启(动|用)|弄|来|整|安排|校|较|set|我[需]要)[[另]一个|个|一组|下|我的][新[的]]((叫[做|作]|名(为|叫)|(名字|名称)[是|为|叫[做]]|(命名|取名|起名)[为|叫]|称为){what}[的]({when}[的](计时器|定时器|倒计时[器]|倒数计时[器]|倒数器|timer)|(计时器|定时器|倒计时[器]|倒数计时[器]|倒数器|timer)[时长|时间|长度|为期|持续][为|是]{when})|{what}[的](计时器|定时器|倒计时[器]|倒数计时[器]|倒数器|timer)[时长|时间|长度|为期|持续][为|是]{when}|{what}[用]的{when}[的](计时器|定时器|倒计时[器]|倒数计时[器]|倒数器|timer))"
      - "[再](设[置|定|立]|定|订|加[入]|添加|创建|新建|建[立]|新增|增加|开[启|始]|打开|启(动|用)|弄|来|整|安排|校|较|set|我[需]要)[[另]一个|个|一组|下|我的][新[的]](计时器|定时器|倒计时[器]|倒数计时[器]|倒数器|timer)([时长|时间|长度|为期|持续][为|是]{when}[并](叫[做|作]|名(为|叫)|(名字|名称)[是|为|叫[做]]|(命名|取名|起名)[为|叫]|称为){what}|(叫[做|作]|名(为|叫)|(名字|名称)[是|为|叫[做]]|(命名|取名|起名)[为|叫]|称为){what}[时长|时间|长度|为期|持续][为|是]{when})"
      - "(为|给|帮)[我的]{what}(设[置|定|立]|定|订|加[入]|添加|创建|新建|建[立]|新增|增加|开[启|始]|打开|启(动|用)|弄|来|整|安排|校|较|set|我[需]要)[[另]一个|个|一组|下|我的][新[的]]({when}[的](计时器|定时器|倒计时[器]|倒数计时[器]|倒数器|timer)|(计时器|定时器|倒计时[器]|倒数计时[器]|倒数器|timer){when})"
      - "([一个]{when}[的](计时器|定时器|倒计时[器]|倒数计时[器]|倒数器|timer)|(计时器|定时器|倒计时[器]|倒数计时[器]|倒数器|timer)[计时|定时|倒计时]{when})[(叫[做|作]|名(为|叫)|(名字|名称)[是|为|叫[做]]|(命名|取名|起名)[为|叫]|称为){what}] | (叫[做|作]|名(为|叫)|(名字|名称)[是|为|叫[做]]|(命名|取名|起名)[为|叫]|称为){what}的{when}[的](计时器|定时器|倒计时[器]|倒数计时[器]|倒数器|timer) | {when}的{what}(计时器|定时器)"
    examples:
      - "计时器调到[12分钟](when)"
      - "我要一个[40分钟](when)的计时"
      - "开始[90秒](when)倒数"
      - "来个[25分钟](when)的倒计时"
      - "给我计[半小时](when)"
      - "掐表[3分钟](when)"
      - "启动[2小时](when)的定时器"
      - "倒数[十分钟](when)"
      - "[6分钟后](when)计时器响"
      - "[15分钟](when)到了告诉我"
      - "帮我计个[45秒](when)"
      - "[厨房](what)定时[8分钟](when)"
      - "我想开个计时器"
      - "弄个倒计时"
      - "开始计时"
    reply: "已开始计时{{ seconds | duration }}{{ '（' ~ what ~ '）' if what }}，{{ time }} 结束。"
  - name: reminder.alarm
    slots: {when: {ask: 定几点的闹钟？}}
    patterns:
      - "[[为|给]{when}][再]((设|设置|设定|定|订|加|添加|创建|新建|建|建立|新增|增加|弄|来|整|安排)[一个|个|一条|下]|(上|调|开|开启|响)[一个|个]|(我要|我需要|我想要)[一个|个])[{when}[响][的]][新的|新][起床|叫醒|重复][的](闹钟|闹铃|警报|alarm)[叫醒我|叫我起床|叫我|提醒我]"
      - "((设|设置|设定|定|订|加|添加|创建|新建|建|建立|新增|增加|弄|来|整|安排)[一个|个|一条|下]|(上|调|开)[一个|个])[新的|新][起床|叫醒](闹钟|闹铃|警报|alarm)[在|到|为|定在|时间是|时间为]{when}[的|响|响起|叫我|叫醒我|叫我起床]"
      - "[把|将][我的][{when}的](闹钟|闹铃|警报|alarm)(定|设|设置|设定|订)[在|为|到|成|一个|个]{when}[的] | (闹钟|闹铃){when}"
      - "[记得]{when}[的时候][你][一定要|务必][记得|准时][用闹钟]((叫|喊)[下]我[起床|起来|一声]|(叫|喊|唤)醒我|把我(叫醒|弄醒|叫起来|喊醒|喊起来)|被叫醒|(让闹钟|闹钟)响)"
      - "(叫醒我|叫我起床)[{when}] | {when}[的][起床|叫醒](闹钟|闹铃)[提醒|设|定|(设|定|订|开|来)(一个|个)]"
      - "[我][{when}][要|想|得|需要]{when}[要|得|需要]起[床|来][了]([记得]叫[醒]我|(设|设置|设定|定|订|加|添加|创建|新建|建|建立|新增|增加|弄|来|整|安排)[一个|个|一条|下](闹钟|闹铃))"
    examples:
      - "[早上6点15](when)喊我起来"
      - "[明早5点半](when)我得起床，叫我"
      - "来个[早上7点](when)的闹钟"
      - "[下午3点](when)响个闹铃"
      - "[早上8点](when)给我叫早"
      - "[明天早上6点45](when)弄个闹钟"
      - "[中午12点](when)让闹钟响"
      - "[早上7点半](when)务必把我叫醒"
      - "[工作日早上6点](when)的闹钟"
      - "开一个[晚上9点](when)的闹钟"
      - "[2小时后](when)把我叫醒"
      - "新建[上午10点20](when)的闹钟"
      - "我想定闹钟"
      - "需要一个闹铃"
      - "[周六上午9点](when)安排个闹钟"
    reply: '闹钟{{ "（" ~ what ~ "）" if what }}已设好：{{ repeats ~ "，从" ~ time ~ " 开始" if repeats else time }}。'
  - name: reminder.list
    slots: &listed_kind {kind: {values: {timer: [计时器, 倒计时, 定时器, 倒计时器, 倒数计时, 倒数计时器], alarm: [闹钟, 闹铃, 警报]}}}
    patterns:
      - "[显示|列出|打开|读|念][我][的|设置的|设的|定的][所有|全部][的](提醒|{kind})(列表|事项|清单)"
      - "((查看|看|看看|看下|查|显示|列出|列|列下|读|读读|念|念念|读出|调出|检查|告诉我)|确认|查询)[我][的][当前|现在][{day}|{when}][的][所有|全部][的][我][[已|已经](设|定|订|设置|设定|安排|创建)[好|过]的|待处理的|现有的|即将到来的](提醒[事项]|{kind})[设置|状态|时间]"
      - "(我[的][现在|目前][{day}][的][(设|定|订|设置|设定|安排|创建)的][所有|全部]|{day}的)(提醒[事项]|{kind})[列表][里|上][都](有|是)(什么|啥|哪些) | [把]我[的|(设|定|订|设置|设定|安排|创建)的][所有|全部](提醒|{kind})[[都](显示|列)出来]"
      - "[我][现在|目前|接下来][{day}][我][都|还|一共](有|[已经](设|定|订|设置|设定|安排|创建)[了|过])[些]((什么|啥|哪些)|几个|多少[个]|几点的)(提醒[事项]|{kind})[没|没有|没响|设置|是开着的]"
      - "[我][现在|目前][{day}][我][还]((有没有|是否[有])[(设|定|订|设置|设定|安排|创建)[好的]][了|过][任何|什么|待处理的|[为]({day}|{when})[(设|定|订|设置|设定|安排|创建)]的](提醒|{kind})|(有|[有|已经](设|定|订|设置|设定|安排|创建)[了|过])[任何|什么|待处理的|({day}|{when})的](提醒|{kind})[了](吗|没|没有))"
      - "[我][的][{day}|{when}][的][(设|定|订|设置|设定|安排|创建)的|下一个|下个]{kind}([是][(设|定|订|设置|设定|安排|创建)(在|的|的是|了)](几点[的]|什么时候|什么时间)[响]|((设|定|订|设置|设定|安排|创建)[好]|开)(了|着)(吗|没|没有))"
      - "[我][{day}][(设|定|订|设置|设定|安排|创建)的][是]几点的{kind}"
      - "[我的]{kind}还(有|剩|剩下|要)(多久|多长时间|多少[时间]|几分钟|几秒) | 我(让|叫|要)你提醒[过]我[做](什么|啥)[事][了]"
    examples:
      - "接下来有哪些提醒"
      - "念一下我的提醒"
      - "我让你提醒过什么"
      - "还有待响的提醒吗"
      - "调出提醒列表"
      - "你会提醒我哪些事"
      - "我设过提醒吗"
      - "告诉我所有提醒事项"
      - "下一个提醒是什么"
      - "哪些[闹钟](kind)开着"
      - "我定[闹钟](kind)了吗"
      - "我的[闹钟](kind)是几点"
      - "[计时器](kind)还要多久"
      - "[倒计时](kind)还在走吗"
      - "看下[定时器](kind)剩余时间"
    reply: &pending |-
      {% set kinds = {"reminder": "提醒", "timer": "计时器", "alarm": "闹钟"} %}
      {% if about is defined and pending and not found %}
      没有提到“{{ about }}”的。现有的是：
      {% elif (day is defined or when is defined) and pending and not found %}
      那个时间没有。现有的是：
      {% elif length is defined and pending and not found %}
      没有这个时长的。现有的是：
      {% endif %}
      {% for one in pending %}
      #{{ one.id }} {{ one.what or kinds[one.kind] }}：{{ "还剩" ~ one.seconds | duration ~ "，" if one.kind == "timer" }}{{ one.repeats ~ "，下次是" if one.repeats }}{{ one.time }}
      {% else %}
      {% if from_others is not defined %}
      你没有{{ kinds[kind if kind is defined else "reminder"] }}。
      {% endif %}
      {% endfor %}
      {{ from_others if from_others is defined }}
  - name: reminder.find
    slots: *listed_kind
    patterns:
      - "[我]((有没有|是否有)[关于]{about}的提醒|(有[设]|设了|设置了)[关于]{about}的提醒吗)"
      # No bare 倒计时: 高考倒计时 counts the days to an exam.
      - "[(查看|查询|检查|显示|查|看)[下]][我[的]|那个|个|当前[的]|现在[的]]({about}[[里]的|那个|个](计时器|定时器)|{about}(的|那个)倒计时|(叫[做|作]|名(为|叫)|(名字|名称)[是|为|叫[做]]|(命名|取名|起名)[为|叫]|称为){about}[的]{kind}|{kind}(叫[做|作]|名(为|叫)|(名字|名称)[是|为|叫[做]]|(命名|取名|起名)[为|叫]|称为){about})([的][当前|目前](状态|状况|情况|进度|剩余[的]时间|剩下的时间)[[是](什么|多少|怎样|怎么样|如何|点[样])|还有多少]|怎么样了|[的时间|上][现在](还(有|要)|[还]剩[下|余])(多久|多长时间|(多少|几多)[[剩余]时间|分钟|秒]|几(分钟|秒|耐))[剩余|[才][会](结束|响|到|完)]|(什么时候|何时|几时)(结束|响|到))"
    reply: *pending
  - name: reminder.left
    patterns:
      - "还剩[下](多久|多长时间|多少时间|几分钟) | (查看|查询|检查)[我的]{length}[的](计时器|定时器|倒计时[器]|倒数计时[器]|倒数器|timer)"
      - "[(查看|查询|检查|显示|查|看)[下]][我[的]|那个|个|当前[的]|现在[的]][{length}[的][那个]|所有[的]]((计时|定时|倒计时|倒数[计时])[器]|timer)([的][当前|目前](状态|状况|情况|进度|剩余[的]时间|剩下的时间)[[是](什么|多少|怎样|怎么样|如何|点[样])|还有多少]|[现在|进行得](怎么样|如何|点样)[了]|[的时间|上][现在](还(有|要)|[还]剩[下|余])(多久|多长时间|(多少|几多)[[剩余]时间|分钟|秒]|几(分钟|秒|耐))[剩余|[才][会](结束|响|到|完)]|(什么时候|何时|几时)(结束|响|到))"
    reply: *pending
  - name: reminder.cancel
    slots: &kind {kind: {values: {reminder: [提醒], timer: [计时器, 倒计时, 定时器, 计时, 定时, 倒数, 倒数计时, 倒计时器, 倒数计时器], alarm: [闹钟, 闹铃]}}}
    patterns:
      - "(取消|删除|删掉|停止|停掉|关掉|关闭|移除|去掉|清除|撤掉|禁用)[掉][我的|我][[设置的|设的|定的|为]({when}|{day})[[(设|定|订|设置|设定|安排|创建)]的|[的]那个]|[关于|有关]{which}(的|[的]那个)|起床]{kind} | 我不(需要|要)({when}|{day})的{kind}了"
      - "(把|将)[我的|我][[设置的|设的|定的]({when}|{day})[的|那个]|[关于]{which}(的|那个|那条)|起床]{kind}[给]((取消|删除|删掉|停止|停掉|关掉|关闭|移除|去掉|清除|撤掉|禁用)|删了|关了|停了)[掉|了]"
      - "[我的][({when}|{day})(的|那个)]{kind}((取消|删除|关闭)[掉]|删掉|关掉|停掉|不要了|不用了)"
      - "(不用|不要|不必|不需要)[再]{kind}我{which}了"
      - "{day}(不要|不用|不需要){kind}[了]"
      - "(取消|删[除|掉]|停[止|掉|用|下]|关[掉|闭]|移除|去掉|清除|撤(掉|销)|结束|终止|中止|熄)[掉|了][我的|个|这个|那个|当前[的]|目前的|正在(运行|进行)的|我(设|定|设置|设定)的]{kind} | (取消|删[除|掉]|停[止|掉|用|下]|关[掉|闭]|移除|去掉|清除|撤(掉|销)|结束|终止|中止|熄)[掉|了][我的|那个]((叫[做|作]|名(为|叫)|(名字|名称)[是|为|叫[做]]|(命名|取名|起名)[为|叫]|称为){which}的{kind}|{kind}(叫[做|作]|名(为|叫)|(名字|名称)[是|为|叫[做]]|(命名|取名|起名)[为|叫]|称为){which})"
      - "(把|将)[我的|那个](叫[做|作]|名(为|叫)|(名字|名称)[是|为|叫[做]]|(命名|取名|起名)[为|叫]|称为){which}的{kind}(取消|删[除|掉]|停[止|掉|用|下]|关[掉|闭]|移除|去掉|清除|撤(掉|销)|结束|终止|中止|熄)[掉|了]"
      # Only a timer ends in 器, so 关闭消息提醒 is not taken.
      - "(取消|删[除|掉]|停[止|掉|用|下]|关[掉|闭]|移除|去掉|清除|撤(掉|销)|结束|终止|中止|熄)[掉|了][我的|个]{which}[[里]的|个]{kind}器 | [把|将][我的]{kind}器(取消|删[除|掉]|停[止|掉|用|下]|关[掉|闭]|移除|去掉|清除|撤(掉|销)|结束|终止|中止|熄)[掉|了] | (把|将)[我的]{which}[[里]的]{kind}器(取消|删[除|掉]|停[止|掉|用|下]|关[掉|闭]|移除|去掉|清除|撤(掉|销)|结束|终止|中止|熄)[掉|了]"
    examples:
      - "[计时器](kind)停掉"
      - "结束[倒计时](kind)"
      - "撤掉[定时器](kind)"
      - "提前终止[计时](kind)"
      - "[倒计时](kind)作废"
      - "去掉我的[闹钟](kind)"
      - "[早上7点](when)的[闹钟](kind)撤了"
      - "[闹钟](kind)帮我取消掉"
      - "移除[早上6点半](when)的[闹铃](kind)"
      - "我想删个[闹钟](kind)"
      - "撤掉[取快递](which)的[提醒](kind)"
      - "去掉[用牙线](which)的[提醒](kind)"
      - "[约兽医](which)的[提醒](kind)删了吧"
      - "移除[交电费](which)的[提醒](kind)"
      - "我要取消一个[提醒](kind)"
    reply: &cancelled |-
      {% set kinds = {"reminder": "提醒", "timer": "计时器", "alarm": "闹钟"} %}
      {% if declined is defined %}
      {{ declined }}
      {% elif choices is defined %}
      {{ "你指的是哪一个？" if choices | length > 1 else "是这一个吗？" }}
      {%- if ask_which | length > choices | length %}更晚的请先说“我有哪些提醒”，再说“取消提醒”加编号。{% endif %}
      {% elif ask_which is defined %}
      {{ "没有符合的，所以都没取消。现有的是：" if ask_which else "没有可以取消的" ~ kinds[kind if kind is defined else "reminder"] ~ "。" }}
      {% elif cancelled %}
      已取消：
      {% endif %}
      {% for one in (cancelled if ask_which is not defined else [] if choices is defined else ask_which) %}
      #{{ one.id }} {{ one.what or kinds[one.kind] }}：{{ one.repeats ~ "，下次是" if one.repeats }}{{ one.time }}
      {% endfor %}
      {% for one in skipped %}
      已跳过{{ one.skipped }}的{{ kinds[one.kind] }}{{ "（" ~ one.what ~ "）" if one.what }}，下次是{{ one.time }}。
      {% endfor %}
      {% for one in ending %}
      #{{ one.id }} {{ one.what or kinds[one.kind] }}已改为{{ one.repeats }}。
      {% endfor %}
  - name: reminder.stop
    patterns: ["(停止|别再)提醒我{which}[了]"]
    reply: *cancelled
  - name: reminder.cancel_timer
    patterns:
      - "(取消|删[除|掉]|停[止|掉|用|下]|关[掉|闭]|移除|去掉|清除|撤(掉|销)|结束|终止|中止|熄)[掉|了][我[的]|那个|个][时长为|(设|定|设置|设定)(的|为)]{length}[的][那个]((计时|定时|倒计时|倒数[计时])[器]|timer) | (取消|删除|停止|关闭)(计时器|定时器){length}"
      - "[把|将][我的|那个]{length}[的][那个](计时器|定时器|倒计时[器]|倒数计时[器]|倒数器|timer)((取消|删[除|掉]|停[止|掉|用|下]|关[掉|闭]|移除|去掉|清除|撤(掉|销)|结束|终止|中止|熄)[掉|了]|不要了|不用了)"
    reply: *cancelled
  - name: reminder.cancel_number
    patterns:
      - "(取消|删除|删掉|去掉|关掉|关闭|移除)((提醒|闹钟|计时器){which}|{which}号(提醒|闹钟|计时器)|编号[为|是]{which}[的](提醒|闹钟|计时器))"
      - "(把|将)({which}号|编号[为|是]{which}[的][那条])(提醒|闹钟|计时器)(取消|删除|删掉|删了|去掉|关掉)"
    reply: *cancelled
  - name: reminder.cancel_all
    slots: *kind
    patterns:
      - "((取消|删除|删掉|停止|停掉|关掉|关闭|移除|去掉|清除|撤掉|禁用)|清空|结束|终止|熄)[掉|晒][我的|我][设置的|设的|定的][{day}[的]](所有|全部)[的][[已|已经](设|定|订|设置|设定|安排|创建)的]{kind}[事项]"
      - "[把|将][我的|我][{day}[的]]((所有|全部)[的]{kind}[都|全部|全都]|{kind}(都|全|全部|全都))((取消|删除|删掉|停止|停掉|关掉|关闭|移除|去掉|清除|撤掉|禁用)|删了|关了|清了|清空|不要了)[掉|了]"
      - "清空[我的]{kind}"
    reply: *cancelled
  - name: reminder.cancel_day
    patterns: ["[把]{day}的(都|全|全部|全都)(取消|删掉|删了)[掉|了] | (取消|删掉){day}的(全部|所有)"]
    reply: *cancelled
  - name: reminder.skip
    slots: &any_kind {kind: {values: {reminder: [提醒], timer: [计时器, 倒计时, 定时器], alarm: [闹钟, 闹铃]}}}
    patterns:
      - "跳过[下一个|下一次|下次|{day}|{when}][的][{which}的]{kind} | [把][下一个|下一次|下次|{day}|{when}][的][{which}的]{kind}跳过[一次]"
    reply: *cancelled
  - name: reminder.end
    slots: *any_kind
    patterns:
      - "{after}(以后|之后|后)[就]((停掉|停止|取消)[({when}|{which})的]{kind}|(不用|不要|别)[再]{kind}[我{which}]了)"
      - "[({when}|{which})的]{kind}[响]到{after}(为止|结束|就停) | (停掉|停止|取消|结束)重复[的]{kind}"
    reply: *cancelled
  - name: reminder.move
    slots: {kind: &moved_kind {values: {reminder: [提醒], alarm: [闹钟, 闹铃]}}}
    patterns:
      - "[把|将]([我的|我][{day}][{at}][的]{kind}|{which}[的]{kind}|提醒{number})[的时间|时间](改|换|挪|调|推|推迟|提前)(到|成|为)({when}|{to_day})"
      - "(把|将){which}(改|挪|推|推迟|提前)到({when}|{to_day})"
    reply: &changed |-
      {% set kinds = {"reminder": "提醒", "timer": "计时器", "alarm": "闹钟"} %}
      {% if not changed %}
      {{ "你指的是哪一个？" if choices | length > 1 else "是这一个吗？" }}
      {% elif in_place_of is defined %}
      只改这一次：{{ in_place_of }} 的{{ kinds[changed.kind] }}{{ "（" ~ changed.what ~ "）" if changed.what }}改到{{ changed.time }}。
      {% elif changed.paused %}
      计时器（{{ changed.what }}）仍在暂停中。
      {% else %}
      {{ kinds[changed.kind] }}{{ "（" ~ changed.what ~ "）" if changed.what }}已改好：{{ changed.repeats ~ "，下次是" if changed.repeats }}{{ changed.time }}。
      {% endif %}
  - name: reminder.shift
    slots:
      kind: *moved_kind
      way: {values: {later: [推迟, 延后, 推后, 往后推, 往后延, 往后调, 调晚], earlier: [提前, 提早, 往前调, 调早]}}
    patterns: ["[把|将]([我的|我][{day}][{at}][的]|{which}的){kind}{way}{seconds}"]
    reply: *changed
  - name: reminder.rename
    slots: *any_kind
    patterns:
      - "[把|将]([我的|我][{at}][的]{kind}|{which}的{kind}|提醒{number})((改名|重命名)[为|成|叫]|[的](名字|内容)改(为|成)){what}"
    reply: *changed
  - name: reminder.extend
    slots: &timer_slots {seconds: {ask: 多长时间？}}
    patterns: ["[给|把][{which}[的]](计时器|倒计时|定时器)[再](加|增加|延长){seconds} | 延长(计时器|倒计时|计时)[{seconds}]"]
    reply: &timer |-
      {% if not changed %}
      {{ "哪一个计时器？" if choices | length > 1 else "是这一个吗？" }}
      {% else %}
      计时器{{ "（" ~ changed.what ~ "）" if changed.what }}{{ "已暂停，" if changed.paused }}还剩{{ changed.seconds | duration }}
      {{- "，" ~ changed.time ~ " 结束" if not changed.paused }}。
      {% endif %}
  - name: reminder.shorten
    slots: *timer_slots
    patterns: ["[给|把][{which}[的]](计时器|倒计时|定时器)[再](减|减掉|减去|减少|缩短){seconds}"]
    reply: *timer
  - name: reminder.pause
    patterns: ["暂停[{which}[的]](计时器|倒计时|定时器|计时) | [把][{which}的](计时器|倒计时|定时器|计时)[先]暂停"]
    reply: *timer
  - name: reminder.resume
    patterns: ["(继续|恢复)[{which}[的]](计时器|倒计时|定时器|计时) | [让][{which}的](计时器|倒计时|定时器|计时)(继续|恢复)"]
    reply: *timer
  - name: reminder.occasion
    slots:
      what: {pattern: '[^\W\d点點午晚早每前后後月号號天周是忘]{0,6}(?:生日|纪念日|紀念日)'}
      repeat: {values: {FREQ=YEARLY: [每年]}}
    patterns:
      - "[{repeat}]{when}[记得]提醒我{what} | 提醒我[{repeat}]{when}[是]{what} | {when}是{what}[记得|到时候]提醒我"
    reply: '好的，{{ repeats ~ "提醒你，从" ~ time ~ " 开始" if repeats else time ~ " 提醒你" }}（你没说几点，就定在早上）：{{ what }}'
  - name: reminder.extend_it
    patterns: ["[再](加|延长|多加|多)[上]{seconds}"]
    reply: *timer
  - name: reminder.shorten_it
    patterns: ["(减|减掉|减少|少){seconds}"]
    reply: *timer
  - name: reminder.pause_it
    patterns: ["[先](暂停|停一下)"]
    reply: *timer
  - name: reminder.resume_it
    patterns: ["继续 | 恢复"]
    reply: *timer
  - name: reminder.left_on_it
    patterns: ["[还](剩|有|剩下)(多久|多长时间|多少时间|几分钟)"]
    reply: *pending
  - name: reminder.stop_it
    patterns: ["(关掉|取消|删掉)[它] | 停掉"]
    reply: *cancelled
  - name: reminder.skip_it
    patterns: ["{day}[的][先](跳过|不用|不要响|别响)[了] | 跳过{day}[的]"]
    reply: *cancelled
  - name: reminder.cancel_it
    patterns: ["(取消|删掉|删了)[它]"]
    reply: *cancelled
  - name: reminder.cancel_one
    patterns: ["(取消|删掉|关掉){which}[的]那个 | [把]{which}[的]那个(取消|删掉|关掉)[了]"]
    reply: *cancelled
  - name: reminder.event
    offer: "要在{{ when | date }} {{ when | time }}提醒你“{{ what }}”吗？"
    reply: *set
  - name: reminder.snooze
    patterns:
      - "(稍后|等会|等会儿|等一下|过会儿|过一会儿|待会|待会儿|晚点)再(提醒|叫)[我] | 稍后提醒 | 贪睡"
      - "({seconds}(后|之后|以后)|过{seconds})再(提醒|叫|响)[我][一次]"
      - "([让我]再[让我](睡|眯)|贪睡|推迟提醒){seconds}"
    reply: "已推迟{{ seconds | duration }}，{{ time }} 再提醒你{{ '：' ~ what if what else '。' }}"
replies:
  reminder.time: >-
    {{ {0: "今天", 1: "明天", -1: "昨天"}.get(days) or due | date(local=false) }}
    {{- " " ~ due | time(local=false) if not whole_day }}{{ "（" ~ zone ~ "）" if zone }}
  reminder.set.undone: '{{ {"reminder": "提醒", "timer": "计时器", "alarm": "闹钟"}[kind] }}{{ "（" ~ what ~ "）" if what }}不会再响。'
  reminder.snooze.undone: '{{ "“" ~ what ~ "”" if what }}不再推迟。'
  reminder.edit.undone: &as_before '{{ "“" ~ changed.what ~ "”" if changed.what }}已改回原样。'
  reminder.timer.undone: *as_before
  reminder.cancel.undone: |
    {% set kinds = {"reminder": "提醒", "timer": "计时器", "alarm": "闹钟"} %}
    {% for one in cancelled + skipped + ending %}{{ kinds[one.kind] }}{{ "（" ~ one.what ~ "）" if one.what }}{{ "、" if not loop.last }}{% endfor %}会照常响。
  reminder.paused: 已暂停
  reminder.label: >-
    {{ what | truncate(16, true, "…") or {"reminder": "提醒", "timer": "计时器", "alarm": "闹钟"}[kind] }}，{{ time }}{{ "（重复）" if repeats }}
  reminder.rule: |-
    {% set unit = {"MINUTELY": "分钟", "HOURLY": "小时", "DAILY": "天", "WEEKLY": "周", "MONTHLY": "个月", "YEARLY": "年"}[frequency] %}
    {% macro nth(n) %}{{ "最后一" if n == -1 else "第" ~ n if n > 0 else "倒数第" ~ -n }}{% endmacro %}
    {% set days %}{% for day in weekdays %}{{ "、" if not loop.first }}周{{ "一二三四五六日"[day] }}{% endfor %}{% endset %}
    {% set days = "周一至周五" if weekdays == [0, 1, 2, 3, 4] else days %}
    {% if weekdays and interval == 1 and unit in ("天", "周") %}每{{ days }}
    {%- else %}每{{ interval if interval > 1 }}{{ unit }}{{ "的" if weekdays }}
    {%- for week in weeks %}{{ nth(week) }}个{% endfor %}{{ days }}
    {%- endif %}
    {%- for n in month_days %}{{ "、" if not loop.first }}{{ n ~ "号" if n > 0 else ("的" if loop.first else "") ~ nth(n) ~ "天" }}{% endfor %}
    {%- for at in times %}{{ " " if loop.first else "、" }}{{ at | time(local=false) }}{% endfor %}
    {%- if minutes %}的{{ minutes | join("、") }}分{% endif %}
    {%- for first, last in hours %}（{{ first | time(local=false) }}至{{ last | time(local=false) }}）{% endfor %}
    {%- for n in positions %}{{ "中的" if loop.first else "和" }}{{ nth(n) }}次{% endfor %}
    {%- if months %}（限{{ months | join("、") }}月）{% endif %}
    {%- if count %}（共{{ count }}次）{% endif %}
    {%- if until %}（到{{ until | date(local=false) }}{{ " " ~ until | time(local=false) if "T23:59" not in until }}为止）{% endif %}
    {%- if skipped %}（{{ skipped | join("、") }}除外）{% endif %}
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
  reminder.bad_time: 这个时间没法用，所以没有改动。
  reminder.not_found: 没有找到这个提醒，所以没有改动。说“我有哪些提醒”可以查看。
  reminder.no_change: 请同时告诉我新的时间或内容，比如“把开会的提醒改到四点”。
  reminder.no_one_time: 它一天要响好几次，所以没有改动。请取消后重新设置。
  reminder.no_timer: 没有这个计时器。
  reminder.too_short: 计时器剩下的时间没那么多，所以没有改动。
background: [明天的课都取消, 周五的会议全部取消, 把今天的会都推掉, 后天的航班全取消了, 把明天的预约都取消, 今晚的饭局都取消, 暂停播放, 跳过这首歌, 比赛还剩多久, 谢谢你提醒我, 你提醒我了, 烟雾报警器一直响, 推荐一款闹钟, 取消我的订单, 为什么我总是凌晨3点醒, 高考倒计时还有几天, 把周五的会加到日历]
