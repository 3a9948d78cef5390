# Model-written.
intents:
  - name: operator.call
    tool: operator.handoff
    strict: false
    patterns:
      - "(talk|speak|chat) (to|with) [a|an|the] (human|human being|person|real person|real human|live person|live agent|human agent|agent|operator|representative|someone [real]|somebody|customer (service|support))"
      - "(get|give) me (a|an) (human|person|real person|operator|agent)"
      - "(connect|transfer) me (to|with) [a|an|the] (human|person|real person|operator|agent|live agent|representative)"
      - "[i need|i want] [a] (human|real person|live agent|human agent|customer (service|support))"
    reply: "I have asked a person to join, and they will write here. Until then I can still help."

replies:
  operator.too_many: "You have several requests waiting already. Someone will write here."
  handoff.joined: "A person has joined the chat, so I will keep quiet. /new brings me back."
  handoff.handed_back: "The operator has left the chat. I am back, so ask me anything."
  handoff.timed_out: "The operator has not written for a while, so I am back. They can still answer here."
  handoff.nobody_yet: "Nobody has been free so far. Your request stays open, and the answer will come here."
  handoff.passed: "{{ operator }} has taken over the chat with {{ who }}."
  handoff.ended: "The bot has the chat with {{ who }} again."
  handoff.message: "{{ who }}: {{ text }}"
  handoff.taken: |
    You have the chat with {{ who }}, and the bot keeps quiet.
    {% for one in history %}

    {% if one.text %}
    They: {{ one.text | truncate(300) }}
    {% endif %}
    {% if one.reply %}
    Reply: {{ one.reply | truncate(300) }}
    {% endif %}
    {% endfor %}
