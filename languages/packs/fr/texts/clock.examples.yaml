# Model-written.
intents:
  - name: clock.time
    examples:
      - "il est quelle heure"
      - "quelle heure il est"
      - "l'heure"
      - "t'as l'heure"
      - "donne-moi l'heure"
      - "tu peux me dire l'heure qu'il est"
      - "c'est quoi l'heure"
      - "quelle est l'heure actuelle"
      - "l'heure exacte stp"
      - "je voudrais savoir l'heure"
      - "auriez-vous l'heure"
      - "il se fait quelle heure"
      - "quelle heure indique l'horloge"
      - "affiche l'heure"
      - "quelle heure est-il à [New York](place)"
      - "heure à [Montréal](place)"
      - "il est quelle heure au [Japon](place)"
      - "l'heure locale à [Sydney](place)"
      - "donne-moi l'heure de [Londres](place)"
      - "quelle heure est-il en [Allemagne](place) en ce moment"
      - "à [Dakar](place) il est quelle heure"
  - name: clock.date
    examples:
      - "quel jour sommes-nous"
      - "on est le combien"
      - "quelle est la date"
      - "la date du jour"
      - "c'est quoi la date aujourd'hui"
      - "quel jour on est"
      - "nous sommes quel jour de la semaine"
      - "aujourd'hui c'est quel jour"
      - "donne-moi la date"
      - "on est en quelle année"
      - "quel mois sommes-nous"
      - "rappelle-moi la date d'aujourd'hui"
      - "à quelle date sommes-nous"
      - "quel jour est-il à [Auckland](place)"
      - "quelle est la date à [Tokyo](place)"
  - name: clock.date_and_time
    examples:
      - "date et heure"
      - "donne-moi la date et l'heure"
      - "quel jour et quelle heure est-il"
  - name: clock.day
    examples:
      - "[demain](at) on est le combien"
      - "quel jour sera [le 25 décembre](at)"
      - "[le 1er mai](at) tombe quel jour"
      - "quelle sera la date [dans trois semaines](at)"
      - "c'est quoi la date de [samedi](at)"
      - "quel jour de la semaine est [le 9 juin](at)"
  - name: clock.past_day
    examples:
      - "on était quel jour [hier](at)"
      - "quelle était la date [avant-hier](at)"
  - name: clock.convert
    examples:
      - "[15h](at) ça fait quelle heure à [Tokyo](place)"
      - "quand il est [9h](at) à [Paris](source) quelle heure est-il à [Montréal](place)"
      - "[18h](at) en [UTC](place)"
      - "quelle heure sera-t-il à [Londres](place) quand il sera [20h](at) ici"
  - name: clock.convert_here
    examples:
      - "[15h](at) à [New York](source) ça fait quelle heure ici"
      - "quand il est [9h](at) à [Tokyo](source) il est quelle heure chez moi"
  - name: clock.zone
    examples:
      - "quel est le fuseau horaire de [Denver](place)"
      - "dans quel fuseau se trouve [Lisbonne](place)"
  - name: clock.difference
    examples:
      - "décalage horaire avec [Tokyo](place)"
      - "quel est le décalage entre [Paris](source) et [New York](place)"
      - "combien d'heures de décalage avec le [Japon](place)"
