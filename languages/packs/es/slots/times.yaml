# Model-written.
words:
  near_day:
    {0: [hoy, hoy mismo, el día de hoy], 1: [mañana, mñn, mañana mismo, el día de mañana], 2: [pasado mañana], -1: [ayer],
     -2: [anteayer, antier, antes de ayer]}
  night_day:
    {0 night: [esta noche], 0 morning: [esta mañana], 0 afternoon: [esta tarde], 0 noon: [este mediodía],
     0 dawn: [esta madrugada], -1 night: [anoche]}
  period:
    {dawn: [madrugada, de madrugada], morning: [mañana, mañanas, temprano, tempranito], noon: [mediodía, medio día],
     afternoon: [tarde, tardes], night: [noche, noches, de noche]}
  period_lead: [por la, en la, a la, de la, por las, en las, a las, del, al]
  lone_period: [de madrugada, de noche, temprano, tempranito]
  weekday: {5: [sábados], 6: [domingos]}
  month:
    {1: [ene], 2: [feb], 4: [abr], 6: [jun], 7: [jul], 8: [ago], 9: [setiembre, sep, sept], 10: [oct], 11: [nov], 12: [dic]}
  ordinal: {-1: [último]}
  ordinal_ending: [o, ro, ero, °]
  which: {this: [este], next: [próximo, que viene, siguiente], last: [pasado]}
  week_shift:
    {0: [esta semana], 1: [la próxima semana, la semana que viene, la semana próxima, la semana entrante], -1: [la semana pasada]}
  month_shift: {0: [este mes], 1: [el próximo mes, del próximo mes, el mes que viene, del mes que viene], -1: [el mes pasado]}
  year_shift: {0: [este año], 1: [el próximo año, del próximo año, el año que viene, del año que viene], -1: [el año pasado]}
  weekend: [este fin de semana, el fin de semana, este finde, el finde]
  # In Spain the "tarde" lasts until nine.
  meridiem: {am: [am, a.m., a.m, a. m., a. m, a m], pm: [pm, p.m., p.m, p. m., p. m, p m, de la tarde]}
  named_hour: {12: [mediodía, medio día], 24: [medianoche, media noche]}
  hour_part: {15: [cuarto, un cuarto], 30: [media], 45: [tres cuartos]}
  at_word: [a, para, pa, sobre, hacia, como a, a eso de, alrededor de, tipo]
  about_word: [unos, unas, como, aproximadamente, exactamente, más o menos]
  oclock_word: [en punto, horas, h, hs, hrs]
  plus_word: ["y", con]
  minus_word: [menos]
  on_word: [el, del, el día, del día]
  in_word: [en, dentro de, de aquí a, de acá a, al cabo de]
  later_word: [a partir de ahora, desde ahora]
  ago_lead: [hace]
  every_word: [cada, todos los, todas las]
  habit_word: [los]
  each:
    DAILY: [a diario, diariamente, diario, diaria, todos los días de la semana]
    WEEKLY: [semanalmente]
    MONTHLY: [mensualmente]
    YEARLY: [anualmente]
    UNCLEAR: [dos veces al día, tres veces al día, dos veces por semana, quincenalmente, cada quincena]
  day_set:
    "01234": [entre semana, los días de semana, los días laborables, los días hábiles, días laborables, días hábiles,
              día laborable, día hábil]
    "56": [los fines de semana, fines de semana, los findes, cada fin de semana]
  from_word: [de]
  through_word: [a]
  until_word: [hasta]
  times_word: [veces]
  time_lead_word: [para]
  changing_before: [antes de, antes del, antes, después de, después del, después, hasta, desde, entre, excepto, salvo,
                    menos, a partir de, a partir del, pasadas, o, cada]
  changing_after: [y pico, y algo, pasadas, o así, o algo así, antes, después, excepto, salvo, menos, en adelante, en ocho]
phrases:
  # "La mañana" is not tomorrow, "el diario" is a newspaper, and "llegar temprano" names no time.
  time_opening: >-
    (?<!<letter>|\d)(?<!\d[:./,])(?!(?<=\bla )mañana|(?<!mañana )tempran|(?<=\bel |\bmi |\bun )diario)(?:<letter>|[\d@])
  time_glue: ',? (?:(?!<period_lead> <period>|<lone_period>|de <weekday> a <weekday>)de |para (?=<near_day>|el <weekday>))?'
  time_with_lead: ["en {}", "el {}", "por la {}"]
  time_place_after: ' (?:en|de) '
  time_changed_after+: [' (?:o|u|y|a|hasta) (?:<at>|las? )(?:\d|<small>\b)', ' (?:o|y) (?:el )?(?:<weekday>|<near_day>)\b']
  # A time that is part of a reminder's text: "recuérdame decirle a Ana que la cena es ¦a las 9".
  time_in_text:
    - '<reminding>[^,¦]+ (?:es|era|será|empieza|comienza|termina|abre|cierra|sale|llega|vence) ¦'
    - '<reminding>[^,¦]*\b(?:decir|avisar|preguntar|escribir|contar)(?:les?)? (?:a [^,¦]+ )?(?:que|si) [^,¦]*¦'
    - '<reminding>[^,¦]+ de ¦las? (?:\d|<small>\b)'
  reminding: '\b(?:recuérdame|recordame|recordarme|recuerd[ae]s|avísame)\b'
  short_time: '(?:(.+?) )??(?:(?:a )?las? )?((?:\d\d?|<small>)(?:[ .]\d\d)?)((?: \D+| (?:y|menos) \d\d?)?)'

  # With no preposition, "las dos" is a time only at the start, or after "de" or "son".
  at: '<at_word> las? |(?:^|(?<=\bde )|(?<=\bes )|(?<=\bson )|(?<=\bsean ))las? |tipo (?=\d)|@ ?'
  # "A las 6 y 7" names two hours.
  after_hour: >-
    (?:(?: <plus_word>| (?P<to><minus_word>))? (?:(?<=y |s )<hour_part=hour_part>\b|(?:(?<=\D )(?=5\b|<letter>)|(?=\d\d))<minutes>(?!
    de <month>\b)<minute_unit>))?
  minutes: '(?P<minute>\d\d?(?!\d)|(?!<article>\b)(?:cero )?<small>\b)'
  weekday_list: '<weekday>\b(?:(?:,? y |, ?| ?- ?| a | )(?:el |los )?<weekday>\b){0,6}'
  clock_piece+:
    - '(?:al? |a la |para el |para la )?<named_hour=named_hour><after_hour>'
    - >-
      (?:al? |a las |faltando )?(?:(?P<hour_part>(?:un )?cuarto)|(?P<minute>5|10|15|20|25|cinco|diez|quince|veinte|veinticinco)(?:
      minutos)?) (?P<to>para|pa) las? <hour=hours><no_hour>(?: ?<meridiem=meridiem>)?
    - '<hour=hours>(?= (?:y|menos) (?:<hour_part>|<small>|\d\d) (?:de|por) la <period>)<after_hour>'
  day_piece+:
    - '<on_word> (?P<day>primero|último|<small>)(?: día)?(?= de (?:cada|este) mes|(?<=día )$)'
    - '<on><weekday=weekday> (?P<day>\d\d?)(?=$|,? <at>)'
  repeat_piece+:
    - '(?:el|cada) <nth=ordinal> <weekday=weekday> (?:de cada|del) (?P<every>mes)'
    - '(?:todos )?los (?:días )?(?P<day>\d\d?) (?:de cada|del) (?P<every>mes)'
