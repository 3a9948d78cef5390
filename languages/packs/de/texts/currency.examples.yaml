# Model-written.
intents:
  - name: currency.convert
    examples:
      - "rechne [80](amount) [Euro](source) in [Yen](target) um"
      - "was sind [20](amount) [Pfund](source) in [Euro](target)"
      - "wie viele [Dollar](target) bekomme ich für [200](amount) [Euro](source)"
      - "[1.500](amount) [Franken](source) in [Euro](target) umrechnen"
      - "Wechselkurs [Euro](source) [Dollar](target)"
      - "wie steht der [Euro](source) zum [Franken](target)"
      - "wie viel ist [ein](amount) [Dollar](source) in [Euro](target) wert"
      - "[30](amount) [€](source) in [Złoty](target)"
      - "was entspricht [500](amount) [Yen](source) in [Euro](target)"
      - "tausche [60](amount) [USD](source) gegen [EUR](target)"
      - "aktueller Kurs von [Pfund](source) zu [Euro](target)"
