# Names, items and the edges of spans. The English pack has samples.
words:
  clause: [] # Words that show a clause, and so are in no name.
  description: [] # What people say they are: "tired".
  pointer: [] # "it", "that"
  subject: [] # "I", "we"
  one_item: [] # One thing, though it holds an "and".
  edge_word: [] # Prepositions and articles that a span may hold before its value.
  list_and: [] # What joins items.
  container: [] # "bottle", "kg"
  good: [] # Everyday goods. A follow-up may add one of these, though it is a common word.
  warm_up: ["1 min 8:30 + 2 km eur Paris"]
phrases:
  span_lead: '<edge_word>(?: |(?<=''))|#'
  span_tail: ' <edge_word>$'
  pointing: '^<pointer>$'
  statement: '<subject> '
  not_item: [] # Text that describes items without naming them, or holds more of the request.
  not_name: '<clause>|<description>'
  task_break: '\n|[,;] '
  line_break: '\n|,(?!\d)|(?<!\d),|;'
  item_break: '\b<whole=one_item>|(?:,(?!\d)|(?<!\d),|;)(?: <list_and> )?| <list_and> (?!<part>\b(?! <container>))| & '
  quantity: '(?:\d+(?:[.,/]\d+)?x?|<small>)(?: ?<container>)?(?: <of_word>)?(?!<letter>)'
  quantity_at_edge: '^<quantity> '
  one_good: '(?:<quantity> )?<good>'
  # Anything matches this, so no row of words is divided at its spaces.
  no_row_of_goods: ''
  # Two items with capitals may be one title, unless this is found. Where all nouns have capitals, make it ''.
  no_title: '<one_good>'
  flavour: []
  compound_good: []
  plural_then_more: []
