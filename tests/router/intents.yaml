# Model-written intents for the router's tests.
intents:
  - name: reminder.set
    slots:
      when: {type: when, repeats: true, ask: "When?"}
      what: {type: text, ask: "Of what?"}
    patterns:
      - "remind me [{when}] [to|about] {what}"
      - "remind me (to|about) {what} {when}"
      - "remind me {when}"
      - "(set|make) [me] a reminder [{when}] [to {what}]"
      - "[{when}]提醒我[{when}][{what}]"
    examples:
      - I need a reminder to water the plants tomorrow at 8am
      - create a reminder to pay rent on friday at 9am
      - give me a reminder at 6pm to feed the cat
      - put in a reminder to book the dentist in two hours
      - add a reminder to lock the door at 10pm
      - create a new reminder to stretch in 20 minutes
      - I would like a reminder to phone the garage at noon
      - don't let me forget to take the bins out at 7pm
      - don't let me forget to send the invoice tomorrow at 10am
      - I want to be reminded to take my pills at 9pm
  - name: clock.time
    slots:
      zone: {type: zone, required: false}
    patterns: ["what time is it [in {zone}]", "what's the time [in {zone}]", "[{zone}]现在几点[了]"]
    examples:
      - tell me the time
      - do you have the time
      - what is the current time in Tokyo
      - what does the clock say
      - I need to know the time in London
      - give me the local time in Berlin
      - how late is it
      - time right now
      - 告诉我现在的时间
      - 东京现在是什么时间
  - name: weather.now
    slots:
      place: {type: place, required: false}
      day: {type: date, required: false}
    patterns: ["[what is the] weather [in {place}] [{day}]", "[{place}][{day}][的]天气[怎么样]"]
    examples:
      - how is the weather outside
      - what is the forecast for tomorrow
      - is it going to rain in Oslo
      - how hot is it in Madrid today
      - give me the weather forecast for Rome
      - will it be sunny tomorrow
      - what is the weather like
      - how cold is it outside
      - 明天会下雨吗
      - 上海的天气预报
      - 外面冷不冷
  - name: units.convert
    slots:
      amount: {type: number, required: false}
      from: {type: unit}
      to: {type: unit}
    patterns: ["[convert] {amount} {from} (to|in|into) {to}", "how many {to} [are] in (a|{amount}) {from}"]
    examples:
      - change 5 miles into kilometres
      - what is 3 kg in pounds
      - how many feet make a mile
      - how many ounces are there in 2 pounds
      - I need 10 inches in centimetres
      - turn 4 litres into gallons
      - how much is 100 grams in ounces
      - express 6 feet in metres
  - name: list.add
    slots:
      items: {type: items, ask: "Add what?"}
    patterns: ["(add|put) {items} (to|on) [my|the] shopping list", "[把]{items}加到购物清单"]
  - name: calc.evaluate
    patterns: ["[what is] {expression:expression}"]
  - name: profile.job
    patterns: ["who is the {job:name} of {city:zone} office", "i work as a {job}"]
  - name: chance.coin
    strict: true
    patterns: ["(flip|toss) a coin"]
    examples: [heads or tails, do a coin toss, throw a coin for me, I need a coin flip, decide with a coin]
  - name: smalltalk.thanks
    strict: true
    patterns: [thanks, thank you, 谢谢]
  - name: smalltalk.hello
    strict: true
    patterns: [hello, 你好]
  - name: hours.ask
    examples:
      - when are you open
      - are you open on sunday
      - what are your opening hours
      - until when is the shop open
      - when do you close
      - is the store open at the weekend
      - how early do you open
      - what hours do you keep
  - name: card.broken
    examples:
      - my card isn't working
      - the machine won't take my card
      - my card was declined
      - I can't pay with my card
      - my bank card got rejected at the till
      - card payments keep failing
      - why was my card refused
      - my debit card stopped working
