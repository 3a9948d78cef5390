# Model-written. Sentences for the router to learn from, with slots marked as [words](slot).
intents:
  - name: units.convert
    examples:
      - "переведи [12](amount) [дюймов](source) в [сантиметры](target)"
      - "[70](amount) [кг](source) это сколько [фунтов](target)"
      - "сколько [метров](target) в [3](amount) [милях](source)"
      - "вырази [3](amount) [литра](source) в [пинтах](target)"
      - "[350](amount) [по фаренгейту](source) в [цельсиях](target)"
      - "чему равны [5](amount) [акров](source) в [гектарах](target)"
      - "посчитай [8](amount) [унций](source) в [граммах](target)"
      - "преобразуй [60](amount) [миль в час](source) в [км/ч](target)"
      - "сколько [секунд](target) в одном [часе](source)"
