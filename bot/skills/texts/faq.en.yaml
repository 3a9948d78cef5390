replies:
  turn.sources: "{{ 'Sources' if sources | length > 1 else 'Source' }}: {{ sources | join('; ') }}"
  turn.faq_which: Which of these do you mean?
  turn.faq_unsure: "Do you mean “{{ question }}”"
  turn.faq_neither: Something else
