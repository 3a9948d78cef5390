# Model-written.
description: 'Mostrar cuánto has usado: «mi consumo»'
intents:
  - name: stats.show
    patterns:
      - "[muestra|ver|cuál es|cuáles son] (mi (consumo|uso) [de tokens]|mis estadísticas [de uso]) [de hoy] |
        estadísticas [de uso]"
      - "cuántos (tokens|mensajes) [te] (he (usado|gastado|enviado|mandado)|usé|gasté|envié|mandé|llevo) [hoy|en
        total]"
    examples: [muéstrame mi consumo, cuántos tokens he usado]
    reply: |-
      {% for label, used in [("Hoy (UTC)", today), ("En total", total)] %}
      {{ label }}: {{ used.messages | number }} {{ "mensaje" if used.messages == 1 else "mensajes" }}, {{ used.direct | number }} sin usar el modelo; {{ used.tokens | number }} tokens;
      {%- if used.dollars is none %} gasto desconocido, porque el modelo no tiene precio configurado.
      {% elif used.unpriced_calls %} {{ used.dollars | number }} US$, más {{ used.unpriced_calls }} {{ "llamada" if used.unpriced_calls == 1 else "llamadas" }} al modelo de precio desconocido.
      {% else %} {{ used.dollars | number }} US$.
      {% endif %}
      {% endfor %}
background:
  - cuántos datos he gastado en el móvil
  - cuál es mi consumo de luz
  - qué es un token
