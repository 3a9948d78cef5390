# Model-written.
intents:
  - name: agenda.show
    examples:
      - "cómo viene mi día [mañana](day)"
      - "léeme mis citas del [viernes](day)"
      - "qué planes tenemos [este fin de semana](period)"
      - "qué hay apuntado en [nuestro calendario](calendar)"
      - "repasa [mi agenda](calendar) de [esta semana](period)"
      - "qué me toca [mañana por la tarde](day)"
      - "tengo compromisos [el lunes](day)"
      - "dame un resumen de mi día"
  - name: agenda.free
    examples:
      - "estoy libre [el viernes](day)"
      - "tengo un hueco [mañana por la tarde](day)"
      - "estamos ocupados [el sábado](day)"
  - name: agenda.find
    examples:
      - "cuándo tengo [yoga](which)"
      - "a qué hora es la [reunión de equipo](which)"
      - "qué día es la [fiesta](which)"
      - "cuándo es mi cita con el [médico](which)"
      - "cuándo me toca el [fisio](which)"
      - "cuándo es mi [entrevista](which)"
      - "para cuándo quedó la [cena con Luis](which)"
  - name: agenda.find_birthday
    examples:
      - "cuándo es el cumpleaños de [Ana](which)"
      - "qué día cumple años mi [madre](which)"
  - name: agenda.put
    examples:
      - "tengo [médico](title) [el jueves a las 16:00](when)"
      - "tengo una [reunión con Marta](title) [mañana a las 9 de la mañana](when)"
      - "tenemos [cena con los vecinos](title) [el sábado a las 21:00](when)"
      - "tengo [cita en la peluquería](title) [el viernes a las 17:30](when)"
      - "tengo una [entrevista](title) [el martes a las 11 de la mañana](when)"
  - name: agenda.add
    examples:
      - "agenda una [llamada con Laura](title) [el lunes a las 10 de la mañana](when)"
      - "apunta [cena con Luis](title) en [la agenda](calendar) [el viernes a las 9 de la noche](when)"
      - "crea un evento [reunión de equipo](title) [mañana a las 16:00](when) de [una hora](seconds)"
      - "pon [partido](title) en [nuestro calendario](calendar) [el sábado a las 17:00](when)"
      - "programa una [reunión con Marta](title) [el jueves a las 15:00](when)"
  - name: agenda.birthday
    examples:
      - "el cumpleaños de [Ana](name) es [el 3 de marzo](day)"
      - "mi [hermano](name) cumple años [el 12 de junio](day)"
  - name: agenda.move
    examples:
      - "cambia mi cita con el [dentista](which) al [viernes](to_day)"
      - "aplaza la reunión de [mañana](day) [a las 16:00](when)"
  - name: agenda.remove
    examples:
      - "borra el [dentista](which) de [mi calendario](calendar)"
      - "cancela mi cita con el [médico](which)"
      - "cancela la [cena](which) del [viernes](day)"
      - "cancela el [dentista](which)"
      - "quita [yoga](which) de [la agenda](calendar)"
