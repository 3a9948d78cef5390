# Model-written.
words:
  near_day: {0: [heute, heut], 1: [morgen], 2: [übermorgen], -1: [gestern], -2: [vorgestern]}
  night_day:
    {0 night: [heute nacht, heut nacht], 0 morning: [heute morgen, heute früh], 0 afternoon: [heute nachmittag],
     0 evening: [heute abend, heut abend], -1 night: [letzte nacht]}
  period:
    {morning: [morgen, morgens, früh, frühmorgens, vormittag, vormittags], noon: [mittag, mittags],
     afternoon: [nachmittag, nachmittags, nachmittags oder abends], evening: [abend, abends], night: [nacht, nachts]}
  dead_of_night: [nacht, nachts, heute nacht, heut nacht]
  weekday:
    {0: [montag, mo], 1: [dienstag, di], 2: [mittwoch, mi], 3: [donnerstag, do], 4: [freitag, fr],
     5: [samstag, sonnabend, sa], 6: [sonntag, so]}
  which:
    {this: [diesen, dieser, diesem], coming: [kommenden, kommender], next: [nächsten, nächster],
     last: [letzten, letzter, vergangenen]}
  week_shift:
    {0: [diese woche, dieser woche], 1: [nächste woche, nächster woche, kommende woche], 2: [übernächste woche],
     -1: [letzte woche, letzter woche]}
  month_shift: {0: [diesen monat, dieses monats], 1: [nächsten monat, nächsten monats], -1: [letzten monat]}
  year_shift: {0: [dieses jahr], 1: [nächstes jahr, nächsten jahres], -1: [letztes jahr]}
  month: {1: [jänner, jan], 2: [feb], 3: [mär, mrz], 4: [apr], 8: [aug], 9: [sep, sept], 10: [okt], 11: [nov], 12: [dez]}
  ordinal: {-1: [letzte, letzten]}
  meridiem: {am: [a.m.], pm: [p.m., pm]}
  named_hour: {24: [mitternacht]}
  # Minutes from the hour that is named: "halb acht" is 7:30, and so is "viertel acht" 7:15.
  hour_part:
    {15: [viertel nach], -15: [viertel vor, dreiviertel, drei viertel], -30: [halb], -45: [viertel],
     -25: [fünf nach halb, 5 nach halb], -35: [fünf vor halb, 5 vor halb], -20: [zehn nach halb, 10 nach halb],
     -40: [zehn vor halb, 10 vor halb]}
  each:
    {HOURLY: [stündlich], DAILY: [täglich], WEEKLY: [wöchentlich], WEEKLY 2: [zweiwöchentlich, vierzehntägig],
     MONTHLY: [monatlich], YEARLY: [jährlich], UNCLEAR: [zweimal täglich, dreimal täglich, zweimal am tag, zweimal pro woche]}
  day_set:
    "01234": [werktag, werktags, werktagen, wochentag, wochentags, wochentagen, arbeitstag, arbeitstagen, unter der woche]
    "56": [wochenende, wochenenden, wochenends]
  zone_code: [utc, gmt, mez, mesz, cet, cest, est, edt, pst, pdt]
phrases:
  time_hint: '\d|tag|heut|morgen|gestern|mittwoch|abend|nacht|früh|woche|monat|jahr|stund|stünd|täg|lich|min|sek|uhr|halb|<small>\b|<zone_code>\b'
  time_opening: '(?<!\w)(?<!\d[:./,])\w'
  time_glue: ',? (?:für (?=<near_day>|<full_weekday>))?'
  time_lead: '(?:für|auf|über|von|mit|ab|(?P<by>bis)) '
  time_span_lead: '(?:für|auf|um|am|an|über|von|vom|mit|gegen|in(?! [\d:]+$)|den|der|meinen) '
  time_span_tail: '(?: an| ans| daran| dass| für| auf| ein| lang)$'
  time_with_lead: ["in {}", "am {}", "um {}"]
  said_period: '(?:am|in der) <period>|(?!morgen\b)<period>'
  time_lead_before: '\bfür $'
  time_place_after: ' \(?in '
  time_changed_before: >-
    \b(?:vor|nach|bis|zwischen|ab|seit|außer|nicht|oder|innerhalb|innerhalb von|spätestens|frühestens|jede[nrs]?|alle|halb|viertel|guten|gute|schönen|übernächsten)
    $|\d ?- $|\d und $|\d-$
  time_moved_before: '\b(?:erinnerung|nummer) #?\d+ auf $'
  time_changed_after: >-
    ,? ?(?:[-–] ?\d|(?:oder|und|bis) (?:um |am )?(?:\d|so\b|halb\b|<full_weekday>|<near_day>|mitternacht)|\d|\(<zone_code>\)|(?:vor|vorher|davor|nach(?!
    hause)|danach|außer|bis|ab \w+|früher|später)\b)
  # A time, at the ¦, that is part of a reminder's text: "daran, dass der Zug ¦um 7 fährt".
  time_in_text:
    - '\berinner[^¦]*\b(?:dass|ob) (?!ich\b)[^,¦]*¦[^,]* \w+(?:t|en)$'
    - '\berinner[^¦]*¦[^,]*\b(?:ist|beginnt|anfängt|stattfindet)$'
  short_time: '(?:(.+) )??(?<!\bum )((?:<hour_part> )?<hours>(?:[ .]\d\d)?)((?: \D+)?)'
  short_time_in_full: '\1 um \2\3'

  hour_word: 'eins|ein(?= uhr)|zwei|zwo|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf'
  hours: '\d\d?|(?!<article>\b(?! uhr))<small>'
  minute_word: '(?!<article>\b)<small>'
  at: '(?:so )?(?:um|gegen) (?:etwa |circa |ca\.? |genau |punkt )?|punkt '
  oclock: ' ?uhr'
  # What shows that a number is no hour: "um 5 Euro", "um 10 Minuten".
  no_hour: '(?![:.,/]\d| ?[%°$€]|[ -]?<unit_of_time>| (?:euro|grad|prozent|punkte|kilo|einhalb|und eine halbe|komma)\b)'
  full_weekday: '(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch|sonnabend'
  on_day: '(?:am |den |dem |der |vom )?'
  day_number: '\d\d?(?=\.)|<ordinal>'
  in_year: '(?: (?P<year>(?:19|20|21)\d\d))?'
  weekday_list: '<weekday>s?\b(?:(?: und |, ?| ?[-/&] ?| bis | )<weekday>s?\b){0,6}'
  weekday_or_through: '\b<weekday>(?=s?\b)|\bbis\b|-'

  day_piece:
    - '<night_day=night_day>|(?<!\bam )(?<!jeden )(?<!guten )<near_day=near_day>(?: (?P<period>früh))?'
    - '(?:am )?(?:<which=which> )?(?P<weekday><full_weekday>|(?<=am )<weekday>|(?!so)<weekday>(?=\.?,? (?:um )?\d))(?: (?P<period>morgen))?'
    - '<week_shift=week_shift>|<month_shift=month_shift>|<year_shift=year_shift>'
    - '(?:am|dieses|nächstes|übers) (?P<weekend>wochenende)'
    - '<on_day>(?P<day>\d\d?|<ordinal>)(?:\. ?| )<month=month><in_year>'
    - '<on_day>(?P<day>\d\d?)\.(?P<month_number>\d\d?)\.(?P<year>\d{4}|\d\d(?!:| uhr))?'
    - '(?:am|den|vom) (?P<day>\d\d?)\.(?P<month_number>\d\d?)(?! ?uhr|[.\d])'
    - '(?:am|den) <day=day_number>(?:\.(?!\d)|\b)(?=$|,| (?:um|an|ans|daran|jede[ns]|nächsten|dieses|\d))'
    - '(?:am )?(?P<year>\d{4})-(?P<month_number>\d\d?)-(?P<day>\d\d?)(?:t(?P<hour>\d\d):(?P<minute>\d\d)(?::(?P<seconds>\d\d))?(?P<full_clock>))?'
    - '(?:am )?(?:<which=which> )?<weekday=full_weekday><period=period>'
  period_piece:
    - '(?:am|in der|gegen|zu) <period=period>'
    - '(?P<period>(?:früh)?morgens|(?:vor|nach)?mittags|nachmittags oder abends|abends|nachts)'
    - '(?:(?<=tag )|(?<=woch )|(?<=orgen )|(?<=heute )|(?<=estern )|(?<=uhr )|(?<=\d ))(?!morgen\b)<period=period>'
  clock_piece:
    - '<at>?(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<seconds>\d\d))?(?:<oclock>| ?h| ?<meridiem=meridiem>)?'
    - '<at>?<hour=hours>(?:\.(?P<minute>\d\d))?<oclock>'
    - '<at>?<hour=hours><oclock> (?:und )?(?P<minute>\d\d?|<minute_word>)\b(?!\.)<no_hour>'
    - '<at>?<hour=hours>(?:\.(?P<minute>\d\d))?(?= (?:morgens|früh|(?:vor|nach)?mittags|abends|nachts|in der (?:früh|nacht))\b)'
    - '<at><hour=hours>(?:[ .](?P<minute>\d\d|<minute_word>))?\b<no_hour>'
    - '<at>(?P<hour>\d\d?) ?h(?P<minute>\d\d)?'
    - '<at>?<named_hour=named_hour>'
    - '<at>?<hour_part=hour_part> (?P<hour>1[0-2]|[1-9]|<hour_word>)(?:<oclock>)?\b<no_hour>'
    - >-
      <at>?(?P<minute>\d\d?|<minute_word>)(?: min(?:uten)?)? (?:nach|(?P<to>vor))
      (?:(?P<hour>\d\d?|<hour_word>)(?:<oclock>)?\b<no_hour>|<named_hour=named_hour>)
  count_piece:
    - '(?:heute )?(?:in|nach) (?:etwa |ungefähr |circa |ca\.? |genau )?<ahead=duration>'
    - '(?P<back>vor) <ahead=duration>'
  date_piece: ['(?!)']
  # Only for an alarm: "auf 7".
  alarm_piece:
    - '(?:auf|für) <hour=hours>(?:[ .](?P<minute>\d\d|<minute_word>))?(?=$|[,.!?](?!\d)| (?:<near_day>|am|jeden|bitte|stellen|ein)\b)'
  timer_piece:
    - 'bis (?P<hour>\d\d?)(?::(?P<minute>\d\d))?<oclock>(?P<full_clock>)'
  bare_piece:
    - '(?:für )?<bare=duration>(?: lang)?'
  repeat_piece:
    - '(?:alle|jede[nrs]?) (?:(?P<other>zweite[ns]?) )?(?P<every><duration>|(?![smh]\b)<unit_of_time>)'
    - 'einmal (?:pro|die|am|im) (?P<every><unit_of_time>)'
    - '<each=each>'
    - '(?:jede[ns]|an jedem|immer(?: am)?) (?:(?P<other>zweite[ns]) )?(?:<weekdays=weekday_list>(?: (?P<period>morgen))?|<day_set=day_set>)'
    - '(?:jeden|immer) (?P<weekdays><full_weekday>)<period=period>'
    - '(?:von )?(?=<full_weekday>s\b|mo(?:ntag)?(?: ?- ?| bis )fr)<weekdays=weekday_list>'
    - '(?:immer )?(?:an )?(?=\w+(?:tags|tagen|enden|ends)\b|unter)<day_set=day_set>'
    - 'jeden? (?:(?P<other>zweiten?) )?(?P<daily>)<period=period>'
    - '(?:am|jeden) <nth=day_number>\.? <weekday=weekday> (?:im|des|jede[ns]) (?P<every>monat)s?'
    - '(?:jeden|immer am|am(?=.{1,20} jede[ns] )) <day=day_number>\.?(?: tag)? (?:im|des|jede[ns]) (?P<every>monat)s?'
  end_piece:
    - '(?:für (?:die nächsten )?|die nächsten )(?P<lasting>(?><duration>))(?: lang)?'
    - '(?P<lasting>(?><duration>)) lang'
    - '<count=cardinal>[ -]?mal(?! (?:am|pro|täglich))'
    - 'insgesamt <total=cardinal>[ -]?mal'
    - '(?P<until>bis (?:zum |einschließlich )?)'
  until_closer: ' einschließlich'
  several_times: '<cardinal>[ -]?mal'
  zone_piece:
    - 'ortszeit|meiner zeit'
    - '(?P<zone>(?:utc|gmt) ?[-+] ?\d\d?(?::?\d\d)?|<zone_code>)'
