# Model-written.
intents:
  - name: currency.convert
    examples:
      - "[100](amount) [dólares](source) a [euros](target)"
      - "convierte [250](amount) [euros](source) en [yenes](target)"
      - "cuántos [pesos mexicanos](target) son [20](amount) [dólares](source)"
      - "a cuánto está el [dólar](source) en [euros](target)"
      - "tipo de cambio del [euro](source) al [dólar](target)"
      - "cuánto me dan por [300](amount) [libras](source) en [euros](target)"
      - "a cómo cotiza el [franco suizo](source) frente al [euro](target)"
      - "calcula [75](amount) [reales](source) en [dólares](target)"
      - "el equivalente de [5000](amount) [yenes](source) en [euros](target)"
      - "quiero cambiar [60](amount) [euros](source) por [dólares](target)"
