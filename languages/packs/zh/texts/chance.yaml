# Model-written.
description: 抛硬币、掷骰子或随机选择：“掷两个骰子”
intents:
  - name: chance.coin
    patterns:
      - "[来](抛|掷|扔|投|丢|抛掷|投掷)[[{count}](个|枚|次)|下](硬币|铜板|钢镚)[看看|决定|试试|来决定][[是]正面还是反面]"
      - "[是]正面还是(反面|背面)"
    examples:
      - "抛个硬币决定吧"
      - "用硬币来决定"
      - "来[一](count)次抛硬币"
      - "扔[一](count)枚硬币看看"
      - "硬币是正还是反"
      - "我想掷硬币"
      - "丢个硬币告诉我结果"
      - "模拟抛硬币"
      - "投硬币看正反"
      - "猜个正反面"
      - "抛枚硬币试试"
      - "咱们抛硬币吧"
      - "扔个钢镚"
      - "随机抛[一](count)次硬币"
      - "连抛[3](count)次硬币"
    reply: '{% for n in numbers %}{{ "正面" if n else "反面" }}{{ "。" if loop.last else "、" }}{% endfor %}'
  - name: chance.dice
    slots: {count: {before: [个, 颗, 次]}, high: {before: [面]}}
    patterns:
      - "[来](掷|扔|投|摇|丢|抛|投掷|甩)[[{count}](个|颗|次|把|枚|粒)|下][{high}面[的]](骰子|色子|骰)[看看|试试]"
    examples:
      - "来掷个骰子"
      - "摇[一](count)把色子"
      - "我要扔骰子"
      - "骰子掷出几点"
      - "替我投[一](count)次骰子"
      - "模拟掷骰子"
      - "轮到我了，掷骰子"
      - "丢个色子看看点数"
      - "用骰子决定"
      - "咱们摇骰子吧"
      - "随机掷个点数"
      - "同时扔[5](count)个骰子"
      - "来[3](count)颗骰子"
      - "掷[一](count)个[12](high)面的骰子"
      - "骰子摇起来"
    reply: '掷出了 {{ numbers | join("、") }}{{ "，一共 " ~ total if numbers | length > 1 }} 点。'
  - name: chance.number
    patterns:
      - "[生成|来|选|产生][一个|个][[从]{low}(到|至){high}[之间|以内][的]]随机[的](数|数字|整数)"
      - "[随机|随便](选|挑|说|抽|生成|给我|来)(一个|个)([从]{low}(到|至){high}[之间]|{high}以内)的[随机](数|数字|整数)"
    examples:
      - "随便说个数"
      - "给个随机数字"
      - "随机生成一个数"
      - "从[1](low)到[50](high)抽一个数"
      - "我要一个[10](low)到[20](high)的随机整数"
      - "想一个数字"
      - "任意挑个数字"
      - "抽个号码"
      - "来个幸运数字"
      - "在[0](low)到[9](high)里随机取一个"
      - "随机出一个数"
      - "生成[100](low)到[999](high)的随机数"
      - "随机报个数"
      - "摇一个随机数"
      - "[1](low)到[6](high)随便选个数"
    reply: "{{ numbers[0] }}（范围 {{ result.low }} 到 {{ result.high }}）。"
  - name: chance.pick
    patterns:
      - "(随机|随便)(选|挑|抽)(一个|个){options}"
      - "[从|在]{options}[里|中|里面|之间](随机|随便)(选|挑|抽)(一个|个)"
    reply: "我选{{ picked }}。"
replies:
  chance.missing_information: 至少给我两个选项，比如“随机选一个：茶、咖啡”。
  chance.too_many: 一次最多 100 个。
background: [掷出两个六的概率是多少, 这枚硬币值多少钱, 两份工作我该选哪个, 随便推荐一部电影]
