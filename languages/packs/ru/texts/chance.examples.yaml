# Model-written. Sentences for the router to learn from, with slots marked as [words](slot).
intents:
  - name: chance.coin
    examples:
      - "кинь монетку"
      - "давай решим монеткой"
      - "подкинь монету [3](count) раза"
      - "сыграем в орлянку"
  - name: chance.dice
    examples:
      - "кинь кости"
      - "сделай бросок кубика"
      - "брось [три](count) игральных кубика"
      - "кинь кубик с [20](high) гранями"
  - name: chance.number
    examples:
      - "загадай число от [1](low) до [10](high)"
      - "выдай рандомное число"
      - "нужно случайное число до [50](high)"
      - "назови число наугад между [5](low) и [15](high)"
  - name: chance.pick
    examples:
      - "выбери наугад: [чай или кофе](options)"
      - "случайно выбери из [пицца, суши, бургер](options)"
      - "кинь жребий: [Маша или Петя](options)"
