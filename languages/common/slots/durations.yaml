words:
  # Keyed by second, minute, hour, day, week, month or year. CLDR gives the plain forms; add cases and short forms.
  time_unit: {second: [s], minute: [min], hour: [h]}
  # Those of `time_unit` that alone mean one of it, as "час" does.
  lone_unit: []
  more_word: [] # "five MORE minutes"
  range_word: [] # "five TO ten minutes", "five OR ten"
  for_word: [] # "FOR ten minutes"
phrases:
  unclear_duration: '<vague>|\d+:\d+'
  range_before: '(?:\d|\b<small>)(?: <range_word> | ?[-–] ?)$'
  before_unit: '(?: <more_word>)?(?: <of_word>)?[ -]?(?!(?<=<letter>)<letter>\b)'
  unit_of_time: '<time_unit>(?!<letter>)'
  and_fraction: '(?:<worded_fraction>\b|1[/⁄]2)(?!<before_unit><unit_of_time>)'
  # The 30 of "1h30", but not of "1h 30min".
  unitless: '(?>\d\d?(?!\d|[.,:/⁄]\d)|(?!<article>\b)<small>\b)(?!<before_unit><unit_of_time>|[ -]<part>| <and_word> <part>)'
  duration_part: >-
    (?:(?P<amount><slash_fraction>|<unsigned>)<before_unit>|(?<!<letter>))<unit=time_unit>(?!<letter>)(?:
    <and_word> <fraction=and_fraction>|(?: <and_word> | )?<rest=unitless>)?
  one_length: >-
    (?:(?:<slash_fraction>|<vague>|<unsigned>)<before_unit><unit_of_time>|<lone_unit>\b)(?: <and_word>
    <and_fraction>|(?:(?: <and_word>)? )?<unitless>)?
  duration: '<one_length>(?:(?:,? <and_word> |,? |-|(?=\d))<one_length>){0,4}'
  duration_in_text: '(?<!\d[.,:/])<duration>'
  whole_duration: '(?:<for_word> )?(?:<duration>|\d\d?:\d\d(?::\d\d)?)'
