replies:
  turn.sources: "{{ 'Quellen' if sources | length > 1 else 'Quelle' }}: {{ sources | join('; ') }}"
  turn.faq_which: Welche Frage meinst du?
  turn.faq_unsure: "Meinst du: „{{ question }}“"
  turn.faq_neither: Etwas anderes
