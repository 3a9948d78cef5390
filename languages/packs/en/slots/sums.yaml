words:
  infix:
    "+": ["+", plus, added to]
    "-": ["-", "–", minus, take away, less]
    "*": ["*", "×", "·", x, times, multiplied by, multiply by]
    "/": ["/", "÷", divided by, divide by, over]
    "%": [mod, modulo]
    "**": ["^", "**", to the power of, to the power, raised to the power of, raised to the, raised to, to the]
  prefix:
    sqrt: ["√", sqrt, sqrt of, the sqrt of, square root, square root of, the square root of]
    "** (1 / 3)": [cube root of, the cube root of, cubed root of, the cubed root of]
    "** 2": [square of, the square of]
    "** 3": [cube of, the cube of]
    factorial: [factorial of, the factorial of]
    "* 2": [double, twice]
    "* 3": [triple]
  postfix: {"** 2": [squared], "** 3": [cubed], "* 2": [doubled], "/ 2": [halved], factorial: [factorial]}
  # Keyed by the operator, then the links that may join its operands.
  verb:
    "+ and to": [add, add up, add together, sum, sum of, the sum of, total of, the total of]
    "- from": [subtract, take, deduct]
    "* and by": [multiply, product of, the product of]
    "/ by": [divide]
  link:
    "(": ["("]
    ")": [")"]
    percent: ["%", percent, per cent, pct]
    negative: [negative]
    power: [power]
    of: [of, tip on, tip for, tip of]
    "off": ["off", off of]
    and: [and, ",", ", and"]
    to: [to]
    from: [from, away from]
    by: [by, with]
  # A sum may be about money, of one kind.
  money: {$: [$, dollar, dollars, bucks], €: [€, euro, euros], £: [£], ¥: [¥]}
phrases:
  sum_word: '(?:<prefix>|<postfix>|<infix>|<verb>|<link>)(?:(?<![a-z])|(?![a-z]))'
  # "1/2" is one operand in "6 divided by 1/2" and "1/2 of 90", but not in "2^1/2".
  operand: '(?<=to the )(?:\d\d?(?:st|nd|rd|th)(?= power)|(?!last)<ordinal>(?= power|$))|(?<![/^*])(?<!\d )<slash_fraction>(?! ?(?:\^|\*\*|%|squared|cubed|to the))|<unsigned>'
  sum_token: '(?:(?<![a-z])|(?![a-z]))(?:(?<![\d:])[$€£¥]?(?P<number>(?><operand>))(?!:\d|(?:st|nd|rd|th)\b)(?: ?<money>(?![a-z\d]))?|<word=sum_word>)'
