words:
  # Words that show a clause, and so are in no name.
  clause:
    [i, i'm, me, my, you, your, we, they, she, it, it's, is, are, was, am, be, not, don't, and, but, or, if, when,
     what, who, why, how, where, because, that, this, at, in, "on", for, with, from, about, to, back, later,
     tomorrow, today, tonight, now, please, again, after, before, the, a, an, "yes", "no", something, anything,
     nothing, whatever, too, very, really, wrong, sometime, maybe]
  # What people say they are, or dare others to call them.
  description:
    [afraid, alone, angry, annoying, anytime, asap, awake, bad, biased, bitter, blind, boring, broke, busy, cab, cheap,
     childish, clumsy, cold, confused, crazy, cruel, cute, cynic, dense, done, dumb, early, evil, fake, fat, fine, first,
     foolish, fussy, good, greedy, guilty, happy, hard, here, home, hot, hungry, idiot, ill, incorrect, insane, instead,
     late, lazy, liar, long, lost, lucky, mad, mean, misspelled, misspelt, naive, names, nasty, next, nice, nosy, nuts,
     odd, "off", often, old, once, out, over, paranoid, petty, picky, poor, private, quick, quickly, ready, right, rude,
     sad, secret, shallow, short, shortly, sick, silly, simple, slow, smart, so, soft, soon, sorry, strange, stubborn,
     stupid, such, taxi, then, there, thick, tired, twice, uber, ugly, unique, up, vain, weak, weird, an ambulance,
     his, her, their, its, some, any, every, one, two, by, as, of, if, while, until, after, around, daily, different,
     team, pair, group]
  pointer: [it, that, this, them, those, these, that one, this one, the same, both, something, everything, all, the rest]
  # One thing, though it holds an "and".
  one_item:
    [mac and cheese, macaroni and cheese, half and half, fish and chips, salt and vinegar, sweet and sour,
     pork and beans, cookies and cream, sour cream and onion, cheese and onion, head and shoulders, ben and jerry]
  # Sentences that between them reach every phrase, for `warm`.
  warm_up:
    [at 5pm Tokyo time, every monday at ten past nine in the morning, in two and a half hours, one point five,
     march 3rd, minus 2 plus a half, 5 miles and euros in Paris, 5 won, Tokyo, a]
phrases:
  # Words that a span may hold beside its value.
  span_lead: '(?:in|into|to|from|at|on|for|of|by|with|the|an?|my|another|is|#) |#'
  span_tail: "(?:'s| in| into| to| from| at| on| for| of)$"
  pointing: '^<pointer>$|\b(?:usuals?|regulars|essentials|basics|staples|(?:usual|regular|normal|same|other) (?:\w+ly )?(?:stuff|things?|items|ones?|order|groceries|shop))$|\bsame as\b'
  statement: '(?:i|we|you) '
  not_item:
    - '(?:ingredients?|everything|anything|things|stuff|items) (?:for|to|from|in|on|that|i|we|you)'
    - '^(?:what|whatever|all the|all of|all my) \w+|^(?:the )?(?:ingredients|duplicates)$|^(?:my|the) (?:\S+ ){0,2}list$'
    - '(?:first|second|third|last|top|bottom|completed|finished|done|checked|old) (?:\w+ )?(?:items?|ones?|things?|entry|entries)'
    - '(?:again|too|twice|as well|etc|please|and|or)$|^(?:and|or)'
    # Two kinds of one thing: "red and green peppers".
    - '(?:red|green|white|black|brown|yellow|blue|small|large|big|fresh|frozen|still|plain) and \w+ \w+'
    # More of the request than its items.
    - 'but not|instead of|except|unless|if (?:i|we|you|there)|remind me|(?:to|on|from|off) (?:my|the|our) (?:\S+ ){0,2}list'
    - '^(?:item|number|entry) #?\d+$'
  not_name: '<clause>|<description>|[a-z]{3,}(?:ful|ous|less|[ai]ble|[st]ic|ical|onal|ental|[ast][st]ive|[ast][st]ed)|[a-z]{5,}(?:ing|ish|ed)|[a-z]+day'
  task_break: '\n|[,;] (?:and )?|(?<=\ufffc) and (?=\ufffc)'
  line_break: '\n|,(?!\d)|(?<!\d),|;'
  # For finding the note, reminder or item that a few words refer to.
  quantity_at_edge: '^<quantity> | \(?(?:x ?\d+|(?=\d)<quantity>)\)?$'
  item_break: '\b<whole=one_item>|(?:,(?!\d)|(?<!\d),|[;、])(?: and )?| and (?!a half)| & |\b(?:um+|uh+m?|erm|oh(?=,? and ))(?=,? )|\blike(?= some )'
