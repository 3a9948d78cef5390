# Model-written. It is Tuesday 10 March 2026, 09:05, in Berlin.
slots:
  when:
    a las ocho menos cuarto de la tarde: "2026-03-10T19:45"
    un cuarto para las ocho de la noche: "2026-03-10T19:45"
    mañana a diez para las siete de la mañana: "2026-03-11T06:50"
    mañana por la mañana a las 8: "2026-03-11T08:00"
    manana a las 7 y media de la manana: "2026-03-11T07:30"
    a las 11 de la mañana: "2026-03-10T11:00"
    a las 8 de la tarde: "2026-03-10T20:00"
    a la una y cuarto del mediodía: "2026-03-10T13:15"
    a la una menos diez de la tarde: "2026-03-10T12:50"
    hoy en la noche a las nueve con veinte: "2026-03-10T21:20"
    esta noche a las 2: "2026-03-11T02:00"
    a las 3 de la madrugada: "2026-03-11T03:00"
    a las doce de la noche: "2026-03-11T00:00"
    al mediodía: "2026-03-10T12:00"
    a medianoche: "2026-03-11T00:00"
    a las 18 hs: "2026-03-10T18:00"
    a las 17.30: "2026-03-10T17:30"
    a las 5 p. m.: "2026-03-10T17:00"
    siete y media de la tarde: "2026-03-10T19:30"
    pasado mañana a las 16:00: "2026-03-12T16:00"
    a las 6 de la tarde del viernes: "2026-03-13T18:00"
    el viernes 20 a las 18:00: "2026-03-20T18:00"
    el 3 de abril a las 9am: "2026-04-03T09:00"
    el lunes de la semana que viene a las 14:00: "2026-03-16T14:00"
    a las 18:00 hora de Nueva York: "2026-03-10T23:00"
    dentro de media hora: "2026-03-10T09:35"
    en hora y media: "2026-03-10T10:35"
    en unos 10 minutos: "2026-03-10T09:15"
    todos los días a las 22:00: "2026-03-10T22:00 FREQ=DAILY;BYHOUR=22;BYMINUTE=0"
    todas las mañanas a las 8: "2026-03-11T08:00 FREQ=DAILY;BYHOUR=8;BYMINUTE=0"
    los lunes y los jueves a las 18:00: "2026-03-12T18:00 FREQ=WEEKLY;BYDAY=MO,TH;BYHOUR=18;BYMINUTE=0"
    a las 7 de la mañana de lunes a viernes: "2026-03-11T07:00 FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR;BYHOUR=7;BYMINUTE=0"
    los fines de semana a las 10am: "2026-03-14T10:00 FREQ=WEEKLY;BYDAY=SA,SU;BYHOUR=10;BYMINUTE=0"
    el día 1 de cada mes a las 10am: "2026-04-01T10:00 FREQ=MONTHLY;BYMONTHDAY=1;BYHOUR=10;BYMINUTE=0"
    el primer lunes de cada mes a las 15:00: "2026-04-06T15:00 FREQ=MONTHLY;BYDAY=1MO;BYHOUR=15;BYMINUTE=0"
    cada dos horas: "2026-03-10T11:05 FREQ=HOURLY;INTERVAL=2"
    a las ocho menos cuarto: it may be morning or evening
    un cuarto para las ocho: it may be morning or evening
    el próximo viernes a las 18:00: it may mean this week's or next week's
    a las 6 y 7: null
    antes de las 5 de la tarde: null
    las llaves: null
  duration:
    media hora: 1800
    medio minuto: 30
    un cuarto de hora: 900
    tres cuartos de hora: 2700
    hora y media: 5400
    una hora y cuarto: 4500
    dos minutos y medio: 150
    treinta y un minutos: 1860
    veintiún segundos: 21
    ciento veinte segundos: 120
    2 horas, 10 minutos y 30 segundos: 7830
    una hora y un minuto: 3660
    1 hora y 20: 4800
    1h30: 5400
    1,5 horas: 5400
    1.5 horas: 5400
    un par de minutos: the duration is not exact
    hora: null
  number:
    "1.500": 1500
    "1,5": 1.5
    "1.234,56": 1234.56
    doscientos treinta y cinco: 235
    dos mil quinientos: 2500
    tres coma cinco: 3.5
    medio millón: 500000
    menos cuatro: -4
  date:
    pasado mañana: "2026-03-12"
    este sábado: "2026-03-14"
    el primero de mayo: "2026-05-01"
    el 15 de agosto de 2027: "2027-08-15"
    3/4: "2026-04-03"
    dentro de dos semanas: "2026-03-24"
    la mañana: null
  unit:
    millas: mile
    kilos: kilogram
    grados centígrados: degree_Celsius
    metros cuadrados: meter ** 2
    cucharadas: tablespoon
  currency:
    dolares: USD
    pesos mexicanos: MXN
    libras esterlinas: GBP
    soles: PEN
  expression:
    17 por 23: 17 * 23
    quince por ciento de 80: 15 / 100 * 80
    48 entre 6: 48 / 6
    1.500 más 2,5: 1500 + 2.5
    multiplica 19 por 33: 19 * 33
    divide 200 entre 16: 200 / 16
    resta 45 a 210: 210 - 45
  items:
    leche, huevos y pan: [leche, huevos, pan]
    fresas e higos: [fresas, higos]
    kilo y medio de papas: [kilo y medio de papas]
    lo de siempre: it points to something said before
routes: {}
dialogue: []
