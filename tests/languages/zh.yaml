# Model-written. It is Tuesday 10 March 2026, 09:05 in Berlin.
slots:
  when:
    明天早上七点: 2026-03-11T07:00
    明天下午三点半: 2026-03-11T15:30
    今晚八点一刻: 2026-03-10T20:15
    今晚差十分九点: 2026-03-10T20:50
    後天上午十點: 2026-03-12T10:00
    下周一上午9点: 2026-03-16T09:00
    禮拜五晚上七點: 2026-03-13T19:00
    4月1日中午12点: 2026-04-01T12:00
    半小时后: 2026-03-10T09:35
    一個鐘後: 2026-03-10T10:05
    1小时和20分钟后: 2026-03-10T10:25
    "18:30": 2026-03-10T18:30
    每周一晚上六点: 2026-03-16T18:00 FREQ=WEEKLY;BYDAY=MO;BYHOUR=18;BYMINUTE=0
    七点: it may be morning or evening
    胡说: null
  duration:
    45秒: 45
    三十秒鐘: 30
    半分钟: 30
    两分半: 150
    1分30秒: 90
    一刻钟: 900
    半個鐘: 1800
    1/2 小时: 1800
    四分之三小时: 2700
    一个半小时: 5400
    1.5小时: 5400
    兩個鐘頭: 7200
    1小时零5秒: 3605
    1小時又20分鐘: 4800
    1 小时和 15 分钟: 4500
    2小时30分钟20秒: 9020
    十几分钟: the duration is not exact
    5分钟和10分钟: the duration gives one unit twice
    披萨: null
  number: {二十五: 25, 一百零八: 108, 一万五: 15000, 兩千: 2000, 三点五: 3.5, 负七: -7, "1,500": 1500, 一下: null}
  date: {今日: "2026-03-10", 大后天: "2026-03-13", 週六: "2026-03-14", 下周三: "2026-03-18", 五月一号: "2026-05-01"}
  place: {北京: 北京, 北京市朝阳区: 北京, 雪梨: 悉尼, 晚上: null}
  currency: {美元: USD, 人民币: CNY, 歐元: EUR, 港幣: HKD}
  expression: {三加五: 3 + 5, 八十打七折: 80 * 0.7}
  items:
    牛奶和鸡蛋: [牛奶, 鸡蛋]
    雞蛋、麵包: [雞蛋, 麵包]
    鸡蛋牛奶面包: [鸡蛋, 牛奶, 面包]
    和牛: [和牛]
routes:
  设置一个半小时的计时器: null
  创建一个1小时15分钟的计时器: {intent: reminder.timer, when: "2026-03-10T10:20:00+01:00"}
  將計時器設定為45秒: {intent: reminder.timer, when: "2026-03-10T09:05:45+01:00"}
  開個十分鐘嘅計時器: {intent: reminder.timer, when: "2026-03-10T09:15:00+01:00"}
  设置5分钟pizza计时器: {intent: reminder.timer, when: "2026-03-10T09:10:00+01:00", what: pizza}
  设置一个名为披萨的10分钟计时器: {intent: reminder.timer, what: 披萨}
  设置一个5分钟叫做披萨的计时器: {intent: reminder.timer, what: 披萨}
  启动20分钟计时器并命名为洗衣: {intent: reminder.timer, what: 洗衣}
  設定一個叫泡麵的計時器三分鐘: {intent: reminder.timer, what: 泡麵}
  给蛋糕定一个40分钟的倒计时: {intent: reminder.timer, what: 蛋糕}
  停止倒數: {intent: reminder.cancel, kind: timer}
  熄咗個計時器: {intent: reminder.cancel, kind: timer}
  把披萨计时器停掉: {intent: reminder.cancel, kind: timer, which: 披萨}
  停止名为披萨的计时器: {intent: reminder.cancel, kind: timer, which: 披萨}
  取消5分钟的计时器: {intent: reminder.cancel_timer, length: 300}
  把半小时的那个倒计时关掉: {intent: reminder.cancel_timer, length: 1800}
  结束所有计时器: {intent: reminder.cancel_all, kind: timer}
  停止提醒我喝水: {intent: reminder.stop, which: 喝水}
  把4号闹钟删了: {intent: reminder.cancel_number, which: 4}
  計時器狀態: {intent: reminder.left}
  個計時器仲有幾耐: {intent: reminder.left}
  1小时的计时器还剩多少时间: {intent: reminder.left, length: 3600}
  厨房计时器的剩余时间: {intent: reminder.find, about: 厨房}
  而家幾多點: {intent: clock.time}
  今日係幾月幾號: {intent: clock.date}
  东京在哪个时区: {intent: clock.zone, place: 东京}
  东京的晚上八点是我这里几点: {intent: clock.convert_here, source: 东京}
  换算东京晚上八点到伦敦时间: {intent: clock.convert_from, source: 东京, place: 伦敦}
  香港天氣點: {intent: weather.forecast, place: 香港}
  北京现在华氏多少度: {intent: weather.forecast, scale: F}
  外面风大吗: {intent: weather.wind}
  向购物列表添加大米: {intent: list.add, items: [大米], name: shopping}
  將雞蛋加落我嘅購物清單度: {intent: list.add, items: [雞蛋], name: shopping}
  購物清單加埋麵包: {intent: list.add, items: [麵包]}
  完成购物清单中的牛奶: {intent: list.remove, items: [牛奶], name: shopping}
  把購物清單上的蘋果標示為已購買: {intent: list.remove, items: [蘋果], name: shopping}
  购物清单上的苹果我已经买了: {intent: list.remove, items: [苹果]}
  喺購物清單剔咗牛奶: {intent: list.remove, items: [牛奶]}
  我还有哪些任务没做: {intent: list.show_tasks}
  我的露营清单里有帐篷吗: {intent: list.find_named, name: 露营, item: 帐篷}
  以后用德语回答我: {intent: profile.set_language, language: de}
  记住备用钥匙在花盆下面: {intent: notes.remember}
  5英里是多少公里: {intent: units.convert}
  100美元是多少人民币: {intent: currency.convert}
  80的15%是多少: {intent: calc.evaluate}
  掷两个骰子: {intent: chance.dice, count: 2}
  我的用量: {intent: stats.show}
  帮助: {intent: help.show}
  早上好: {intent: smalltalk.greeting}
  不要设置5分钟的计时器: null
  唔好取消計時器: null
  设置5分钟计时器然后关灯: null
  设置1小时和30分钟的两个计时器: null
  给空调设置2小时的定时器: null
  5分钟的计时器叫什么: null
  高考倒计时还有多久: null
  小米计时器怎么样: null
  取消闹钟和计时器: null
  取消除了披萨以外的计时器: null
  关闭微信提醒: null
  把项目进度设为完成: null
  完成购物清单上的所有东西: null
  购物清单里的苹果还没完成: null
  购物清单里的苹果完成了吗: null
  用英语说你好: null
dialogue:
  - ["添加日程明天下午3点看牙医一小时", "15:00–16:00"]
  - ["今天有什么安排", "没有安排"]
  - ["明天呢", "15:00–16:00"]
  - ["我明天有空吗", "你有安排"]
  - ["把看牙医改到下午4点", "16:00–17:00"]
  - ["看牙医是什么时候", "16:00–17:00"]
  - ["取消明天的看牙医", "删除"]
  - ["妈妈的生日是3月8日", "每年"]
  - [你好, 有什么可以帮你]
  - [创建一个名为披萨的10分钟计时器, 已开始计时10分钟（披萨）]
  - [再加五分钟, 计时器（披萨）还剩]
  - [設定一個計時器, 计时多久？]
  - [半個鐘, 已开始计时30分钟]
  - [30分钟的计时器还剩多久, 计时器：还剩]
  - [7分钟的计时器还剩多久, 没有这个时长的]
  - [披萨计时器的状态, 披萨：还剩]
  - [取消30分钟的计时器, 已取消]
  - [撤销, 会照常响]
  - [把披萨计时器停掉, 已取消]
  - [明天七点提醒我吃药, 是上午，还是下午或晚上？]
  - [下午, 提醒你：吃药]
  - [改成八点, 已修改]
  - [把牛奶和鸡蛋加到购物清单, 已加到购物清单]
  - [再加点面包, 已把面包加到购物清单]
  - [把购物清单里的牛奶标记为已购买, 已从购物清单删掉牛奶]
  - [勾選購物清單中的雞蛋, 已从购物清单删掉鸡蛋]
  - [而家幾點, 现在是]
  - [东京呢, 东京现在是]
  - [东京在哪个时区, UTC+09:00]
  - [东京的晚上八点是我这里几点, 是你这里]
  - [为什么天是蓝的, null]
  - [/help, 开始新对话]
  - [/settings, 语言：跟随你用的语言]
  - [以后用中文回答我, 以后我用中文回答。]
  - [我的资料, 你的语言是中文。]
  - [what time is it, 现在是]
