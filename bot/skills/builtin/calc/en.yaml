description: 'Work out sums: "what is 15% of 80"'
intents:
  - name: calc.evaluate
    slots:
      expression: expression
    patterns:
      - "[what|how much] {expression} [=|is|equals|(equals|is|makes) (what|how much)]"
      - "(what is|what are|how much is|how many is|calculate|compute|work
        out|evaluate|solve|calc|find|do|provide|get|i need|what about) [the|a|an] {expression} [=|equal to]"
      - "[what is|find|calculate|i need] the (answer|result|value|solution|total) (to|of|for) [the] {expression} [=]"
      - "what (do|will|would) (i|you|we) get (if|when) (i|you|we) {expression}"
    examples:
      - "what do I get from [48 divided by 6](expression)"
      - "I need the result of [312 plus 89](expression)"
      - "could you do [14 times 27](expression)"
      - "[multiply 19 by 33](expression)"
      - "[subtract 45 from 210](expression)"
      - "[add 128 and 377](expression) together"
      - "give me [the square root of 529](expression)"
      - "tell me what [12% of 340](expression) is"
      - "figure out [2 to the power of 12](expression)"
      - "how much does [7.5 times 4](expression) come to"
      - "do the maths on [1000 minus 387](expression)"
      - "help me with the sum [63 / 9](expression)"
      - "what would [18 squared](expression) be"
      - "the answer to [nine times eleven](expression)"
      - "I'm trying to work out [a third of 96](expression)"
      - "solve this for me, [5 * (3 + 4)](expression)"
    reply: >-
      {{ expression | decimals | replace(" ** ", "^") | replace("*", "×") | replace("/", "÷") }} {{ "=" if exact else "≈" }} {{ value | decimals }}
replies:
  calc.division_by_zero: That divides by zero, so it has no answer.
  calc.too_large: Those numbers are too large for me to work out.
  calc.too_long: That sum is too long for me.
  calc.undefined: That has no answer among the real numbers.
  calc.unreadable: I can't read that sum.
background:
  - solve 2x + 3 = 11 for x
  - what is the derivative of x squared
  - explain long division
  - how do I calculate my tax
  - the match ended 3-1
  - what is 24/7 support
  - how many calories are in 2 eggs
