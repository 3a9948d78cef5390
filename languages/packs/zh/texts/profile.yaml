# Model-written.
description: 记住你的名字、职业、城市和时区：“我住在上海”
intents:
  - name: profile.update
    patterns:
      - "我的名字(是|叫){name}"
      - "我叫{name}"
      - "(以后|今后|从现在起|你可以|你就|大家都|朋友们都)[你][就|都|可以](叫|称呼)我[为]{name}[就好|就行|就可以][了]"
      - "(称呼我[为]|请叫我){name} | 叫我{name}(就好|就行|就可以)[了]"
      - "[把]我的名字(改成|改为|设为|设成){name} | 我改名(叫|为){name}[了]"
      - "我的职业是{job}"
      - "[把]我的(职业|工作)(改成|改为|设为){job}"
      - "我[现在|目前]((住在|住|生活在|定居在|居住在){city}|在{city}(生活|定居|住))"
      - "我[已经|刚]搬到[了]{city}[了]"
      - "[把]我的城市(是|改成|改为|设为){city}"
      - "我叫{name}[我]住在{city}"
    examples:
      - "我的名字是[林晓](name)"
      - "大家都叫我[阿杰](name)"
      - "以后叫我[小周](name)"
      - "你可以称呼我[王老师](name)"
      - "把我的名字记成[陈默](name)"
      - "我想让你叫我[安安](name)"
      - "我的名字改成[李雷](name)"
      - "我的职业是[药剂师](job)"
      - "把我的职业改成[设计师](job)"
      - "我住在[杭州](city)"
      - "我们搬到[成都](city)了"
      - "我现在定居在[深圳](city)"
      - "把我的城市改成[南京](city)"
      - "我家在[武汉](city)"
      - "把[西安](city)存成我的常住城市"
    reply: &saved |-
      {% if saved.get("name") %}好的，以后叫你{{ saved.name }}。{% endif %}
      {% if saved.get("job") %}已记下你的职业：{{ saved.job }}。{% endif %}
      {% if saved.get("city") %}已记下你的城市：{{ saved.city }}。{% endif %}
      {% if saved.get("timezone") %}你的时区已设为 {{ saved.timezone }}。
      {% elif saved.get("city") and profile.timezone %}你的时区仍是 {{ profile.timezone }}。
      {% endif %}
      {% if "language" in saved %}
      {{ "以后我用" ~ saved.language | language_name if saved.language else "你用什么语言，我就用什么语言" }}回答。
      {% endif %}
  - name: profile.rename
    slots: {name: {ask: 我该怎么称呼你？}}
    patterns:
      - "(改|修改|换|更改)[个|下|我的](名字|称呼)"
    reply: *saved
  - name: profile.set_job
    slots:
      job:
        values: [会计, 建筑师, 厨师, 顾问, 牙医, 设计师, 医生, 司机, 电工, 工程师, 软件工程师, 农民, 消防员, 记者, 律师, 护士, 药剂师,
                 摄影师, 飞行员, 警察, 产品经理, 教授, 程序员, 研究员, 学生, 大学生, 老师, 教师, 翻译, 作家, 公务员, 销售]
    patterns: ["我是[一名|一个|一位|个|名]{job}", "我的工作是{job}", "我是(做|当){job}的"]
    reply: *saved
  - name: profile.set_zone
    slots: {timezone: {ask: 你在哪个时区？说一个附近的大城市也行。}}
    patterns:
      - "我的时区是{timezone}[时间]"
      - "(设置|修改|更改)[我的]时区[为{timezone}[时间]]"
    reply: *saved
  - name: profile.set_language
    slots:
      language:
        values: {en: [英语, 英文], zh: [中文, 汉语, 普通话, 国语, 华语], es: [西班牙语, 西班牙文, 西语], ru: [俄语, 俄文],
                 de: [德语, 德文], fr: [法语, 法文]}
    # A bare 用英语说 asks for a translation of the last reply.
    patterns:
      - "(以后|今后|从现在起|从现在开始)[你][都|就|一直]((用|改用){language}(回答|回复)[我]|[跟我|和我](说|讲){language}) | (用|改用){language}(跟|和)我(说话|聊|聊天|交流)"
      - "(跟|和)我(说|讲){language} | (切换|改用)[到|成|为]{language} | [把][我的]语言(改|换|设|设置|设定|切换)(成|为|到){language}"
    reply: *saved
  - name: profile.show
    slots: {field: {values: {name: [名字, 姓名], job: [职业, 工作], city: [城市], timezone: [时区]}}}
    patterns:
      - "[查看|看看|显示]我的[个人](资料|信息|档案)"
      - "我在哪个{field}"
    examples:
      - "看看我的个人资料"
      - "我的资料里存了什么"
      - "把我的档案念给我听"
      - "我设置的[城市](field)是哪个"
      - "我登记的[职业](field)是什么"
      - "我现在用的是哪个[时区](field)"
      - "我的[时区](field)设好了吗"
      - "显示我的个人信息"
      - "我都填过哪些资料"
      - "查一下我的资料"
    reply: &known |-
      {% for field, value in known.items() %}
      你的{{ {"name": "名字", "job": "职业", "city": "城市", "timezone": "时区", "language": "语言"}[field] }}是{{ value | language_name if field == "language" else value }}。
      {% else %}
      你的资料还是空的。可以说“我叫小明”或“我住在上海”。
      {% endfor %}
  - name: profile.show_name
    patterns:
      - "[你[还](知道|记得)]我(是谁|叫(什么|啥)[名字])[吗|不]"
      - "你[平时|一般][是](怎么|如何)(称呼|叫)我[的] | 你[管我叫|叫我|称呼我](什么|啥)名字 | 你(管我叫|称呼我)(什么|啥)"
    examples: [我跟你说过我叫什么, 你存的我的名字是啥, 我的名字是什么来着, 说出我的名字, 你还认得我吗, 我在你这儿叫什么,
               你把我记成什么名字了, 我登记的名字是哪个, 你该怎么叫我, 报一下我的姓名]
    reply: *known
  - name: profile.show_job
    patterns: ["我是(做|干)(什么|啥)[工作]的"]
    reply: *known
  - name: profile.show_city
    patterns: ["[你[还](知道|记得)]我住[在](哪|哪里|哪儿|哪个城市)[吗]"]
    reply: *known
replies:
  profile.update.undone: |
    {% set names = {"name": "名字", "job": "职业", "city": "城市", "timezone": "时区", "language": "语言"} %}
    对{% for field in saved %}{{ names[field] }}{{ "、" if not loop.last }}{% endfor %}的修改。
  profile.not_set: >-
    你还没告诉过我。可以说“{{ {"job": "我是护士", "city": "我住在上海", "timezone": "我的时区是北京"}.get(field, "我叫小明") }}”。
  profile.unknown_zone: 我不认识这个时区，说一个附近的大城市吧。
  profile.unknown_language: '我不会这种语言。我会{{ languages | map("language_name") | listing }}。'
  profile.too_long: 太长了，资料里放不下。
  profile.missing_information: 要记什么呢？比如“我叫小明”或“我住在上海”。
background:
  - 我累了
  - 我是真的很困
  - 我叫了一份外卖
  - 我叫外卖
  - 我叫车
  - 我的工作是真的累
  - 我住在一个老小区
  - 你叫什么名字
  - 我的名字有什么含义
  - 我姐姐住在广州
