# Model-written.
words:
  infix:
    "+": ["+", plus]
    "-": ["-", "–", minus, weniger]
    "*": ["*", "×", "·", x, mal, multipliziert mit]
    "/": ["/", "÷", durch, geteilt durch, dividiert durch]
    "%": [mod, modulo]
    "**": ["^", "**", hoch]
  prefix:
    sqrt: ["√", wurzel, wurzel aus, wurzel von, die wurzel aus, die wurzel von, quadratwurzel aus, quadratwurzel von,
           die quadratwurzel aus, die quadratwurzel von]
    "** (1 / 3)": [kubikwurzel aus, die kubikwurzel aus, dritte wurzel aus, die dritte wurzel aus]
    "** 2": [quadrat von, das quadrat von]
    factorial: [fakultät von, die fakultät von]
    "* 2": [das doppelte, das doppelte von, doppelte von, verdopple]
    "* 3": [das dreifache von, dreifache von]
    "/ 2": [die hälfte, die hälfte von, hälfte von, halbiere]
  postfix: {"** 2": [zum quadrat, quadrat, quadriert], "* 2": [verdoppelt], "/ 2": [halbiert], factorial: [fakultät]}
  verb:
    "+ and to": [addiere, summe von, summe aus, die summe von, die summe aus]
    "* and by": [multipliziere, produkt aus, das produkt aus, das produkt von]
  link:
    "(": ["("]
    ")": [")"]
    percent: ["%", prozent]
    of: [von]
    "off": [rabatt auf]
    and: [und]
    to: [zu]
    by: [mit]
  money: {$: [$, dollar], €: [€, euro], £: [£], ¥: [¥]}
