# Model-written.
alphabet: abcdefghijklmnopqrstuvwxyzàâæçéèêëîïôœùûüÿ
stemmer: french
folds: àa âa çc ée èe êe ëe îi ïi ôo ùu ûu üu ÿy
spellings: {œ: oe}
elisions: true
contractions: {
  # Shorthand, and slips that are no other word.
  rapelle: rappelle, rapel: rappel, ajd: aujourd'hui, auj: aujourd'hui, aujourdhui: aujourd'hui, koi: quoi, kel: quel, cb: combien,
  tps: temps, ya: y a}
formats: {datetime: "{date} à {time}", "yes": oui, "no": non, none: (aucun)}
