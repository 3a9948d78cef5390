description: 'Flip a coin, roll dice or pick for you: "roll 2 dice"'
intents:
  - name: chance.coin
    tool: chance.number
    arguments: {low: 0, high: 1}
    slots:
      count: &count {type: number, integer: true, min: 1, max: 100, required: false}
    patterns:
      - "(flip|toss|throw) [me] (a|the) coin [{count} times]"
      - "(flip|toss|throw) {count} coins"
      - "[do a] coin (flip|toss) | heads or tails"
    examples:
      - let's settle it with a coin
      - give a coin a spin
      - I need a coin tossed
      - chuck a coin in the air
      - decide by coin toss
      - heads or tails, you call it
      - do a quick coin flip
      - flip a penny
      - toss up a coin and tell me the side
      - which side does the coin land on
      - simulate flipping a coin
      - a fair coin toss, please
      - time to flip a coin
      - flip a virtual coin
      - toss a coin 3 times
    reply: >-
      {% for n in numbers %}{{ ("Heads" if n else "Tails") if loop.first else (", heads" if n else ", tails") }}{% endfor %}.
  - name: chance.dice
    tool: chance.number
    arguments: {high: 6}
    slots:
      count: {<<: *count, before: [dice]}
      high: {type: number, integer: true, min: 2, max: 1000000, required: false, before: [sided, sides]}
    patterns:
      - "(roll|throw|toss) [me] [a|an|the|some] [{high} sided] (die|dice)"
      - "(roll|throw|toss) {count} [{high} sided] (die|dice)"
      - "(roll|throw) [a|the] (die|dice) (with {high} sides|{count} times)"
      - "roll [a|{count}] d {high}"
      - "dice roll"
    examples:
      - give the dice a throw
      - I need a die rolled
      - let's have a dice roll
      - shake the dice
      - cast a die
      - throw a die and tell me the number
      - roll the dice for my turn
      - simulate a die roll
      - what do I get if you roll a die
      - roll a virtual die
      - we lost our dice, roll for us
      - could I get 3 dice rolled
      - throw 5 dice at once
      - I want a roll of a 12 sided die
      - roll a die that has 8 sides
    reply: >-
      You rolled {{ numbers | map("string") | list | listing }}{{ ", " ~ total ~ " in all" if numbers | length > 1 }}.
  - name: chance.number
    slots:
      low: &bound {type: number, integer: true, required: false}
      high: *bound
    patterns:
      - "[pick|choose|give me|generate] [a] random number [(between|from) {low} (and|to) {high}|up to {high}]"
      - "(pick|choose|give me|think of) a number [(between|from) {low} (and|to) {high}|up to {high}]"
    examples:
      - come up with a random number
      - any number at random
      - draw a number from 1 to 50
      - I need a random integer between 10 and 20
      - generate a number from 0 to 9
      - surprise me with a number
      - choose a number at random up to 30
      - name a number between 1 and 6
      - get me a random value from 100 to 999
      - pull a number out of a hat
      - randomly select a number
      - say a random number
      - pick any number from 5 to 15
      - run the random number generator
      - a lucky number between 1 and 49
    reply: "{{ numbers[0] }} (from {{ result.low }} to {{ result.high }})."
  - name: chance.pick
    slots:
      options: text
    # Without "random" or "one", choosing is a request for advice.
    patterns:
      - "(randomly (pick|choose)|(pick|choose) [one] (at random|randomly)) [between|from|of] {options}"
      - "pick one [of|from] {options}"
      - "(pick|choose) (between|from) {options} (at random|randomly)"
    reply: "I pick {{ picked }}."
replies:
  chance.missing_information: 'Give me at least two options: "pick one: tea or coffee".'
  chance.too_many: I can draw at most 100 at a time.
background:
  - what are the odds of two sixes
  - how do I dice an onion
  - what is this old coin worth
  - help me choose between two job offers
  - pick a good film for tonight
  - what is my account number
  - how do I roll over my pension
