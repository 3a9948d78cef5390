# Model-written. ../en/rules.yaml explains each rule.

agreeing: '(?:s[ií]+|claro(?: que s[ií])?|vale|dale|de acuerdo|por supuesto|adelante|hazlo|perfecto|est[aá] bien|confirmo|confirmar|apruebo|aprobar)\b'
refusing: '(?:no(?: lo hagas)?|(?:mejor|ahora|claro que) no|para nada|cancela(?:r|lo)?|canc[eé]lalo|d[eé]jalo|olv[ií]dalo|rechaz(?:o|ar))\b'
politeness: \b(?:por favor|porfa|(?:muchas )?gracias)\b
how_to_answer: Responde sí o no.

everything: todo
leave_now: ahora|ya
everything_now: todo (?:ahora|ya)
export: exportar?
cancel: cancelar?|parar

around_a_zone: \b(?:yo|vivo|vivimos|estoy|estamos|soy|es|en|de|la|el|mi|usa|uso|hora|zona|horaria|horario|ahora|por|favor|gracias)\b
points_back:
  - \b(?:otra vez|de nuevo|mism[oa]s?|anterior|otr[oa] m[aá]s|un[oa] m[aá]s|eso|esos|esas)\b
  - \b(?:ese|esa|esto|tambi[eé]n|all[ií]|ah[ií]|all[aá])$
or_word: \s[ou]\s
and_word: \b[ye]\s

around_a_list: ^(?:(?:mis?|las?|el|los|nuestras?) )?(?:listas?\b ?)?(?:(?:del?|para) )?(?:(?:las?|el|los|mis?) )?
shopping_list: compras?|s[uú]per(?:mercado)?|mercado|mandado|despensa|v[ií]veres|cosas (?:que|por|para) comprar
todo_list: 'tareas?(?: pendientes)?|pendientes|quehaceres|recados|(?:cosas )?(?:por|que|para) hacer'
usual_lists: [compras, tareas]
for_household:
  - \bnuestr[oa]s? (?:listas?|notas?|calendario|agenda|eventos?)\b
  - \b(?:listas?|notas?|calendario|agenda|eventos?) (?:\w+ ){0,3}?(?:compartid[oa]s?|familiar(?:es)?|com[uú]n|de (?:la )?(?:familia|casa)|del (?:hogar|equipo))\b
  - \bpara (?:tod[oa]s|nosotr[oa]s|(?:toda )?(?:la|mi) familia|(?:el|mi) (?:hogar|equipo))\b
own_list: '\bmis? (?:propias? )?(?:listas?|tareas|pendientes|compras?)\b(?!(?: \w+){0,3}? compartida)|\blista (?:\w+ ){0,3}?(?:privada|personal)\b'
shared_list: \bnuestr[oa]s? (?:listas?|tareas|pendientes|compras?)\b|\blistas? (?:\w+ ){0,3}?(?:compartidas?|familiar|com[uú]n|de la familia|del hogar)\b
around_a_shared_list: \b(?:privada|personal|compartida|familiar|com[uú]n|de la familia|del hogar)\b
a_list: \blistas?\b
we: \b(?:nos|nosotr[oa]s|tenemos|necesitamos)\b
shared_note:
  - \bnuestras? notas?\b|\bnotas? (?:compartidas?|familiar(?:es)?|de la familia|del hogar)\b
  - '\b(?:recuerda|recordá|anota|apunta|guarda|nota)(?: esto)? para (?:tod[oa]s|nosotr[oa]s|la familia|el (?:hogar|equipo))\b'
own_calendar: \bmi (?:propi[oa] )?(?:calendario|agenda)\b|\b(?:calendario|agenda) (?:privad[oa]|personal)\b
shared_calendar: \bnuestr[oa] (?:calendario|agenda)\b|\b(?:calendario|agenda|evento) (?:compartid[oa]|familiar|com[uú]n|de (?:la )?(?:familia|casa)|del (?:hogar|equipo))\b
sharing: \bcomp[aá]rt
not_a_message: '(?:qué|cuándo|dónde|cómo) [^,?]*|un chiste|el tiempo(?: de \w+)?|la hora'
all_members: "tod[oa]s|todo el mundo|(?:toda la )?familia|equipo|dem[aá]s"
before_name: "(?:mis?|nuestr[oa]s?|el|la|l[oa]s) "
between_names: " [ye] (?:a )?"
little_word: \b(?:el|la|lo|los|las|un|una|unos|unas|mi|mis|me|yo|es|son|soy|que|sobre|a|al|de|del|y)\b
inflection:
  ces?$: z
  (?<=\w\w)(?:es?|s)$: ""
denial: \b(?:no|ni|nunca|jama|sin)

imperial_unit: "{number} {unit} (imperial)"
unit_names: {foot_per_second: "{number} ft/s", kibibyte: "{number} KiB", mebibyte: "{number} MiB",
  gibibyte: "{number} GiB", tebibyte: "{number} TiB"}

claim:
  - '(?:^|[,:—] ?|\by )¡?(?:tu |el |la )?(?:recordatorio|temporizador|alarma|reembolso|reserva|pago|pedido|cita|reunión)(?: de \S+(?: \S+)?)? (?:ya )?(?:está |quedó |queda |ha sido |ha quedado |fue |se ha )?(?:puest|programad|configurad|cread|activad|iniciad|añadid|eliminad|borrad|cancelad|procesad|realizad|emitid)[oa]\b'
  - \b(?:he (?:puesto|programado|configurado|creado|activado|iniciado|añadido|eliminado|borrado|cancelado|reservado|procesado)|puse|programé|configuré|creé|activé|inicié|eliminé|borré|cancelé|reservé) (?:\S+ ){0,3}(?:recordatorio|temporizador|alarma|reembolso|reserva|pago|pedido|cita|reunión)
  - \b(?:he (?:añadido|agregado|apuntado|quitado|eliminado|guardado)|añadí|agregué|apunté|quité|guardé|(?:añadid|agregad)[oa]s?) .{0,60}\b(?:a|de|en) (?:tus?|la) (?:lista de (?:la )?(?:compra|tareas)|notas|calendario)
  - \b(?:he (?:añadido|agregado|apuntado|quitado)|añadí|agregué|apunté|quité) .{0,60}\btu lista\b
  - \b(?:he enviado|envié) (?:el|tu|un) (?:correo|e-?mail)|\b(?:he reembolsado|reembolsé)\b
  - \bte (?:lo )?(?:recordaré|avisaré|despertaré|aviso|despierto) (?:a las?|en|el|mañana|cada)\b
bare_claim: (?:todo |ya está )?(?:listo|hecho)|ya está
success: \bcon éxito\b|\bexitosamente\b|\b(?:ha|han) sido \w+[ai]d[oa]s? correctamente\b
hedge: \b(?:no(?! hay problema)|nunca|si|cuando|en cuanto|una vez|antes|ayer|ya (?:tienes|tenías|había)|normalmente|dime|indícame|confirm\w+)\b
owns_up: \b(?:no(?! hay problema)|imposible|fall\w+|error|lo siento|perdón|lamentablemente|denegad\w+|rechazad\w+)\b

order: (?:^|[.,!¿¡] ?|\b(?:por favor|también|y|ahora|luego|puedes|podrías|quiero) )(?:pon(?:me|er(?:me)?)?|añad(?:e|ir)|agregar?|apuntar?|crear?|programar?|reservar?|cancelar?|borrar?|eliminar?|quitar?|guardar?|env[ií]ar?|recu[eé]rdame|recordarme|av[ií]same|despi[eé]rtame|despertarme)\b
only_words:
  - \b(?:escrib\w+|escríbeme|redact[ae]r?|tradu[cz]\w+|reescrib\w+|resumen|ejemplo|plantilla|cuento|historia|frase|párrafo|texto|código|tabla|receta)\b
  - \b(?:has (?:puesto|creado|añadido)|pusiste|creaste)\b|\brecu[eé]rdame (?:qué|cuándo|cómo|quién|cuál)|\bc[oó]mo (?:se|puedo)\b
go_ahead: (?:s[ií]|claro|vale|dale|adelante|hazlo|a las? \d[\d:]*)(?:\W|por favor)*

nothing: nada|ningun[oa]

correction:
  - ^\W*no\W+(dije|te dije|quise decir|quería|me refería|eso no|es el|era el)\b
  - \b(eso|esto) (no es (correcto|cierto|verdad|así)|está mal|es (incorrecto|falso))|^\W*incorrecto\b
  - \bte (has equivocado|equivocas|equivocaste)\b|\bno es lo que (dije|pedí|quería)\b|\bno me (has entendido|entendiste)\b|\b(quise decir|me refería a|ya te (lo )?dije)\b
personal:
  - \bsoy (una? |de |vegan[oa]|vegetarian[oa]|al[eé]rgic[oa]|intolerante|cel[ií]ac[oa]|diab[eé]tic[oa])|\bestoy (embarazada|casad[oa]|jubilad[oa]|estudiando|aprendiendo)\b
  - \b(vivo en|me (he mudado|mud[eé])|trabajo (en|de|como)|me llamo|ll[aá]mame|nac[ií] en|me (gustan?|encantan?)|prefiero|odio|no (bebo|fumo|soporto|como carne)|tengo (\d+ años|(un|una|dos|tres) (hij|perr|gat)\w+))\b
  - \bmis? (nombre|cumpleaños|trabajo|dirección|mujer|espos[oa]|marido|pareja|hij[oa]s?|madre|padre|herman[oa]|perr[oa]|gat[oa]|\w+ favorit[oa]) (es|son|se llama|tiene|vive)\b
  - \b(a partir de ahora|de ahora en adelante|la próxima vez|recuerda que|ten en cuenta)\b

liking: \b(?:le (?:gustan?|encantan?|disgustan?)|prefiere|adora|disfruta|odia|detesta|no soporta)\b
# "sin" is English too.
negation: \b(?:no|nunca|jamás|odia|detesta|evita|dejó de|le disgustan?|sin(?= (?:azúcar|gluten|lactosa|leche|carne|sal|cafeína)\b))\b
filler: \b(?:(?:el|al|del) usuario|(?:a |de )?la usuaria|muy|mucho|ahora|actualmente|ya(?= no))\b
states_home: (?:(?:el|la) usuari[oa] )?(?:ahora |actualmente )?(?:vive en|reside en|se (?:ha mudado|mudó) a)\b
states_name: (?:(?:el|la) usuari[oa] )?se llama\b|el nombre (?:del|de la) usuari[oa] es\b
states_birthday: (?:su cumpleaños|el cumpleaños (?:del|de la) usuari[oa]) es\b
frame: "(?:(?:El|Al|Del) usuario|(?:A )?La usuaria) "
the_user: ^(?:El usuario|La usuaria)\b
second_person:
  ^(?:El usuario|La usuaria) ((?:no |ya no |ahora |nunca |siempre )?)es\b: Tú \1eres
  ^(?:El usuario|La usuaria) ((?:no |ya no |ahora |nunca |siempre )?(?:vive|trabaja|estudia|tiene|está|prefiere|odia|come|bebe|habla|juega|toca|usa|quiere))\b: Tú \1s
  ^(?:El usuario|La usuaria) se llama\b: Te llamas
  ^(?:Al usuario|A la usuaria) ((?:no )?)le\b: A ti \1te
# A second verb or a possessive would have to change too.
stays_third_person: ^(?:El usuario|La usuaria|Al usuario|A la usuaria) .*(?:,|\b(?:y|e|ni|pero|porque|que|cuando|sus?|él|ella)\b|\wrse\b)
speakers: ["Tú: ", "Yo: "]

# Not "la", "un", "con", "sin", "son", "hay" or "soy", which mean something in English.
stop_words: >
  el los las una unos unas de del que qué pero por tu tus es fue está están estoy eres ser estar
  tengo tiene tienes cuál cuáles cuándo dónde cómo quién cuánto esto esta estos estas eso esa ese muy también
  les nos ellos usted usuario usuaria desde hasta sobre entre
about_talk: \b(?:hablamos|hemos hablado|comentamos|te (?:dije|conté|pregunté)|me (?:dijiste|contaste))\b
about_me: \b(?:sabes|recuerdas) (?:de|sobre) m[ií]\W*$|\bqui[eé]n soy\b
dates:
  - '\b{day} de {month}(?: del? {year})?'
  - \b{month} del? {year}
  - \b(?:en|desde|durante|(?:principios|mediados|finales) de) {month}
  - \b(?:en|durante) (?:el )?{year}\b
days_ago: \bhace \d{1,3} d[ií]as?
weeks_ago: \bhace \d{1,3} semanas?
months_ago: \bhace \d{1,3} mes
day_before_yesterday: \b(?:anteayer|antier|antes de ayer)\b
yesterday: \b(?:ayer|anoche)\b
earlier_today: \b(?:esta mañana|hace un rato)\b
last_week: \bsemana pasada\b
the_other_day: \b(?:el otro d[ií]a|hace unos d[ií]as)\b
last_month: \bmes pasado\b
last_year: \baño pasado\b

# A bare "la clave es" means "the point is".
secret_name: '\b(?:contrase[ñn]a|password|(?:mi|su|tu|nueva) clave|clave(?= del? (?!(?:la |el )?(?:éxito|vida)))|clave (?:secreta|api|privada)|pin|token|cvv|c[oó]digo (?:pin|secreto|de (?:seguridad|acceso|verificaci[oó]n))|n[uú]mero de (?:la |mi )?tarjeta)(?: (?:del?|para)(?: [\w.''-]+){1,4}?)?'
secret_is: '\s+(?:ahora )?(?:es|era)\b(?: ahora)?:?'
no_secret: (?:muy|demasiado|incorrect[oa]|inv[aá]lid[oa]|err[oó]ne[oa]|obligatori[oa]|necesari[oa]|segur[oa]|una?|el|la|que)(?![\w-])

question_column: preguntas?|consulta
answer_column: respuestas?
question_label: Pregunta
answer_start: "Respuesta:"
text_column: texto|mensaje|frase
intent_column: intenci[oó]n|etiqueta
