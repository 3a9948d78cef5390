# Model-written.
words:
  small:
    1: [un, une]
    70: [septante]
    80: [quatre-vingt, quatre vingt, quatre vingts, huitante]
    90: [nonante]
  scale: {100: [cent, cents], 1000: [mille], 1000000: [million, millions], 1000000000: [milliard, milliards]}
  part: {2: [demi, demie, demis, demies], 3: [tiers], 4: [quart, quarts]}
  article: [un, une]
  vague: [quelques, plusieurs, une dizaine de, une vingtaine de]
  and_word: [et]
  of_word: [de, du]
  point_word: [virgule]
  sign_word: [moins]
