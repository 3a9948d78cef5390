replies:
  turn.sources: "{{ 'Sources' if sources | length > 1 else 'Source' }} : {{ sources | join(' ; ') }}"
  turn.faq_which: De quelle question s'agit-il ?
  turn.faq_unsure: "S'agit-il de « {{ question }} »"
  turn.faq_neither: Autre chose
