# Model-written.
intents:
  - name: agenda.show
    examples:
      - "à quoi ressemble ma journée [demain](day)"
      - "lis-moi mes rendez-vous de [vendredi](day)"
      - "on a quoi de prévu [ce week-end](period)"
      - "qu'y a-t-il dans [notre agenda](calendar)"
      - "fais-moi le point sur [mon planning](calendar) de [la semaine](period)"
      - "qu'est-ce qui m'attend [demain matin](day)"
      - "j'ai des réunions [lundi](day)"
      - "résume ma journée"
  - name: agenda.free
    examples:
      - "je suis libre [vendredi](day)"
      - "est-ce que j'ai un créneau [demain après-midi](day)"
      - "on est dispo [samedi](day)"
  - name: agenda.find
    examples:
      - "quand est mon rendez-vous chez le [médecin](which)"
      - "à quelle heure est la [réunion d'équipe](which)"
      - "quand est-ce que j'ai [yoga](which)"
      - "quel jour est la [fête](which)"
      - "c'est quand mon [entretien](which)"
      - "le [coiffeur](which) c'est quand"
      - "quand est le [dîner avec Paul](which)"
  - name: agenda.find_birthday
    examples:
      - "c'est quand l'anniversaire de [Léa](which)"
      - "quel jour tombe l'anniversaire de ma [mère](which)"
  - name: agenda.put
    examples:
      - "j'ai [rendez-vous chez le médecin](title) [jeudi à 16h](when)"
      - "j'ai une [réunion avec Marc](title) [demain à 9h](when)"
      - "on a un [dîner chez Paul](title) [samedi à 20h](when)"
      - "j'ai [rdv chez le coiffeur](title) [vendredi à 17h30](when)"
      - "j'ai un [entretien](title) [mardi à 11h](when)"
  - name: agenda.add
    examples:
      - "planifie un [appel avec Paul](title) [mardi à 10h](when) pendant [une heure](seconds)"
      - "mets le [déjeuner avec Léa](title) dans [le calendrier](calendar) [vendredi à 13h](when)"
      - "crée un événement [réunion d'équipe](title) [demain à 16h](when)"
      - "note [match](title) dans [notre agenda](calendar) [samedi à 17h](when)"
      - "prévois une [réunion avec Marc](title) [jeudi à 14h](when)"
  - name: agenda.birthday
    examples:
      - "l'anniversaire de [Léa](name) est [le 3 mars](day)"
      - "mon [frère](name) fête son anniversaire [le 12 juin](day)"
  - name: agenda.move
    examples:
      - "déplace mon rendez-vous chez le [dentiste](which) à [vendredi](to_day)"
      - "décale la réunion de [demain](day) [à 16h](when)"
  - name: agenda.remove
    examples:
      - "supprime le [dentiste](which) de [mon agenda](calendar)"
      - "annule mon rendez-vous chez le [médecin](which)"
      - "annule le [dîner](which) de [vendredi](day)"
      - "annule le [dentiste](which)"
      - "enlève [yoga](which) du [calendrier](calendar)"
