# Model-written.
words:
  infix:
    "+": [plus]
    "-": [moins]
    "*": [fois, multiplié par]
    "/": [divisé par, sur]
    "%": [modulo]
    "**": [puissance, à la puissance, exposant]
  prefix:
    sqrt: [racine de, racine carrée de, la racine de, la racine carrée de]
    "** (1 / 3)": [racine cubique de, la racine cubique de]
    "** 2": [le carré de]
    "** 3": [le cube de]
    factorial: [factorielle, factorielle de]
    "* 2": [le double de]
    "* 3": [le triple de]
    "/ 2": [la moitié de]
    "/ 3": [le tiers de]
    "/ 4": [le quart de]
  postfix: {"** 2": [au carré], "** 3": [au cube]}
  verb:
    "+ and to": [additionne, somme de, la somme de]
    "* and by": [multiplie, produit de, le produit de]
    "/ by": [divise]
  link: {percent: [pour cent, pourcent, pourcents], of: [de], and: [et], by: [par]}
  money: {$: [dollar, dollars], €: [euro, euros]}

  currency:
    USD: [dollar, dollars, dollar américain, dollars américains, dollars us]
    EUR: [euro, euros]
    GBP: [livre, livres]
    CHF: [franc, francs]
    XOF: [franc cfa, francs cfa, fcfa]
    JPY: [yen, yens]
    CNY: [yuan, yuans]
    INR: [roupie, roupies]
    RUB: [rouble, roubles]
    unclear: [couronne, couronnes, peso, pesos, dinar, dinars, dirham, dirhams]
  weak_currency: [livre, livres, franc, couronne, couronnes, sol]
  cent_word: [centime, centimes]

  unit:
    kilogram: [kilo, kilos]
    mile: [mile, miles]
    metric_ton: [tonne, tonnes]
    cup: [tasse, tasses]
    teaspoon: [cuillère à café, cuillères à café]
    tablespoon: [cuillère à soupe, cuillères à soupe]
    kilometer_per_hour: [kilomètres heure, kilomètres-heure]
  weak_unit: [livre, livres, pied, pieds, pouce, pouces, tasse, nœud, nœuds]
  amount_word: [en, combien de, vers]

  place_alias:
    Londres/GB: [Londres]
  not_place: [nice, tours, orange, sens, lens, tour, gap, salon, four, bain, pau, mars, vienne, rennes, cannes, pain, riz, bar, sale, mer, lune]
  never_place: [de, la, le, les, un, une, en, et, ou, ici, moi, mon, ma, temps, heure, date, jour, soir, matin, midi, demain, dehors, pour, sur, dans, maison, chambre, cuisine, bureau, garage, jardin]
  given_name: [nancy, florence, valence, sofia, charlotte]
  place_article: [le, la, les, l']
  in_place_word: [à, au, aux, en]
  place_word: [pour, de, d', du, sur, dans, avec, et, météo]
  zone_name:
    Europe/Paris: [heure française]
