# Model-written.
intents:
  - name: undo.last
    patterns:
      - "(deshaz|deshacer|deshacé|revierte|revertir) [eso|esto|lo último|el último cambio|lo que (hiciste|acabas de
        hacer)]"
      - "deshazlo | deshacelo | reviértelo | déjalo como estaba"
    reply: |
      {% for text in undone | map(attribute="text") | unique(true) %}
      Deshecho: {{ text }}
      {% endfor %}

replies:
  undo.nothing: No hay nada que deshacer.
  undo.changed_state: Eso ha vuelto a cambiar desde entonces, así que lo he dejado como está.
  undo.quote: "«{{ reply | truncate(300) }}»"
  undo.back: "vuelve a estar como antes{{ ': «' ~ reply.removeprefix('Cambiado. ') | truncate(300) ~ '»' if reply else '.' }}"
  undo.call: |
    {{ tool | words }}
    {{ arguments | details("• ") | truncate(300) if arguments }}
  zone.ask: ¿En qué zona horaria estás? Basta con una ciudad cercana.
  when.am_or_pm: ¿De la mañana, o de la tarde o noche?
  choices.am_or_pm: "a. m.\np. m."
  choices.offer: "Sí\nNo, otra cosa"
  turn.changed: "Cambiado. {{ reply }}"
  turn.unchanged: Ese cambio necesitaría aprobación, así que lo he dejado como estaba. Di «deshacer» y pide el nuevo completo.
  when.no_time: ¿A qué hora?
  when.past: "Esa hora ya ha pasado. {{ ask }}"
  tool.done: Hecho.
  tool.failed: "No ha funcionado: {{ error }}"
  tool.result: "{{ result if result is string else result | details if result not in (none, [], {}) }}"
  trouble.crashed: Algo ha fallado por mi parte.
  trouble.timeout: Ha tardado demasiado.
  trouble.forbidden: No tienes permiso para hacer eso.
  trouble.denied: No se ha aprobado.
  trouble.unsourced: Habría tenido que adivinar un dato.
  trouble.outcome_unknown: Se interrumpió y puede que se haya hecho, así que compruébalo antes de volver a intentarlo.

  approval.call: |
    {{ preview or tool | words | capitalize }}
    {{ arguments | details("• ") if arguments }}
  approval.asker: |
    {% if reason == "untrusted" %}
    He estado leyendo texto externo, así que te consulto primero. ¿Hago esto?
    {% elif reason == "replan" %}
    Mi plan ha cambiado y ahora haría algo que antes no hacía. ¿Sigo adelante?
    {% else %}
    Esto necesita tu aprobación:
    {% endif %}
    {{ summary }}
  approval.operator: |
    Esto necesita la aprobación de un operador, y ya la he pedido:
    {{ summary }}
  approval.denied: No se ha aprobado, así que no lo he hecho.
  operator.approval: |
    {{ who }} necesita tu aprobación:
    {{ summary }}
  operator.handoff: |
    {{ who }} necesita hablar con una persona:
    {{ summary }}
  handoff.dropped: "Tu respuesta no le ha llegado a {{ who }}: {{ cause }}"
  handoff.answer: "De parte del operador: {{ answer }}"

  turn.cancelled: Detenido.
  turn.expired: La aprobación no ha llegado a tiempo, así que no lo he hecho.
  turn.failed: Algo ha fallado por mi parte y no he podido terminar.

  partial.steps: He llegado a mi límite de pasos antes de terminar.
  partial.seconds: He llegado a mi límite de tiempo antes de terminar.
  partial.tokens: He llegado a mi límite de tokens antes de terminar.
  partial.repeat: No he podido terminar, porque obtenía siempre el mismo resultado.
  partial.cut_off: No he podido terminar, porque mi respuesta llegó al límite de longitud del modelo.
  partial.empty: No he podido terminar, porque el modelo no dio ninguna respuesta.
  partial.claim: No he podido hacerlo todo. Solo se ha hecho lo que aparece abajo, si aparece algo.
  partial.review: No sé si esto responde del todo a lo que pides.
  partial.findings: |
    Hasta ahora:
    {% for finding in findings %}
    - {{ finding.tool | words | capitalize }}{{ {"ok": "", "unknown": " puede haberse hecho o no"}.get(finding.status, " no ha funcionado") }}{{ ": " ~ finding.text if finding.text }}
    {% endfor %}

  model.none: |
    {% if memories %}
    Esto es lo que recuerdo:
    {% for memory in memories %}
    • {{ memory }}
    {% endfor %}

    {% endif %}
    No hay ningún modelo de lenguaje conectado, así que solo puedo atender peticiones cotidianas.
    {% if suggestions %}
    Estas funcionan:
    {% for suggestion in suggestions %}
    • {{ suggestion }}
    {% endfor %}
    {% endif %}
    /help muestra lo que sé hacer.
    {% if operator %}

    Para conectar un modelo, ejecuta "offhand init" o define OFFHAND_MODEL junto con OPENAI_API_KEY u OPENAI_BASE_URL.
    {% endif %}
  model.memory: '{{ text | truncate(1200) }}{{ " (de " ~ [source.name, source.place] | select | join(", ") ~ ")" if source.name }}'
  model.down: Ahora mismo no puedo conectar con mi modelo de lenguaje. Inténtalo de nuevo en un rato.
  model.busy: Mi modelo de lenguaje está saturado. Inténtalo de nuevo en un minuto.
  model.credit: La cuenta de mi modelo de lenguaje se ha quedado sin saldo. Avisa a quien administra este bot.
  model.key: Mi modelo de lenguaje ha rechazado su clave. Avisa a quien administra este bot.
  model.overflow: Es demasiado largo para mi modelo de lenguaje. Prueba con un mensaje más corto.
  model.rejected: Mi modelo de lenguaje ha rechazado esa petición. Si vuelve a pasar, avisa a quien administra este bot.
  model.cap: Se ha alcanzado el límite de uso del modelo de lenguaje por hoy. Las peticiones sencillas siguen funcionando, y el límite se reinicia a medianoche UTC.
