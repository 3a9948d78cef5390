# Model-written.
words:
  routine_asking: ["查看{}", "看看我的{}", "{}怎么样"]
  routine_briefing_in_full: [天气和我的日程]
  routine_sky:
    rain: [雨, 带伞]
    snow: [雪]
    sun: [晴, 晴天, 出太阳]
    cloud: [阴天, 多云]
    fog: [雾]
    storm: [雷雨, 打雷, 雷暴]
    frost: [霜冻, 结冰]
    cold: [冷]
    warm: [暖和]
    hot: [热]
phrases:
  # "给我" at the start has been dropped as a courtesy.
  routine_send: '(?:给我们?)?(?:发送|推送|发)(?:给我们?|我们?(?!的))?(?:一下|一份|个)?(?![现烧票布生工货]|.*给(?!我))|(?:把|将)(?=.*(?:发|发送|推送)给?我们?$)'
  routine_tell: '(?:告诉|通知)我们?(?:一下)?|(?:跟|和)我说(?:一下)?|(?:给我)?(?:播报|报一下)|我(?:想|要)(?:收到|知道)|把(?=.*告诉我$)'
  routine_end: '提醒我$|^(?:把|将)'
  routine_setup: '(?:创建|新建|添加|设置)(?:一个|个)?(?:定时任务|例行任务)[:,]?'
  routine_reminder: '提醒|闹钟|计时|记得|该|说要|^通知我(?!.*(?:如果|是否))|我(?:去|要)'
  routine_briefing: '(?:今日|每日)?(?:简报|早报)$'
  routine_and: '以及|还有(?!东西)|(?<!暖)和(?!我说)|跟(?!我说)|、'
  routine_if: '如果|要是|假如'
  routine_then: '(?:的话)?,?就|(?:的话)?,|的话|(?=<routine_frame>)'
  routine_any: ['(?:里面?|上面?)?还?有东西', '不是空的|不为空']
  routine_degrees: '(?:(?P<below>低于|不到)|高于|超过) ?(?P<minus>-|零下)?(?P<degrees>\d{1,3}) ?(?:度|°)?'
  routine_weather_word: '需要|天气|气温|温度|外面|当天|的话|可能|会|要|下|有|是|很|在'
