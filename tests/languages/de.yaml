# Model-written. The slots are read on Tuesday 10 March 2026 at 09:05 in Berlin.
slots:
  when:
    morgen um halb acht abends: 2026-03-11T19:30
    morgen früh um halb acht: 2026-03-11T07:30
    heute Abend um Viertel vor acht: 2026-03-10T19:45
    Viertel nach acht abends: 2026-03-10T20:15
    fünf nach halb acht abends: 2026-03-10T19:35
    morgen früh um fuenf vor halb sieben: 2026-03-11T06:25
    dreiviertel acht abends: 2026-03-10T19:45
    zehn vor drei nachmittags: 2026-03-10T14:50
    halb zwölf vormittags: 2026-03-10T11:30
    halb eins mittags: 2026-03-10T12:30
    heute Nacht um ein Uhr: 2026-03-11T01:00
    morgen um 9 Uhr: 2026-03-11T09:00
    heute Abend um 8 Uhr: 2026-03-10T20:00
    um 17 Uhr 30: 2026-03-10T17:30
    achtzehn Uhr fünfzehn: 2026-03-10T18:15
    18.45 Uhr: 2026-03-10T18:45
    morgen Mittag: 2026-03-11T12:00
    uebermorgen um 14:30: 2026-03-12T14:30
    Freitagabend um 7: 2026-03-13T19:00
    Montag morgen um 7: 2026-03-16T07:00
    Fr 15 Uhr: 2026-03-13T15:00
    am 3. April um 10 Uhr: 2026-04-03T10:00
    am dritten April um 10 Uhr: 2026-04-03T10:00
    am 3.4. um 10 Uhr: 2026-04-03T10:00
    in anderthalb Stunden: 2026-03-10T10:35
    in einer Dreiviertelstunde: 2026-03-10T09:50
    in ner halben Stunde: 2026-03-10T09:35
    jeden Montag um 18 Uhr: 2026-03-16T18:00 FREQ=WEEKLY;BYDAY=MO;BYHOUR=18;BYMINUTE=0
    montags und donnerstags um 18 Uhr: 2026-03-12T18:00 FREQ=WEEKLY;BYDAY=MO,TH;BYHOUR=18;BYMINUTE=0
    werktags um 6:30: 2026-03-11T06:30 FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR;BYHOUR=6;BYMINUTE=30
    jeden Morgen um 7: 2026-03-11T07:00 FREQ=DAILY;BYHOUR=7;BYMINUTE=0
    alle 2 Stunden: 2026-03-10T11:05 FREQ=HOURLY;INTERVAL=2
    am 1. jedes Monats um 10 Uhr: 2026-04-01T10:00 FREQ=MONTHLY;BYMONTHDAY=1;BYHOUR=10;BYMINUTE=0
    halb acht: it may be morning or evening
    um 3 Uhr: it may be morning or evening
    morgen früh: it names no time of day
    guten Morgen: null
  duration:
    anderthalb Stunden: 5400
    eineinhalb Stunden: 5400
    zweieinhalb Minuten: 150
    zwei einhalb Stunden: 9000
    2 einhalb Stunden: 9000
    zwei und eine halbe Stunde: 9000
    eine halbe Stunde: 1800
    eine Viertelstunde: 900
    eine dreiviertel Stunde: 2700
    drei Viertelstunden: 2700
    1,5 Stunden: 5400
    1/2 Stunde: 1800
    eine Stunde und fünfundzwanzig Minuten: 5100
    1 Std. 30 Min: 5400
    eine Stunde zwanzig: 4800
    2 Stunden, 5 Minuten und 30 Sekunden: 7530
    dreissig Sekunden: 30
    hundertzwanzig Sekunden: 120
    ein paar Minuten: the duration is not exact
  number:
    "1.500": 1500
    "1,5": 1.5
    "1.234,56": 1234.56
    einundzwanzig: 21
    zweihundertfünfzig: 250
    dreitausendvierhundert: 3400
    zwei Millionen: 2000000
    drei komma fünf: 3.5
    minus zwölf: -12
  date:
    übermorgen: "2026-03-12"
    am Samstag: "2026-03-14"
    nächste Woche Mittwoch: "2026-03-18"
    der 24. Dezember: "2026-12-24"
    "01.05.2027": "2027-05-01"
    in zwei Wochen: "2026-03-24"
  unit: {Meilen: mile, Zoll: inch, Esslöffel: tablespoon, Grad Celsius: degree_Celsius, Pfund: '"Pfund" has more than one meaning'}
  currency: {Franken: CHF, Pfund: GBP, schwedische Kronen: SEK, Kronen: '"Kronen" has more than one meaning'}
  items:
    Kurkuma und Lorbeer: [Kurkuma, Lorbeer]
    Milch Eier Brot: [Milch, Eier, Brot]
    1,5 Liter Milch, rote Zwiebeln sowie Salz: ["1,5 Liter Milch", rote Zwiebeln, Salz]
    Apfel- und Orangensaft: it describes items without naming them
routes: {}
dialogue: []
