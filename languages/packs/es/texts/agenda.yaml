# Model-written.
description: "Llevar tu agenda, con cumpleaños y tus propios calendarios (/calendar): «qué tengo hoy»"
intents:
  - name: agenda.show
    slots:
      calendar: &calendar
        values:
          my calendar: [mi calendario, mi agenda]
          our calendar: [nuestro calendario, nuestra agenda, calendario familiar, el calendario familiar, la agenda familiar, calendario compartido, el calendario compartido, la agenda compartida]
          the calendar: [calendario, el calendario, la agenda]
      period: &period
        values:
          week: [esta semana, la semana]
          next week: [la próxima semana, la semana que viene, la semana próxima]
          weekend: [el fin de semana, este fin de semana, el finde, este finde]
          next weekend: [el próximo fin de semana, el fin de semana que viene]
          month: [este mes]
          next month: [el próximo mes, el mes que viene]
          upcoming: [los próximos días, estos días, próximamente]
    patterns:
      - "qué (tengo|tenemos) [planeado|programado|previsto|agendado] [para] ({day}|{period})"
      - "qué (tengo|tenemos|hay) [[para] ({day}|{period})] en {calendar} [[para] ({day}|{period})] | qué hay para ({day}|{period})"
      - "[muéstrame|muestra|enséñame|abre|ver|cuál es|cómo está] {calendar} [[de|del|para] ({day}|{period})]"
      - "mi agenda | agenda (de|del|para) ({day}|{period}) | [muéstrame] mis (citas|eventos|planes) [[de|del|para] ({day}|{period})]"
      - "(qué (planes|citas|eventos|reuniones) (tengo|tenemos|hay)|(tengo|tenemos) (algo|planes|citas|reuniones|alguna (cita|reunión))) [para] ({day}|{period})"
    examples: ["qué tengo [hoy](day)"]
    reply: &show |-
      {% for date, ones in events | groupby("day") %}
      {{ headings[date] }}:
      {% for one in ones %}
      • {{ one.time }} {{ one.title }}{{ " (" ~ one.note ~ ")" if one.note }}
      {% endfor %}
      {% else %}
      {{ span }}: no hay nada planeado{{ ", hasta donde puedo ver" if not free }}.
      {% endfor %}
      {% if more %}… y {{ more }} más. Pregúntame por un solo día.{{ "\n" }}{% endif %}
      {{ caveat }}
  - name: agenda.upcoming
    patterns:
      - "[muéstrame] [mis] (próximos eventos|próximas citas)"
    reply: *show
  - name: agenda.free
    slots:
      period: *period
    patterns:
      - "(estoy|estamos) (libre|libres|disponible|ocupado|ocupada|ocupados) ({day}|{period}|{when})"
      - "(tengo|tenemos) (libre|tiempo|hueco) ({day}|{period}|{when}) | (tengo algo|qué tengo) {when}"
    reply: |-
      {{ span }}: {{ "estás libre." if free else "tienes planes." if events else "no puedo asegurarlo." }}
      {% for one in events %}
      • {{ headings[one.day] ~ ", " if period is defined }}{{ one.time }} {{ one.title }}{{ " (" ~ one.note ~ ")" if one.note }}
      {% endfor %}
      {{ caveat }}
  - name: agenda.birthdays
    slots:
      period: *period
    patterns:
      - "(quién cumple [años]|de quién es el cumpleaños|qué cumpleaños hay|hay algún cumpleaños) ({day}|{period}) | próximos cumpleaños | cumpleaños de {period}"
    reply: |-
      {% for one in events %}
      • {{ headings[one.day] }}: {{ one.title }}
      {% else %}
      {{ span }}: no sé de ningún cumpleaños.
      {% endfor %}
      {{ caveat }}
  - name: agenda.find
    patterns:
      - "(cuándo|a qué hora|qué día) es (el|la|mi|nuestro|nuestra) [próximo|próxima] [cita (con|del|de) [el|la]] {which}"
      - "(cuándo|a qué hora|qué día) (tengo|tenemos) [el|la] [cita (con|del|de) [el|la]] {which}"
    examples: ["cuándo es el [dentista](which)"]
    reply: &found |-
      {% for one in events %}
      {{ one.title }}: {{ one.time }}{{ " (" ~ one.note ~ ")" if one.note }}
      {% else %}
      No veo ningún evento próximo.
      {% endfor %}
      {{ caveat }}
  - name: agenda.next
    patterns:
      - "[(cuál|cuándo|a qué hora) es] mi (próxima (cita|reunión)|próximo evento)"
    reply: *found
  - name: agenda.find_birthday
    patterns:
      - "(cuándo|qué día) es (mi cumpleaños|el (cumpleaños|cumple) de [mi] {which}) | cuándo cumple [años] [mi] {which} [años]"
    reply: *found
  - name: agenda.add
    slots:
      calendar: *calendar
      title: {ask: "¿Cómo se llama el evento?"}
      when: {ask: "¿Cuándo es?"}
    patterns:
      - "(añade|añadir|agrega|agregar|pon|poner|apunta|anota|mete|agenda) [el|la|un|una] {title} [[para] {when}] [(durante|por|de) {seconds}] (a|al|en) {calendar} [[para] {when}] [(durante|por) {seconds}]"
      - "(añade|añadir|agrega|agregar|pon|poner|apunta|anota|mete|agenda) (a|al|en) {calendar} [el|la|un|una] {title} [para] {when} [(durante|por) {seconds}]"
      - "((crea|añade|agrega) (un|una)|nuevo|nueva) (evento|cita) [[llamado|llamada] {title} [para] {when}|[para] {when}] [(durante|por|de) {seconds}]"
      - "(agenda|agéndame|agendar) [el|la|un|una] {title} [para] {when} [(durante|por|de) {seconds}]"
    examples: ["añade [dentista](title) a [mi calendario](calendar) [mañana a las 3 de la tarde](when)"]
    reply: &added |-
      {% if choices is defined %}
      ¿A qué hora empieza?
      {% else %}
      Anotado en {{ place }}: {{ event.title }}, {{ event.time }}{{ ", " ~ repeats if repeats }}.
      {% endif %}
  - name: agenda.put
    patterns:
      - "(añade|agrega|programa) [un|una] {title} [para] {when} [durante {seconds}]"
      - "(tengo|tenemos) [el|la|un|una] {title} {when} [durante {seconds}]"
    reply: *added
  - name: agenda.add_day
    slots:
      calendar: *calendar
    patterns:
      - "(añade|añadir|agrega|agregar|pon|poner|apunta|anota|mete|agenda) [el|la|un|una] {title} ((a|al|en) {calendar} [para|del|desde] {day} [(al|hasta) {last}]|[para|del|desde] {day} [(al|hasta) {last}] (a|al|en) {calendar}) [todo el día]"
    reply: *added
  - name: agenda.add_hours
    slots:
      calendar: *calendar
    patterns:
      - "(añade|añadir|agrega|agregar|pon|poner|apunta|anota|mete|agenda) [el|la|un|una] {title} ((a|al|en) {calendar} [{day}] (de|desde) {since} (a|hasta) {until}|[{day}] (de|desde) {since} (a|hasta) {until} [(a|al|en) {calendar}])"
    reply: *added
  - name: agenda.birthday
    slots:
      calendar: *calendar
    patterns:
      - "(mi cumpleaños|el (cumpleaños|cumple) de [mi] {name}) es ({day}|{born}) | [mi] {name} cumple años {day}"
    reply: *added
  - name: agenda.add_birthday
    slots:
      calendar: *calendar
    patterns:
      - "(añade|agrega|apunta|anota) el cumpleaños de [mi] {name} {day} [(a|al|en) {calendar}]"
    reply: *added
  - name: agenda.move
    slots:
      calendar: *calendar
    patterns:
      - "(mueve|cambia|pasa|aplaza|reprograma) (mi|la|el) (cita|evento|reunión) [(con|del|de) [el|la] {which}] [(de|del) {day}] (a|al|para) ({when}|{to_day})"
      - "(mueve|cambia|pasa|aplaza) [el|la|mi|nuestro|nuestra] {which} [en {calendar}|(de|del) {day}] (a|al|para) ({when}|{to_day})"
    reply: &changed |-
      {% if choices is defined %}
      {{ "¿A cuál te refieres?" if choices | length > 1 else "¿Te refieres a este?" }}
      {% else %}
      Ahora en {{ place }}{{ ", solo esta vez" if once }}: {{ event.title }}, {{ event.time }}.
      {% endif %}
  - name: agenda.rename
    patterns:
      - "renombra (el evento|la cita) {which} (a|como) {title}"
    reply: *changed
  - name: agenda.share
    patterns:
      - "comparte (el evento|la cita|mi cita) [con el|del|de] {which} con (la familia|el hogar|el equipo)"
    reply: *changed
  - name: agenda.remove
    slots:
      calendar: *calendar
    patterns:
      - "(borra|elimina|quita|cancela|saca) [el|la|mi|nuestro|nuestra] {which} [[de|del] {day}] (de|del|en) {calendar}"
      - "(cancela|borra|elimina|anula) (mi|la|el) (cita|evento|reunión) [[con|del|de] [el|la] {which}] [[de|del] {day}] [de {at}]"
    reply: &removed |-
      {% if choices is defined %}
      {{ "¿A cuál te refieres?" if choices | length > 1 else "¿Te refieres a este?" }}
      {% else %}
      Borrado de {{ place }}: {{ event.title }}, {{ "con todas sus repeticiones" if all else event.time }}.
      {% endif %}
  - name: agenda.cancel
    patterns:
      - "(cancela|anula) (el|la) {which} [[de|del] {day}]"
    reply: *removed
  - name: agenda.move_it
    patterns:
      - "(muévelo|muévela|pásalo|pásala|cámbialo|cámbiala) (a|al|para) ({when}|{to_day})"
    reply: *changed
  - name: agenda.remove_it
    patterns:
      - "cancélalo | cancélala | bórralo | bórrala"
    reply: *removed
  - name: agenda.calendars
    patterns:
      - "mis calendarios [conectados] | (conectar|conecta) (un|mi) calendario"
    reply: &calendars |-
      {% if added %}Conectado: {{ added | listing }}.{{ "\n" }}{% endif %}
      {% for one in calendars %}
      {{ loop.index }}. {{ one.name }}{{ " (los eventos nuevos van aquí)" if one.takes_new else " (solo lectura)" if not one.writable }}
      {% else %}
      No hay ningún calendario conectado, así que tus eventos los guardo yo.
      {% endfor %}

      /calendar add DIRECCIÓN lee una dirección ICS o webcal.
      /calendar add DIRECCIÓN USUARIO CONTRASEÑA lee y escribe en CalDAV.
      {% if calendars %}
      /calendar remove 1 desconecta uno. Con /calendar use 1 los eventos nuevos van allí, y con 0 los guardo yo.
      {% endif %}
  - name: agenda.connect
    patterns:
      - "(conecta|añade|agrega) (mi|este|el) calendario {secret}"
    reply: *calendars
replies:
  agenda.day: '{{ {0: "hoy", 1: "mañana"}.get(ahead) or day | date }}'
  agenda.hours: >-
    {% if start and end %}{{ start | time }}–{{ end | time }}
    {%- elif start %}{{ "desde " if goes_on }}{{ start | time }}
    {%- elif end %}hasta {{ end | time }}
    {%- else %}todo el día:{% endif %}
  agenda.when: '{{ days | join(" – ") }}{{ ", " ~ hours if hours }}'
  agenda.span: >-
    {{ days | join(" – ") }}{{ ", " ~ at | time if at else " " ~ {"dawn": "de madrugada", "morning": "por la mañana", "noon": "a mediodía", "afternoon": "por la tarde", "evening": "por la noche", "night": "por la noche"}[part] if part }}
  agenda.repeats: >-
    {{ {"DAILY": "cada día", "WEEKLY": "cada semana", "MONTHLY": "cada mes", "YEARLY": "cada año"}[frequency] if plain else "se repite" }}
  agenda.place: >-
    {{ "la agenda del hogar" if shared else "tu calendario «" ~ calendar ~ "»" if calendar else "tu propia agenda" if in_household else "tu agenda" }}
  agenda.shared_mark: hogar
  agenda.caveat: |-
    {% if down %}No pude leer {{ down | listing }}, así que pueden faltar eventos.{{ "\n" }}{% endif %}
    {% if partial %}Algunos eventos de {{ partial | listing }} no se pudieron leer.{{ "\n" }}{% endif %}
    {% if in_utc %}Las horas van en UTC hasta que me digas dónde vives.{% endif %}
  agenda.birthday_word: cumpleaños
  agenda.birthday_title: '{{ "Mi cumpleaños" if own else "Cumpleaños de " ~ name }}'
  agenda.whole_series: Todos
  agenda.add.undone: '{{ event.title }} ya no está en {{ place }}.'
  agenda.move.undone: '{{ event.title }} vuelve a estar como antes.'
  agenda.remove.undone: '{{ event.title }} vuelve a estar en {{ place }}.'
  agenda.calendars.undone: tus calendarios están conectados como antes.
  agenda.private_only: >-
    Los calendarios se conectan en un chat privado conmigo.
    {{- " No he guardado nada de eso, pero el grupo pudo verlo: cambia esa contraseña o dirección." if exposed }}
  agenda.not_found: No encontré nada así en tu agenda.
  agenda.unsure: No encontré nada así, pero uno de tus calendarios no se pudo leer.
  agenda.missing_information: 'Primero necesito tu zona horaria. Dime dónde estás: «vivo en Madrid».'
  agenda.past: Esa hora ya pasó, así que no cambié nada.
  agenda.bad_time: No puedo usar esa hora, así que no cambié nada.
  agenda.bad_rule: No puedo repetir un evento de esa forma, así que no anoté nada.
  agenda.too_long: Es demasiado largo para el título de un evento.
  agenda.too_many: Ya tienes 500 eventos por venir, que es el máximo.
  agenda.changed_state: Ese evento acaba de cambiar en su servidor, así que lo dejé como está.
  agenda.read_only: Ese calendario es de solo lectura, así que no cambié nada.
  agenda.no_household: No estás en ningún hogar. «/household create» crea uno.
  agenda.not_shareable: Ese evento está en un calendario conectado, así que no puedo pasarlo a la agenda del hogar.
  agenda.unreachable: El servidor del calendario no respondió, así que quizá no funcionó. Inténtalo más tarde.
  agenda.unreadable: No pude leer un calendario en esa dirección. Para CalDAV, escribe después el usuario y la contraseña.
  agenda.login: El servidor del calendario rechazó el usuario o la contraseña.
  agenda.refused: >-
    Solo accedo a direcciones públicas, y solo envío contraseñas por https. Quien administra este bot puede permitir un servidor
    doméstico con OFFHAND_WEB_ALLOWED_HOSTS.
  agenda.bad_address: Eso no es la dirección de un calendario. Empieza por https:// o webcal://.
  agenda.no_secret: No tengo la dirección de ese calendario. Envíamela con «/calendar add» en un chat privado.
  agenda.no_calendar: No hay ningún calendario con ese número. /calendar los muestra.
  agenda.too_many_calendars: Se pueden conectar 12 calendarios como máximo. Dame la dirección de uno solo, o quita alguno.
background:
  - cuándo es la próxima luna llena
  - cuándo es la final del mundial
  - a qué hora es el atardecer
  - cuándo es el cumpleaños de Shakira
  - qué hay hoy en la tele
  - cancela el pedido
  - cancela la suscripción
  - pídeme cita en el banco
  - tengo que salir mañana a las 18:00
  - tengo fiebre hoy
  - cuándo es Semana Santa
