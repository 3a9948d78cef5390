# Model-written.
intents:
  - name: units.convert
    examples:
      - "rechne [70](amount) [kg](source) in [Unzen](target) um"
      - "was sind [350](amount) [Fahrenheit](source) in [Celsius](target)"
      - "wie viele [Milliliter](target) hat [ein](amount) [Esslöffel](source)"
      - "[2,5](amount) [Liter](source) in [Gallonen](target)"
      - "wie viel sind [6](amount) [Fuß](source) in [Metern](target)"
      - "wandle [100](amount) [km/h](source) in [Knoten](target) um"
      - "wie viele [Sekunden](target) hat [eine](amount) [Stunde](source)"
      - "[3](amount) [Hektar](source) in [Quadratmeter](target) umrechnen"
      - "wie weit sind [26](amount) [Meilen](source) in [Kilometern](target)"
      - "wie viel [Gramm](target) entsprechen [8](amount) [Unzen](source)"
