# Model-written.
description: 'Dar el tiempo: «qué tiempo hará mañana en Madrid»'
intents:
  - name: weather.forecast
    slots:
      place: {ask: '¿De qué lugar? Para guardar tu ciudad, di «vivo en Madrid».'}
      days:
        values:
          3: [3 días, tres días, próximos 3 días, próximos tres días, próximos días, estos días]
          5: [5 días, cinco días, próximos 5 días, próximos cinco días]
          7: [7 días, siete días, próximos 7 días, próximos siete días, semana, esta semana, semanal, resto de la semana]
          10: [10 días, diez días, próximos 10 días, próximos diez días]
          weekend: [fin de semana, este fin de semana, finde, este finde]
          next week: [próxima semana, semana que viene, semana próxima]
      scale: {values: {C: [celsius, centígrados], F: [fahrenheit]}}
    patterns:
      - "[{date}] [en {place}] (qué (tiempo|clima|temperatura|día) (hace|hará|va a hacer|está haciendo)|qué
        (tiempo|clima|temperatura) (hay|habrá|tenemos|tendremos|va a haber|se espera)|cuántos grados
        (hace|hacen|hay|hará|habrá|tenemos)|a (cuántos grados|qué temperatura) estamos|(cuánto|qué tanto) (frío|calor)
        (hace|hará|va a hacer)) [ahora [mismo]] [([para|de|del] {date}|[para|de|del|en|durante] [el|la|los] {days})]
        [((en|para|de|por) {place}|fuera|afuera|ahí fuera|en la calle|[por] (aquí|acá)|en mi (ciudad|zona|ubicación))]
        [([para|de|del] {date}|[para|de|del|en|durante] [el|la|los] {days})] [en [grados] {scale}]"
      - "[{date}] [en {place}] ((cómo|qué tal) [está|estará|va a estar|será|va a ser|viene|pinta|anda|va]|(cuál|cómo)
        es|cuál será) [{date}] el (tiempo|clima) [actual] [en casa] [ahora [mismo]] [([para|de|del]
        {date}|[para|de|del|en|durante] [el|la|los] {days})] [((en|para|de|por) {place}|fuera|afuera|ahí fuera|en la
        calle|[por] (aquí|acá)|en mi (ciudad|zona|ubicación))] [([para|de|del] {date}|[para|de|del|en|durante]
        [el|la|los] {days})] | cómo (está|estará|va a estar) el día [ahora [mismo]] [([para|de|del]
        {date}|[para|de|del|en|durante] [el|la|los] {days})] [((en|para|de|por) {place}|fuera|afuera|ahí fuera|en la
        calle|[por] (aquí|acá)|en mi (ciudad|zona|ubicación))] [([para|de|del] {date}|[para|de|del|en|durante]
        [el|la|los] {days})]"
      - "[{date}] [en {place}] [cuál es|cuál será|qué dice|cómo está] ([el|la] (clima|pronóstico [del
        (tiempo|clima)|meteorológico]|previsión [del (tiempo|clima)|meteorológica]|(predicción|estado|informe|reporte)
        del (tiempo|clima)|parte meteorológico|temperatura [máxima|mínima|exterior])|el tiempo) [actual|que
        (hace|hará|va a hacer)] [ahora [mismo]] [([para|de|del] {date}|[para|de|del|en|durante] [el|la|los] {days})]
        [((en|para|de|por) {place}|fuera|afuera|ahí fuera|en la calle|[por] (aquí|acá)|en mi (ciudad|zona|ubicación))]
        [([para|de|del] {date}|[para|de|del|en|durante] [el|la|los] {days})] [en [grados] {scale}]"
      - "(tiempo|clima|pronóstico|temperatura) ([en] {place} [([para|de|del] {date}|[para|de|del|en|durante]
        [el|la|los] {days})]|([para|de|del] {date}|[para|de|del|en|durante] [el|la|los] {days}) [[en] {place}]) |
        tiempo [actual]"
      - "[{date}] [en {place}] [crees que|si] ((va a|irá a) (llover|nevar|helar|granizar)|lloverá|nevará|helará|está
        (lloviendo|nevando)|(hace|hará|va a hacer) [mucho] (frío|calor|sol|fresco|buen tiempo|mal tiempo|buen
        día|bueno)|(está|estará|va a estar) (nublado|soleado|despejado|lluvioso)|(hay|habrá|va a haber|se espera|se
        esperan|dan) (lluvia|lluvias|nieve|tormenta|tormentas|niebla|sol|heladas)|[qué|cuál es la|hay]
        (probabilidad|posibilidad) [hay] de (lluvia|nieve|que llueva)) [ahora [mismo]] [([para|de|del]
        {date}|[para|de|del|en|durante] [el|la|los] {days})] [((en|para|de|por) {place}|fuera|afuera|ahí fuera|en la
        calle|[por] (aquí|acá)|en mi (ciudad|zona|ubicación))] [([para|de|del] {date}|[para|de|del|en|durante]
        [el|la|los] {days})]"
      - "qué (tiempo|clima) hace en casa | qué tan (frío|caliente|caluroso) (está|estará|va a estar)
        (afuera|fuera|{date}|en {place})"
      - "[{date}] [en {place}] (llueve|nieva) [ahora|{date}|fuera|afuera] | (llueve|nieva) ({date} en {place}|en
        {place} ({date}|ahora))"
      - "[{date}] [en {place}] (necesito|necesitaré|voy a necesitar|[me] llevo|(debo|tengo que|debería|hace falta)
        llevar) [el|un|la|una] (paraguas|abrigo|chaqueta|chamarra|campera|impermeable|chubasquero) [ahora [mismo]]
        [([para|de|del] {date}|[para|de|del|en|durante] [el|la|los] {days})] [((en|para|de|por)
        {place}|fuera|afuera|ahí fuera|en la calle|[por] (aquí|acá)|en mi (ciudad|zona|ubicación))] [([para|de|del]
        {date}|[para|de|del|en|durante] [el|la|los] {days})]"
    examples:
      - qué tiempo hace
      - "va a llover [mañana](date) en [Bogotá](place)"
      - "cómo estará el clima el [fin de semana](days)"
    # A question about just one condition gets a yes or no first. "Está lloviendo" asks about this moment.
    reply: &report |-
      {% set skies = {"clear": "despejado", "mostly clear": "poco nuboso", "partly cloudy": "parcialmente nublado",
         "overcast": "cubierto", "fog": "niebla", "drizzle": "llovizna", "freezing rain": "lluvia helada", "rain": "lluvia",
         "heavy rain": "lluvia intensa", "snow": "nieve", "heavy snow": "nieve intensa", "showers": "chubascos",
         "snow showers": "chubascos de nieve", "thunderstorms": "tormentas"} %}
      {% set parts = {"dawn": "de madrugada", "morning": "por la mañana", "noon": "a mediodía", "afternoon": "por la tarde",
         "evening": "al anochecer", "night": "por la noche"} %}
      {% set words = {"rain": "llov\\w+|lluev[ea]|lluvi\\w+|paraguas", "snow": "nev(ar|ar[aá]|ando)|niev[ae]", "sun": "sol|soleado",
         "cloud": "nublado", "fog": "niebla", "storm": "tormentas?", "frost": "hel(ar|ar[aá]|adas?)", "cold": "fr[ií]o", "hot": "calor"} %}
      {% set question = said | lower | replace(place.split(",")[0] | lower, "") %}
      {% set asked = [] %}
      {% for name in words if question | matches("\\b(" ~ words[name] ~ ")\\b") %}{{ asked.append(name) or "" }}{% endfor %}
      {% set at_once = current and not later and not day.part and question | matches("\\b(ahora|ahorita|est[aá]|hace|llueve|nieva)\\b")
         and not question | matches("\\b(hoy|luego|va a|falta)\\b") %}
      {% set periods = ([current] if at_once else [day] + later) | map(attribute="conditions") | list %}
      {% if asked | length == 1 and [] not in periods
         and not question | matches("(?<!crees )\\bqu[eé]\\b(?! llevar)|\\b(c[oó]mo|cu[aá]l|cu[aá]n[dt][oa]|o|no|sin|dejar?|parar|probabilidad|pron[oó]stico|previsi[oó]n)\\b") %}
      {% set count = periods | sum(start=[]) | select("eq", asked[0]) | list | length %}
      {{ "No." if not count else "Sí." if count == periods | length else "Sí, algunos días." }}
      {% endif %}
      {% if current %}
      {{ place }}: {{ current.temperature }} °{{ scale }}{{ ", " ~ skies[current.sky] if current.sky }}, viento de {{ current.wind }}.
      {% endif %}
      {% for day in [day] + later %}
      {{ "Hoy" if loop.first and current else place ~ ", " ~ day.date | date if loop.first else day.date | date | capitalize }}
      {{- ", " ~ parts[day.part] if day.part }}: {{ skies[day.sky] ~ ", " if day.sky }}de {{ day.low }} a {{ day.high }} °{{ scale }}
      {{- ", " ~ day.precipitation_chance | number ~ " % de probabilidad de " ~ ("nieve" if "snow" in (day.sky or "") else "lluvia") if day.precipitation_chance is not none }}.
      {% endfor %}
      Datos meteorológicos de {{ credit }}
  - name: weather.wind
    patterns: ["([cuánto|qué] viento (hace|hay)|(hace|hay) [mucho] viento|cómo está el viento|[cuál es la] velocidad del viento) [hoy] [fuera|afuera|en {place}] [hoy]"]
    reply: *report
replies:
  weather.missing_information: '¿De qué lugar? Di «el tiempo en Madrid», o dime tu ciudad una vez: «vivo en Madrid».'
  weather.which_city: ¿De qué ciudad? El tiempo varía dentro de esa región, así que di «el tiempo en» y el nombre de una ciudad.
  weather.unknown_place: No encuentro ese lugar. Prueba con la ciudad más cercana.
  weather.out_of_range: El pronóstico solo abarca 16 días, contando desde hoy.
  weather.busy: El servicio del tiempo está saturado. Inténtalo de nuevo en un minuto.
  weather.unavailable: Ahora mismo no puedo consultar el tiempo. Inténtalo más tarde.
background:
  - hace frío aquí
  - hace calor aquí
  - qué tiempo hizo el martes pasado
  - qué tiempo hace en Marte
  - cómo es el clima de Islandia en verano
  - por qué llueve
  - a qué temperatura se hornea el pollo
  - qué temperatura hace en el salón
  - pon la temperatura a 20 grados
  - cuál es la previsión de ventas
  - nieva en Marruecos
  - no tengo tiempo
