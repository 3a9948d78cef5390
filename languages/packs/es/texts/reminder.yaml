# Model-written.
description: 'Poner recordatorios, temporizadores y alarmas: «recuérdame llamar a Ana a las 5 de la tarde»'
intents:
  - name: reminder.set
    slots:
      when: {ask: "¿Cuándo te lo recuerdo?"}
      what: {ask: "¿Qué quieres que te recuerde?"}
    patterns:
      - "(recuérdame|recordame|recordarme|me (recuerdas|recordás|recuerdes)|(hazme|haceme)
        (acordar|recordar)|acuérdame) ({when} [que (tengo que|debo|hay que|he de)|que|de|lo de] {what} [{when}]|[que
        (tengo que|debo|hay que|he de)|que|de|lo de] {what} {when}|que (tengo que|debo|hay que|he de)
        {what}|[{when}])"
      - "{when} (recuérdame|recordame|recordarme|me (recuerdas|recordás|recuerdes)|(hazme|haceme)
        (acordar|recordar)|acuérdame) [[que (tengo que|debo|hay que|he de)|que|de|lo de] {what} [{when}]]"
      - "(avísame|avíseme|avisarme|me (avisas|avises)|notifícame) ({when} (que (tengo que|debo|hay que|he de)|de
        que|que|de|para) {what}|(que (tengo que|debo|hay que|he de)|para) {what} {when}) | {when}
        (avísame|avíseme|avisarme|me (avisas|avises)|notifícame) (que (tengo que|debo|hay que|he de)|de
        que|que|de|para) {what}"
      - "[{when}]
        ((pon|pone|ponme|poneme|ponga|poner|ponerme|crea|créame|crear|programa|prográmame|programar|configura|configurar|establece|establecer|añade|añadir|agrega|agregar|fija|fijar|haz|hazme|activa|activar|coloca|ajusta|define|[me]
        (pones|creas|programas)|pongas|quiero|necesito|dame)|agenda|agéndame|apunta|guarda) [un|el|otro] [nuevo]
        (recordatorio|aviso) [[para] {when}] [(para|de|sobre|que diga|de que) {what}] [[para] {when}]"
      -
        "[(pon|pone|ponme|poneme|ponga|poner|ponerme|crea|créame|crear|programa|prográmame|programar|configura|configurar|establece|establecer|añade|añadir|agrega|agregar|fija|fijar|haz|hazme|activa|activar|coloca|ajusta|define|[me]
        (pones|creas|programas)|pongas|quiero|necesito|dame)] [un] [nuevo] recordatorio ([para] {when} [[para|de]
        {what}]|(para|de) {what} [[para] {when}]|{what} {when}) | nuevo recordatorio"
      - "(que no se me (olvide|pase)|no (me dejes|dejes que [se] me) (olvidar|olvide)) [de] ({what} {when}|{when}
        {what})"
      - "(tengo que|debo) {what} {when} (recuérdamelo|recordámelo|me lo recuerdas|avísame)"
    examples:
      - "recuérdame [llamar a Ana](what) [mañana a las 10 de la mañana](when)"
      - "avísame [en una hora](when) para [sacar la ropa](what)"
      - "pon un recordatorio [el viernes a las 18:00](when) para [pagar el alquiler](what)"
      - "recuérdame [todos los días a las 9 de la noche](when) [tomar la pastilla](what)"
    reply: &set >-
      Te lo recordaré {{ repeats ~ ", empezando " if repeats }}{{ time }}: {{ what }}
  - name: reminder.timer
    slots:
      when: {ask: "¿De cuánto tiempo?"}
    patterns:
      -
        "[((pon|pone|ponme|poneme|ponga|poner|ponerme|crea|créame|crear|programa|prográmame|programar|configura|configurar|establece|establecer|añade|añadir|agrega|agregar|fija|fijar|haz|hazme|activa|activar|coloca|ajusta|define|[me]
        (pones|creas|programas)|pongas|quiero|necesito|dame)|inicia|iniciar|empieza|empezá|empezar|comienza|comenzá|comenzar|arranca|arrancar|lanza|lanzar|enciende|prende|(pon|poner)
        en marcha)] [un|una|el|la|mi|otro|otra] [nuevo|nueva] (temporizador|cronómetro|timer|contador|minutero|cuenta
        (atrás|regresiva)|conteo regresivo) [nuevo|de cocina] [[de|para|por|en|a|durante|con|que dure|con [una]
        duración de] {when}]"
      -
        "[((pon|pone|ponme|poneme|ponga|poner|ponerme|crea|créame|crear|programa|prográmame|programar|configura|configurar|establece|establecer|añade|añadir|agrega|agregar|fija|fijar|haz|hazme|activa|activar|coloca|ajusta|define|[me]
        (pones|creas|programas)|pongas|quiero|necesito|dame)|inicia|iniciar|empieza|empezá|empezar|comienza|comenzá|comenzar|arranca|arrancar|lanza|lanzar|enciende|prende|(pon|poner)
        en marcha)] [un|una|el|la|mi|otro|otra] [nuevo|nueva] (temporizador|cronómetro|timer|contador|minutero|cuenta
        (atrás|regresiva)|conteo regresivo) [nuevo] [de|para|por|en|a|durante] {when} ((llamado|llamada|que se
        llame|con [el] nombre [de]|de nombre|denominado|denominada)|(para|de) [el|la|los|las|mi|mis]|y
        (llámalo|llámala|nómbralo|ponle [de nombre])) {what}"
      -
        "[((pon|pone|ponme|poneme|ponga|poner|ponerme|crea|créame|crear|programa|prográmame|programar|configura|configurar|establece|establecer|añade|añadir|agrega|agregar|fija|fijar|haz|hazme|activa|activar|coloca|ajusta|define|[me]
        (pones|creas|programas)|pongas|quiero|necesito|dame)|inicia|iniciar|empieza|empezá|empezar|comienza|comenzá|comenzar|arranca|arrancar|lanza|lanzar|enciende|prende|(pon|poner)
        en marcha)] [un|una|el|la|mi|otro|otra] [nuevo|nueva] (temporizador|cronómetro|timer|contador|minutero|cuenta
        (atrás|regresiva)|conteo regresivo) ((llamado|llamada|que se llame|con [el] nombre [de]|de
        nombre|denominado|denominada)|(para|de) [el|la|los|las|mi|mis]|del) {what} [de|para|por|en|a|durante] {when} |
        (((pon|pone|ponme|poneme|ponga|poner|ponerme|crea|créame|crear|programa|prográmame|programar|configura|configurar|establece|establecer|añade|añadir|agrega|agregar|fija|fijar|haz|hazme|activa|activar|coloca|ajusta|define|[me]
        (pones|creas|programas)|pongas|quiero|necesito|dame)|inicia|iniciar|empieza|empezá|empezar|comienza|comenzá|comenzar|arranca|arrancar|lanza|lanzar|enciende|prende|(pon|poner)
        en marcha) [un|una|el|la|mi|otro|otra] [nuevo|nueva] (temporizador|cronómetro|timer|contador|minutero|cuenta
        (atrás|regresiva)|conteo regresivo)|temporizador|timer) {what} (de|para|por|durante|en|a) {when}"
      -
        "((pon|pone|ponme|poneme|ponga|poner|ponerme|crea|créame|crear|programa|prográmame|programar|configura|configurar|establece|establecer|añade|añadir|agrega|agregar|fija|fijar|haz|hazme|activa|activar|coloca|ajusta|define|[me]
        (pones|creas|programas)|pongas|quiero|necesito|dame)|inicia|iniciar|empieza|empezá|empezar|comienza|comenzá|comenzar|arranca|arrancar|lanza|lanzar|enciende|prende|(pon|poner)
        en marcha) [un|una|el|la|mi|otro|otra] [nuevo|nueva] (temporizador|cronómetro|timer|contador|minutero|cuenta
        (atrás|regresiva)|conteo regresivo) ((de|para|por) {when} {what}|((llamado|llamada|que se llame|con [el]
        nombre [de]|de nombre|denominado|denominada)|para (el|la|los|las)) {what})"
      -
        "[((pon|pone|ponme|poneme|ponga|poner|ponerme|crea|créame|crear|programa|prográmame|programar|configura|configurar|establece|establecer|añade|añadir|agrega|agregar|fija|fijar|haz|hazme|activa|activar|coloca|ajusta|define|[me]
        (pones|creas|programas)|pongas|quiero|necesito|dame)|inicia|iniciar|empieza|empezá|empezar|comienza|comenzá|comenzar|arranca|arrancar|lanza|lanzar|enciende|prende|(pon|poner)
        en marcha)] {when} (de|en el|al|en la) (temporizador|cronómetro|timer|contador|minutero|cuenta
        (atrás|regresiva)|conteo regresivo) [((llamado|llamada|que se llame|con [el] nombre [de]|de
        nombre|denominado|denominada)|para [el|la|los|las|mi|mis]) {what}] | {when}
        (temporizador|cronómetro|timer|contador|minutero|cuenta (atrás|regresiva)|conteo regresivo)"
      - "((empieza|empezá|comienza) a
        contar|cronometra|cronométrame|cronometrar|temporiza|temporizar|cuenta|cuéntame|contá) {when}"
      - "(avísame|avíseme|avisarme|me (avisas|avises)|notifícame) ((en|dentro de) {when}|cuando (pasen|pase|hayan
        pasado|haya pasado) {when})"
    examples:
      - "pon un temporizador de [10 minutos](when)"
      - "temporizador de [media hora](when) para el [arroz](what)"
      - "avísame cuando pasen [20 minutos](when)"
    reply: >-
      Temporizador de {{ seconds | duration }} en marcha{{ " (" ~ what ~ ")" if what }}. Termina {{ time }}.
  - name: reminder.alarm
    slots:
      when: {ask: "¿A qué hora?"}
    patterns:
      - "[{when}]
        (pon|pone|ponme|poneme|ponga|poner|ponerme|crea|créame|crear|programa|prográmame|programar|configura|configurar|establece|establecer|añade|añadir|agrega|agregar|fija|fijar|haz|hazme|activa|activar|coloca|ajusta|define|[me]
        (pones|creas|programas)|pongas|quiero|necesito|dame) [un|una|el|la|mi|otro|otra] [nuevo|nueva]
        (alarma|despertador) [[para] que (suene|me despierte)|para despertarme] [[para|de] {when}]
        [(llamado|llamada|que se llame|con [el] nombre [de]|de nombre|denominado|denominada) {what}]"
      -
        "[(pon|pone|ponme|poneme|ponga|poner|ponerme|crea|créame|crear|programa|prográmame|programar|configura|configurar|establece|establecer|añade|añadir|agrega|agregar|fija|fijar|haz|hazme|activa|activar|coloca|ajusta|define|[me]
        (pones|creas|programas)|pongas|quiero|necesito|dame)] [un|una|el|la|mi|otro|otra] [nuevo|nueva]
        (alarma|despertador) ([para] {when} para {what}|para {what} [para] {when})"
      - "[una] [nueva] (alarma|despertador) [para|de] {when} | nueva alarma"
      - "[{when}] (despiértame|despertame|despiérteme|despertarme|levántame|me (despiertas|despertás|despiertes))
        [{when}]"
      - "(me (quiero|tengo que)|tengo que|necesito|quiero) (despertar|levantar|levantarme) {when}"
    examples:
      - "despiértame [mañana a las 7](when)"
      - "pon una alarma [a las 6:30 de la mañana](when)"
      - "pon el despertador [de lunes a viernes a las 7](when)"
    reply: >-
      Tu alarma{{ " (" ~ what ~ ")" if what }} sonará {{ repeats ~ ", empezando " if repeats }}{{ time }}.
  - name: reminder.list
    slots:
      kind: &listed_kind
        values:
          timer: &timer_words
            [timer, temporizador, temporizadores, cronómetro, cronómetros, timers, contador, minutero, cuenta atrás, cuentas atrás,
             cuenta regresiva, cuentas regresivas, conteo regresivo]
          alarm: &alarm_words [alarma, alarmas, despertador, despertadores]
    patterns:
      - "[muestra|mostrar|lista|listar|lee|léeme|leer|ver|revisa|cuáles son] [todos|todas] (mis|los|las)
        [próximos|próximas] (recordatorios|avisos|{kind}) [pendientes|activos|activas|programados|programadas|que
        tengo] [[de|del|para] {day}] | [lista de] recordatorios [[de|del|para] {day}]"
      - "(qué|cuáles|cuántos|cuántas) (recordatorios|avisos|{kind}) (tengo|hay|he puesto|puse|están|quedan)
        [puestos|puestas|activos|activas|programados|programadas|pendientes|en marcha|corriendo] [[para] {day}]"
      - "(tengo|hay|puse|he puesto) [puesto|puesta] [algún|alguna|un|una|el|la] (recordatorio[s]|{kind})
        [puesto|puesta|puestos|puestas|activo|activa|activos|activas|programado|programada|pendiente|pendientes|en
        marcha|corriendo] [[para] ({day}|{when})]"
      - "(a|para) qué hora (suena|tengo [puesta|puesto]|está [puesta|puesto]|puse) (el|la|mi) {kind} [[de] {day}] |
        (cuánto[s] [tiempo|minutos|segundos] [le] (queda|quedan|falta|faltan|resta) para [que suene]|cuándo
        (suena|es)) (el|la|mi) [próxima] {kind}"
    examples:
      - qué recordatorios tengo
      - "qué [alarmas](kind) tengo para [mañana](day)"
    reply: &pending |-
      {% set kinds = {"reminder": "recordatorio", "timer": "temporizador", "alarm": "alarma"} %}
      {% if about is defined and pending and not found %}
      Ninguno menciona «{{ about }}». Tienes:
      {% elif (day is defined or when is defined or length is defined) and pending and not found %}
      Ninguno coincide con eso. Tienes:
      {% endif %}
      {% for one in pending %}
      #{{ one.id }} {{ one.what or kinds[one.kind] | capitalize }}{{ " (" ~ kinds[one.kind] ~ ")" if one.what and one.kind != "reminder" }}:
      {{- " " ~ one.seconds | duration ~ " para el final," if one.kind == "timer" }} {{ one.repeats ~ "; la próxima vez, " if one.repeats }}{{ one.time }}
      {% else %}
      {% if from_others is not defined %}
      No tienes {{ {"reminder": "recordatorios", "timer": "temporizadores", "alarm": "alarmas"}[kind if kind is defined else "reminder"] }}.
      {% endif %}
      {% endfor %}
      {{ from_others if from_others is defined }}
  - name: reminder.find
    slots: {kind: *listed_kind}
    patterns:
      - "(tengo|hay|puse|he puesto) (algún|un) recordatorio (para|de|del|sobre) {about} | (cuándo|a qué hora)
        (es|tengo) (el|mi) recordatorio (para|de|del|sobre) {about}"
      - "((cómo (va|está|sigue)|(por|en) (dónde|cuánto) va|cuánto [tiempo] lleva) [el|la|mi]|cuánto[s]
        [tiempo|minutos|segundos] [le] (queda|quedan|falta|faltan|resta) ((a|en|de|para [que (acabe|termine|suene)])
        [el|la|mi]|al|del)|[cuál es] [el] (estado|tiempo restante|tiempo que queda) [(de|en|para) [el|la|mi]|del]|(qué
        le queda|le (falta|queda) mucho) (al|a (el|la|mi))|qué tal va [el|la|mi]|cuándo (acaba|termina|suena)
        [el|la|mi]) {kind} [((de|para) [el|la|los|las|mi|mis]|del|llamado|llamada|que se llama|con [el] nombre [de])]
        {about}"
    reply: *pending
  - name: reminder.left
    patterns:
      - "cuánto[s] [tiempo|minutos|segundos] [le] (queda|quedan|falta|faltan|resta) | tiempo restante | ((cómo
        (va|está|sigue)|(por|en) (dónde|cuánto) va|cuánto [tiempo] lleva) [el|la|mi]|cuánto[s]
        [tiempo|minutos|segundos] [le] (queda|quedan|falta|faltan|resta) ((a|en|de|para [que (acabe|termine|suene)])
        [el|la|mi]|al|del)|[cuál es] [el] (estado|tiempo restante|tiempo que queda) [(de|en|para) [el|la|mi]|del]|(qué
        le queda|le (falta|queda) mucho) (al|a (el|la|mi))|qué tal va [el|la|mi]|cuándo (acaba|termina|suena)
        [el|la|mi]) (temporizador|cronómetro|timer|contador|minutero|cuenta (atrás|regresiva)|conteo regresivo)
        [(actual|activo|activa|en curso|en marcha|que (puse|he puesto|tengo|está (corriendo|en
        marcha|sonando)))|(de|para) {length}]"
      - "(cómo (van|están)|cuánto[s] [tiempo|minutos|segundos] [le] (queda|quedan|falta|faltan|resta) (a|en|de)|[cuál
        es] [el] (estado|tiempo restante) de) [los|las|mis] (temporizadores|cronómetros|timers|cuentas
        (atrás|regresivas))"
    reply: *pending
  - name: reminder.cancel
    slots:
      kind: &kind
        values: {reminder: &reminder_words [recordatorio, recordatorios, aviso, avisos], timer: *timer_words, alarm: *alarm_words}
    patterns:
      -
        "(cancela|cancélame|cancelar|cancele|borra|bórrame|borrar|elimina|eliminar|quita|quítame|quitar|anula|anular|desactiva|desactivar|apaga|apágame|apagar|para|párame|parar|corta|detén|detené|detener|saca|sacar|suprime|termina|terminar|finaliza|finalizar|[me]
        (cancelas|borras|quitas)) [el|la|mi|un|una] {kind} [(actual|activo|activa|en curso|en marcha|que (puse|he
        puesto|tengo|está (corriendo|en marcha|sonando)))] [[de|del|para] ({when}|{day})]"
      -
        "(cancela|cancélame|cancelar|cancele|borra|bórrame|borrar|elimina|eliminar|quita|quítame|quitar|anula|anular|desactiva|desactivar|apaga|apágame|apagar|para|párame|parar|corta|detén|detené|detener|saca|sacar|suprime|termina|terminar|finaliza|finalizar|[me]
        (cancelas|borras|quitas)) [el|la|mi] {kind} [((de|para) [el|la|los|las|mi|mis]|del|llamado|llamada|que se
        llama|con [el] nombre [de])|sobre] {which}"
      - "[ya] no (necesito|quiero) (el|la|mi) {kind} [[de|del|para] ({when}|{day})]"
    examples:
      - "cancela el [temporizador](kind)"
      - "quita la [alarma](kind) de [las 7](when)"
      - "borra el [recordatorio](kind) del [dentista](which)"
    reply: &cancelled |-
      {% set kinds = {"reminder": "recordatorio", "timer": "temporizador", "alarm": "alarma"} %}
      {% if declined is defined %}
      {{ declined }}
      {% elif choices is defined %}
      {{ "¿A cuál te refieres?" if choices | length > 1 else "¿Te refieres a esto?" }}
      {%- if ask_which | length > choices | length %} Si es uno posterior, di «mis recordatorios» y luego «cancela el recordatorio» con su número.{% endif %}
      {% elif ask_which is defined %}
      {{ "No he cancelado nada, porque nada coincide. Tienes:" if ask_which else "No tienes " ~ {"reminder": "recordatorios", "timer": "temporizadores", "alarm": "alarmas"}[kind if kind is defined else "reminder"] ~ " que cancelar." }}
      {% elif cancelled %}
      He cancelado:
      {% endif %}
      {% for one in (cancelled if ask_which is not defined else [] if choices is defined else ask_which) %}
      #{{ one.id }} {{ one.what or kinds[one.kind] | capitalize }}: {{ one.repeats ~ "; la próxima vez, " if one.repeats }}{{ one.time }}
      {% endfor %}
      {% for one in skipped %}
      No sonará {{ one.skipped }}: {{ one.what or "tu " ~ kinds[one.kind] }}. Volverá a sonar {{ one.time }}.
      {% endfor %}
      {% for one in ending %}
      #{{ one.id }} {{ one.what or kinds[one.kind] | capitalize }} suena ahora {{ one.repeats }}.
      {% endfor %}
  - name: reminder.stop
    patterns: ["(deja de recordarme|ya no me recuerdes) [que|lo de] {which}"]
    reply: *cancelled
  - name: reminder.cancel_timer
    patterns: ["(cancela|cancélame|cancelar|cancele|borra|bórrame|borrar|elimina|eliminar|quita|quítame|quitar|anula|anular|desactiva|desactivar|apaga|apágame|apagar|para|párame|parar|corta|detén|detené|detener|saca|sacar|suprime|termina|terminar|finaliza|finalizar|[me] (cancelas|borras|quitas)) [el|la|mi] (temporizador|cronómetro|timer|contador|minutero|cuenta (atrás|regresiva)|conteo regresivo) [de|para|por|que dura|que (puse|tengo) (de|para|por)] {length}"]
    reply: *cancelled
  - name: reminder.cancel_number
    patterns: ["(cancela|cancelar|borra|borrar|elimina|eliminar|quita|quitar) [el|la] (recordatorio|temporizador|alarma) [número] {which}"]
    reply: *cancelled
  - name: reminder.cancel_all
    slots: {kind: *kind}
    patterns:
      -
        "(cancela|cancélame|cancelar|cancele|borra|bórrame|borrar|elimina|eliminar|quita|quítame|quitar|anula|anular|desactiva|desactivar|apaga|apágame|apagar|para|párame|parar|corta|detén|detené|detener|saca|sacar|suprime|termina|terminar|finaliza|finalizar|[me]
        (cancelas|borras|quitas)) ((todos|todas) [los|las|mis]|los|las|mis) {kind} [activos|activas|pendientes|que
        tengo] [[de|del|para] {day}]"
    reply: *cancelled
  - name: reminder.cancel_day
    patterns: ["(cancela|cancelar|borra|elimina|quita) todo lo (de|del|que tengo [para]) {day}"]
    reply: *cancelled
  - name: reminder.skip
    slots: {kind: *kind}
    patterns:
      - "(salta|sáltate|saltea|saltar|omite|omití|omitir) [el|la|mi] [próximo|próxima|siguiente] {kind} [(de|del|para)
        ({when}|{which})] [[de|del] {day}|esta vez|una vez]"
    reply: *cancelled
  - name: reminder.end
    slots: {kind: *kind}
    patterns:
      -
        "(cancela|cancélame|cancelar|cancele|borra|bórrame|borrar|elimina|eliminar|quita|quítame|quitar|anula|anular|desactiva|desactivar|apaga|apágame|apagar|para|párame|parar|corta|detén|detené|detener|saca|sacar|suprime|termina|terminar|finaliza|finalizar|[me]
        (cancelas|borras|quitas)) (el|la|mi) {kind} [diario|diaria|semanal|(de|del|para) ({when}|{which})] después
        (de|del) {after}"
      - "deja de recordarme {which} después (de|del) {after}"
      -
        "(cancela|cancélame|cancelar|cancele|borra|bórrame|borrar|elimina|eliminar|quita|quítame|quitar|anula|anular|desactiva|desactivar|apaga|apágame|apagar|para|párame|parar|corta|detén|detené|detener|saca|sacar|suprime|termina|terminar|finaliza|finalizar|[me]
        (cancelas|borras|quitas)) ((el|la|mi) {kind} (recurrente|periódico|periódica|que se repite)|[toda] la serie
        (de|del) [el|la|mi] {kind}) [(de|del|para) {which}]"
    reply: *cancelled
  - name: reminder.move
    slots:
      kind: &moved_kind
        values: {reminder: *reminder_words, alarm: *alarm_words}
    patterns:
      -
        "((cambia|cámbiame|cambiar|mueve|mové|mover|pasa|pásame|pasar|reprograma|reprogramar|corre)|aplaza|pospón|retrasa|adelanta)
        ([el|la|mi] {kind} [(de|del) {day}] [de [la|las] {at}]|(el|la|mi) {kind} (de|del|para) {which}|[el]
        recordatorio [número] {number}) (a|al|para) ({when}|{to_day})"
      - "((cambia|cámbiame|cambiar|mueve|mové|mover|pasa|pásame|pasar|reprograma|reprogramar|corre)|aplaza|pospón) lo
        (de|del) {which} (a|al|para) ({when}|{to_day})"
    reply: &changed |-
      {% if not changed %}
      {{ "¿A cuál te refieres?" if choices | length > 1 else "¿Te refieres a esto?" }}
      {% elif in_place_of is defined %}
      Solo esta vez, sonará {{ changed.time }} y no {{ in_place_of }}{{ ": " ~ changed.what if changed.what else "." }}
      {% elif changed.paused %}
      Tu temporizador ({{ changed.what }}) sigue en pausa.
      {% else %}
      Tu {{ {"reminder": "recordatorio", "timer": "temporizador", "alarm": "alarma"}[changed.kind] }}{{ " (" ~ changed.what ~ ")" if changed.what }} sonará
      {{- " " ~ (changed.repeats ~ "; la próxima vez, " if changed.repeats else "") ~ changed.time }}.
      {% endif %}
  - name: reminder.shift
    slots:
      kind: *moved_kind
      way:
        values:
          later: [más tarde, después, retrasa, retrasar, retrásame, atrasa, atrasar, aplaza, aplazar]
          earlier: [antes, más temprano, más pronto, adelanta, adelantar, adelántame]
    patterns:
      - "((cambia|cámbiame|cambiar|mueve|mové|mover|pasa|pásame|pasar|reprograma|reprogramar|corre)|pon) [el|la|mi]
        {kind} [(de|del) {day}] [de [la|las] {at}|(de|del|para) {which}] {seconds} {way}"
      - "{way} ([el|la|mi] {kind} [(de|del) {day}] [de [la|las] {at}|(de|del|para) {which}] {seconds}|{seconds}
        (el|la|mi) {kind} [(de|del) {day}] [de [la|las] {at}|(de|del|para) {which}])"
    reply: *changed
  - name: reminder.rename
    slots: {kind: *kind}
    patterns:
      - "((renombra|renombrar) [el|la|mi]|(cambia|cámbiale) el nombre (del|al|(de|a) (el|la|mi))) ({kind} [de [la|las]
        {at}|(de|del|para) {which}]|recordatorio [número] {number}) (a|como|por) {what}"
    reply: *changed
  - name: reminder.extend
    slots: &timer_slots {seconds: {ask: "¿Cuánto tiempo?"}}
    patterns:
      - "(añade|añádele|añadir|agrega|agrégale|agregar|suma|súmale|sumar|pon|ponle|ponele|dale|aumenta)
        [otros|otro|otra] {seconds} [más] (al|a (el|la|mi)) (temporizador|cronómetro|timer|contador|minutero|cuenta
        (atrás|regresiva)|conteo regresivo) [((de|para) [el|la|los|las|mi|mis]|del|llamado|llamada|que se llama|con
        [el] nombre [de]) {which}] | (añade|agrega|suma) {seconds} [más] en (el|la|mi)
        (temporizador|cronómetro|timer|contador|minutero|cuenta (atrás|regresiva)|conteo regresivo)"
      - "(alarga|alargar|amplía|ampliar|extiende|extender|aumenta|aumentar|prolonga) [el|la|mi]
        (temporizador|cronómetro|timer|contador|minutero|cuenta (atrás|regresiva)|conteo regresivo) [((de|para)
        [el|la|los|las|mi|mis]|del|llamado|llamada|que se llama|con [el] nombre [de]) {which}] [[en|por] {seconds}
        [más]]"
    reply: &timer |-
      {% if not changed %}
      {{ "¿Qué temporizador?" if choices | length > 1 else "¿Te refieres a este?" }}
      {% else %}
      Tu temporizador{{ " (" ~ changed.what ~ ")" if changed.what }}
      {{- " está en pausa" if changed.paused else " está en marcha" }}. Tiempo restante: {{ changed.seconds | duration }}.
      {{- " Termina " ~ changed.time ~ "." if not changed.paused }}
      {% endif %}
  - name: reminder.shorten
    slots: *timer_slots
    patterns:
      - "(quita|quítale|quitar|resta|réstale|restar|saca|sácale|descuenta|reduce) {seconds} (al|del|(a|de|en)
        (el|la|mi)) (temporizador|cronómetro|timer|contador|minutero|cuenta (atrás|regresiva)|conteo regresivo)
        [((de|para) [el|la|los|las|mi|mis]|del|llamado|llamada|que se llama|con [el] nombre [de]) {which}]"
      - "(acorta|acortar|reduce|reducir|disminuye) [el|la|mi] (temporizador|cronómetro|timer|contador|minutero|cuenta
        (atrás|regresiva)|conteo regresivo) [((de|para) [el|la|los|las|mi|mis]|del|llamado|llamada|que se llama|con
        [el] nombre [de]) {which}] [en] {seconds}"
    reply: *timer
  - name: reminder.pause
    patterns: ["(pausa|pausar|congela|suspende|(pon|poner) en pausa) [el|la|mi] (temporizador|cronómetro|timer|contador|minutero|cuenta (atrás|regresiva)|conteo regresivo) [((de|para) [el|la|los|las|mi|mis]|del|llamado|llamada|que se llama|con [el] nombre [de]) {which}] | (pon|poner) (el|la|mi) (temporizador|cronómetro|timer|contador|minutero|cuenta (atrás|regresiva)|conteo regresivo) [((de|para) [el|la|los|las|mi|mis]|del|llamado|llamada|que se llama|con [el] nombre [de]) {which}] en pausa | (para|detén|pausa) (el|la|mi) (temporizador|cronómetro|timer|contador|minutero|cuenta (atrás|regresiva)|conteo regresivo) un (momento|rato)"]
    reply: *timer
  - name: reminder.resume
    patterns: ["(reanuda|reanudar|retoma|retomar|(continúa|continuar|sigue) [con]) [el|la|mi] (temporizador|cronómetro|timer|contador|minutero|cuenta (atrás|regresiva)|conteo regresivo) [((de|para) [el|la|los|las|mi|mis]|del|llamado|llamada|que se llama|con [el] nombre [de]) {which}]"]
    reply: *timer
  - name: reminder.occasion
    slots:
      what:
        pattern: '(?:el |mi |nuestro )?(?:cumplea[ñn]os|cumple|aniversario)(?: de (?:mis? )?[^\W\d]+(?: y [^\W\d]+)?)?'
      repeat: {values: {FREQ=YEARLY: [cada año, todos los años, anualmente]}}
    patterns:
      - "(recuérdame|recordame|recordarme|me (recuerdas|recordás|recuerdes)|(hazme|haceme)
        (acordar|recordar)|acuérdame) [{repeat}] ({what} {when}|{when} [que es] {what}) [{repeat}]"
    reply: >-
      Te lo recordaré {{ repeats ~ ", empezando " if repeats }}{{ time }}, ya que no has dicho la hora: {{ what }}
  - name: reminder.extend_it
    patterns: ["[(añade|añádele|añadir|agrega|agrégale|agregar|suma|súmale|sumar|pon|ponle|ponele|dale|aumenta)] [otros] ({seconds} (más|extra)|{minutes} minutos más) | (añade|añádele|agrega|agrégale|suma|súmale|dale) [otros] {seconds} | (otros|otro|otra) {seconds}"]
    reply: *timer
  - name: reminder.shorten_it
    patterns: ["(quita|quítale|quitar|resta|réstale|restar|saca|sácale|descuenta|reduce) {seconds} | {seconds} menos"]
    reply: *timer
  - name: reminder.pause_it
    patterns: ["(pausa|pausar|páusalo|ponlo en pausa) [un momento]"]
    reply: *timer
  - name: reminder.resume_it
    patterns: ["reanuda | reanudar | reanúdalo | continúa | sigue | seguí | que siga"]
    reply: *timer
  - name: reminder.left_on_it
    patterns: ["[y] cuánto[s] [tiempo|minutos|segundos] [le] (queda|quedan|falta|faltan|resta) | cómo va"]
    reply: *pending
  - name: reminder.stop_it
    patterns: ["páralo | detenlo | apágalo | cancélalo | quítalo | bórralo"]
    reply: *cancelled
  - name: reminder.skip_it
    slots: {kind: {values: {alarm: [alarma], reminder: [recordatorio]}}}
    patterns: ["(sáltalo|sáltala|sáltatelo|sáltatela|omítelo|omítela) [{day}|esta vez] | (sáltate|salta|omite) ({day}|la próxima|el próximo) | {day} no"]
    reply: *cancelled
  - name: reminder.cancel_it
    patterns: ["cancéla(lo|la) | bórra(lo|la) | quíta(lo|la) | elimína(lo|la)"]
    reply: *cancelled
  - name: reminder.cancel_one
    patterns: ["(cancela|borra|quita|elimina|para) (el|la) (de [el|la|los|las|mi|mis]|del) {which}"]
    reply: *cancelled
  - name: reminder.event
    offer: "¿Te lo recuerdo el {{ when | datetime }}: {{ what }}?"
    reply: *set
  - name: reminder.snooze
    patterns:
      - "(pospón|posponer|pospone|posponlo|posponla|pospónelo) [[el|la|mi] (alarma|recordatorio|temporizador)]
        [[por|otros] {seconds} [más]]"
      - "((recuérdamelo|recordámelo|avísame) (otra vez|de nuevo)|vuelve a (avisarme|recordármelo)) [(en|dentro de)
        {seconds}|más tarde|luego] | (recuérdamelo|recordámelo) (más tarde|luego)"
    reply: "Pospuesto {{ seconds | duration }}. Volveré a avisarte {{ time }}{{ ': ' ~ what if what else '.' }}"
replies:
  # One o'clock is singular: "a la 1:30", but "a las 2:30".
  reminder.time: >-
    {{ {0: "hoy", 1: "mañana", -1: "ayer"}.get(days) or "el " ~ due | date(local=false) }}
    {%- if not whole_day %} {{ "a la" if due | time(local=false) | matches("^0?1:") else "a las" }} {{ due | time(local=false) }}{% endif %}
    {{- " " ~ zone if zone == "UTC" }}{{ " (" ~ zone ~ ")" if zone and zone != "UTC" }}
  reminder.set.undone: >-
    tu {{ {"reminder": "recordatorio", "timer": "temporizador", "alarm": "alarma"}[kind] }}{{ " (" ~ what ~ ")" if what }} no sonará.
  reminder.snooze.undone: >-
    ya no pospongo tu {{ {"reminder": "recordatorio", "timer": "temporizador", "alarm": "alarma"}[kind] }}{{ " (" ~ what ~ ")" if what }}.
  reminder.edit.undone: &as_before >-
    tu {{ {"reminder": "recordatorio", "timer": "temporizador", "alarm": "alarma"}[changed.kind] }}{{ " (" ~ changed.what ~ ")" if changed.what }} vuelve a estar como antes.
  reminder.timer.undone: *as_before
  reminder.cancel.undone: |
    {% set kinds = {"reminder": "recordatorio", "timer": "temporizador", "alarm": "alarma"} %}
    {% set all = cancelled + skipped + ending %}
    {% for one in all %}tu {{ kinds[one.kind] }}{{ " (" ~ one.what ~ ")" if one.what }}{{ ", " if not loop.last }}{% endfor %} {{ "sonarán" if all | length > 1 else "sonará" }} como antes.
  reminder.paused: en pausa
  reminder.label: >-
    {{ what | truncate(30, end="…") or {"reminder": "Recordatorio", "timer": "Temporizador", "alarm": "Alarma"}[kind] }}, {{ time }}{{ " (se repite)" if repeats }}
  reminder.rule: |-
    {% set one, many = {"MINUTELY": ("minuto", "minutos"), "HOURLY": ("hora", "horas"), "DAILY": ("día", "días"),
       "WEEKLY": ("semana", "semanas"), "MONTHLY": ("mes", "meses"), "YEARLY": ("año", "años")}[frequency] %}
    {% macro comma(loop) %}{{ "" if loop.first else " y " if loop.last else ", " }}{% endmacro %}
    {% macro nth(n) %}{{ {1: "primer", 2: "segundo", 3: "tercer", 4: "cuarto", 5: "quinto", -1: "último", -2: "penúltimo"}.get(n) or (n ~ ".º" if n > 0 else -n ~ ".º por el final") }}{% endmacro %}
    {% macro clock(at) %}{% set text = at | time(local=false) %}{{ "la" if text | matches("^0?1:") else "las" }} {{ text }}{% endmacro %}
    {% set days %}{% for day in weekdays %}{{ comma(loop) }}{{ day | weekday_name }}{% endfor %}{% endset %}
    {% set working = weekdays == [0, 1, 2, 3, 4] %}
    {% if weekdays and interval == 1 and one in ("día", "semana") %}{{ "de lunes a viernes" if working else "cada " ~ days }}
    {%- else %}cada {{ one if interval == 1 else interval ~ " " ~ many }}
    {%- if weeks %}, el {% for week in weeks %}{{ comma(loop) }}{{ nth(week) }}{% endfor %} {{ days }}
    {%- elif weekdays and positions and not times %}, el {% for n in positions %}{{ comma(loop) }}{{ nth(n) }}{% endfor %} {{ "día laborable" if working else days | replace(" y ", " o ") }}
    {%- elif weekdays %}, {{ "de lunes a viernes" if working else "el " ~ days }}{% endif %}
    {%- endif %}
    {%- for n in month_days %}{{ ", el " if loop.first }}{{ comma(loop) }}{{ "día " ~ n if n > 0 else nth(n) ~ " día" }}{% endfor %}
    {%- for n in months %}{{ (" de " if month_days or weeks else " en ") if loop.first }}{{ comma(loop) }}{{ n | month_name }}{% endfor %}
    {%- for at in times %}{{ comma(loop) or " " }}a {{ clock(at) }}{% endfor %}
    {%- for n in minutes %}{{ " en el minuto " if loop.first }}{{ comma(loop) }}{{ n }}{% endfor %}
    {%- for first, last in hours %}{{ comma(loop) or " " }}desde {{ clock(first) }} hasta {{ clock(last) }}{% endfor %}
    {%- if positions and (times or not weekdays or one == "semana" and interval == 1) %} (solo el {% for n in positions %}{{ comma(loop) }}{{ nth(n) }}{% endfor %} aviso de estos){% endif %}
    {%- if count %}, {{ "una vez" if count == 1 else count ~ " veces" }}{% endif %}
    {%- if until %} hasta el {{ until | date(local=false) }}{{ " a " ~ clock(until) if "T23:59" not in until }}{% endif %}
    {%- for day in skipped %}{{ ", salvo " if loop.first else " y " }}{{ day }}{% endfor %}
  reminder.due: >-
    ⏰ {{ {"reminder": "Recordatorio", "timer": "Se acabó el tiempo", "alarm": "Alarma"}[kind] }}{{ ": " ~ what if what else "." }}
    {{- " (con retraso: era para " ~ time ~ ")" if late }}
  reminder.missing_information: 'Antes necesito tu zona horaria, así que no he puesto nada. Dime dónde estás: «vivo en Lima».'
  reminder.past: Esa hora ya ha pasado, así que no he puesto nada.
  reminder.too_far: Falta demasiado para eso, así que no he puesto nada.
  reminder.too_long: Es demasiado largo para un recordatorio, así que no he puesto nada.
  reminder.too_many: Ya tienes 100 recordatorios, que es el máximo. Cancela uno primero.
  reminder.too_often: Un recordatorio puede repetirse como mucho cada 5 minutos, así que no he puesto nada.
  reminder.bad_rule: No puedo repetir un recordatorio de esa forma, así que no he puesto nada.
  reminder.nothing_fired: No acaba de sonar nada, así que no hay nada que posponer.
  reminder.bad_time: No puedo usar esa hora, así que no he cambiado nada.
  reminder.not_found: No encuentro ese recordatorio, así que no he cambiado nada. Di «mis recordatorios» para verlos.
  reminder.no_change: Dime también la nueva hora o el nuevo texto, como en «pasa lo del dentista a las 16:00».
  reminder.no_one_time: Ese suena varias veces al día, así que no he cambiado nada. Cancélalo y pon uno nuevo.
  reminder.no_timer: No hay ningún temporizador así en marcha.
  reminder.too_short: Al temporizador le queda menos que eso, así que no he cambiado nada.
background:
  - recuérdame quién escribió Rayuela
  - recuérdame cómo se hace un huevo duro
  - me recuerdas a mi tío
  - activa la alarma de casa
  - activa la alarma
  - desactiva la alarma del coche
  - no me sonó la alarma
  - cancela mi reunión de las 4
  - cuánto queda de partido
  - apaga las luces en 10 minutos
  - avísame cuando baje el precio
  - pausa la música
