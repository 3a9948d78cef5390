# Model-written.
slots:
  number:
    quatre-vingt-dix: 90
    quatre vingt dix: 90
    quatre-vingt-dix-sept: 97
    soixante et onze: 71
    soixante quinze: 75
    vingt et une: 21
    dix sept: 17
    septante-cinq: 75
    deux cent cinquante: 250
    mille cinq cents: 1500
    trois mille quatre-vingts: 3080
    1 500: 1500
    "1,5": 1.5
    deux virgule cinq: 2.5
    deux et demi: 2.5
    moins trois: -3
    bonjour: null
  duration:
    une demi-heure: 1800
    un quart d'heure: 900
    un quart d’heure: 900
    trois quarts d'heure: 2700
    une heure et demie: 5400
    une heure et quart: 4500
    trois quarts: null
    1h30: 5400
    1 h 30: 5400
    2 heures et 30 minutes: 9000
    une minute trente: 90
    2 minutes et demie: 150
    1 heure, 5 minutes et 10 secondes: 3910
    quatre-vingt-dix secondes: 90
    vingt et une minutes: 1260
    10mn: 600
    8 heures: 28800
    une seconde: 1
  when:
    demain à 8h30: 2026-03-11T08:30
    demain 8h30: 2026-03-11T08:30
    à 17h: 2026-03-10T17:00
    17h: 2026-03-10T17:00
    a 17 h 45: 2026-03-10T17:45
    à dix-huit heures trente: 2026-03-10T18:30
    à vingt et une heures: 2026-03-10T21:00
    ce soir à 8h: 2026-03-10T20:00
    à 8h du soir: 2026-03-10T20:00
    ce soir à huit heures moins le quart: 2026-03-10T19:45
    demain matin à sept heures et quart: 2026-03-11T07:15
    demain à six heures moins dix du matin: 2026-03-11T05:50
    demain à 3h de l'après-midi: 2026-03-11T15:00
    demain à midi et demi: 2026-03-11T12:30
    demain midi: 2026-03-11T12:00
    demain à midi moins cinq: 2026-03-11T11:55
    après-demain à 9h: 2026-03-12T09:00
    vendredi à 14h: 2026-03-13T14:00
    le 1er avril à 10h: 2026-04-01T10:00
    le 3 août à 10h: 2026-08-03T10:00
    le 03/04 à 10h: 2026-04-03T10:00
    à huit heures moins le quart: it may be morning or evening
    à 3h: it may be morning or evening
    tous les lundis à 18h: 2026-03-16T18:00 FREQ=WEEKLY;BYDAY=MO;BYHOUR=18;BYMINUTE=0
    tous les soirs à 9h: 2026-03-10T21:00 FREQ=DAILY;BYHOUR=21;BYMINUTE=0
    du lundi au vendredi à 7h: 2026-03-11T07:00 FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR;BYHOUR=7;BYMINUTE=0
    dans une demi-heure: 2026-03-10T09:35
    dans 2h: 2026-03-10T11:05
    n'importe quoi: null
  date:
    demain: "2026-03-11"
    le 14 juillet: "2026-07-14"
    le premier mai: "2026-05-01"
    le sept septembre: "2026-09-07"
    dans trois semaines: "2026-03-31"
    lundi prochain: "2026-03-16"
    jeudi 12 mars: "2026-03-12"
  place:
    Pékin: Pékin
    Londres: Londres
    Allemagne: Allemagne
    Saint-Étienne: Saint-Étienne
    la cuisine: null
  unit:
    kilomètres: kilometer
    pouces: inch
    livres: pound
    cuillères à soupe: tablespoon
    degrés Celsius: degree_Celsius
  currency:
    francs suisses: CHF
    livres sterling: GBP
    dollars canadiens: CAD
    yens: JPY
  expression:
    17 fois 23: 17 * 23
    15 % de 80: 15 / 100 * 80
    douze divisé par quatre: 12 / 4
    2,5 plus 1: 2.5 + 1
  items:
    du lait, des œufs et du pain: [du lait, des œufs, du pain]
    1,5 kg de pommes de terre: ["1,5 kg de pommes de terre"]
routes:
  mets un minuteur de 10 minutes: {intent: reminder.timer}
  minuteur 2h: {intent: reminder.timer}
  Démarre une minuterie d’une heure et demie: {intent: reminder.timer}
  lance un chrono de 5 minutes appelé thé: {intent: reminder.timer}
  mets un minuteur de 10 minutes riz: {intent: reminder.timer}
  rappelle-moi demain à 8h30 d'appeler Léa: {intent: reminder.set}
  fais-moi penser à sortir le linge dans une demi-heure: {intent: reminder.set}
  peux-tu me rappeler de manger à midi et demi: {intent: reminder.set}
  réveille-moi à huit heures moins le quart: {intent: reminder.alarm}
  reveil 7h: {intent: reminder.alarm}
  combien de temps reste-t-il au minuteur: {intent: reminder.left}
  état du minuteur de 10 minutes: {intent: reminder.left}
  où en est le minuteur des pâtes: {intent: reminder.find}
  arrête le minuteur: {intent: reminder.cancel}
  supprime mon alarme de 7h: {intent: reminder.cancel}
  annule la minuterie de 5 minutes: {intent: reminder.cancel_timer}
  annule tous mes minuteurs: {intent: reminder.cancel_all}
  ajoute 5 minutes au minuteur: {intent: reminder.extend}
  mets le minuteur en pause: {intent: reminder.pause}
  quels sont mes rappels: {intent: reminder.list}
  rajoute de l'huile d'olive sur la liste des courses: {intent: list.add}
  ajoute lait, oeufs et pain aux courses: {intent: list.add}
  ajoute Dune à ma liste de livres: {intent: list.add_named}
  retire les pommes de terre de ma liste de courses: {intent: list.remove}
  coche pommes dans la liste de courses: {intent: list.remove}
  qu'y a-t-il sur ma liste de courses: {intent: list.show}
  vide la liste de courses: {intent: list.clear}
  quel temps fait-il à Marseille: {intent: weather.forecast}
  la météo du week-end à Londres: {intent: weather.forecast}
  va-t-il pleuvoir demain: {intent: weather.forecast}
  quelle heure est il a montreal: {intent: clock.time}
  peux-tu me donner l'heure: {intent: clock.time}
  on est le combien: {intent: clock.date}
  quel jour tombe le 14 juillet: {intent: clock.day}
  décalage horaire avec le Japon: {intent: clock.difference}
  retiens que le portail coince: {intent: notes.remember}
  j'habite à Nantes: {intent: profile.update}
  combien font 1 500 plus 2,5: {intent: calc.evaluate}
  combien de grammes dans une livre: {intent: units.convert}
  convertis 100 dollars en euros: {intent: currency.convert}
  lance un dé à 20 faces: {intent: chance.dice}
  tu sais faire quoi: {intent: help.show}
  montre mes statistiques: {intent: stats.show}
  merci mille fois: {intent: smalltalk.thanks}
  n'ajoute pas de lait à la liste de courses: null
  ajoute ça à ma liste de courses: null
  ajoute ce titre à ma liste de lecture: null
  mets un minuteur de 5 minutes pour éteindre la lumière: null
  rappelle-moi avant 17h d'appeler Paul: null
  rappelle-moi entre 17h et 18h d'appeler Paul: null
  rappelle à Marc d'acheter du pain: {intent: reminder.other, who: Marc, what: acheter du pain}
  désactive l'alarme du salon: null
  quelle est la température de la cuisine: null
  à quelle heure ferme la poste: null
  appelle-moi plus tard: null
  je suis épuisé: null
  arrête la radio: null
  combien de temps reste-t-il avant Noël: null
  il a plu à Paris hier: null
dialogue:
  - ["ajoute dentiste à mon agenda demain à 15h pendant une heure", "15:00–16:00"]
  - ["qu'est-ce que j'ai aujourd'hui", "rien n'est prévu"]
  - ["et demain ?", "15:00–16:00"]
  - ["suis-je libre demain", "quelque chose"]
  - ["déplace le dentiste à 16h", "16:00–17:00"]
  - ["c'est quand le dentiste", "16:00–17:00"]
  - ["annule le dentiste", "Supprimé"]
  - ["l'anniversaire de Léa est le 3 mars", "chaque année"]
  - ["bonjour", "Salut !"]
  - ["je m'appelle Léa", "Je t'appellerai Léa."]
  - ["lance un minuteur", "Pour combien de temps ?"]
  - ["1h30", "heure 30 minutes"]
  - ["mets-le en pause", "est en pause"]
  - ["annule le minuteur", "J'ai annulé"]
  - ["défais", "Annulé : ton minuteur"]
  - ["rappelle-moi demain à 8h30 d'appeler Hugo", "demain à 08:30 : appeler Hugo"]
  - ["plutôt 9h", "demain à 09:00"]
  - ["non, à neuf heures et quart", "demain à 09:15"]
  - ["non à 10h30", "demain à 10:30"]
  - ["20 minutes plus tard", "demain à 10:50"]
  - ["rappelle-moi d'arroser les plantes", "Quand veux-tu ce rappel ?"]
  - ["demain", "À quelle heure ?"]
  - ["à 3h", "de l'après-midi ou du soir"]
  - ["soir", "demain à 15:00 : arroser les plantes"]
  - ["réveille-moi en semaine à 6h30", "du lundi au vendredi"]
  - ["mes alarmes", "à 06:30"]
  - ["rappelle-moi le 1er de chaque mois à 9h de payer le loyer", "tous les mois le 1er"]
  - ["ajoute du lait et des œufs à ma liste de courses", "• des œufs"]
  - ["et du beurre", "Ajouté à ta liste de courses : du beurre."]
  - ["raye les oeufs", "Retiré de ta liste de courses : des œufs."]
  - ["montre ma liste de courses", "• du lait"]
  - ["vide la liste de courses", "2 éléments"]
  - ["quelle heure est-il", "Il est "]
  - ["et à Tokyo ?", "Tokyo : il est"]
  - ["quel temps fait-il à Paris", "éclaircies"]
  - ["et demain ?", "pluie, de 9 à 17 °C"]
  - ["combien font 17 fois 23", "= 391"]
  - ["fois 3", "= 1173"]
  - ["convertis 5 miles en km", "= 8,04672"]
  - ["convertis 100 dollars en euros", "80 EUR"]
  - ["retiens que la clé est sous le pot", "C'est noté"]
  - ["que sais-tu de moi", "Ton nom : Léa."]
  - ["/settings", "Métier : non renseigné"]
  - ["/help", "commence une nouvelle conversation"]
  - ["merci beaucoup", "Avec plaisir"]
  - ["raconte-moi l'histoire de la tour Eiffel", null]
