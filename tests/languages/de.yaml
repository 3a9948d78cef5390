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
routes:
  stell einen Timer auf anderthalb Stunden: {intent: reminder.timer, when: "2026-03-10T10:35:00+01:00"}
  Starte einen 5-Minuten-Timer: {intent: reminder.timer, when: "2026-03-10T09:10:00+01:00"}
  starte einen zehnminütigen Timer: {intent: reminder.timer, when: "2026-03-10T09:15:00+01:00"}
  Pizzatimer auf 12 Minuten: {intent: reminder.timer, what: Pizza}
  kannst du bitte einen Timer für eine Viertelstunde namens Tee stellen: {intent: reminder.timer, what: Tee}
  wie lange läuft der Timer noch: {intent: reminder.left}
  wie viel Zeit bleibt beim 5-Minuten-Timer: {intent: reminder.left, length: 300}
  wie viel Zeit ist noch auf dem Nudeltimer: {intent: reminder.find, about: Nudel}
  brich den Timer ab: {intent: reminder.cancel, kind: timer}
  loesche den Timer für 10 Minuten: {intent: reminder.cancel_timer, length: 600}
  stell den Wecker aus: {intent: reminder.cancel, kind: alarm}
  alle Erinnerungen löschen: {intent: reminder.cancel_all, kind: reminder}
  halte den Timer an: {intent: reminder.pause}
  Timer um 5 Minuten verlängern: {intent: reminder.extend, seconds: 300}
  weck mich morgen um halb sieben: {intent: reminder.alarm, when: "2026-03-11T06:30:00+01:00"}
  erinnere mich um 18 Uhr daran, dass ich Oma anrufen muss: {intent: reminder.set, what: Oma anrufen}
  kannst du mich morgen um 9 Uhr an den Müll erinnern: {intent: reminder.set, what: den Müll, when: "2026-03-11T09:00:00+01:00"}
  erinnere mich morgen an den Zahnarzt um 15 Uhr: {intent: reminder.set, when: "2026-03-11T15:00:00+01:00"}
  füge Äpfel und Birnen zur Einkaufsliste hinzu: {intent: list.add, items: [Äpfel, Birnen], name: shopping}
  Tomaten auf den Einkaufszettel: {intent: list.add, items: [Tomaten]}
  auf die Einkaufsliste Zucker setzen: {intent: list.add, items: [Zucker]}
  setz Momo auf meine Bücherliste: {intent: list.add_named, name: Bücher}
  hake Brot auf der Einkaufsliste ab: {intent: list.remove, items: [Brot]}
  steht Milch auf der Einkaufsliste: {intent: list.find, item: Milch}
  leere die To-do-Liste: {intent: list.clear, name: todo}
  wieviel Uhr ist es: {intent: clock.time}
  weißt du, wie spät es in Tokio ist: {intent: clock.time}
  den Wievielten haben wir heute: {intent: clock.date}
  welcher Tag war gestern: {intent: clock.past_day, at: "2026-03-09"}
  regnets morgen in Hamburg: {intent: weather.forecast, date: "2026-03-11"}
  wie wird das Wetter am Wochenende in München: {intent: weather.forecast, days: weekend}
  was sind 15 % von 1.500: {intent: calc.evaluate}
  wie viel sind 1.500 Euro in Franken: {intent: currency.convert, amount: 1500, source: EUR, target: CHF}
  rechne 2,5 Meilen in Kilometer um: {intent: units.convert, amount: 2.5, source: mile}
  wirf zwei Würfel: {intent: chance.dice, count: 2}
  merk dir, dass Anna keine Nüsse verträgt: {intent: notes.remember}
  ich heisse Jürgen: {intent: profile.update, name: Jürgen}
  was kannst du alles: {intent: help.show}
  meine Nutzung: {intent: stats.show}
  guten Morgen: {intent: smalltalk.greeting}
  stell keinen Timer auf 5 Minuten: null
  stell einen Timer auf 5 bis 10 Minuten: null
  stell 2 Timer auf 5 Minuten: null
  stopp den Timer in 5 Minuten: null
  lösch den Oldtimer: null
  der Wecker ist aus: null
  ich erinnere mich gern an gestern: null
  erinnere mich vor 17 Uhr an den Müll: null
  erinnere mich an den Müll, wenn ich zu Hause bin: null
  Milch steht auf der Einkaufsliste: null
  Papa setzt Milch auf die Einkaufsliste: null
  schau auf die Einkaufsliste: null
  setz Anna auf die Warteliste: null
  setz die Zutaten für Lasagne auf die Einkaufsliste: null
  wie ist die Temperatur in der Küche: null
  nenn mich nie wieder so: null
dialogue:
  - ["trag Zahnarzt morgen um 15 Uhr für eine Stunde in meinen Kalender ein", "15:00–16:00"]
  - ["was steht heute an", "nichts geplant"]
  - ["und morgen?", "15:00–16:00"]
  - ["bin ich morgen frei", "etwas vor"]
  - ["verschieb den Zahnarzt auf 16 Uhr", "16:00–17:00"]
  - ["wann ist der Zahnarzt", "16:00–17:00"]
  - ["sag den Zahnarzt ab", "gelöscht"]
  - ["Bea hat am 3. März Geburtstag", "jedes Jahr"]
  - [guten Tag, Was kann ich für dich tun]
  - [ich heiße Jürgen, Ich nenne dich Jürgen]
  - [erinnere mich morgen um halb acht an den Müll, nachmittags oder abends]
  - [morgens, "morgen um 07:30 Uhr: den Müll"]
  - ["nein, um 9", "Geändert. Ich erinnere dich morgen um 09:00 Uhr"]
  - [20 Minuten später, "morgen um 09:20 Uhr"]
  - [eine Stunde früher, "morgen um 08:20 Uhr"]
  - [doch lieber um 11 Uhr, "morgen um 11:00 Uhr"]
  - [meine Erinnerungen, "den Müll: morgen um 11:00 Uhr"]
  - [lösch die Erinnerung an den Müll, Gelöscht]
  - [rückgängig, klingelt wie vorher]
  - [erinnere mich, Wann soll ich dich erinnern]
  - [jeden Montag um 18 Uhr, Woran soll ich dich erinnern]
  - [ans Training, Ich erinnere dich jeden Montag]
  - [Timer stellen, Für wie lange]
  - [eine Dreiviertelstunde, Timer gestellt]
  - [pause, ist pausiert]
  - [weiter, läuft noch]
  - [stopp ihn, Gelöscht]
  - [Wecker montags bis freitags um Viertel vor sieben, jeden Werktag]
  - [setz Milch und Eier auf die Einkaufsliste, Neu auf deiner Einkaufsliste]
  - [Butter auch, Ich habe Butter auf deine Einkaufsliste gesetzt]
  - [streich Milch, von deiner Einkaufsliste gestrichen]
  - [was steht noch drauf, • Eier]
  - [leere die Einkaufsliste, 2 Einträge]
  - ["was ist 3,5 mal 3", "= 10,5"]
  - [die Hälfte davon, "= 5,25"]
  - [5 Meilen in km, "8,04672 Kilometer"]
  - [wie spät ist es in Tokio, "Tokio: "]
  - ["merk dir: der Schlüssel liegt unter der Matte", "Notiert: der Schlüssel liegt unter der Matte"]
  - [was weißt du über mich, Dein Name ist Jürgen]
  - [/settings, "Beruf: nicht angegeben"]
  - [/help, beginnt ein neues Gespräch]
  - [danke, Gern geschehen]
  - [warum ist der Himmel blau, null]
