# Model-written.
words:
  small: {0: [ноль, нуль], 1.5: [полтора, полторы, полутора]}
  scale:
    1000: [тысяча, тысячи, тысяч, тысячу, тысячах, тыс, тыщ, тыщи]
    1000000: [миллион, миллиона, миллионов, млн]
    1000000000: [миллиард, миллиарда, миллиардов, млрд]
  part:
    2: [пол, полу, половина, половину, половины, половиной]
    3: [треть, трети, третью]
    4: [четверть, четверти, четвертью]
  vague: [несколько, пару, пара, парочку]
  and_word: [и, с]
  point_word: [запятая, точка]
  sign_word: [минус]
  money_scale: {1000: [к]}
phrases:
  # A number is joined to the adjective in "пятиминутный".
  cardinal: '<spelt_run>(?:(?<=\d)|\b|(?=минутн|секундн|часов[оы]))'
  # "Пол" is a half only before a unit or a scale. Alone it is a floor.
  worded_fraction: '(?:(?:<small>|\d\d?)[ -]?)?(?!полу?\b(?![ -](?:<time_unit>|<unit>|<scale>)))<part>'
