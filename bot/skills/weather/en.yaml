description: 'Give the weather: "weather in Paris tomorrow"'
intents:
  - name: weather.forecast
    slots:
      place: {type: place, required: false}
      days:
        required: false
        values:
          3: [3 day, three day, 3-day, next 3 days, next three days, next few days, coming days]
          5: [5 day, five day, 5-day, next 5 days, next five days]
          7: [7 day, seven day, 7-day, next 7 days, next seven days, week, weekly, this week, this week's, week's,
              week ahead, coming week, rest of the week]
          10: [10 day, ten day, 10-day, next 10 days, next ten days]
          weekend: [this weekend, this weekend's]
          next week: [next week's]
      date: {type: date, parts: true, required: false}
      scale: {values: {C: [celsius, centigrade], F: [fahrenheit]}, required: false}
    patterns:
      - "[in {place}] [{date}] [what is|what are|how is|what will be|what|how|i need|i want|get|get me|read|read
        me|about] [the|a|my] [current|local|latest|outside|{date}['s]|{days}] (weather
        [forecast|report|update|conditions|situation|outlook]|forecast|temperature[s]|temp) [is|will be] [[going
        to|supposed to] be] [like|looking [like]] [now|right now] [outside|out|out there|here|[for|of]
        {date}|[for|over|during|in|on|at] [the] {days}] [(in|for|at|near|around) {place}|(in|at|for) my [current]
        (area|city|town|location)|(for|around) here] [outside|[for|of] {date}|[for|over|during|in|on|at] [the]
        {days}] [in {scale}]"
      - "(what|how) (will|does|would) (the|{date}['s]) (weather|forecast|weather forecast|temperature[s])
        (be|look|say) [like] [outside|out|out there|here|[for|of] {date}|[for|over|during|in|on|at] [the] {days}]
        [(in|for|at|near|around) {place}|(in|at|for) my [current] (area|city|town|location)|(for|around) here]
        [outside|[for|of] {date}|[for|over|during|in|on|at] [the] {days}] [be] [in {scale}]"
      - "[what is|what|how is] [the] {place}['s] [current] (weather [forecast|report]|forecast|temperature) [is]
        [like] [[for|of] {date}|[for|over|during|in|on|at] [the] {days}] [in {scale}]"
      - "(weather [forecast]|forecast|temperature) ({place} [{date}|{days}]|{date} {place})"
      - "what (is it|will it be|is it going to be) like (outside|out|out there) [in {place}] [[for|of]
        {date}|[for|over|during|in|on|at] [the] {days}]"
      - "what [kind of|sort of|type of] weather (is it|is there|is expected|(can|should) (i|we) expect|(are we|will
        we be) having|will (we|i) (have|get)) [outside|out|out there|here|[for|of]
        {date}|[for|over|during|in|on|at] [the] {days}] [(in|for|at|near|around) {place}|(in|at|for) my [current]
        (area|city|town|location)|(for|around) here] [outside|[for|of] {date}|[for|over|during|in|on|at] [the]
        {days}]"
      - "(will it|is it (going|supposed|likely|expected|meant) to|if it (will|is going to)|should it)
        (rain|snow|storm|be (raining|snowing|rainy|sunny|hot|cold|warm|chilly|cloudy|foggy|freezing))
        [outside|out|out there|here|[for|of] {date}|[for|over|during|in|on|at] [the] {days}]
        [(in|for|at|near|around) {place}|(in|at|for) my [current] (area|city|town|location)|(for|around) here]
        [outside|[for|of] {date}|[for|over|during|in|on|at] [the] {days}]"
      - "(is it|if it is|is the weather|will the weather be) [still|currently|very]
        (raining|snowing|rainy|sunny|hot|cold|warm|chilly|cloudy|foggy|freezing) [now|right now] [outside|out|out
        there|here|[for|of] {date}|[for|over|during|in|on|at] [the] {days}] [(in|for|at|near|around)
        {place}|(in|at|for) my [current] (area|city|town|location)|(for|around) here] [outside|[for|of]
        {date}|[for|over|during|in|on|at] [the] {days}]"
      - "(is there|will there be|is there going to be|are we (getting|expecting)|(should|can) (i|we) expect|will we
        (get|have)|any) [any|a] [chance of] (rain|snow|showers|storm[s]|thunderstorm[s])
        [expected|coming|forecast] [outside|out|out there|here|[for|of] {date}|[for|over|during|in|on|at] [the]
        {days}] [(in|for|at|near|around) {place}|(in|at|for) my [current] (area|city|town|location)|(for|around)
        here] [outside|[for|of] {date}|[for|over|during|in|on|at] [the] {days}]"
      - "[what is|what are] [the] (chance[s]|probability|likelihood|odds) (of
        (rain|snow|showers|precipitation)|[that] it will (rain|snow)) [outside|out|out there|here|[for|of]
        {date}|[for|over|during|in|on|at] [the] {days}] [(in|for|at|near|around) {place}|(in|at|for) my [current]
        (area|city|town|location)|(for|around) here] [outside|[for|of] {date}|[for|over|during|in|on|at] [the]
        {days}]"
      - "how (hot|cold|warm|cool|chilly|many degrees) (is it|it is|will it (be|get)|is it going to (be|get))
        [now|right now] [outside|out|out there|here|[for|of] {date}|[for|over|during|in|on|at] [the] {days}]
        [(in|for|at|near|around) {place}|(in|at|for) my [current] (area|city|town|location)|(for|around) here]
        [outside|[for|of] {date}|[for|over|during|in|on|at] [the] {days}] [in {scale}]"
      - "what (is|will be|are) (the|{date}['s]) (high|low|high and low|highest|lowest|maximum|minimum)
        [temperature[s]|temp] [going to be] [outside|out|out there|here|[for|of] {date}|[for|over|during|in|on|at]
        [the] {days}] [(in|for|at|near|around) {place}|(in|at|for) my [current]
        (area|city|town|location)|(for|around) here] [outside|[for|of] {date}|[for|over|during|in|on|at] [the]
        {days}]"
      - "what will the (high|low) [temperature[s]] be [outside|out|out there|here|[for|of]
        {date}|[for|over|during|in|on|at] [the] {days}] [(in|for|at|near|around) {place}|(in|at|for) my [current]
        (area|city|town|location)|(for|around) here] [outside|[for|of] {date}|[for|over|during|in|on|at] [the]
        {days}] | what temperature (is it|will it be) [outside|out|out there|here|[for|of]
        {date}|[for|over|during|in|on|at] [the] {days}] [(in|for|at|near|around) {place}|(in|at|for) my [current]
        (area|city|town|location)|(for|around) here] [outside|[for|of] {date}|[for|over|during|in|on|at] [the]
        {days}]"
      - "((do|will|would) i need [to (take|bring|wear|carry)]|should i (take|bring|wear|carry|pack)) (a|an|my)
        (umbrella|raincoat|rain coat|jacket|coat|sweater) [outside|out|out there|here|[for|of]
        {date}|[for|over|during|in|on|at] [the] {days}] [(in|for|at|near|around) {place}|(in|at|for) my [current]
        (area|city|town|location)|(for|around) here] [outside|[for|of] {date}|[for|over|during|in|on|at] [the]
        {days}]"
      - "(is it|will it be|is it going to be) (nice|good|bad|clear) (out|outside|weather) [in {place}] [[for|of]
        {date}|[for|over|during|in|on|at] [the] {days}]"
      - "how is it (outside|out there) [in {place}] [{date}] | what is it like in {place} (weather
        wise|weatherwise) [{date}]"
      - "[what is] the (high|low) [for] {date} [in {place}]"
    examples:
      - what's it like outside
      - how many degrees is it out there
      - any rain expected tomorrow
      - should I take an umbrella today
      - what are conditions like in Oslo
      - is snow on the way for Friday
      - give me the outlook for Saturday in Dublin
      - what's the high today
      - how is the weather looking in Rome
      - is it a nice day in Sydney
      - chance of showers tomorrow
      - I'd like the weather report for Chicago
      - will I want a coat today
      - what kind of weather should I expect on Sunday
      - how chilly does it get in Munich tomorrow
      - is the sun out
      - what's the sky doing over Leeds
      - are we in for a wet afternoon
      - how's it looking outdoors tomorrow
      - does Friday look dry
      - is it freezing out
      - will Sunday stay dry in Bristol
      - I want the outlook for the weekend
      - how warm does it get tomorrow
      - is bad weather on the way today
    reply: &report |-
      {% if current %}
      {{ place }}: {{ current.temperature }} °{{ scale }}{{ ", " ~ current.sky if current.sky }}, wind {{ current.wind }}.
      {% endif %}
      {% for day in [day] + later %}
      {{ place ~ ", " if loop.first and not current }}{{ "Today" if loop.first and current else day.date | date }}
      {{- ", " ~ day.part if day.part }}: {{ day.sky ~ ", " if day.sky }}{{ day.low }} to {{ day.high }} °{{ scale }}
      {{- ", " ~ day.precipitation_chance | number ~ "% chance of " ~ ("snow" if "snow" in (day.sky or "") else "rain") if day.precipitation_chance is not none }}.
      {% endfor %}
      Weather data by {{ credit }}
  # Only the wind of the moment is reported, so this takes no date.
  - name: weather.wind
    tool: weather.forecast
    slots:
      place: {type: place, required: false}
    patterns: ["(is it windy|how windy is it|what is the wind speed) [outside|out] [in {place}]"]
    reply: *report
replies:
  weather.missing_information: 'For where? Say "weather in Paris", or tell me your city once: "I live in Paris".'
  weather.unknown_place: I couldn't find that place. Try the nearest city.
  weather.out_of_range: The forecast only covers 16 days, starting today.
  weather.busy: The weather service is busy. Try again in a minute.
  weather.unavailable: I can't get the weather just now. Try again later.
background:
  - is it cold in here
  - is it hot in here
  - is it warm in here
  - what was the weather last Tuesday
  - what is the weather like on Mars
  - what is Iceland's climate in summer
  - why does it rain
  - what temperature should I roast a chicken at
  - set the temperature to 20 degrees
  - I'm feeling under the weather
  - what is the sales forecast
  - how is the traffic today
