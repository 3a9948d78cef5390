# Model-written.
description: "Enviarte cosas con un horario: «envíame el tiempo todos los días a las 7 de la mañana»"
intents:
  - name: routine.create
    slots:
      when: {ask: "¿Cuándo te lo envío?"}
      what: {ask: "¿Qué te envío?"}
    patterns:
      - "((crea|crear|añade) una [nueva]|nueva) rutina"
    reply: |-
      Rutina {{ id }} programada: {{ repeats ~ ", empezando " if repeats }}{{ time }}: {{ what }}
      {{ "No necesita el modelo." if kind == "direct" else "Usa el modelo cada vez." }}
      {{- " Si la condición no se cumple, no diré nada de ella." if conditional }}
      {{ "Antes dime tu ciudad, por ejemplo «vivo en Lima»." if needs_city }}
  - name: routine.list
    patterns:
      - "[muéstrame|muestra|enséñame|lista|ver|dime|cuáles son] [todas] (mis|las|nuestras) rutinas | rutinas"
      - "(qué|cuántas) rutinas (tengo|hay) [activas|programadas] | tengo alguna rutina | cuánto [me] cuestan mis rutinas"
    examples: ["qué rutinas están activas", "qué me envías automáticamente"]
    reply: |-
      {% for one in routines %}
      {{ one.id }}. {{ one.what }}
      {% if one.paused %}   En pausa{{ {"failures": " tras varios fallos", "operator": " por un operador"}.get(one.paused, "") }}{{ " (" ~ one.repeats ~ ")" if one.repeats }}.
      {% else %}   {{ one.repeats ~ ", la próxima " if one.repeats }}{{ one.time }}.
      {% endif %}
         Coste: {{ {"direct": "ninguna llamada al modelo", "kept": "una llamada al modelo cada vez", "agent": "el modelo actúa cada vez"}[one.kind] }}. Ejecuciones: {{ one.firings }}
      {{- ", llamadas al modelo: " ~ one.model_calls ~ ", tokens: " ~ one.tokens | number ~ (", $" ~ one.dollars | number(4) if one.dollars is not none else "") if one.model_calls }}.
      {{- " «Conserva la rutina " ~ one.id ~ "» la abarata." if one.offered }}
      {% else %}
      No tienes rutinas. Prueba con «envíame el tiempo todos los días a las 7 de la mañana».
      {% endfor %}
      {{ "Puedes decir «pausa la rutina 1», «reanuda la rutina 1», «cambia la rutina 1 a las 8» o «cancela la rutina 1»." | replace("1", routines[0].id | string) if routines }}
  - name: routine.pause
    patterns:
      - "(pausa|pausar|suspende|desactiva|pon en pausa) [la|mi|esa] rutina [[número] {number}|(de|del) [la|mi] {which}]"
    examples: ["deja en pausa la rutina [2](number)"]
    reply: &paused |-
      {% for one in changed %}Rutina {{ one.id }} en pausa: {{ one.what }}
      {% else %}¿Qué rutina?{% endfor %}
  - name: routine.pause_it
    patterns: ["páusala | pausala | ponla en pausa"]
    reply: *paused
  - name: routine.pause_all
    patterns:
      - "(pausa|pausar|suspende|desactiva|pon en pausa) [todas] (mis|las) rutinas"
  - name: routine.resume
    patterns:
      - "(reanuda|reanudar|reactiva|activa|retoma) [la|mi|esa] rutina [[número] {number}|(de|del) [la|mi] {which}]"
    examples: ["vuelve a activar la rutina [1](number)"]
    reply: &resumed |-
      {% for one in changed %}Rutina {{ one.id }} reanudada, la próxima {{ one.time }}: {{ one.what }}
      {% else %}¿Qué rutina?{% endfor %}
  - name: routine.resume_it
    patterns: ["reanúdala | reactívala | vuelve a activarla"]
    reply: *resumed
  - name: routine.resume_all
    patterns:
      - "(reanuda|reanudar|reactiva|activa|retoma) [todas] (mis|las) rutinas"
  - name: routine.cancel
    patterns:
      - "(cancela|cancelar|borra|borrar|elimina|eliminar|quita) [la|mi|esa] rutina [[número] {number}|(de|del) [la|mi] {which}]"
      - "(deja de (enviarme|mandarme)|ya no me (envíes|mandes)) [el|la|mi|mis] {which} [todos los días|cada (día|mañana)]"
    examples: ["ya no quiero la rutina [3](number)"]
    reply: |-
      {% for one in changed %}Rutina {{ one.id }} cancelada: {{ one.what }}
      {% else %}¿Qué rutina?{% endfor %}
  - name: routine.cancel_all
    patterns:
      - "(cancela|cancelar|borra|borrar|elimina|eliminar|quita) [todas] (mis|las) rutinas"
  - name: routine.move
    slots: {when: {ask: "¿Para cuándo?"}}
    patterns:
      - "(cambia|mueve|pasa|pon|reprograma) [la|mi|esa] rutina [[número] {number}|(de|del) [la|mi] {which}] [a|para] {when}"
    reply: &edited |-
      {% for one in changed %}La rutina {{ one.id }} queda así: {{ one.repeats ~ ", la próxima " if one.repeats }}{{ one.time }}{{ " (en pausa)" if one.paused }}: {{ one.what }}
      {% else %}¿Qué rutina?{% endfor %}
  - name: routine.reword
    patterns:
      - "cambia [la] rutina [{number}] (a|por) (envíame|mándame) {what}"
    reply: *edited
  - name: routine.keep
    patterns:
      - "[sí] (conserva|guarda|mantén) ([la] rutina {number}|(esas|las) llamadas)"
    reply: |-
      {% for one in changed %}La rutina {{ one.id }} conserva esas llamadas y ahora cuesta una llamada al modelo cada vez.
      {% else %}¿Qué rutina?{% endfor %}
replies:
  routine.change: |-
    {% for one in changed %}
    {% if action == "pause" %}Rutina {{ one.id }} en pausa: {% elif action == "resume" %}Rutina {{ one.id }} reanudada, la próxima {{ one.time }}: {% else %}Rutina {{ one.id }} cancelada: {% endif %}{{ one.what }}
    {% endfor %}
  routine.create.undone: "la rutina {{ id }} no se ejecutará."
  routine.change.undone: "rutina {{ changed | map(attribute='id') | join(', ') }}: todo como antes."
  routine.time: "{{ due | datetime }}"
  routine.heading: |-
    🔁 {{ what | truncate(80, end="…") }}{{ " (con retraso: tocaba el " ~ due | datetime ~ ")" if late }}
  routine.offer: |-
    Solo han hecho falta estas consultas:
    {% for call in calls %}
    • `{{ call | truncate(200) }}`
    {% endfor %}
    Di «conserva la rutina {{ id }}» para repetir las mismas cada vez, con una sola llamada al modelo.
  routine.gave_up: "He pausado la rutina {{ id }} porque ha fallado {{ count }} veces seguidas. Di «reanuda la rutina {{ id }}» para intentarlo de nuevo."
  routine.no_model: "No he programado nada. Esa petición necesita un modelo de lenguaje y no hay ninguno conectado. Sin él puedo enviar lo que respondo directamente, como el tiempo o una lista."
  routine.no_model_now: "Esta rutina necesita un modelo de lenguaje y no hay ninguno conectado."
  routine.missing_information: "Antes necesito tu zona horaria, así que no he programado nada. Dime dónde estás: «vivo en Lima»."
  routine.past: "Esa hora ya ha pasado, así que no he cambiado nada."
  routine.too_far: "Falta demasiado para eso, así que no he cambiado nada."
  routine.too_long: "Es demasiado largo para una rutina, así que no he cambiado nada."
  routine.too_many: "Ya tienes 20 rutinas, que es el máximo. Cancela una primero."
  routine.too_often: "Una rutina puede repetirse como mucho cada 5 minutos, así que no he cambiado nada."
  routine.too_costly: "Una rutina que necesita el modelo puede repetirse como mucho una vez por hora, así que no he cambiado nada."
  routine.bad_rule: "No puedo repetir una rutina de esa forma, así que no he cambiado nada."
  routine.bad_time: "No puedo usar esa hora, así que no he cambiado nada."
  routine.no_one_time: "Esa rutina se ejecuta varias veces al día. Dime el horario completo, como «cada 2 horas»."
  routine.not_found: "No encuentro esa rutina, así que no he cambiado nada. /routines las muestra."
  routine.no_offer: "No hay llamadas que conservar para esa rutina. Las ofrezco tras una ejecución que solo necesitó consultas."
background:
  - recomiéndame una rutina de ejercicios
  - cuál es una buena rutina para dormir
