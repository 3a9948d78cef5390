description: Practise nonviolent communication. Give me a sentence to score.

intents:
  - name: nvc.stats
    patterns: ["[show] [my] practice (stats|statistics)"]
    reply: |
      Sentences practised: {{ count }}.
      {% for part, average in averages.items() %}
      {{ part | capitalize }}: {{ average | number(1) }} of 2
      {% endfor %}
  - name: nvc.archive
    patterns: ["show [my|the] [practice] archive"]
    reply: |
      {% for practice in practices %}
      {{ practice.total }}/8: {{ practice.sentence }}
      {% else %}
      Nothing yet. Give me a sentence to practise.
      {% endfor %}

replies:
  nvc.note: >-
    NVC practice: “{{ sentence }}” Out of 2, it scored observation {{ scores.observation }},
    feeling {{ scores.feeling }}, need {{ scores.need }}, request {{ scores.request }}.
