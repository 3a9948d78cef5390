words:
  # Other names for a place in GeoNames, and the famous ones among namesakes of a like size.
  place_alias:
    Hong Kong/HK: [香港]
    Macau/MO: [澳门]
    Australia: [澳洲]
    New Zealand: [纽西兰]
    United Arab Emirates: [阿联酋]
    Indonesia: [印尼]
    Tokyo/JP: [东京]
    Kyoto/JP: [京都]
    Seoul/KR: [首尔]
    New York City/US: [纽约]
    San Francisco/US: [旧金山, 三藩市]
    Washington/US: [华盛顿, 华盛顿特区]
    Sydney/AU: [悉尼, 雪梨]
    Barcelona/ES: [巴塞罗那]
    Nanjing/CN: [南京]
    Beijing/CN: [北京]
  # Provinces and other regions, each keyed by a city inside it.
  region:
    {Shijiazhuang/CN: [河北], Taiyuan/CN: [山西], Shenyang/CN: [辽宁], Changchun/CN: [吉林], Harbin/CN: [黑龙江],
     Nanjing/CN: [江苏], Hangzhou/CN: [浙江], Hefei/CN: [安徽], Xiamen/CN: [福建], Nanchang/CN: [江西],
     Jinan/CN: [山东], Zhengzhou/CN: [河南], Wuhan/CN: [湖北], Changsha/CN: [湖南], Guangzhou/CN: [广东],
     Haikou/CN: [海南], Chengdu/CN: [四川], Guiyang/CN: [贵州], Kunming/CN: [云南], Xianyang/CN: [陕西],
     Lanzhou/CN: [甘肃], Xining/CN: [青海], Hohhot/CN: [内蒙古, 内蒙], Nanning/CN: [广西], Lhasa/CN: [西藏],
     Yinchuan/CN: [宁夏], Ürümqi/CN: [新疆], Los Angeles/US: [加州, 加利福尼亚], Houston/US: [得克萨斯, 德克萨斯],
     Miami/US: [佛罗里达], Honolulu/US: [夏威夷], Sapporo/JP: [北海道], Denpasar/ID: [巴厘岛]}
  place_suffix: [市, 省, 县]
  # Ordinary words that are also places, or whose last character starts one.
  not_place:
    [晚上, 早上, 马上, 路上, 网上, 加上, 下午, 中午, 今天, 明天, 后天, 昨天, 每天, 时间, 温度, 气温, 日照, 开封, 安康, 来宾, 白银,
     东方, 和平, 太平, 平安, 朝阳, 大同, 中心, 中央, 市区, 城市, 新城, 城关, 安全, 光明, 通知, 会同, 合作, 阳光, 长治, 普通, 大通,
     前进, 日本人, 清水, 大和, 永远, 文化, 新闻, 公安, 高明, 新建, 同心, 大方, 完成, 变成, 换成, 改成, 一下, 小时, 生日, 节日]
  zone_name:
    UTC: [世界协调, 协调世界时, 格林尼治, 格林威治]
    Asia/Shanghai: [东八区, 国内]
    America/New_York: [美东, 美国东部]
    America/Chicago: [美国中部]
    America/Los_Angeles: [美西, 美国西部, 太平洋]
phrases:
  place_cue: '[在到去] ?$'
  place_cue_after: '的?(?:天气|时间)'
  zone_suffix: '的?(?:标准)?(?:时间|时区)$'
  zone_in_text: '(?:utc|gmt)(?: ?[-+] ?\d\d?(?::?\d\d)?)?|[a-z]{2,12}(?:/[a-z][a-z0-9_+-]{1,30}){1,2}|<zone_name>|[ep][sd]t'
