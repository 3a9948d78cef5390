# Model-written.
intents:
  - name: turn.wrong
    patterns:
      - "[no] ([eso] no (es|era) [eso] lo que [te] (quería [decir]|pedí|he pedido|quise decir)|no (quería|quise) decir
        eso|no me refería a eso)"
    reply: No hay ninguna respuesta rápida mía que retirar. Dime qué querías decir.
  - name: turn.cancel
    patterns:
      - "[no|uy|espera|perdón|bueno] [mejor] (olvídalo|olvídate|olvida eso|déjalo [así]|deja|da igual|no importa|no
        hace falta|ahora no|mejor no|nada|cancela|cancelar|(cambié|he cambiado) de (idea|opinión))"
    reply: De acuerdo, no he cambiado nada.
  - name: turn.remove
    patterns: ["[no|uy|espera|perdón] [mejor] ((cancéla|bórra|quíta|elimína|anúla)(lo|la)|(cancela|borra|quita|elimina) (eso|lo último))"]
    reply: De acuerdo, no he cambiado nada.

replies:
  command.off: Eso está desactivado en este bot.
  command.help: |
    {% for skill in skills %}
    • {{ skill }}
    {% endfor %}

    /new empieza una conversación nueva, y /stop detiene lo que estoy haciendo.
    /memory muestra lo que recuerdo, y /forget lo borra.
    /plan inicia una tarea de varios pasos, y /tasks las enumera.
    /why explica mi última respuesta. También: {{ commands | join(", ") }}.
  command.new: Empezamos de cero. Conservo lo que muestra /memory.
  command.settings: |
    Nombre: {{ profile.name or "sin definir" }}
    Profesión: {{ profile.job or "sin definir" }}
    Ciudad: {{ profile.city or "sin definir" }}
    Zona horaria: {{ zone or "sin definir" }}
    Idioma: {{ profile.language | language_name if profile.language else "aquel en el que escribas" }}
    Para cambiar algo, solo dilo, como en «mi zona horaria es Madrid». /language acepta {{ languages | join(", ") }} o auto.
  command.why_nothing: Todavía no he respondido nada aquí.
  command.why: |
    {% if turn.direct %}
    Respondí a «{{ turn.message.text | truncate(80) }}» directamente, como {{ turn.intent }}: por {{ turn.path }}, con confianza {{ turn.confidence | number(3) }}.
    {% else %}
    «{{ turn.message.text | truncate(80) }}» pasó al {{ "planificador" if turn.task else "agente" }}{{ " (motivo: " ~ route.reason ~ ")" if route.reason }}.
    {% endif %}
    {% for memory in memories %}
    Recordé: {{ memory | truncate(160) }}
    {% endfor %}
    {% for call in calls %}
    Llamé a: {{ call.tool }} {{ call.arguments }}{{ "" if call.ok else " (resultado desconocido)" if call.code == "outcome_unknown" else " (no funcionó)" }}
    {% endfor %}
    Llamadas al modelo: {{ turn.usage.model_calls }}. Tokens: {{ turn.usage.tokens | number }}. Tiempo: {{ ((turn.seconds or 0) * 1000) | number(0) }} ms.
  command.memory: |
    {% for entry in entries %}
    • {{ entry.text | addressed(entry.about(reader)) | truncate(300) }}
    {% else %}
    No guardo datos ni notas así sobre ti.
    {% endfor %}

    Para corregir algo, dímelo. «/forget unas palabras» borra un dato, «/memory exportar» te da todo lo que guardo y «/forget todo» lo elimina.
  command.export: Aquí tienes todo lo que guardo, en JSON.
  command.forget_what: Dime qué, como en «/forget mi antigua dirección», o «/forget todo» para borrarlo todo.
  command.erase_confirm: Esto borra para siempre los recuerdos, el historial, los perfiles, los recordatorios y las listas {{ "de todo este grupo" if group else "que guardo de ti" }}. Para continuar, envía «/forget todo ahora».
  command.erased: He borrado todo lo que guardaba sobre {{ "este grupo" if group else "ti" }}.
  command.shared: Lo que guardo aquí es compartido, así que solo un operador puede hacer eso.
  command.plan_what: Dime qué hacer, como en «/plan compara el tiempo en Roma, Oslo y Oporto».
  command.tasks: |
    {% set states = {"pending": "en curso", "waiting_approval": "esperando aprobación", "done": "terminada",
       "partial": "incompleta", "expired": "caducada", "failed": "fallida", "cancelled": "cancelada"} %}
    {% for row in rows %}
    {{ row.handle }}: {{ row.task.goal | truncate(80) }} ({{ states.get(row.status, row.status) }}, {{ row.task.results | length }} de {{ row.task.steps | length }} pasos)
    {% else %}
    No tienes tareas aquí. «/plan» inicia una.
    {% endfor %}
    {% if rows | selectattr("status", "in", ["pending", "waiting_approval"]) | list %}
    Para cancelar una, envía «/tasks cancelar {{ rows[0].handle }}».
    {% endif %}
  command.task_unknown: No sé a qué tarea en curso te refieres. «/tasks» las enumera.
  command.stopping: "{{ 'Me detengo.' if count else 'No hay nada en marcha.' }}"

  task.started: Estoy trabajando en esto como una tarea.
  task.planned: "{{ 'Nuevo plan' if task.replans else 'Plan' }}: {{ task.steps | map(attribute='title') | map('truncate', 60) | join(', ') }}"
  task.step: "Paso {{ task.results | length }} de {{ task.steps | length }} hecho: {{ step.title | truncate(60) }}"
  task.question: "{{ text }}"
  task.stopped: "Me he detenido antes del final: {{ text }}"
  task.escalated: "No he podido terminar y se lo he pasado al operador: {{ text }}"
  task.denied: Me he detenido ahí, porque no se aprobó el paso siguiente.
  task.same_advice: "Es solo un resultado parcial: me topaba siempre con el mismo problema."
  task.replans: "Es solo un resultado parcial: dos planes nuevos tampoco lo lograron."
  task.tokens: "Es solo un resultado parcial: he llegado a mi límite de tokens."
  task.malformed: No he podido terminar, porque ninguna respuesta del modelo superó mis comprobaciones.
