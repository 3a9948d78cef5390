# Model-written.
description: 'Retenir ton nom, ton métier, ta ville et ton fuseau : « j''habite à Lyon »'
intents:
  - name: profile.update
    patterns:
      - "[moi] je (m'appelle|me nomme) {name} [et (j'habite|je vis) [à|au|en] {city}] | mon (nom|prénom) (est|c'est) {name}"
      - "(appelle moi|appelez moi|m'appeler|on m'appelle|tout le monde m'appelle) {name} [désormais|à partir de maintenant]"
      - "je (travaille|bosse) (comme|en tant que) {job} | (mon métier|ma profession) (est|c'est) {job}"
      - "(j'habite|je vis|je réside) [maintenant|désormais] [à|au|aux|en|sur] {city} | (j'ai déménagé|je viens de déménager) (à|au|aux|en) {city}"
      - "ma ville (est|c'est) {city} | (change[r]|règle|mets) ma ville (en|pour|à|sur) {city}"
    examples: ["je m'appelle [Léa](name)", "j'habite à [Lyon](city)", "je travaille comme [libraire](job)"]
    reply: &saved |-
      {% if saved.get("name") %}Je t'appellerai {{ saved.name }}. {% endif %}
      {% if saved.get("job") %}J'ai noté ton métier : {{ saved.job }}. {% endif %}
      {% if saved.get("city") %}J'ai noté ta ville : {{ saved.city }}. {% endif %}
      {% if saved.get("timezone") %}Ton fuseau horaire est maintenant {{ saved.timezone }}.
      {% elif saved.get("city") and profile.timezone %}Ton fuseau horaire reste {{ profile.timezone }}.
      {% endif %}
      {% if "language" in saved %}
      Je répondrai {{ "en " ~ saved.language | language_name if saved.language else "dans la langue où tu écris" }}.
      {% endif %}
  - name: profile.rename
    slots: {name: {ask: "Comment dois-je t'appeler ?"}}
    patterns: ["(change[r]|modifie[r]) (mon|de) (nom|prénom) | appelle moi autrement"]
    reply: *saved
  - name: profile.set_job
    slots:
      job:
        values: [architecte, avocat, avocate, boulanger, boulangère, chauffeur, chercheur, chercheuse, comptable, consultant, consultante,
                 cuisinier, cuisinière, dentiste, développeur, développeuse, électricien, électricienne, enseignant, enseignante, étudiant,
                 étudiante, graphiste, infirmier, infirmière, informaticien, informaticienne, ingénieur, ingénieure, journaliste, mécanicien,
                 médecin, musicien, musicienne, pharmacien, pharmacienne, photographe, pilote, plombier, policier, pompier, prof, professeur,
                 professeure, sage-femme, serveur, serveuse, traducteur, traductrice, vétérinaire]
    patterns: ["je suis {job}"]
    reply: *saved
  - name: profile.set_zone
    slots: {timezone: {ask: "Quel fuseau horaire, ou quelle grande ville près de chez toi ?"}}
    patterns:
      - "mon fuseau [horaire] (est|c'est) {timezone} | je suis à l'heure (de|d') {timezone}"
      - "(change[r]|règle|régler|mets|mettre) (mon|le|de) fuseau [horaire] [(sur|à|en|pour) {timezone}]"
    reply: *saved
  - name: profile.set_language
    slots:
      language:
        values: {en: [anglais], zh: [chinois, mandarin], es: [espagnol], ru: [russe], de: [allemand], fr: [français]}
    patterns:
      - "((parle|réponds|répond|écris) [moi]|me (parler|répondre)) [toujours] [en] {language} [désormais|à partir de maintenant]"
      - "(passe[r] (en|au|à l')|(change[r]|mets|règle) la langue (en|sur|pour)) {language}"
    reply: *saved
  - name: profile.show
    slots:
      field:
        values: {name: [nom, prénom], job: [métier, profession], city: [ville], timezone: [fuseau, fuseau horaire]}
    patterns:
      - "[(affiche[r]|montre[r]|liste[r]|lis|lire|donne[r]|ouvre|ouvrir|voir|consulte[r]) [moi]] mon profil"
      - "(quel est|quelle est|c'est quoi|tu connais|connais tu|tu te souviens de) (mon|ma) {field}"
    examples: [montre mon profil, "quel est mon [fuseau horaire](field)"]
    reply: &known |-
      {% set names = {"name": "Ton nom", "job": "Ton métier", "city": "Ta ville", "timezone": "Ton fuseau horaire", "language": "Ta langue"} %}
      {% for field, value in known.items() %}
      {{ names[field] }} : {{ value | language_name if field == "language" else value }}.
      {% else %}
      Ton profil est vide. Essaie « je m'appelle Léa » ou « j'habite à Lyon ».
      {% endfor %}
  - name: profile.show_name
    patterns: ["comment [est ce que] je m'appelle | je m'appelle comment | qui suis je | qui je suis | comment tu m'appelles"]
    reply: *known
  - name: profile.show_job
    patterns: ["(qu'est ce que je fais|je fais quoi) (dans la vie|comme (métier|travail))"]
    reply: *known
  - name: profile.show_city
    patterns: ["(où|dans quelle ville) [est ce que] (j'habite|je vis) | (j'habite|je vis) où"]
    reply: *known
replies:
  profile.update.undone: la modification de ton profil.
  profile.not_set: >-
    Tu ne me l'as pas encore dit. Essaie
    « {{ {"job": "je travaille comme libraire", "city": "j'habite à Lyon", "timezone": "mon fuseau horaire est Paris"}.get(field, "je m'appelle Léa") }} ».
  profile.unknown_zone: Je ne connais pas ce fuseau horaire. Essaie une grande ville près de chez toi.
  profile.unknown_language: 'Je n''ai pas cette langue. Je parle {{ languages | map("language_name") | listing }}.'
  profile.too_long: C'est trop long pour un profil.
  profile.missing_information: Dis-moi quoi retenir, par exemple « je m'appelle Léa » ou « j'habite à Lyon ».
background:
  - je suis en retard
  - appelle-moi un taxi
  - appelle-moi demain
  - appelle-moi quand c'est prêt
  - mon nom est mal écrit sur le billet
  - j'habite dans un petit appartement
  - comment tu t'appelles
  - ma sœur habite à Rome
  - tu habites où
