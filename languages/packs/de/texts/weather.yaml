# Model-written.
description: 'Das Wetter nennen: „Wetter morgen in Hamburg“'
intents:
  - name: weather.forecast
    slots:
      place: {ask: 'Für welchen Ort? Deine Stadt speicherst du mit „ich wohne in Hamburg“.'}
      days:
        values:
          3: [3 tage, drei tage, nächsten 3 tage, nächsten drei tage, nächsten 3 tagen, nächsten drei tagen, nächsten tage,
              nächsten tagen, kommenden tage, kommenden tagen]
          5: [5 tage, fünf tage, nächsten 5 tage, nächsten fünf tage, nächsten 5 tagen, nächsten fünf tagen]
          7: [7 tage, sieben tage, nächsten 7 tage, nächsten sieben tage, nächsten 7 tagen, woche, diese woche, dieser woche]
          10: [10 tage, zehn tage, nächsten 10 tage, nächsten zehn tage, nächsten 10 tagen]
          weekend: [wochenende, dieses wochenende, diesem wochenende]
          next week: [nächste woche, nächsten woche, kommende woche, kommenden woche]
      scale: {values: {C: [celsius, grad celsius], F: [fahrenheit, grad fahrenheit]}}
    patterns:
      - "[wie (ist|wird|sind|werden|lautet)|was (ist|macht|sagt)|(zeig[e]|gib|sag[e]|nenn[e]) [mir]] [das|die|der|den]
        [aktuelle[s|n|r]]
        (wetter|wetterbericht|wettervorhersage|wetterprognose|wetterlage|wetteraussichten|vorhersage|temperatur[en]|außentemperatur)
        [jetzt|gerade|aktuell|im moment] [{date}|[für|an|am|in|über] [die|den|der|das] {days}] [draußen|hier]
        [zuhause|zu hause|bei (mir|uns)|(in|im|für|auf|bei) [der|den] {place}] [draußen|[für]
        {date}|[für|an|am|in|über] [die|den|der|das] {days}] [in {scale}] [sein|an]"
      - "wie (ist|wird) [jetzt|gerade] [{date}|am {days}] [draußen|hier|(in|im|auf) [der|den] {place}] das wetter
        [(in|im|auf) [der|den] {place}] | wie das wetter [{date}|[für|an|am|in|über] [die|den|der|das] {days}]
        [draußen|hier] [zuhause|zu hause|bei (mir|uns)|(in|im|für|auf|bei) [der|den] {place}] [draußen|[für]
        {date}|[für|an|am|in|über] [die|den|der|das] {days}] (ist|wird) | wie sieht (das wetter|es mit dem wetter)
        [{date}|[für|an|am|in|über] [die|den|der|das] {days}] [draußen|hier] [zuhause|zu hause|bei
        (mir|uns)|(in|im|für|auf|bei) [der|den] {place}] [draußen|[für] {date}|[für|an|am|in|über] [die|den|der|das]
        {days}] aus"
      - "wetter {place} [{date}|[am] {days}] | wetter {date} {place} | {place} wetter [{date}]"
      - "(was für [ein]|welches) wetter (ist|haben wir|wird es|gibt es|herrscht|bekommen wir|erwartet (uns|mich))
        [jetzt|gerade|aktuell|im moment] [{date}|[für|an|am|in|über] [die|den|der|das] {days}] [draußen|hier]
        [zuhause|zu hause|bei (mir|uns)|(in|im|für|auf|bei) [der|den] {place}] [draußen|[für]
        {date}|[für|an|am|in|über] [die|den|der|das] {days}] | was (ist|haben wir) [{date}|[für|an|am|in|über]
        [die|den|der|das] {days}] [draußen|hier] [zuhause|zu hause|bei (mir|uns)|(in|im|für|auf|bei) [der|den]
        {place}] [draußen|[für] {date}|[für|an|am|in|über] [die|den|der|das] {days}] für [ein] wetter"
      - "(wie (warm|kalt|heiß|kühl) (ist|wird) es|(wie viel[e] grad|welche temperatur) (sind [es]|ist es|hat es|haben
        wir|werden es|herrscht)) [jetzt|gerade|aktuell|im moment] [{date}|[für|an|am|in|über] [die|den|der|das]
        {days}] [draußen|hier] [zuhause|zu hause|bei (mir|uns)|(in|im|für|auf|bei) [der|den] {place}] [draußen|[für]
        {date}|[für|an|am|in|über] [die|den|der|das] {days}] [in {scale}]"
      - "(regnet|schneit|gewittert|friert|stürmt) es [noch] [jetzt|gerade|aktuell|im moment]
        [{date}|[für|an|am|in|über] [die|den|der|das] {days}] [draußen|hier] [zuhause|zu hause|bei
        (mir|uns)|(in|im|für|auf|bei) [der|den] {place}] [draußen|[für] {date}|[für|an|am|in|über] [die|den|der|das]
        {days}] | (wird|soll) es [{date}|[für|an|am|in|über] [die|den|der|das] {days}] [draußen|hier] [zuhause|zu
        hause|bei (mir|uns)|(in|im|für|auf|bei) [der|den] {place}] [draußen|[für] {date}|[für|an|am|in|über]
        [die|den|der|das] {days}] [noch] (regnen|schneien|gewittern|frieren|(regen|schnee|gewitter|frost) geben) | ob
        es [{date}|[für|an|am|in|über] [die|den|der|das] {days}] [draußen|hier] [zuhause|zu hause|bei
        (mir|uns)|(in|im|für|auf|bei) [der|den] {place}] [draußen|[für] {date}|[für|an|am|in|über] [die|den|der|das]
        {days}] (regnet|schneit)"
      - "(ist|wird|bleibt) es [jetzt|gerade|aktuell|im moment] [{date}|[für|an|am|in|über] [die|den|der|das] {days}]
        [draußen|hier] [zuhause|zu hause|bei (mir|uns)|(in|im|für|auf|bei) [der|den] {place}] [draußen|[für]
        {date}|[für|an|am|in|über] [die|den|der|das] {days}]
        (sonnig|warm|kalt|heiß|trocken|bewölkt|neblig|regnerisch|frostig) [draußen] | scheint
        [{date}|[für|an|am|in|über] [die|den|der|das] {days}] [draußen|hier] [zuhause|zu hause|bei
        (mir|uns)|(in|im|für|auf|bei) [der|den] {place}] [draußen|[für] {date}|[für|an|am|in|über] [die|den|der|das]
        {days}] die sonne"
      - "(gibt es|kommt) [{date}|[für|an|am|in|über] [die|den|der|das] {days}] [draußen|hier] [zuhause|zu hause|bei
        (mir|uns)|(in|im|für|auf|bei) [der|den] {place}] [draußen|[für] {date}|[für|an|am|in|über] [die|den|der|das]
        {days}] [noch] (regen|schnee|gewitter|frost|nebel|sonne) | [wie hoch ist die] regenwahrscheinlichkeit
        [{date}|[für|an|am|in|über] [die|den|der|das] {days}] [draußen|hier] [zuhause|zu hause|bei
        (mir|uns)|(in|im|für|auf|bei) [der|den] {place}] [draußen|[für] {date}|[für|an|am|in|über] [die|den|der|das]
        {days}]"
      - "(brauch[e] ich|soll ich) [{date}|[für|an|am|in|über] [die|den|der|das] {days}] [draußen|hier] [zuhause|zu
        hause|bei (mir|uns)|(in|im|für|auf|bei) [der|den] {place}] [draußen|[für] {date}|[für|an|am|in|über]
        [die|den|der|das] {days}] [eine[n]] (regenschirm|schirm|jacke|regenjacke|mantel|sonnencreme)
        [mitnehmen|anziehen]"
    examples:
      - "wie wird das Wetter [morgen](date)"
      - "Wetter in [Hamburg](place)"
      - "regnet es [heute](date)"
      - "wie warm wird es am [Wochenende](days) in [München](place)"
    # A question about just one condition gets a yes or no first. "Regnet es" asks about this moment.
    reply: &report |-
      {% set skies = {"clear": "klar", "mostly clear": "überwiegend klar", "partly cloudy": "teils bewölkt", "overcast": "bedeckt",
         "fog": "Nebel", "drizzle": "Nieselregen", "freezing rain": "gefrierender Regen", "rain": "Regen", "heavy rain": "starker Regen",
         "snow": "Schnee", "heavy snow": "starker Schneefall", "showers": "Schauer", "snow showers": "Schneeschauer",
         "thunderstorms": "Gewitter"} %}
      {% set parts = {"dawn": "frühmorgens", "morning": "vormittags", "noon": "mittags", "afternoon": "nachmittags", "evening": "abends", "night": "nachts"} %}
      {% set words = {"rain": "regen|regne[tn]s?|regnerisch|schauer|nass|(regen)?schirm|regenjacke", "snow": "schnee|schnei(ts?|en)",
         "dry": "trocken", "sun": "sonnig|sonne", "cloud": "bewölkt|bedeckt", "fog": "nebel|neblig", "storm": "gewitter[tn]?",
         "frost": "frost(ig)?|frier(t|en)", "cold": "kalt|kühl", "warm": "warm", "hot": "hei(ß|ss)"} %}
      {% set question = said | lower | replace(place.split(",")[0] | lower, "") %}
      {% set asked = [] %}
      {% for name in words if question | matches("\\b(" ~ words[name] ~ ")\\b") %}{{ asked.append(name) or "" }}{% endfor %}
      {% set at_once = current and not later and not day.part and (question | matches("\\b(jetzt|gerade|aktuell|moment)\\b")
         or not question | matches("\\b(heute|wird|soll|bleibt|später|noch|kommt|gibt|brauche?)\\b")) %}
      {% set periods = ([current] if at_once else [day] + later) | map(attribute="conditions") | list %}
      {% if asked | length == 1 and [] not in periods
         and question | matches("\\b(ists?|wirds?|soll|bleibts?|gibts?|kommt|scheint|brauche?|regnets?|schneits?|gewittert|friert|ob)\\b")
         and not question | matches("\\b(wie|was|wann|welche.?|auf|aufhören|genug|zu|stark|ohne|oder|nicht|kein\\w*)\\b") %}
      {% set count = periods | sum(start=[]) | select("eq", asked[0]) | list | length %}
      {{ "Nein." if not count else "Ja." if count == periods | length else "Ja, an manchen Tagen." }}
      {% endif %}
      {% if current %}
      {{ place }}: {{ current.temperature }} °{{ scale }}{{ ", " ~ skies[current.sky] if current.sky }}, Wind {{ current.wind }}.
      {% endif %}
      {% for day in [day] + later %}
      {{ place ~ ", " if loop.first and not current }}{{ "Heute" if loop.first and current else day.date | date }}
      {{- ", " ~ parts[day.part] if day.part }}: {{ skies[day.sky] ~ ", " if day.sky }}{{ day.low }} bis {{ day.high }} °{{ scale }}
      {{- ", " ~ ("Schnee" if "snow" in (day.sky or "") else "Regen") ~ "wahrscheinlichkeit " ~ day.precipitation_chance | number ~ " %" if day.precipitation_chance is not none }}.
      {% endfor %}
      Wetterdaten von {{ credit }}
  - name: weather.wind
    patterns:
      - "(wie windig ist es|wie stark (ist|weht) der wind|windgeschwindigkeit) [jetzt|gerade|aktuell|im moment]
        [draußen] [(in|im|auf) [der|den] {place}] | ist es [jetzt|gerade|aktuell|im moment] [draußen] [(in|im|auf)
        [der|den] {place}] windig"
    reply: *report
replies:
  weather.missing_information: 'Für welchen Ort? Sag „Wetter in Hamburg“, oder nenn mir einmal deine Stadt: „ich wohne in Hamburg“.'
  weather.which_city: Welche Stadt? In der Region ist das Wetter nicht überall gleich. Sag „Wetter in“ und den Namen der Stadt.
  weather.unknown_place: Diesen Ort finde ich nicht. Versuch es mit der nächsten Stadt.
  weather.out_of_range: Die Vorhersage reicht nur 16 Tage weit, ab heute.
  weather.busy: Der Wetterdienst ist ausgelastet. Versuch es in einer Minute noch einmal.
  weather.unavailable: Ich komme gerade nicht an das Wetter. Versuch es später noch einmal.
background:
  - ist es kalt hier drin
  - wie warm ist es im Schlafzimmer
  - wie ist die Temperatur im Wohnzimmer
  - wie war das Wetter letzten Dienstag
  - wie ist das Wetter auf dem Mars
  - warum regnet es
  - bei welcher Temperatur gart Hähnchen
  - stell die Temperatur auf 20 Grad
  - wie ist das Klima in Island im Sommer
  - morgen soll es regnen
  - wann geht die Sonne unter
  - wie ist der Pollenflug
