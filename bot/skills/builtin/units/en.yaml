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
      - "turn [12](amount) [inches](source) into [centimetres](target)"
      - "what would [70](amount) [kg](source) be in [pounds](target)"
      - "express [3](amount) [litres](source) in [pints](target)"
      - "I need [350](amount) [fahrenheit](source) in [celsius](target)"
      - "give me [26](amount) [miles](source) as [kilometres](target)"
      - "how many [grams](target) does [8](amount) [ounces](source) come to"
      - "what's the equivalent of [2](amount) [cups](source) in [millilitres](target)"
      - "switch [60](amount) [mph](source) to [km/h](target)"
      - "how far is [400](amount) [metres](source) in [yards](target)"
      - "how heavy is [11](amount) [stone](source) in [kilos](target)"
      - "number of [teaspoons](target) in [3](amount) [tablespoons](source)"
      - "how many [feet](target) would [9](amount) [metres](source) be"
      - "work out [5](amount) [acres](source) in [hectares](target)"
      - "what is the conversion from [gallons](source) to [litres](target)"
      - "how hot is [40](amount) [celsius](source) in [fahrenheit](target)"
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
