description: 换算单位：“5英里是多少公里”
intents:
  - name: units.convert
    slots:
      amount: {type: number, required: false}
      source: unit
      target: {type: unit, ask: 换算成什么单位？}
    patterns:
      - "[算|算算|换算][{amount}][个]{source}[地|水][大概|大约|约][是|等于|有|合|折合|相当于|里有|里面有|能换|换算成|换成](多少|几)[个]{target}"
      - "[把|将|换算|转换][{amount}][个]{source}((换算|换|转换|转|转化|折合|折算)[成|为|到]){target}[[是|等于|有]多少]"
      - "(多少|几)[个]{target}(是|等于|为){amount}{source}"
      - "{source}{amount}度(是|等于|相当于|换算成)({target}(多少|几)[度]|(多少|几){target})"
      - "{source}(和|与|跟|到){target}[之间][的]((怎么|如何)(换算|转换)|换算[关系][是什么|是多少])"
      - "(怎么|如何)[把|将][{amount}]{source}(换算成|换成|转换成|转换为){target}"
      - "换算{amount}{source}"
    examples: [12英寸折合多少厘米, 70公斤用磅表示是多少, 3升大概几品脱, 350华氏度对应多少摄氏度, 26英里合几公里, 8盎司有几克, 2杯相当于多少毫升,
               400米换算一下是几码, 9米有多少英尺呢, 5英亩折成公顷, 加仑和升怎么换算, 40摄氏度是华氏多少, 算算3英尺是几米, 我想知道2吨是多少千克, 1海里有多少米]
    reply: "{{ given }} = {{ equals }}"
replies:
  units.incompatible: 这两个单位量的不是同一种东西，没法换算。
  units.unknown_unit: 我不认识这个单位。
  units.too_cold: 这比绝对零度还低。
  units.too_large: 数值太大了。
background: [北京到上海有多少公里, 一个鸡蛋有多少克蛋白质, 每天该喝多少升水, 把这个文件转换成PDF, 苹果多少钱一斤]
