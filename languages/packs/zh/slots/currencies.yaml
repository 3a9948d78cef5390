words:
  # Everyday words, over the names, codes and symbols that CLDR has.
  currency:
    CNY: [人民币, 元, 块, 块钱, 元人民币, 块人民币, 块钱人民币, ¥]
    USD: [美金, 美刀, 刀]
    JPY: [日币, 日圆]
    HKD: [港币, 港纸]
    TWD: [台币, 新台币]
    KRW: [韩币, 韩元]
    MOP: [澳门币, 澳门元]
    AUD: [澳元, 澳币]
    CAD: [加元, 加币]
    SGD: [新币, 新元, 新加坡币]
    NZD: [纽币, 纽元]
    EUR: [欧]
    GBP: [镑]
    CHF: [瑞郎, 法郎]
    RUB: [卢布]
    MYR: [马币, 林吉特, 令吉]
    IDR: [印尼盾]
    unclear: [比索, 克朗, 卢比]
  # Also ordinary words: currencies only after an amount or a cue.
  weak_currency: [元, 块, 刀, 欧]
  # Names that several currencies share. A `money` slot reads them as its own currency, if that is among them.
  currency_family:
    CNY TWD HKD MOP SGD MYR USD: [元, 块, 块钱]
    USD CAD AUD NZD SGD HKD TWD: [$, 刀]
    JPY CNY: [¥]
  shared_sign: [$, ¥]
phrases:
  cents: '(?:零|(?P<tenths><digit>|[两\d])(?:[毛角]|$))(?:(?P<hundredths><digit>|\d)(?:分|$))?'
