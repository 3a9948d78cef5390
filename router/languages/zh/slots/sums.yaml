words:
  infix:
    "+": ["+", 加, 加上]
    "-": ["-", "–", 减, 减去, 减掉]
    "*": ["*", "×", "·", x, 乘, 乘以, 乘上, 乘于]
    "/": ["/", "÷", 除以, 除于]
    # In school 3除12 is 4; in speech it is often a quarter.
    "?": [除]
    "%": [mod, 模]
    "**": ["^", "**"]
  prefix: {sqrt: ["√", sqrt, 根号, 根号下]}
  postfix:
    sqrt: [的平方根, 的算术平方根, 开平方, 开根号, 开方]
    "** (1 / 3)": [的立方根, 开立方]
    "** 2": [的平方]
    "** 3": [的立方]
    factorial: [的阶乘]
  verb: {}
  link:
    "(": ["("]
    ")": [")"]
    percent: ["%"]
    negative: [负]
    "'s": [的]
    power: [次方, 次幂]
    fold: [倍]
  money: {¥: [¥, 元, 块钱, 块], $: [$, 美元]}
phrases:
  sum_word: '(?:<prefix>|<postfix>|<infix>|<link>)(?:(?<![a-z])|(?![a-z]))'
  operand: '(?<![/^*])<slash_fraction>(?! ?(?:\^|\*\*|%|的))|<unsigned>'
  sum_token: '(?:(?<![a-z])|(?![a-z]))(?:(?<![\d:])(?!<not_number>)[$¥]?(?P<number>(?><operand>))(?!:\d)(?:<money>(?!\d))?|<word=sum_word>)'
