# The words around a routine's request. The English pack has samples.
words:
  routine_asking: [] # Forms that make a request of a bare thing: "show me {}".
  routine_briefing_in_full: [] # What "my briefing" stands for.
  routine_sky: [] # By the conditions of a forecast: rain, snow, dry, sun, cloud, fog, storm, frost, cold, warm, hot.
phrases:
  routine_send: [] # "send me". It asks for a later message wherever the time stands.
  routine_tell: [] # "tell me". With a time after it, it may only ask about that time.
  routine_setup: [] # "create a routine to"
  routine_end: [] # Further words that are no part of the request, such as a German verb at its end.
  routine_frame: '<routine_setup>|<routine_send>|<routine_tell>|<routine_end>'
  routine_reminder: [] # These show that a reminder is meant.
  routine_briefing: []
  routine_and: [] # What joins two requests.
  routine_if: [] # What opens a condition. With the group `whether`, the answer is wanted either way.
  routine_then: [] # What ends a condition that stands before its request.
  routine_any: [] # "there is anything on"
  routine_degrees: [] # With the groups `below`, `minus` and `degrees`.
  routine_weather_word: [] # The other words that a condition about the weather may have. Never a negation.
