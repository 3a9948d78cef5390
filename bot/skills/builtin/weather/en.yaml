description: 'Give the weather: "weather in Paris tomorrow"'
# A period's `sky` is clear, mostly clear, partly cloudy, overcast, fog, drizzle, freezing rain, rain, heavy rain, snow,
# heavy snow, showers, snow showers or thunderstorms.
intents:
  - name: weather.forecast
    slots:
      place: {type: place, required: false, carry: true, ask: 'For where? To set your own city, say "I live in Paris".'}
      days:
        excludes: date
        required: false
        values:
          3: [3 day, three day, 3-day, next 3 days, next three days, next few days, coming days]
          5: [5 day, five day, 5-day, next 5 days, next five days]
          7: [7 day, seven day, 7-day, next 7 days, next seven days, week, weekly, this week, this week's, week's,
              week ahead, coming week, rest of the week]
          10: [10 day, ten day, 10-day, next 10 days, next ten days]
          weekend: [this weekend, this weekend's]
          next week: [next week's]
      date: {type: date, parts: true, required: false, carry: true}
      scale: {values: {C: [celsius, centigrade], F: [fahrenheit]}, required: false}
    patterns:
      - "[in {place}] [{date}] [(what|how) [is|are|will [be]|does|would]|how much is|i (need|want|would
        like)|(get|read|show) [me]|about|update me on|an update on] [the|a|my]
        [current|local|latest|outside|outdoor|expected|{date}['s]|{days}] [{place}['s]] [current] ((weather|whether)
        [forecast|report|update|condition[s]|situation|outlook|info|information|details|status|prediction]|forecast|temperature[s]|temp)
        [is|will] [going to|supposed to|expected to] [be|look|looking|do|doing|say|saying] [like] [now|right now]
        [outside|outdoors|out [there]|here|[for|of] {date}|[for|over|during|in|on|at] [the] {days}]
        [(in|for|at|of|near|around|over in) [the] {place}|(in|at|for) my [current|local]
        (area|city|town|location|neighborhood|neighbourhood)|(for|around|near) here|(near|around) me|where i
        (am|live)] [outside|[for|of] {date}|[for|over|during|in|on|at] [the] {days}] [[going to] be [like]|like|look
        like] [in {scale}]"
      - "(weather [forecast|report]|forecast|temperature) ({place} [{date}|{days}]|{date} {place}) | {place}
        {date}['s] weather"
      - "[in {place}] [{date}] ((will it|is it (going|supposed|likely|expected|meant|due) to|(if|whether) it
        (will|is going to)|do you think it (will|is going to)|should it|(is there a|what is the|any) chance [that]
        it (will|might)) [still] (rain|snow|storm|hail|drizzle|pour|freeze|(be|get|stay) [very|too]
        (raining|snowing|rainy|snowy|sunny|hot|cold|warm|chilly|cloudy|overcast|foggy|misty|freezing|frosty|icy|stormy|drizzling|pouring|hailing|below
        (zero|freezing)|dry|wet|a (hot|cold|warm|sunny|rainy|nice) (day|night))) [or not]|(is it|(if|whether) it
        is|is the weather|will the weather be) [still|currently|very|too]
        (raining|snowing|rainy|snowy|sunny|hot|cold|warm|chilly|cloudy|overcast|foggy|misty|freezing|frosty|icy|stormy|drizzling|pouring|hailing|below
        (zero|freezing)) [or (hot|cold|not)]) [now|right now|later [on]|all day|for the rest of the day]
        [outside|outdoors|out [there]|here|[for|of] {date}|[for|over|during|in|on|at] [the] {days}]
        [(in|for|at|of|near|around|over in) [the] {place}|(in|at|for) my [current|local]
        (area|city|town|location|neighborhood|neighbourhood)|(for|around|near) here|(near|around) me|where i
        (am|live)] [outside|[for|of] {date}|[for|over|during|in|on|at] [the] {days}]"
      - "[{date}] ((is there [going to be]|will there be|are there|are we (getting|expecting|due|going to
        (get|have))|(should|can|do) (i|we) expect|will we (get|have|see)|any) [any|a|some|much]
        [(chance[s]|possibility|risk) of]
        (rain|rainfall|snow|snowfall|showers|drizzle|sleet|hail|frost|fog|sun|sunshine|precipitation|thunder|storm[s]|thunderstorm[s])
        [expected|coming|forecast|predicted|due|on the way|in the forecast]|is
        (rain|rainfall|snow|snowfall|showers|drizzle|sleet|hail|frost|fog|sun|sunshine|precipitation|thunder|storm[s]|thunderstorm[s])
        (expected|coming|forecast|predicted|likely|on the way|in the forecast)|[what is|what are] [the]
        (chance[s]|probability|possibility|likelihood|odds) (of (rain|snow|showers|precipitation|it raining)|[that]
        it will (rain|snow))|(rain|snow) forecast|does it look like (rain|snow)|(is|will) the sun (out|shining|be
        (out|shining)|shine|come out)) [now|right now|later [on]|all day|for the rest of the day]
        [outside|outdoors|out [there]|here|[for|of] {date}|[for|over|during|in|on|at] [the] {days}]
        [(in|for|at|of|near|around|over in) [the] {place}|(in|at|for) my [current|local]
        (area|city|town|location|neighborhood|neighbourhood)|(for|around|near) here|(near|around) me|where i
        (am|live)] [outside|[for|of] {date}|[for|over|during|in|on|at] [the] {days}]"
      - "[in {place}] [{date}] (how (hot|cold|warm|cool|chilly|many degrees)|what temperature) (is it|it is|will it
        (be|get)|it will be|is it going to (be|get)) [now|right now] [outside|outdoors|out [there]|here|[for|of]
        {date}|[for|over|during|in|on|at] [the] {days}] [(in|for|at|of|near|around|over in) [the]
        {place}|(in|at|for) my [current|local]
        (area|city|town|location|neighborhood|neighbourhood)|(for|around|near) here|(near|around) me|where i
        (am|live)] [outside|[for|of] {date}|[for|over|during|in|on|at] [the] {days}] [in {scale}]"
      - "(what (is|will be|are|will) (the|{date}['s]) [expected] (high|low|high and
        low|(highest|lowest|max|min|maximum|minimum|high|low|high and low) (temperature[s]|temp)) [[going to]
        be]|what [kind of|sort of|type of] weather (is it|is there|is expected|(can|should) (i|we) expect|(are
        we|will we be) having|will (we|i) (have|get))|(what|how) (is it|will it be|is it going to be|does it
        (look|feel)) [looking] [like] (outside|outdoors|out there)|what is it like out|(is it|will it be|is it going
        to be) (nice|good|bad|clear|cool|dry|wet) (out|outside|weather)|(is the weather [going to be]|will the
        weather be) (nice|good|bad|clear|fine|ok|okay)|((do|will|would|shall|should) (i|we) (need [to
        (take|bring|wear|carry)]|have to (take|bring|wear|carry)|take|bring|wear|carry|grab|put on)|am i going to
        need|(if|whether) i (need|should (take|bring|wear))|is it (a good idea to (take|bring|wear)|(warm|cold|hot)
        enough (for|to wear))) [a|an|my|the|some] [warm|light|heavy|winter|rain|snow]
        (umbrella|brolly|raincoat|jacket|coat|sweater|jumper|hoodie|gloves|scarf|boots|wellies|shorts|sandals|sunscreen|sun
        cream|sunglasses) [with me] [to work|(when|if|before) i (go out|leave)]|is it
        (umbrella|jacket|coat|sweater|shorts|t shirt) weather) [now|right now|later [on]|all day|for the rest of the
        day] [outside|outdoors|out [there]|here|[for|of] {date}|[for|over|during|in|on|at] [the] {days}]
        [(in|for|at|of|near|around|over in) [the] {place}|(in|at|for) my [current|local]
        (area|city|town|location|neighborhood|neighbourhood)|(for|around|near) here|(near|around) me|where i
        (am|live)] [outside|[for|of] {date}|[for|over|during|in|on|at] [the] {days}]"
      - "(will|is) {date} [going to] [be] [a] (rainy|sunny|hot|cold|warm|chilly|cloudy|foggy|dry|wet) [day] [in
        {place}] | (does it (rain|snow)|(can|could) i wear [a] (shorts|sandals|t shirt)|how (hot|cold|warm) (is|does
        it get)|will (rain|snow) come|going to (rain|snow)) {date} [in {place}] | (will it|is it (going|supposed)
        to) be (nice|clear|cool) (({date}|[at|over] [the] {days}) [in {place}]|in {place} {date})"
      - "what is it like in {place} (weather wise|weatherwise) [{date}] | what are [the] conditions [like]
        (outside|in {place}) [{date}] | [what is] the (high|low) [for] {date} [in {place}] | how is the climate ([in
        {place}] (today|now)|today in {place})"
    examples:
      - what's it like outside
      - how many degrees is it out there
      - "any rain expected [tomorrow](date)"
      - "should I take an umbrella [today](date)"
      - "what are conditions like in [Oslo](place)"
      - "is snow on the way [for Friday](date)"
      - "give me the outlook [for Saturday](date) in [Dublin](place)"
      - "what's the high [today](date)"
      - "how is the weather looking in [Rome](place)"
      - "is it a nice day in [Sydney](place)"
      - "chance of showers [tomorrow](date)"
      - "I'd like the weather report for [Chicago](place)"
      - "will I want a coat [today](date)"
      - "what kind of weather should I expect [on Sunday](date)"
      - "how chilly does it get in [Munich](place) [tomorrow](date)"
      - is the sun out
      - "what's the sky doing over [Leeds](place)"
      - are we in for a wet afternoon
      - "how's it looking outdoors [tomorrow](date)"
      - "does [Friday](date) look dry"
      - is it freezing out
      - "will [Sunday](date) stay dry in [Bristol](place)"
      - "I want the outlook for the [weekend](days)"
      - "how warm does it get [tomorrow](date)"
      - "is bad weather on the way [today](date)"
      - "is it a good idea to bring a coat [tomorrow](date)"
      - "what's the weather currently doing in [Perth](place)"
      - "any sign of rain [this evening](date)"
      - "how bad is the weather in [Boston](place)"
      - "should I dress warmly [today](date)"
      - "will we see some sun [on Saturday](date)"
      - "is the weather nice over in [Porto](place)"
      - "I'm wondering about the weather [for Monday](date)"
      - "what are they forecasting [for tomorrow](date)"
      - "tell me whether it's raining in [Leeds](place)"
      - "what's happening with the weather [today](date)"
      - is a storm heading our way
    # A question about just one condition gets a yes or no first. "Is it raining" asks about this moment.
    reply: &report |-
      {% set words = {"rain": "rain(s|y|ing|fall|coat)?|showers|drizzl(e|ing)|pour(ing)?|wet|(need|want|take|bring|carry|grab) \\w+ umbrella",
         "snow": "snow(s|y|ing|fall)?", "dry": "dry", "sun": "sunny|sunshine|(the|some|any|be) sun", "cloud": "cloudy|overcast",
         "fog": "fog(gy)?|misty", "storm": "(thunder)?storm[sy]?|thunder", "frost": "frosty?|freez(e|ing)|below zero",
         "cold": "cold|chilly", "warm": "(be|it|is|get|stay|very|still) warm|warm day", "hot": "hot"} %}
      {% set question = said | lower | replace(place.split(",")[0] | lower, "") %}
      {% set asked = [] %}
      {% for name in words if question | matches("\\b(" ~ words[name] ~ ")\\b") %}{{ asked.append(name) or "" }}{% endfor %}
      {% set at_once = current and not later and not day.part and question | matches("\\b(now|currently)\\b|\\b(is it|it is|it's|is the sun) (?!.*\\b(going|gonna|to|today|later|day)\\b)") %}
      {% set periods = ([current] if at_once else [day] + later) | map(attribute="conditions") | list %}
      {% if asked | length == 1 and [] not in periods and question | matches("\\b(is|are|will|do|does|should|shall|any|if|whether|going to|gonna)\\b")
         and not question | matches("\\b(how|what|when|stop|clear up|let up|enough|too|heavy|without|or(?! not))\\b|n't|(?<!or )\\bnot\\b") %}
      {% set count = periods | sum(start=[]) | select("eq", asked[0]) | list | length %}
      {{ "No." if not count else "Yes." if count == periods | length else "Yes, on some days." }}
      {% endif %}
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
    patterns: ["(is it [very] windy|how windy is it|what is the wind [speed|like]) [outside|out] [in {place}] [today]"]
    reply: *report
replies:
  weather.missing_information: 'For where? Say "weather in Paris", or tell me your city once: "I live in Paris".'
  weather.which_city: Which city? The weather differs across that region, so say "weather in" and a city's name.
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
  - how warm is it in the bedroom
  - is the oven hot yet
  - what should I wear to the interview
  - when does the sun set
  - what is the weather usually like in Goa in May
  - is it a good day for a barbecue
  - how humid is it
  - what is the pollen count
  - how much rain fell last month
  - does it snow in Morocco
  - how cold does it get in Siberia
  - what should I pack for Norway
  - it will rain tomorrow
  - any updates on the hurricane
  - any news about the floods
