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
    "1\u202F500": 1500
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
    une heure trois quarts: 6300
    1h30: 5400
    1 h 30: 5400
    2 heures et 30 minutes: 9000
    une minute trente: 90
    2 minutes et demie: 150
    1 heure, 5 minutes et 10 secondes: 3910
    quatre-vingt-dix secondes: 90
    vingt et une minutes: 1260
    10mn: 600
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
    dans une demi-heure: x
    dans 2h: x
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
    à Paris: Paris
    Londres: Londres
    au Havre: Le Havre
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
dialogue:
  - [bonjour, Salut]
