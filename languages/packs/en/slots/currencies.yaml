words:
  # Everyday words, over the names, codes and symbols that CLDR has.
  currency:
    USD: [dollar, dollars, buck, bucks, $, us$, u.s. dollar, u.s. dollars, american dollar, american dollars,
          united states dollar, united states dollars]
    GBP: [pound, pounds, quid, sterling, pound sterling, pounds sterling, uk pound, uk pounds, english pounds]
    EUR: [euro, euros]
    JPY: [yen, yens, jp¥]
    CNY: [yuan, rmb, renminbi]
    INR: [rupee, rupees]
    CHF: [franc, francs]
    KRW: [won, korean won]
    RUB: [ruble, rubles, rouble, roubles, ₽]
    TRY: [lira, ₺]
    BRL: [reais, brazilian reais]
    THB: [฿]
    CAD: [c$, loonies]
    AUD: [au$, aussie dollar, aussie dollars]
    SGD: [s$]
    ILS: [shekel, shekels, israeli shekel, israeli shekels]
    CZK: [czech crown, czech crowns]
    SEK: [swedish crown, swedish crowns]
    NOK: [norwegian crown, norwegian crowns]
    DKK: [danish crown, danish crowns]
    AED: [uae dirham, uae dirhams]
    TWD: [taiwan dollar, taiwan dollars]
    unclear: [¥, kr, crown, crowns, krona, kronor, krone, kroner, peso, pesos]
  # Also ordinary words: currencies only after an amount or a cue.
  weak_currency: [won, real, sol, soles, mark, marks, gold, crown, rand, som, dong, colon, colons, buck, sterling, dram, lev]
  # Codes that are words: currencies only in capitals.
  ordinary_code: [all, try, cup, top, mad, pen, sos, bob, gel, mop, rub, cop, dop, bam, ron, amd, php, ern, lak, yer]
  # Names that several currencies share. A `money` slot reads them as its own currency, if that is among them.
  currency_family:
    USD CAD AUD NZD SGD HKD TWD: [dollar, dollars, buck, bucks]
    USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP: [$]
    MXN ARS CLP COP PHP: [peso, pesos]
    SEK NOK DKK CZK ISK: [kr, crown, crowns, krona, kronor, krone, kroner]
    INR PKR LKR NPR: [rupee, rupees]
    JPY CNY: [¥]
  shared_sign: [$, ¥]
phrases:
  cents: '(?: and)? <hundredths=cardinal>(?: ?(?:cents?|pence|p)\b|$)'
