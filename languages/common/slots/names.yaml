# Sums, money, units and places. The English pack has samples of each table.
words:
  infix: {"+": ["+"], "-": ["-", "–"], "*": ["*", "×", "·", x], "/": ["/", "÷"], "**": ["^", "**"]}
  prefix: {sqrt: ["√"]}
  postfix: {}
  verb: {}
  link: {"(": ["("], ")": [")"], percent: ["%"]}
  money: {$: [$], €: [€], £: [£]}

  # By ISO code, over CLDR's names and the English words. Add everyday words and their cases.
  currency: {}
  weak_currency: [] # Also ordinary words.
  currency_family: {}
  shared_sign: [$, ¥]
  cent_word: []

  # By pint's name, over CLDR's names and the English words. Add short forms and cases.
  unit: {}
  weak_unit: [] # Also ordinary words.
  plain_unit: [] # Single letters that are units wherever they stand.
  amount_word: [] # A weak name counts after one of these: "TO", "how MANY".

  # Over CLDR's countries and all the names that GeoNames has: {Köln/DE: [Colonia]}. Replies spell it as here.
  place_alias: {}
  region: {}
  not_place: [] # Also ordinary words: taken only with a capital, after a cue.
  never_place: []
  given_name: []
  unclear_place: []
  place_article: [] # "THE Netherlands"
  in_place_word: [] # "IN Paris"
  place_word: [] # Weaker cues: "FOR Paris".
  zone_name: {}
phrases:
  sum_word: '(?:<prefix>|<postfix>|<infix>|<verb>|<link>)(?:(?<!<letter>)|(?!<letter>))'
  operand: '(?<![/^*])(?<!\d )<slash_fraction>(?! ?(?:\^|\*\*|%))|<unsigned>(?:(?<=\d)|\b)'
  sum_token: >-
    (?:(?<!<letter>)|(?!<letter>))(?:(?<![\d:])[$€£]?(?P<number>(?><operand>))(?!:\d)(?:
    ?<money>(?!<letter>|\d))?|<word=sum_word>)
  cents: '(?: <and_word>)? <hundredths=cardinal>(?: ?<cent_word>\b|$)'
  amount_cue: '(?:\d|\b(?:<small>|<scale>|<part>|<amount_word>))[ -]?$'
  not_unit: 'in\b'
  place_cue: '\b(?:<in_place_word>|<place_word>) ?(?:<place_article> ?)?$'
  strong_place_cue: '\b<in_place_word> $'
  place_cue_after: []
  zone_suffix: [] # The " time" of "Tokyo time", ending in $.
  zone_in_text: '(?:utc|gmt)(?: ?[-+] ?\d\d?(?::?\d\d)?)?|[a-z]{2,12}(?:/[a-z][a-z0-9_+-]{1,30}){1,2}|<zone_name>'
