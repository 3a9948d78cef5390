# Model-written.
intents:
  - name: reminder.other
    slots:
      who: &who
        pattern: >-
          (?P<one>(?:(?:mis?|nuestr[oa]s?|la|l[oa]s) )?(?!(?:m[ií]s?|ti|nosotr[oa]s|[ée]l|ella|ell[oa]s|la|l[oa]s|una?|que|qu[ée]|qui[ée]n|c[óo]mo|cu[áa]\w+|d[óo]nde|alguien|nadie|eso|partir|mediod[ií]a|medianoche|diario|hoy|ma[ñn]ana|primera|ver|de|en|a|y)\b)\p{L}[\p{L}-]*(?: (?-i:\p{Lu}\p{Ll}+))?)(?:(?:, (?&one))* [ye] (?:a )?(?&one))?|todo el mundo|toda la familia
      when: {ask: "¿Cuándo se lo recuerdo?"}
      what: {ask: "¿Qué quieres que le recuerde?"}
    patterns:
      - "[{when}] (recuérdale|recuérdales|recuerda|recordale|recordales|recordarle|recordarles|recordar|le
        (recuerdas|recuerdes)) [{when}] a {who} [{when}] [que (tiene|tienen) que|que|de|lo de] {what} [{when}] |
        (recuérdale|recuérdales|recuerda|recordale|recordales|recordarle|recordarles|recordar|le
        (recuerdas|recuerdes)) a {who} {when}"
      - "(pon|ponle|crea|programa|manda|mándale|envía|envíale) un (recordatorio|aviso) (a|para) {who} [[para] {when}]
        (para|de|que) {what} [{when}]"
      - "((dile|diles|di|decile|deciles|decirle|decirles|avisa|avísale|avísales|avisar|avisarle|escríbele|le
        (dices|digas)) a {who} {when}|{when}
        (dile|diles|di|decile|deciles|decirle|decirles|avisa|avísale|avísales|avisar|avisarle|escríbele|le
        (dices|digas)) a {who}) [de] que {what}"
    examples:
      - "recuérdale a [Bea](who) [a las 17:00](when) que [dé de comer a los peces](what)"
  - name: reminder.nag_other
    slots: {who: *who, when: &since {ask: "¿Desde cuándo?"}}
    patterns:
      - "((recuérdale|recuérdales|recuerda|recordale|recordales|recordarle|recordarles|recordar|le
        (recuerdas|recuerdes))|sigue recordándole) a {who} [{when}] [que] {what} [{when}] hasta que (lo haga|lo
        hagan|esté hecho)"
  - name: reminder.tell
    slots: {who: *who}
    patterns:
      - "(dile|diles|di|decile|deciles|decirle|decirles|avisa|avísale|avísales|avisar|avisarle|escríbele|le
        (dices|digas)) a {who} [[de] que] {what} | (manda|mándale|envía|envíale) un mensaje a {who} [diciendo]
        [que] {what}"
    examples:
      - "dile a [Bea](who) que [la cena está lista](what)"
  - name: reminder.nag
    slots: &nag {what: {ask: "¿Qué quieres que te siga recordando?"}, when: *since}
    patterns:
      - "[y] [{when}] (sigue (recordándome|recordándomelo|avisándome)|insísteme|no dejes de recordarme) [{when}]
        [[que|con|lo de] {what} [{when}]] [hasta que ((lo|la) (haga|termine|haya hecho|confirme)|esté
        (hecho|hecha|listo)|termine|te diga [que (ya está|está hecho|pares)])]"
      - "[{when}] (recuérdame|recuérdamelo|recordame) [{when}] [[que] {what} [{when}]] hasta que ((lo|la)
        (haga|termine|haya hecho|confirme)|esté (hecho|hecha|listo)|termine|te diga [que (ya está|está
        hecho|pares)])"
    examples:
      - "sigue recordándome [sacar la basura](what) hasta que lo haga"
  - name: reminder.set_and_nag
    slots: *nag
    patterns:
      - "recuérdame [{when}] [que] {what} [{when}] y (sigue (recordándomelo|recordándome|avisándome)|insiste|insísteme)
        [hasta que ((lo|la) (haga|termine|haya hecho|confirme)|esté (hecho|hecha|listo)|termine|te diga [que (ya
        está|está hecho|pares)])]"
  - name: reminder.done
    patterns:
      - "deja de (insistir|insistirme|recordármelo) | el recordatorio [de {which}] [ya] está hecho"
  - name: reminder.done_it
    patterns:
      - "[sí|ok|vale] (hecho|listo|ya está [hecho]|[ya] lo (hice|he hecho)|[ya] terminé)"
  - name: reminder.decline
    slots:
      who: &sender
        pattern: >-
          (?:mis? )?(?!(?:m[ií]s?|ti|nosotr[oa]s|[ée]l|ella|ell[oa]s|la|l[oa]s|una?|que|qu[ée]|qui[ée]n|c[óo]mo|cu[áa]\w+|d[óo]nde|alguien|nadie|eso|partir|mediod[ií]a|medianoche|diario|hoy|ma[ñn]ana|primera|ver|de|en|a|y)\b)\p{L}[\p{L}-]*(?: (?-i:\p{Lu}\p{Ll}+))?
    patterns:
      - "(rechazar|rechaza|rechazo|recházalo) [[el|ese] recordatorio [de ({who}|{which})]]"
  - name: reminder.mute
    slots: {who: *sender}
    patterns:
      - "(silencia|silenciar) (a|[los] (recordatorios|mensajes) de) {who} | no [quiero] más (recordatorios|mensajes) de
        {who}"
  - name: reminder.unmute
    slots: {who: *sender}
    patterns:
      - "((deja|dejar) de silenciar|desilenciar|desilencia|reactiva|reactivar) (a|[los] (recordatorios|mensajes) de)
        {who}"
  - name: reminder.list_for
    slots: {about: *sender}
    patterns:
      - "[mis|los] recordatorios para {about} | qué recordatorios (tengo|puse|he puesto) para {about}"
  - name: reminder.cancel_for
    slots: {which: *sender}
    patterns:
      - "deja de recordarle a {which}"
replies:
  reminder.other: |-
    {% if problem is defined %}{{ problem }}
    {% else %}{{ "Se lo recordaré a " ~ names | listing if names else "Te lo recordaré" }} {{ repeats ~ ", empezando " if repeats }}{{ time }}: {{ what }}{{ "\n" ~ note if note }}{% endif %}
  reminder.tell: |-
    {% if problem is defined %}{{ problem }}
    {% else %}Se lo digo a {{ names | listing }}: {{ what }}{{ "\n" ~ note if note }}{% endif %}
  reminder.nag: |-
    Te lo recordaré {{ repeats ~ ", empezando " if repeats }}{{ time }}: {{ what }}
    Di «hecho» para que pare.
  reminder.done: |-
    {% if choices is defined %}¿Cuál está hecho?
    {% elif done %}👍 Dejo de recordártelo: {{ done }}
    {% elif bare is defined %}👍
    {% else %}No hay nada pendiente de hacer. Di «mis recordatorios» para ver los que tienes.{% endif %}
  reminder.decline: |-
    {% if choices is defined %}¿Cuál rechazas?
    {% elif declined %}Rechazado: {{ declined }}. Se lo digo a {{ name }}.
    {% else %}No tienes ningún recordatorio así de otra persona.{% endif %}
  reminder.mute: |-
    {% if problem is defined %}{{ problem }}
    {% elif muted %}No recibirás más recordatorios ni mensajes de {{ names | listing }}. Para volver a recibirlos, di «deja de silenciar a {{ who }}».
    {% else %}Volverás a recibir recordatorios y mensajes de {{ names | listing }}.{% endif %}
  reminder.other.undone: '{{ "no se lo recordaré a " ~ names | listing if names else "no te lo recordaré" }} ({{ what }}).'
  reminder.nag.undone: no insistiré ({{ what }}).
  reminder.done.undone: seguiré recordándotelo ({{ done }}).
  reminder.mute.undone: los recordatorios de {{ names | listing }} quedan como antes.
  reminder.for: "{{ time }}, para {{ names | listing }}"
  reminder.their_time: "{{ time }} en {{ zone }}, que para ti es {{ own }}"
  reminder.until_done: "{{ rule }} o hasta que esté hecho"
  reminder.each_until_done: "{{ rule }}, cada vez hasta que esté hecho"
  reminder.there: Para {{ name }}, en {{ zone }}, es {{ time }}.
  reminder.from_others: |-
    De otras personas:
    {% for one in reminders %}
    • {{ one.sender }}: {{ one.what }}, {{ one.repeats ~ "; la próxima vez, " if one.repeats }}{{ one.time }}
    {% endfor %}
  reminder.from: |-
    {% if kind == "message" %}💬 {{ name }} dice: {{ what }}{% else %}⏰ Recordatorio de {{ name }}: {{ what }}{% endif %}
    {{- " (con retraso: era para " ~ time ~ ")" if late }}
  reminder.how_to_refuse: Puedes decir «rechazar» o «silencia a {{ name }}».
  reminder.how_to_stop: '{{ "Es la última vez que te lo recuerdo." if last else "Di «hecho» para que pare." }}'
  reminder.was_declined: "{{ name }} lo ha rechazado: {{ what }}"
  reminder.was_done: "{{ name }} ya lo ha hecho: {{ what }}"
  reminder.was_not_sent: "{{ why }} No se ha entregado: {{ what }}"
  reminder.muted_you: "{{ name }} ha silenciado tus recordatorios y mensajes."
  reminder.had_enough: "{{ name }} ha recibido {{ most }} recordatorios y mensajes tuyos en un día, que es el máximo."
  reminder.no_household: >-
    Solo puedo avisar a los miembros de tu hogar, y no estás en ninguno. Crea uno con /household create.
    {{- " ¿Te lo recuerdo a ti?" if offer }}
  reminder.alone: >-
    Aún no hay nadie más en tu hogar. Invita a alguien con /household invite.{{ " ¿Te lo recuerdo a ti?" if offer }}
  reminder.nobody: Nadie más en tu hogar se llama {{ name }}. ¿A quién te refieres?
  reminder.several: Hay varios miembros que se llaman {{ name }}. ¿A quién te refieres?
  reminder.me: Recuérdamelo a mí
  reminder.unknown_name: Nadie más en tu hogar se llama {{ who }}, así que no he hecho nada. Mira /household.
  reminder.nobody_to_reach: Solo puedo avisar a los miembros de tu hogar, y no tienes a nadie en él. Mira /household.
  reminder.not_a_message: Solo transmito tus propias palabras, así que no envié nada. Dilas completas, como en «dile a Bea que la cena está lista».
  reminder.pestering: Un recordatorio para otra persona se repite como mucho cada hora, así que no he puesto nada.
  reminder.too_many_for_one: Ya tienes 20 recordatorios para esa persona, que es el máximo. Cancela uno antes.
  reminder.past_there: Allí ya ha pasado esa hora, así que no he puesto nada.
background:
  - qué le digo a Bea
  - no le digas a Bea lo de la fiesta
  - Pablo me recuerda a mi tío
  - cómo le digo a mi jefe que me voy
  - silencia la tele
