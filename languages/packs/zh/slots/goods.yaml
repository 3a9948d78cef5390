# A space always divides Chinese items, so no list of goods is needed here.
words:
  container: [个, 只, 斤, 公斤, 千克, 克, 两, 升, 毫升, 瓶, 盒, 袋, 包, 箱, 罐, 桶, 把, 根, 条, 块, 颗, 棵, 打, 卷, 提, 支, 本, 件, 双, 份, 串, 板, kg, g, ml, l]
  # Everyday goods, so that a row of them with no spaces can be divided.
  good:
    [鸡蛋, 牛奶, 面包, 酸奶, 黄油, 奶酪, 大米, 面条, 面粉, 饺子, 馒头, 豆腐, 豆浆, 酱油, 料酒, 蚝油, 白糖, 猪肉, 牛肉, 羊肉, 鸡肉, 鸡翅, 排骨, 香肠,
     白菜, 青菜, 菠菜, 生菜, 芹菜, 香菜, 韭菜, 土豆, 番茄, 西红柿, 黄瓜, 茄子, 萝卜, 胡萝卜, 洋葱, 大蒜, 生姜, 辣椒, 蘑菇, 玉米, 南瓜, 西兰花,
     苹果, 香蕉, 橙子, 橘子, 葡萄, 西瓜, 草莓, 芒果, 柠檬, 啤酒, 可乐, 咖啡, 果汁, 饼干, 薯片, 纸巾, 牙膏, 牙刷, 洗发水, 洗衣液, 洗洁精, 垃圾袋]
phrases:
  quantity: '(?:<cardinal>|半|几) ?<container>半?'
  flavour: '<good>'
  compound_good: '(?!)'
  one_good: '<good>'
  plural_then_more: '(?!)'
  no_row_of_goods: '(?!)'
