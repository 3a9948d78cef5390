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
    1 hora con 20 minutos: 4800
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
  place:
    londres: Londres
    Tokio: Tokio
    ciudad de mexico: Ciudad de México
    Valencia: several places have that name
    cocina: null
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
routes:
  pon un temporizador de media hora: {intent: reminder.timer, when: "2026-03-10T09:35:00+01:00"}
  poneme un timer de 10 minutos para los huevos: {intent: reminder.timer, what: huevos}
  inicia una cuenta regresiva llamada pizza de 90 segundos: {intent: reminder.timer, what: pizza}
  cancela el temporizador de hora y media: {intent: reminder.cancel_timer, length: 5400}
  para el cronómetro de la pasta: {intent: reminder.cancel, kind: timer, which: pasta}
  cuánto le queda al temporizador de 5 minutos: {intent: reminder.left, length: 300}
  cómo va el temporizador del arroz: {intent: reminder.find, about: arroz}
  súmale dos minutos al timer: {intent: reminder.extend, seconds: 120}
  despiértame mañana a las ocho menos cuarto: {intent: reminder.alarm, when: "2026-03-11T07:45:00+01:00"}
  pon una alarma a un cuarto para las siete: {intent: reminder.alarm, when: "2026-03-11T06:45:00+01:00"}
  recordame dentro de media hora sacar la torta: {intent: reminder.set, what: sacar la torta}
  recuérdame comprar el diario mañana a las 9am: {intent: reminder.set, what: comprar el diario}
  recuerdame a las 11 de la manana llamar al banco: {intent: reminder.set, when: "2026-03-10T11:00:00+01:00"}
  recuérdame llegar temprano mañana a las 17:00: {intent: reminder.set, what: llegar temprano}
  cambia la alarma de las 7 a las 7:30: {intent: reminder.move, at: ["07:00", "19:00"]}
  borra todas las alarmas: {intent: reminder.cancel_all, kind: alarm}
  retrasa la alarma diez minutos: {intent: reminder.shift, way: later, seconds: 600}
  agregá yerba y azúcar a la lista del súper: {intent: list.add, items: [yerba, azúcar], name: shopping}
  añade pan a la compra: {intent: list.add, name: shopping}
  apunta en mi lista de compras leche sin lactosa: {intent: list.add, items: [leche sin lactosa]}
  marca peras como compradas en la lista de la compra: {intent: list.remove, items: [peras]}
  tacha huevos de la compra: {intent: list.remove, items: [huevos], name: shopping}
  necesito comprar pan, apúntalo en la lista: {intent: list.add, items: [pan]}
  quita todo de la lista de la compra: {intent: list.clear, name: shopping}
  añade Roma a mi lista de películas: {intent: list.add_named, name: películas}
  qué tiempo hará mañana por la mañana en Sevilla: {intent: weather.forecast, date: "2026-03-11", part: morning}
  cómo está el clima en Bogotá: {intent: weather.forecast, place: Bogotá}
  va a llover el fin de semana: {intent: weather.forecast, days: weekend}
  ¿Qué horas son?: {intent: clock.time}
  que hora es en nueva york: {intent: clock.time, place: Nueva York}
  a cuántos estamos: {intent: clock.date}
  qué día cae el 25 de diciembre: {intent: clock.day, at: "2026-12-25"}
  cuánto es el 15% de 1.500: {intent: calc.evaluate, expression: 15 / 100 * 1500}
  100 dólares a euros: {intent: currency.convert, amount: 100, source: USD, target: EUR}
  cuántos gramos son 8 onzas: {intent: units.convert, source: ounce, target: gram}
  tirá dos dados: {intent: chance.dice, count: 2}
  acordate que la llave está bajo la maceta: {intent: notes.remember, text: la llave está bajo la maceta}
  me llamo María José: {intent: profile.update, name: María José}
  respóndeme en alemán: {intent: profile.set_language, language: de}
  buenos días: {intent: smalltalk.greeting}
  qué sabés hacer: {intent: help.show}
  cuántos tokens he gastado: {intent: stats.show}
  no pongas un temporizador de 5 minutos: null
  pon un temporizador de 5 o 10 minutos: null
  pon un temporizador de 5 minutos para apagar las luces: null
  recuérdame quién juega mañana a las 21:00: null
  recuérdame llamar a Luis cuando llegue a casa: null
  recuérdame decirle a Ana que la cena es a las 21:00: null
  recuérdame cancelar la reunión de las 16:00: null
  recuérdame antes de las 17:00 llamar al banco: null
  añade Despacito a mi lista de reproducción: null
  añade los ingredientes de la paella a la lista de la compra: null
  añade leche a la lista de la compra si no hay: null
  elimina la compra: null
  qué temperatura hace en la cocina: null
  qué hora es la cena: null
  llámame más tarde: null
  pasa 100 pesos a dólares: null
dialogue:
  - ["añade dentista a mi calendario mañana a las 3 de la tarde durante una hora", "15:00–16:00"]
  - ["qué tengo hoy", "nada planeado"]
  - ["¿y mañana?", "15:00–16:00"]
  - ["estoy libre mañana", "tienes planes"]
  - ["mueve el dentista a las 16:00", "16:00–17:00"]
  - ["cuándo es el dentista", "16:00–17:00"]
  - ["cancela el dentista", "Borrado"]
  - ["el cumpleaños de Ana es el 3 de marzo", "cada año"]
  - [buenas tardes, ¡Hola!]
  - [pon un temporizador, "¿De cuánto tiempo?"]
  - [un cuarto de hora, Termina]
  - [pausa, está en pausa]
  - [páralo, He cancelado]
  - [deshacer, tu temporizador sonará como antes]
  - [recuérdame mañana a las 8 sacar la basura, 2. p. m.]
  - [de la noche, "Te lo recordaré mañana a las 20:00: sacar la basura"]
  - [mejor a las 9, "Cambiado. Te lo recordaré mañana a las 21:00"]
  - [recuérdame que tengo que pagar la luz, "¿Cuándo te lo recuerdo?"]
  - [mañana, "¿A qué hora?"]
  - [a la una de la madrugada, "mañana a la 01:00: pagar la luz"]
  - [pon el despertador de lunes a viernes a las 7, Tu alarma sonará de lunes a viernes]
  - [mis recordatorios, sacar la basura]
  - [añade leche a la lista de la compra, He añadido leche a tu lista de compras.]
  - [y huevos, He añadido huevos]
  - [quita la leche, He quitado leche]
  - [qué queda, • huevos]
  - [vacía la lista del súper, He borrado 1 elemento]
  - [cuánto es 17 por 23, "391"]
  - [entre 2, "195,5"]
  - [cuánto son 5 millas en km, "8,04672 kilómetros"]
  - [qué día es hoy, Hoy es]
  - [qué hora es en Tokio, en Tokio.]
  - [recuerda que la llave está bajo la maceta, Anotado]
  - [qué anoté sobre la llave, bajo la maceta]
  - [me llamo Ana, Te llamaré Ana.]
  - [mi perfil, Tu nombre es Ana.]
  - [tira un dado, Has sacado]
  - [mi consumo, sin usar el modelo]
  - [muchas gracias, ¡De nada!]
  - [/help, empieza una conversación nueva]
  - [/settings, "Zona horaria: Europe/Berlin"]
  - [cuéntame un chiste, null]
