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
  more_word: [weitere]
  range_word: [bis, oder]
  for_word: [für]
phrases:
  # "Ne" is a clipped "eine".
  one_length+: ['ne[rn]? (?:halben? |viertel ?|dreiviertel ?|(?=stunde\b|minute\b|woche\b))<unit_of_time>']
  duration: '<one_length>(?:(?:\.?,? und |\.?,? |-|(?=\d))<one_length>){0,4}'
