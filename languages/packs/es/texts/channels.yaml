# Model-written.
replies:
  start: |
    ¡Hola! Respondo al instante a las peticiones cotidianas{{ " y pienso las demás" if model }}.
    {% for skill in skills %}
    • {{ skill }}
    {% endfor %}

    /help te cuenta más.
    {% if owner %}
    Este bot es tuyo: /invite crea un enlace para otra persona, y /users muestra quién tiene acceso.
    {% endif %}
    {% if asking %}

    ¿En qué zona horaria estás? Dime una ciudad cercana o comparte tu ubicación (📎).
    {% endif %}
  zone_check: cuál es mi zona horaria
  "yes": ¿Sí? Escribe tu pregunta en el mismo mensaje, o responde a este.
  located: Estás cerca de {{ town }}. Durante las próximas tres horas, «el tiempo aquí» se refiere a ese lugar.
  stopped: Detenido.
  nothing_to_stop: No hay nada en marcha.

  refused: Lo siento, este bot es privado. Quien lo administra puede darte acceso; tu id es {{ id }}.
  revoked: Lo siento, no tienes acceso a este bot.
  group_refused: Lo siento, este bot es privado. Solo funciono en grupos a los que me haya añadido alguien con acceso.
  knock: "{{ name }} ({{ id }}) quiere usar este bot."
  admitted: Ya tienes acceso. Envía /start para empezar.
  operators_only: Solo quien es propietario u operador del bot puede hacer eso, en un chat privado conmigo.
  users: |
    {% set states = {"owner": "propietario", "operator": "operador", "allowed": "con permiso", "admitted": "con acceso",
       "revoked": "sin acceso", "waiting": "en espera"} %}
    {% for person in people %}
    {{ person.id }}{{ " " ~ person.name if person.name }}: {{ states.get(person.status, person.status) }}
    {% endfor %}

    «/admit ID» da acceso a alguien, «/revoke ID» se lo quita, y /invite crea un enlace.
  invitation: "Este enlace da acceso a una persona, y vale una semana: {{ link }}"
  which_user: Indica un id, como en «/revoke 12345». /users los muestra.
  is_admitted: "{{ person.name or person.id }} ya tiene acceso."
  is_revoked: "{{ person.name or person.id }} ya no tiene acceso."
  not_revocable: >-
    {% if person.status == "owner" %}No se le puede quitar el acceso al propietario.{% else %}{{ person.id }} figura en
    {{ "OFFHAND_OPERATORS" if person.status == "operator" else "OFFHAND_ALLOWED_USERS" }}. Quita su id de ahí.{% endif %}

  handoff_sent: Estoy enviando tu respuesta, y te avisaré si no llega.
  handoff_closed: Esa petición ya no existe.
  handoff_needs_text: Solo puedo reenviar texto.
  button.take: Atender
  button.hand_back: Devolver al bot
  tapped.take: El chat es tuyo.
  tapped.hand_back: Devuelto.

  unsupported: No puedo leer eso. Acepto texto, notas de voz, fotos, ubicaciones y archivos de texto, HTML, CSV, Word, Excel o PDF.
  too_long: Es demasiado largo para mí. El límite es de {{ limit }} caracteres; si es más, envíalo como archivo.
  too_many: Han sido demasiados mensajes a la vez, así que me he saltado algunos. Inténtalo de nuevo en {{ seconds }} segundos.
  too_large: Es demasiado grande. Acepto hasta {{ megabytes }} MB.
  too_many_pictures: Puedo mirar {{ limit }} imágenes a la vez.
  failed: Algo ha fallado y no he podido leerlo. Envíalo de nuevo, por favor.
  no_voice: Todavía no puedo escuchar audios. Quien administra este bot puede definir OFFHAND_TRANSCRIPTION_MODEL u OFFHAND_WHISPER_MODEL.
  voice_too_long: Ese audio es demasiado largo. Escucho hasta {{ minutes }} minutos.
  voice_empty: No he oído ninguna palabra.
  voice_failed: No he podido transcribirlo. Inténtalo de nuevo o escríbelo.
  no_vision: No puedo ver imágenes. Quien administra este bot puede poner en OFFHAND_VISION_MODEL un modelo que sí pueda.
  vision_failed: Ahora mismo no he podido mirarlo. Inténtalo de nuevo en un rato.
  cap: Se ha alcanzado el límite de uso del modelo de lenguaje por hoy, así que no puedo mirar imágenes hasta la medianoche UTC.
  unreadable: "No puedo leer ese archivo: {{ cause }}"
  document_kept: >-
    He {{ "reemplazado" if document.replaced else "guardado" }} {{ document.name }}
    ({{ document.notes }} {{ "nota" if document.notes == 1 else "notas" }}). Puedes preguntarme por su contenido.
    {%- if document.encoding %} Lo he leído como {{ document.encoding }}. Si el texto sale mal, guárdalo como UTF-8
    y envíalo de nuevo.{% endif %}

  button.approve: ✅ Aprobar
  button.deny: ❌ Denegar
  button.admit: Dar acceso
  button.refuse: Rechazar
  button.undo: Deshacer
  button.wrong: No era eso
  button.snooze: Posponer 10 min
  button.done: Hecho
  button.decline: Rechazar
  button.good: 👍
  button.bad: 👎
  tapped.approve: Aprobado.
  tapped.deny: Denegado.
  tapped.admit: Ya tiene acceso.
  tapped.refuse: Rechazado.
  tapped.undo: Deshaciendo…
  tapped.wrong: Lo vuelvo a pensar…
  tapped.snooze: Pospuesto.
  tapped.done: Hecho.
  tapped.decline: Rechazado.
  tapped.good: Gracias.
  tapped.bad: Gracias. Dime qué estuvo mal y podré aprender de ello.
  not_yours: Ese botón es para otra persona.
  settled: Eso ya se respondió o ha caducado.
  stale: Ese botón ya no funciona.
