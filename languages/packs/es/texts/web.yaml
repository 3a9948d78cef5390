# Model-written.
replies:
  too_long: Es demasiado largo. El límite es de {{ limit }} caracteres.
  too_many: Han sido demasiados a la vez. Inténtalo de nuevo en {{ seconds }} segundos.
  limit_reached: Este chat ha alcanzado su límite por ahora. Inténtalo más tarde.
  daily_at_most: En este chat, un recordatorio puede repetirse como mucho una vez al día.
  unsupported: El mensaje está vacío.

  page.title: Offhand
  page.greeting: ¡Hola! ¿En qué puedo ayudarte?
  page.help: ¿Qué sabes hacer?
  page.placeholder: Escribe un mensaje
  page.send: Enviar
  page.stop: Detener
  page.open: Abrir el chat
  page.close: Cerrar el chat
  page.conversation: Conversación
  page.you: Tú
  page.working: Estoy en ello
  page.sending: Enviando…
  page.retry: Reintentar
  page.edit: Editar
  page.offline: Sin conexión. Reintentando…
  page.failed: No ha llegado. Inténtalo de nuevo.
  page.earlier: Mostrar mensajes anteriores
  page.latest: Ir al último mensaje
  page.unread: Mensajes nuevos
  page.sources: Fuentes
  page.download: Descargar
  page.good: Útil
  page.bad: No es útil
  page.signed_out: Inicia sesión en el sitio para chatear.
  page.private: Este chat no está abierto al público.
  page.operator: Operador
  page.admin_token: Token de administración
  page.token_hint: Es OFFHAND_ADMIN_TOKEN o, si no, el archivo admin_token de la carpeta de datos.
  page.wrong_token: Ese no es el token de administración.
  page.sign_in: Iniciar sesión
