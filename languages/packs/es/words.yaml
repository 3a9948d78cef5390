# Model-written. The English pack's words.yaml explains each list. Accents do not matter, so "si" is also "sí".

openers: >
  por favor, porfa, porfavor, porfi, porfis, oye, oiga, hey, ey, hola, che, ok, okey, vale, bueno, pues, eh, mmm,
  gracias, perdona, perdón, disculpa, disculpe, offhand, oye bot, una pregunta, una consulta, por cierto, escucha,
  puedes, podés, puede, podrías, podría, te importa, te importaría, hazme el favor de, haceme el favor de,
  hazme un favor y, serías tan amable de, quiero que, necesito que, quisiera que, me gustaría que, alexa, siri,
  ok google, oye google
closers: >
  por favor, porfa, porfavor, porfi, porfis, gracias, muchas gracias, mil gracias, si puedes, si podés, si es posible,
  si no te importa, si eres tan amable, please, plis
frames: >
  dime, decime, dígame, dame, deme, muéstrame, mostrame, enséñame, indícame, cuéntame, contame, decirme, darme, mostrarme,
  enseñarme, indicarme, me dices, me decís, me dice, me digas, me muestras, me muestres, me enseñas, me puedes,
  me podés, me podrías, me puede, me podría, decir, dar, di, sabes, sabrías, saber, tienes idea de, me pregunto, mira,
  consulta, consultar, comprueba, checa, averigua, quiero, quisiera, quería, necesito, me gustaría, deseo, tengo que,
  hay que, vamos a, a ver, ver, déjame ver, ayúdame a, puedo, es posible, no olvides, ahora, rápido, bot, asistente,
  buenos días, buenas tardes, buenas, dale, anda, venga, favor de
enquiring: >
  dime, decime, muéstrame, mostrame, enséñame, sabes, saber, tienes idea de, consulta, comprueba, checa, averigua, ver
tails: >
  ahora, ahora mismo, ahorita, ya, ya mismo, en este momento, en estos momentos, actualmente, exactamente, otra vez,
  de nuevo, hasta ahora, desde ahora, a partir de ahora, en voz alta, rápido, también, todavía, aún, bot, amigo, amiga,
  alexa, siri, vale, ok, dale, anda, che, pues, de momento, por ahora, enseguida, de inmediato
fillers: por favor, porfa, porfavor, porfi, porfis, plis, eh, ehm, actualmente, por casualidad
particles: por favor, porfa, porfavor, porfi, porfis, plis, eh, ehm
quoting: decir, decirle, diga, dice, dar, darle, las, un, el, de, mandar, enviar, escribir, palabra, no

negations: no, nunca, jamás, ni, tampoco, sin, excepto, salvo, nada, ningún, ninguna, ninguno, en vez de, en lugar de
# "Sin" mostly names a kind of goods.
not_negations: >
  o no, sin gluten, sin lactosa, sin azúcar, sin sal, sin gas, sin alcohol, sin cafeína, sin hueso, sin piel, sin falta
conditions: >
  si, a menos que, a no ser que, cuando, en caso de, en cuanto, apenas, tan pronto como, siempre que, siempre y cuando,
  hasta que, mientras, una vez que, después de que, antes de que, cada vez que, la próxima vez, según, dependiendo,
  al llegar, al salir, al volver, al terminar
enquiries: preguntar, preguntarle, pregunta, mirar, ver, comprobar, revisar, checar, averiguar, confirmar, consultar
corrections: >
  mejor dicho, o mejor, no mejor, mejor no, en realidad, quiero decir, quise decir, digo, olvídalo, no espera, espera no,
  es broma, no perdón, perdón no, pensándolo bien, más bien, en su lugar
retractions: no, perdón, espera, uy, ups, ay no, mejor
conjunctions: y, e, luego, también, además, pero, y luego, y después, y también, y además, después de eso, o
requests: >
  qué hora, qué día, qué tiempo, qué clima, qué temperatura, qué tal, qué hay, qué es, qué tengo, cómo está, cómo va,
  cómo se, cuál, cuáles, cuánto, cuánta, cuántos, cuántas, quién, dónde, cuándo, por qué, va a llover, puedes, podés,
  podrías, me puedes, dime, decime, muéstrame, mostrame, enséñame, dame, avísame, recuérdame, recordame, despiértame,
  despertame, mándame, envíame, búscame, ayúdame, pon, ponme, poné, poneme, ponlo, añade, agrega, apunta, anota, crea,
  cancela, borra, elimina, quita, apaga, enciende, convierte, calcula, traduce, explica, explícame, resume, busca,
  lanza, tira un, tira una, reproduce, escríbeme, recomiéndame, recuerda que, olvida que
follow_ups: >
  y, pero, también, o, entonces, y qué tal, y si, lo mismo, igual, mejor, en realidad, quise decir, quería decir,
  cámbialo, cámbiala, hazlo, haz eso, ese, esa, el otro, la otra, el primero, el segundo, por qué no
continuing: y, y luego, y después, y también, y además, también, luego, además, ah y, después de eso
more: y, e, también, y también, además, y además, otro, otra, uno más, una más, lo mismo, igual
more_after: también, igual, además, a la misma hora
asking_of: qué tal, y qué tal, qué hay de, y qué hay de, ahora
idle_after: entonces, creo, supongo, quizás
instead: >
  mejor, que sea, que sean, mejor que sea, mejor que sean, cámbialo, cámbiala, pásalo, pásala, muévelo, muévela, ponlo, ponla,
  ponelo, ponela, hazlo, quise decir, quería decir, quiero decir, me refería, digo, dije, debería ser, más bien
instead_after: mejor, quise decir, quería decir, digo, en su lugar
doubt: no, nop, uy, ups, perdón, perdona, me equivoqué, en realidad, pensándolo bien, es, era, son, eran
doubt_after: perdón, en realidad
rather_than: no, y no, en vez de, en lugar de
later: más tarde, después, retrásalo, retrásala, atrásalo, atrásala, aplázalo, aplázala
earlier: antes, más temprano, más pronto, adelántalo, adelántala
again: otra vez, de nuevo, otro, otra, una más, uno más, una vez más, repite, repítelo, hazlo otra vez, hazlo de nuevo
reversed: al revés, a la inversa, viceversa, al contrario
results: eso, esto, el resultado
idle: espera, ah, uf, ay, genial, perfecto, bien, sí, dale, quizás, a ver
joining: desde, eso, esto, ese, esa, entonces, allí, allá, ahí, sea, será, sería, uno
counted: personas, persona, adultos, invitados, comensales, en total
naming: el, la, los, las, un, una, unos, unas, de, del, y, más
name_lead_ins: es, soy, me llamo, mi nombre es, el nombre es, nombre, a nombre de, para, llámame, llámala, que se llame
here: aquí, acá, en casa, fuera, afuera, mi zona, mi ciudad, cerca de mí, donde estoy, donde vivo
in_place: "en {}"
numbering: número, opción
stalling: >
  un segundo, un seg, un momento, un momentito, espera un, dame un minuto, déjame pensar, déjame ver, déjame mirar,
  no sé, chat equivocado, me equivoqué de chat, ya vuelvo, ahora te digo
not_stalling: un segundo temporizador, un segundo recordatorio
persons: yo, tú, vos, nosotros
present: ahora, ahora mismo, ahorita, en este momento, actualmente, actual
lasts: último, última
firsts: primero, primera, primer
seconds: segundo, segunda
thirds: tercero, tercera, tercer
answers: >
  sí, sip, claro, no, nop, ok, vale, dale, de acuerdo, correcto, exacto, bien, quizás, tal vez, adelante, ambos, los dos,
  las dos, cualquiera, ninguno, ninguna, el, la, es, eso, ese, esa, soy, estoy, vivo, trabajo, creo, prefiero, mi, en, a, para
refusals: >
  olvídalo, olvídate, déjalo, deja, cancela, cancelar, cancélalo, para, basta, no, nop, nada, ninguno, ninguna, paso,
  ahora no, mejor no, no gracias, da igual, no importa, no hace falta, no sé, no lo sé, ni idea, deshacer, espera, sí, ok,
  vale, dale, claro, lo que sea, luego, después, más tarde, quizás, tal vez, mmm, jaja, ayuda, adiós, chao, chau, gracias,
  hola, por favor, perdón
text_lead_ins: que tengo que, tengo que, que, de, lo de, sobre, es para
lead_ins: es, que sea, que sean, digamos, pon, ponle, estoy en, vivo en, en, para, por, de, a, unos, quizás
pronouns: >
  lo, eso, esto, aquello, ese, esa, este, esta, esos, esas, estos, estas, ello, ellos, ellas, ella, allí, ahí, mismo, misma,
  uno, me, ti, nos, otra vez, de nuevo, todo, todos, todas, primero, primera, segundo, segunda, tercero, último, última,
  anterior, otro, otra, otros, otras, más, el resto, demás
references: >
  que dijiste, que me dijiste, que has dicho, que acabas de decir, que sugeriste, que mencionaste, que recomendaste,
  que me recomendaste, que me diste, que hablamos, que acabo de decir, que mencioné, lo anterior, lo de arriba,
  lo de antes, esa cosa, esas cosas
earlier_place: allí, allá, ahí, esa ciudad, ese pueblo, ese lugar, ese sitio, ese país, mismo lugar, misma ciudad, donde vive, donde viven
not_earlier_place: ahí fuera, ahí afuera, allá afuera, allá en, estás ahí, alguien ahí
earlier_date: ese día, esa noche, esa mañana, esa tarde, ese fin de semana, mismo día, día siguiente, para entonces
days: >
  hoy, mañana, pasado mañana, esta noche, esta mañana, esta tarde, lunes, martes, miércoles, jueves, viernes, sábado,
  domingo, por la tarde, por la noche, esta semana, próxima semana, semana que viene, fin de semana, este fin de semana
destinations: lista y, lista de la compra y, lista de compras y, lista del súper y, lista de tareas y
vague: >
  algo, una cosa, cosas, unas cosas, algunas cosas, otra cosa, algo más, un artículo, artículo, artículos, un elemento,
  elemento, un producto, un ítem, una tarea, hacer, hacer algo, un nuevo artículo, un nuevo elemento, ok, vale, nuevo,
  nueva, un, una, actual, entera, vacía
dangling: >
  para, sobre, de, del, a, al, hasta, desde, en, por, el, la, los, las, un, una, y, o, con, cada, próximo, próxima, mis, que,
  no, pero, excepto, luego, más tarde, en un rato, al rato, ahorita, ahora mismo, antes, después, entre, tengo, hay,
  a primera hora, dentro, llamado, llamada a, menos
trailing: >
  y, o, pero, con el, con la, en el, en la, para, por, de, del, a la, a las, al, es, son, era, fue, ese, esa, eso, este, esta,
  esto, llamado, que, algo, otro, otra, día es, hora es, está, no funciona, sonó, terminó
compounds: >
  lista de reproducción, lista de espera, lista de correo, lista de contactos, lista de amigos, lista de bloqueados,
  lista de canciones, lista de música, lista de favoritos, lista de difusión, lista de precios, lista de llamadas,
  lista de recordatorios, lista de alarmas, lista de temporizadores, lista de notas, lista de eventos, lista de reuniones,
  lista de mensajes, lista de correos, lista de spotify, lista de python, alarma de incendios, alarma de incendio,
  alarma de humo, alarma de casa, alarma de la casa, alarma del coche, alarma del carro, alarma del auto,
  alarma de seguridad, nota de voz, contador de la luz, contador de luz, contador del agua, contador del gas
binding: para, hasta, desde
linking: es, son, era, será, empieza, comienza, termina, acaba, abre, cierra, sale, llega, aterriza, vence
loose_times: >
  luego, más tarde, pronto, después, antes, durante, alrededor, algún día, nunca, otra vez, de nuevo, cada, siempre,
  próximo, próxima, a la misma hora, a esa hora, recurrente, por correo, por sms, por whatsapp, por telegram, temprano,
  en un rato, al rato
offsets: >
  minuto antes, minutos antes, min antes, hora antes, horas antes, día antes, días antes, semana antes, noche anterior,
  día anterior, minutos después, hora después, horas después, día después, días después, de antelación, con antelación,
  de anticipación, con anticipación, fin de mes, final de mes, finales de, principios de, mediados de, final del día,
  fin de año, en mi cumpleaños, en su cumpleaños, en navidad, en nochebuena, en nochevieja, en año nuevo, en reyes,
  en semana santa, en pascua, en enero, en febrero, en marzo, en abril, en mayo, en junio, en julio, en agosto,
  en septiembre, en octubre, en noviembre, en diciembre, día siguiente, semana siguiente, días alternos, un día sí,
  regularmente, a partir de, dos veces, y pico, y repítelo, después de comer, después de cenar, antes de dormir
stretches: >
  próximo, próxima, próximos, próximas, resto, todo, toda, todos, todas, este, esta, unos, unas, par, día, días, semana,
  semanas, mes, meses, mañana, mañanas, tarde, tardes, noche, noches, hora, horas, minuto, minutos, segundo, segundos,
  media, medio, cuarto, rato, temprano, amanecer, atardecer
behaviours: >
  reproducir, poner música, repetir, sonar, vibrar, posponer, despertar, despertarme, encender, apagar, prender, activar,
  desactivar, abrir, cerrar, parar, empezar, durar, recordar, recordarme, fuerte, más fuerte, silencioso, silenciosa, otro,
  otra, unos, unas, como, aproximadamente, con, sin, más, menos
zones: utc, gmt, cet, cest, est, pst, hora local, hora peninsular, hora española, hora argentina, hora del este, hora del pacífico
limits: >
  días, semanas, meses, una semana, un mes, una quincena, resto de, resto del, veces, hasta, durante, entre, excepto, salvo,
  menos, pero no, solo, festivos, feriados, mientras, empezando, a partir de, en el trabajo, horario laboral
# "Qué" looks like "que", so the verbs that usually follow the question word stand for it.
interrogatives: >
  cómo, quién, quiénes, dónde, adónde, por qué, cuál, cuáles, cuánto, cuánta, cuántos, cuántas, a qué, en qué, qué hora,
  qué día, pasó, ocurrió, significa, hice, hicimos, dije, dijo, comí
glue: me, que, de, del, para, sobre, el, la, mi, un, una, tengo que
unslotted: >
  cómo, cuál, cuánto, cuántos, cuántas, yo, tú, tengo, necesito, quiero, dime, pon, ponme, recuérdame, recordatorio,
  recordatorios, alarma, temporizador, timer, cronómetro, lista, clima, convierte, es, son, puedes, nombre, llamado, lanza, gracias
numerals: >
  uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, quince, veinte, treinta, cuarenta, cincuenta
function: >
  el, la, los, las, lo, un, una, unos, unas, yo, me, mi, mis, te, tu, tus, vos, nos, nuestro, nuestra, le, se, es, son, está, están,
  estar, ser, hay, he, has, ha, tengo, tienes, tenés, tiene, tenemos, tener, puedo, puedes, podés, puede, podrías, podría,
  a, al, de, del, en, para, por, con, sobre, como, que, cuál, cuáles, algún, alguna, exactamente, exacto, exacta, rápido,
  ahora, ahora mismo, ahorita, actual, actualmente, en este momento, ya, quiero, quisiera, quería, necesito, gustaría,
  deseo, dime, decime, decir, decirme, dices, dame, dar, darme, muestra, muéstrame, mostrame, mostrar, enséñame,
  indícame, sabes, saber, ver, mira, consulta, consultar, comprueba, checa, posible, va a, voy a, vamos a, muy, mucho,
  oye, hola, ok, vale, bueno, pues, amigo, bot, asistente, y, cosas, hasta ahora
clock: >-
  \b(?:(?:a |para )?las? (?:\d{1,2}(?:[:.]\d\d)?|una|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce)(?: y (?:media|cuarto)| menos cuarto)?|\d{1,2}:\d\d|\d{1,2}(?= ?[ap]\.? ?m\b)|(?:al? )?(?:mediod[ií]a|medianoche))(?: ?[ap]\.? ?m\b\.?| en punto| de la (?:ma[ñn]ana|tarde|noche|madrugada))?
at: "a las {}"
in_period: "de la {}"
opposites: >
  antes/después, entrada/salida, abre/cierra, abren/cierran, abrir/cerrar, empieza/termina, añadir/quitar,
  encender/apagar, máximo/mínimo, máxima/mínima, comprar/vender, enviar/recibir, mensual/anual, subir/bajar
