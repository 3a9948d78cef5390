replies:
  turn.sources: "来源：{{ sources | join('；') }}"
  turn.faq_which: 你想问的是哪一个？
  turn.faq_unsure: "你想问的是“{{ question }}”"
  turn.faq_neither: 都不是
