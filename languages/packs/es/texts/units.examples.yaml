# Model-written.
intents:
  - name: units.convert
    examples:
      - "[70](amount) [kilos](source) en [libras](target)"
      - "convierte [12](amount) [pulgadas](source) a [centímetros](target)"
      - "cuántos [metros](target) tiene una [milla](source)"
      - "cuánto son [350](amount) [fahrenheit](source) en [celsius](target)"
      - "a cuántos [litros](target) equivalen [3](amount) [galones](source)"
      - "cuántas [cucharadas](target) entran en una [taza](source)"
      - "expresa [90](amount) [minutos](source) en [horas](target)"
      - "equivalencia de [5](amount) [acres](source) en [hectáreas](target)"
      - "cómo se convierten [pies](source) a [metros](target)"
      - "calcula [26](amount) [millas](source) en [km](target)"
