# Model-written.
description: 换算货币：“100美元是多少人民币”
intents:
  - name: currency.convert
    slots: {target: {ask: 换成哪种货币？}}
    patterns:
      - "[算|算算][今天|今日|现在|目前|当前|最新|实时][的][{amount}][块|个]{source}[现在|今天][大概|大约|约][能|可以][是|等于|合|折合|值|价值|相当于|换|兑|兑换|换成|换到|换算成|兑换成|买](多少|几)([块|个|钱]{target}|钱)"
      - "[把|将|换算][{amount}][块]{source}(换算|换|兑换|兑|转换|转|折合|折算)[成|为]{target}[[是|有|等于|能换]多少[钱]]"
      - "[今天|今日|现在|目前|当前|最新|实时][的][{amount}]{source}(兑|对|和|与|跟|兑换|换|到|比|相对于){target}[之间][的][今天|今日|现在|目前|当前|最新|实时][的](汇率|比价|牌价|兑换率|汇价)[现在|今天][是][多少|什么|怎么样|如何|怎样[的]]"
      - "[今天|今日|现在|目前|当前|最新|实时][的]{source}[的][今天|今日|现在|目前|当前|最新|实时][的]([是](什么|多少)汇率|汇率[现在|今天][是][多少[{target}]|什么|怎么样|如何])"
      - "[今天|今日|现在|目前|当前|最新|实时][的][{amount}]{source}(兑|对|兑换){target}[[现在|今天][是]多少] | 汇率{source}(兑|对|换){target}"
      - "(多少|几)[块]{target}[能|可以](等于|是|换|兑换){amount}{source}"
    examples:
      - "[80](amount)[欧元](source)折成[日元](target)"
      - "[250](amount)[美元](source)能兑到多少[欧元](target)"
      - "[40](amount)[英镑](source)用[美元](target)算是多少"
      - "[5000](amount)[日元](source)大概多少[人民币](target)"
      - "[75](amount)[瑞士法郎](source)值几[欧元](target)"
      - "[300](amount)[人民币](source)换[美元](target)有多少"
      - "[60](amount)[加元](source)兑[欧元](target)"
      - "[20](amount)[美元](source)买得到多少[港币](target)"
      - "[欧元](source)对[美元](target)现在什么价"
      - "查查[英镑](source)换[欧元](target)的汇率"
      - "今天[美元](source)换[日元](target)怎么算"
      - "[港币](source)和[人民币](target)的比价"
      - "[15](amount)[澳元](source)相当于多少[日元](target)"
      - "算一下[900](amount)[泰铢](source)是多少[人民币](target)"
      - "[韩元](source)兑[人民币](target)的牌价"
    reply: "{{ amount | number }} {{ source }} = {{ value | number }} {{ target }}（{{ date | date }}参考汇率，来自 Frankfurter）"
replies:
  currency.no_rate: 查不到这两种货币之间的汇率。
  currency.unknown_currency: 我不认识这种货币。
  currency.too_large: 金额太大了。
  currency.busy: 汇率服务正忙，请过一分钟再试。
  currency.unavailable: 现在查不到汇率，请稍后再试。
background: [给我弟转50美元, 匈牙利用什么货币, 机场哪里可以换钱, 明年欧元会涨吗, 比特币现在多少钱]
