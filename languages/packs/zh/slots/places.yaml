words:
  # Other names for a place in GeoNames, and the famous ones among namesakes of a like size.
  place_alias:
    Hong Kong/HK: [香港]
    Macau/MO: [澳门]
    United Arab Emirates: [阿联酋]
    Indonesia: [印尼]
    Tokyo/JP: [东京]
    Kyoto/JP: [京都]
    Seoul/KR: [首尔]
    New York City/US: [纽约]
    San Francisco/US: [旧金山]
    Washington/US: [华盛顿, 华盛顿特区]
    Sydney/AU: [悉尼]
    Barcelona/ES: [巴塞罗那]
    Nanjing/CN: [南京]
    Beijing/CN: [北京]
  # Names, most of them Taiwan's and Hong Kong's, keyed by the one that a geocoder is likelier to know.
  other_name:
    {悉尼: [雪梨], 迪拜: [杜拜], 休斯顿: [休士顿, 休斯敦], 旧金山: [三藩市], 意大利: [义大利], 新西兰: [纽西兰], 澳大利亚: [澳洲],
     韩国: [南韩], 里约热内卢: [里约], 济州: [济州岛], 佛罗伦萨: [佛罗伦斯], 蒙特利尔: [蒙特娄], 布里斯班: [布里斯本],
     上海: [浦东, 浦东新区, 上海浦东新区, 上海市浦东新区], 北京: [海淀]}
  # Inner districts, which share their city's weather and clock. One with 区 is known without its city.
  district:
    北京: [朝阳区, 海淀区, 东城区, 西城区, 丰台区, 石景山区, 通州, 昌平区, 大兴区, 顺义区]
    上海: [黄浦区, 徐汇区, 长宁区, 静安区, 虹口区, 杨浦区, 闵行区, 普陀, 宝山, 浦东, 嘉定区, 松江区]
    广州: [天河区, 越秀区, 海珠区, 荔湾区, 番禺区, 白云, 黄埔区]
    深圳: [福田区, 罗湖区, 南山区, 宝安区, 龙岗区, 龙华]
    杭州: [西湖, 拱墅区, 上城区, 滨江区, 余杭区, 萧山区]
    成都: [武侯区, 锦江区, 青羊区, 金牛区, 成华区]
    武汉: [武昌区, 汉阳区, 洪山区, 江汉区, 江岸区, 汉口]
    南京: [玄武区, 秦淮区, 建邺区, 鼓楼, 江宁区]
    重庆: [渝中区, 渝北区, 沙坪坝区, 南岸区, 江北]
    西安: [雁塔区, 碑林区, 未央区, 莲湖区]
    天津: [南开区, 河西区, 和平, 河东]
    台北: [信义, 大安, 中山, 松山, 士林区, 内湖区]
  # Texas or a city in Shandong; San Diego or Santiago.
  unclear_place: [德州, 圣地亚哥, 圣迭戈]
  # Provinces and other regions, each keyed by a city inside it.
  region:
    {Shijiazhuang/CN: [河北], Taiyuan/CN: [山西], Shenyang/CN: [辽宁], Changchun/CN: [吉林], Harbin/CN: [黑龙江],
     Nanjing/CN: [江苏], Hangzhou/CN: [浙江], Hefei/CN: [安徽], Xiamen/CN: [福建], Nanchang/CN: [江西],
     Jinan/CN: [山东], Zhengzhou/CN: [河南], Wuhan/CN: [湖北], Changsha/CN: [湖南], Guangzhou/CN: [广东],
     Haikou/CN: [海南], Chengdu/CN: [四川], Guiyang/CN: [贵州], Kunming/CN: [云南], Xianyang/CN: [陕西],
     Lanzhou/CN: [甘肃], Xining/CN: [青海], Hohhot/CN: [内蒙古, 内蒙], Nanning/CN: [广西], Lhasa/CN: [西藏],
     Yinchuan/CN: [宁夏], Ürümqi/CN: [新疆], Los Angeles/US: [加州, 加利福尼亚], Houston/US: [得克萨斯, 德克萨斯],
     Miami/US: [佛罗里达], Honolulu/US: [夏威夷], Sapporo/JP: [北海道], Denpasar/ID: [巴厘岛, 峇里岛],
     Anchorage/US: [阿拉斯加], Newark/US: [新泽西], Seattle/US: [华盛顿州], Buffalo/US: [纽约州], Cleveland/US: [俄亥俄],
     Denver/US: [科罗拉多], Phoenix/US: [亚利桑那], Chicago/US: [伊利诺伊], Detroit/US: [密歇根], Boston/US: [马萨诸塞],
     Philadelphia/US: [宾夕法尼亚], Las Vegas/US: [内华达], Portland/US: [俄勒冈], Naha/JP: [冲绳],
     Manchester/GB: [英格兰], Glasgow/GB: [苏格兰]}
  city_suffix: [市]
  district_suffix: [区]
  district_joint: [市, 的]
  place_suffix: [市, 省, 县, 州]
  # Ordinary words that are also places, or whose last character starts one.
  not_place:
    [晚上, 早上, 马上, 路上, 网上, 加上, 下午, 中午, 今天, 明天, 后天, 昨天, 每天, 时间, 温度, 气温, 日照, 开封, 安康, 来宾, 白银,
     东方, 和平, 太平, 平安, 朝阳, 大同, 中心, 中央, 市区, 城市, 新城, 城关, 安全, 光明, 通知, 会同, 合作, 阳光, 长治, 普通, 大通,
     前进, 日本人, 清水, 大和, 永远, 文化, 新闻, 公安, 高明, 新建, 同心, 大方, 完成, 变成, 换成, 改成, 一下, 小时, 生日, 节日]
  zone_name:
    UTC: [世界协调, 协调世界时, 格林尼治, 格林威治]
    Asia/Shanghai: [东八区, 国内]
    America/New_York: [美东, 美国东部, 东部]
    America/Chicago: [美国中部, 中部标准]
    America/Los_Angeles: [美西, 美国西部, 太平洋]
phrases:
  place_cue: '[在到去] ?$'
  place_cue_after: '的?(?:天气|时间)'
  zone_suffix: '的?(?:标准)?(?:时间|时区)$'
  zone_in_text: '(?:utc|gmt)(?: ?[-+] ?\d\d?(?::?\d\d)?)?|[a-z]{2,12}(?:/[a-z][a-z0-9_+-]{1,30}){1,2}|<zone_name>|[ep][sd]t'
