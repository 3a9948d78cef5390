# Model-written.
words:
  near_day:
    0: [сегодня, сегодняшний день, сегодняшний, сегодняшнее, сегодняшние, седня]
    1: [завтра, завтрашний день, завтрашний, завтрашнее, завтрашние]
    2: [послезавтра, после завтра]
    -1: [вчера]
    -2: [позавчера]
  night_day: {0 night: [этой ночью], 0 morning: [этим утром], 0 evening: [этим вечером]}
  period:
    morning: [утром, утра, утро, утрам]
    afternoon: [днём, дня, после обеда]
    evening: [вечером, вечера, вечер, вечерам, вечерком]
    night: [ночью, ночи, ночь, ночам]
  lone_period: [утром, днём, после обеда, вечером, вечерком, ночью]
  dead_of_night: [ночью, ночи, этой ночью]
  weekday:
    0: [понедельника, понедельникам, пн]
    1: [вторника, вторникам, вт]
    2: [среду, среды, средам, ср]
    3: [четверга, четвергам, чт]
    4: [пятницу, пятницы, пятницам, пт]
    5: [субботу, субботы, субботам, сб]
    6: [воскресенья, воскресеньям, вс]
  month: {1: [янв], 2: [фев], 4: [апр], 8: [авг], 9: [сен, сент], 10: [окт], 11: [ноя, нояб], 12: [дек]}
  # One o'clock is "час", with no number.
  ordinal: {1: [час], -1: [последний, последнего, последнюю, последнее]}
  ordinal_ending: [го, ого, е, ое]
  which:
    this: [этот, эту, это]
    coming: [ближайший, ближайшую, ближайшее]
    next: [следующий, следующую, следующее]
    last: [прошлый, прошлую, прошлое]
  week_shift: {0: [на этой неделе], 1: [на следующей неделе], -1: [на прошлой неделе]}
  month_shift: {0: [этого месяца, в этом месяце], 1: [следующего месяца, в следующем месяце]}
  year_shift: {0: [этого года, в этом году], 1: [следующего года, в следующем году]}
  weekend: [выходные, выходных, эти выходные, этих выходных]
  meridiem: {am: [до полудня, ночи], pm: [после полудня, пополудни]}
  named_hour: {12: [полдень], 24: [полночь]}
  hour_part: {15: [четверть, четверти], 30: [пол, половина, половине, половину]}
  at_word: [в, во]
  about_word: [примерно, где-то, ровно, приблизительно]
  oclock_word: [час, часа, часов, ч]
  on_word: [в, во, на]
  in_word: [через, спустя]
  ago_word: [назад]
  every_word: [каждый, каждую, каждое, каждые, каждого]
  other_word: [второй, вторую, второе]
  each:
    HOURLY: [ежечасно]
    DAILY: [ежедневно]
    WEEKLY: [еженедельно]
    MONTHLY: [ежемесячно]
    YEARLY: [ежегодно]
    UNCLEAR: [через день, дважды в день, два раза в день, три раза в день, два раза в неделю]
  day_set:
    "01234": [по будням, в будни, на будни, по будним дням, в будние дни, по рабочим дням, в рабочие дни, каждый будний день,
              каждый рабочий день]
    "56": [по выходным, каждые выходные]
  through_word: [по, до]
  until_word: [до]
  times_word: [раз, раза]
  time_lead_word: [на]
  changing_before: [до, после, перед, между, с, со, от, кроме, не, или, за, около, начиная, раньше, позже, к, без, каждый, каждую]
  hour_word: [два, три, четыре, пять, шесть, семь, восемь, девять, десять, одиннадцать, двенадцать, тринадцать, четырнадцать,
              пятнадцать, шестнадцать, семнадцать, восемнадцать, девятнадцать, двадцать, двадцать один, двадцать два, двадцать три]
  zone_name: {Europe/Moscow: [мск, msk, московское, московскому]}
phrases:
  time_glue: ',? '
  time_with_lead: ["в {}", "через {}"]
  said_period: '(?:с |по )?<period>'
  time_place_after: ' по (?:времени )?'
  time_moved_before: '\bс $'
  time_changed_before: '(?:\b<changing_before> |\d ?[-–] ?)$'
  time_changed_after: >-
    ,? ?(?:[-–] ?\d|\d|(?:или|и|до) (?:в |на )?(?:\d|<hour_word>\b|<weekday>\b|<near_day>\b)|(?:кроме|начиная|с
    чем-то|с лишним|с небольшим|по \w+ времени)\b)
  # "Напомни сказать Оле, что ужин ¦в 7 вечера".
  time_in_text: ['\bнапом\w+[^¦]*\bчто (?!(?:мне |нам )?(?:надо|нужно|пора)\b)[^¦]*¦']
  # "На 15.03" may be a date.
  short_time: '(?:(.+) )??((?:\d\d?|<hour_word>)(?: \d\d|\.(?!0[1-9]|1[0-2])\d\d)?)((?: \D+)?)'

  hours: '\d\d?(?!\d)|<hour_word>\b'
  at: '(?:(?:<about_word> |часов |часа )?<at_word> (?:<about_word> )?|@ ?)'
  # Before what can only be a time, "на" and "к" serve as "в" does.
  any_at: '(?:<at>|(?:на|к) )?'
  day_part: '(?:(?: (?P<period>утра|дня|вечера|ночи))| <meridiem=meridiem>)?'
  minute_unit: '(?: (?:минут[уыа]?|мин)\b)?'
  after_hour: '(?: ноль ноль| (?P<minute>[0-5]\d(?![\d:])|ноль <small>\b|(?=\w+цать|десять|сорок|пятьдесят)<small>\b|(?:\d|<small>)(?= мин))(?! <month>\b| числа)<minute_unit>)?'
  no_hour: >-
    (?![:.,/]\d| ?[%°$€₽]|-?(?:й|м|го|ом|ой)\b|(?!<oclock>| дня\b) ?<unit_of_time>| (?:<month>|числ[оа]|раза?|с
    половиной)\b| (?:класс|кабинет|подъезд|этаж|процент|градус|рубл|магазин|экземпляр|человек))
  hour_of: '(?P<coming>)(?P<hour>(?=\w+[ое]го\b)<ordinal>|\d\d?(?=-?о?го\b))(?:-?о?го)?'
  day_number: '\d\d?(?!\d)|(?!час)<ordinal>\b'
  in_year: '(?: (?P<year>(?:19|20|21)\d\d)(?: (?:года|г)\b)?)?'
  weekday_list: '<weekday>\b(?:(?:,? и |, ?| ?- ?| <through_word> )<weekday>\b){0,6}'

  day_piece:
    - '(?:на )?(?:<near_day=near_day>|<night_day=night_day>)'
    - '<on>(?:<which=which> )?(?!\w+[ая]м\b)<weekday=weekday>'
    - '<week_shift=week_shift>|<month_shift=month_shift>|<year_shift=year_shift>'
    - '<on_word> <weekend=weekend>'
    - '(?:на )?<day=day_number><th> <month=month><in_year>'
    - '(?:на )?<day=day_number>(?:<th> числ[ао]|(?<=\d)-?о?го)'
    - '(?:на )?(?P<year>\d{4})-(?P<month_number>\d\d?)-(?P<day>\d\d?)'
    - '(?:на )?(?P<day>\d\d?)[./](?P<month_number>\d\d?)[./](?P<year>\d{4}|\d\d)'
    - '(?:на )?(?P<day>\d\d?)\.(?P<month_number>0[1-9]|1[0-2])(?= (?:в|на) \d)'
  period_piece:
    - '(?:рано |поздно )?(?=<lone_period>\b)<period=period>'
    - '(?:с (?=утра)|на (?=утро\b|вечер\b))<period=period>'
  clock_piece:
    # "В субботу в 2 ночи" is on Saturday, but "сегодня в 2 ночи" is the night to come.
    - '(?<!сегодня )<any_at>(?P<hour>[1-5]|час|два|три|четыре|пять)(?::(?P<minute>\d\d))?<oclock>? (?P<meridiem>ночи)(?! сегодня)'
    # People who write "10:30" or "7:00" count 24 hours, but "5:30" may be said of the evening.
    - '<any_at>(?P<full_clock>(?=(?:9|1[0-2]):|[6-8]:00))?(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<seconds>\d\d))?<oclock>?<day_part>'
    - '(?:<at>|(?:на )?(?=\d\d?[.-]\d\d (?:утра|вечера|ночи)))(?P<hour>\d\d?)[.-](?P<minute>[0-5]\d)(?!\d|\.\d)<day_part>'
    - '<at><hour=hours><no_hour><oclock>?<after_hour><day_part>'
    - '<any_at><hour=hours><oclock>?<after_hour>(?= (?:утра|вечера|ночи|<meridiem>)\b|(?<=[ав]) дня\b)(?<!два)<day_part>'
    - '(?:(?<!раз )(?<!раза )(?<!км )(?<!ов )(?<!ль )(?<!ли )(?<!ра )(?<!ях )(?<!ах )(?<!ры )в |(?:на )?(?=час (?:дня|ночи)))(?P<hour>час)\b(?! пик)<after_hour><day_part>'
    - '<any_at><named_hour=named_hour>'
    # "Полвосьмого" and "десять минут восьмого" are in the hour that leads to eight.
    - '<any_at>(?:<hour_part=hour_part>[ -]?|(?P<minute>\d\d?|<small>) (?:минут[уыа]?|мин) )<hour_of>(?! <month>\b| числа)<day_part>'
    - '<any_at>(?P<hour_part>пол)[ -]?(?P<coming>)(?P<hour>\d\d?)(?![\d:])<day_part>'
    - '<any_at>(?P<to>без) (?:(?P<hour_part>четверти)|(?P<minute>\d\d?|<small>)<minute_unit>) (?P<hour><hours>|час\b)<oclock>?<day_part>'
  count_piece:
    - '(?!через день\b)(?:<about_word> )?<in_word> (?:<about_word> )?<ahead=duration>'
    - '(?=\w+ через )<ahead=duration>'
    - '(?P<ahead>(?><duration>)) (?P<back><ago_word>)'
  # "На 7 часов" is a time for an alarm, and a length for a timer.
  bare_piece: ['(?:на (?:<about_word> )?)?(?!(?:<hours> ?)?<oclock_word>\b)<bare=duration>']
  timer_piece: ['(?:<about_word> )?(?:на (?:<about_word> )?)?<bare=duration>']
  alarm_piece:
    - 'на <hour=hours><no_hour><oclock>?<after_hour><day_part>'
    - 'на (?P<hour>\d\d?)[.-](?P<minute>[0-5]\d)(?!\d|\.\d)<day_part>'
  repeat_piece:
    - '(?:на )?(?:<every_word>|(?<!\d )раз в) (?:(?P<other><other_word>) )?(?P<every><duration>|<unit_of_time>)'
    - '<each=each>'
    - '<day_set=day_set>'
    - '(?:(?:на )?<every_word> (?:(?P<other><other_word>) )?|по (?=\w+[ая]м\b))<weekdays=weekday_list>'
    - '(?:со? )?(?=<weekday>(?: <through_word> | ?- ?)<weekday>)<weekdays=weekday_list>'
    - '(?:(?:на )?<every_word>|по(?= \w+ам\b)) (?P<daily>)(?!дня)<period=period>'
  end_piece:
    - 'в течение (?P<lasting>(?><duration>)|часа|дня|недели|месяца|года)'
    - '(?P<lasting>(?><duration>)) подряд'
    - '<count=cardinal> <times_word>(?! в )'
    - '(?P<until><until_word> )'
  until_closer: ' включительно'
  zone_piece+:
    - '(?:по )?(?P<zone>мск|(?<=по )москве|(?<=по )московскому)(?: времени)?'
    - 'по (?:моему|местному|нашему) времени'
