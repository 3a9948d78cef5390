# A space always divides Chinese items, so no list of goods is needed here.
words:
  container: [个, 只, 斤, 公斤, 千克, 克, 两, 升, 毫升, 瓶, 盒, 袋, 包, 箱, 罐, 桶, 把, 根, 条, 块, 颗, 棵, 打, 卷, 提, 支, 本, 件, 双, 份, 串, 板, kg, g, ml, l]
phrases:
  quantity: '(?:<cardinal>|半|几) ?<container>半?'
  flavour: '(?!)'
  compound_good: '(?!)'
  one_good: '(?!)'
  plural_then_more: '(?!)'
  no_row_of_goods: '(?!)'
