description: 'Say what I can do: "help"'
intents:
  - name: help.show
    strict: true
    patterns:
      - "[/] (help|start)"
      - "what [else|things] (can|do) you do"
      - "(what|how) can you help [me] [with]"
      - "what can i (ask|say) [to] [you] [about|to do]"
      - "what are your (skills|features|abilities|capabilities|commands)"
      - "(list|show|show me) [your] (skills|features|commands|help)"
      - "how do i use (you|this bot)"
    examples:
      - what are you good for
      - which things are you able to do
      - give me a rundown of your features
      - what sort of requests do you handle
      - what kinds of questions do you answer
      - tell me your abilities
      - which topics may I bring to you
      - what are you capable of doing
      - I'm new here, how does this work
      - what commands do you understand
      - in what ways could you assist me
      - list the tasks you can take on
      - what should I try asking
      - which skills are switched on
      - what subjects do you know about
      - show me what you offer
    reply: |-
      {% if skills %}
      I can:
      {% for line in skills %}
      • {{ line }}
      {% endfor %}
      {% else %}
      No other skills are on.
      {% endif %}
background:
  - help me write a cover letter
  - I need help with my homework
  - what can I do in Rome for a weekend
  - what can I cook with eggs
  - what do you do for fun
  - who made you
