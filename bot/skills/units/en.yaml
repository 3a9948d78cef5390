description: 'Convert units: "5 miles in km"'
intents:
  - name: units.convert
    slots:
      amount: {type: number, required: false}
      source: unit
      target: {type: unit, ask: Into which unit?}
    patterns:
      - "[convert|change|what is|what are|how much is] [{amount}] [a|an] {source} (to|in|into|as) {target}"
      - "how many {target} [are|is] [there] [in|to|per|make|make up] [{amount}] [a|an] {source}"
      - "[{amount}|a|an] {source} (is|are|equals) how many {target}"
      - "how (do i|do you|to) convert [{amount}] {source} (to|into) {target}"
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
