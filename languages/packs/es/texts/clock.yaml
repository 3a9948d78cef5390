# Model-written.
description: 'Decir la hora y la fecha de cualquier lugar: «qué hora es en Tokio»'
intents:
  - name: clock.time
    patterns:
      - "[en {place}] qué (hora (es|tienes|tenés|tenemos|tienen)|horas son) [ahora [mismo]] [(aquí|acá)|en {place}]"
      - "[cuál es|tienes|tenés|me das] [la] hora [actual|exacta|local] [que es] [(aquí|acá)|(en|de) {place}]"
    examples:
      - qué hora es
      - "qué hora es en [Tokio](place)"
    # One o'clock is singular: "es la 1:30", but "son las 2:30".
    reply: |-
      {% set clock = time | time(local=place is not defined) %}
      {{ "Es la" if clock | matches("^0?1:") else "Son las" }} {{ clock }}
      {%- if place is defined %} del {{ (time | date(local=false)).split(",")[0] }} en {{ place }}.
      {% elif zone_known %}.
      {% else %} UTC. Para darte tu hora, dime dónde estás: «vivo en Lima».
      {% endif %}
  - name: clock.date
    patterns:
      - "[en {place}] [hoy] (qué ((día [de la semana|del mes]|fecha)|mes|año) (es|tenemos)|(a|en) qué ((día [de la
        semana|del mes]|fecha)|mes|año) estamos|a (cuánto|cuántos) estamos) [hoy] [en {place}]"
      - "[cuál es] ([la] fecha [actual|exacta|completa|de hoy|hoy]|el día (de hoy|de la semana|actual)) [en {place}] |
        el día que es [hoy] | qué es hoy | (dime|decime) el día"
      - "(hoy es|es hoy) (lunes|martes|miércoles|jueves|viernes|sábado|domingo) o
        (lunes|martes|miércoles|jueves|viernes|sábado|domingo)"
    examples:
      - qué día es hoy
      - a qué fecha estamos
    reply: |-
      {% if place is defined %}Es {{ time | date(local=false) }} en {{ place }}.
      {% elif zone_known %}Hoy es {{ time | date }}.
      {% else %}Es {{ time | date }} en UTC. Para darte tu fecha, dime dónde estás: «vivo en Lima».
      {% endif %}
  - name: clock.date_and_time
    patterns:
      - "[cuál es|qué] [la|el] ((fecha|día) y [la|qué] hora|hora y [la|el|qué] (fecha|día)) [actual|actuales|es|son]
        [hoy] [en {place}]"
    reply: >-
      Es {{ time | datetime(local=false) }}{{ " en " ~ place if place is defined else "" if zone_known else " UTC" }}.
  - name: clock.day
    patterns:
      - "[en] qué (día [de la semana|del mes]|fecha) (es|será|va a ser|cae|caerá) {at} | {at} [en] qué (día [de la
        semana|del mes]|fecha) (es|será|cae)"
      - "[cuál es|cuál será] la fecha (de|del) {at}"
    reply: "Es {{ time | date(local=false) }}."
  - name: clock.past_day
    patterns: ["[en] qué (día [de la semana|del mes]|fecha) (fue|era|cayó) {at} | {at} qué (día [de la semana|del mes]|fecha) (fue|era)"]
    reply: "Fue {{ time | date(local=false) }}."
  - name: clock.convert
    patterns:
      - "[qué hora (es|son|serán)|convierte|pasa] {at} [(en|de) {source}|[de] (aquí|acá)] (en [hora de]|a [la] hora
        de) {place}"
      - "qué hora (es|será|sería) en {place} ((cuando|si) [(aquí|acá)] (son|es|sean) {at} [(en|de)
        {source}|(aquí|acá)]|(cuando|si) en {source} (son|es|sean) {at}|{at} [(en|de) {source}|[de] (aquí|acá)])"
      - "(cuando|si) [(aquí|acá)] (son|es) {at} [en {source}|(aquí|acá)] qué hora (es|será) en {place}"
    reply: &converted >-
      {% if source is defined or source_time != time -%}
      {{ source_time | time(local=false) }} {{ "en " ~ source if source is defined else "en tu zona" }} equivale a {% endif %}
      {{- time | time(local=false) }}{{ " del día siguiente" if time[:10] > source_time[:10] }}{{ " del día anterior" if time[:10] < source_time[:10] }}
      en {{ place }}.
  - name: clock.convert_from
    patterns: ["(convierte|convertir|pasa) {at} [hora] de {source} a [hora de] {place}"]
    reply: *converted
  - name: clock.convert_here
    patterns:
      - "(cuando|si) ((son|es) {at} en {source}|en {source} (son|es) {at}) qué hora (es|será) (aquí|acá) | qué hora
        (es|será) (aquí|acá) (cuando|si) ((son|es) {at} en {source}|en {source} (son|es) {at})"
      - "[qué hora (es|son)|convierte|pasa] {at} (en|[hora] de) {source} (en|a) mi (hora|horario|zona)"
    reply: >-
      {{ source_time | time(local=false) }} en {{ source }} equivale a {{ time | time }}
      {{- "" }}{{ " del día siguiente" if time[:10] > source_time[:10] }}{{ " del día anterior" if time[:10] < source_time[:10] }}
      {{- " en tu zona" if zone_known else " UTC" }}.
  - name: clock.zone
    patterns:
      - "[en] qué (zona horaria|huso horario) (está|tiene|usa|hay en) {place} | [cuál es] [la|el] (zona horaria|huso
        horario) (de|en) {place}"
    reply: "{{ place }} usa la zona {{ zone }}, ahora UTC{{ time[19:] }}. Hora local: {{ time | time(local=false) }}."
  - name: clock.difference
    patterns:
      - "([cuál es la|qué|cuánta] diferencia (horaria|de hora|de horas|de horario)|cuántas horas [hay] de diferencia)
        [hay|tengo|tenemos] (entre ((aquí|acá)|{source}) y|con) {place}"
    reply: |-
      {% set other = "en " ~ source if source is defined else "en tu zona" if hours_ahead is defined else "" %}
      {% set clock = time | time(local=false) %}
      En {{ place }} {{ "es la" if clock | matches("^0?1:") else "son las" }} {{ clock }}
      {%- if not other %}. Para darte la diferencia, dime dónde estás: «vivo en Lima».
      {%- elif hours_ahead %}, {{ (hours_ahead | abs * 3600) | duration }} {{ "más" if hours_ahead > 0 else "menos" }} que {{ other }}.
      {%- else %}, igual que {{ other }}.{% endif %}
replies:
  clock.unknown_zone: No sé qué zona horaria es esa. Prueba con una ciudad grande de allí.
  clock.missing_information: 'Aún no sé tu zona horaria. Dime dónde estás: «vivo en Lima».'
background:
  - a qué hora cierra la panadería
  - a qué hora es mi vuelo
  - qué hora es en Narnia
  - qué día pasa la basura
  - cuál es la fecha de las próximas elecciones
  - cuánto falta para Navidad
  - ya es hora
  - dame tiempo
  - dame hora
