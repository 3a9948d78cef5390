description: 做算术：“80的15%是多少”
intents:
  - name: calc.evaluate
    slots:
      expression: expression
    patterns:
      - "[算|算下|算算|算出|计算|计算下|计算出|求]{expression}[一共|总共|应该](等于|是|得|=|有|为|结果是|还剩|剩)[多少|几|什么|啥][[你知道]吗]"
      - "(算|算下|算算|算出|计算|计算下|计算出|求|求出|解|把|将){expression}[的结果|的值|的答案]"
      - "{expression} | {expression}多少"
      - "{expression}的(结果|答案|值|得数)[是(多少|几|什么)]"
    examples: [48除以6得多少, 帮我算算312加89, 14乘27是几, 我想知道210减45的结果, 529的平方根是多少, 340的12%有多少, 2的12次方等于几,
               算一下7.5乘以4, 一千减三百八十七还剩多少, 九乘十一的答案, 18的平方是多少, 96的三分之一是多少, 这道题63/9等于多少,
               128加377一共多少, 求5*(3+4)的值]
    reply: >-
      {{ expression | replace(" ** ", "^") | replace("*", "×") | replace("/", "÷") }} {{ "=" if exact else "≈" }} {{ value }}
replies:
  calc.division_by_zero: 除数不能为零，这道题没有答案。
  calc.too_large: 数字太大了，我算不了。
  calc.too_long: 算式太长了。
  calc.undefined: 这道题在实数范围内没有答案。
  calc.unreadable: 我看不懂这个算式。
background: [解方程2x+3=11, 个人所得税怎么算, 比赛结果是3比1, 帮我算算命, 什么是质数]
