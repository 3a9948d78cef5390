intents:
  - name: undo.last
    strict: true  # It makes a change, so every word must count: "don't put it back".
    patterns:
      - "(undo|revert) [that|it|this|my last change|the last change|the last one|what you just did]"
      - "take (that|it) back"
    reply: |
      {% for text in undone | map(attribute="text") | unique(true) %}
      Undone: {{ text }}
      {% endfor %}

replies:
  undo.nothing: There is nothing to undo.
  undo.changed_state: That has changed again since, so I left it as it is.
  undo.quote: "“{{ reply | truncate(300) }}”"
  undo.back: "it is as before{{ ': “' ~ reply.removeprefix('Changed. ') | truncate(300) ~ '”' if reply else '.' }}"
  undo.call: |
    {{ tool | words }}
    {{ arguments | details("• ") | truncate(300) if arguments }}
  zone.ask: Which time zone are you in? A nearby city will do.
  when.am_or_pm: Is that am or pm?
  choices.am_or_pm: "am\npm"
  choices.offer: "Yes\nNo, something else"
  turn.changed: "Changed. {{ reply }}"
  turn.unchanged: That change would need an approval, so I left it as it was. Say "undo", and ask for the new one in full.
  when.no_time: At what time?
  when.past: "That time has passed. {{ ask }}"
  tool.done: Done.
  tool.failed: "That didn't work: {{ error }}"
  tool.result: "{{ result if result is string else result | details if result not in (none, [], {}) }}"
  trouble.crashed: Something went wrong on my side.
  trouble.timeout: It took too long.
  trouble.forbidden: You are not allowed to do that.
  trouble.denied: It was not approved.
  trouble.unsourced: I would have had to guess a detail.
  trouble.outcome_unknown: It broke off and may have gone through, so check before you try again.

  approval.call: |
    {{ preview or tool | words | capitalize }}
    {{ arguments | details("• ") if arguments }}
  approval.asker: |
    {% if reason == "untrusted" %}
    I have been reading outside text, so I check with you first. Shall I do this?
    {% elif reason == "replan" %}
    My plan has changed, and would now do something that it did not before. Shall I go on?
    {% else %}
    This needs your approval:
    {% endif %}
    {{ summary }}
  approval.operator: |
    This needs an operator's approval, and I have asked for it:
    {{ summary }}
  approval.denied: That was not approved, so I did not do it.
  operator.approval: |
    {{ who }} needs your approval:
    {{ summary }}
  operator.handoff: |
    {{ who }} needs a person:
    {{ summary }}
  handoff.dropped: "Your answer did not reach {{ who }}: {{ cause }}"
  handoff.answer: "From the operator: {{ answer }}"

  turn.cancelled: Stopped.
  turn.expired: The approval did not come in time, so I did not do it.
  turn.failed: Something went wrong on my side, and I could not finish that.

  partial.steps: I reached my limit of steps before I could finish.
  partial.seconds: I reached my time limit before I could finish.
  partial.tokens: I reached my limit of tokens before I could finish.
  partial.repeat: I could not finish, as I kept getting the same result.
  partial.cut_off: I could not finish, as my answer reached the model's length limit.
  partial.empty: I could not finish, as the model gave no answer.
  partial.claim: I could not do all of that. Only what is listed below, if anything, has happened.
  partial.review: I am not sure that this fully answers your request.
  partial.findings: |
    So far:
    {% for finding in findings %}
    - {{ finding.tool | words | capitalize }}{{ {"ok": "", "unknown": " may or may not have happened"}.get(finding.status, " did not succeed") }}{{ ": " ~ finding.text if finding.text }}
    {% endfor %}

  model.none: |
    {% if memories %}
    This is what I remember:
    {% for memory in memories %}
    • {{ memory }}
    {% endfor %}

    {% endif %}
    No language model is connected, so I can only answer everyday requests.
    {% if suggestions %}
    These work:
    {% for suggestion in suggestions %}
    • {{ suggestion }}
    {% endfor %}
    {% endif %}
    /help shows what I can do.
    {% if operator %}

    To connect a model, run "offhand init", or set OFFHAND_MODEL with OPENAI_API_KEY or OPENAI_BASE_URL.
    {% endif %}
  model.memory: '{{ text | truncate(1200) }}{{ " (from " ~ [source.name, source.place] | select | join(", ") ~ ")" if source.name }}'
  model.down: I can't reach my language model right now. Please try again in a while.
  model.busy: My language model is too busy right now. Please try again in a minute.
  model.credit: My language model's account is out of credit. Please tell whoever runs this bot.
  model.key: My language model refused its key. Please tell whoever runs this bot.
  model.overflow: That is too long for my language model. Please try a shorter message.
  model.rejected: My language model refused that request. If it happens again, please tell whoever runs this bot.
  model.cap: Today's limit on using the language model has been reached. Simple requests still work, and the limit resets at midnight UTC.
