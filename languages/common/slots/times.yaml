words:
  # By days from today: {0: [today], 1: [tomorrow], -1: [yesterday]}.
  near_day: {}
  # By days from today, and the part of that day: {0 night: [tonight], 0 morning: [this morning]}.
  night_day: {}
  # Keyed by dawn (0-8 h), morning (1-12), noon (10-15), afternoon (12-20), evening (16-25) or night (13-31).
  period: {}
  period_lead: [] # "IN THE morning"
  lone_period: [] # Those of `period` that need no lead, as "abends".
  dead_of_night: [] # Those of `period` and `night_day` after which 4 and 5 are the small hours.
  weekday: {} # From 0 for Monday. CLDR gives the plain forms.
  month: {} # From 1. CLDR gives the plain forms.
  ordinal: {} # CLDR gives 1 to 31. Add {-1: [last]}.
  ordinal_ending: [] # "3RD"
  which: {} # Of a weekday, before it or after it. Keyed by this, coming, next or last.
  week_shift: {} # {0: [this week], 1: [next week]}
  month_shift: {}
  year_shift: {}
  weekend: [] # "this weekend"
  meridiem: {} # Keyed by am or pm. The two labels of the text `choices.am_or_pm` must be here.
  named_hour: {} # {12: [noon], 24: [midnight]}
  hour_part: {} # {15: [quarter], 30: [half]}
  at_word: [] # "AT 5"
  about_word: [] # "at AROUND 5", "in ABOUT an hour"
  oclock_word: [] # "5 O'CLOCK"
  plus_word: [] # The hour comes first: "ocho Y cuarto",
  minus_word: [] # "ocho MENOS cuarto".
  past_word: [] # The minutes come first: "ten PAST eight",
  to_word: [] # "ten TO eight".
  on_word: [] # "ON Friday", "ON THE 3rd"
  in_word: [] # "IN ten minutes"
  later_word: [] # "ten minutes LATER"
  ago_lead: [] # "HACE diez minutos"
  ago_word: [] # "ten minutes AGO"
  every_word: [] # "EVERY Friday"
  habit_word: [] # It makes a weekday repeat: "LOS lunes".
  other_word: [] # "every OTHER Friday"
  each: {} # {DAILY: [daily], WEEKLY: [weekly], WEEKLY 2: [fortnightly], UNCLEAR: [twice a day]}
  day_set: {} # {"01234": [on weekdays], "56": [at weekends]}
  from_word: [] # "FROM Monday to Friday"
  through_word: [] # "from Monday TO Friday"
  until_word: [] # "daily UNTIL Friday"
  times_word: [] # "three TIMES"
  # These may stand before a time and change nothing: "an alarm FOR tomorrow".
  time_lead_word: []
  # These make a time another one, before it or after it: "BEFORE 5", "5 OR SO".
  changing_before: []
  changing_after: []
phrases:
  time_hint: '.'
  time_opening: '(?<!<letter>|\d)(?<!\d[:./,])(?:<letter>|[\d@])'
  time_glue: ',? (?:(?!<period_lead>)<of_word> )?'
  time_lead: '(?:<time_lead_word>|(?P<by>(?!))) '
  # Words that a span may hold beside its time, and those that it may lack.
  time_span_lead: '(?:<time_lead_word>|<of_word>|<about_word>) '
  time_span_tail: ' <of_word>$'
  time_with_lead: [] # Such as "in {}", which makes a time of the answer "20 minutes".
  said_period: '(?:<period_lead> ?)?<period>'
  time_lead_before: '\b<time_lead_word> $'
  time_place_after: []
  time_changed_before: '(?:\b<changing_before> |\d ?[-–] ?|\d <range_word> )$'
  # Where one of `changing_before` gives a new time instead: "move it TO 8".
  time_moved_before: []
  time_changed_after: ',? ?(?:[-–] ?\d|\d|<changing_after>\b|(?:<range_word>|<and_word>) <at>?\d)'
  # A time, at the ¦, that is part of a reminder's text. The English pack has samples.
  time_in_text: []
  # A bare hour where a time is expected, and the same in full.
  short_time: '(?:(.+) )??((?:\d\d?|<small>)(?:[ .]\d\d)?)((?: \D+)?)'
  short_time_in_full: '\1 @\2\3'

  hours: '\d\d?(?!\d)|<small>\b'
  at: '(?:<at_word> (?:<about_word> )?|@ ?)'
  "on": '(?:<on_word> )?'
  oclock: ' ?<oclock_word>(?!<letter>)'
  minutes: '(?P<minute>\d\d?(?!\d)|(?!<article>\b)<small>\b)'
  minute_unit: '(?: (?![hs]\b)<unit_of_time>)?'
  after_hour: >-
    (?:(?: <plus_word>| (?P<to><minus_word>))? (?:<hour_part=hour_part>\b|(?:(?<=\D )|(?=\d\d))<minutes>(?!\.
    | <month>\b)<minute_unit>))?
  # What shows that a number is no hour.
  no_hour: '(?![:.,/]\d| ?[%°$€]|(?!<oclock>) ?<unit_of_time>|\.? (?:<of_word> )?<month>\b)'
  day_number: '\d\d?(?!\d)|<ordinal>\b|<small>\b'
  th: '(?:\.|-?<ordinal_ending>\b)?'
  in_year: '(?:,? (?:<of_word> )?(?P<year>(?:19|20|21)\d\d))?'
  weekday_list: '<weekday>\b(?:(?:,? <and_word> |, ?| ?- ?| <through_word> )<on><weekday>\b){0,6}'
  weekday_or_through: '\b<weekday>\b|\b<through_word>\b|-'

  # A time is a row of pieces in any order. Their groups are listed in docs/languages.md.
  day_piece:
    - '<near_day=near_day>|<night_day=night_day>'
    - '<on>(?:<which=which> )?<weekday=weekday>'
    - '<on><weekday=weekday> <which=which>'
    - '<week_shift=week_shift>|<month_shift=month_shift>|<year_shift=year_shift>'
    - '<on><weekend=weekend>'
    - '<on><day=day_number><th> ?(?:<of_word> ?)?<month=month><in_year>'
    - '<on_word> (?P<day>\d\d?)<th>(?![\d:/]|[.,]\d|<oclock>| ?<unit_of_time>)(?=$|[,!?]| <at>| <of_word> )'
    - '<on>(?P<year>\d{4})-(?P<month_number>\d\d?)-(?P<day>\d\d?)'
    - '<on>(?P<day>\d\d?)(?:/|\.(?=\d\d?\.))(?P<month_number>\d\d?)(?:[/.](?P<year>\d{4}|\d\d)|\.)?(?!/| ?<unit_of_time>)'
  period_piece:
    - '<period_lead> ?<period=period>'
    - '(?=<lone_period>\b)<period=period>'
  clock_piece:
    - '<at>?(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<seconds>\d\d))?<oclock>?(?: ?<meridiem=meridiem>)?'
    - '(?:<at>|(?=\d\d?\.\d\d<oclock>))(?P<hour>\d\d?)[.h-](?P<minute>\d\d)(?!\d|\.\d)<oclock>?(?: ?<meridiem=meridiem>)?'
    - '<at><hour=hours><no_hour><oclock>?<after_hour>(?: ?<meridiem=meridiem>)?'
    # With no "at", "2 hours" must stay a length.
    - '<hour=hours>(?! ?<unit_of_time>)<oclock><after_hour>(?: ?<meridiem=meridiem>)?'
    - '<hour=hours>(?: ?<meridiem=meridiem>|<oclock>?(?= (?:<period_lead> ?<period>|<lone_period>)\b))'
    - '<at>?<named_hour=named_hour><after_hour>'
    - >-
      <at>?(?:<hour_part=hour_part>|<minutes><minute_unit>) (?:<past_word>|(?P<to><to_word>))
      <hour=hours><no_hour><oclock>?(?: ?<meridiem=meridiem>)?
  count_piece:
    - '<in_word> (?:<about_word> )?<ahead=duration>'
    - '<ago_lead> (?P<back>)<ahead=duration>'
    - '(?P<ahead>(?><duration>)) (?:<later_word>|(?P<back><ago_word>))'
  # Only for a date, an alarm or a timer.
  date_piece: []
  alarm_piece: []
  timer_piece: []
  bare_piece:
    - '(?:<for_word> )?<bare=duration>'
  repeat_piece:
    - '<every_word> (?:(?P<other><other_word>) )?(?P<every><duration>|<unit_of_time>)'
    - '<each=each>'
    - '(?:<every_word> )?<day_set=day_set>'
    - '(?:<every_word>|<habit_word>) (?:(?P<other><other_word>) )?<weekdays=weekday_list>'
    - '(?:<from_word> )?(?=<weekday>(?: <through_word> | ?- ?)<weekday>)<weekdays=weekday_list>'
    - '<every_word> (?P<daily>)<period=period>'
  end_piece:
    - '<for_word> (?P<lasting>(?><duration>))'
    - '<count=cardinal> ?<times_word>'
    - '(?P<until><until_word> )'
  until_closer: []
  several_times: '<cardinal> ?<times_word>'
  zone_piece:
    - '(?P<zone>(?:utc|gmt)(?: ?[-+] ?\d\d?(?::?\d\d)?)?)'
