# Model-written. Sentences for the router to learn from, with slots marked as [words](slot).
intents:
  - name: currency.convert
    examples:
      - "переведи [80](amount) [евро](source) в [иены](target)"
      - "сколько будет [250](amount) [баксов](source) в [евро](target)"
      - "[5000](amount) [иен](source) это сколько [долларов](target)"
      - "сколько [юаней](target) дадут за [20](amount) [долларов](source)"
      - "какой сегодня курс [доллара](source) к [рублю](target)"
      - "почём нынче [евро](source) в [долларах](target)"
      - "посчитай [900](amount) [батов](source) в [евро](target)"
      - "обменный курс [фунта](source) к [евро](target)"
      - "сколько получится [злотых](target) из [100](amount) [евро](source)"
