description: 'Convert money: "100 dollars in euros"'
intents:
  - name: currency.convert
    slots:
      amount: {type: number, required: false}
      source: currency
      target: {type: currency, ask: Into which currency?}
    patterns:
      - "[convert|change|what is|what are|how much is|how much are] ([{amount}|a|an] {source}|{source} {amount}) [worth] (to|in|into) {target}"
      - "how many {target} (is|are|in|are in|for|to|per|can i get for|do i get for) ([{amount}|a|an|the] {source}|{source} {amount})"
      - "[what is] [the] [current] [exchange] rate (from|of|for|between) [the] {source} (to|and|in|against) [the] {target} [today]"
      - "[what is] [the] {source} [to|/] {target} [exchange] rate [today]"
      - "convert ({amount} {source}|{source} {amount})"
    examples:
      - turn 80 euros into yen
      - what would 250 dollars get me in euros
      - I need 40 pounds expressed in dollars
      - how much would 5000 yen be in pounds
      - give me the value of 75 Swiss francs in euros
      - what's 300 yuan come to in dollars
      - exchange 60 Canadian dollars for euros
      - how many rupees would 20 dollars buy
      - what is the euro trading at against the dollar
      - look up the rate from pounds to euros
      - today's conversion from dollars to yen
      - what's the going rate for euros in Swedish kronor
      - the equivalent of 15 Australian dollars in yen
      - how does the pound compare with the dollar
      - work out 900 baht in euros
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
  - what is the interest rate on my savings
