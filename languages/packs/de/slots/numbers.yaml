# Model-written.
words:
  small: {1: [ein, eine, einen, einer, einem], 2: [zwo], 1.5: [anderthalb]}
  scale: {12: [dutzend], 100: [hundert], 1000: [tausend], 1000000: [million, millionen, mio], 1000000000: [milliarde, milliarden, mrd]}
  money_scale: {1000: [k]}
  part: {2: [halb, halbe, halben, halbes, halber], 3: [drittel], 4: [viertel], 5: [fünftel], 8: [achtel], 10: [zehntel]}
  digit_word: ["null", eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun]
  article: [ein, eine, einen, einer, einem]
  vague: [ein paar, paar, einige, einigen, mehrere, mehreren, wenige, wenigen]
phrases:
  numeral: '\d{1,3}(?:(?: \d{3}){2,6}| 000)(?!\d)(?:[.,]\d+)?|\d++(?:[.,]\d++){0,12}'
  money_suffix: '<money_scale>(?![\w$])'
  number_word: '<numeral>|<small>|<scale>'
  # One word holds a whole number: "zweihundertfünfzig".
  spelt: '(?:<small>?<scale>(?:und)?){1,4}<small>?|<small>'
  cardinal: '<numeral>(?: <scale>\b){0,2}|<spelt>(?: <scale>\b(?: <spelt>\b)?){0,3}'
  places: '(?: <digit_word>\b){1,12}| <small>\b| \d{1,12}'
  # The "eine" of "eine dreiviertel Stunde" is an article, and adds nothing.
  worded_fraction: '(?:<article> (?=drei ?viertel))?(?:(?:<small>|\d\d?) ?)?<part>'
  slash_fraction: '\d{1,9}/\d{1,9}(?![\d/]|[.,]\d)'
  unsigned:
    - '(?:\d{1,9} ?)?\d⁄\d\d?'
    - '\d{1,9} <slash_fraction>'
    - '<worded_fraction>(?: <scale>\b)?'
    - '<cardinal>(?: ?einhalb| ?dreiviertel| ?einviertel| und <worded_fraction>| komma<places>)?(?: <scale>\b)?'
  sign: '-|minus '
  number: '<sign>?(?:<slash_fraction>|<unsigned>)'
  number_in_text: '(?<!\w)(?<!\d[:.,/])(?!<article>\b(?! (?:<scale>|<part>|komma)))(?>(?!(?<=\d )minus|(?<=\d )- )<number>)(?!:\d|/\d)'
  mixed_parts: >-
    (?:<article> (?=drei ?viertel))?(?:<whole=cardinal>(?: und | (?=\d+/)| ?(?=ein(?:halb|viertel)|dreiviertel)))??(?:(?P<above><small>|\d+)[
    /]?)?(?P<below><part>|(?<=/)\d+)(?: <scale=scale>)?
  decimal_parts: '<whole=cardinal> komma<places=places>(?: <scale=scale>)?'
