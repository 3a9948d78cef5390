# Model-written.
description: 换算单位：“5英里是多少公里”
intents:
  - name: units.convert
    slots: {target: {ask: 换算成什么单位？}}
    patterns:
      - "[算|算算|换算][{amount}][个]{source}[地|水][大概|大约|约][是|等于|有|合|折合|相当于|里有|里面有|能换|换算成|换成](多少|几)[个]{target}"
      - "[把|将|换算|转换][{amount}][个]{source}((换算|换|转换|转|转化|折合|折算)[成|为|到]){target}[[是|等于|有]多少]"
      - "(多少|几)[个]{target}(是|等于|为){amount}{source}"
      - "{source}{amount}度(是|等于|相当于|换算成)({target}(多少|几)[度]|(多少|几){target})"
      - "{source}(和|与|跟|到){target}[之间][的]((怎么|如何)(换算|转换)|换算[关系][是什么|是多少])"
      - "(怎么|如何)[把|将][{amount}]{source}(换算成|换成|转换成|转换为){target}"
    examples:
      - "[12](amount)[英寸](source)折合多少[厘米](target)"
      - "[70](amount)[公斤](source)用[磅](target)表示是多少"
      - "[3](amount)[升](source)大概几[品脱](target)"
      - "[350](amount)[华氏度](source)对应多少[摄氏度](target)"
      - "[26](amount)[英里](source)合几[公里](target)"
      - "[8](amount)[盎司](source)有几[克](target)"
      - "[2](amount)[杯](source)相当于多少[毫升](target)"
      - "[400](amount)[米](source)换算一下是几[码](target)"
      - "[9](amount)[米](source)有多少[英尺](target)呢"
      - "[5](amount)[英亩](source)折成[公顷](target)"
      - "[加仑](source)和[升](target)怎么换算"
      - "[40](amount)[摄氏度](source)是[华氏](target)多少"
      - "算算[3](amount)[英尺](source)是几[米](target)"
      - "我想知道[2](amount)[吨](source)是多少[千克](target)"
      - "[1](amount)[海里](source)有多少[米](target)"
    reply: "{{ given }} = {{ equals }}"
replies:
  units.incompatible: 这两个单位量的不是同一种东西，没法换算。
  units.unknown_unit: 我不认识这个单位。
  units.too_cold: 这比绝对零度还低。
  units.too_large: 数值太大了。
background: [北京到上海有多少公里, 一个鸡蛋有多少克蛋白质, 每天该喝多少升水, 把这个文件转换成PDF, 苹果多少钱一斤]
