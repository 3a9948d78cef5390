words:
  near_day:
    {0: [今天, 今日, 今儿, 今儿个], 1: [明天, 明日, 明儿, 明儿个], 2: [后天], 3: [大后天], 4: [大大后天], -1: [昨天, 昨日], -2: [前天],
     -3: [大前天]}
  # Days from today, and the part of that day.
  night_day:
    {0 night: [今晚, 今夜, 今晚上], 0 morning: [今早, 今晨, 今早上], 1 night: [明晚, 明晚上], 1 morning: [明早, 明晨, 明早上],
     -1 night: [昨晚, 昨夜]}
  period:
    {dawn: [凌晨], morning: [早上, 早晨, 上午, 清晨, 一早, 清早, 早], noon: [中午, 正午], afternoon: [下午, 午后],
     evening: [傍晚, 黄昏], night: [晚上, 夜里, 夜间, 夜晚, 晚间, 深夜, 半夜, 午夜, 晚]}
  # Words for the night after which 4 and 5 are its small hours.
  dead_of_night: [夜里, 夜间, 深夜, 半夜, 午夜, 今夜, 昨夜]
  weekday: {0: [一, "1"], 1: [二, "2"], 2: [三, "3"], 3: [四, "4"], 4: [五, "5"], 5: [六, "6"], 6: [日, 天, 七, "7"]}
  week_shift: {0: [这, 这个, 本], 1: [下, 下个, 下一个], 2: [下下, 下下个], -1: [上, 上个], -2: [上上, 上上个]}
  month_shift: {0: [这个月, 这月, 本月], 1: [下个月, 下月], 2: [下下个月], -1: [上个月, 上月]}
  year_shift: {0: [今年], 1: [明年], 2: [后年], -1: [去年]}
  ordinal: {-1: [最后一天, 最后一个, 月底, 底, 末]}
  meridiem: {am: [am], pm: [pm]}
  hour_part: {15: [一刻, 1刻], 30: [半], 45: [三刻, 3刻]}
  each: {DAILY: [每天, 每日, 天天, 每一天], DAILY 2: [隔天一次], UNCLEAR: [每隔一天, 每隔1天, 每隔两天, 每隔2天, 每隔一周, 隔周]}
  day_set: {"01234": [工作日, 平日], "56": [周末, 双休日]}
phrases:
  time_hint: '[天日晚早晨午夜点时分秒钟周期拜月年号昏儿:/-]|\d ?[a-z]'
  time_opening: >-
    (?<![0-9])(?:(?<![a-z])|(?=[一-鿿]))(?<!\d[:./])[\d零〇一二两俩三仨四五六七八九十半几今明后大昨前去早上下中正午凌清傍黄晚夜深周星礼这本每天隔工平双在于过再等差月农阴从现连持共总重直到截未接ug]|(?=[一-鿿]{2,5}时间)
  time_glue: ', ?(?=连续|持续|[一总]?共|重复|一?直到)| ?的? ?'
  time_lead: '(?:[在于]|(?P<by>到)) ?'
  # Words that a span may hold beside its time, and those that it may lack.
  time_span_lead: '(?:[在于为]|等到|我的) ?'
  time_span_tail: '(?:的时候|的|时|准时|那个)$'
  time_with_lead: ["{}后"]
  said_period: '<period>'
  time_lead_before: '(?!)'
  time_place_after: '(?!)'
  time_changed_before: '(?:从|(?<=.)(?<!等)到|至|除了|不是|或者?|提前|农历|阴历|[腊正冬]月|月[底初末中]|[今早]|(?<![小大阿晓志建])明|[头当那两]天|\d年|\d ?[-~]|[零一二两三四五六七八九十\d]|每隔?)$'
  # This 到 gives a new time, and ends no range: 改到四点.
  time_moved_before: '(?:[改换挪调推]|推迟|提前)到$'
  time_changed_after: ' ?(?:[之以]?[前后](?!台|门|往|去)|\(?[一-鿿]{2,5}时间|多|几|左右|不到|出头|秒|日(?![常记志语程本报])|起(?=每)|[之以]?内|开始(?:每|$)|除外|或|[-~到至和、] ?(?:[\d一二两三四五六七八九十周星明]|<period>)|\d)'
  # A time, at the ¦, that is part of a reminder's text: 提醒我跟他说飞机是¦明天早上9点.
  time_in_text:
    - '<reminding>[^,¦]+(?<![醒我]时间)(?<!提醒)(?<!闹钟)(?:是|改[到成为])¦'
    - '<reminding>[^,¦]*<telling>[^,¦]*¦'
  reminding: '提醒|叫我|喊我'
  telling: '告诉(?!我)|转告|通知(?!我)|[跟和对给][^,¦]{1,6}说|(?<![访顾提学疑慰])问(?![题卷候])'
  short_time: '(.*?)(?<![周期拜\d])(\d\d?|[一二两三四五六七八九十]{1,2})()'
  short_time_in_full: '\1\2点'

  count: '\d\d?(?!\d)|[二三四五]?十[一二三四五六七八九]?|[零〇][一二三四五六七八九]?|[一二两三四五六七八九]'
  at: '(?:[在于] ?)?'
  week: '周|星期|礼拜'
  # The 三 of 周三 is a weekday; that of 每周三次 is not.
  a_weekday: '<weekday>(?![次个天]|(?<=\d)\d(?![点:]|\d[点:]))'
  weekday_list: '<a_weekday>(?:(?:[、,和及与到至~-]<week>?|<week>)?(?![\d一二三四五六七]\d?[点:时]|\d\d)<a_weekday>){0,6}'
  weekday_or_through: '<weekday>|[到至~-]'
  past_hour: '(?: ?<hour_part=hour_part>|整|钟| ?过?(?P<minute>(?><count>))(?![个位次号楼块元])(?: ?分钟?|(?<=[\d十]\d)|(?<=十)|(?<=[十零].)))?'

  day_piece:
    - '<at>(?:<near_day=near_day>|<night_day=night_day>)'
    - '<at>(?:<week_shift=week_shift><week>(?:的?<week>)?|<week>)<weekday=a_weekday>'
    - '<at>(?:<week_shift=week_shift><week>末?|(?P<weekend>周末))'
    - '<at>(?:<month_shift=month_shift>|<year_shift=year_shift>)'
    - '<at>(?:(?P<year>\d{4}|[零〇一二三四五六七八九]{4}) ?年 ?)?(?:<month_number=count> ?月 ?)?<day=count> ?(?:号(?![线楼门房])|日)'
    - '<at>(?:(?P<year>\d{4}) ?年 ?)?<month_number=count> ?月(?:<day=count>(?![点:]))?'
    - '<at>(?P<year>\d{4})[-/.](?P<month_number>\d\d?)[-/.](?P<day>\d\d?)'
    - '<at>(?P<first>\d\d?)/(?P<second>\d\d?)(?![/\d])'
  period_piece:
    - '<at>(?![早晚](?![上晨间]| ?<count>[点:])|[早晚]一?点(?!半))<period=period>'
  clock_piece:
    - '<at>(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<seconds>\d\d))?(?: ?<meridiem=meridiem>|分)?'
    - '<at>(?P<hour>\d\d?) ?<meridiem=meridiem>'
    - '<at>(?!(?<![上午晨天晚早在日号里夜])一点(?![半钟整\d一二三四五十]|(?<=^一点)$))<hour=count> ?(?:点(?![点儿])|时(?![间候]))<past_hour>(?:(?<=分)<seconds=count>秒|(?<=[半刻])钟)?(?!个?小时)'
    - '<at><hour=count> ?点(?P<to>差)(?:<hour_part=hour_part>|<minute=count>分钟?)'
    - '<at>(?P<to>差)(?:<hour_part=hour_part>|<minute=count>分钟?)<hour=count> ?点'
  count_piece:
    - '<at>(?:从?现在(?:起|开始)的?)?(?:再?[过等])?(?P<ahead>(?><duration>)) ?[之以过]?(?:后|(?P<back>前))'
    - '再?过 ?<ahead=duration>'
  date_piece: []
  alarm_piece: []
  timer_piece: []
  bare_piece:
    - '(?!\d{4}年|十分(?![钟\d一二三四五]|$))<bare=duration>'
  repeat_piece:
    - '<at><each=each>'
    - '<at>每(?P<daily>)(?P<period>晚|早)上?'
    - '<at>每[隔过]? ?(?P<every><duration>|个?(?:小时|钟头|分钟|<week>|月|年))'
    - '<at>每(?:(?P<other>两)个?<week>的?|个|逢)?<week><weekdays=weekday_list>'
    - '(?:<at>|从)<week>(?=[一1][到至~-]<week>?[五5])<weekdays=weekday_list>'
    - '<at>(?:每个?|每逢|(?=工作日|平日))<day_set=day_set>'
    - '<at>每个?(?P<every>月)的?(?P<day>最后一天|月?底|末)'
    - '<at>每个?(?P<every>月)的?第?(?P<nth>最后一个|(?<=第)<count>)个?<week><weekday=a_weekday>'
  # `total` is a count that is surely the series', while `count` may be the task's.
  end_piece:
    - '(?:连续|连着|未来|接下来的?) ?(?P<lasting><cardinal> ?天)[内里]?(?=的?<period>? ?<count>[点:])(?P<daily>)'
    - '(?:连续|连着|持续|[一总]?共|未来|接下来的?) ?(?:提醒)?(?P<lasting>(?><duration>))[内里]?'
    - '(?!一次)<count=cardinal> ?次'
    - '(?:[一总]?共|连续|重复)(?:提醒)? ?<total=cardinal> ?次'
    - '(?P<until>(?:一直到|持续到|直到|直至|截[止至]到?|到) ?)'
  until_closer: '为止|结束|截止'
  several_times: '(?![一1]次)<cardinal> ?次'
  zone_piece:
    - '(?:当地|本地)时间'
    - '(?P<zone>(?:utc|gmt)(?: ?[-+] ?\d\d?(?::?\d\d)?)?)(?:时间)?'
    - '(?![一-鿿]{0,3}[我在按的于用醒设定个是把当本])(?P<zone>[一-鿿]{2,5})时间(?= ?[\d零一二两三四五六七八九十今明后早上下中凌傍晚周每])'
