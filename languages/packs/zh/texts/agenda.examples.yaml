# Model-written.
intents:
  - name: agenda.show
    examples:
      - "我[明天](day)都要干嘛"
      - "说说我[下周](period)的日程"
      - "[周五](day)我排了些什么事"
      - "看看[家庭日历](calendar)[周末](period)有什么"
      - "[明天下午](day)我有哪些会"
      - "报一下[今天](day)的行程"
      - "[我的日历](calendar)上[后天](day)写了什么"
      - "[这周](period)的安排给我看看"
      - "[明天](day)有什么安排"
      - "我们[周六](day)有什么计划"
  - name: agenda.free
    examples:
      - "我[周五](day)有空吗"
      - "[明天下午](day)我忙不忙"
      - "我[周末](period)有时间吗"
      - "看看我[明天下午3点](when)空不空"
  - name: agenda.find
    examples:
      - "[家长会](which)是哪天"
      - "我的[体检](which)是几点"
      - "[项目评审](which)安排在什么时候"
      - "[钢琴课](which)几点"
      - "我什么时候去[理发](which)"
      - "[面试](which)是哪天来着"
      - "[聚餐](which)是什么时候"
      - "查一下[周会](which)的时间"
      - "[牙医](which)是什么时候"
  - name: agenda.find_birthday
    examples:
      - "[妈妈](which)的生日是哪天"
      - "[小王](which)什么时候过生日"
      - "[爷爷](which)生日几号"
  - name: agenda.put
    examples:
      - "我[周四下午2点](when)有个[面试](title)"
      - "我们[周六上午9点](when)有个[家长会](title)"
      - "[后天下午4点](when)我有一个[会议](title)"
      - "我[下周一上午8点](when)有场[考试](title)"
      - "我[明晚7点](when)有个[饭局](title)"
      - "[周五下午3点](when)有个[部门会](title)"
  - name: agenda.add
    examples:
      - "安排[周五上午10点](when)的[项目评审](title)"
      - "添加日程[明天晚上7点](when)[和小李吃饭](title)"
      - "在[家庭日历](calendar)里加上[周六下午2点](when)[家长会](title)"
      - "帮我在[日程](calendar)里记一下[后天上午9点](when)[体检](title)"
      - "新建日程[周三下午4点](when)[开会](title)[一小时](seconds)"
      - "[明天上午10点](when)安排一个[面试](title)"
      - "把[瑜伽课](title)加到[我的日历](calendar)"
  - name: agenda.add_day
    examples:
      - "把[5月3日](day)的[婚礼](title)加到[日历](calendar)"
      - "添加日程[周六](day)全天[搬家](title)"
  - name: agenda.birthday
    examples:
      - "[妈妈](name)的生日是[3月8日](day)"
      - "[小王](name)生日[6月12号](day)"
      - "添加[姐姐](name)的生日[10月9日](day)"
  - name: agenda.move
    examples:
      - "把[明天](day)的[会议](which)改到[下午4点](when)"
      - "[日历](calendar)里的[体检](which)挪到[周五](to_day)"
  - name: agenda.remove
    examples:
      - "把[看牙医](which)从[日历](calendar)里删掉"
      - "取消[明天](day)的[聚餐](which)"
      - "删除[周五](day)的[面试](which)日程"
      - "取消[牙医](which)的预约"
      - "从[家庭日历](calendar)里去掉[家长会](which)"
      - "取消[周三](day)的[瑜伽课](which)"
