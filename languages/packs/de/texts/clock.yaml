# Model-written.
description: 'Uhrzeit und Datum überall nennen: „wie spät ist es in Tokio“'
intents:
  - name: clock.time
    patterns:
      - "wie (spät|viel uhr) (ist es|haben wir [es]) [jetzt|gerade|aktuell|im moment] [hier|(in|im|für|auf) [der|den]
        {place}] | wie (spät|viel uhr) es [jetzt|gerade|aktuell|im moment] [hier|(in|im|für|auf) [der|den] {place}]
        ist"
      - "[wie ist|was ist|wie lautet|hast du|sag[e] [mir]|nenn[e] [mir]] [die] [aktuelle|genaue] (uhrzeit|ortszeit)
        [jetzt|gerade|aktuell|im moment] [hier|(in|im|für|auf) [der|den] {place}] [an|ansagen|sagen] | uhrzeit
        {place}"
      - "(welche|was für eine) (uhrzeit|zeit) (ist [es]|haben wir) [jetzt|gerade|aktuell|im moment]
        [hier|(in|im|für|auf) [der|den] {place}] | (wie ist|was ist|sag[e] [mir]) die [aktuelle] zeit
        [hier|(in|im|für|auf) [der|den] {place}] | aktuelle zeit [hier|(in|im|für|auf) [der|den] {place}] | zeit in
        {place} | was sagt die uhr"
    examples:
      - wie spät ist es
      - "wie viel Uhr ist es in [Tokio](place)"
    reply: |-
      {% if place is defined %}{{ place }}: {{ time | time(local=false) }} Uhr am {{ time | date(local=false) }}.
      {% elif zone_known %}Es ist {{ time | time }} Uhr.
      {% else %}Es ist {{ time | time }} UTC. Für deine Ortszeit sag mir, wo du bist: „ich wohne in Berlin“.
      {% endif %}
  - name: clock.date
    patterns:
      - "(welche(r|n|s)|was für ein[en]) (tag|datum|wochentag|monat|jahr) (ist [es]|haben wir) [heute] [(in|im|auf)
        [der|den] {place}] | welche(r|n|s) (tag|datum|wochentag) (heute ist|wir [heute] haben)"
      - "(der wievielte ist|den wievielten haben wir) [heute] | was (ist|haben wir) [heute] für ein[en]
        (tag|datum|wochentag) [heute] | was ist heute"
      - "[wie ist|was ist|wie lautet|sag[e] [mir]|nenn[e] [mir]] [das] [heutige[s]|aktuelle[s]] datum [[von] heute]
        [(in|im|auf) [der|den] {place}]"
      - "ist heute (montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)"
    examples:
      - welches Datum haben wir heute
      - welcher Tag ist heute
    reply: |-
      {% if place is defined %}{{ place }}: {{ time | date(local=false) }}.
      {% elif zone_known %}Heute ist {{ time | date }}.
      {% else %}Nach UTC ist heute {{ time | date }}. Für dein Datum sag mir, wo du bist: „ich wohne in Berlin“.
      {% endif %}
  - name: clock.date_and_time
    patterns: ["[was (ist|sind)|wie (ist|sind)] [das|die] (datum und [die] (uhrzeit|zeit)|uhrzeit und [das] datum) [(in|im|auf) [der|den] {place}]"]
    reply: >-
      Es ist {{ time | datetime(local=false) }}{{ " in " ~ place if place is defined else "" if zone_known else " UTC" }}.
  - name: clock.day
    patterns:
      - "(welche(r|n|s)|was für ein) (tag|datum|wochentag) (ist|haben wir) {at} | auf welche(n|s)
        (tag|wochentag|datum) fällt {at}"
      - "(der wievielte ist|den wievielten haben wir) {at} | was ist {at} für ein (tag|datum|wochentag) | datum [von]
        {at}"
    examples:
      - "welcher Wochentag ist [der 9. Juni](at)"
      - "welches Datum ist [in zwei Wochen](at)"
    reply: "Das ist {{ time | date(local=false) }}."
  - name: clock.past_day
    patterns: ["(welche(r|n|s)|was für ein) (tag|datum|wochentag) (war|hatten wir) {at} | der wievielte war {at}"]
    reply: "Das war {{ time | date(local=false) }}."
  - name: clock.convert
    patterns:
      - "[was ist|wann ist|wie spät ist] {at} [in {source}|hier|bei mir] (in|im|auf) [der|den] {place}"
      - "wie (spät|viel uhr) ist es (in|im|auf) [der|den] {place} wenn es [hier|bei (mir|uns)|in {source}] {at} ist"
      - "wenn es [hier|bei (mir|uns)|in {source}] {at} ist wie (spät|viel uhr) ist es [dann] (in|im|auf) [der|den]
        {place}"
    reply: &converted >-
      {% if source is not defined and source_time == time %}Das ist{% else -%}
      {{ source_time | time(local=false) }} {{ "in " ~ source if source is defined else "bei dir" }} ist{% endif %}{{ " " }}
      {{- time | time(local=false) }}{{ " am Tag danach" if time[:10] > source_time[:10] }}{{ " am Tag davor" if time[:10] < source_time[:10] }}
      in {{ place }}.
  - name: clock.convert_from
    patterns: ["rechne {at} [von] {source} (nach|in) {place} [zeit] um"]
    reply: *converted
  - name: clock.convert_here
    patterns:
      - "wie (spät|viel uhr) ist es (hier|bei (mir|uns)) wenn es in {source} {at} ist | [was ist|wann ist] {at} [in]
        {source} (in meiner zeit|bei (mir|uns))"
    reply: >-
      {{ source_time | time(local=false) }} in {{ source }} ist {{ time | time }}{{ " bei dir" if zone_known else " UTC" }}
      {{- " am Tag danach" if time[:10] > source_time[:10] }}{{ " am Tag davor" if time[:10] < source_time[:10] }}.
  - name: clock.zone
    patterns: ["(in welcher zeitzone (liegt|ist)|welche zeitzone (hat|gilt in)|[was ist die] zeitzone (von|in|für)) [die|der] {place}"]
    reply: "{{ place }}: Zeitzone {{ zone }}, zurzeit UTC{{ time[19:] }}. Dort ist es {{ time | time(local=false) }}."
  - name: clock.difference
    patterns:
      - "[wie (groß|hoch) ist|was ist|wie ist|wie viele stunden] [der|die] (zeitunterschied|zeitverschiebung) [sind
        es|gibt es] (zu|nach|mit|zwischen (hier|uns|{source}) und) {place}"
      - "wie viele stunden ist [uns] {place} (voraus|zurück|hinterher)"
    reply: |-
      {% set other = "in " ~ source if source is defined else "bei dir" if hours_ahead is defined else "" %}
      {{ place }}: {{ time | time(local=false) }} Uhr
      {%- if not other %}. Für den Unterschied sag mir, wo du bist: „ich wohne in Berlin“.
      {%- elif hours_ahead %}, {{ (hours_ahead | abs * 3600) | duration }} {{ "später" if hours_ahead > 0 else "früher" }} als {{ other }}.
      {%- else %}, genau wie {{ other }}.{% endif %}
replies:
  clock.unknown_zone: Ich weiß nicht, welche Zeitzone das ist. Versuch es mit einer großen Stadt dort.
  clock.missing_information: 'Ich kenne deine Zeitzone noch nicht. Sag mir, wo du bist: „ich wohne in Berlin“.'
background:
  - um wie viel Uhr macht der Bäcker zu
  - um wie viel Uhr geht mein Flug
  - wie spät ist es in Narnia
  - an welchem Tag kommt die Müllabfuhr
  - wie viel Zeit braucht Reis
  - was ist die beste Zeit für eine Japanreise
  - was ist Zeit
  - hast du Zeit
  - ich brauche Zeit
  - wie lange noch bis Weihnachten
