# Model-written.
words:
  time_unit:
    second: [s, sek, sec, sekunde, sekunden, sekündige, sekündigen, sekündiger]
    minute: [m, min, mins, minute, minuten, minütchen, minütige, minütigen, minütiger]
    hour: [h, std, stunde, stunden, stündchen, stündige, stündigen, stündiger]
    day: [tag, tage, tagen]
    week: [woche, wochen]
    month: [monat, monate, monaten]
    year: [jahr, jahre, jahren]
phrases:
  unclear_duration: '<vague>|\d+:\d+'
  range_before: '(?:\d|<small>) ?(?:bis|oder|-|–) ?$'
  # "Ne" is a clipped "eine".
  amount: '(?:ne[rn]? (?=halbe|viertel|dreiviertel))?(?><slash_fraction>|<vague>|<unsigned>)(?: weitere)?'
  unit_of_time: '<time_unit>(?![^\W\d])'
  and_fraction: 'eine[rn]? (?:halben?|viertel)'
  # The 30 of "1h30" and "eine Stunde zwanzig", but not of "1h 30m".
  unitless: '(?>\d\d?(?!\d|[.,:]\d)|(?!<article>\b)<small>\b)(?![ -]?<unit_of_time>)'
  duration_part: >-
    (?:(?P<amount>(?><slash_fraction>|<unsigned>))(?: weitere)?[ -]?|(?<![^\W\d]))<unit=time_unit>(?![^\W\d])(?:
    und <fraction=and_fraction>(?![ -]?<unit_of_time>)|(?: und | )?<rest=unitless>)?
  one_length: >-
    <amount>[ -]?<unit_of_time>(?: und <and_fraction>(?![ -]?<unit_of_time>)|(?<=[hm])<unitless>|(?: und)?
    <unitless>(?=$|[,.!?]| (?:an|daran|bitte|timer|stellen|ein)\b))?
  duration: '<one_length>(?:(?:\.?,? und |\.?,? |-|(?=\d))<one_length>){0,4}'
  duration_in_text: '(?<!\d[.,:/])(?<![^\d]-)(?<!^-)<duration>'
  whole_duration: '(?:für |um |auf )?(?:<duration>(?: lang)?|\d\d?:\d\d(?::\d\d)?)'
