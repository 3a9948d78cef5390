# Model-written.
description: 'Donner la météo : « météo à Paris demain »'
intents:
  - name: weather.forecast
    slots:
      place: {ask: "Pour quelle ville ? Pour enregistrer la tienne, dis « j'habite à Paris »."}
      days:
        values:
          3: [3 jours, trois jours, 3 prochains jours, trois prochains jours, prochains jours]
          5: [5 jours, cinq jours, 5 prochains jours, cinq prochains jours]
          7: [7 jours, sept jours, 7 prochains jours, sept prochains jours, semaine, cette semaine, semaine à venir]
          10: [10 jours, dix jours, 10 prochains jours, dix prochains jours]
          weekend: [week-end, weekend, ce week-end, ce weekend]
          next week: [semaine prochaine]
      scale: {values: {C: [celsius, degrés celsius], F: [fahrenheit, degrés fahrenheit]}}
    patterns:
      - "[{date}] [quelle (est|sera)|quelles sont|quel est|c'est quoi|comment (est|sera)|que (dit|prévoit)|(donne|montre|affiche|indique|dis) [moi]|me donner|avoir]
        [la|les|le] (météo|prévision[s] [météo[rologiques]]|bulletin météo|conditions météo[rologiques]|température [extérieure]) [actuelle|prévue|du jour]
        [dehors|ici|[pour|de|d'|du] {date}|[pour|de|du|des|sur] [la|les|le] {days}] [(à|au|aux|en|dans [le|la|l'|les]|sur|pour|de|d'|du côté de) {place}|chez moi|à la maison] [[pour] {date}|[pour] [la|les|le] {days}] [en {scale}]"
      - "météo ({place} [{date}|{days}]|{date} {place}) | [donne moi] [le] temps (à|au|en) {place} [{date}]"
      - "[{date}] [(à|au|en) {place}] (quel temps (fait il|il fait|fera t il|il fera|va t il faire|il va faire|est il prévu|est prévu|est ce qu'il (fait|fera|va faire))|il
        (fait|fera|va faire) (quel temps|quelle température|combien [de degrés])|(quelle température|combien [de degrés]) (fait il|il fait|fera t il|va t il faire)|(quel|comment) (est|sera) le
        temps|le temps qu'il (fait|fera|va faire)) [dehors|ici|[pour|de|d'|du] {date}|[pour|de|du|des|sur] [la|les|le] {days}] [(à|au|aux|en|dans [le|la|l'|les]|sur|pour|de|d'|du côté de) {place}|chez moi|à la maison] [[pour] {date}|[pour] [la|les|le] {days}] [en {scale}]"
      - "[{date}] [si|s'] (il pleut|pleut il|il pleuvra|pleuvra t il|il neige|neige t il|il neigera|neigera t il|il gèle|(il va|va t il|ça va|il risque de) (pleuvoir|neiger|geler)|(il
        (fait|fera|va faire)|fait il|fera t il|va t il faire) (beau|chaud|froid|bon|mauvais|moche)|(y a t il|y aura t il|[il] y aura|il y a|il va y avoir) (de la (pluie|neige)|du
        (soleil|brouillard|verglas)|de l'orage|des (orages|averses|nuages))|(dois je|je dois|faut il|il faut) (prendre|mettre) (un|mon) (parapluie|manteau|imperméable))
        [dehors|ici|[pour|de|d'|du] {date}|[pour|de|du|des|sur] [la|les|le] {days}] [(à|au|aux|en|dans [le|la|l'|les]|sur|pour|de|d'|du côté de) {place}|chez moi|à la maison] [[pour] {date}|[pour] [la|les|le] {days}]"
    examples:
      - quel temps fait-il
      - "météo à [Paris](place) [demain](date)"
      - "est-ce qu'il va pleuvoir [ce soir](date)"
      - "la météo du [week-end](days)"
    # A question about just one condition gets a yes or no first. "Il pleut ?" asks about this moment.
    reply: &report |-
      {% set words = {"rain": "pleut|pleuv\\w+|pluie|averses|parapluie", "snow": "neig\\w+", "sun": "soleil|beau", "cloud": "nuages|nuageux",
         "fog": "brouillard", "storm": "orages?", "frost": "g[eè]le\\w*", "cold": "froid", "hot": "chaud"} %}
      {% set skies = {"clear": "ciel dégagé", "mostly clear": "peu nuageux", "partly cloudy": "éclaircies", "overcast": "couvert", "fog": "brouillard",
         "drizzle": "bruine", "freezing rain": "pluie verglaçante", "rain": "pluie", "heavy rain": "forte pluie", "snow": "neige",
         "heavy snow": "forte neige", "showers": "averses", "snow showers": "averses de neige", "thunderstorms": "orages"} %}
      {% set parts = {"dawn": "à l'aube", "morning": "le matin", "noon": "à midi", "afternoon": "l'après-midi", "evening": "le soir", "night": "la nuit"} %}
      {% set question = said | lower | replace(place.split(",")[0] | lower, "") %}
      {% set asked = [] %}
      {% for name in words if question | matches("\\b(" ~ words[name] ~ ")\\b") %}{{ asked.append(name) or "" }}{% endfor %}
      {% set at_once = current and not later and not day.part and question | matches("\\b(pleut|il neige|neige.t|g[eè]le|fait)\\b(?!.*aujourd)") %}
      {% set periods = ([current] if at_once else [day] + later) | map(attribute="conditions") | list %}
      {% if asked | length == 1 and [] not in periods and not question | matches("\\b(quel\\w*|combien|comment|quand|arr[eê]ter|trop|assez|sans|pas|ou)\\b") %}
      {% set count = periods | sum(start=[]) | select("eq", asked[0]) | list | length %}
      {{ "Non." if not count else "Oui." if count == periods | length else "Oui, certains jours." }}
      {% endif %}
      {% if current %}
      {{ place }} : {{ current.temperature }} °{{ scale }}{{ ", " ~ skies.get(current.sky, current.sky) if current.sky }}, vent {{ current.wind }}.
      {% endif %}
      {% for day in [day] + later %}
      {{ place ~ ", " if loop.first and not current }}{{ "Aujourd'hui" if loop.first and current else day.date | date | replace(" 1 ", " 1er ") }}
      {{- ", " ~ parts[day.part] if day.part }} : {{ skies.get(day.sky, day.sky) ~ ", " if day.sky }}de {{ day.low }} à {{ day.high }} °{{ scale }}
      {{- ", " ~ day.precipitation_chance | number ~ " % de risque de " ~ ("neige" if "snow" in (day.sky or "") else "pluie") if day.precipitation_chance is not none }}.
      {% endfor %}
      Données météo : {{ credit }}
  - name: weather.wind
    patterns: ["((y a t il|il y a|y a) [beaucoup] (du|de) vent|quelle est la (vitesse|force) du vent) [dehors] [(à|au|aux|en) {place}] [aujourd'hui]"]
    reply: *report
replies:
  weather.missing_information: "Pour quelle ville ? Dis « météo à Paris », ou donne-moi la tienne une fois pour toutes : « j'habite à Paris »."
  weather.which_city: Quelle ville ? Le temps varie dans cette région, alors dis « météo à » suivi d'une ville.
  weather.unknown_place: Je n'ai pas trouvé cet endroit. Essaie la ville la plus proche.
  weather.out_of_range: Les prévisions ne couvrent que 16 jours, à partir d'aujourd'hui.
  weather.busy: Le service météo est occupé. Réessaie dans une minute.
  weather.unavailable: Je n'arrive pas à obtenir la météo. Réessaie plus tard.
background:
  - il fait froid ici
  - il fait chaud ici
  - quel temps faisait-il mardi dernier
  - quel temps fait-il sur Mars
  - pourquoi il pleut
  - quelle est la température du salon
  - quelle est la température dans la chambre
  - il fait combien dans la cuisine
  - règle la température sur 20 degrés
  - quelles sont les prévisions de ventes
  - quel est le temps de cuisson
