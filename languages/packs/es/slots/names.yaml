# Model-written. Sums, money, units and places.
words:
  infix:
    "+": [más]
    "-": [menos]
    "*": [por, multiplicado por, veces]
    "/": [entre, dividido, dividido por, dividido entre, dividido en, partido por, sobre]
    "%": [módulo, mod]
    "**": [elevado a, elevado a la, a la]
  prefix:
    sqrt: [raíz de, la raíz de, raíz cuadrada de, la raíz cuadrada de]
    "** (1 / 3)": [raíz cúbica de, la raíz cúbica de]
    "** 2": [cuadrado de, el cuadrado de]
    "** 3": [cubo de, el cubo de]
    factorial: [factorial de, el factorial de]
    "* 2": [doble de, el doble de]
    "* 3": [triple de, el triple de]
    "/ 2": [la mitad de]
  postfix: {"** 2": [al cuadrado, elevado al cuadrado], "** 3": [al cubo, elevado al cubo], factorial: [factorial]}
  verb:
    "+ and": [suma, sumar, suma de, la suma de]
    "- from": [resta, restar, réstale]
    "* and by": [multiplica, multiplicar, producto de, el producto de]
    "/ by": [divide, dividí, dividir]
  link: {percent: [por ciento, porciento], of: [de], and: ["y"], from: [a]}
  money: {$: [dólar, dólares, pesos], €: [euro, euros]}

  currency:
    USD: [dólar, dólares, dólar americano, dólares americanos, us$, u$s]
    EUR: [euro, euros]
    GBP: [libra, libras]
    JPY: [yen, yenes]
    CNY: [yuan, yuanes]
    CHF: [franco, francos]
    BRL: [real, reales]
    INR: [rupia, rupias]
    RUB: [rublo, rublos]
    PEN: [sol, soles]
    GTQ: [quetzal, quetzales]
    PYG: [guaraní, guaraníes]
    # Half of Latin America has pesos, and writes them with this sign.
    unclear: [peso, pesos, $, corona, coronas]
  weak_currency: [real, reales, sol, soles, franco, libra, peso, corona, colón]
  currency_family:
    USD CAD AUD NZD SGD HKD: [dólar, dólares]
    MXN ARS CLP COP UYU DOP CUP: [peso, pesos]
    USD MXN ARS CLP COP UYU DOP CUP: [$]
  cent_word: [céntimo, céntimos, centavo, centavos]

  unit:
    kilogram: [kilo, kilos]
    metric_ton: [tonelada, toneladas]
    gram: [gr, grs]
    liter: [lt, lts]
    meter: [mts]
    tablespoon: [cucharada, cucharadas, cda, cdas]
    teaspoon: [cucharadita, cucharaditas, cdta, cdtas]
    degree_Celsius: [centígrados, grados centígrados, grado centígrado, grados c]
    degree_Fahrenheit: [grados f, grados farenheit]
    kilometer_per_hour: [km por hora]
    megabyte: [megas]
    gigabyte: [gigas]
    unclear: [grado, grados, caloría, calorías]
  weak_unit: [mi, ha, pie, pies, segundo, día, hora, metro, bar, taza, nudo, libra, pinta, año, semana, mes]
  amount_word: [a, en, cuántos, cuántas, de]

  place_alias:
    United States: [Estados Unidos, EE. UU., EEUU, EE.UU.]
    Mexico City/MX: [Ciudad de México, CDMX, México DF, DF]
    Buenos Aires/AR: [Buenos Aires, CABA, Bs As]
    New York City/US: [Nueva York]
    Los Angeles/US: [Los Ángeles]
    London/GB: [Londres]
    Tokyo/JP: [Tokio]
    Munich/DE: [Múnich]
    Paris/FR: [París]
    Berlin/DE: [Berlín]
    Moscow/RU: [Moscú]
    Rome/IT: [Roma]
    Lisbon/PT: [Lisboa]
    Köln/DE: [Colonia]
    Santiago/CL: [Santiago de Chile]
    Barcelona/ES: [Barcelona]
    Granada/ES: [Granada]
    Sevilla/ES: [Sevilla]
    Palma/ES: [Palma de Mallorca, Mallorca]
    Cali/CO: [Cali]
    La Paz/BO: [La Paz]
    San José/CR: [San José]
    San Juan/PR: [San Juan de Puerto Rico]
    Havana/CU: [La Habana]
    Beijing/CN: [Pekín]
  not_place: [casa, salón, sala, cocina, baño, patio, jardín, terraza, oficina, playa, campo, centro, sur, norte, este, sol,
              mar, costa, sierra, plaza, parque, pueblo, isla, río, paz, libertad, progreso, esperanza, unión, salta, colina]
  never_place: [de, del, la, el, en, para, por, una, uno, hoy, mañana, tiempo, clima, hora, día, que, como, son, sale, dan,
                pon, pone, marca, lista, compra, mayo, marzo, nada, todo, van, mes, tarde, noche, aquí, acá, fuera, marte]
  given_name: [victoria, mercedes, dolores, guadalupe, soledad, carolina, florida, sofía, david, martín, carmen, pilar]
  in_place_word: [en]
  place_word: [de, para, a, con, entre, "y", por]
  zone_name:
    Europe/Madrid: [peninsular, españa peninsular]
    Atlantic/Canary: [canarias, islas canarias]
phrases:
  # "Por ciento" goes before "por".
  sum_word: '(?:por ciento|<prefix>|<postfix>|<infix>|<verb>|<link>)(?:(?<!<letter>)|(?!<letter>))'
  cents: '(?: (?:y|con))? <hundredths=cardinal>(?: ?<cent_word>\b|$)'
  not_unit: 'in\b|(?:mi|ha) (?!(?:a|en)\b)'
  zone_piece+: ['hora (?:de )?(?P<zone>(?!de\b)[a-z]{4,}(?: (?!(?:que|para|de|a|el)\b)(?:york|aires|rica|ángeles))?)']
