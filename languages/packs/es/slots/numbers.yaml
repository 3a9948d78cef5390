# Model-written. Numbers and lengths of time.
words:
  small: {100: [cien, ciento]}
  scale: {12: [docena, docenas], 1000: [mil], 1000000: [millón, millones], 1000000000000: [billón, billones]}
  part: {2: [medio, media, medios, mitad], 3: [tercio, tercios], 4: [cuarto, cuartos], 5: [quinto, quintos], 8: [octavo, octavos]}
  article: [un, una]
  vague: [unos, unas, unos pocos, unas pocas, unos cuantos, unas cuantas, un par, varios, varias, algunos, algunas]
  and_word: ["y"]
  of_word: [de]
  point_word: [coma, punto]
  sign_word: [menos]
  time_unit:
    second: [seg, segs, segunditos]
    minute: [m, mins, minutito, minutitos]
    hour: [hr, hrs, hs, horita, horitas]
  more_word: [más]
  range_word: [a, o, u]
  for_word: [durante, por]
phrases:
  # Alone, "hora" is no length: "qué hora es".
  one_length+: ['(?:hora|minuto|día) y <and_fraction>']
  duration: '<one_length>(?:(?:,? y | con |,? |-|(?=\d))<one_length>){0,4}'
