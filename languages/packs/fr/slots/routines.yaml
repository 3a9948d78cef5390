# Model-written.
words:
  routine_asking: ["montre-moi {}", "donne-moi {}"]
  routine_briefing_in_full: [la météo et mon agenda]
  routine_sky:
    rain: [pleuvoir, pleut, pleuvra, pluie, parapluie]
    snow: [neiger, neige, neigera]
    dry: [sec]
    sun: [soleil, beau]
    cloud: [nuageux]
    fog: [brouillard]
    storm: [orage, orages]
    frost: [geler, gèle, gel]
    cold: [froid]
    hot: [chaud]
phrases:
  routine_send: "(?:envoies?|envoyez)[- ](?:moi|nous)|(?:m'|nous )(?:envoyer|envoies)"
  routine_tell: >-
    (?:dis|dites|donne|donnez|montre|préviens|avertis|alerte|lis|raconte)[- ](?:moi|nous)|(?:me|nous) (?:dire|donner|montrer|prévenir)|(?:je veux|je voudrais|j'aimerais)(?: recevoir| savoir| avoir| voir|(?= (?:la|le|ma|mon|mes) ))
  routine_setup: '(?:(?:crée|créer|ajoute|programme) une (?:nouvelle )?|nouvelle )routine(?: pour| qui| ?:|,)?'
  routine_reminder: "rappel\\w*|alarme|réveil|minuteur|^préviens-moi(?! s| quand)|(?<=moi )(?:de|d')"
  routine_briefing: '(?:(?:un|mon|le) )(?:briefing|point du jour|résumé du jour)'
  routine_and: ',? ?(?:et aussi|et|ainsi que)|, (?=mon |ma |mes |la |le |notre )'
  routine_if: "(?:mais )?(?:seulement |uniquement )?(?:si|s'|quand(?= il))"
  routine_then: ', ?|(?=<routine_frame>)'
  routine_any: ["(?:il y a|j'ai|il reste) quelque chose(?: sur| dans| dessus| à|$)", "(?:elle |il )?n'est pas vide"]
  routine_degrees: '(?:(?P<below>moins de|en dessous de|sous)|plus de|au-dessus de) (?:(?P<minus>-)?(?P<degrees>\d{1,3})(?: ?°| degrés)?|zéro)'
  routine_weather_word: "il|va|doit|fait|fera|faire|y|a|aura|avoir|de|du|la|le|un|en|risque|faut|me|j'ai|besoin|d'|l'|prendre|dehors|température|descend"
