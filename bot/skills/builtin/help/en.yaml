description: 'Say what I can do: "help"'
intents:
  - name: help.show
    strict: true
    patterns:
      - "[/] help | / start | help menu"
      - "what [else|all|exactly|[different|(kind|kinds|sort|sorts|type|types|categories|areas) of]
        (things|stuff|info|information|questions|topics|subjects|subject areas|tasks|requests|commands)] (can
        you|you can|are you able to|you are able to|do you know how to) (do|help [me] with|assist [me]
        with|answer|handle|respond to|talk about|tell me about|understand) | what do you do"
      - "(what [else|all|exactly]|(what|which) [different|(kind|kinds|sort|sorts|type|types|categories|areas) of]
        (things|stuff|info|information|questions|topics|subjects|subject areas|tasks|requests|commands))
        ((can|may|should|could) i|i (can|should|may)|am i (able|allowed) to) (ask|say) [to|of] [you|the
        (ai|bot|assistant)] [about|to do|for]"
      - "(what|which) [different|(kind|kinds|sort|sorts|type|types|categories|areas) of]
        (things|stuff|info|information|questions|topics|subjects|subject areas|tasks|requests|commands) (do you
        (know|understand|cover|support|answer|handle) [about|well]|are you (familiar with|good at|versed
        in|knowledgeable (in|about)|trained (in|on)))"
      - "what (are you|you are) (capable of|good at|good for|familiar with) [doing|answering]"
      - "[what are|list|show] [me] [all] [a list of] your (skills|features|abilities|capabilities|commands|functions)"
      - "(list|show|show me) [the] (skills|features|commands|help)"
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
      - on which subjects are you any use
      - show me what you offer
      - what areas are you knowledgeable about
      - which questions get an answer from you
      - what am I allowed to ask
      - what is within your powers
      - tell me which jobs you're suited to
      - what sorts of help do you give
      - how could you be useful to me
      - what can I get you to do
      - which fields do you have information on
      - what are you programmed to do
    reply: |-
      {% if skills %}
      I can:
      {% for line in skills %}
      • {{ line }}
      {% endfor %}
      {% else %}
      No other skills are on.
      {% endif %}
  - name: household.usage
    patterns:
      - "(create|start|make|set up|join|leave) (a|my|our|the) household"
      - "how (do|can) i (create|start|set up|join|leave) (a|my|our|the) household"
      - "who is in (my|our|the) household"
      - "[how (do|can) i] (invite|add) (someone|somebody|a member|my (wife|husband|partner|family)) to (my|our|the) household"
background:
  - can I help
  - help me write a cover letter
  - I need help with my homework
  - what can I do in Rome for a weekend
  - what can I cook with eggs
  - what do you do to unwind
  - who made you
  - what do you like to do
  - what are you into
