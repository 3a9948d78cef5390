# Model-written. A message, and its first firing's hour with the calls that it is stored as. Null is no routine.
en:
  every day at 7 send me the weather and my agenda: 07:00 weather.forecast agenda.show
  can you send me the weather, my agenda and my shopping list every weekday at 6:30am please: 06:30 weather.forecast agenda.show list.show
  send me a briefing every morning: 07:00 weather.forecast agenda.show
  give me a weather report every day at 6am: 06:00 weather.forecast
  every day send me the weather in Paris at 8pm: 20:00 weather.forecast
  send me the weather for tomorrow every evening at 9: 21:00 weather.forecast(for tomorrow)
  every evening at 8 tell me tomorrow's weather: 20:00 weather.forecast(tomorrow's)
  "every monday at 9am, what's 100 dollars in euros?": 09:00 currency.convert
  send me the daily weather report every morning at 6: 06:00 weather.forecast
  weather every day at 7am: 07:00 weather.forecast
  create a routine to send me my todo list on fridays at 5pm: 17:00 list.show
  send me the weather every day at 7am for a week: 07:00 weather.forecast
  tomorrow at 8am send me my shopping list: 08:00 list.show
  every sunday at 6pm add milk and eggs to my shopping list: 18:00 list.add
  tell me each morning if it will rain: 07:00 weather.forecast?rain
  every evening let me know if it's going to snow in Paris tomorrow: 19:00 weather.forecast(tomorrow)?snow
  every day at 6am warn me if it will be below -2 degrees: 06:00 weather.forecast?below -2
  "every day at 8am, if it rains, send me my shopping list": 08:00 weather.forecast?rain list.show
  every friday at 4pm send me my shopping list if there is anything on it: 16:00 list.show?any
  every day at 7 send me my shopping list and tell me if I need an umbrella: 07:00 list.show weather.forecast?rain
  let me know at 8pm every day if there's anything on tomorrow: 20:00 agenda.show(for tomorrow)?any
  every morning tell me if I have anything on: 07:00 agenda.show?any
  "if it's going to rain, tell me every morning at 6": 06:00 weather.forecast?rain
  tell me each morning if it will not rain: 07:00
  every day at 9am send me a poem and my shopping list: 09:00
  remind me every day at 7am to check the weather: null
  every day at 7am tell me to take my pills: null
  send me a reminder every day at 8am to take my pills: null
  send me the weather for tomorrow at 5pm: null
  every monday at 9am add standup to my calendar: null
  give me the hourly forecast: null
  hourly weather: null
  give me 3pm Sydney time as Singapore time: null
  send me the weather every day at 7am and 7pm: null
  tell me the weather tomorrow: null
  tell me the weather tomorrow at 5pm: null
  send me the weather for tomorrow: null
  don't send me the weather every day at 7am: null
  why do you send me the weather every day at 7am: null
  tell me why I wake up every night at 3am: null
  every day at 7 I go running: null
  what reminders do I have every monday at 9am: null
  send me the weather every day at 7am except on weekends: null
de:
  schick mir jeden Tag um 7 das Wetter und meine Termine: 07:00 weather.forecast agenda.show
  kannst du mir jeden Abend um 20 Uhr das Wetter für morgen schicken: 20:00 weather.forecast(für morgen)
  sag mir jeden Morgen Bescheid, wenn es regnet: 07:00 weather.forecast?rain
  sag mir jeden Morgen, ob es regnet: 07:00 weather.forecast
  schick mir morgen um 17 Uhr meine Einkaufsliste: 17:00 list.show
  erinnere mich jeden Tag um 7 Uhr an das Wetter: null
es:
  todos los días a las 7 envíame el tiempo y mi agenda: 07:00 weather.forecast agenda.show
  avísame cada mañana si va a llover: 07:00 weather.forecast?rain
  mándame mi lista de la compra mañana a las 17:00: 17:00 list.show
  recuérdame todos los días a las 7:00 mirar el tiempo: null
fr:
  tous les jours à 7h envoie-moi la météo et mon agenda: 07:00 weather.forecast agenda.show
  dis-moi chaque matin s'il va pleuvoir: 07:00 weather.forecast?rain
  peux-tu m'envoyer ma liste de courses demain à 17h: 17:00 list.show
  rappelle-moi tous les jours à 7h de regarder la météo: null
ru:
  каждый день в 7 присылай мне погоду и мое расписание: 07:00 weather.forecast agenda.show
  сообщай мне каждое утро, если будет дождь: 07:00 weather.forecast?rain
  завтра в 17:00 пришли мне список покупок: 17:00 list.show
  напоминай мне каждый день в 7 утра посмотреть погоду: null
zh:
  每天早上7点给我发天气和我的日程: 07:00 weather.forecast agenda.show
  每天晚上8点告诉我明天的天气: 20:00 weather.forecast(明天)
  每天早上如果会下雨就告诉我: 07:00 weather.forecast?rain
  明天下午5点把购物清单发给我: 17:00 list.show
  每天早上七点把天气和我的日程发给我: 07:00 weather.forecast agenda.show
  告诉我每小时天气: null
  每天早上7点提醒我看天气: null
