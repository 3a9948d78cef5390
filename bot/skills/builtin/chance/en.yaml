description: 'Flip a coin, roll dice or pick for you: "roll 2 dice"'
intents:
  - name: chance.coin
    tool: chance.number
    arguments: {low: 0, high: 1}
    slots:
      count: &count {type: number, integer: true, min: 1, max: 100, required: false}
    patterns:
      - "(flip|toss|throw|spin) [me|us] [a|the|that|this|one] [fair|virtual|random|normal|two sided]
        (coin|penny|quarter|dime|nickel) [once|{count} times] [[and] (i (call|choose|pick|say|want|take|will
        take|am (calling|choosing|picking))|i win (on|if it is)) (heads|tails)|heads or tails|(heads|tails) i
        win|and (tell me|let me know|say|give me|see) (the (result|outcome)|(what|which|how) [side] it (lands|is)
        [on]|[if it (is|lands on)|if its|whether it is] heads or tails)|so i can (decide|choose|make a
        (choice|decision))]"
      - "(flip|toss|throw) {count} coins"
      - "[do|make|start|begin|run|i (need|want|would like)|get|have|how about|time for|settle (it|this) with]
        [a|the|one] [quick|virtual|random|fair] coin (flip|toss) [[and] (i (call|choose|pick|say|want|take|will
        take|am (calling|choosing|picking))|i win (on|if it is)) (heads|tails)|heads or tails|(heads|tails) i
        win|and (tell me|let me know|say|give me|see) (the (result|outcome)|(what|which|how) [side] it (lands|is)
        [on]|[if it (is|lands on)|if its|whether it is] heads or tails)|so i can (decide|choose|make a
        (choice|decision))]"
      - "i (need|want|would like) a coin (flipped|tossed) | [pick|choose|is it] [a random] heads or tails"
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
      - "toss a coin [3](count) times"
    reply: >-
      {% for n in numbers %}{{ ("Heads" if n else "Tails") if loop.first else (", heads" if n else ", tails") }}{% endfor %}.
  - name: chance.dice
    tool: chance.number
    arguments: {high: 6}
    slots:
      count: {<<: *count, before: [dice]}
      high: {type: number, integer: true, min: 2, max: 1000000, required: false, before: [sided, sides]}
    patterns:
      - "(roll|role|throw|toss|cast|shake|shoot) [me|us] [a|an|the|some|that|this|those|my|{count}] [virtual|fair]
        [{high} (sided|side|faced)] (die|dice|dices) [(with|that has) {high} (sides|faces)] [{high} sided] [once]
        [and (tell|give) me (the (result|number|total)|what number it is|what (i|you) (get|got)|what it lands on)]"
      - "(roll|throw|toss) [a|an|the] [{high} (sided|side|faced)] (die|dice|dices) {count} times"
      - "roll [me] [a|an|{count}] d {high}"
      - "[do|make|i (need|want|would like)|get|have] [a|an|the] [{high} (sided|side|faced)] (die|dice|dices)
        (roll|throw|toss)"
      - "i (need|want|would like) (a|an|the|{count}) [{high} (sided|side|faced)] (die|dice|dices) [to be]
        (rolled|thrown) | give the [{high} (sided|side|faced)] (die|dice|dices) a (roll|throw|toss)"
      - "what [number] do (i|you) get (if|when) (i|you) roll (a|an|the|{count}) [{high} (sided|side|faced)]
        (die|dice|dices)"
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
      - "could I get [3](count) dice rolled"
      - "throw [5](count) dice at once"
      - "I want a roll of a [12](high) sided die"
      - "roll a die that has [8](high) sides"
    reply: >-
      You rolled {{ numbers | map("string") | list | listing }}{{ ", " ~ total ~ " in all" if numbers | length > 1 }}.
  - name: chance.number
    slots:
      low: &bound {type: number, integer: true, required: false}
      high: *bound
    patterns:
      - "[pick|choose|generate|i (need|want)|get|say|select] [me] [a] random (number|integer) [(between|from) {low}
        (and|to) {high}|up to {high}]"
      - "(pick|choose|give me|think of|generate) (a|any) number [at random] [(between|from) {low} (and|to)
        {high}|up to {high}]"
    examples:
      - come up with a random number
      - any number at random
      - "draw a number from [1](low) to [50](high)"
      - "I need a random integer between [10](low) and [20](high)"
      - "generate a number from [0](low) to [9](high)"
      - surprise me with a number
      - "choose a number at random up to [30](high)"
      - "name a number between [1](low) and [6](high)"
      - "get me a random value from [100](low) to [999](high)"
      - pull a number out of a hat
      - randomly select a number
      - say a random number
      - "pick any number from [5](low) to [15](high)"
      - run the random number generator
      - "a lucky number between [1](low) and [49](high)"
    reply: "{{ numbers[0] }} (from {{ result.low }} to {{ result.high }})."
  - name: chance.pick
    slots:
      options: text
    # Without "random" or "one", choosing is a request for advice.
    patterns:
      - "(randomly (pick|choose)|(pick|choose) [one] (at random|randomly)) [between|from|of] {options}"
      - "(pick|choose) one [of|from|between] {options}"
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
