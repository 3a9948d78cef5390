# What a pack's slots/*.yaml start from. docs/languages.md says how a pack adds to it.
words:
  # By value. CLDR gives 0 to 99 and the hundreds. A value may be a decimal: {1.5: [anderthalb]}.
  small: {}
  # Words that multiply what stands before them: {100: [cent, cents], 1000: [mille]}.
  scale: {}
  # By denominator: {2: [half, halves], 4: [quarter]}.
  part: {}
  # These are 1 only where a number must stand: "a", "an".
  article: []
  vague: [] # "a few"
  and_word: [] # "two AND a half", "an hour AND ten minutes", "Monday AND Friday"
  of_word: [] # "a quarter OF an hour", "the 3rd OF May"
  point_word: [] # "two POINT five"
  sign_word: [] # "MINUS two"
  # A lone digit after one of these scales counts in the next scale down.
  clipping_scale: []
  # Only in a sum of money.
  money_scale: {1000: [k]}
phrases:
  numeral: '\d{1,3}(?: \d{3}){1,6}(?!\d)(?:[.,]\d+)?|\d++(?:[.,]\d++){0,12}'
  money_suffix: '<money_scale>(?!<letter>|[\d$])'
  number_word: '<numeral>|<small>|<scale>'
  spelt: '<small>|<scale>'
  spelt_run: '<numeral>(?: <scale>\b){0,2}|<spelt>(?:[ -]?<spelt>){0,8}'
  cardinal: '<spelt_run>(?:(?<=\d)|\b)'
  places: '(?: <small>\b){1,6}| \d{1,12}'
  worded_fraction: '(?:(?:<small>|\d\d?)[ -]?)?<part>'
  slash_fraction: '\d{1,9}/\d{1,9}(?![\d/]|[.,]\d)'
  unsigned:
    - '(?:\d{1,9} ?)?\d⁄\d\d?'
    - '\d{1,9} <slash_fraction>'
    - '(?:<spelt_run>(?: <and_word> | ?(?=<small>)))?<worded_fraction>(?: <scale>\b)?'
    - '<cardinal>(?: <point_word><places>(?: <scale>\b)?)?'
  sign: '-|<sign_word> '
  number: '<sign>?(?:<slash_fraction>|<unsigned>)'
  number_in_text: >-
    (?<!<letter>|\d)(?<!\d[:.,/])(?!<article>\b(?! <scale>\b| <part>\b))(?>(?!(?<=\d )<sign>)<number>(?:(?<=\d)|\b))(?!:\d|/\d)
  mixed_parts: >-
    (?:<whole=spelt_run>(?: <and_word> | ?(?=<small>)| (?=\d+/)))??(?:(?P<above><small>|\d+)[
    /-]?)?(?P<below><part>|(?<=/)\d+)(?: <scale=scale>)?
  decimal_parts: '<whole=cardinal> <point_word><places=places>(?: <scale=scale>)?'
