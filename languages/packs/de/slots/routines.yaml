# Model-written.
words:
  routine_asking: ["zeig mir {}", "wie ist {}", "zeig meine {}"]
  routine_briefing_in_full: [das Wetter und meine Termine]
  routine_sky:
    rain: [regnet, regnen, Regen, regnerisch, nass, Regenschirm, Schirm]
    snow: [schneit, schneien, Schnee]
    dry: [trocken]
    sun: [sonnig, Sonne]
    cloud: [bewölkt]
    fog: [Nebel, neblig]
    storm: [Gewitter, gewittert]
    frost: [Frost, friert, frieren]
    cold: [kalt]
    warm: [warm]
    hot: [heiß]
phrases:
  routine_send: '(?:schicke?|sende|schreibe?|schickst du|sendest du) (?:mir|uns)|(?:mir|uns)(?=.* (?:schicken|senden)$)'
  routine_tell: >-
    (?:sage?|gib|zeige?|nenne?|erzähle?|lies|sagst du) (?:mir|uns)(?: bescheid)?|(?:warne?|informiere?|benachrichtige) (?:mich|uns)(?: über)?|ich (?:möchte|will|hätte gerne?)|(?:möchte|will|hätte) ich(?: gerne?)?|(?:mir|uns)(?=.* (?:sagen|zeigen|geben))
  routine_end: 'bescheid|(?:schicken|senden|sagen|zeigen|geben|bekommen|wissen|vor)(?=$|,)'
  routine_setup: '(?:(?:erstelle?|mache?) (?:mir )?eine (?:neue )?|neue )routine[:,]?'
  routine_reminder: 'erinner\w*|wecker|timer|dass ich|wegen'
  routine_briefing: '(?:(?:ein|mein|das|einen|meinen) )?(?:morgen-?)?(?:briefing|tagesüberblick)'
  routine_and: ',? ?(?:und auch|und|sowie)|, (?=meine?n? |unsere?n? |das |die |den )'
  routine_if: '(?:aber )?(?:nur )?(?:wenn|falls)|(?P<whether>ob)'
  routine_then: ', ?(?:dann )?|dann|(?=<routine_frame>)'
  routine_any: ['(?:etwas|was) (?:auf|in|drauf|darauf)', 'steht$', '(?:sie |er )?nicht leer ist', 'ich(?= termine)|habe$']
  routine_degrees: '(?:(?P<below>unter|kälter als)|über|wärmer als) (?:(?P<minus>-|minus )?(?P<degrees>\d{1,3})(?: ?°| grad)?|null(?: grad)?)'
  routine_weather_word: 'es|wird|soll|ist|sind|gibt|geben|werden|hat|ich|wir|einen|ein|die|brauchen?|scheint|draußen|in|am|angesagt|temperatur|fällt|steigt'
