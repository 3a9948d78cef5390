intents:
  - name: turn.wrong
    patterns:
      - "[no] [that is|that was|this is] not what I (meant|asked|asked for|wanted)"
      - "[no] I did not mean that"
    reply: There is no quick answer of mine to take back. Tell me what you meant.
  - name: turn.cancel
    follows: "*"
    patterns:
      - "[no|nah|actually|oops|wait|no wait|sorry|hmm] [actually] (never mind|nevermind|nvm|nm|do not bother|do not worry|(forget|forget about|scratch|ignore|leave|never mind) (it|that|that one|the last one)|put (it|that|them) back|cancel|no need|not now|[i] changed my mind) [then|actually]"
    reply: OK, I have changed nothing.
  - name: turn.remove
    follows: "*"
    patterns: ["[no|nah|actually|oops|wait|sorry] [actually] (scrap|cancel|delete|remove|drop) (it|that|that one|the last one) [then|actually]"]
    reply: OK, I have changed nothing.

replies:
  command.off: That is turned off on this bot.
  command.help: |
    {% for skill in skills %}
    • {{ skill }}
    {% endfor %}

    /new starts a fresh conversation, and /stop stops what I am doing.
    /memory shows what I remember, and /forget removes it.
    /plan starts a task of many steps, and /tasks lists them.
    /why explains my last answer. Also: {{ commands | join(", ") }}.
  command.new: Starting afresh. I still have what /memory shows.
  command.settings: |
    Name: {{ profile.name or "not set" }}
    Job: {{ profile.job or "not set" }}
    City: {{ profile.city or "not set" }}
    Time zone: {{ zone or "not set" }}
    Language: {{ profile.language | language_name if profile.language else "the one you write in" }}
    To change one, just say so, as in "my time zone is Berlin". /language takes {{ languages | join(", ") }} or auto.
  command.why_nothing: I have not answered anything here yet.
  command.why: |
    {% if turn.direct %}
    I answered "{{ turn.message.text | truncate(80) }}" directly, as {{ turn.intent }}: by {{ turn.path }}, with confidence {{ turn.confidence | number(3) }}.
    {% else %}
    "{{ turn.message.text | truncate(80) }}" went to the {{ "planner" if turn.task else "agent" }}{{ ", because " ~ route.reason if route.reason }}.
    {% endif %}
    {% for memory in memories %}
    Recalled: {{ memory | truncate(160) }}
    {% endfor %}
    {% for call in calls %}
    Called: {{ call.tool }} {{ call.arguments }}{{ "" if call.ok else " (outcome unknown)" if call.code == "outcome_unknown" else " (did not succeed)" }}
    {% endfor %}
    Model calls: {{ turn.usage.model_calls }}. Tokens: {{ turn.usage.tokens | number }}. Time: {{ ((turn.seconds or 0) * 1000) | number(0) }} ms.
  command.memory: |
    {% for entry in entries %}
    • {{ entry.text | addressed(entry.about(reader)) | truncate(300) }}
    {% else %}
    I hold no such facts or notes about you.
    {% endfor %}

    To correct one, tell me. "/forget some words" removes one, "/memory export" gives you all that I hold, and "/forget everything" erases it.
  command.export: Here is all that I hold, as JSON.
  command.forget_what: Say what, as in "/forget my old address", or "/forget everything".
  command.erase_confirm: This erases {{ "this whole group's" if group else "your" }} memories, history, profiles, reminders and lists for good. To go ahead, send "/forget everything now".
  command.erased: I have erased all that I held about {{ "this group" if group else "you" }}.
  command.shared: What I hold here is shared, so only an operator can do that.
  command.plan_what: Say what to do, as in "/plan compare the weather in Rome, Oslo and Porto".
  command.tasks: |
    {% for row in rows %}
    {{ row.handle }}: {{ row.task.goal | truncate(80) }} ({{ "running" if row.status == "pending" else row.status | replace("_", " ") }}, {{ row.task.results | length }} of {{ row.task.steps | length }} steps)
    {% else %}
    You have no tasks here. "/plan" starts one.
    {% endfor %}
    {% if rows | selectattr("status", "in", ["pending", "waiting_approval"]) | list %}
    To cancel one, send "/tasks cancel {{ rows[0].handle }}".
    {% endif %}
  command.task_unknown: I can't tell which running task you mean. "/tasks" lists them.
  command.stopping: "{{ 'Stopping.' if count else 'Nothing is running.' }}"

  task.started: I am working on this as a task.
  task.planned: "{{ 'New plan' if task.replans else 'Plan' }}: {{ task.steps | map(attribute='title') | map('truncate', 60) | join(', ') }}"
  task.step: "Step {{ task.results | length }} of {{ task.steps | length }} done: {{ step.title | truncate(60) }}"
  task.question: "{{ text }}"
  task.stopped: "I stopped before the end: {{ text }}"
  task.escalated: "I could not finish, and have passed this to the operator: {{ text }}"
  task.denied: I stopped there, as the next step was not approved.
  task.same_advice: "This is only a partial result: I kept meeting the same problem."
  task.replans: "This is only a partial result: two new plans did not get there either."
  task.tokens: "This is only a partial result: I reached my limit of tokens."
  task.malformed: I could not finish, as the model gave no answer that passed my checks.
