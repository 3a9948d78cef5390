words:
  time_unit:
    second: [s, sec, secs, second, seconds]
    minute: [m, min, mins, minute, minutes]
    hour: [h, hr, hrs, hour, hours]
    day: [d, day, days]
    week: [wk, wks, week, weeks]
    fortnight: [fortnight, fortnights]
    month: [month, months]
    year: [yr, yrs, year, years]
phrases:
  unclear_duration: '<vague>|\d+:\d+'
  range_before: '(?:\d|<small>) ?(?:to|or|-|–) ?$'
  amount: '(?><slash_fraction>(?: (?:of )?an?\b)?|(?:<vague>|<unsigned>)(?: more| extra)?|an?(?= (?![smhd]\b|second (?:alarm|timer|reminder)))|another(?= [a-z]{3}))'
  unit_of_time: '<time_unit>(?![a-z''])'
  and_fraction: 'an? (?:half|quarter)|three quarters|1[/⁄]2'
  # The 30 of "1h30" and "an hour and ten", but not of "1h 30m".
  unitless: '(?>\d\d?(?!\d|[.,:]\d)|<small>\b(?:[ -]<digit_word>\b)?)(?![ -]?<unit_of_time>| and <and_fraction>)'
  duration_part: >-
    (?:(?P<amount>(?><slash_fraction>(?: (?:of )?an?\b)?|<unsigned>))(?: more|
    extra)?[ -]?|(?<![a-z]))<unit=time_unit>(?![a-z])(?: and <fraction=and_fraction>(?![
    -]<unit_of_time>| (?:of )?an? )|(?: and | )?<rest=unitless>)?
  one_length: >-
    <amount>[ -]?<unit_of_time>(?: and <and_fraction>(?![ -]<unit_of_time>| (?:of )?an? )|(?<=[hm])<unitless>|(?:
    and)? <unitless>(?=$|[,.!?]| (?:to|from|please|timer)\b))?
  duration: '<one_length>(?:(?:,? and |,? |(?=\d))<one_length>){0,4}'
  duration_in_text: '(?<![\d][.,:/])(?<![^\d]-)(?<!^-)<duration>'
  whole_duration: '(?:for )?(?:<duration>|\d\d?:\d\d(?::\d\d)?)'
