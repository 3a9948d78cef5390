# Model-written.
description: 做算术：“80的15%是多少”
intents:
  - name: calc.evaluate
    patterns:
      - "[算|算下|算算|算出|计算|计算下|计算出|求]{expression}[一共|总共|应该](等于|是|得|=|有|为|结果是|还剩|剩)[多少|几|什么|啥][[你知道]吗]"
      - "{expression} | {expression}多少"
    examples:
      - "[48除以6](expression)得多少"
      - "帮我算算[312加89](expression)"
      - "[14乘27](expression)是几"
      - "我想知道[210减45](expression)的结果"
      - "[529的平方根](expression)是多少"
      - "[340的12%](expression)有多少"
      - "[2的12次方](expression)等于几"
      - "算一下[7.5乘以4](expression)"
      - "[一千减三百八十七](expression)还剩多少"
      - "[九乘十一](expression)的答案"
      - "[18的平方](expression)是多少"
      - "[96的三分之一](expression)是多少"
      - "这道题[63/9](expression)等于多少"
      - "[128加377](expression)一共多少"
      - "求[5*(3+4)](expression)的值"
    reply: >-
      {{ expression | replace(" ** ", "^") | replace("*", "×") | replace("/", "÷") }} {{ "=" if exact else "≈" }} {{ value }}
replies:
  calc.division_by_zero: 除数不能为零，这道题没有答案。
  calc.too_large: 数字太大了，我算不了。
  calc.too_long: 算式太长了。
  calc.undefined: 这道题在实数范围内没有答案。
  calc.unreadable: 我看不懂这个算式。
background: [解方程2x+3=11, 个人所得税怎么算, 比赛结果是3比1, 帮我算算命, 什么是质数]
