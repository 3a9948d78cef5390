description: 'Convert money: "100 dollars in euros"'
intents:
  - name: currency.convert
    slots:
      amount: {type: number, money: true, required: false}
      source: currency
      target: {type: currency, ask: "Into which currency?"}
    patterns:
      - "[convert|change|exchange|what is|what are|how much [is|are]] ([{amount}|a|an|the] {source}|{source}
        {amount}) [worth|converted|equal] (to|in|into) {target} [is what] [today]"
      - "(what|how much) (([{amount}|a|an|the] {source}|{source} {amount}) (is|are) [worth]|(would|will|does|do)
        ([{amount}|a|an|the] {source}|{source} {amount}) (be|be worth|equal|get me|come to|convert)) (in|to)
        {target} [today]"
      - "how (many|much) {target} [is|are] [there] [in|for|to|per|equal|equals|equal to|make|makes]
        ([{amount}|a|an|the] {source}|{source} {amount}) [worth] [today]"
      - "how (many|much) {target} (can|do|will|would|could) (i|you|we) (get|receive|buy|have|exchange|trade)
        (for|with|from|if i (exchange|trade|trade in|convert|change|have)) ([{amount}|a|an|the] {source}|{source}
        {amount})"
      - "how (many|much) {target} (does|do|will|would|can) ([{amount}|a|an|the] {source}|{source} {amount})
        (buy|get|give|make|equal|be) [me]"
      - "([{amount}|a|an|the] {source}|{source} {amount}) (is|are|equals|is worth|is equal to|converts to) (how
        (many|much) [in]|what in) {target} [today]"
      - "if i have ([{amount}|a|an|the] {source}|{source} {amount}) how (much (is that|do i have|would that be) in
        {target}|many {target} (is that|do i have|can i get))"
      - "[what is|what|i need|get] [the] [current|latest|today's|todays] [going|currency|foreign]
        ([exchange|conversion] rate[s]|conversion|exchange|rate of exchange) [is] [today] [from|of|for|between|on]
        ([{amount}|a|an|the] {source}|{source} {amount}) (to|and|in|into|against|versus|vs|with|for) [the]
        {target} [is] [today]"
      - "[what is|i need] [the] [current] {source} [to|/|and|vs|versus] [the] {target} ([exchange|conversion]
        rate|conversion|exchange) [today]"
      - "[what is] [the] (value|equivalent|price) of ([{amount}|a|an|the] {source}|{source} {amount}) (in|against)
        [the] {target} [today]"
      - "(how is|how strong is|what is) the {source} [doing|trading|at] (against|versus|compared to) the {target}
        [today]"
      - "convert ({amount} {source}|{source} {amount})"
      - "[what is] [the] [current] exchange rate (for|of) [the] {source} [today]"
      - "what (can|do|would|will) i get for ({amount} {source}|{source} {amount}) in {target}"
      - "(how much is|what is) [the] {source} (vs|versus|against) [the] {target}"
      - "[what is] [the] [current|today's|todays] {source} [exchange] (rate|price|value) (in|against|to) [the]
        {target} [today]"
    examples:
      - "turn [80](amount) [euros](source) into [yen](target)"
      - "what would [250](amount) [dollars](source) get me in [euros](target)"
      - "I need [40](amount) [pounds](source) expressed in [dollars](target)"
      - "how much would [5000](amount) [yen](source) be in [pounds](target)"
      - "give me the value of [75](amount) [Swiss francs](source) in [euros](target)"
      - "what's [300](amount) [yuan](source) come to in [dollars](target)"
      - "exchange [60](amount) [Canadian dollars](source) for [euros](target)"
      - "how many [rupees](target) would [20](amount) [dollars](source) buy"
      - "what is the [euro](source) trading at against the [dollar](target)"
      - "look up the rate from [pounds](source) to [euros](target)"
      - "today's conversion from [dollars](source) to [yen](target)"
      - "what's the going rate for [euros](source) in [Swedish kronor](target)"
      - "the equivalent of [15](amount) [Australian dollars](source) in [yen](target)"
      - "how does the [pound](source) compare with the [dollar](target)"
      - "work out [900](amount) [baht](source) in [euros](target)"
    reply: "{{ amount | number }} {{ source }} = {{ value | number }} {{ target }}, at the reference rate of {{ date | date }} (Frankfurter)."
replies:
  currency.no_rate: I have no rate between those currencies.
  currency.unknown_currency: I don't know that currency.
  currency.too_large: That amount is too large.
  currency.busy: The exchange rate service is busy. Try again in a minute.
  currency.unavailable: I can't get exchange rates just now. Try again later.
background:
  - send 50 dollars to my brother
  - what currency does Hungary use
  - where can I change money at the airport
  - will the euro go up next year
  - what was a dollar worth in 1950
  - what is the price of bitcoin
  - what rate does my savings account pay
