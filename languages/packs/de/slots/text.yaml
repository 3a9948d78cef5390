# Model-written.
words:
  clause:
    [ich, mich, mir, mein, meine, du, dich, dein, wir, sie, er, es, ist, sind, war, bin, nicht, und, aber, oder, wenn, was, wer,
     warum, wie, wo, weil, dass, das, in, an, auf, um, für, mit, über, zu, zurück, später, morgen, heute, jetzt, bitte, wieder,
     nach, vor, der, die, den, ein, eine, einen, ja, nein, etwas, nichts, egal, sehr, auch, so, falsch, vielleicht, nie]
  description:
    [alt, altmodisch, anders, blöd, doof, dumm, faul, feige, fertig, geheim, gern, gerne, gleich, gut, irre, kaputt, komisch, krank,
     lang, müde, naiv, paranoid, privat, schlecht, schnell, schwer, spießig, stur, taxi, verrückt, viel, willkommen, hier, dort]
  pointer: [es, das, dies, ihn, sie, diese, dasselbe, das gleiche, beides, beide, etwas, alles, den rest]
  one_item: [fish and chips, head and shoulders]
  subject: [ich, wir, du]
  edge_word: [in, im, nach, zu, von, vom, um, am, auf, für, über, mit, der, die, das, den, dem, ein, eine, einen, mein, meinen]
  list_and: [und, sowie, und noch, und auch]
  warm_up:
    [jeden Montag um halb acht morgens, in zweieinhalb Stunden, eins komma fünf, am 3. März, minus 2 plus ein halb,
     5 Meilen und Euro in Paris, Tokio]
phrases:
  pointing+: '\b(?:das übliche|die üblichen|wie immer|dasselbe wie|das gleiche wie)\b'
  not_item:
    # With no verb of adding, the words before a list may be another request or a statement.
    - '^(?:schau|guck|sieh|geh|zurück|klick|wechs|bestell|kauf|schick|druck|wer|wie|warum|wann)e?\b|\b(?:steht|stehen|ist|sind|war|hat|habe|kommt|gehört|passt)\b'
    - '\b(?:setzt|setzte|schreibt|schrieb|packt|tut|fügt|nimmt|streicht|löscht)\b|\b(?:setzen|hinzufügen)$|^<near_day> '
    - '(?:zutaten|alles|sachen|dinge) (?:für|zum|von|aus|was|die)'
    - '^(?:was|alle|alles) \w+|^(?:die )?(?:zutaten|duplikate)$|^(?:meine|die) (?:\S+ ){0,2}\w*liste$|^(?:mich|mir|dich|uns)$'
    - '(?:erste|zweite|dritte|letzte|oberste|erledigte|alte)[ns]? (?:\w+ )?(?:eintrag|einträge|punkte?|sachen?|artikel)'
    - '(?:nochmal|auch|zweimal|usw|bitte|und|oder)$|^(?:und|oder)'
    # Two kinds of one thing: "rote und grüne Paprika", "Apfel- und Orangensaft".
    - '<variety>e[nrs]? und \w+ \w+|\w+- und'
    - 'aber nicht|aber keine?n?|statt|anstatt|außer|falls|wenn|erinnere mich|(?:auf|von|zur|aus) (?:die|der|meiner?) (?:\S+ ){0,2}\w*liste'
    - '^(?:eintrag|nummer|punkt) #?\d+$'
  not_name: '<clause>|<description>|\w{4,}(?:isch|lich|sam|los|haft)|\w+tag'
