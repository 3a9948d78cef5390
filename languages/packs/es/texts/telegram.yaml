# Model-written.
replies:
  working: "⚙️ {{ tool | replace('.', ' ') | replace('_', ' ') }}…"
  edited: No puedo rehacerlo a partir de una edición, así que lo hecho se mantiene. Envíalo como mensaje nuevo.
  added: >-
    ¡Hola! {% if hears_all %}Menciona a @{{ name }} o responde{% else %}Responde{% endif %} a uno de mis mensajes cuando me
    necesites; en lo demás no me meto. Este grupo tiene sus propias listas, recordatorios y memoria. /help te cuenta más.
    {%- if not hears_all %} Para que también me lleguen las menciones, hazme administrador del grupo.{% endif %}
  refused: Lo siento, este bot es privado. Quien lo administra puede darte acceso; tu id de Telegram es {{ id }}.
  which_user: Indica un id de Telegram, como en «/revoke 12345». /users los muestra.
  handoff_hint: Responde a este mensaje para contestarle.
  too_large: Es demasiado grande. Telegram me deja descargar hasta {{ megabytes }} MB.
  file_refused: Telegram no ha aceptado el archivo. Quien administra este bot puede exportarlo por ti.
  menu.help: Lo que sé hacer
  menu.new: Empezar una conversación nueva
  menu.stop: Detener lo que estoy haciendo
  menu.memory: Lo que recuerdo
  menu.forget: Olvidar algo
  menu.routines: Tus rutinas
  menu.reminders: Tus recordatorios y temporizadores
  menu.household: Compartir listas con tu familia o equipo
  menu.calendar: Conectar un calendario
  menu.tasks: Tus tareas
  menu.plan: Iniciar una tarea de varios pasos
  menu.usage: Cuánto has usado
  menu.settings: Tus ajustes
  menu.language: El idioma de mis respuestas
  menu.why: Cómo surgió mi última respuesta
