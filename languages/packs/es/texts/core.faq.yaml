replies:
  turn.sources: "{{ 'Fuentes' if sources | length > 1 else 'Fuente' }}: {{ sources | join('; ') }}"
  turn.faq_which: ¿A cuál te refieres?
  turn.faq_unsure: "Quizá te refieres a «{{ question }}»"
  turn.faq_neither: Otra cosa
