description: 'Convert units: "5 miles in km"'
intents:
  - name: units.convert
    slots:
      amount: {type: number, required: false}
      source: unit
      target: {type: unit, ask: "Into which unit?"}
    patterns:
      - "[convert|change|turn|what|what is|what are|how (much|many|long|far|heavy|big|tall|high|fast|hot) (is|are)]
        [{amount}] [a|an] {source} [converted|equal|equivalent] (to|in|into|as) {target} [is]"
      - "[what|how much] [{amount}] [a|an] {source} (is|are|equals) in {target} | (what|how much)
        (would|will|does|do) [{amount}] [a|an] {source} (be|equal|come to) in {target}"
      - "(how (many|much)|what (number|amount) of) {target} [are|is|there are|would be|will be] [there]
        [in|to|per|make|makes|make up|equal|equals|(go|goes|fit) (in|into)|equal to|equivalent to] [{amount}]
        [a|an] {source}"
      - "how many {target} (does|do|would|is|are) [{amount}] [a|an] {source} (have|make|equal|be|hold|contain|equal
        to|convert to)"
      - "how many {target} (does it take to make|do i need for|do i need to make|can i get from) [{amount}] [a|an]
        {source}"
      - "[{amount}] [a|an] {source} (is|are|equals|makes|is equal to|converts to) (how (many|much)|what in|how much
        in) {target}"
      - "(how (do|can|would|should) (i|you|we)|how to|what is the [best|right] (way|formula) to)
        (convert|change|turn|go) [from] [{amount}] [a|an] {source} (to|into|in) {target}"
      - "[what is|what would be|i need] [the] conversion [rate|factor|formula] (of|for|from|between) [{amount}]
        [a|an] {source} (to|into|and|in) {target}"
      - "[what is] [the] {source} to {target} conversion | convert (from|between) {source} (to|into|and) {target}"
      - "[what is] the (equivalent of [{amount}] [a|an] {source} in {target}|[total] (number|amount) of {target} in
        [{amount}] [a|an] {source})"
      - "convert {amount} {source}"
    examples:
      - turn 12 inches into centimetres
      - what would 70 kg be in pounds
      - express 3 litres in pints
      - I need 350 fahrenheit in celsius
      - give me 26 miles as kilometres
      - how many grams does 8 ounces come to
      - what's the equivalent of 2 cups in millilitres
      - switch 60 mph to km/h
      - how far is 400 metres in yards
      - how heavy is 11 stone in kilos
      - number of teaspoons in 3 tablespoons
      - how many feet would 9 metres be
      - work out 5 acres in hectares
      - what is the conversion from gallons to litres
      - how hot is 40 celsius in fahrenheit
    reply: "{{ given }} = {{ equals }}"
replies:
  units.incompatible: Those units measure different things, so I can't convert one to the other.
  units.unknown_unit: I don't know that unit.
  units.too_cold: That is below absolute zero.
  units.too_large: That amount is too large.
background:
  - how many miles is it to Leeds
  - how many grams of protein are in an egg
  - how many cups of coffee are too many
  - convert this file to PDF
  - why does America not use the metric system
  - how many miles per gallon does my car do
