version: "3.1"
nlu:
- intent: book_flight
  metadata: {sentiment: neutral}
  examples: |
    - fly from [Oslo]{"entity": "city", "role": "from"} to [NYC]{"entity": "city", "role": "to", "value": "New York"}
    - book a flight from [Rome]{"entity": "city", "role": "from"} to [Lima]{"entity": "city", "role": "to"}
    - i need a plane ticket to [Oslo]{"entity": "city", "role": "to"} from [Lima]{"entity": "city", "role": "from"}
    - flights from [Paris]{"entity": "city", "role": "from"} to [Rome]{"entity": "city", "role": "to"}
    - get me on a flight from [Lima]{"entity": "city", "role": "from"} to [Paris]{"entity": "city", "role": "to"}
    - compare [Oslo]{"entity": "city", "group": "1"} with [Rome]{"entity": "city", "group": "2"}
- intent: balance
  examples: |
    - what is the balance of my [savings](account) account
    - how much is on my [credit card](account:credit)
    - show the balance on my [plastic](account)
    this line has no dash
- intent: track_order
  examples:
  - text: |
      where is order [AB-1234](order-id)
    metadata: {channel: web}
  - text: |
      track parcel [ZZ-9001][{"entity": "order-id"}, {"entity": "parcel"}]
- intent: faq/hours
  examples: |
    - when are you open
    - what are your opening hours
- intent: out_of_scope
  examples: |
    - order me a [pizza](food)
- synonym: credit
  examples: |
    - plastic
    - visa
- synonym: large
  examples: |
    - huge
- regex: order-id
  examples: |
    - [A-Z]{2}-\d{4}
- regex: greeting
  examples: |
    - hey[^\s]*
