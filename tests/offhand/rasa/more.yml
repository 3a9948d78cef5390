version: "3.1"
nlu:
- lookup: city
  examples: |
    - Kyiv
    - Cape Town
    - new york
responses:
  utter_faq/hours:
  - text: Nine to six.
  utter_greet:
  - text: Hi!
rules:
- rule: greet
  steps: [{intent: greet}, {action: utter_greet}]
