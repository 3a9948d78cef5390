# Model-written.
words:
  time_unit:
    second: [sec, secs]
    minute: [mn, mins]
    day: [journée, journées]
    year: [année, années]
  more_word: [autres, petite, petites, bonne, bonnes]
  range_word: [à, ou]
  for_word: [pendant, pour, durant]
phrases:
  # "un quart D'heure". The s of "trois quarts" is no unit.
  before_unit: '(?: <more_word>)?(?: d''| de |[ -]|(?<=\d))'
