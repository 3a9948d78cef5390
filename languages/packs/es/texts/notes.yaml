# Model-written.
description: 'Guardar notas, buscarlas y olvidarlas: «recuerda que la llave está bajo la maceta»'
intents:
  - name: notes.remember
    slots:
      text: {ask: "¿Qué anoto?"}
    patterns:
      - "(recuerda|recordá|anota|apunta|guarda) para (todos|nosotros|la familia|el (hogar|equipo)) [que] {text}"
      - "(guarda|añade|agrega|pon|anota|apunta) ((en|a) (nuestras notas|las notas compartidas) [que] {text}|{text} (en|a) (nuestras notas|las notas compartidas))"
      - "(recuerda|recordá|(acuérdate|acordate) [de]|anota|apunta|memoriza|(ten|tené) en cuenta|toma nota [de]) que
        {text}"
      - "((toma|tomá) [una]|(crea|guarda|añade|agrega|haz) una [nueva]|nueva) nota [[que diga] {text}] |
        (anota|apunta|recuerda) esto {text}"
      - "(guarda|añade|agrega|pon|anota|apunta) ((en|a) (mis|las) notas [que] {text}|{text} (en|a) (mis|las) notas)"
    examples:
      - "recuerda que [la llave está bajo la maceta](text)"
      - "anota que [Marta es vegetariana](text)"
    reply: |-
      Anotado{{ {"shared": " (compartida)", "private": " (privada)"}.get(side | default(""), "") }}: {{ saved }}
  - name: notes.search
    slots:
      query: {ask: "¿Qué busco?"}
    patterns:
      - "busca ((en nuestras notas) {query}|{query} en nuestras notas)"
      - "(busca|buscar|mira) en (mis|las) notas [[lo de|algo sobre] {query}] | (busca|buscar) {query} en (mis|las)
        notas"
      - "((busca|encuentra|muestra|muéstrame|lee) (la|mi|mis|las)|(tengo|hay) alguna) nota[s] (sobre|de|del|acerca de)
        {query}"
      - "qué (anoté|apunté|te dije|he (anotado|apuntado)|tengo (anotado|apuntado)) (sobre|de|del|acerca de) {query}"
    examples:
      - "busca en mis notas [la clave del wifi](query)"
    reply: |-
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (compartida por " ~ note.shared ~ ")" if note.shared is defined }}
      {% else %}
      No tengo ninguna nota sobre {{ query }}.
      {% endfor %}
  - name: notes.list
    patterns:
      - "[muestra|muéstrame|lee|léeme|ver|qué hay en] (nuestras notas|[las] notas compartidas)"
      - "[muestra|lee|léeme|ver|abre|lista|cuáles son|qué hay en] [todas] (mis|las) [últimas] notas [guardadas] |
        notas"
      - "qué notas (tengo|hay) [guardadas] | qué te (pedí|he pedido|dije) que (recordaras|recuerdes|anotaras)"
    examples: [muéstrame mis notas]
    reply: |-
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (compartida por " ~ note.shared ~ ")" if note.shared is defined }}
      {% else %}
      Aún no tengo notas. Prueba con «recuerda que la llave está bajo la maceta».
      {% endfor %}
      {% if more %}
      Esas son las últimas. Para las anteriores, di «busca en mis notas …».
      {% endif %}
  - name: notes.about_me
    patterns: ["qué [más|cosas] (sabes|recuerdas|recordás|has aprendido|tienes guardado) (de|sobre|acerca de) mí"]
    examples: [qué sabes de mí]
    reply: |-
      {% set notes = notes | rejectattr("shared", "defined") | list %}
      {% set fields = {"nombre": profile.name, "profesión": profile.job, "ciudad": profile.city, "zona horaria": profile.timezone} %}
      {% for field, value in fields.items() if value %}
      Tu {{ field }} es {{ value }}.
      {% else %}
      {{ "Todavía nada. Prueba con «me llamo Ana» o «recuerda que tomo el café sin azúcar»." if not notes }}
      {% endfor %}
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}
      {% endfor %}
      {% if more %}
      Esas son las últimas notas. Para las anteriores, di «busca en mis notas …».
      {% endif %}
  - name: notes.forget
    slots:
      which: {ask: "¿Qué nota?"}
    patterns:
      - "(olvida|olvídate de) (que|lo que te (dije|conté) (sobre|de|del|acerca de)) {which}"
      - "(borra|borrar|elimina|eliminar|quita|olvida) (la|mi|una) nota [((sobre|de|del|acerca de)|que dice) {which}]"
    examples:
      - "borra la nota sobre [la caldera](which)"
    reply: |-
      {% if forgotten %}
      Olvidado{{ " (compartida)" if side is defined }}: {{ forgotten | addressed(result.get("about")) }}
      {% elif ask_which %}
      No he olvidado nada, porque no sé a cuál te refieres. Di «olvida que» y sus palabras:
      {% for note in ask_which %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (compartida por " ~ note.shared ~ ")" if note.shared is defined }}
      {% endfor %}
      {% else %}
      No tengo ninguna nota así, de modo que no he olvidado nada.
      {% endif %}
  - name: notes.correct
    patterns: ["(cambia|corrige|corregí|actualiza) (la|mi) nota (sobre|de|del|acerca de) {which} (por|para que diga) {text}"]
    reply: |-
      {% if saved %}
      La nota dice ahora{{ " (compartida)" if side is defined }}: {{ saved }}
      {% elif ask_which %}
      No he cambiado nada, porque no sé a cuál te refieres:
      {% for note in ask_which %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (compartida por " ~ note.shared ~ ")" if note.shared is defined }}
      {% endfor %}
      {% else %}
      No tengo ninguna nota así, de modo que no he cambiado nada.
      {% endif %}
  - name: notes.share
    patterns:
      - "(comparte|compartí|compartir) (mi|la) nota (sobre|de|del|acerca de) {which} [con (todos|(la|mi) familia|(el|mi) (hogar|equipo))]"
    reply: |-
      {% if saved %}
      Compartida con tu hogar: {{ saved }}
      {% elif ask_which %}
      No he compartido nada, porque no sé a cuál te refieres:
      {% for note in ask_which %}
      • {{ note.text }}
      {% endfor %}
      {% else %}
      No tienes una nota privada así, y no he compartido nada.
      {% endif %}
replies:
  notes.share.undone: la nota «{{ saved | truncate(200) }}» vuelve a ser privada.
  notes.no_household: "Para eso hace falta un hogar, y aquí no estás en ninguno. /household te cuenta más."
  notes.remember.undone: ya no tengo la nota «{{ saved | truncate(200) }}».
  notes.forget.undone: vuelvo a recordar «{{ forgotten | addressed(result.get("about")) | truncate(200) }}».
  notes.correct.undone: la nota que decía «{{ saved | truncate(200) }}» vuelve a tener su texto anterior.
  notes.too_long: Es demasiado largo para una nota, así que no he guardado nada. Prueba por partes.
background:
  - te acuerdas de esa película de la que hablamos
  - qué notas tiene el acorde de do mayor
  - escribe una nota para mi casero
  - olvidé mi contraseña
  - qué sabes de Perú
  - saqué malas notas
