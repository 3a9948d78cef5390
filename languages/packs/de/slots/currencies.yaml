# Model-written.
words:
  currency:
    USD: [dollar, dollars, $, us dollar, us-dollar]
    GBP: [pfund, pfund sterling, britische pfund, britischen pfund]
    EUR: [euro, euros]
    JPY: [yen]
    CNY: [yuan, renminbi]
    INR: [rupie, rupien]
    CHF: [franken, schweizer franken]
    KRW: [won]
    RUB: [rubel]
    TRY: [lira, türkische lira]
    PLN: [zloty, złoty]
    HUF: [forint]
    THB: [baht]
    CAD: [kanadische dollar, kanadischen dollar]
    AUD: [australische dollar, australischen dollar]
    CZK: [tschechische kronen, tschechischen kronen]
    SEK: [schwedische kronen, schwedischen kronen]
    NOK: [norwegische kronen, norwegischen kronen]
    DKK: [dänische kronen, dänischen kronen]
    unclear: [¥, kr, krone, kronen, peso, pesos]
  weak_currency: [won, real, sol, mark, gold, krone, rand, som]
  ordinary_code: [all, top, mad, bob, gel, mop, php, sos, cup]
  currency_family:
    USD CAD AUD NZD SGD HKD TWD: [dollar, dollars]
    USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP: [$]
    MXN ARS CLP COP PHP: [peso, pesos]
    SEK NOK DKK CZK ISK: [kr, krone, kronen]
    JPY CNY: [¥]
  shared_sign: [$, ¥]
phrases:
  cents: '(?: und)? <hundredths=cardinal>(?: ?(?:cent|rappen)\b|$)'
