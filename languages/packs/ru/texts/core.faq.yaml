replies:
  turn.sources: "{{ 'Источники' if sources | length > 1 else 'Источник' }}: {{ sources | join('; ') }}"
  turn.faq_which: Какой вопрос ты имеешь в виду?
  turn.faq_unsure: "Ты имеешь в виду: «{{ question }}»"
  turn.faq_neither: Другое
