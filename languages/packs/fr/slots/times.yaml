# Model-written.
words:
  near_day:
    0: [aujourd'hui, aujourdhui, ajd, auj]
    1: [demain]
    2: [après-demain, après demain]
    -1: [hier]
    -2: [avant-hier, avant hier]
  night_day:
    0 morning: [ce matin]
    0 afternoon: [cet après-midi, cet après midi, cette après-midi, cette après midi, cet aprem, cet aprèm]
    0 evening: [ce soir]
    0 night: [cette nuit]
  period:
    morning: [matin, matins, matinée, mat]
    afternoon: [après-midi, après midi, après-midis, aprem]
    evening: [soir, soirs, soirée]
    night: [nuit, nuits]
  period_lead: [le, la, l', du, de l', de la, au, en, dans la, dans l']
  lone_period: [matin, après-midi, après midi, aprem, soir]
  dead_of_night: [nuit, cette nuit]
  ordinal: {-1: [dernier]}
  ordinal_ending: [er, e, ème]
  which: {this: [ce], coming: [qui vient], next: [prochain], last: [dernier]}
  week_shift: {0: [cette semaine], 1: [la semaine prochaine, semaine prochaine]}
  month_shift: {0: [ce mois-ci], 1: [le mois prochain]}
  year_shift: {0: [cette année], 1: [l'an prochain, l'année prochaine]}
  weekend: [ce week-end, ce weekend, ce week end]
  meridiem: {am: [du matin], pm: [de l'après-midi ou du soir]}
  named_hour: {12: [midi, ce midi], 24: [minuit]}
  hour_part: {15: [quart, le quart, un quart], 30: [demi, demie], 45: [trois quarts]}
  at_word: [à, vers]
  about_word: [environ, peu près]
  oclock_word: [h, heure, heures]
  plus_word: [et]
  minus_word: [moins]
  on_word: [le]
  in_word: [dans, d'ici]
  later_word: [plus tard]
  ago_lead: [il y a]
  every_word: [chaque, tous les, toutes les]
  habit_word: [les]
  each:
    DAILY: [quotidien, quotidienne, quotidiennement]
    DAILY 2: [un jour sur deux]
    WEEKLY: [hebdomadaire]
    WEEKLY 2: [une semaine sur deux]
    MONTHLY: [mensuel]
    UNCLEAR: [deux fois par jour, trois fois par jour, deux fois par semaine]
  day_set:
    "01234": [en semaine, jours de semaine, jour de semaine, jours ouvrés, jour ouvré, les jours de semaine]
    "56": [week-ends, weekends, les week-ends, les weekends, le week-end, le weekend]
  weekday: {0: [lundis], 1: [mardis], 2: [mercredis], 3: [jeudis], 4: [vendredis], 5: [samedis], 6: [dimanches]}
  from_word: [du]
  through_word: [au]
  until_word: [jusqu'à, jusqu'au]
  times_word: [fois]
  time_lead_word: [pour]
  changing_before: [avant, après, jusqu'à, jusqu'au, entre, depuis, dès, sauf, à partir de, veille de]
  changing_after: [avant, après, sauf, en huit, au plus tard, passées, heure de, heure d', sur deux]
phrases:
  time_span_lead: '(?:<time_lead_word>|<of_word>|<about_word>|sur) |d'''
  time_span_tail: ' (?:<of_word>|d''|pour|à|que|pile)$'
  time_with_lead: ["à {}", "le {}"]
  time_in_text:
    - '\b(?:dire|écrire|demander|prévenir|annoncer)\b[^,¦]* (?:que |qu''|si |s'')[^,¦]*¦'
    - '\brappell?e\w*.moi d[e''][^,¦]* (?:la|le|mon|ma) [\w-]+ de ¦\d'
  # "8h30" is written on the 24-hour clock. People do say "à 3h" of the afternoon, and "huit heures" of the evening.
  french_hour: '(?P<full_clock>(?=0\d|[6-9]|[12]\d))?<hour=hours> ?(?:heures?|h)(?!<letter>)'
  # With no "à", "2h" is a length, unless it is late for one or stands beside a day or a part of one.
  at_or_clear: >-
    <at>|(?=0\d|1[3-9]|2[0-3])|(?<=\w{3} )(?<!eur |rie |mer |ono |our |sur |urs )|(?<=jours )|(?=[^,]{2,30}?
    (?:<near_day>|<night_day>|<weekday>|<said_period>|<every_word>|<day_set>)\b)
  clock_piece:
    - '<at>?(?P<full_clock>(?=0\d|[6-9]|[12]\d))?(?P<hour>\d\d?):(?P<minute>\d\d)(?: ?<meridiem=meridiem>)?'
    - '<at_or_clear><french_hour>(?P<minute>\d\d)(?!\d)(?: <meridiem=meridiem>)?(?: pile)?'
    - '<at_or_clear><french_hour><after_hour>(?: <meridiem=meridiem>)?(?: pile)?'
    - '@ ?<hour=hours><no_hour><after_hour>(?: <meridiem=meridiem>)?'
    - '<at>?<named_hour=named_hour><after_hour>(?: pile)?'
  alarm_piece:
    - '(?:pour |sur )?<french_hour>(?P<minute>\d\d)(?!\d)'
    - '(?:pour |sur )?<french_hour><after_hour>'
  # "Réveil 7h" rings at seven, but "minuteur 2h" in two hours.
  bare_piece: ['(?:<for_word> )?(?!<hours> ?(?:heures?|h)(?!<letter>))<bare=duration>']
  timer_piece: ['(?:<for_word> )?<bare=duration>']
