# Model-written.
description: 'Deinen Namen, Beruf, Wohnort und deine Zeitzone speichern: „ich wohne in Berlin“'
intents:
  - name: profile.update
    patterns:
      # No bare "ich bin {name}": most people who write that are tired, late or hungry.
      - "(ich heiße|mein name ist) {name} [und [ich] (wohne|lebe) in {city}|und [ich] arbeite als {job}]"
      - "nenn[e] mich [ab (jetzt|sofort)|einfach] {name} | [du (kannst|darfst)] mich [einfach] {name} nennen |
        (alle|meine freunde) nennen mich {name} | änder[e] meinen namen (in|zu|auf) {name}"
      - "ich arbeite als {job} | mein beruf ist {job} | ich bin (von beruf {job}|{job} von beruf) | änder[e] meinen
        beruf (in|zu|auf) {job}"
      - "ich (wohne|lebe) [jetzt] in {city} | (ich bin|wir sind) nach {city} (gezogen|umgezogen) | (mein wohnort|meine
        stadt) ist {city}"
      - "(änder[e]|setz[e]) (meinen (wohnort|standort)|meine stadt) (in|zu|auf) {city}"
    examples:
      - "ich heiße [Lena](name)"
      - "ich wohne in [Berlin](city)"
      - "ich arbeite als [Hebamme](job)"
    reply: &saved |-
      {% if saved.get("name") %}Ich nenne dich {{ saved.name }}. {% endif %}
      {% if saved.get("job") %}Ich habe {{ saved.job }} als deinen Beruf gespeichert. {% endif %}
      {% if saved.get("city") %}Ich habe {{ saved.city }} als deine Stadt gespeichert. {% endif %}
      {% if saved.get("timezone") %}Deine Zeitzone ist jetzt {{ saved.timezone }}.
      {% elif saved.get("city") and profile.timezone %}Deine Zeitzone bleibt {{ profile.timezone }}.
      {% endif %}
      {% if "language" in saved %}
      {{ "Ich antworte auf " ~ saved.language | language_name if saved.language else "Ich antworte in der Sprache, in der du schreibst" }}.
      {% endif %}
  - name: profile.rename
    slots:
      name: {ask: "Wie soll ich dich nennen?"}
    patterns: ["änder[e] meinen namen | [meinen] namen ändern | nenn[e] mich anders"]
    reply: *saved
  - name: profile.set_job
    slots:
      job:
        values: [Apotheker, Apothekerin, Architekt, Architektin, Arzt, Ärztin, Anwalt, Anwältin, Bäcker, Bäckerin, Berater,
                 Beraterin, Buchhalter, Buchhalterin, Designer, Designerin, Elektriker, Elektrikerin, Entwickler, Entwicklerin,
                 Erzieher, Erzieherin, Fotograf, Fotografin, Hebamme, Ingenieur, Ingenieurin, Journalist, Journalistin, Koch,
                 Köchin, Krankenpfleger, Krankenschwester, Landwirt, Landwirtin, Lehrer, Lehrerin, Mechaniker, Mechanikerin,
                 Musiker, Musikerin, Pilot, Pilotin, Polizist, Polizistin, Programmierer, Programmiererin, Softwareentwickler,
                 Softwareentwicklerin, Student, Studentin, Tischler, Tischlerin, Übersetzer, Übersetzerin, Verkäufer,
                 Verkäuferin, Zahnarzt, Zahnärztin]
    patterns: ["ich bin [ein|eine] {job}", "mein job ist {job}"]
    reply: *saved
  - name: profile.set_zone
    slots:
      timezone: {ask: "Welche Zeitzone, oder welche große Stadt in deiner Nähe?"}
    patterns:
      - "meine zeitzone ist [jetzt] {timezone} | ich bin in der zeitzone {timezone}"
      - "(stell[e]|setz[e]|änder[e]) [meine|die] zeitzone [(auf|zu|in) {timezone}] [um|ein] | [meine|die] zeitzone
        [auf {timezone}] (ändern|stellen|setzen|umstellen)"
    reply: *saved
  - name: profile.set_language
    slots:
      language:
        values: {en: [englisch], zh: [chinesisch, mandarin], es: [spanisch], ru: [russisch], de: [deutsch], fr: [französisch]}
    patterns:
      - "(sprich|rede|antworte|schreib[e]) [mir|mit mir] [ab (jetzt|sofort)|immer] [auf|in] {language} [mit mir] |
        [mit mir] [auf] {language} (sprechen|reden|antworten)"
      - "(stell[e]|änder[e]|wechsle|wechsel) [die|meine] sprache (auf|zu) {language} [um] | (wechsle|wechsel) (auf|zu)
        {language} | sprache [auf] {language} [umstellen|ändern]"
    reply: *saved
  - name: profile.show
    slots:
      field:
        values: {name: [name, namen, vorname], job: [beruf], city: [stadt, wohnort], timezone: [zeitzone]}
    patterns:
      - "[zeig[e] [mir]] mein profil [an|anzeigen] | was steht in meinem profil"
      - "((was|wie) (ist|lautet)|kennst du) mein[e|en] {field} | (in welcher {field} bin|welche {field} habe) ich"
    examples: [zeig mein Profil, "was ist meine [Zeitzone](field)"]
    reply: &known |-
      {% set fields = {"name": "Dein Name", "job": "Dein Beruf", "city": "Deine Stadt", "timezone": "Deine Zeitzone", "language": "Deine Sprache"} %}
      {% for field, value in known.items() %}
      {{ fields[field] }} ist {{ value | language_name if field == "language" else value }}.
      {% else %}
      Dein Profil ist leer. Probier „ich heiße Ada“ oder „ich wohne in Berlin“.
      {% endfor %}
  - name: profile.show_name
    patterns: ["wie heiße ich | wer bin ich | wie nennst du mich | [weißt du] [noch] (wie ich heiße|wer ich bin)"]
    examples: [wie heiße ich]
    reply: *known
  - name: profile.show_job
    patterns: ["was (mache ich beruflich|bin ich von beruf|arbeite ich) | als was arbeite ich"]
    reply: *known
  - name: profile.show_city
    patterns: ["(wo|in welcher stadt) (wohne|lebe) ich | [weißt du] [noch] wo ich wohne"]
    reply: *known
replies:
  profile.update.undone: |-
    {% set fields = {"name": "Name", "job": "Beruf", "city": "Stadt", "timezone": "Zeitzone", "language": "Sprache"} %}
    die Änderung in deinem Profil ({% for field in saved %}{{ fields[field] }}{{ ", " if not loop.last }}{% endfor %}).
  profile.not_set: >-
    Das hast du mir noch nicht gesagt. Probier
    „{{ {"job": "ich arbeite als Hebamme", "city": "ich wohne in Berlin", "timezone": "meine Zeitzone ist Berlin"}.get(field, "ich heiße Ada") }}“.
  profile.unknown_zone: Diese Zeitzone kenne ich nicht. Versuch es mit einer großen Stadt in deiner Nähe.
  profile.unknown_language: 'Diese Sprache habe ich nicht. Ich kann {{ languages | map("language_name") | listing }}.'
  profile.too_long: Das ist zu lang für ein Profil.
  profile.missing_information: Sag mir, was ich speichern soll, etwa „ich heiße Ada“ oder „ich wohne in Berlin“.
background:
  - ich bin müde
  - ich bin spät dran
  - ich bin in Berlin
  - ich bin gerade in Hamburg
  - wir sind diese Woche in Wien
  - nenn mich verrückt
  - nenn mich altmodisch
  - ich heiße dich willkommen
  - mein Name ist auf dem Ticket falsch geschrieben
  - mein Job ist langweilig
  - ich wohne in einer kleinen Wohnung
  - wie heißt du
  - was bedeutet mein Name
  - meine Schwester wohnt in Rom
  - wo wohnst du
