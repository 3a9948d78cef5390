# Model-written.
intents:
  - name: chance.coin
    examples:
      - "tira una moneda al aire"
      - "échalo a cara o cruz"
      - "decide con una moneda"
      - "lanza una moneda [3](count) veces"
  - name: chance.dice
    examples:
      - "lanza el dado"
      - "haz una tirada de dados"
      - "tirá [3](count) dados"
      - "tira un dado de [20](high) caras"
  - name: chance.number
    examples:
      - "número aleatorio"
      - "dime un número del [1](low) al [100](high)"
      - "invéntate un número cualquiera"
      - "sortea un número entre [5](low) y [50](high)"
  - name: chance.pick
    examples:
      - "elige al azar entre [pizza, sushi o tacos](options)"
      - "escoge uno: [rojo o azul](options)"
