# Model-written.
description: 'Llevar listas de compras, de tareas y otras: «añade leche y huevos a la lista de la compra»'
intents:
  - name: list.add
    slots:
      items: &what {ask: "¿Qué añado?"}
      # Beside items, "la compra" is the list. Elsewhere it may be a purchase.
      name: &beside_items
        values:
          list: [lista]
          shopping:
            [lista de la compra, lista de compras, lista de compra, lista de las compras, listas de la compra, lista compra,
             listado de la compra, listado de compras,
             lista del súper, lista de súper, lista para el súper, lista del supermercado, lista de supermercado,
             lista del mercado, lista de mercado, lista del mandado, lista de mandado, lista de la despensa,
             lista de víveres, lista de cosas que comprar, lista de cosas por comprar, compra]
          todo: &todo
            [lista de tareas, lista de tareas pendientes, lista de pendientes, lista de quehaceres, lista de recados,
             lista de cosas por hacer, lista de cosas que hacer, tareas, tareas pendientes, pendientes]
    patterns:
      - "[y] [también]
        (añade|añádeme|añadí|añadir|añada|agrega|agrégame|agregar|agregue|pon|pone|ponme|poneme|poner|apunta|apúntame|apuntar|anota|anótame|anotar|mete|méteme|meter|incluye|incluí|incluir|suma|sumar|escribe|guarda|inserta|[me]
        (añades|agregas|pones|apuntas|anotas)|añadas|agregues|apuntes) [también] [{items}] (a|en)
        [la|mi|nuestra|mis|las] {name}"
      -
        "(añade|añádeme|añadí|añadir|añada|agrega|agrégame|agregar|agregue|pon|pone|ponme|poneme|poner|apunta|apúntame|apuntar|anota|anótame|anotar|mete|méteme|meter|incluye|incluí|incluir|suma|sumar|escribe|guarda|inserta|[me]
        (añades|agregas|pones|apuntas|anotas)|añadas|agregues|apuntes) (a|en) [la|mi|nuestra|mis|las] {name} {items} |
        (a|en|para) (la|mi|nuestra|mis|las) {name}
        (añade|añádeme|añadí|añadir|añada|agrega|agrégame|agregar|agregue|pon|pone|ponme|poneme|poner|apunta|apúntame|apuntar|anota|anótame|anotar|mete|méteme|meter|incluye|incluí|incluir|suma|sumar|escribe|guarda|inserta|[me]
        (añades|agregas|pones|apuntas|anotas)|añadas|agregues|apuntes) {items} |
        (crea|créame|crear|empieza|empezá|empezar|comienza|inicia|arma) una {name} con {items}"
      - "(falta|faltan|(necesito|necesitamos|tengo que) comprar|necesito|necesitamos|no queda|no quedan|se
        (acabó|acabaron|terminó)|hay que comprar) {items}
        (ponlo|ponla|ponlos|ponlas|(añáde|agréga|apúnta|anóta)(lo|la|los|las)) (a|en) (la|mi|nuestra|mis|las) {name}"
    examples:
      - "añade [leche y huevos](items) a la [lista de la compra](name)"
      - "agrega [arroz](items) a la [lista del súper](name)"
      - "apunta [pan](items) en mi [lista de compras](name)"
    reply: &added |-
      {% set title = ("lista de " ~ {"shopping": "compras", "todo": "tareas"}.get(list, list)) ~ {"shared": " compartida", "private": " privada", "group": " del grupo"}.get(side | default(""), "") %}
      {% if added | length > 1 %}He añadido a tu {{ title }}:
      {% for item in added %}
      • {{ item }}
      {% endfor %}
      {% elif added %}He añadido {{ added[0] }} a tu {{ title }}.
      {% endif %}
      {% if already_there %}Tu {{ title }} ya tiene {{ already_there | listing }}.
      {% endif %}
  - name: list.add_task
    slots: {items: *what}
    patterns:
      -
        "(añade|añádeme|añadí|añadir|añada|agrega|agrégame|agregar|agregue|pon|pone|ponme|poneme|poner|apunta|apúntame|apuntar|anota|anótame|anotar|mete|méteme|meter|incluye|incluí|incluir|suma|sumar|escribe|guarda|inserta|[me]
        (añades|agregas|pones|apuntas|anotas)|añadas|agregues|apuntes) ({items} (a|en) [la|mi|nuestra|mis|las] (lista
        de (tareas [pendientes]|pendientes|quehaceres|cosas (por|que) hacer)|tareas [pendientes]|pendientes)|(a|en)
        [la|mi|nuestra|mis|las] (lista de (tareas [pendientes]|pendientes|quehaceres|cosas (por|que) hacer)|tareas
        [pendientes]|pendientes) {items})"
      - "((añade|agrega|crea|apunta|anota) (una [nueva]|la)|nueva) tarea [[de] {items}] |
        (añade|añádeme|añadí|añadir|añada|agrega|agrégame|agregar|agregue|pon|pone|ponme|poneme|poner|apunta|apúntame|apuntar|anota|anótame|anotar|mete|méteme|meter|incluye|incluí|incluir|suma|sumar|escribe|guarda|inserta|[me]
        (añades|agregas|pones|apuntas|anotas)|añadas|agregues|apuntes) {items} como (tarea|pendiente)"
    reply: *added
  - name: list.add_named
    slots: {items: *what}
    patterns: ["(añade|añádeme|añadí|añadir|añada|agrega|agrégame|agregar|agregue|pon|pone|ponme|poneme|poner|apunta|apúntame|apuntar|anota|anótame|anotar|mete|méteme|meter|incluye|incluí|incluir|suma|sumar|escribe|guarda|inserta|[me] (añades|agregas|pones|apuntas|anotas)|añadas|agregues|apuntes) {items} (a|en) (la|mi|nuestra) lista (de|del|para|llamada) {name} | (a|en) (la|mi|nuestra) lista (de|del|para|llamada) {name} (añade|añádeme|añadí|añadir|añada|agrega|agrégame|agregar|agregue|pon|pone|ponme|poneme|poner|apunta|apúntame|apuntar|anota|anótame|anotar|mete|méteme|meter|incluye|incluí|incluir|suma|sumar|escribe|guarda|inserta|[me] (añades|agregas|pones|apuntas|anotas)|añadas|agregues|apuntes) {items}"]
    reply: *added
  - name: list.create
    slots:
      name: {ask: "¿Cómo llamo a la lista?"}
    # "Hazme una lista de películas" asks for the contents, which takes the agent.
    patterns:
      - "(((crea|créame|crear|empieza|empezá|empezar|comienza|inicia|arma)|haz|hazme) [una] (nueva lista|lista
        [nueva])|nueva lista) [(llamada|que se llame|con el nombre [de]) {name}]"
      - "((crea|créame|crear|empieza|empezá|empezar|comienza|inicia|arma) una lista
        [nueva]|[((crea|créame|crear|empieza|empezá|empezar|comienza|inicia|arma)|haz|hazme) una] (nueva lista|lista
        nueva)) (de|para) {name}"
    reply: &created |-
      {% set title = ("lista de " ~ {"shopping": "compras", "todo": "tareas"}.get(list, list)) ~ {"shared": " compartida", "private": " privada", "group": " del grupo"}.get(side | default(""), "") %}
      {{ "He creado tu" if new else "Ya tienes tu" }} {{ title }}.{% if side is not defined %} Di «añade … a mi {{ title }}».{% endif %}
  - name: list.create_usual
    slots:
      name:
        values:
          shopping: &shopping
            [lista de la compra, lista de compras, lista de compra, lista de las compras, listas de la compra, lista compra,
             listado de la compra, listado de compras,
             lista del súper, lista de súper, lista para el súper, lista del supermercado, lista de supermercado,
             lista del mercado, lista de mercado, lista del mandado, lista de mandado, lista de la despensa,
             lista de víveres, lista de cosas que comprar, lista de cosas por comprar]
          todo: *todo
    patterns: ["(crea|créame|crear|empieza|empezá|empezar|comienza|inicia|arma) (una|la|mi) [nueva] {name} [nueva]"]
    reply: *created
  - name: list.show
    slots:
      name: &usual {values: {list: [lista], shopping: *shopping, todo: *todo}}
    patterns:
      - "((muestra|muéstrame|lee|léeme|abre)|qué hay en) la {name} compartida"
      - "((muestra|mostrar|enseña|lee|léeme|leer|abre|abrí|abrir|ver|revisa|repasa|pásame|cuál es|cuáles son) [toda]
        (la|mi|nuestra|mis|las)|mi|mis|nuestra) {name} [completa|entera] |
        (la|(muestra|mostrar|enseña|lee|léeme|leer|abre|abrí|abrir|ver|revisa|repasa|pásame|cuál es|cuáles son))
        lista"
      - "(qué [más|cosas]|cuántas cosas|lo que) (hay|tengo|tenemos|queda|falta|puse|he puesto|apunté|llevo)
        [apuntado|anotado] (en|de) [la|mi|nuestra|mis|las] {name} | qué (tiene|lleva|dice) (la|mi|nuestra|mis|las)
        {name}"
      - "(hay|tengo|queda) algo en (la|mi|nuestra|mis|las) {name} | está vacía (la|mi|nuestra|mis|las) {name}"
      - "[(muestra|mostrar|enseña|lee|léeme|leer|abre|abrí|abrir|ver|revisa|repasa|pásame|cuál es|cuáles son)] [todas]
        (mis|las|nuestras) listas | (qué|cuántas) listas (tengo|tenemos|hay)"
    examples:
      - "qué hay en la [lista de la compra](name)"
      - "muéstrame mi [lista de tareas](name)"
    reply: &shown |-
      {% set labels = {"shared": " compartida", "private": " privada", "group": " del grupo"} %}
      {% set names = {"shopping": "compras", "todo": "tareas"} %}
      {% if found is defined %}
      {% for key, entries in found.items() %}
      {{ "Sí, tu" if exact else "Con ese nombre no, pero tu" }} lista de {{ names.get(key, key) }}{{ labels.get(side | default(""), "") }} tiene {{ entries | listing }}.
      {% else %}
      No veo {{ item }} ahí.
      {% endfor %}
      {% endif %}
      {% if found is not defined or not found %}
      {% for side, lists in [(side | default(""), lists)] + ([("shared", shared)] if shared is defined else []) %}
      {% for key, entries in lists.items() %}
      Tu lista de {{ names.get(key, key) }}{{ labels.get(side | default(""), "") }}{{ ":" if entries else " está vacía." }}
      {% for entry in entries %}
      • {{ entry }}
      {% endfor %}
      {% else %}
      Aún no tienes listas. Prueba con «añade leche a la lista de la compra».
      {% endfor %}
      {% endfor %}
      {% endif %}
      {% if also_shared is defined %}
      El hogar también tiene una: para esa, di «nuestra».
      {% endif %}
  - name: list.show_shopping
    patterns:
      - "[la|(muestra|mostrar|enseña|lee|léeme|leer|abre|abrí|abrir|ver|revisa|repasa|pásame|cuál es|cuáles son)]
        lista (de la compra|de compras|del súper|del supermercado|del mandado) | qué (tengo|tenemos|hay) que comprar |
        qué [me|nos] falta [por] comprar"
    reply: *shown
  - name: list.show_tasks
    patterns: ["[la|(muestra|mostrar|enseña|lee|léeme|leer|abre|abrí|abrir|ver|revisa|repasa|pásame|cuál es|cuáles son)] lista de (tareas|pendientes) | tareas pendientes | qué (tareas|pendientes) (tengo|me quedan) [pendientes|por hacer]"]
    reply: *shown
  - name: list.show_named
    patterns:
      - "[(muestra|mostrar|enseña|lee|léeme|leer|abre|abrí|abrir|ver|revisa|repasa|pásame|cuál es|cuáles son)|qué
        (hay|tengo|tenemos) en] (mi|nuestra) lista (de|del|para|llamada) {name} | (abre|lee|léeme|qué (tengo|tenemos)
        en) la lista (de|del|para|llamada) {name}"
    reply: *shown
  - name: list.find
    slots: {name: *usual}
    patterns:
      - "[ya] (hay|tengo|tenemos|está|están|puse|apunté|anoté|he (puesto|apuntado|añadido)) [ya] {item} [ya] (en|a)
        (la|mi|nuestra|mis|las) {name}"
      - "(mira|revisa|comprueba|fíjate) si (hay|está|están|tengo) {item} en (la|mi|nuestra|mis|las) {name}"
    reply: *shown
  - name: list.find_named
    patterns: ["[ya] (hay|tengo|está|están|puse|apunté) {item} en (mi|nuestra) lista (de|del|para|llamada) {name}"]
    reply: *shown
  - name: list.remove
    slots:
      items: {ask: "¿Qué quito?"}
      name: *beside_items
    patterns:
      -
        "((quita|quítame|quitar|borra|bórrame|borrar|elimina|eliminar|saca|sácame|sacar|tacha|táchame|tachar|retira|remueve|remover|suprime|[me]
        (quitas|borras|sacas|tachas))|completa|completar) [{items}] (de|en) [la|mi|nuestra|mis|las] {name} |
        ((quita|quítame|quitar|borra|bórrame|borrar|elimina|eliminar|saca|sácame|sacar|tacha|táchame|tachar|retira|remueve|remover|suprime|[me]
        (quitas|borras|sacas|tachas))|completa|completar) (de|en) [la|mi|nuestra|mis|las] {name} {items} | (de|en)
        (la|mi|nuestra|mis|las) {name}
        (quita|quítame|quitar|borra|bórrame|borrar|elimina|eliminar|saca|sácame|sacar|tacha|táchame|tachar|retira|remueve|remover|suprime|[me]
        (quitas|borras|sacas|tachas)) {items}"
      - "(marca|márcame|marcar) ({items} [como
        (comprado|comprada|comprados|compradas|hecho|hecha|hechos|hechas|completado|completada|completados|completadas|completo|completa|terminado|terminada|listo|realizado|realizada)]|como
        (comprado|comprada|comprados|compradas|hecho|hecha|hechos|hechas|completado|completada|completados|completadas|completo|completa|terminado|terminada|listo|realizado|realizada)
        {items}) (de|en) [la|mi|nuestra|mis|las] {name} | (marca|marcar) {items} (de|en) (la|mi|nuestra|mis|las)
        {name} como
        (comprado|comprada|comprados|compradas|hecho|hecha|hechos|hechas|completado|completada|completados|completadas|completo|completa|terminado|terminada|listo|realizado|realizada)"
      - "([ya] (compré|compramos|he comprado|hemos comprado)|ya (tengo|tenemos|hice)|ya no (necesito|hace falta))
        {items} ((quíta|bórra|tácha|sáca)(lo|la|los|las)) de (la|mi|nuestra|mis|las) {name}"
      - "[ya] (compré|compramos|he comprado|hemos comprado) {items} de (la|mi|nuestra|mis|las) {name}"
      - "(tacha|tachar) {items} | (marca|marcar) ({items} como
        (comprado|comprada|comprados|compradas|hecho|hecha|hechos|hechas|completado|completada|completados|completadas|completo|completa|terminado|terminada|listo|realizado|realizada)|como
        (comprado|comprada|comprados|compradas|hecho|hecha|hechos|hechas|completado|completada|completados|completadas|completo|completa|terminado|terminada|listo|realizado|realizada)
        {items})"
    examples:
      - "quita [la leche](items) de la [lista de la compra](name)"
      - "tacha [pan](items) de la [lista del súper](name)"
    reply: &removed |-
      {% set title = ("lista de " ~ {"shopping": "compras", "todo": "tareas"}.get(list, list)) ~ {"shared": " compartida", "private": " privada", "group": " del grupo"}.get(side | default(""), "") %}
      {% if removed %}He quitado {{ removed | listing }} de tu {{ title }}.
      {% endif %}
      {% if not_there %}No veo {{ not_there | listing }} en tu {{ title }}.
      {% endif %}
      {% if ask_which %}He dejado {{ ask_which | listing }}, porque no sé {{ "a cuál te refieres" if ask_which | length > 1 else "si te refieres a eso" }}. Para quitar algo, di «tacha {{ ask_which[0] }}».
      {% endif %}
  - name: list.remove_named
    patterns: ["(quita|quítame|quitar|borra|bórrame|borrar|elimina|eliminar|saca|sácame|sacar|tacha|táchame|tachar|retira|remueve|remover|suprime|[me] (quitas|borras|sacas|tachas)) {items} de (la|mi|nuestra) lista (de|del|para|llamada) {name}"]
    reply: *removed
  - name: list.clear
    slots: {name: *usual}
    patterns:
      - "(vacía|vaciar|vacíame|limpia|limpiar|borra|borrar|elimina|eliminar|reinicia|resetea) ([toda|todas]
        (la|mi|nuestra|mis|las) {name} [entera|completa|por completo]|lista)"
      -
        "(quita|quítame|quitar|borra|bórrame|borrar|elimina|eliminar|saca|sácame|sacar|tacha|táchame|tachar|retira|remueve|remover|suprime|[me]
        (quitas|borras|sacas|tachas)) (todo [lo que hay]|todas las cosas|todos los (elementos|productos|artículos))
        (de|en) (la|mi|nuestra|mis|las) {name}"
    examples:
      - "vacía la [lista de la compra](name)"
      - "borra toda mi [lista de tareas](name)"
    reply: &cleared |-
      {% set title = ("lista de " ~ {"shopping": "compras", "todo": "tareas"}.get(list, list)) ~ {"shared": " compartida", "private": " privada", "group": " del grupo"}.get(side | default(""), "") %}
      {% if removed %}He borrado {{ removed }} {{ "elementos" if removed > 1 else "elemento" }} de tu {{ title }}. Di «deshacer» para {{ "recuperarlos" if removed > 1 else "recuperarlo" }}.
      {% elif existed %}Tu {{ title }} estaba vacía, y la he eliminado.
      {% else %}Tu {{ title }} ya está vacía.
      {% endif %}
  - name: list.clear_named
    patterns: ["(vacía|vaciar|vacíame|limpia|limpiar|borra|borrar|elimina|eliminar|reinicia|resetea) [toda|todo de] (la|mi|nuestra) lista (de|del|para|llamada) {name}"]
    reply: *cleared
  - name: list.add_more
    patterns: ["[y] [también|ahora] (añade|añadí|agrega|apunta|anota|añádele|agrégale) [también] {items} [también] | [y] (pon también {items}|pon {items} también)"]
    reply: *added
  - name: list.remove_more
    patterns: ["[y] [también|ahora] (quita|borra|elimina|saca|tacha) [también] {items} [también]"]
    reply: *removed
  - name: list.show_it
    patterns: ["muéstramela | mostrámela | enséñamela | léemela | léela | [y] qué [más] (queda|hay|falta) [en ella|en la lista]"]
    reply: *shown
  - name: list.clear_it
    patterns: ["vacíala | límpiala | bórrala (entera|toda) | (vacía|limpia) (la|esa) lista"]
    reply: *cleared
  - name: list.share
    patterns:
      - "(comparte|compartí|compartir|comparta) (mi|la) lista [(de|del|para|llamada) {name}] [con (todos|nosotros|(la|mi) familia|(el|mi) (hogar|equipo))]"
    reply: |-
      {% set title = "lista de " ~ {"shopping": "compras", "todo": "tareas"}.get(list, list) %}
      {{ "Tu " ~ title ~ " ya está compartida con tu hogar." if moved else "La " ~ title ~ " ya estaba compartida." }}
replies:
  list.share.undone: |
    tu lista de {{ {"shopping": "compras", "todo": "tareas"}.get(list, list) }} vuelve a ser privada.
  list.no_household: "Para eso hace falta un hogar, y aquí no estás en ninguno. /household te cuenta más."
  list.nothing_to_share: "No tienes ninguna lista así que compartir."
  list.add.undone: |
    {% set title = ("lista de " ~ {"shopping": "compras", "todo": "tareas"}.get(list, list)) ~ {"shared": " compartida", "private": " privada", "group": " del grupo"}.get(side | default(""), "") %}
    {{ "he quitado " ~ added | listing ~ " de" if added else "he eliminado" }} tu {{ title }}.
  list.remove.undone: >-
    he vuelto a poner {{ removed | listing }} en tu lista de {{ {"shopping": "compras", "todo": "tareas"}.get(list, list) }}{{ {"shared": " compartida", "private": " privada", "group": " del grupo"}.get(side | default(""), "") }}.
  list.clear.undone: >-
    he recuperado tu lista de {{ {"shopping": "compras", "todo": "tareas"}.get(list, list) }}{{ {"shared": " compartida", "private": " privada", "group": " del grupo"}.get(side | default(""), "") }}.
  list.missing_information: ¿En qué lista? Repítelo con su nombre, por ejemplo «la lista de la compra».
  list.similar_name: >-
    No tienes una lista «{{ name }}» y puede ser una errata, así que no he cambiado nada. Para crearla, di «crea una lista de {{ name }}».
  list.too_many: No he cambiado nada. En una lista caben 200 elementos, y puedes tener 50 listas.
  list.too_long: Es demasiado largo para una lista, así que no he cambiado nada.
background:
  - comparte mi lista de la compra con Lucía
  - comparte mi lista de reproducción
  - hazme una lista de buenas novelas
  - haz una lista de la compra para una paella
  - añade esta canción a mi lista de reproducción
  - ponme en la lista de espera
  - ponme en la lista
  - sácame de la lista de correo
  - manda la lista de la compra a Lucía
  - ordena la lista por precio
  - añade leche al carrito
  - borra todas mis listas
  - borra todo
  - cancela la compra
  - quita el IVA de la compra
  - borra la compra
