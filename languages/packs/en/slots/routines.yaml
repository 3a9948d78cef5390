words:
  routine_asking: ["show my agenda for {}", "show me {}", "what is {}", "show my {}"]
  routine_briefing_in_full: [the weather and my agenda]
  routine_sky:
    rain: [rain, rains, raining, rainy, wet, showers, drizzle, umbrella, raincoat]
    snow: [snow, snows, snowing, snowy]
    dry: [dry]
    sun: [sunny, sunshine]
    cloud: [cloudy, overcast]
    fog: [fog, foggy]
    storm: [storm, storms, stormy, thunderstorm, thunderstorms, thunder]
    frost: [frost, frosty, freeze, freezes, freezing]
    cold: [cold, chilly]
    warm: [warm]
    hot: [hot]
phrases:
  routine_send: '(?:send|text|message) (?:me|us)(?: with)?|send(?= (?:the|my|our|a|today|tomorrow)\b(?!.* to (?!do|me\b|us\b)))'
  routine_tell: >-
    (?:tell|give|show|read|get|warn|alert|notify|ping) (?:me|us)(?: about| of)?|let (?:me|us) know(?: about)?|update me on|(?:i|we)(?: want| need| would like|'d like)(?: to (?:get|receive|know|see|hear))?(?! to\b)|(?:can|could) i (?:get|have)
  routine_end: 'daily(?= )'
  routine_setup: '(?:(?:create|make|add|set up|set|start|schedule) (?:me )?(?:a |an )?(?:new )?|new )routine(?: to| that| for|:|,)?|schedule(?= the (?:weather|forecast))'
  routine_reminder: 'remind\w*|alarm|timer|nudge|heads up|(?:notification|message|text|alert|note) (?:to|that|about|saying)|(?:(?<=me )|(?<=know ))(?:to|that|about|of)|^(?:ping|alert|notify) me(?! if| when)'
  routine_briefing: '(?:(?:a|my|the) )?(?:morning |daily )?(?:briefing|brief)$'
  routine_and: ',? ?(?:and also|and then|and|plus|as well as|along with|&)|, (?=my |the |our |today|tomorrow)'
  routine_if: '(?:but )?(?:only )?(?:if|in case|when(?= it| there)|whenever)'
  routine_then: ', ?(?:then )?|then|(?=<routine_frame>)'
  routine_any:
    - "(?:there(?: is|'s| are)|(?:i|we)(?: have|'ve)(?: got)?) (?:anything|something|any items|items|things)(?: left)? (?:on|in)(?: it$| (?=my |the |our ))"
    - "(?:there(?: is|'s| are)|(?:i|we) have) (?:any(?: meetings| events| appointments| plans)?|anything|something)(?: on| planned)?(?:(?: today)?$|(?= tomorrow$))"
    - "(?:it)?(?:(?: ?is|'s) not| ?isn't) empty"
    - "(?:there are|(?:i|we) have) any"
  routine_degrees: >-
    (?:(?P<below>below|under|colder than|less than)|above|over|warmer than|hotter than|more than) (?:(?P<minus>-|minus )?(?P<degrees>\d{1,3})(?: ?°| degrees)?|zero|freezing)
  routine_weather_word: >-
    it's|it'll|there's|i'll|it|is|will|be|going|gonna|to|there|any|a|an|my|the|chance|of|i|we|need|should|take|bring|likely|expected|forecast|supposed|looks|like|gets?|goes|go|drops?|temperature|outside|in|for|on|that day|during the day|might|may
