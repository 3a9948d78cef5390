# Model-written sentences for the router to learn from, with slots marked as [words](slot).
intents:
  - name: reminder.other
    examples:
      - "recuérdale a [Pablo](who) que [compre leche](what)"
      - "recuérdale a [mi hermano](who) que [me llame](what)"
      - "recuérdale a [Lucía](who) [mañana a las 8 de la mañana](when) que [lleve la mochila](what)"
      - "recuérdales a [todos](who) [a las 19:00](when) [sacar la basura](what)"
      - "puedes recordarle a [la abuela](who) [las pastillas](what) [en una hora](when)"
      - "recuerda a [papá](who) que [recoja a los niños](what) [a las 15:00](when)"
      - "recordale a [Nico y Sofi](who) [en 20 minutos](when) que [hagan la tarea](what)"
      - "[a las 6 de la tarde](when) recuérdale a [Marta](who) [lo del dentista](what)"
      - "pon un recordatorio para [Hugo](who) [a las 16:00](when) de [ir a entrenar](what)"
      - "recuérdale a [ana](who) [todos los lunes a las 7 de la mañana](when) que [riegue las plantas](what)"
      - "hazle acordar a [Diego](who) de [pagar la luz](what) [mañana a las 10 de la mañana](when)"
      - "que no se le olvide a [Eva](who) [cerrar la puerta](what) [a las 22:00](when)"
  - name: reminder.tell
    examples:
      - "dile a [papá](who) que [compre pan](what)"
      - "dile a [Marta](who) que [llego tarde](what)"
      - "diles a [todos](who) que [el taxi está aquí](what)"
      - "avísale a [Hugo](who) que [llegó el paquete](what)"
      - "avisa a [mi mujer](who) de que [estoy en un atasco](what)"
      - "puedes decirle a [Lucía](who) que [la ropa está seca](what)"
      - "decile a [nico](who) que [ya salgo](what)"
      - "mándale un mensaje a [Eva](who) diciendo que [se suspende la clase](what)"
      - "dile a [los niños](who) que [bajen a comer](what)"
      - "hazle saber a [Diego](who) que [llamó la abuela](what)"
  - name: reminder.nag
    examples:
      - "sigue recordándome [llamar al banco](what) hasta que lo haga"
      - "recuérdame [cada 10 minutos](when) [mirar el horno](what) hasta que esté hecho"
      - "insísteme con [la declaración](what) hasta que la termine"
      - "recuérdame [a las 18:00](when) [regar las plantas](what) hasta que lo haya hecho"
      - "sigue recordándomelo hasta que lo haga"
      - "no dejes de recordarme [pagar la luz](what) hasta que te diga"
