words:
  near_day:
    {0: [today], 1: [tomorrow, tomorow, tommorow, tommorrow, tmrw, tmr], -1: [yesterday],
     2: [the day after tomorrow, day after tomorrow], -2: [the day before yesterday, day before yesterday]}
  # Days from today, and the part of that day.
  night_day:
    {0 night: [tonight, tonite], 0 morning: [this morning], 0 afternoon: [this afternoon],
     0 evening: [this evening], -1 night: [last night]}
  period:
    {morning: [morning, mornings], afternoon: [afternoon, afternoons], evening: [evening, evenings],
     night: [night, nights]}
  # Words for the night after which 4 and 5 are its small hours.
  dead_of_night: []
  weekday:
    {0: [monday, mon], 1: [tuesday, tues, tue], 2: [wednesday, wed, weds], 3: [thursday, thurs, thur, thu],
     4: [friday, fri], 5: [saturday, sat], 6: [sunday, sun]}
  which: {this: [this], coming: [this coming, the coming, coming], next: [next, this next], last: [last]}
  week_shift: {0: [this week], 1: [next week], 2: [the week after next], -1: [last week]}
  month_shift: {0: [this month], 1: [next month], -1: [last month]}
  year_shift: {0: [this year], 1: [next year], -1: [last year]}
  month:
    {1: [january, jan], 2: [february, feb], 3: [march, mar], 4: [april, apr], 5: [may], 6: [june, jun],
     7: [july, jul], 8: [august, aug], 9: [september, sept, sep], 10: [october, oct], 11: [november, nov],
     12: [december, dec]}
  ordinal:
    {1: [first], 2: [second], 3: [third], 4: [fourth], 5: [fifth], 6: [sixth], 7: [seventh], 8: [eighth],
     9: [ninth], 10: [tenth], 11: [eleventh], 12: [twelfth], 13: [thirteenth], 14: [fourteenth],
     15: [fifteenth], 16: [sixteenth], 17: [seventeenth], 18: [eighteenth], 19: [nineteenth], 20: [twentieth],
     21: [twenty first, twenty-first], 22: [twenty second, twenty-second], 23: [twenty third, twenty-third],
     24: [twenty fourth, twenty-fourth], 25: [twenty fifth, twenty-fifth], 26: [twenty sixth, twenty-sixth],
     27: [twenty seventh, twenty-seventh], 28: [twenty eighth, twenty-eighth],
     29: [twenty ninth, twenty-ninth], 30: [thirtieth], 31: [thirty first, thirty-first], -1: [last]}
  meridiem: {am: [am, a.m., a.m, a m], pm: [pm, p.m., p.m, p m]}
  named_hour: {12: [noon, midday, mid day], 24: [midnight]}
  hour_part: {15: [quarter, a quarter], 30: [half]}
  each:
    {HOURLY: [hourly], DAILY: [daily, everyday], WEEKLY: [weekly], WEEKLY 2: [fortnightly], MONTHLY: [monthly],
     YEARLY: [yearly, annually], UNCLEAR: [biweekly, bi-weekly, bimonthly, twice a day, twice a week, twice daily]}
  day_set:
    "01234": [weekday, weekdays, week day, week days, workday, workdays, work day, working day, working days,
              business day, business days]
    "56": [weekend, weekends]
  zone_code: [utc, gmt, est, edt, et, cst, cdt, ct, mst, mdt, pst, pdt, pt, cet, cest, eet, bst, ist, jst, kst, hkt,
              sgt, aest, aedt, eastern, pacific, central]
  # The first word of every piece below that does not begin with a digit or with one of the lists above.
  time_first_word:
    [at, "@", "on", in, for, the, of, every, each, once, a, an, half, quarter, after, later, around, about, another,
     few, couple, several, my, local, point, this, next, last, coming, nightly, until, till, til, through, thru, ending, up,
     over, repeat]
phrases:
  time_hint: >-
    \d|day|\b(?:to[mn]|tm|mon|tue|wed|thu|fri|sat|sun|morn|after|even|night|noon|mid|week|year|hour|hr|min|sec|fortn|dai|annu|bi|o'?
    ?clock|past|[ap]\.? ?m\b|<small>\b|<ordinal>\b|<zone_code>\b)
  time_opening: >-
    (?<![0-9a-zß-ɏ])(?<!\d[:./,])(?:\d|@|(?:<time_first_word>|<small>|<near_day>|<night_day>|<period>|<weekday>s?|<month>|<ordinal>|<named_hour>|<each>|<day_set>|<zone_code>)\b|(?=[a-z][a-z.'/_
    ]{1,30} time\b))
  time_glue: ',? (?:on the dot |sharp |for (?=(?:<near_day>|<weekday>|<hours>(?:[ :]\w+)? ?<meridiem>)$))?'
  time_lead: '(?:for|at|on|(?P<by>by)) '
  # Words that a span may hold beside its time, and those that it may lack.
  time_span_lead: '(?:for|at|on|in(?! [\d:]+$)|around|about|my|the) '
  time_span_tail: "(?:'s| to| that| for| about| on| at| of| sharp| on the dot)$"
  time_with_lead: ["in {}", "on {}", "in the {}"]
  said_period: '(?:in the |at )?<period>'
  time_lead_before: '\bfor $'
  time_place_after: ' \(?(?:in (?:the )?|(?!to )(?=[a-z ]{3,20}(?:$|\)| to )))'
  time_changed_before: >-
    (?:\b(?:before|after|until|till|til|between|from|since|except|not|or|past|within|starting|through|every|than|half|quarter|week|fortnight|first|second|third|fourth|<small>
    to)|\d
    ?-|\d to|\d and|\d<th>) $|\d-$
  # This "to" gives a new time, and ends no range: "move reminder 1 to 8pm".
  time_moved_before: '\b(?:reminder|routine|number) #?\d+ to $'
  time_changed_after: >-
    ,? ?(?:[-–] ?\d|-?ish\b|(?:or|and|to|until|till|through) (?:at )?(?:\d|so\b|<weekday>\b|<near_day>|noon|midnight)|\d|\((?:<zone_code>|[a-z ]{2,20} time)\)|(?:before|after|except|until(?! (?:it'?s|it is|i'm|i am|i'?ve|i have|i say|he has|she has)? ?done\b| (?:i|he|she|they) (?:do|does|confirm)(?: it)?$)|starting(?! now)|week|of (?:the month|<month>))\b|or (?:two|three)\b)
  # A time, at the ¦, that is part of a reminder's text: "to tell Jo dinner is ¦at 7pm", "to move the ¦3pm meeting".
  time_in_text:
    - '<reminding>(?![^,¦]*\b(?:how|where|what|who|when)\b)[^,¦]+ <linking> ¦'
    - '<reminding>[^,¦]*\b<telling> (?:(?:my |our )?\w+ (?:know )?(?:that|if|whether)|[^,¦]+ (?:i|we|he|she|they|it''s|is|are))\b[^,¦]*¦'
    - '<reminding>[^,¦]* (?:the|my|our|your|their) ¦\d[\d:.]* ?(?:<meridiem>|<oclock>)? (?!<near_day>|<night_day>|<meridiem>\b|in |on |to |of |slot)[a-z]{3}'
  reminding: '\b(?:remind(?:ed|er)?|(?:ping|nudge|alert|notify) me|let me forget)\b'
  linking: '(?:is|are|was|were|will be|starts|begins|ends|opens|closes|arrives|lands|leaves|(?:moved|changed) to)(?: now| still| due)?'
  telling: '(?:tell|text|message|email|ask|warn|inform|say to|let(?= [^,¦]+ know))'
  short_time: '(?:(.+) )??(?<!\bat )((?:\d\d?|<hour_word>)(?: <minute_word>|[ .]\d\d)?)((?: \D+)?)'
  short_time_in_full: '\1 at \2\3'

  hour_word: 'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve'
  minute_word: '(?:twenty|thirty|fou?rty|fifty)(?:[ -]<digit_word>)?|o(?:h)?[ -]<digit_word>|ten|eleven|twelve|[a-z]{3,5}teen'
  hours: '\d\d?|<hour_word>'
  at: '(?:at |@ ?)(?:around |about |exactly )?|around '
  oclock: " ?o'? ?clock"
  # What shows that a number is no hour: "at 5 dollars", "at 10 Main Street".
  no_hour: '(?![:.,/]\d| ?[%°$]| ?<unit_of_time>| (?:dollars|degrees|percent|euros|pounds|miles|[a-z]+ (?:street|st|road|avenue))\b)'
  full_weekday: '(?:mon|tues|wednes|thurs|fri|satur|sun)day'
  day_number: '\d\d?(?=(?:st|nd|rd|th)?\b)|<ordinal>'
  th: '(?:st|nd|rd|th)?'
  in_year: '(?:,? (?P<year>(?:19|20|21)\d\d)(?! ?<meridiem>\b))?'
  weekday_list: '<weekday>s?\b(?:(?:,? and |, ?| ?[-/&] ?| to | through | thru | )<weekday>s?\b){0,6}'
  weekday_or_through: '<weekday>|\bto\b|through|thru|-'

  day_piece:
    - '(?:later )?(?:<near_day=near_day>|<night_day=night_day>)'
    - '(?:on )?(?:<which=which> )?(?P<weekday><full_weekday>|(?<=on |xt |is )<weekday>|<weekday>(?=,? (?:at )?\d| <month>|(?<=^...)$))'
    - '(?:of )?(?:<week_shift=week_shift>|<month_shift=month_shift>|<year_shift=year_shift>)'
    - '(?:on |at |over )?(?:the|this|next) (?P<weekend>weekend)'
    - '(?:on )?<month=month>\.? (?:the )?(?P<day><day_number>|<small>(?:[ -]<digit_word>)?)<th>(?!:\d| ?<meridiem>\b)<in_year>'
    - '(?:on )?(?:the )?<day=day_number><th> (?:of )?<month=month><in_year>'
    - '(?:on the |(?=the \d)the |(?<=day )the )(?P<day>\d\d?(?=st|nd|rd|th)|<ordinal>(?=$| (?:at|of|to|day)\b))<th>(?: day)?(?=$|[,.!?]| (?:at|of|to|in|on|for|every|each|that|about|next|this|please|\d))'
    - '(?:on )?(?P<year>\d{4})[-/](?P<month_number>\d\d?)[-/](?P<day>\d\d?)(?:t(?P<hour>\d\d):(?P<minute>\d\d)(?::(?P<seconds>\d\d))?(?P<full_clock>))?'
    - '(?:on )?(?P<first>\d\d?)(?:/|[-.](?=\d\d?[-.]\d{4}))(?P<second>\d\d?)(?:[-/.](?P<year>\d{4}|\d\d))?(?!/| (?:of|cup|an?)\b| ?<unit_of_time>)'
  period_piece:
    - '(?:in the |at |the )<period=period>'
    - '<period=period>(?= \d[\d:.]* ?<meridiem>\b)'
    - '(?<=day |row |mrw |mon |tue |wed |thu |fri |sat |sun |\dth |\dst |\dnd |\drd |ock )<period=period>'
  clock_piece:
    - '<at>?(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<seconds>\d\d))?(?: ?<meridiem=meridiem>|<oclock>| ?h(?:rs)?)?'
    - '<at>?<hour=hours>(?:[ .-]?(?P<minute>\d\d|<minute_word>))?(?:<oclock>)? ?<meridiem=meridiem>'
    - '<at>?<hour=hours>(?:<oclock>|(?:[ .-](?P<minute>\d\d|<minute_word>))?(?= (?:in the <period>|at night|<night_day>|<named_hour>)\b))'
    - '<at><hour=hours>(?:[ .h-](?P<minute>\d\d|<minute_word>)|h)?\b<no_hour>'
    - '<at>(?P<hour>0\d|1[3-9]|2[0-3])(?P<minute>[0-5]\d)(?: ?h(?:ours|rs)?)?\b<no_hour>'
    - '(?<=night |rning |ening |rnoon )<hour=hours>(?: (?P<minute>\d\d|<minute_word>))?(?=$| to )'
    - '<at>?(?:high )?<named_hour=named_hour>'
    - >-
      <at>?(?:<hour_part=hour_part>|(?P<minute>(?:\d\d?|<minute_word>|<digit_word>)(?=
      past| after| min)|five|ten|twenty(?:[ -]five)?)(?: min(?:ute)?s?)?) (?:past|after|(?<!half
      )(?P<to>to|till|til|before)) (?:<hour=hours>(?:<oclock>)?(?: ?<meridiem=meridiem>)?\b<no_hour>|<named_hour=named_hour>)
  count_piece:
    - '(?:in|after) (?:about |exactly |around |like )?<ahead=duration>(?:''s?)?(?: time| from (?:now|today))?'
    - '(?:for )?(?P<ahead>(?><duration>)) (?P<back>(?=ago))?(?:from now|from today|later|ago)'
  # Only for a date: "tomorrow's weather".
  date_piece:
    - "(?:<near_day=near_day>|<night_day=night_day>|<weekday=full_weekday>)'s"
  # Only for an alarm: "for 7".
  alarm_piece:
    - 'for <hour=hours>(?:[ .-](?P<minute>\d\d|<minute_word>))?(?=$|[,.!?](?!\d)| (?:<near_day>|<full_weekday>|on|every|please)\b)'
    - 'for (?P<hour>0\d|1[3-9]|2[0-3])(?P<minute>[0-5]\d)(?=$|[,.!?](?!\d)| (?:<near_day>|<full_weekday>|on|every|please)\b)'
  # Only for a timer.
  timer_piece:
    - '(?:until|till?) (?P<hour>\d\d?)(?::(?P<minute>\d\d))? ?<meridiem=meridiem>'
  bare_piece:
    - '(?:for )?<bare=duration>'
  repeat_piece:
    - '(?:of )?(?:every|each|once every|once an?) (?:(?P<other>other|second) |single )?(?P<every><duration>|(?![smhd]\b)<unit_of_time>)'
    - '<each=each>'
    - '(?P<daily>)(?P<period>night)ly'
    - '(?:on )?(?:every|each) (?:(?P<other>other) )?(?:<weekdays=weekday_list>|<day_set=day_set>)'
    - '(?:on )?(?=<full_weekday>s\b|<weekday>(?: ?- ?| to | through | thru )<weekday>s\b|mon(?:day)?(?: ?- ?| to | through | thru )fri)<weekdays=weekday_list>'
    - '(?:on |at )?(?=[a-z ]{4,12}(?:day|end)s\b)<day_set=day_set>'
    - '(?:every|each) (?:(?P<other>other) )?(?P<daily>)<period=period>'
    - '(?:on )?(?:the|every) <nth=day_number><th> <weekday=weekday> of (?:every|each|(?<=day of )the) (?P<every>month)'
    - '(?:on )?(?:every|the(?=.{1,20} of (?:every|each))) <day=day_number><th>(?: day)? of (?:every|each|the) (?P<every>month)'
  # `total` is a count that is surely the series', while `count` may be the task's.
  end_piece:
    - '(?:for|over) the (?:next|coming) (?P<lasting>(?:\d+|<small>) days)(?= at (?:\d|noon))(?P<daily>)'
    - '(?:for|over) (?:the (?:next|coming) )?(?P<lasting>(?><duration>))(?! (?:of|from now|later)\b)(?: straight| in a row| running)?'
    - '(?:for|over) the (?:next|coming) (?P<lasting>hour|day|week|fortnight|month|year)'
    - '(?:for )?<count=cardinal> times(?! (?:an?|per|each) )'
    - '(?:repeat |for a total of |(?=.{1,20} times (?:in )?(?:total|all)))<total=cardinal> times(?: (?:in )?(?:total|all))?'
    - '(?P<until>(?:up )?(?:until|till?|through|thru|ending) )'
  until_closer: ' inclusive'
  several_times: '<cardinal> times|twice'
  zone_piece:
    - '(?:my|local|my local) time'
    - '(?P<zone>(?:utc|gmt) ?[-+] ?\d\d?(?::?\d\d)?|<zone_code>)(?: standard| daylight)?(?: time)?'
    - '(?<=[\dmknt] )(?:in )?(?!(?:my|local|to|that|about|the|it|its|it''s|for|on|in|at|a|of|and|is|every|each|this|next|<near_day>|<night_day>|<weekday>)\b)(?P<zone>[a-z][a-z./_]+(?: (?!time)[a-z]+){0,2}) time'
