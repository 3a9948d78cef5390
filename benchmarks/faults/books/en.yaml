intents:
  - name: books.enter
    slots: {number: {type: number, integer: true}}
    patterns: ["enter {number}"]
  - name: books.ship
    slots: {number: {type: number, integer: true}}
    patterns: ["ship {number}"]
