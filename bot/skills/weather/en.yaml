description: 'Give the weather: "weather in Paris tomorrow"'
intents:
  - name: weather.forecast
    slots:
      place: {type: place, required: false}
      date: {type: date, required: false}
      scale: {values: {C: [celsius, centigrade], F: [fahrenheit]}, required: false}
    patterns:
      - "[what is|how is|show me|tell me|give me|check] [the] [current] (weather|forecast|weather forecast|temperature) [like|going to be [like]] [outside|here] [[for] {date}] [(in|for|at) {place}] [[for] {date}|now|right now] [in {scale}]"
      - "what will the (weather|temperature) be [like] [{date}] [in {place}] [{date}]"
      - "[what is] {date}'s (weather|forecast) [(in|for) {place}]"
      - "{place} (weather|forecast) [[for] {date}|now]"
      - "(will it|is it going to) (rain|snow|be (sunny|hot|cold|warm|cloudy)) [{date}] [in {place}] [{date}]"
      - "is it (raining|snowing|sunny|hot|cold|warm|windy|cloudy) [outside] [in {place}] [now|right now|{date}]"
      - "how (hot|cold|warm) (is it|will it be) [outside] [{date}] [in {place}] [now|{date}]"
      - "(do|will) i need an umbrella [{date}] [in {place}] [{date}]"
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
    reply: |-
      {% if current %}
      {{ place }}: {{ current.temperature }} °{{ scale }}{{ ", " ~ current.sky if current.sky }}, wind {{ current.wind }}.
      {% endif %}
      {{ "Today" if current else place ~ ", " ~ day.date | date }}: {{ day.sky ~ ", " if day.sky }}{{ day.low }} to {{ day.high }} °{{ scale }}
      {{- ", " ~ day.precipitation_chance | number ~ "% chance of " ~ ("snow" if "snow" in (day.sky or "") else "rain") if day.precipitation_chance is not none }}.
      Weather data by {{ credit }}
replies:
  weather.missing_information: 'For where? Say "weather in Paris", or tell me your city once: "I live in Paris".'
  weather.unknown_place: I couldn't find that place. Try the nearest city.
  weather.out_of_range: The forecast only covers 16 days, starting today.
  weather.busy: The weather service is busy. Try again in a minute.
  weather.unavailable: I can't get the weather just now. Try again later.
background:
  - what was the weather last Tuesday
  - what is the weather like on Mars
  - what is Iceland's climate in summer
  - why does it rain
  - what temperature should I roast a chicken at
  - set the temperature to 20 degrees
  - I'm feeling under the weather
  - what is the sales forecast
  - how is the traffic today
