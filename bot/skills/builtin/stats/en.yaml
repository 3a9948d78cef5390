description: 'Show what you have used: "my usage"'
intents:
  - name: stats.show
    strict: true
    patterns:
      - "[show|show me|what is|what are|check] my [token] (stats|statistics|usage) [today|so far]"
      - "[usage] stats | usage"
      - "how many (tokens|messages) (have i|did i) (used|use|sent|send) [you] [today|so far|in total]"
    examples:
      - show my usage
      - how many tokens have I used
      - how many messages have I sent you
      - what has my chatting cost so far
      - give me my usage statistics
      - how much have my questions cost
      - what is my token count today
      - how many model calls have I made
      - how much have I used this bot
      - report my message count
      - what's my model bill
      - tokens used so far
      - how often did you need the model for me
      - let me see my chat statistics
      - how many of my messages needed no model
    reply: |-
      {% for label, used in [("Today (UTC)", today), ("In all", total)] %}
      {{ label }}: {{ used.messages | number }} message{{ "s" if used.messages != 1 }}, {{ used.direct | number }} answered with no model; {{ used.tokens | number }} tokens;
      {%- if used.dollars is none %} cost unknown, as the model has no price set.
      {% elif used.unpriced_calls %} ${{ used.dollars | number }}, plus {{ used.unpriced_calls }} model call{{ "s" if used.unpriced_calls != 1 }} of unknown price.
      {% else %} ${{ used.dollars | number }}.
      {% endif %}
      {% endfor %}
background:
  - how much data have I used on my phone
  - how much have I spent on food this month
  - what are the stats for last night's game
  - how many holidays have I used
  - what is a token
