# Model-written.
description: 'Donner l''heure et la date partout : « quelle heure est-il à Tokyo »'
intents:
  - name: clock.time
    patterns:
      - "[(à|au|aux|en) {place}] ((quelle|quel) heure [est il|il est|est ce [qu'il est]|c'est|fait il|avons nous]|(il est|c'est) (quelle|quel) heure) [ici|(à|au|aux|en) {place}]"
      - "[quelle est|quel est|c'est quoi|(donne|indique|dis|donnez) moi|me (donner|dire|indiquer)|tu as|t'as|as tu|avez vous|vous avez|avoir] [l'] heure
        [actuelle|exacte|locale|qu'il est] [ici|(à|au|aux|en|de|d') {place}]"
    examples: [quelle heure est-il, "il est quelle heure à [Tokyo](place)"]
    reply: |-
      {% if place is defined %}{{ place }} : il est {{ time | time(local=false) }}, {{ time | date(local=false) | replace(' 1 ', ' 1er ') }}.
      {% elif zone_known %}Il est {{ time | time }}.
      {% else %}Il est {{ time | time }} UTC. Pour ton heure locale, dis-moi où tu es : « j'habite à Lyon ».
      {% endif %}
  - name: clock.date
    patterns:
      - "[aujourd'hui] ((quel jour [de la semaine|du mois]|quelle date|le combien|[en] quel mois|[en] quelle année) (sommes nous|on est|est on|est ce|c'est|est il|nous
        sommes|est ce qu'on est|avons nous)|(on est|nous sommes|c'est) (quel jour [de la semaine]|[à] quelle date|le combien|[en] quel mois|[en] quelle année)) [aujourd'hui] [(à|au|aux|en) {place}]"
      - "[quelle est|quel est|c'est quoi|(donne|indique|dis) moi|me (donner|dire)|tu as|avoir] [la] date [du jour|d'aujourd'hui|aujourd'hui|actuelle] [(à|au|aux|en) {place}]"
      - "quel est le jour [de la semaine] [aujourd'hui|d'aujourd'hui] | on est (lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche) [aujourd'hui]"
    examples: [on est quel jour, quelle est la date d'aujourd'hui]
    reply: |-
      {% if place is defined %}{{ place }} : on est le {{ time | date(local=false) | replace(' 1 ', ' 1er ') }}.
      {% elif zone_known %}On est le {{ time | date | replace(' 1 ', ' 1er ') }}.
      {% else %}On est le {{ time | date | replace(' 1 ', ' 1er ') }} en UTC. Pour ta date locale, dis-moi où tu es : « j'habite à Lyon ».
      {% endif %}
  - name: clock.date_and_time
    patterns: ["[quelle est|quelles sont|donne moi] ([la] date et [l'] heure|[l'] heure et [la] date) [(à|au|aux|en) {place}]"]
    reply: >-
      {{ place ~ " : on" if place is defined else "On" }} est le {{ time | datetime(local=false) | replace(' 1 ', ' 1er ') }}{{ " UTC" if place is not defined and not zone_known }}.
  - name: clock.day
    patterns:
      - "(quel jour [de la semaine]|quelle date|le combien) (est|sera|tombe|tombera|serons nous|sera t on|on sera|c'est) {at}"
      - "{at} (c'est|ce sera|on sera|on est|[ça] tombe) (quel jour|quelle date|le combien) | (on sera|c'est) (quel jour|le combien) {at}"
      - "(quelle (est|sera)|c'est quoi) la date [de|d'] {at}"
    examples: ["quel jour tombe [le 14 juillet](at)", "on sera le combien [dans 10 jours](at)"]
    reply: "Ce sera le {{ time | date(local=false) | replace(' 1 ', ' 1er ') }}."
  - name: clock.past_day
    patterns: ["(quel jour (était|était on|étions nous|c'était)|(on était|c'était) (quel jour|le combien)|quelle était la date [de|d']) {at}"]
    reply: "C'était le {{ time | date(local=false) | replace(' 1 ', ' 1er ') }}."
  - name: clock.convert
    patterns:
      - "[convertis|convertir|quand il est|s'il est] {at} [(à|au|aux|en) {source}|ici] ((ça fait|c'est|il est) quelle heure|quelle heure est il) (à|au|aux|en) {place}"
      - "(quelle heure (est il|sera t il)|il (est|sera) quelle heure) (à|au|aux|en) {place} (quand il (est|sera)|s'il est) {at} [(à|au|aux|en) {source}|ici]"
      - "[convertis|convertir] {at} (en heure (de|d')|en) {place}"
    reply: &converted >-
      {% if source is defined or source_time != time %}{{ source_time | time(local=false) }} {{ "(" ~ source ~ ")" if source is defined else "chez toi" }}, c'est
      {%- else %}C'est{% endif %} {{ time | time(local=false) }}
      {{- " le lendemain" if time[:10] > source_time[:10] }}{{ " la veille" if time[:10] < source_time[:10] }} ({{ place }}).
  - name: clock.convert_from
    patterns: ["(convertis|convertir) {at} (de|d'|à) {source} (en heure (de|d')|vers) {place}"]
    reply: *converted
  - name: clock.convert_here
    patterns: ["[quand il est|s'il est] {at} (à|au|aux|en) {source} ((ça fait|c'est|il est) quelle heure|quelle heure est il) (ici|chez moi)"]
    reply: >-
      {{ source_time | time(local=false) }} ({{ source }}), c'est {{ time | time }}{{ " chez toi" if zone_known else " UTC" }}
      {{- " le lendemain" if time[:10] > source_time[:10] }}{{ " la veille" if time[:10] < source_time[:10] }}.
  - name: clock.zone
    patterns: ["[quel est|c'est quoi] [le] fuseau [horaire] (de|d'|du|à|au|aux|en) {place} | (dans|sur) quel fuseau [horaire] (est|se trouve) {place}"]
    reply: "{{ place }} : fuseau {{ zone }}, soit UTC{{ time[19:] }} en ce moment. Il y est {{ time | time(local=false) }}."
  - name: clock.difference
    patterns:
      - "([quel est|c'est quoi] [le] décalage [horaire]|[il y a] combien d'heures de (décalage|différence)) (avec|entre (ici|[le|la|l'|les] {source}) et) [le|la|l'|les] {place}"
    reply: |-
      {{ place }} : il est {{ time | time(local=false) }}
      {%- if source is not defined and hours_ahead is not defined %}. Pour le décalage, dis-moi où tu es : « j'habite à Lyon ».
      {%- elif hours_ahead %}, soit {{ (hours_ahead | abs * 3600) | duration }} {{ "d'avance" if hours_ahead > 0 else "de retard" }} sur {{ source if source is defined else "toi" }}.
      {%- else %}, sans décalage avec {{ source if source is defined else "toi" }}.{% endif %}
replies:
  clock.unknown_zone: Je ne vois pas de quel fuseau il s'agit. Essaie une grande ville des environs.
  clock.missing_information: "Je ne connais pas encore ton fuseau horaire. Dis-moi où tu es : « j'habite à Lyon »."
background:
  - à quelle heure
  - c'est à quelle heure
  - à quelle heure ferme la boulangerie
  - à quelle heure est mon train
  - quelle est la date des prochaines élections
  - quel jour passent les poubelles
  - c'est l'heure
  - combien de temps avant Noël
