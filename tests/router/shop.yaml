# A builder's bot: ten model-written examples an intent, and no patterns.
intents:
  - name: table.book
    slots:
      guests: {type: number, integer: true, ask: "For how many?"}
      when: {type: when, ask: "When?"}
    examples:
      - "book a table for [4](guests) [tomorrow at 8pm](when)"
      - "I'd like to reserve a table for [two](guests) [on friday at 7pm](when)"
      - "can we get a table [at 6:30pm](when) for [3](guests) people"
      - "reservation for [6](guests) [on saturday at noon](when)"
      - "do you have a table for [5](guests) [tonight at 9pm](when)"
      - "we are [8](guests) and want to come [tomorrow at 1pm](when)"
      - "table for [three](guests) please"
      - "reserve [2](guests) seats [at 8pm](when)"
      - "I want to make a booking [on sunday at 2pm](when) for [4](guests) guests"
      - "need a table [at 7:15pm](when), party of [10](guests)"
    reply: Booked.
  - name: money.send
    slots:
      amount: number
      currency: {type: currency, required: false}
      payee: name
    examples:
      - "send [50](amount) [euros](currency) to [Maria](payee)"
      - "transfer [200](amount) [dollars](currency) to [John](payee)"
      - "pay [Priya](payee) [15](amount) [pounds](currency)"
      - "wire [1200](amount) to [Chen Wei](payee)"
      - "give [Tom](payee) [$](currency)[20](amount)"
      - "I want to send [Anna](payee) [35](amount) [euros](currency)"
      - "move [80](amount) [dollars](currency) over to [Luis](payee)"
      - "make a payment of [99](amount) to [Olga](payee)"
      - "please pay [€](currency)[12.50](amount) to [Sam](payee)"
      - "could you transfer [Fatima](payee) [300](amount)"
    reply: Sent.
  - name: order.status
    slots:
      order: {type: number, integer: true, ask: "Which order?"}
    examples:
      - "where is order [1042](order)"
      - "has my order [5531](order) shipped"
      - "track order number [889](order)"
      - "what's the status of order [20417](order)"
      - "when will order [316](order) arrive"
      - "any update on my order"
      - "I'm still waiting for order [7720](order)"
      - "check delivery for [9054](order)"
      - "is my parcel on its way"
      - "where's my package"
    reply: On its way.
  - name: music.play
    examples:
      - "play [Yesterday](song) by [the Beatles](artist)"
      - "put on [Bad Guy](song)"
      - "I want to hear [Hello](song) by [Adele](artist)"
      - "play something by [Miles Davis](artist)"
      - "can you play [Shake It Off](song)"
      - "play the song [Purple Rain](song)"
      - "let's listen to [Halo](song) from [Beyonce](artist)"
      - "put on some music by [Queen](artist)"
      - "play [Blue in Green](song) by [Bill Evans](artist)"
      - "start the track [Hey Ya](song) by [Outkast](artist)"
    reply: Playing.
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
      - what time do you shut tonight
      - are you open right now
    reply: 9 to 6.
