# Model-written.
description: 'Guardar tu nombre, profesión, ciudad y zona horaria: «vivo en Lima»'
intents:
  - name: profile.update
    patterns:
      # No bare "soy {name}": it mostly goes on with a trait or a nationality.
      - "([yo] me llamo|mi nombre es) {name} [y (vivo en {city}|trabajo (de|como) {job})]"
      - "[a partir de ahora|desde ahora] (llámame|llamarme|me (puedes|podés) llamar|(prefiero|quiero) que me
        (llames|digas)|todos me (llaman|dicen)) {name} | (cambia|cambiar|pon|actualiza|configura|ajusta) mi nombre
        (a|por) {name}"
      - "[yo] trabajo como {job} | mi (profesión|oficio|ocupación) es {job} |
        (cambia|cambiar|pon|actualiza|configura|ajusta) mi (profesión|trabajo) a {job}"
      - "[yo] [ahora] (vivo|resido|estoy viviendo) en {city} | (me (mudé|he mudado)|acabo de mudarme) a {city} | mi
        ciudad es {city} | (cambia|cambiar|pon|actualiza|configura|ajusta) mi (ciudad|ubicación) (a|por) {city}"
    examples:
      - "me llamo [Ana](name)"
      - "vivo en [Lima](city)"
      - "trabajo como [enfermera](job)"
    reply: &saved |-
      {% if saved.get("name") %}Te llamaré {{ saved.name }}. {% endif %}
      {% if saved.get("job") %}He guardado tu profesión: {{ saved.job }}. {% endif %}
      {% if saved.get("city") %}He guardado tu ciudad: {{ saved.city }}. {% endif %}
      {% if saved.get("timezone") %}Tu zona horaria es ahora {{ saved.timezone }}.
      {% elif saved.get("city") and profile.timezone %}Tu zona horaria sigue siendo {{ profile.timezone }}.
      {% endif %}
      {% if "language" in saved %}
      Te responderé en {{ saved.language | language_name if saved.language else "el idioma en que me escribas" }}.
      {% endif %}
  - name: profile.rename
    slots:
      name: {ask: "¿Cómo quieres que te llame?"}
    patterns: ["(cambia|cambiar|actualiza) mi nombre | (cámbiame|cambiarme) el nombre | llámame de otra (forma|manera)"]
    reply: *saved
  - name: profile.set_job
    slots:
      job:
        values: [abogado, abogada, agricultor, agricultora, arquitecto, arquitecta, bombero, bombera, camarero, camarera,
                 carpintero, carpintera, científico, científica, cocinero, cocinera, conductor, conductora, consultor,
                 consultora, contable, contador, contadora, dentista, desarrollador, desarrolladora, diseñador,
                 diseñadora, docente, electricista, enfermero, enfermera, escritor, escritora, estudiante, farmacéutico,
                 farmacéutica, fontanero, fontanera, fotógrafo, fotógrafa, ingeniero, ingeniera, maestro, maestra,
                 mecánico, mecánica, médico, médica, mesero, mesera, músico, panadero, panadera, periodista, piloto,
                 plomero, policía, profesor, profesora, programador, programadora, psicólogo, psicóloga, traductor,
                 traductora, veterinario, veterinaria]
    patterns: ["[yo] (soy|trabajo de) {job}"]
    reply: *saved
  - name: profile.set_zone
    slots:
      timezone: {ask: "¿Qué zona horaria, o qué ciudad grande tienes cerca?"}
    patterns:
      - "mi (zona horaria|huso horario) es [la de|el de] {timezone} | estoy en (la|el) ((zona horaria|huso
        horario)|horario) [de] {timezone}"
      - "(cambia|cambiar|pon|actualiza|configura|ajusta) [mi|la|el] (zona horaria|huso horario) [(a|en|de) [la de]
        {timezone}]"
    reply: *saved
  - name: profile.set_language
    slots:
      language:
        values: {en: [inglés], zh: [chino, mandarín], es: [español, castellano], ru: [ruso], de: [alemán], fr: [francés]}
    patterns:
      - "(habla|háblame|hablarme|responde|respóndeme|responderme|contesta|contéstame|escríbeme) [siempre] [en]
        {language} [siempre|a partir de ahora]"
      - "(cambia|cambiar|pon) [el|mi|tu] idioma (a|al|en) {language} | cambia (a|al) {language}"
    reply: *saved
  - name: profile.show
    slots:
      field:
        values: {name: [nombre], job: [profesión, trabajo, oficio], city: [ciudad], timezone: [zona horaria, huso horario]}
    patterns:
      - "[muestra|ver|cuál es|qué hay en] mi perfil"
      - "(cuál es|dime|sabes|recuerdas|te acuerdas de) mi {field} | en qué {field} estoy"
    examples: [muéstrame mi perfil]
    reply: &known |-
      {% set fields = {"name": "nombre", "job": "profesión", "city": "ciudad", "timezone": "zona horaria", "language": "idioma"} %}
      {% for field, value in known.items() %}
      Tu {{ fields[field] }} es {{ value | language_name if field == "language" else value }}.
      {% else %}
      Tu perfil está vacío. Prueba con «me llamo Ana» o «vivo en Lima».
      {% endfor %}
  - name: profile.show_name
    patterns: ["[recuerdas|te acuerdas de] (cómo me llamo|quién soy) [yo] | cómo me (llamas|dices) | qué nombre (tienes guardado|te di)"]
    examples: [cómo me llamo]
    reply: *known
  - name: profile.show_job
    patterns: ["[recuerdas] (a qué me dedico|(en|de) qué trabajo)"]
    reply: *known
  - name: profile.show_city
    patterns: ["[recuerdas|te acuerdas de] (dónde|en qué ciudad) vivo"]
    reply: *known
replies:
  profile.update.undone: |-
    {% set fields = {"name": "nombre", "job": "profesión", "city": "ciudad", "timezone": "zona horaria", "language": "idioma"} %}
    el cambio de {% for field in saved %}{{ "" if loop.first else " y de " if loop.last else ", de " }}{{ fields[field] }}{% endfor %}.
  profile.not_set: >-
    Todavía no me lo has dicho. Prueba con
    «{{ {"job": "trabajo como docente", "city": "vivo en Lima", "timezone": "mi zona horaria es Lima"}.get(field, "me llamo Ana") }}».
  profile.unknown_zone: No conozco esa zona horaria. Prueba con una ciudad grande que tengas cerca.
  profile.unknown_language: 'No tengo ese idioma. Tengo {{ languages | map("language_name") | listing }}.'
  profile.too_long: Es demasiado largo para un perfil.
  profile.missing_information: Dime qué guardo, por ejemplo «me llamo Ana» o «vivo en Lima».
background:
  - estoy cansada
  - soy un desastre
  - llámame un taxi
  - llámame loco
  - llámame cuando llegues
  - trabajo como un burro
  - vivo en un piso pequeño
  - cómo te llamas
  - qué significa mi nombre
  - mi hermana vive en Roma
  - dónde vives
