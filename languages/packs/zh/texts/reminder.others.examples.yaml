# Model-written sentences for the router to learn from, with slots marked as [words](slot).
intents:
  - name: reminder.other
    examples:
      - "提醒[小王](who)[明天上午9点](when)[交报告](what)"
      - "帮我提醒[大家](who)[下午三点](when)[开会](what)"
      - "提醒[所有人](who)[填表](what)"
      - "幫我提醒[媽媽](who)[吃藥](what)"
      - "[下午三点](when)提醒[张经理](who)[开会](what)"
      - "[一小时后](when)提醒[爸爸](who)[挪车](what)"
      - "提醒[我老公](who)[下午4点](when)[接孩子](what)"
      - "[明早8点](when)提醒[小红](who)[带运动服](what)"
      - "[每天晚上9点](when)提醒[奶奶](who)[量血压](what)"
      - "[20分钟后](when)叫[乐乐](who)[写作业](what)"
      - "给[李娜](who)设个提醒[晚上7点](when)[倒垃圾](what)"
      - "提醒[小刚和小丽](who)[晚上8点](when)[练琴](what)"
      - "记得[中午12点](when)提醒[姐姐](who)[取快递](what)"
      - "提醒一下[王小明](who)[晚上10点](when)[锁门](what)"
  - name: reminder.tell
    examples:
      - "发消息告诉[小李](who)[我会迟到](what)"
      - "告诉[大家](who)[出租车到了](what)"
      - "跟[妈妈](who)说[我今晚不回家吃饭](what)"
      - "转告[小王](who)[会议取消了](what)"
      - "通知[所有人](who)[快递到了](what)"
      - "帮我告诉[我老婆](who)[路上堵车](what)"
      - "跟[乐乐](who)说一声[该睡觉了](what)"
      - "告诉[爸爸](who)[钥匙在门口](what)"
      - "麻烦告诉[姐姐](who)[衣服洗好了](what)"
      - "给[小红](who)带个话[奶奶来电话了](what)"
  - name: reminder.nag
    examples:
      - "一直提醒我[给银行打电话](what)，直到我做完"
      - "[每10分钟](when)提醒我[看烤箱](what)，直到完成为止"
      - "反复提醒我[报税](what)"
      - "[下午6点](when)提醒我[浇花](what)，直到我完成"
      - "一直提醒我，直到完成"
      - "催我[交电费](what)，直到我做完为止"
