# Model-written.
intents:
  - name: clock.time
    examples:
      - "la hora"
      - "que horas son"
      - "me dices la hora"
      - "tenés hora"
      - "qué hora tienes"
      - "sabes qué hora es"
      - "dime la hora exacta"
      - "qué hora marca el reloj"
      - "me das la hora actual"
      - "quisiera saber la hora"
      - "indícame la hora"
      - "en qué hora estamos"
      - "qué hora será ya"
      - "hora en [Nueva York](place)"
      - "qué hora tienen en [Buenos Aires](place)"
      - "qué hora es allá en [Santiago de Chile](place)"
      - "cuál es la hora local de [Londres](place)"
      - "consulta la hora de [Japón](place)"
      - "en [Madrid](place) qué hora es"
  - name: clock.date
    examples:
      - "fecha de hoy"
      - "a qué día estamos hoy"
      - "a cuánto estamos"
      - "qué fecha tenemos"
      - "en qué día vivimos"
      - "hoy qué día es"
      - "dime la fecha completa"
      - "recuérdame la fecha de hoy"
      - "qué día de la semana es hoy"
      - "qué número de día es hoy"
      - "a qué estamos hoy"
      - "en qué año estamos"
      - "qué día marca el calendario"
      - "me das la fecha"
      - "qué día es ahora en [Sídney](place)"
  - name: clock.date_and_time
    examples:
      - "fecha y hora"
      - "dime qué día y qué hora es"
      - "día y hora en [Lima](place)"
  - name: clock.day
    examples:
      - "qué día es [mañana](at)"
      - "en qué día cae el [15 de agosto](at)"
      - "qué fecha será [dentro de 10 días](at)"
      - "qué día de la semana toca el [6 de enero](at)"
      - "a cuánto estaremos el [viernes](at)"
      - "dime la fecha de [pasado mañana](at)"
  - name: clock.past_day
    examples:
      - "qué día fue [ayer](at)"
      - "qué fecha era [hace 3 días](at)"
  - name: clock.convert
    examples:
      - "qué hora es en [Tokio](place) cuando aquí son [las 15:00](at)"
      - "[las 9 de la mañana](at) de [Madrid](source) en [Bogotá](place)"
      - "si son [las 6 de la tarde](at) en [Lima](source) qué hora es en [París](place)"
      - "a qué hora equivalen [las 20:00](at) en [Caracas](place)"
  - name: clock.convert_from
    examples:
      - "convierte [las 14:00](at) de [Londres](source) a hora de [Quito](place)"
  - name: clock.convert_here
    examples:
      - "cuando son [las 10 de la mañana](at) en [Chicago](source) qué hora es aquí"
      - "[las 18:00](at) de [Berlín](source) en mi hora"
  - name: clock.zone
    examples:
      - "en qué zona horaria está [Lisboa](place)"
      - "huso horario de [Bogotá](place)"
  - name: clock.difference
    examples:
      - "diferencia horaria entre [Madrid](source) y [Lima](place)"
      - "cuántas horas de diferencia hay con [Tokio](place)"
      - "cuántas horas nos lleva [Roma](place)"
