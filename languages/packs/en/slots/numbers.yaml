words:
  small:
    {0: [zero, nought], 1: [one], 2: [two], 3: [three], 4: [four], 5: [five], 6: [six], 7: [seven], 8: [eight],
     9: [nine], 10: [ten], 11: [eleven], 12: [twelve], 13: [thirteen], 14: [fourteen], 15: [fifteen],
     16: [sixteen], 17: [seventeen], 18: [eighteen], 19: [nineteen], 20: [twenty], 30: [thirty],
     40: [forty, fourty], 50: [fifty], 60: [sixty], 70: [seventy], 80: [eighty], 90: [ninety]}
  scale:
    {2: [pair], 12: [dozen], 100: [hundred], 1000: [thousand], 100000: [lakh, lakhs], 1000000: [million],
     10000000: [crore, crores], 1000000000: [billion], 1000000000000: [trillion]}
  clipping_scale: []
  # Only in a sum of money: elsewhere "5k" is a run and "5m" a length.
  money_scale: {1000: [k, ' grand'], 1000000: [m, mn], 1000000000: [bn]}
  part:
    {2: [half, halves], 3: [third, thirds], 4: [quarter, quarters, fourth, fourths], 5: [fifth, fifths],
     6: [sixth, sixths], 8: [eighth, eighths], 10: [tenth, tenths], 16: [sixteenth, sixteenths]}
  digit_word: [zero, one, two, three, four, five, six, seven, eight, nine]
  article: [a, an]
  vague: [a few, few, a couple of, a couple, couple of, couple, several]
phrases:
  numeral: '\d{1,3}(?:(?: \d{3}){2,6}| 000)(?!\d)(?:[.,]\d+)?|\d++(?:[.,]\d++){0,12}|(?<![a-z.])\.\d++'
  money_suffix: '<money_scale>(?![a-z\d$])'
  number_word: '<numeral>|<small>|<scale>'
  spelt: '(?:<scale>(?: and(?= <small>\b))?|<small>)\b'
  cardinal: '<numeral>(?: <scale>\b){0,2}|(?:a (?=<scale>))?<spelt>(?:[ -](?!<small>[ -]<part>\b)<spelt>){0,20}'
  places: '(?: <digit_word>\b){1,12}| <small>\b(?:[ -]<digit_word>\b)?| \d{1,12}'
  worded_fraction: '(?:(?:an?|<small>|\d\d?)[ -]<part>|half|quarter)\b'
  slash_fraction: '\d{1,9}/\d{1,9}(?![\d/]|[.,]\d)'
  unsigned:
    - '(?:\d{1,9} ?)?\d⁄\d\d?'
    - '\d{1,9} <slash_fraction>'
    - '<worded_fraction>(?: (?:of )?an?\b)?(?: <scale>\b)?'
    - 'point<places>'
    - '<cardinal>(?:(?: point<places>| and <worded_fraction>| and <slash_fraction>)(?: <scale>\b)?)?'
  sign: '-|minus |negative '
  number: '<sign>?(?:<slash_fraction>(?: (?:of )?an?\b)?|<unsigned>)'
  number_in_text: '(?<![0-9a-zß-ɏ])(?<!\d[:.,/])(?>(?!(?<=\d )minus|(?<=\d )- )<number>)(?!:\d|/\d|(?:st|nd|rd|th)\b)'
  mixed_parts: >-
    (?:<whole=cardinal>(?: and | (?=\d+/)))??(?:an? |(?P<above><small>|\d+)[ /-])?(?P<below><part>|(?<=/)\d+)(?:
    (?:of )?an?)?(?: <scale=scale>)?
  decimal_parts: '(?:<whole=cardinal> )?point<places=places>(?: <scale=scale>)?'
