# Model-written.
description: 'Decirte qué sé hacer: «ayuda»'
intents:
  - name: help.show
    patterns:
      - "[/] ayuda | menú de ayuda | cómo (funcionas|te uso|se usa esto|funciona esto) | para qué (sirves|servís)"
      - "qué [más|cosas|tipo de cosas] (puedes|podés|sabes|eres capaz de) hacer [por mí] | (en|con) qué [cosas] (me
        (puedes|podés) ayudar|(puedes|podés) ayudarme)"
      - "qué [cosas] (te puedo (pedir|preguntar)|puedo (pedirte|preguntarte))"
      - "[cuáles son|muestra|lista] tus (funciones|habilidades|capacidades|comandos) | qué
        (funciones|habilidades|comandos) (tienes|tenés|hay)"
    examples: [qué sabes hacer, en qué me puedes ayudar]
    reply: |-
      {% if skills %}
      Puedo:
      {% for line in skills %}
      • {{ line }}
      {% endfor %}
      {% else %}
      No hay otras funciones activadas.
      {% endif %}
  - name: household.usage
    patterns:
      - "[cómo] (crea|crear|creo) un hogar | quién está en (mi|nuestro|el) hogar | [cómo] (invita|invitar|invito) a alguien a (mi|nuestro) hogar"
background:
  - ayúdame a escribir una carta de presentación
  - necesito ayuda con los deberes
  - qué puedo hacer en Roma un fin de semana
  - qué te gusta hacer
  - quién te creó
