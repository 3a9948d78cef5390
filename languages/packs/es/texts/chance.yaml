# Model-written.
description: 'Lanzar una moneda, tirar dados o elegir por ti: «tira 2 dados»'
intents:
  - name: chance.coin
    patterns:
      - "(lanza|lánzame|lanzar|tira|tírame|tirar|echa|échame|echar|arroja|avienta) ([una|la] moneda [al aire] [{count}
        veces]|{count} monedas|un volado)"
      - "cara o (cruz|sello|ceca) | águila o sol"
    examples: [lanza una moneda, cara o cruz]
    reply: >-
      {% for n in numbers %}{{ ("Cara" if n else "Cruz") if loop.first else (", cara" if n else ", cruz") }}{% endfor %}.
  - name: chance.dice
    patterns:
      - "(lanza|lánzame|lanzar|tira|tírame|tirar|echa|échame|echar|arroja|avienta) ([un|el|los|unos|{count}]
        (dado|dados) [de {high} (caras|lados)]|(un|el) dado [de {high} (caras|lados)] {count} veces|[un|{count}] d
        {high})"
    examples:
      - tira un dado
      - "lanza [2](count) dados"
    reply: >-
      Has sacado {{ numbers | map("string") | list | listing }}{{ ", " ~ total ~ " en total" if numbers | length > 1 }}.
  - name: chance.number
    patterns:
      - "[(elige|elegí|elegir|escoge|escogé|escoger)|genera|generar|saca|di|piensa] [un] número ((al
        azar|aleatorio|aleatoriamente|random) [((entre|de|del) [el] {low} (y|a|al) [el] {high}|hasta [el]
        {high})]|((entre|de|del) [el] {low} (y|a|al) [el] {high}|hasta [el] {high}) (al
        azar|aleatorio|aleatoriamente|random)) |
        ((elige|elegí|elegir|escoge|escogé|escoger)|genera|dime|dame|di|piensa) un número [((entre|de|del) [el] {low}
        (y|a|al) [el] {high}|hasta [el] {high})]"
    examples:
      - "dame un número al azar entre [1](low) y [10](high)"
    reply: "{{ numbers[0] }} (entre {{ result.low }} y {{ result.high }})."
  - name: chance.pick
    # Without "al azar" or "uno", choosing is a request for advice.
    patterns:
      - "(elige|elegí|elegir|escoge|escogé|escoger) ([uno|una] (al azar|aleatorio|aleatoriamente|random)
        [entre|de]|uno [entre|de]|una (entre|de)) {options} | ((elige|elegí|elegir|escoge|escogé|escoger)|sortea)
        entre {options} (al azar|aleatorio|aleatoriamente|random) | sortea entre {options}"
    reply: "Elijo {{ picked }}."
replies:
  chance.missing_information: 'Dame al menos dos opciones: «elige uno: té o café».'
  chance.too_many: Puedo sacar como mucho 100 a la vez.
background:
  - qué probabilidad hay de sacar dos seises
  - cuánto vale esta moneda antigua
  - ayúdame a elegir entre dos trabajos
  - elige una película para esta noche
  - cuál es mi número de cuenta
