description: 管理购物、待办和其他清单：“把牛奶和鸡蛋加到购物清单”
intents:
  - name: list.add
    precision: 0.995
    slots:
      items: {type: items, ask: 要加什么？}
      name: &usual
        required: false
        values:
          shopping: [购物, 采购, 买菜, 杂货, 食品杂货]
          todo: [待办, 代办, 待办事项, 待办任务, 任务, to do, to-do]
    patterns:
      - "[把|将]{items}[也|都]((加|添加|加入|增加|放|记|写|列)(到|进|在|入)|添加至|排进|写上|记上)[我的|我]({name}[清单|列表|单|单子|list]|清单|列表)[里|中|上|里面|上面|里边|当中][去]"
      - "[在|往|给|向|更新][我的|我]({name}[清单|列表|单|单子|list]|清单|列表)[里|中|上|里面|上面|里边|当中][再|还要|要|需要](加|添|加上|添加|加入|添上|补上|增加|新增|写上|记上|放上)[一条|一项|一个|个|点|点儿|些|一些|一点][{items}]"
      - "((加|添加|加入|增加|放|记|写|列)(到|进|在|入)|添加至|排进|写上|记上)[我的|我]({name}[清单|列表|单|单子|list]|清单|列表)[里|中|上|里面|上面|里边|当中]{items}"
      - "[再](添加|加|加入|增加|新增)[一些|点|些][{items}](到|至|进)[我的|我]({name}[清单|列表|单|单子|list]|清单|列表)[里|中|上|里面|上面|里边|当中]"
    examples:
      - "[购物](name)清单里加上[黄油](items)"
      - "把[大米](items)写到[购物](name)清单上"
      - "[采购](name)单再添点[柠檬](items)"
      - "[购物](name)列表需要加[电池](items)"
      - "把[咖啡和糖](items)列入[购物](name)清单"
      - "[买菜](name)清单补上[西红柿](items)"
      - "往[购物](name)单里放[面粉](items)"
      - "我想往[购物](name)清单加东西"
      - "清单上添上[洗洁精](items)"
      - "把[橄榄油](items)也加进[购物](name)清单"
    reply: &added |-
      {% set title = {"shopping": "购物", "todo": "待办"}.get(list, list) %}
      {% if added | length > 1 %}已加到{{ title }}清单：
      {% for item in added %}
      • {{ item }}
      {% endfor %}
      {% elif added %}已把{{ added[0] }}加到{{ title }}清单。{% endif %}
      {% if already_there %}{{ title }}清单里已经有{{ already_there | listing }}了。{% endif %}
  # 给爸爸和妈妈打电话 is one task, so only commas divide these.
  - name: list.add_task
    tool: list.add
    precision: 0.995
    arguments: {name: todo}
    slots:
      items: {type: text, ask: 要加什么？}
    patterns:
      - "[把|将]{items}[也]((加|添加|加入|增加|放|记|写|列)(到|进|在|入)|添加至|排进|写上|记上)[我的|我](待办|代办|待办事项|任务|todo|to do)[清单|列表|list][里|中|上|里面|上面|里边|当中]"
      - "[在|往|给|向][我的|我](待办|代办|待办事项|任务|todo|to do)[清单|列表|list][里|中|上|里面|上面|里边|当中][再](加|添|加上|添加|加入|添上|补上|增加|新增|写上|记上|放上)[一条|一项|一个|个][{items}]"
      - "(添加|加){items}(到|至|进)[我的|我](待办|代办|待办事项|任务|todo|to do)[清单|列表|list][里|中|上|里面|上面|里边|当中]"
      - "(添加|新增|新建|创建|加|记)[一个|一条|个|一项](待办|待办事项|todo|待办任务)[{items}]"
      - "((加|添加|加入|增加|放|记|写|列)(到|进|在|入)|添加至|排进|写上|记上)[我的|我](待办|代办|待办事项|任务|todo|to do)[清单|列表|list][里|中|上|里面|上面|里边|当中]{items}"
    reply: *added
  - name: list.add_named
    tool: list.add
    precision: 0.995
    slots:
      items: {type: items, ask: 要加什么？}
      name: &named {type: text, max_words: 2}
    patterns:
      - "(把|将){items}((加|添加|加入|增加|放|记|写|列)(到|进|在|入)|添加至|排进|写上|记上)[我的]{name}清单[里|中|上|里面|上面|里边|当中]"
      - "(在|往)[我的]{name}清单(里|中|上|里面|上面)(加|添|加上|添加|加入|添上|补上|增加|新增|写上|记上|放上)[一个|个]{items}"
      - "添加{items}到[我的]{name}清单[里|中|上|里面|上面|里边|当中]"
    reply: *added
  - name: list.create
    tool: list.add
    precision: 0.995
    slots:
      name: {<<: *named, ask: 新清单叫什么名字？}
    # 做一份旅行清单 and 列个清单 ask for the contents, which takes the agent.
    patterns:
      - "(创建|新建|建立|建|新增|添加|开始|开)[一个|个|一份|一张][新|新的|空|空的](清单|列表)[(叫|叫做|名叫|名字叫|命名为){name}]"
      - "(创建|新建|建立|建)[一个|个|一份|一张]([新的]{name}清单|(叫|名为){name}的[新](清单|列表)) | (做|列|制作)[一个|个]新[的](清单|列表)"
    reply: &created |-
      {% set title = {"shopping": "购物", "todo": "待办"}.get(list, list) %}
      {{ "已建好" if new else "你已经有" }}{{ title }}清单{{ "了" if not new }}。可以说“把……加到{{ title }}清单”。
  - name: list.create_usual
    tool: list.add
    precision: 0.995
    slots:
      name: {<<: *usual, required: true}
    patterns: ["(创建|新建|建立|建|开始|开)[一个|个|一份|一张][新|新的]{name}(清单|列表|单)"]
    reply: *created
  - name: list.show
    slots:
      name: *usual
    patterns:
      - "[显示|打开|列出|读|念|读出][我的]{name}(清单|列表|单|list)[[里|中|上|里面|上面|里边|当中]的[所有](内容|东西|项目|物品)]"
      - "((查看|看|看看|看下|查|显示|列出|列|列下|读|读读|念|念念|读出|调出|检查|告诉我)|打开)[我][的|创建的|现有的|可用的][所有|全部][的](清单|列表)[[里|中|上|里面|上面|里边|当中]的[所有](内容|东西|项目|物品)]"
      - "((查看|看|看看|看下|查|显示|列出|列|列下|读|读读|念|念念|读出|调出|检查|告诉我)|打开|我的)[我][的][今天的][所有|全部][的]{name} | [把][我的|我]({name}[清单|列表|单|单子|list]|清单|列表)((念|读)[给我听|一遍|出来]|发给我|看|看看|列出来)"
      - "[我][今天的|现在][我的|我]({name}[清单|列表|单|单子|list]|清单|列表)[里|中|上|里面|上面|里边|当中][现在][都|还](有|剩|剩下|写了|列了|是)[些](什么|啥|哪些)[东西|内容|事|项目|物品]"
      - "[我][今天|现在][都|还|一共](有|建了|创建了|做了|保存了)((什么|啥|哪些)|几个|多少个)({name}[清单|列表]|清单|列表) | 我的[所有](清单|列表)"
      - "[我的|我]({name}[清单|列表|单|单子|list]|清单|列表)[里|中|上|里面|上面|里边|当中][还|一共]有((几|多少)(项|条|样|件|个)[东西|事|项目|物品]|(东西|内容)吗)"
    examples:
      - "念一下[购物](name)清单"
      - "[购物](name)单上都写了啥"
      - "给我看看[采购](name)清单"
      - "[买菜](name)清单有哪些东西"
      - "调出我的[购物](name)列表"
      - "[购物](name)清单是空的吗"
      - "过一遍[购物](name)清单"
      - "[待办](name)还剩哪些"
      - "告诉我所有[待办事项](name)"
      - "[任务](name)列表里有几项"
      - "我想看[待办](name)清单"
      - "读一下我的[任务](name)"
      - "我的[待办](name)都有啥"
      - "显示全部清单"
      - "我建了哪些清单"
    reply: &shown |-
      {% set titles = {"shopping": "购物", "todo": "待办"} %}
      {% if found is defined %}
      {% for key, entries in found.items() %}
      {{ "有，" if exact else "没有完全一样的，不过" }}{{ titles.get(key, key) }}清单里有{{ entries | listing }}。
      {% else %}
      没找到{{ item }}。
      {% endfor %}
      {% endif %}
      {% if found is not defined or not found %}
      {% for key, entries in lists.items() %}
      {{ titles.get(key, key) }}清单{{ "：" if entries else "是空的。" }}
      {% for entry in entries %}
      • {{ entry }}
      {% endfor %}
      {% else %}
      你还没有清单。可以说“把牛奶加到购物清单”。
      {% endfor %}
      {% endif %}
  - name: list.show_shopping
    tool: list.show
    arguments: {name: shopping}
    patterns:
      - "我[们](还(要|需要|得)买[些](什么|啥)|(要|需要)买(什么|啥)来着) | [我|我们|购物清单[里|中|上|里面|上面|里边|当中]][还]有(什么|啥|哪些)[东西](要|没)买[的]"
    reply: *shown
  - name: list.show_named
    tool: list.show
    slots: {name: *named}
    patterns:
      - "((查看|打开)[我的]|(显示|读|念|看|看看)我的){name}清单"
      - "[我的]{name}清单(里|上|中)[都|还]有(什么|啥|哪些)"
    reply: *shown
  - name: list.find
    tool: list.show
    slots:
      name: *usual
      item: {type: text, max_words: 5}
    patterns:
      - "[我的|我]({name}[清单|列表|单|单子]|清单|列表)(里|中|上|里面|上面)(有{item}吗|(有没有|是否有){item})"
      - "{item}(在[我的|我]({name}[清单|列表|单|单子]|清单|列表)(里|中|上|里面|上面)吗|在不在[我的|我]({name}[清单|列表|单|单子]|清单|列表)(里|中|上|里面|上面))"
    reply: *shown
  - name: list.remove
    precision: 0.995
    slots:
      items: {type: items, ask: 要删掉什么？}
      name: *usual
    patterns:
      - "[把|将]{items}从[我的|我]({name}[清单|列表|单|单子|list]|清单|列表)[里|中|上|里面|上面|里边|当中]((删掉|删除|去掉|移除|划掉|删了|拿掉|划去|去除|勾掉|删去)|移出)"
      - "[从|在][我的|我]({name}[清单|列表|单|单子|list]|清单|列表)[里|中|上|里面|上面|里边|当中]((删掉|删除|去掉|移除|划掉|删了|拿掉|划去|去除|勾掉|删去)[掉]{items}|把{items}(删掉|删除|去掉|移除|划掉|删了|拿掉|划去|去除|勾掉|删去)) | 从[我的|我]({name}[清单|列表|单|单子|list]|清单|列表)[里|中|上|里面|上面|里边|当中](删掉|删除|去掉|移除|划掉|删了|拿掉|划去|去除|勾掉|删去)"
      - "((删掉|删除|去掉|移除|划掉|删了|拿掉|划去|去除|勾掉|删去)|取消)[我的|我]({name}[清单|列表|单|单子|list]|清单|列表)(里|中|上|里面|上面)的{items}"
      - "[把|将][我的|我]({name}[清单|列表|单|单子|list]|清单|列表)(里|中|上|里面|上面)的{items}([可以|给](删掉|删除|去掉|移除|划掉|删了|拿掉|划去|去除|勾掉|删去)|不要了|不用买了|[已经](买|做完|完成|买好)了)"
      - "(把|将){items}(移出[我的|我]({name}[清单|列表|单|单子|list]|清单|列表)|划掉|勾掉)"
      - "(删掉|删除)(一条|一项|一个){name}"
    examples:
      - "[购物](name)清单里去掉[黄油](items)"
      - "把[大米](items)从[采购](name)单上划了"
      - "[购物](name)列表删除[柠檬](items)"
      - "从[买菜](name)清单拿掉[西红柿](items)"
      - "[购物](name)单上的[电池](items)可以删了"
      - "把[咖啡](items)移出[购物](name)清单"
      - "划去[购物](name)清单的[面粉](items)"
      - "[待办](name)里删掉[修书架](items)"
      - "把[交房租](items)从[待办](name)里勾掉"
      - "[任务](name)列表移除[换护照](items)"
      - "把[待办](name)里的[打电话](items)标成完成"
      - "我想从[购物](name)清单删点东西"
      - "删除一条[待办](name)"
      - "清单里拿掉[洗洁精](items)"
      - "从[任务](name)里去掉[倒垃圾](items)"
    reply: &removed |-
      {% set title = {"shopping": "购物", "todo": "待办"}.get(list, list) %}
      {% if removed %}已从{{ title }}清单删掉{{ removed | listing }}。{% endif %}
      {% if not_there %}{{ title }}清单里没有{{ not_there | listing }}。{% endif %}
      {% if ask_which %}不确定你指的是不是{{ ask_which | listing }}，所以还留着。要删请说“划掉{{ ask_which[0] }}”。{% endif %}
  - name: list.remove_named
    tool: list.remove
    precision: 0.995
    slots: {items: items, name: *named}
    patterns:
      - "(把|将){items}从[我的]{name}清单[里|中|上|里面|上面|里边|当中](删掉|删除|去掉|移除|划掉|删了|拿掉|划去|去除|勾掉|删去)"
      - "从[我的]{name}清单[里|中|上|里面|上面|里边|当中](删掉|删除|去掉|移除|划掉|删了|拿掉|划去|去除|勾掉|删去){items}"
      - "(把|将)[我的]{name}清单(里|中|上|里面|上面)的{items}(删掉|删除|去掉|移除|划掉|删了|拿掉|划去|去除|勾掉|删去)"
    reply: *removed
  - name: list.clear
    precision: 0.995
    slots:
      name: *usual
    patterns:
      - "(清空|清除)[我的|我]({name}[清单|列表|单|单子|list]|清单|列表) | (删除|删掉|移除)([我的][整个]{name}(清单|列表)|[我的](清单|列表))"
      - "[把|将][我的|我]({name}[清单|列表|单|单子|list]|清单|列表)[[里|中|上|里面|上面|里边|当中]的[所有](东西|内容|项目)]([全部|都|全](清空|清除|清掉)|(全部|都|全|全都)(删除|删掉|删了)) | (把|将)[我的]{name}(清单|列表)(删除|删掉|删了)"
      - "(删除|删掉|清除|清空)[我的|我]({name}[清单|列表|单|单子|list]|清单|列表)[里|中|上|里面|上面|里边|当中][的](所有|全部)[的](东西|内容|项目|物品)"
    examples:
      - "[购物](name)清单全部删掉"
      - "把[采购](name)单清干净"
      - "[购物](name)列表重新开始"
      - "整个[购物](name)清单都删了"
      - "重置[买菜](name)清单"
      - "删光[购物](name)单上的东西"
      - "[购物](name)清单清零"
      - "删除所有[待办](name)"
      - "[待办事项](name)全部清掉"
      - "把[任务](name)列表清空吧"
      - "我想清空[待办](name)清单"
      - "抹掉全部[任务](name)"
      - "[待办](name)一条不留"
      - "重置我的[待办](name)列表"
      - "清理掉整个[待办](name)清单"
    reply: &cleared |-
      {% set title = {"shopping": "购物", "todo": "待办"}.get(list, list) %}
      {% if removed %}已清空{{ title }}清单，共 {{ removed }} 项。说“撤销”可以恢复。
      {% else %}{{ title }}清单本来就是空的。
      {% endif %}
  - name: list.clear_named
    tool: list.clear
    precision: 0.995
    slots: {name: *named}
    patterns:
      - "(清空|删除|删掉)[我的]{name}清单"
      - "(把|将)[我的]{name}清单(清空|删除|删掉|删了)"
    reply: *cleared
  - name: list.add_more
    tool: list.add
    follows: list
    precision: 0.995
    slots: {items: items, name: &last {type: text, required: false, carry: true}}
    patterns: ["[再|还要]((加上|添加|加)[个|点]){items}"]
    reply: *added
  - name: list.remove_more
    tool: list.remove
    follows: list
    precision: 0.995
    slots: {items: items, name: *last}
    patterns: ["(去掉|删掉|划掉|删除){items} | [把]{items}[也](去掉|删掉|划掉|不要了|删了)"]
    reply: *removed
  - name: list.show_it
    tool: list.show
    follows: list
    slots: {name: *last}
    patterns: ["[现在][上面|里面][都|还](有|剩|剩下)[些](什么|啥|哪些)"]
    reply: *shown
  - name: list.clear_it
    tool: list.clear
    follows: list
    precision: 0.995
    slots: {name: *last}
    patterns: ["[把它][全部|都]清空[它]"]
    reply: *cleared
replies:
  list.add.undone: |
    {% set title = {"shopping": "购物", "todo": "待办"}.get(list, list) %}
    {{ added | listing ~ "已从" ~ title ~ "清单移除" if added else title ~ "清单已删除" }}。
  list.remove.undone: '{{ removed | listing }}已放回{{ {"shopping": "购物", "todo": "待办"}.get(list, list) }}清单。'
  list.clear.undone: '{{ {"shopping": "购物", "todo": "待办"}.get(list, list) }}清单已恢复。'
  list.missing_information: 哪个清单？请带上名字再说一遍，比如“购物清单”。
  list.similar_name: 没有“{{ name }}”清单，可能是打错了，所以没有改动。要新建请说“新建{{ name }}清单”。
  list.too_many: 没有改动。每个清单最多 200 项，最多 50 个清单。
  list.too_long: 内容太长，清单没有改动。
background: [列出八大行星, 帮我写一份滑雪行李清单, 把购物清单上的东西都下单, 把这首歌加到播放列表, 清空购物车, Python列表怎么排序]
