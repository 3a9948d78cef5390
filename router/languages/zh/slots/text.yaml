words:
  # Words that show a clause, and so are in no name.
  clause: [我, 你, 他, 她, 它, 是, 不, 吗, 呢, 吧, 了, 什么, 啥, 谁, 怎么, 哪, 如果, 但, 然后, 明天, 今天, 起床, 一下, 点钟, 的时候, 名字]
  # What follows 我叫 or 叫我 without being a name.
  description: [外卖, 车, 的士, 滴滴, 快递, 代驾, 救护, 醒, 过来, 过去, 回家, 一声, 一个, 一份, 干嘛, 吃饭, 开会, 上班, 睡觉, 大家, 别, 没, 很, 太, 的,
                傻, 笨, 疯, 错, 人, 服务员, 保安, 警察, 医生]
  pointer: [它, 它们, 这个, 那个, 这些, 那些, 这, 那, 刚才那个, 全部, 东西]
  # One thing, though it holds an "and".
  one_item: [高跟, 跟班, 和牛, 调和油, 和田, 暖和, 温和, 和果子]
  # Sentences that between them reach every phrase, for `warm`.
  warm_up: [东京时间下午五点, 每周一早上九点十分, 两个半小时后, 一点五, 三月三日, 负二加三分之一, 五公里和欧元在北京, 东京, 一个]
phrases:
  statement: '[我你](?![的家们妈爸])'
  not_item: '清单|列表|了$|的(?:材料|食材|原料|东西)|^(?:最后|第)[一二三四五六七八九十\d]{1,3}[个项条样]$|^(?:重复|已完成|已买|东西|所有|全部)'
  not_name: '<clause>|<description>'
  item_break: '<whole=one_item>|(?:,(?!\d)|(?<!\d),|[;、])(?:还有|以及|和(?!牛))?|(?<=[^给])(?:还有|以及|和|跟)(?=.)| and |(?<=[一-鿿]{2}) (?=[一-鿿]{2})'
