words:
  # Words that show a clause, and so are in no name.
  clause: [我, 你, 他, 她, 它, 是, 不, 吗, 呢, 吧, 了, 什么, 啥, 谁, 怎么, 哪, 如果, 或, 但, 然后, 明天, 今天, 起床, 一下, 点钟, 的时候, 名字]
  # What follows 我叫 or 叫我 without being a name.
  description: [外卖, 车, 的士, 滴滴, 快递, 代驾, 救护, 醒, 过来, 过去, 回家, 一声, 一个, 一份, 干嘛, 吃饭, 开会, 上班, 睡觉, 大家, 别, 没, 很, 太, 的,
                傻, 笨, 疯, 错, 人, 服务员, 保安, 警察, 医生]
  pointer: [它, 它们, 这个, 那个, 这些, 那些, 这, 那, 刚才那个, 全部, 东西]
  # One thing, though it holds an "and".
  one_item: [高跟, 跟班, 和牛, 调和油, 和田, 暖和, 温和, 和果子]
  # Sentences that between them reach every phrase, for `warm`.
  warm_up: [东京时间下午五点, 每周一早上九点十分, 两个半小时后, 一点五, 三月三日, 负二加三分之一, 五公里和欧元在北京, 东京, 一个]
phrases:
  # Words that a span may hold beside its value.
  span_lead: '(?:[在于到从去往为给是的第]|换?成|多少|我的) ?'
  span_tail: '(?:的|[之以]?后|[个位号次里上中]|那边|那里|这边)$'
  statement: '[我你](?![的家们妈爸])'
  pointing: '^<pointer>$|^老(?:样子|[几三]样|规矩)|(?:[买要说]|提到)过?的$|[那这](?:些|几样)$|一样的$'
  not_item: '清单|列表|除了|不要|如果|然后|提醒我|了$|的(?:材料|食材|原料|东西)|^(?:最后|第)[一二三四五六七八九十\d]{1,3}[个项条样]$|^(?:重复|已完成|已买|东西|所有|全部)'
  not_name: '<clause>|<description>'
  task_break: '、|(?<=[一-鿿])[,;]|[,;](?=[一-鿿])|(?<=[一-鿿]) +(?=[一-鿿])|(?<=\ufffc)和(?=\ufffc)'
  line_break: '\n|,(?!\d)|(?<!\d),|[;、]'
  # For finding the note, reminder or item that a few words refer to.
  quantity_at_edge: '^<quantity>|<quantity>$'
  item_break: '<whole=one_item>|(?:,(?!\d)|(?<!\d),|[;、])(?:还有|以及|和(?!牛))?|(?<=[^给])(?:还有|以及|和|跟)(?=.)| and |(?<=[一-鿿\ufffc]) +(?=[一-鿿\d\ufffc])'
