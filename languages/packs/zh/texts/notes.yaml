# Model-written.
description: 记笔记、查找和删除：“记住备用钥匙在花盆下面”
intents:
  - name: notes.remember
    slots: {text: {ask: 要记什么？}}
    patterns:
      - "(给|为|帮|替)(全家|大家|家里|家人|我们|咱们|团队)(记住|记下|记一下){text}"
      - "把{text}(记|写|存)(到|在|进)(我们的|家庭|共享)(笔记|备忘录)[里|中|上] | (添加|新建|记)[一条](共享|家庭)(笔记|备忘){text}"
      - "(记住|记下|记下来|记一下|记录一下|备忘一下){text}"
      - "(记|做|添加|新建|创建|写)[一条|一个|条|个](笔记|备忘|备忘录)[{text}]"
      - "把{text}(记|写|存)(到|在|进)[我的](笔记|备忘录)[里|中|上]"
    examples:
      - "记住[备用钥匙在花盆下面](text)"
      - "记一下[车停在三楼](text)"
      - "你要记住[小欧吃素](text)"
      - "记下[我的鞋码是42](text)"
      - "存一条笔记：[大门有点卡](text)"
      - "记录一下[锅炉已经保养](text)"
      - "帮我记住[房间号是214](text)"
      - "写个备忘：[墙漆是米白色](text)"
      - "记下来[电钻借给小金](text)"
      - "记住[我喝咖啡放糖](text)"
      - "添加笔记：[轮胎是新换的](text)"
      - "我想记一条笔记"
      - "做个笔记"
      - "新建一条备忘"
      - "替我记个笔记"
    reply: |-
      记下了{{ {"shared": "（共享）", "private": "（私人）"}.get(side | default(""), "") }}：{{ saved }}
  - name: notes.search
    slots: {query: {ask: 要找什么？}}
    patterns:
      - "在(我们的|家庭|共享)(笔记|备忘录)(里|中)(找|搜|查|搜索|查找){query}"
      - "(搜索|查找|搜|找|查)[我的]笔记[里的|中的][{query}]"
      - "(搜索|查找|找|查|看看)(关于|有关){query}的(笔记|备忘)"
      - "[你]记住(了{query}[了]|{query}了)吗"
      - "[在][我的](笔记|备忘录)(里|中)(找|搜|查|搜索|查找|有没有){query}"
    examples:
      - "翻翻笔记找[无线网密码](query)"
      - "找一下[锅炉](query)那条笔记"
      - "有没有关于[轮胎](query)的笔记"
      - "笔记里搜[停车](query)"
      - "我记过[小欧](query)的什么"
      - "调出[墙漆](query)的笔记"
      - "查查[打印机](query)的备忘"
      - "看看关于[大门](query)的笔记"
      - "笔记里找[鞋码](query)"
      - "查找[房间号](query)的记录"
    reply: |-
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}{{ "（" ~ note.shared ~ "共享）" if note.shared is defined }}
      {% else %}
      没有关于“{{ query }}”的笔记。
      {% endfor %}
  - name: notes.list
    patterns:
      - "[查看|看看|显示|列出|打开](我们的|家庭|共享[的])(笔记|备忘录)"
      - "[查看|看看|显示|列出|打开][我的][所有|全部][的](笔记|备忘录)"
      - "你[都](记住了|记得)(什么|哪些事)"
    examples: [把我的笔记念一遍, 我存过哪些笔记, 看看我都记了什么, 调出我的备忘录, 我有笔记吗, 最近的笔记有哪些, 给我看全部笔记,
               我让你记过什么, 翻一下我的笔记, 笔记里都有啥, 回顾一下我的备忘, 列一下记下的内容, 显示已保存的笔记]
    reply: |-
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}{{ "（" ~ note.shared ~ "共享）" if note.shared is defined }}
      {% else %}
      还没有笔记。可以说“记住备用钥匙在花盆下面”。
      {% endfor %}
      {% if more %}
      以上是最近的。更早的可以说“在笔记里找……”。
      {% endif %}
  - name: notes.about_me
    patterns: ["[关于我]你[都](记住了|记得|知道|了解)[些](我|我的|关于我的)[些](什么|哪些)[事|事情|信息] | (关于我你|你对我)[都](知道|了解|记得)[些](什么|多少)"]
    examples: [你记住了我哪些事, 你的记忆里有我的什么信息, 你了解我多少, 说说你知道的关于我的事, 你都存了我哪些信息, 你对我有什么了解, 你知道我的哪些情况,
               把你知道的我的事都告诉我, 你掌握了我什么信息, 关于我你记得啥]
    reply: |-
      {% set notes = notes | rejectattr("shared", "defined") | list %}
      {% set fields = {"名字": profile.name, "职业": profile.job, "城市": profile.city, "时区": profile.timezone} %}
      {% for field, value in fields.items() if value %}
      你的{{ field }}是{{ value }}。
      {% else %}
      {{ "还不了解你。可以说“我叫小明”或“记住我喝咖啡不放糖”。" if not notes }}
      {% endfor %}
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}
      {% endfor %}
      {% if more %}
      以上是最近的笔记。更早的可以说“在笔记里找……”。
      {% endif %}
  - name: notes.forget
    slots: {which: {ask: 哪一条笔记？}}
    patterns:
      - "忘掉{which}"
      - "(删除|删掉|忘掉)[关于|有关]{which}的(笔记|备忘)"
      - "把[关于|有关]{which}的(笔记|备忘)(删除|删掉|删了)"
    examples:
      - "删掉[锅炉](which)的笔记"
      - "去掉关于[轮胎](which)的备忘"
      - "忘掉[我停在三楼](which)"
      - "把[墙漆](which)的笔记删了"
      - "清除[大门](which)那条笔记"
      - "移除[电钻](which)的备忘"
      - "我想删一条笔记"
      - "抹掉[打印机](which)的笔记"
      - "[鞋码](which)那条笔记删掉"
      - "把关于[小欧](which)的笔记删除"
    reply: |-
      {% if forgotten %}
      已忘掉{{ "（共享）" if side is defined }}：{{ forgotten | addressed(result.get("about")) }}
      {% elif ask_which %}
      不确定是哪一条，所以都没删。请说“忘掉”加上它的内容：
      {% for note in ask_which %}
      • {{ note.text | addressed(note.get("about")) }}{{ "（" ~ note.shared ~ "共享）" if note.shared is defined }}
      {% endfor %}
      {% else %}
      没有这样的笔记，什么都没删。
      {% endif %}
  - name: notes.correct
    patterns: ["把[关于|有关]{which}的(笔记|备忘)(改成|改为){text}"]
    reply: |-
      {% if saved %}
      笔记已改为{{ "（共享）" if side is defined }}：{{ saved }}
      {% elif ask_which %}
      不确定是哪一条，所以都没改：
      {% for note in ask_which %}
      • {{ note.text | addressed(note.get("about")) }}{{ "（" ~ note.shared ~ "共享）" if note.shared is defined }}
      {% endfor %}
      {% else %}
      没有这样的笔记，什么都没改。
      {% endif %}
  - name: notes.share
    patterns:
      - "(共享|分享)[我的](关于|有关){which}的(笔记|备忘) | 把[我的][关于|有关]{which}的(笔记|备忘)(共享|分享)[给(家人|全家|大家|家庭|团队)]"
    reply: |-
      {% if saved %}
      已与你的家庭共享：{{ saved }}
      {% elif ask_which %}
      不确定是哪一条，所以都没共享：
      {% for note in ask_which %}
      • {{ note.text }}
      {% endfor %}
      {% else %}
      你没有这样的私人笔记，什么都没共享。
      {% endif %}
replies:
  notes.share.undone: 笔记“{{ saved | truncate(200) }}”又是私人的了。
  notes.no_household: "这需要家庭，而你在这里不属于任何家庭。发送 /household 了解详情。"
  notes.remember.undone: 笔记“{{ saved | truncate(200) }}”已删除。
  notes.forget.undone: 我又记得“{{ forgotten | addressed(result.get("about")) | truncate(200) }}”了。
  notes.correct.undone: 笔记“{{ saved | truncate(200) }}”已改回原来的内容。
  notes.too_long: 一条笔记放不下，所以没有保存。请分几条来记。
background: [记账, 记住了, 记住了吗, 怎么才能记住单词, 怎样忘掉一个人, 忘掉过去, 我忘记密码了, 推荐一款笔记本电脑]
