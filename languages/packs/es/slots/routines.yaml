# Model-written.
words:
  routine_asking: ["muéstrame {}", "dime {}"]
  routine_briefing_in_full: [el tiempo y mi agenda]
  routine_sky:
    rain: [llover, llueve, lloverá, lluvia, lloviendo, paraguas]
    snow: [nevar, nieva, nevará, nieve]
    dry: [seco]
    sun: [sol, soleado]
    cloud: [nublado]
    fog: [niebla]
    storm: [tormenta, tormentas]
    frost: [helar, hiela, helada, heladas]
    cold: [frío]
    hot: [calor]
phrases:
  routine_send: '(?:envía|manda|enviar|mandar|pasa)(?:me|nos)|(?:me|nos) (?:envíes|mandes|envías|mandas|(?:puedes|podrías) (?:enviar|mandar))'
  routine_tell: >-
    (?:di|da|dar|deci|decir|muéstra|enséña|avísa|avisar|cuénta|lée)(?:me|nos)|(?:me|nos) (?:digas|dices|des|das|avises|avisas)|(?:quiero|quisiera|me gustaría) (?:recibir|saber|ver)|quiero(?= (?:el|la|mi|mis) )
  routine_setup: '(?:(?:crea|crear|programa|haz) una (?:nueva )?|nueva )rutina(?: para| que|:|,)?'
  routine_reminder: 'recuérd\w*|recordatorio|alarma|temporizador|^avísame(?! si| cuando)|(?<=me )que(?! tiempo)'
  routine_briefing: '(?:(?:un|mi|el) )resumen (?:del día|matutino|diario)'
  routine_and: ',? ?(?:y también|y|junto con)|, (?=mis? |el |la |nuestra )'
  routine_if: '(?:pero )?(?:solo )?(?:si|cuando(?= va| llu| hag| hay))'
  routine_then: ', ?|(?=<routine_frame>)'
  routine_any: ['(?:hay|tengo|tenemos|queda) algo(?: en|$)', 'no está vacía']
  routine_degrees: '(?:(?P<below>menos de|por debajo de|baja de|bajo)|más de|por encima de|pasa de) (?:(?P<minus>-)?(?P<degrees>\d{1,3})(?: ?°| grados)?|cero)'
  routine_weather_word: 'va|vaya|a|hay|habrá|haber|hace|hará|hacer|haga|está|estará|estar|necesito|llevar|un|el|la|en|de|probabilidad|temperatura|fuera'
