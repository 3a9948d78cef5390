# Model-written, without sight of the skills' examples or patterns.
cases:
  - name: "weather for the trip, then the next day"
    timezone: Europe/Berlin
    turns:
      - {say: "whats the weather in madrid", route: direct, reply: ["Madrid"]}
      - {say: "and tomorrow?", route: direct, reply: ["Madrid"]}
      - {say: "what about lisbon", route: direct, reply: ["Lisbon"], not_reply: ["Madrid"]}
      - {say: "ta", route: direct, not_reply: ["Lisbon"]}
  - name: "weather then the clock there"
    timezone: Europe/Berlin
    turns:
      - {say: "weather tokyo", route: direct, reply: ["Tokyo"]}
      - {say: "what time is it there", route: direct, reply: ["Tokyo"]}
      - {say: "and in sydney", route: direct, reply: ["Sydney"], not_reply: ["Tokyo"]}
  - name: "wrong city for the forecast"
    timezone: Europe/Berlin
    turns:
      - {say: "forecast for vienna tomorrow", route: direct, reply: ["Vienna"]}
      - {say: "sorry i meant prague", route: direct, reply: ["Prague"]}
      - {say: "and the weekend", route: direct, reply: ["Prague"], not_reply: ["Vienna"]}
  - name: "home city feeds the forecast"
    timezone: Europe/Berlin
    turns:
      - {say: "i live in munich", route: direct, reply: ["Munich"]}
      - {say: "do i need an umbrella tomorrow", route: direct, reply: ["Munich"]}
      - {say: "how about in amsterdam", route: direct, reply: ["Amsterdam"], not_reply: ["Munich"]}
  - name: "ringing relatives abroad"
    timezone: Europe/Berlin
    turns:
      - {say: "what time is it in toronto", route: direct, reply: ["Toronto"]}
      - {say: "vancouver?", route: direct, reply: ["Vancouver"], not_reply: ["Toronto"]}
      - {say: "n singapore", route: direct, reply: ["Singapore"], not_reply: ["Vancouver"]}
  - name: "splitting the bill"
    timezone: Europe/Berlin
    turns:
      - {say: "84 + 36", route: direct, reply: ["120"]}
      - {say: "divided by 4", route: direct, reply: ["30"]}
      - {say: "plus 5", route: direct, reply: ["35"]}
      - {say: "cheers", route: direct, not_reply: ["35"]}
  - name: "mistyped factor"
    timezone: Europe/Berlin
    turns:
      - {say: "23*17", route: direct, reply: ["391"]}
      - {say: "oops 18 not 17", route: direct, reply: ["414"]}
      - {say: "half of that", route: direct, reply: ["207"]}
  - name: "oven temperatures"
    timezone: Europe/Berlin
    turns:
      - {say: "350f in celsius", route: direct, reply: [["176.6", "176.7", "176.67", "177"]]}
      - {say: "and 425", route: direct, reply: [["218.3", "218.33", "218"]]}
      - {say: "392?", route: direct, reply: ["200"]}
  - name: "baking weights"
    timezone: Europe/Berlin
    turns:
      - {say: "how many grams is 2.5 kg", route: direct, reply: ["2500"]}
      - {say: "and in pounds", route: direct, reply: [["5.51", "5.5"]]}
      - {say: "👍", route: direct, not_reply: ["5.51"]}
  - name: "holiday money"
    timezone: Europe/Berlin
    turns:
      - {say: "200 euros in dollars", route: direct, reply: ["200", ["USD", "dollar", "$"]]}
      - {say: "and in pounds", route: direct, reply: ["200", ["GBP", "pound", "£"]], not_reply: ["USD"]}
      - {say: "what about 350", route: direct, reply: ["350", ["GBP", "pound", "£"]]}
  - name: "currency the other way"
    timezone: Europe/Berlin
    turns:
      - {say: "75 pounds to euros", route: direct, reply: ["75", ["GBP", "pound", "£"]]}
      - {say: "other way round", route: direct, reply: ["75", ["EUR", "euro", "€"], ["GBP", "pound", "£"]]}
  - name: "shopping one thing after another"
    timezone: Europe/Berlin
    turns:
      - {say: "add milk to the shopping list", route: direct, reply: ["milk"]}
      - {say: "butter too", route: direct, reply: ["butter"]}
      - {say: "and eggs", route: direct, reply: ["eggs"]}
      - {say: "whats on the list", route: direct, reply: ["milk", "butter", "eggs"], not_reply: ["butter too", "and eggs"]}
  - name: "swapped the item just added"
    timezone: Europe/Berlin
    turns:
      - {say: "add apples to shopping list", route: direct, reply: ["apples"]}
      - {say: "no pears", route: direct, reply: ["pears"]}
      - {say: "show my shopping list", route: direct, reply: ["pears"], not_reply: ["apples"]}
  - name: "crossing off in the shop"
    timezone: Europe/Berlin
    turns:
      - {say: "shopping list add onions, garlic, lemons and pasta", route: direct, reply: ["onions", "garlic", "lemons", "pasta"]}
      - {say: "cross off onions", route: direct, reply: ["onions"]}
      - {say: "garlic too", route: direct, reply: ["garlic"]}
      - {say: "whats left", route: direct, reply: ["lemons", "pasta"], not_reply: ["onions", "garlic"]}
  - name: "list asks what to add"
    timezone: Europe/Berlin
    turns:
      - {say: "add something to my shopping list", route: direct}
      - {say: "dishwasher tabs", route: direct, reply: ["dishwasher tabs"]}
      - {say: "show my shopping list", route: direct, reply: ["dishwasher tabs"], not_reply: ["something"]}
  - name: "which list gets it"
    timezone: Europe/Berlin
    turns:
      - {say: "add cheese to the shopping list", route: direct, reply: ["cheese"]}
      - {say: "add compost to the garden list", route: direct, reply: ["compost"]}
      - {say: "put cheese on the party list as well", route: direct, reply: ["cheese", "party"]}
      - {say: "show garden list", route: direct, reply: ["compost"], not_reply: ["cheese"]}
      - {say: "party?", route: direct, reply: ["cheese"], not_reply: ["compost"]}
  - name: "quantity changed on the list"
    timezone: Europe/Berlin
    turns:
      - {say: "put 6 eggs on the shopping list", route: direct, reply: ["6", "eggs"]}
      - {say: "make that 12", route: direct, reply: ["12"]}
      - {say: "whats on my shopping list", route: direct, reply: ["12", "eggs"], not_reply: ["6 eggs"]}
  - name: "list and reminder in one breath"
    timezone: Europe/Berlin
    turns:
      - {say: "add nappies to the shopping list and remind me tomorrow at 9am to ring the bank", route: direct, reply: ["nappies", ["09:00", "9:00"], "bank"]}
      - {say: "show shopping list", route: direct, reply: ["nappies"], not_reply: ["bank"]}
      - {say: "my reminders", route: direct, reply: ["bank", ["09:00", "9:00"]], not_reply: ["nappies"]}
  - name: "undoing a removal"
    timezone: Europe/Berlin
    turns:
      - {say: "add bin bags and foil to the shopping list", route: direct, reply: ["bin bags", "foil"]}
      - {say: "remove foil", route: direct, reply: ["foil"]}
      - {say: "no wait put it back", route: direct, reply: ["foil"]}
      - {say: "show shopping list", route: direct, reply: ["bin bags", "foil"]}
  - name: "make it six"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 5pm to call sam", route: direct, reply: ["17:00", "sam"]}
      - {say: "make it 6", route: direct, reply: ["18:00"]}
      - {say: "what reminders do i have", route: direct, reply: ["sam", "18:00"], not_reply: ["17:00", "06:00", "6:00"]}
  - name: "dentist moved by name"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me about the dentist tomorrow at 2pm", route: direct, reply: ["dentist", "14:00"]}
      - {say: "remind me tomorrow 8pm to put the bins out", route: direct, reply: ["bins", "20:00"]}
      - {say: "move the dentist to 4pm", route: direct, reply: ["dentist", "16:00"]}
      - {say: "list reminders", route: direct, reply: ["16:00", "20:00", "bins"], not_reply: ["14:00"]}
  - name: "pushed back half an hour"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorow at 6pm to start the roast", route: direct, reply: ["18:00", "roast"]}
      - {say: "push it back half an hour", route: direct, reply: ["18:30"]}
      - {say: "show reminders", route: direct, reply: ["roast", "18:30"], not_reply: ["18:00"]}
  - name: "forget that reminder"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 8am to water the ferns", route: direct, reply: ["ferns", ["08:00", "8:00"]]}
      - {say: "remind me in 2 hours to hang up the washing", route: direct, reply: ["washing"]}
      - {say: "forget that", route: direct}
      - {say: "show my reminders", route: direct, reply: ["ferns"], not_reply: ["washing"]}
  - name: "reminder asks what"
    timezone: Europe/Berlin
    turns:
      - {say: "set a reminder for tomorrow 4pm", route: direct}
      - {say: "its to collect the parcel", route: direct, reply: ["parcel", "16:00"]}
      - {say: "my reminders", route: direct, reply: ["collect the parcel", "16:00"], not_reply: ["its to"]}
  - name: "one answer fills both"
    timezone: Europe/Berlin
    turns:
      - {say: "i need a reminder", route: direct}
      - {say: "tomorrow 7pm, phone grandma", route: direct, reply: ["grandma", "19:00"]}
      - {say: "make it quarter past", route: direct, reply: ["19:15"]}
      - {say: "show reminders", route: direct, reply: ["grandma", "19:15"], not_reply: ["19:00"]}
  - name: "morning or evening pills"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me every day at 8 to take my pills", route: direct}
      - {say: "in the evening", route: direct, reply: ["20:00"]}
      - {say: "what reminders have i got", route: direct, reply: ["pills", "20:00"], not_reply: ["08:00", "8:00"]}
  - name: "a sum in the middle of a question"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me to transfer the pocket money", route: direct}
      - {say: "hang on whats 12 times 4", route: direct, reply: ["48"]}
      - {say: "tomorrow at 6pm", route: direct, reply: ["pocket money", "18:00"]}
      - {say: "show reminders", route: direct, reply: ["pocket money", "18:00"]}
  - name: "answer corrects the subject"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me to call the school", route: direct}
      - {say: "sorry call the doctor, tomorrow at 9am", route: direct, reply: ["doctor", ["09:00", "9:00"]]}
      - {say: "show my reminders", route: direct, reply: ["doctor", ["09:00", "9:00"]], not_reply: ["school"]}
  - name: "picking a reminder by number"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 10am to call the garage", route: direct, reply: ["garage", "10:00"]}
      - {say: "remind me tomorrow at 3pm to call aunt rosa", route: direct, reply: ["rosa", "15:00"]}
      - {say: "cancel the call reminder", route: direct, reply: ["garage", "rosa"]}
      - {say: "2", route: direct, reply: ["rosa"]}
      - {say: "show my reminders", route: direct, reply: ["garage"], not_reply: ["rosa"]}
  - name: "skip one morning"
    timezone: Europe/Berlin
    turns:
      - {say: "set an alarm for 6:45am every day", route: direct, reply: [["06:45", "6:45"]]}
      - {say: "skip tomorrow", route: direct}
      - {say: "what alarms do i have", route: direct, reply: [["06:45", "6:45"]]}
  - name: "made into a daily one"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 9pm to feed the fish", route: direct, reply: ["fish", "21:00"]}
      - {say: "make it every day", route: direct, reply: ["21:00"]}
      - {say: "actually 8:30pm", route: direct, reply: ["20:30"]}
      - {say: "show my reminders", route: direct, reply: ["fish", "20:30"], not_reply: ["21:00"]}
  - name: "waking takes the morning"
    timezone: Europe/Berlin
    turns:
      - {say: "wake me at 6 tomorrow", route: direct, reply: [["06:00", "6:00"]], not_reply: ["18:00"]}
      - {say: "ugh 20 mins later", route: direct, reply: [["06:20", "6:20"]]}
      - {say: "my alarms", route: direct, reply: [["06:20", "6:20"]], not_reply: ["06:00", "6:00"]}
  - name: "timer asks how long"
    timezone: Europe/Berlin
    turns:
      - {say: "start a timer", route: direct}
      - {say: "25 min", route: direct, reply: ["25"]}
      - {say: "no make it 40", route: direct, reply: ["40"]}
      - {say: "how much time is left on it", route: direct, reply: [["40", "39"]]}
  - name: "two timers, one stopped"
    timezone: Europe/Berlin
    turns:
      - {say: "set a chicken timer for 50 minutes and a potato timer for 30 minutes", route: direct, reply: ["chicken", "50", "potato", "30"]}
      - {say: "stop the potato one", route: direct, reply: ["potato"]}
      - {say: "what timers are running", route: direct, reply: ["chicken"], not_reply: ["potato"]}
  - name: "same time, another errand"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 5:30pm to get cash", route: direct, reply: ["cash", "17:30"]}
      - {say: "also to buy stamps, same time", route: direct, reply: ["stamps", "17:30"]}
      - {say: "show my reminders", route: direct, reply: ["cash", "stamps", "17:30"], not_reply: ["same time"]}
  - name: "a note taken back"
    timezone: Europe/Berlin
    turns:
      - {say: "note that the boiler code is 4471", route: direct, reply: ["4471"]}
      - {say: "remember that leo wears size 31 shoes", route: direct, reply: ["31"]}
      - {say: "scratch that", route: direct}
      - {say: "show my notes", route: direct, reply: ["4471"], not_reply: ["shoes"]}
  - name: "name misspelt"
    timezone: Europe/Berlin
    turns:
      - {say: "my name is Jonsa", route: direct, reply: ["Jonsa"]}
      - {say: "sorry, Jonas", route: direct, reply: ["Jonas"]}
      - {say: "whats my name", route: direct, reply: ["Jonas"], not_reply: ["Jonsa"]}
  - name: "who does the dishes"
    timezone: Europe/Berlin
    turns:
      - {say: "flip a coin", route: direct, reply: [["heads", "tails"]]}
      - {say: "again", route: direct, reply: [["heads", "tails"]]}
      - {say: "one more time", route: direct, reply: [["heads", "tails"]]}
  - name: "board game without dice"
    timezone: Europe/Berlin
    turns:
      - {say: "roll a die", route: direct, reply: [["1", "2", "3", "4", "5", "6"]]}
      - {say: "another", route: direct, reply: [["1", "2", "3", "4", "5", "6"]]}
      - {say: "pick a number between 100 and 103", route: direct, reply: [["100", "101", "102", "103"]]}
      - {say: "again pls", route: direct, reply: [["100", "101", "102", "103"]]}
  - name: "checking usage after a sum"
    timezone: Europe/Berlin
    turns:
      - {say: "144/12", route: direct, reply: ["12"]}
      - {say: "squared", route: direct, reply: ["144"]}
      - {say: "my usage", route: direct}
      - {say: "alright thanks", route: direct, not_reply: ["144"]}
  - name: "天气追问"
    timezone: Europe/Berlin
    turns:
      - {say: "上海今天天气怎么样", route: direct, reply: [["上海", "Shanghai"]]}
      - {say: "明天呢", route: direct, reply: [["上海", "Shanghai"]]}
      - {say: "那北京呢", route: direct, reply: [["北京", "Beijing"]], not_reply: ["上海", "Shanghai"]}
      - {say: "好的谢谢", route: direct, not_reply: ["北京"]}
  - name: "改成四点"
    timezone: Europe/Berlin
    turns:
      - {say: "明天下午三点提醒我接孩子", route: direct, reply: ["接孩子", "15:00"]}
      - {say: "改成四点", route: direct, reply: ["16:00"]}
      - {say: "我有哪些提醒", route: direct, reply: ["接孩子", "16:00"], not_reply: ["15:00", "04:00", "4:00"]}
  - name: "购物清单接着加"
    timezone: Europe/Berlin
    turns:
      - {say: "购物清单加上牛奶", route: direct, reply: ["牛奶"]}
      - {say: "还有鸡蛋", route: direct, reply: ["鸡蛋"]}
      - {say: "酱油也要", route: direct, reply: ["酱油"]}
      - {say: "看下购物清单", route: direct, reply: ["牛奶", "鸡蛋", "酱油"], not_reply: ["还有鸡蛋", "也要"]}
  - name: "接着算"
    timezone: Europe/Berlin
    turns:
      - {say: "128加72等于多少", route: direct, reply: ["200"]}
      - {say: "再乘以3", route: direct, reply: ["600"]}
      - {say: "除以8呢", route: direct, reply: ["75"]}
  - name: "换外币"
    timezone: Europe/Berlin
    turns:
      - {say: "100欧元是多少美元", route: direct, reply: ["100", ["USD", "美元", "$"]]}
      - {say: "日元呢", route: direct, reply: ["100", ["JPY", "日元", "¥"]], not_reply: ["USD", "美元"]}
      - {say: "那500呢", route: direct, reply: ["500", ["JPY", "日元", "¥"]]}
  - name: "算了不提醒了"
    timezone: Europe/Berlin
    turns:
      - {say: "提醒我给妈妈打电话", route: direct}
      - {say: "算了不用了", route: direct}
      - {say: "我的提醒", route: direct, not_reply: ["妈妈"]}
  - name: "一句话两件事"
    timezone: Europe/Berlin
    turns:
      - {say: "把大米加到购物清单，然后明天早上八点提醒我倒垃圾", route: direct, reply: ["大米", "倒垃圾", ["08:00", "8:00"]]}
      - {say: "看看购物清单", route: direct, reply: ["大米"], not_reply: ["垃圾"]}
  - name: "计时再加几分钟"
    timezone: Europe/Berlin
    turns:
      - {say: "计时20分钟", route: direct, reply: ["20"]}
      - {say: "再加5分钟", route: direct, reply: [["5", "25", "24"]]}
      - {say: "还剩多久", route: direct, reply: [["25", "24"]]}
  - name: "再抛一次"
    timezone: Europe/Berlin
    turns:
      - {say: "抛个硬币", route: direct, reply: [["正面", "反面"]]}
      - {say: "再来一次", route: direct, reply: [["正面", "反面"]]}
      - {say: "行 谢啦", route: direct, not_reply: ["正面", "反面"]}
  - name: "trap: and the traffic"
    timezone: Europe/Berlin
    turns:
      - {say: "whats it like in berlin today weather wise", route: direct, reply: ["Berlin"]}
      - {say: "and the traffic?", route: model}
  - name: "trap: friend named like a city"
    timezone: Europe/Berlin
    turns:
      - {say: "hows the weather in sydney", route: direct, reply: ["Sydney"]}
      - {say: "what about paris hilton, how old is she now", route: model}
  - name: "trap: what to see there"
    timezone: Europe/Berlin
    turns:
      - {say: "forecast barcelona this weekend", route: direct, reply: ["Barcelona"]}
      - {say: "whats worth seeing there with a 5 year old", route: model}
  - name: "trap: and in the middle ages"
    timezone: Europe/Berlin
    turns:
      - {say: "time in cairo", route: direct, reply: ["Cairo"]}
      - {say: "and in ancient egypt how did they tell time", route: model}
  - name: "trap: plus a complaint"
    timezone: Europe/Berlin
    turns:
      - {say: "1200 - 475", route: direct, reply: ["725"]}
      - {say: "plus the car needs new tyres, how do people afford this", route: model}
  - name: "trap: and in french"
    timezone: Europe/Berlin
    turns:
      - {say: "17 + 54", route: direct, reply: ["71"]}
      - {say: "and in french?", route: model}
  - name: "trap: is that a lot"
    timezone: Europe/Berlin
    turns:
      - {say: "12 km in miles", route: direct, reply: [["7.45", "7.46", "7.5"]]}
      - {say: "is that too far for a beginner", route: model}
  - name: "trap: send the money"
    timezone: Europe/Berlin
    turns:
      - {say: "50 pounds in euros", route: direct, reply: ["50", ["EUR", "euro", "€"]]}
      - {say: "ok send that to my sister", route: model}
  - name: "trap: and a question after adding"
    timezone: Europe/Berlin
    turns:
      - {say: "put leeks and potatoes on the shopping list", route: direct, reply: ["leeks", "potatoes"]}
      - {say: "and what can i cook with those", route: model}
      - {say: "whats on the shopping list", route: direct, reply: ["leeks", "potatoes"], not_reply: ["what can"]}
  - name: "trap: too expensive"
    timezone: Europe/Berlin
    turns:
      - {say: "add raspberries to the grocery list", route: direct, reply: ["raspberries"]}
      - {say: "blueberries too", route: direct, reply: ["blueberries"]}
      - {say: "so expensive too", route: model}
      - {say: "show grocery list", route: direct, reply: ["raspberries", "blueberries"], not_reply: ["expensive"]}
  - name: "trap: no idea"
    timezone: Europe/Berlin
    turns:
      - {say: "add tahini to shopping list", route: direct, reply: ["tahini"]}
      - {say: "no idea where they keep it in the shop tho", route: model}
      - {say: "show shopping list", route: direct, reply: ["tahini"], not_reply: ["no idea"]}
  - name: "trap: done with this week"
    timezone: Europe/Berlin
    turns:
      - {say: "add tax return to my todo list", route: direct, reply: ["tax return"]}
      - {say: "so done with this week honestly", route: model}
      - {say: "show my todo list", route: direct, reply: ["tax return"]}
  - name: "trap: move the sofa"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 11am to hoover", route: direct, reply: ["hoover", "11:00"]}
      - {say: "move the sofa to the window or leave it, what do you think", route: model}
      - {say: "my reminders", route: direct, reply: ["hoover", "11:00"], not_reply: ["sofa"]}
  - name: "trap: cancel a subscription"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 8pm to check the bank statement", route: direct, reply: ["statement", "20:00"]}
      - {say: "cancel my netflix", route: model}
      - {say: "show reminders", route: direct, reply: ["statement", "20:00"]}
  - name: "trap: skip breakfast"
    timezone: Europe/Berlin
    turns:
      - {say: "wake me at 6:15am every weekday", route: direct, reply: [["06:15", "6:15"]]}
      - {say: "skip breakfast or eat on the train, whats healthier", route: model}
  - name: "trap: how long do eggs keep"
    timezone: Europe/Berlin
    turns:
      - {say: "egg timer for 7 minutes", route: direct, reply: ["7"]}
      - {say: "how long do they keep once boiled", route: model}
  - name: "trap: a question where a time was asked"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me to prune the roses", route: direct}
      - {say: "when is the best time of year for that actually", route: model}
  - name: "trap: a joke where a duration was asked"
    timezone: Europe/Berlin
    turns:
      - {say: "set a timer", route: direct}
      - {say: "tell me a joke about 2 penguins first", route: model}
  - name: "trap: the first one was a film"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 6pm to buy cinema tickets", route: direct, reply: ["cinema", "18:00"]}
      - {say: "remind me tomorrow at 7pm to buy popcorn", route: direct, reply: ["popcorn", "19:00"]}
      - {say: "cancel the buy reminder", route: direct, reply: ["cinema", "popcorn"]}
      - {say: "who directed the first one of the dune films", route: model}
      - {say: "show my reminders", route: direct, reply: ["cinema", "popcorn"]}
  - name: "trap: actually I am nervous"
    timezone: Europe/Berlin
    turns:
      - {say: "call me Tess", route: direct, reply: ["Tess"]}
      - {say: "actually im really nervous about tomorrow", route: model}
      - {say: "whats my name", route: direct, reply: ["Tess"], not_reply: ["nervous"]}
  - name: "trap: half of it cannot be done"
    timezone: Europe/Berlin
    turns:
      - {say: "add lentils to the shopping list", route: direct, reply: ["lentils"]}
      - {say: "add carrots too and turn off the kitchen lights", route: model}
  - name: "trap: 房价呢"
    timezone: Europe/Berlin
    turns:
      - {say: "东京现在几点", route: direct, reply: [["东京", "Tokyo"]]}
      - {say: "那边房价呢", route: model}
  - name: "trap: 我也累了"
    timezone: Europe/Berlin
    turns:
      - {say: "把洗衣液加到购物清单", route: direct, reply: ["洗衣液"]}
      - {say: "唉 我也累了", route: model}
      - {say: "购物清单有什么", route: direct, reply: ["洗衣液"], not_reply: ["累了"]}
  - name: "trap: 三点建议"
    timezone: Europe/Berlin
    turns:
      - {say: "明天上午十点提醒我去面试", route: direct, reply: ["面试", "10:00"]}
      - {say: "给我三点建议吧", route: model}
      - {say: "查看提醒", route: direct, reply: ["面试", "10:00"], not_reply: ["15:00", "03:00", "3:00"]}
  - name: "trap: 不是在回答时间"
    timezone: Europe/Berlin
    turns:
      - {say: "提醒我去体检", route: direct}
      - {say: "体检前一天晚上能喝水吗", route: model}
  - name: "starting the list afresh"
    timezone: Europe/Berlin
    turns:
      - {say: "add salami and olives to the shopping list", route: direct, reply: ["salami", "olives"]}
      - {say: "ah we did that shop already, clear it", route: direct}
      - {say: "add porridge oats to the shopping list", route: direct, reply: ["porridge oats"]}
      - {say: "show it", route: direct, reply: ["porridge oats"], not_reply: ["salami", "olives"]}
  - name: "rain for the school run"
    timezone: Europe/Berlin
    turns:
      - {say: "is it gonna rain in hamburg tomorrow morning", route: direct, reply: ["Hamburg"]}
      - {say: "and in the afternoon", route: direct, reply: ["Hamburg"]}
      - {say: "day after?", route: direct, reply: ["Hamburg"]}
  - name: "clock then the weather there"
    timezone: Europe/Berlin
    turns:
      - {say: "time in chicago?", route: direct, reply: ["Chicago"]}
      - {say: "hows the weather over there", route: direct, reply: ["Chicago"]}
      - {say: "ok thx", route: direct, not_reply: ["Chicago"]}
  - name: "weather asks which city"
    timezone: Europe/Berlin
    turns:
      - {say: "weather in italy tomorrow", route: direct}
      - {say: "milan", route: direct, reply: ["Milan"]}
      - {say: "rome?", route: direct, reply: ["Rome"], not_reply: ["Milan"]}
  - name: "two forecasts at once"
    timezone: Europe/Berlin
    turns:
      - {say: "weather in paris and what time is it in new york", route: direct, reply: ["Paris", "New York"]}
      - {say: "great thanks", route: direct, not_reply: ["Paris"]}
  - name: "meeting time in other zones"
    timezone: Europe/Berlin
    turns:
      - {say: "whats 3pm tokyo time in utc", route: direct, reply: [["06:00", "6:00"]]}
      - {say: "and 5pm", route: direct, reply: [["08:00", "8:00"]]}
  - name: "tip percentages"
    timezone: Europe/Berlin
    turns:
      - {say: "whats 15% of 80", route: direct, reply: ["12"]}
      - {say: "and 20%?", route: direct, reply: ["16"]}
      - {say: "what about of 140", route: direct, reply: ["28"]}
  - name: "rent for the year"
    timezone: Europe/Berlin
    turns:
      - {say: "how much is 950 times 12", route: direct, reply: ["11400"]}
      - {say: "minus 600", route: direct, reply: ["10800"]}
      - {say: "now divide that by 3", route: direct, reply: ["3600"]}
      - {say: "double it", route: direct, reply: ["7200"]}
  - name: "running distances"
    timezone: Europe/Berlin
    turns:
      - {say: "10 miles in km", route: direct, reply: [["16.09", "16.1"]]}
      - {say: "what about 25", route: direct, reply: [["40.23", "40.2"]]}
      - {say: "in meters", route: direct, reply: [["40233.6", "40234", "40233"]]}
  - name: "conversion asks for the unit"
    timezone: Europe/Berlin
    turns:
      - {say: "convert 6 feet", route: direct}
      - {say: "to cm", route: direct, reply: [["182.88", "182.9", "183"]]}
      - {say: "no wait 5 feet", route: direct, reply: ["152.4"]}
  - name: "price from a japanese shop"
    timezone: Europe/Berlin
    turns:
      - {say: "how much is 4800 yen in euro", route: direct, reply: ["4800", ["EUR", "euro", "€"]]}
      - {say: "and 12000", route: direct, reply: ["12000", ["JPY", "yen", "¥"]]}
      - {say: "in dollars pls", route: direct, reply: ["12000", ["USD", "dollar", "$"]]}
  - name: "a sum and a conversion together"
    timezone: Europe/Berlin
    turns:
      - {say: "whats 14 x 6 and how many cm is 10 inches", route: direct, reply: ["84", "25.4"]}
      - {say: "perfect", route: direct, not_reply: ["84"]}
  - name: "rambling at the fridge"
    timezone: Europe/Berlin
    turns:
      - {say: "can you put yoghurt on the shopping list please", route: direct, reply: ["yoghurt"]}
      - {say: "oh and while i think of it bananas as well", route: direct, reply: ["bananas"]}
      - {say: "show shopping list", route: direct, reply: ["yoghurt", "bananas"], not_reply: ["think of it", "as well"]}
  - name: "put on the wrong list"
    timezone: Europe/Berlin
    turns:
      - {say: "add bread to my shopping list", route: direct, reply: ["bread"]}
      - {say: "add call plumber to my shopping list", route: direct, reply: ["plumber"]}
      - {say: "oops that should go on the todo list", route: direct, reply: ["plumber"]}
      - {say: "show shopping list", route: direct, reply: ["bread"], not_reply: ["plumber"]}
      - {say: "and the todo list", route: direct, reply: ["plumber"], not_reply: ["bread"]}
  - name: "never mind the crisps"
    timezone: Europe/Berlin
    turns:
      - {say: "add coffee to the grocery list", route: direct, reply: ["coffee"]}
      - {say: "also crisps", route: direct, reply: ["crisps"]}
      - {say: "nvm", route: direct}
      - {say: "show the grocery list", route: direct, reply: ["coffee"], not_reply: ["crisps"]}
  - name: "packing for camp"
    timezone: Europe/Berlin
    turns:
      - {say: "start a packing list", route: direct, reply: ["packing"]}
      - {say: "add sunscreen and towels", route: direct, reply: ["sunscreen", "towels"]}
      - {say: "plus a torch", route: direct, reply: ["torch"]}
      - {say: "read it back", route: direct, reply: ["sunscreen", "towels", "torch"]}
  - name: "offered the peanut butter"
    timezone: Europe/Berlin
    turns:
      - {say: "add peanut butter and flour to my shopping list", route: direct, reply: ["peanut butter", "flour"]}
      - {say: "cross off butter", route: direct, reply: ["peanut butter"]}
      - {say: "yes", route: direct, reply: ["peanut butter"]}
      - {say: "show shopping list", route: direct, reply: ["flour"], not_reply: ["peanut"]}
  - name: "add one and remove another"
    timezone: Europe/Berlin
    turns:
      - {say: "add tomatoes and cucumber to the shopping list", route: direct, reply: ["tomatoes", "cucumber"]}
      - {say: "take cucumber off the shopping list and add peppers", route: direct, reply: ["cucumber", "peppers"]}
      - {say: "show the list", route: direct, reply: ["tomatoes", "peppers"], not_reply: ["cucumber"]}
  - name: "typo in the item"
    timezone: Europe/Berlin
    turns:
      - {say: "add mozarela to shopping list", route: direct, reply: ["mozarela"]}
      - {say: "*mozzarella", route: direct, reply: ["mozzarella"]}
      - {say: "shopping list", route: direct, reply: ["mozzarella"], not_reply: ["mozarela"]}
  - name: "chores ticked off"
    timezone: Europe/Berlin
    turns:
      - {say: "add fix the gate to my todo list", route: direct, reply: ["fix the gate"]}
      - {say: "another one: descale kettle", route: direct, reply: ["descale kettle"]}
      - {say: "fix the gate is done", route: direct, reply: ["gate"]}
      - {say: "whats on my todo list", route: direct, reply: ["descale kettle"], not_reply: ["gate", "another one"]}
  - name: "no 730"
    timezone: Europe/Berlin
    turns:
      - {say: "set an alarm for 7am tomorrow", route: direct, reply: [["07:00", "7:00"]]}
      - {say: "no 730", route: direct, reply: [["07:30", "7:30"]]}
      - {say: "show my alarms", route: direct, reply: [["07:30", "7:30"]], not_reply: ["07:00", "7:00", "19:30"]}
      - {say: "k night", route: direct}
  - name: "another day, same hour"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me to pay the nursery tomorrow at 10am", route: direct, reply: ["nursery", "10:00"]}
      - {say: "actually move it to the day after tomorrow", route: direct, reply: ["10:00"]}
      - {say: "and make it 11", route: direct, reply: ["11:00"]}
      - {say: "reminders?", route: direct, reply: ["nursery", "11:00"], not_reply: ["10:00", "23:00"]}
  - name: "wrong person in the reminder"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at noon to text julia", route: direct, reply: ["julia", "12:00"]}
      - {say: "not julia, hannah", route: direct, reply: ["hannah"]}
      - {say: "what are my reminders", route: direct, reply: ["hannah", "12:00"], not_reply: ["julia"]}
  - name: "reminder asks when"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me to book the vet", route: direct}
      - {say: "tomorrow at 9:30am", route: direct, reply: ["vet", ["09:30", "9:30"]]}
      - {say: "thank you!", route: direct, not_reply: ["09:30", "9:30"]}
  - name: "reminder from nothing"
    timezone: Europe/Berlin
    turns:
      - {say: "set a reminder", route: direct}
      - {say: "renew passport", route: direct}
      - {say: "umm tomorrow at 1pm i guess", route: direct, reply: ["passport", "13:00"]}
      - {say: "list my reminders", route: direct, reply: ["renew passport", "13:00"], not_reply: ["i guess"]}
  - name: "school pickup am or pm"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me to pick up the kids at 3:15 on weekdays", route: direct}
      - {say: "pm", route: direct, reply: ["15:15"]}
      - {say: "show my reminders", route: direct, reply: ["kids", "15:15"]}
  - name: "question cancelled"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me to email the landlord", route: direct}
      - {say: "actually never mind", route: direct}
      - {say: "any reminders?", route: direct, not_reply: ["landlord"]}
  - name: "weather in the middle of a question"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me to wash the car", route: direct}
      - {say: "whats the weather in berlin tomorrow", route: direct, reply: ["Berlin"]}
      - {say: "ok tomorrow 11am then", route: direct, reply: ["wash the car", "11:00"]}
  - name: "which of two alarms"
    timezone: Europe/Berlin
    turns:
      - {say: "alarm tomorrow 7am", route: direct, reply: [["07:00", "7:00"]]}
      - {say: "and another for 7pm tomorrow", route: direct, reply: ["19:00"]}
      - {say: "cancel my 7 oclock alarm", route: direct, reply: [["07:00", "7:00"], "19:00"]}
      - {say: "the evening one", route: direct, reply: ["19:00"]}
      - {say: "show alarms", route: direct, reply: [["07:00", "7:00"]], not_reply: ["19:00"]}
  - name: "clearing tomorrow"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow 9am about yoga", route: direct, reply: ["yoga", ["09:00", "9:00"]]}
      - {say: "remind me tomorrow 2pm about the haircut", route: direct, reply: ["haircut", "14:00"]}
      - {say: "remind me in 5 days at 10am to return the library books", route: direct, reply: ["library", "10:00"]}
      - {say: "cancel all my reminders for tomorrow", route: direct}
      - {say: "show reminders", route: direct, reply: ["library"], not_reply: ["yoga", "haircut"]}
  - name: "ending a series"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me every monday at 7pm to put out the recycling", route: direct, reply: ["recycling", "19:00"]}
      - {say: "remind me tomorrow at 8am to pack the gym bag", route: direct, reply: ["gym bag", ["08:00", "8:00"]]}
      - {say: "stop reminding me about the recycling", route: direct, reply: ["recycling"]}
      - {say: "list reminders", route: direct, reply: ["gym bag"], not_reply: ["recycling"]}
  - name: "a bare appointment"
    timezone: Europe/Berlin
    turns:
      - {say: "physio tomorrow 3pm", route: direct, reply: ["physio"]}
      - {say: "yes", route: direct}
      - {say: "show my reminders", route: direct, reply: ["physio", "15:00"]}
  - name: "pasta needs longer"
    timezone: Europe/Berlin
    turns:
      - {say: "pasta timer 9 minutes", route: direct, reply: ["pasta", "9"]}
      - {say: "add 2 more minutes", route: direct, reply: [["2", "11", "10"]]}
      - {say: "how long left", route: direct, reply: [["11", "10"]]}
  - name: "pausing the bread"
    timezone: Europe/Berlin
    turns:
      - {say: "set a bread timer for 45 minutes", route: direct, reply: ["bread", "45"]}
      - {say: "pause it", route: direct, reply: [["bread", "45", "44"]]}
      - {say: "ok resume", route: direct, reply: [["bread", "45", "44"]]}
      - {say: "hows the bread timer doing", route: direct, reply: [["45", "44"]]}
  - name: "alarm and forecast at bedtime"
    timezone: Europe/Berlin
    turns:
      - {say: "wake me up tomorrow at 6:30am and whats the weather in cologne tomorrow", route: direct, reply: [["06:30", "6:30"], ["Cologne", "Köln"]]}
      - {say: "change the alarm to 6:50", route: direct, reply: [["06:50", "6:50"]]}
      - {say: "show alarms", route: direct, reply: [["06:50", "6:50"]], not_reply: ["06:30", "6:30"]}
  - name: "the key has moved"
    timezone: Europe/Berlin
    turns:
      - {say: "remember that the spare key is under the blue pot", route: direct, reply: ["blue pot"]}
      - {say: "sorry, green pot", route: direct, reply: ["green"]}
      - {say: "show my notes", route: direct, reply: ["spare key", "green pot"], not_reply: ["blue"]}
  - name: "note asks what"
    timezone: Europe/Berlin
    turns:
      - {say: "make a note", route: direct}
      - {say: "the bike lock is 9053", route: direct, reply: ["9053"]}
      - {say: "what are my notes", route: direct, reply: ["bike lock", "9053"]}
  - name: "introducing myself in one go"
    timezone: Europe/Berlin
    turns:
      - {say: "my name is Priya and i live in Frankfurt", route: direct, reply: ["Priya", "Frankfurt"]}
      - {say: "what do you know about me", route: direct, reply: ["Priya", "Frankfurt"]}
      - {say: "cool", route: direct, not_reply: ["Frankfurt"]}
  - name: "dinner by lot"
    timezone: Europe/Berlin
    turns:
      - {say: "pick one: pizza or sushi", route: direct, reply: [["pizza", "sushi"]]}
      - {say: "now curry or noodles", route: direct, reply: [["curry", "noodles"]], not_reply: ["pizza", "sushi"]}
      - {say: "ok", route: direct, not_reply: ["curry", "noodles"]}
  - name: "first look around"
    timezone: Europe/Berlin
    turns:
      - {say: "hiya", route: direct}
      - {say: "what can you do", route: direct, reply: ["remind", "weather"]}
      - {say: "ok add oat milk to my shopping list then", route: direct, reply: ["oat milk"]}
      - {say: "thanks, bye", route: direct, not_reply: ["oat milk"]}
  - name: "undo after a change of time"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 4:15pm to fetch mia from ballet", route: direct, reply: ["ballet", "16:15"]}
      - {say: "change that to 4:45", route: direct, reply: ["16:45"]}
      - {say: "undo", route: direct}
      - {say: "show my reminders", route: direct, reply: ["ballet", "16:15"], not_reply: ["16:45"]}
  - name: "那边几点"
    timezone: Europe/Berlin
    turns:
      - {say: "伦敦明天下雨吗", route: direct, reply: [["伦敦", "London"]]}
      - {say: "那边现在几点", route: direct, reply: [["伦敦", "London"]]}
      - {say: "纽约呢", route: direct, reply: [["纽约", "New York"]], not_reply: ["伦敦", "London"]}
  - name: "闹钟晚一点"
    timezone: Europe/Berlin
    turns:
      - {say: "定个明早七点的闹钟", route: direct, reply: [["07:00", "7:00"]]}
      - {say: "不对 七点半", route: direct, reply: [["07:30", "7:30"]]}
      - {say: "看看我的闹钟", route: direct, reply: [["07:30", "7:30"]], not_reply: ["07:00", "7:00"]}
  - name: "清单里换一样"
    timezone: Europe/Berlin
    turns:
      - {say: "把苹果和豆腐加到购物清单", route: direct, reply: ["苹果", "豆腐"]}
      - {say: "苹果换成橙子", route: direct, reply: ["橙子"]}
      - {say: "购物清单里有啥", route: direct, reply: ["橙子", "豆腐"], not_reply: ["苹果"]}
  - name: "斤和克"
    timezone: Europe/Berlin
    turns:
      - {say: "3斤是多少克", route: direct, reply: ["1500"]}
      - {say: "5斤呢", route: direct, reply: ["2500"]}
      - {say: "换成公斤", route: direct, reply: ["2.5"]}
  - name: "问什么时候提醒"
    timezone: Europe/Berlin
    turns:
      - {say: "提醒我交电费", route: direct}
      - {say: "明天上午十点吧", route: direct, reply: ["交电费", "10:00"]}
      - {say: "嗯好", route: direct, not_reply: ["10:00"]}
  - name: "回答前先问别的"
    timezone: Europe/Berlin
    turns:
      - {say: "提醒我取快递", route: direct}
      - {say: "等下 36乘5是多少", route: direct, reply: ["180"]}
      - {say: "明天晚上六点", route: direct, reply: ["取快递", "18:00"]}
  - name: "取消哪一个"
    timezone: Europe/Berlin
    turns:
      - {say: "明天上午九点提醒我开家长会", route: direct, reply: ["家长会", ["09:00", "9:00"]]}
      - {say: "明天下午两点提醒我开项目会", route: direct, reply: ["项目会", "14:00"]}
      - {say: "取消提醒", route: direct, reply: ["家长会", "项目会"]}
      - {say: "第一个", route: direct, reply: ["家长会"]}
      - {say: "还有哪些提醒", route: direct, reply: ["项目会"], not_reply: ["家长会"]}
  - name: "记错了位置"
    timezone: Europe/Berlin
    turns:
      - {say: "记一下 护照在书房抽屉里", route: direct, reply: ["护照"]}
      - {say: "记住车位号是217", route: direct, reply: ["217"]}
      - {say: "刚才那条删了吧", route: direct}
      - {say: "看看我的笔记", route: direct, reply: ["护照"], not_reply: ["217"]}
  - name: "trap: what about dinner"
    timezone: Europe/Berlin
    turns:
      - {say: "weather in london tomorrow", route: direct, reply: ["London"]}
      - {say: "what about dinner, any ideas", route: model}
  - name: "trap: same day last year"
    timezone: Europe/Berlin
    turns:
      - {say: "weather in athens", route: direct, reply: ["Athens"]}
      - {say: "and this time last year?", route: model}
  - name: "trap: tomorrow is a remark"
    timezone: Europe/Berlin
    turns:
      - {say: "will it rain in dublin tomorrow", route: direct, reply: ["Dublin"]}
      - {say: "and in glasgow", route: direct, reply: ["Glasgow"]}
      - {say: "tomorrow is going to be such a long day", route: model}
  - name: "trap: flight time after the clock"
    timezone: Europe/Berlin
    turns:
      - {say: "what time is it in bangkok", route: direct, reply: ["Bangkok"]}
      - {say: "how long is the flight there", route: model}
  - name: "trap: times have changed"
    timezone: Europe/Berlin
    turns:
      - {say: "45 times 8", route: direct, reply: ["360"]}
      - {say: "times have changed, i used to do that in my head", route: model}
  - name: "trap: explain the sum"
    timezone: Europe/Berlin
    turns:
      - {say: "whats 30% of 250", route: direct, reply: ["75"]}
      - {say: "how do i explain that to a 9 year old", route: model}
  - name: "trap: and for salmon"
    timezone: Europe/Berlin
    turns:
      - {say: "200c in fahrenheit", route: direct, reply: ["392"]}
      - {say: "and for salmon?", route: model}
  - name: "trap: and in cash"
    timezone: Europe/Berlin
    turns:
      - {say: "300 euros in yen", route: direct, reply: ["300", ["JPY", "yen", "¥"]]}
      - {say: "and in cash or is card better there", route: model}
  - name: "trap: me too"
    timezone: Europe/Berlin
    turns:
      - {say: "add chocolate to the shopping list", route: direct, reply: ["chocolate"]}
      - {say: "im tired too", route: model}
      - {say: "show shopping list", route: direct, reply: ["chocolate"], not_reply: ["tired"]}
  - name: "trap: also the dog"
    timezone: Europe/Berlin
    turns:
      - {say: "add kitchen roll to my shopping list", route: direct, reply: ["kitchen roll"]}
      - {say: "also the dog threw up again", route: model}
      - {say: "show my shopping list", route: direct, reply: ["kitchen roll"], not_reply: ["threw up"]}
  - name: "trap: order them"
    timezone: Europe/Berlin
    turns:
      - {say: "add batteries and light bulbs to the shopping list", route: direct, reply: ["batteries", "light bulbs"]}
      - {say: "can you order them from amazon", route: model}
  - name: "trap: remove a stain"
    timezone: Europe/Berlin
    turns:
      - {say: "add red wine to the shopping list", route: direct, reply: ["red wine"]}
      - {say: "remove red wine from a carpet how", route: model}
      - {say: "show the shopping list", route: direct, reply: ["red wine"], not_reply: ["carpet"]}
  - name: "trap: make it funny"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 9am to write the wedding speech", route: direct, reply: ["speech", ["09:00", "9:00"]]}
      - {say: "how do i make it funny", route: model}
      - {say: "show my reminders", route: direct, reply: ["speech", ["09:00", "9:00"]], not_reply: ["funny"]}
  - name: "trap: she is turning six"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 5pm to wrap emmas present", route: direct, reply: ["present", "17:00"]}
      - {say: "shes 6 now can you believe it", route: model}
      - {say: "list reminders", route: direct, reply: ["present", "17:00"], not_reply: ["18:00"]}
  - name: "trap: enough sleep"
    timezone: Europe/Berlin
    turns:
      - {say: "alarm for 5:30am tomorrow", route: direct, reply: [["05:30", "5:30"]]}
      - {say: "is 6 hours of sleep enough", route: model}
      - {say: "show my alarms", route: direct, reply: [["05:30", "5:30"]], not_reply: ["06:00", "6:00"]}
  - name: "trap: pause the telly"
    timezone: Europe/Berlin
    turns:
      - {say: "timer 15 minutes", route: direct, reply: ["15"]}
      - {say: "pause the tv", route: model}
  - name: "trap: add more salt"
    timezone: Europe/Berlin
    turns:
      - {say: "set a soup timer for 35 mins", route: direct, reply: ["soup", "35"]}
      - {say: "add more salt or is the stock cube enough", route: model}
  - name: "trap: a human where a subject was asked"
    timezone: Europe/Berlin
    turns:
      - {say: "set a reminder for tomorrow at 3pm", route: direct}
      - {say: "can i talk to a human", route: direct, reply: "asked a person"}
      - {say: "show my reminders", route: direct, not_reply: ["human"]}
  - name: "trap: unsure which city"
    timezone: Europe/Berlin
    turns:
      - {say: "whats the weather in spain", route: direct}
      - {say: "dunno which part is nicest for kids?", route: model}
  - name: "trap: forgetful remark"
    timezone: Europe/Berlin
    turns:
      - {say: "remember that the gate code is 8812", route: direct, reply: ["8812"]}
      - {say: "i forget everything lately, is that normal at 45", route: model}
      - {say: "show my notes", route: direct, reply: ["8812"]}
  - name: "trap: again with the socks"
    timezone: Europe/Berlin
    turns:
      - {say: "toss a coin", route: direct, reply: [["heads", "tails"]]}
      - {say: "again he wins, how do i stop my kids fighting over this", route: model}
  - name: "trap: 那吃什么呢"
    timezone: Europe/Berlin
    turns:
      - {say: "广州明天天气", route: direct, reply: [["广州", "Guangzhou"]]}
      - {say: "那晚饭吃什么呢", route: model}
  - name: "trap: 还有个问题"
    timezone: Europe/Berlin
    turns:
      - {say: "购物清单加个西红柿", route: direct, reply: ["西红柿"]}
      - {say: "还有孩子老咳嗽怎么办", route: model}
      - {say: "看看购物清单", route: direct, reply: ["西红柿"], not_reply: ["咳嗽"]}
  - name: "trap: 改作文"
    timezone: Europe/Berlin
    turns:
      - {say: "明天晚上八点提醒我检查作业", route: direct, reply: ["检查作业", "20:00"]}
      - {say: "把“今天很开心”改成比喻句", route: model}
      - {say: "我的提醒", route: direct, reply: ["检查作业", "20:00"], not_reply: ["比喻"]}
  - name: "trap: 减肥不是减法"
    timezone: Europe/Berlin
    turns:
      - {say: "75减8等于几", route: direct, reply: ["67"]}
      - {say: "减8公斤要多久啊", route: model}
  - name: "a long story before the change"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 7:40am to sign the permission slip", route: direct, reply: ["permission slip", ["07:40", "7:40"]]}
      - {say: "hmm no we'll already be in the car by then, make it 7:10", route: direct, reply: [["07:10", "7:10"]]}
      - {say: "wat reminders do i have", route: direct, reply: ["permission slip", ["07:10", "7:10"]], not_reply: ["07:40", "7:40"]}
  - name: "time given in two steps"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me to defrost the prawns", route: direct}
      - {say: "tomorrow at 8", route: direct}
      - {say: "am", route: direct, reply: ["prawns", ["08:00", "8:00"]]}
      - {say: "show reminders", route: direct, reply: ["prawns", ["08:00", "8:00"]], not_reply: ["20:00"]}
