words:
  small: {0: [零, 〇], 1: [一, 幺], 2: [二, 两, 俩], 3: [三, 仨], 4: [四], 5: [五], 6: [六], 7: [七], 8: [八], 9: [九]}
  scale: {10: [十], 100: [百], 1000: [千], 10000: [万], 100000000: [亿]}
  # A lone digit after one of these counts in the next scale down: 一万五.
  clipping_scale: [百, 千, 万, 亿]
  # Only in a sum of money.
  money_scale: {1000: [k], 10000: [w]}
  part: {2: [半]}
  article: [一个]
  vague: [几, 多, 来, 余]
  # Ordinary words that begin with a numeral.
  not_number: [一下, 一些, 一起, 一样, 一定, 一直, 一般, 一共, 一会, 一点儿, 一点点, 万一, 千万别, 千万不, 十分感, 百度, 零食, 零钱, 半夜]
phrases:
  numeral: '\d++(?:[.,]\d++){0,12}'
  money_suffix: '<money_scale>(?![a-z\d$])'
  number_word: '<numeral>|<small>|<scale>'
  digit: '[零〇一幺二三四五六七八九]'
  # 千克 is a unit, and so is 两 after a number.
  big: '(?!千[克米卡瓦]|百分之)<scale>'
  cardinal: '(?:<numeral>|[两俩仨]|<digit>|[十百])(?:<big>|<digit>|两(?=[百千万亿])|(?<=[百千万亿零])<numeral>){0,24}+'
  slash_fraction: '\d{1,9}/\d{1,9}(?![\d/]|[.,]\d)'
  unsigned:
    - '(?:\d{1,9} ?)?\d⁄\d\d?'
    - '(?:<cardinal>又)?(?:千|万|<cardinal>)分之<cardinal>(?:点<digit>{1,12})?'
    - '一?半'
    - '几[十百千万]'
    - '<cardinal>(?:点<digit>{1,12}[万亿]?|个半|(?<=[十百千万0])(?:几|多(?!少)|来|余))?'
  sign: '-|负的?|零下'
  number: '<sign>?(?:<slash_fraction>|<unsigned>)'
  number_in_text: >-
    (?<![0-9a-z第周])(?<!\d[:.,/])(?<!星期|礼拜)(?!<not_number>|(?<=万)一)(?><number>)(?!:\d|/\d)
  mixed_parts: >-
    (?:<whole=cardinal>[又个])?(?:一(?=半))?(?=(?:.*分之(?=.)|(?=\d+/))(?P<above>[^/]+)|半)(?:\d+/)?(?P<below>半|[^又/]+?(?=分之)|(?<=/)\d+)(?:分之.+)?(?P<scale>)
  decimal_parts: '<whole=cardinal>点(?P<places><digit>+)(?P<scale>[万亿])?'
