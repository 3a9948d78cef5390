# Model-written.
intents:
  - name: notes.remember
    examples:
      - "recuerda que [aparqué en la planta 3](text)"
      - "acordate de que [Juan es alérgico al maní](text)"
      - "apunta que [le presté el taladro a Luis](text)"
      - "ten presente que [no tomo azúcar](text)"
      - "guarda que [mi talla de zapato es 42](text)"
      - "quiero que recuerdes que [el portal se atasca](text)"
      - "no olvides que [la clave del candado es 4821](text)"
      - "memoriza que [nuestra habitación es la 214](text)"
      - "deja anotado que [la caldera ya está revisada](text)"
      - "registra que [cambié las ruedas](text)"
      - "toma nota: [la pintura es blanco roto](text)"
      - "nota: [el contador marca 5320](text)"
      - "escribe una nota que diga [la impresora usa A5](text)"
      - "guarda en mis notas [el wifi es casa2020](text)"
      - "pon [el gimnasio cierra en agosto](text) en mis notas"
      - "quiero guardar una nota"
      - "toma una nota"
  - name: notes.search
    examples:
      - "qué anoté sobre [la caldera](query)"
      - "busca mi nota del [wifi](query)"
      - "tengo alguna nota sobre [las ruedas](query)"
      - "qué te conté de [Marta](query)"
      - "revisa mis notas sobre [el aparcamiento](query)"
      - "encuentra lo que guardé sobre [la pintura](query)"
      - "buscar nota [candado](query)"
  - name: notes.list
    examples:
      - "mis notas"
      - "léeme las notas que guardé"
      - "enséñame todo lo que he anotado"
      - "qué tengo apuntado en mis notas"
      - "tengo notas guardadas"
      - "quiero repasar mis últimas notas"
  - name: notes.about_me
    examples:
      - "qué recuerdas sobre mí"
      - "qué información tienes mía"
      - "cuéntame todo lo que sabes de mí"
      - "qué datos guardas sobre mí"
  - name: notes.forget
    examples:
      - "olvida que [aparqué en la planta 3](which)"
      - "elimina mi nota del [wifi](which)"
      - "borra lo que anoté sobre [la pintura](which)"
      - "descarta la nota de [las ruedas](which)"
      - "olvida lo que te dije de [Luis](which)"
      - "quiero borrar una nota"
  - name: notes.correct
    examples:
      - "cambia la nota del [wifi](which) por [la clave es sol123](text)"
      - "corrige la nota sobre [el coche](which) para que diga [está en la planta 2](text)"
  - name: notes.share
    examples:
      - "comparte mi nota sobre [el wifi](which)"
      - "comparte la nota de [la caldera](which) con la familia"
      - "quiero compartir mi nota del [garaje](which) con todos"
