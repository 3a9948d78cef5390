# Model-written.
words:
  near_day: {0: [heute, heut], 1: [morgen], 2: [übermorgen], -1: [gestern], -2: [vorgestern]}
  night_day:
    {0 night: [heute nacht, heut nacht], 0 morning: [heute morgen, heute früh], 0 afternoon: [heute nachmittag],
     0 evening: [heute abend, heut abend], -1 night: [letzte nacht]}
  period:
    {morning: [morgen, morgens, früh, frühmorgens, vormittag, vormittags], noon: [mittag, mittags],
     afternoon: [nachmittag, nachmittags], evening: [abend, abends], night: [nacht, nachts]}
  period_lead: [am, in der, gegen, zu]
  lone_period: [morgens, früh, frühmorgens, vormittags, mittags, nachmittags, abends, nachts]
  dead_of_night: [nacht, nachts, heute nacht, heut nacht]
  weekday: {0: [mo], 1: [di], 2: [mi], 3: [do], 4: [fr], 5: [sonnabend, sa], 6: [so]}
  which:
    {this: [diesen, dieser, diesem], coming: [kommenden, kommender], next: [nächsten, nächster],
     last: [letzten, letzter, vergangenen]}
  week_shift:
    {0: [diese woche, dieser woche], 1: [nächste woche, nächster woche, kommende woche], 2: [übernächste woche],
     -1: [letzte woche, letzter woche]}
  month_shift: {0: [diesen monat, dieses monats], 1: [nächsten monat, nächsten monats], -1: [letzten monat]}
  year_shift: {0: [dieses jahr], 1: [nächstes jahr, nächsten jahres], -1: [letztes jahr]}
  weekend: [am wochenende, dieses wochenende, nächstes wochenende]
  month: {1: [jänner, jan], 2: [feb], 3: [mär, mrz], 4: [apr], 8: [aug], 9: [sep, sept], 10: [okt], 11: [nov], 12: [dez]}
  ordinal: {-1: [letzte, letzten]}
  meridiem: {am: [morgens], pm: [nachmittags oder abends]}
  named_hour: {24: [mitternacht]}
  # Minutes past the hour. With the flag `coming`, past the hour before: "halb acht" is 7:30.
  hour_part:
    {15: [viertel], 20: [zehn vor halb, 10 vor halb], 25: [fünf vor halb, 5 vor halb], 30: [halb],
     35: [fünf nach halb, 5 nach halb], 40: [zehn nach halb, 10 nach halb], 45: [dreiviertel, drei viertel]}
  at_word: [um, gegen, so um, so gegen, punkt]
  about_word: [etwa, ungefähr, circa, ca, ca., genau, punkt]
  oclock_word: [uhr]
  past_word: [nach]
  to_word: [vor]
  on_word: [am, den, dem, der]
  in_word: [in, heute in]
  ago_lead: [vor]
  every_word: [jeden, jede, jedes, alle, an jedem]
  habit_word: [immer, immer am]
  other_word: [zweiten, zweite, zweites]
  each:
    {HOURLY: [stündlich], DAILY: [täglich], WEEKLY: [wöchentlich], WEEKLY 2: [zweiwöchentlich, vierzehntägig],
     MONTHLY: [monatlich], YEARLY: [jährlich], UNCLEAR: [zweimal täglich, dreimal täglich, zweimal am tag, zweimal pro woche]}
  day_set:
    "01234": [jeden werktag, werktags, an werktagen, jeden wochentag, wochentags, an wochentagen, jeden arbeitstag,
              an arbeitstagen, unter der woche]
    "56": [jedes wochenende, an wochenenden, immer am wochenende, wochenends]
  from_word: [von]
  through_word: [bis]
  until_word: [bis, bis zum, bis einschließlich]
  times_word: [mal, -mal]
  time_lead_word: [für, auf]
  span_word: [für, auf, um, am, über, von, vom, mit, gegen, den, der, meinen]
  changing_before:
    [vor, nach, bis, zwischen, ab, seit, außer, nicht, oder, innerhalb, innerhalb von, spätestens, frühestens, jeden, jede, alle,
     halb, viertel, guten, schönen, übernächsten]
  changing_after: [oder so, vor, vorher, davor, danach, außer, bis, früher, später]
  next_days: [für die nächsten, die nächsten]
  counted_word: [euro, grad, prozent, punkte, kilo, einhalb, komma]
phrases:
  time_glue: ',? (?:<for_word> (?=<near_day>|<full_weekday>))?'
  time_span_lead: '<span_word> '
  time_span_tail: ' (?:an|ans|daran|dass|<for_word>|auf|ein)$'
  time_with_lead: ["in {}", "am {}", "um {}"]
  said_period: '<period_lead> <period>|(?!morgen\b)<period>'
  time_lead_before: '\b<for_word> $'
  time_place_after: ' \(?in '
  time_moved_before: '\b(?:erinnerung|routine|nummer) #?\d+ auf $'
  time_changed_after+: [' (?:oder|und) (?:am |um )?(?:<full_weekday>|<near_day>|halb)\b']
  # "Erinnere mich daran, dass der Zug ¦um 7 fährt".
  time_in_text:
    - '\berinner[^¦]*\b(?:dass|ob) (?!ich\b)[^,¦]*¦[^,]* (?!nacht$|morgen$|minuten$|stunden$|tagen$|wochen$|acht$|sieben$)\w+(?:t|en)$'
    - '\berinner[^¦]*¦[^,]*\b(?:ist|beginnt|stattfindet)$'
  short_time: '(?:(.+) )??(?<!\bum )(<hours>(?:[ .]\d\d)?)((?: \D+)?)'
  # "Ein" is an hour only in "ein Uhr".
  hours: '\d\d?(?!\d)|(?!<article>\b(?! uhr))<small>\b'
  no_hour: '(?![:.,/]\d| ?[%°$€]|[ -]?<unit_of_time>|\.? <month>\b| <counted_word>\b)'
  after_hour: '(?: (?:(?<=uhr )|(?=\d\d|<letter>))<minutes>(?!\. )<no_hour>)?'
  # Written in digits, "9 Uhr" and "9:30" are of 24 hours. The earliest hours are still asked about.
  daytime: '(?:[6-9]|1[0-2])(?!\d)'
  full_weekday: '(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|sonnabend'
  day_number: '\d\d?(?!\d)|<ordinal>\b'
  weekday_list: '<weekday>s?\b(?:(?: und |, ?| ?[-/&] ?| bis )<weekday>s?\b){0,6}'
  weekday_or_through: '\b<weekday>(?=s?\b)|\bbis\b|-'

  day_piece:
    # "Morgen" is also the morning, and "so" and "do" are words.
    - '<night_day=night_day>|(?<!\bam )(?<!jeden )(?<!guten )<near_day=near_day>'
    - '(?:am )?(?:<which=which> )?<weekday=full_weekday>(?:(?: (?=morgen))?<period=period>)?'
    - '(?:am |(?!so)(?=\w\w\.?,? (?:um )?\d))<weekday=weekday>\.?'
    - '<week_shift=week_shift>|<month_shift=month_shift>|<year_shift=year_shift>|<weekend=weekend>'
    - '<on><day=day_number>(?:\. ?| )<month=month><in_year>'
    - '<on>(?P<day>\d\d?)\.(?P<month_number>\d\d?)\.(?P<year>\d{4}|\d\d(?!:| uhr))?'
    - 'am (?P<day>\d\d?)\.(?P<month_number>\d\d?)(?! ?uhr|[.\d])'
    - 'am <day=day_number>(?:\.(?!\d))?(?=$|,| (?:um|an|ans|daran|jede[ns]|<month_shift>|\d))'
    - '<on>(?P<year>\d{4})-(?P<month_number>\d\d?)-(?P<day>\d\d?)'
  period_piece+:
    - '(?:(?<=tag )|(?<=woch )|(?<=orgen )|(?<=heute )|(?<=uhr ))(?!morgen\b)<period=period>'
  clock_piece+:
    - '<at>?(?P<full_clock>)<hour=daytime>(?::|\.(?=\d\d ?uhr))(?P<minute>\d\d)<oclock>?'
    - '<at>?(?P<full_clock>)<hour=daytime><oclock><after_hour>'
    - '<at>?(?P<coming>)<hour_part=hour_part> (?=1[0-2]\b|[1-9]\b|\D)<hour=hours><no_hour><oclock>?(?: <meridiem=meridiem>)?'
    - '<at>?<minutes><minute_unit> (?:nach|(?P<to>vor)) <named_hour=named_hour>'
    - '<at>(?P<hour>\d\d?) ?h'
  # The length that moves a time: "eine Stunde früher".
  count_piece+: ['(?P<ahead>(?><duration>))(?= (?:fr(?:ü|ue)her|sp(?:ä|ae)ter)\b)']
  # "Auf 7".
  alarm_piece:
    - '<time_lead_word> <hour=hours>(?:[ .]<minutes>)?(?=$|[,.!?](?!\d)| (?:<near_day>|am|jeden|bitte|stellen|ein)\b)'
  timer_piece:
    - 'bis (?P<hour>\d\d?)(?::(?P<minute>\d\d))?<oclock>(?P<full_clock>)'
  bare_piece+: ['(?:<for_word> )?<bare=duration> lang']
  repeat_piece+:
    - 'einmal (?:pro|die|am|im) (?P<every><unit_of_time>)'
    - '(?:immer |von )?(?=<full_weekday>s\b)<weekdays=weekday_list>'
    - '(?:jeden|immer) <weekdays=full_weekday>(?: (?=morgen))?<period=period>'
    - '(?:am|jeden) <nth=day_number>\.? <weekday=weekday> (?:im|des|jede[ns]) (?P<every>monat)s?'
    - '(?:jeden|immer am|am(?=.{1,20} jede[ns] )) <day=day_number>\.?(?: tag)? (?:im|des|jede[ns]) (?P<every>monat)s?'
  end_piece+:
    - '<next_days> (?P<lasting>(?><duration>))'
    - '(?P<lasting>(?><duration>)) lang'
    - 'insgesamt <total=cardinal> ?<times_word>'
  zone_piece+: ['(?P<zone>mes?z)']
