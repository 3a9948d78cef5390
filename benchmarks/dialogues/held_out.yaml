# Model-written, without sight of the skills' examples or patterns.
cases:
  - name: "weather for two siblings"
    timezone: Europe/Berlin
    turns:
      - {say: "whats the weather doing in madrid", route: direct, reply: ["Madrid"]}
      - {say: "n tomorrow?", route: direct, reply: ["Madrid"]}
      - {say: "how about vienna", route: direct, reply: ["Vienna"], not_reply: ["Madrid"]}
      - {say: "ta", route: direct, not_reply: ["Vienna"]}
  - name: "from the clock to the weather there"
    timezone: Europe/Berlin
    turns:
      - {say: "time in toronto", route: direct, reply: ["Toronto"]}
      - {say: "and sydney", route: direct, reply: ["Sydney"], not_reply: ["Toronto"]}
      - {say: "is it raining there", route: direct, reply: ["Sydney"], not_reply: ["Toronto"]}
  - name: "umbrella for the wrong city"
    timezone: Europe/Berlin
    turns:
      - {say: "do i need an umbrella in hamburg tomorrow", route: direct, reply: ["Hamburg"]}
      - {say: "sorry i meant munich", route: direct, reply: ["Munich"], not_reply: ["Hamburg"]}
      - {say: "what about the evening", route: direct, reply: ["Munich"]}
  - name: "asked which city"
    timezone: Europe/Berlin
    turns:
      - {say: "weather in italy tomorrow", route: direct, not_reply: ["°C"]}
      - {say: "oh, rome", route: direct, reply: ["Rome"]}
      - {say: "and the day after", route: direct, reply: ["Rome"]}
  - name: "home city serves the forecast"
    timezone: Europe/Berlin
    turns:
      - {say: "i live in frankfurt", route: direct, reply: ["Frankfurt"]}
      - {say: "will it be cold tomorrow", route: direct, reply: ["Frankfurt"]}
      - {say: "at the weekend?", route: direct, reply: ["Frankfurt"]}
  - name: "a call across zones"
    timezone: Europe/Berlin
    turns:
      - {say: "what's 4pm in london time", route: direct, reply: [["15:00", "17:00"]]}
      - {say: "and 7pm?", route: direct, reply: [["18:00", "20:00"]]}
      - {say: "ok", route: direct, not_reply: ["London"]}
  - name: "splitting the takeaway"
    timezone: Europe/Berlin
    turns:
      - {say: "38.50 + 17.50", route: direct, reply: ["56"]}
      - {say: "plus 4", route: direct, reply: ["60"]}
      - {say: "now divide that by 5", route: direct, reply: ["12"]}
      - {say: "thx", route: direct, not_reply: ["12"]}
  - name: "another percentage"
    timezone: Europe/Berlin
    turns:
      - {say: "whats 10% of 240", route: direct, reply: ["24"]}
      - {say: "and 15%?", route: direct, reply: ["36"]}
      - {say: "double it", route: direct, reply: ["72"]}
  - name: "american oven"
    timezone: Europe/Berlin
    turns:
      - {say: "350f in celsius", route: direct, reply: [["176.6", "176.7", "176.67", "177"]]}
      - {say: "and 392", route: direct, reply: ["200"]}
      - {say: "cheers", route: direct, not_reply: ["200"]}
  - name: "measuring for a shelf"
    timezone: Europe/Berlin
    turns:
      - {say: "how many cm is 30 inches", route: direct, reply: ["76.2"]}
      - {say: "in mm?", route: direct, reply: ["762"]}
      - {say: "what about 50 inches", route: direct, reply: [["1270", "127"]]}
  - name: "holiday money"
    timezone: Europe/Berlin
    turns:
      - {say: "250 euros in pounds", route: direct, reply: ["250", ["GBP", "£", "pound"]]}
      - {say: "and in yen", route: direct, reply: ["250", ["JPY", "¥", "yen"]], not_reply: ["GBP"]}
      - {say: "make it 640", route: direct, reply: ["640", ["JPY", "¥", "yen"]]}
  - name: "exchange the wrong way"
    timezone: Europe/Berlin
    turns:
      - {say: "convert 85 dollars to euros pls", route: direct, reply: ["85", ["EUR", "€", "euro"]]}
      - {say: "other way round", route: direct, reply: [["85 EUR", "85.00 EUR", "€85", "85 euro"]]}
  - name: "shopping in dribs and drabs"
    timezone: Europe/Berlin
    turns:
      - {say: "put yoghurt on the shopping list", route: direct, reply: ["yoghurt"]}
      - {say: "oh and leeks", route: direct, reply: ["leeks"]}
      - {say: "bin bags as well", route: direct, reply: ["bin bags"], not_reply: ["as well"]}
      - {say: "whats on it now", route: direct, reply: ["yoghurt", "leeks", "bin bags"], not_reply: ["and leeks"]}
  - name: "the wrong citrus"
    timezone: Europe/Berlin
    turns:
      - {say: "add lemons to shopping list", route: direct, reply: ["lemons"]}
      - {say: "no wait, limes", route: direct, reply: ["limes"]}
      - {say: "show shopping list", route: direct, reply: ["limes"], not_reply: ["lemons", "wait"]}
  - name: "crossing off in the shop"
    timezone: Europe/Berlin
    turns:
      - {say: "add rice, onions, coffee and soap to the grocery list", route: direct, reply: ["rice", "onions", "coffee", "soap"]}
      - {say: "cross off onions", route: direct, reply: ["onions"]}
      - {say: "and the soap", route: direct, reply: ["soap"]}
      - {say: "whats left on the grocery list", route: direct, reply: ["rice", "coffee"], not_reply: ["onions", "soap"]}
  - name: "we had some after all"
    timezone: Europe/Berlin
    turns:
      - {say: "add flour to my shopping list", route: direct, reply: ["flour"]}
      - {say: "also mustard", route: direct, reply: ["mustard"]}
      - {say: "actually scratch that", route: direct, not_reply: ["flour"]}
      - {say: "read me the shopping list", route: direct, reply: ["flour"], not_reply: ["mustard", "scratch"]}
  - name: "put on the wrong list"
    timezone: Europe/Berlin
    turns:
      - {say: "add carrots to the shopping list", route: direct, reply: ["carrots"]}
      - {say: "add fix the gate to the shopping list", route: direct, reply: ["fix the gate"]}
      - {say: "oops i meant the todo list", route: direct, reply: ["fix the gate"]}
      - {say: "show my todo list", route: direct, reply: ["fix the gate"], not_reply: ["carrots"]}
      - {say: "and the shopping list?", route: direct, reply: ["carrots"], not_reply: ["gate"]}
  - name: "a new list filled"
    timezone: Europe/Berlin
    turns:
      - {say: "start a camping list", route: direct, reply: ["camping"]}
      - {say: "add torch and tent pegs", route: direct, reply: ["torch", "tent pegs"]}
      - {say: "matches too", route: direct, reply: ["matches"]}
      - {say: "show the camping list", route: direct, reply: ["torch", "tent pegs", "matches"]}
  - name: "cleared by mistake"
    timezone: Europe/Berlin
    turns:
      - {say: "add pears and cheddar to the shoping list", route: direct, reply: ["pears", "cheddar"]}
      - {say: "clear the list", route: direct}
      - {say: "no no undo that", route: direct}
      - {say: "whats on my list", route: direct, reply: ["pears", "cheddar"]}
  - name: "vet call moved twice"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 2pm to ring the vet", route: direct, reply: ["14:00", "ring the vet"]}
      - {say: "hm make that 3", route: direct, reply: ["15:00"]}
      - {say: "no 345", route: direct, reply: ["15:45"]}
      - {say: "what reminders have i got", route: direct, reply: ["15:45", "vet"], not_reply: ["14:00", "15:00"]}
  - name: "moving the earlier one by name"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me about physio tomorrow 11am", route: direct, reply: ["physio", "11:00"]}
      - {say: "remind me tmrw 6pm to collect the parcel", route: direct, reply: ["parcel", "18:00"]}
      - {say: "can you move physio to 1:30pm", route: direct, reply: ["physio", "13:30"]}
      - {say: "list reminders", route: direct, reply: ["13:30", "18:00"], not_reply: ["11:00"]}
  - name: "asked when"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me to descale the kettle", route: direct}
      - {say: "erm tomorrow at 5pm i guess", route: direct, reply: ["descale the kettle", "17:00"]}
      - {say: "great thanks", route: direct, not_reply: ["17:00"]}
  - name: "asked what and when"
    timezone: Europe/Berlin
    turns:
      - {say: "set a reminder", route: direct}
      - {say: "to pay the childminder", route: direct}
      - {say: "tomorrow 10am", route: direct, reply: ["pay the childminder", "10:00"]}
      - {say: "my reminders", route: direct, reply: ["pay the childminder", "10:00"]}
  - name: "a sum in the middle of a question"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me to transfer the trip money", route: direct}
      - {say: "hang on whats 3 x 45", route: direct, reply: ["135"]}
      - {say: "tomorrow at 8pm", route: direct, reply: ["trip money", "20:00"]}
  - name: "dropping the question"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me to email the landlord", route: direct}
      - {say: "nah dont bother", route: direct}
      - {say: "any reminders?", route: direct, not_reply: ["landlord"]}
  - name: "an answer that corrects the task"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me to call oma", route: direct}
      - {say: "actually to call opa, tomorrow at 4pm", route: direct, reply: ["opa", "16:00"]}
      - {say: "show reminders", route: direct, reply: ["opa", "16:00"], not_reply: ["call oma", "actually"]}
  - name: "morning or evening pills"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me every day at 8:15 to give the cat her tablet", route: direct}
      - {say: "in the evening", route: direct, reply: ["20:15", "tablet"]}
      - {say: "show my reminders", route: direct, reply: ["20:15", "tablet"], not_reply: ["08:15"]}
  - name: "picking which seven"
    timezone: Europe/Berlin
    turns:
      - {say: "alarm tomorrow 7am", route: direct, reply: [["07:00", "7:00"]]}
      - {say: "and another one at 7pm tomorrow", route: direct, reply: ["19:00"]}
      - {say: "cancel my 7 o'clock alarm", route: direct, reply: [["07:00", "7:00"], "19:00"]}
      - {say: "the second one", route: direct, reply: ["19:00"]}
      - {say: "what alarms do i have", route: direct, reply: [["07:00", "7:00"]], not_reply: ["19:00"]}
  - name: "picking which school reminder"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 10am to sign the school form", route: direct, reply: ["10:00", "school form"]}
      - {say: "remind me tomorrow at 4pm to wash the school jumper", route: direct, reply: ["16:00", "jumper"]}
      - {say: "delete the school reminder", route: direct, reply: ["form", "jumper"]}
      - {say: "the jumper one", route: direct, reply: ["jumper"]}
      - {say: "reminders", route: direct, reply: ["school form"], not_reply: ["jumper"]}
  - name: "a bit more sleep"
    timezone: Europe/Berlin
    turns:
      - {say: "wake me up at 6:10 tomorrow", route: direct, reply: [["06:10", "6:10"]]}
      - {say: "ugh make it 20 mins later", route: direct, reply: [["06:30", "6:30"]]}
      - {say: "show alarms", route: direct, reply: [["06:30", "6:30"]], not_reply: ["06:10", "6:10"]}
      - {say: "👍", route: direct, not_reply: ["06:30"]}
  - name: "a series changed and ended"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me every day at 9pm to lock the shed", route: direct, reply: ["21:00", "shed"]}
      - {say: "change it to 10", route: direct, reply: ["22:00"]}
      - {say: "skip tomorrow", route: direct, reply: ["shed"]}
      - {say: "list my reminders", route: direct, reply: ["shed", "22:00"], not_reply: ["21:00"]}
      - {say: "stop the shed reminder", route: direct, reply: ["shed"]}
      - {say: "list my reminders", route: direct, not_reply: ["shed"]}
  - name: "tomorrow is all off"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at noon to pack the swim bag", route: direct, reply: ["12:00", "swim bag"]}
      - {say: "and at 3pm to fetch jonas", route: direct, reply: ["15:00", "jonas"]}
      - {say: "remind me in 5 days at 10am to return the books", route: direct, reply: ["10:00", "books"]}
      - {say: "cancel all my reminders for tomorrow", route: direct, not_reply: ["books"]}
      - {say: "what reminders are left", route: direct, reply: ["books"], not_reply: ["swim", "jonas"]}
  - name: "rice needs longer"
    timezone: Europe/Berlin
    turns:
      - {say: "rice timer 12 min", route: direct, reply: ["rice", "12"]}
      - {say: "give it 3 more minutes", route: direct, reply: [["3", "14", "15"]]}
      - {say: "pause it", route: direct, reply: [["rice", "14", "15"]]}
      - {say: "ok resume", route: direct, reply: [["rice", "14", "15"]]}
      - {say: "how long left", route: direct, reply: [["14", "15"]]}
  - name: "timer with no length"
    timezone: Europe/Berlin
    turns:
      - {say: "start a timer", route: direct}
      - {say: "25 mins", route: direct, reply: ["25"]}
      - {say: "sorry 35", route: direct, reply: ["35"]}
      - {say: "how much time is left on the timer", route: direct, reply: [["34", "35"]]}
  - name: "a timer and an item at once"
    timezone: Europe/Berlin
    turns:
      - {say: "set a pizza timer for 14 minutes and add oregano to the shopping list", route: direct, reply: ["14", "oregano"]}
      - {say: "show the shopping list", route: direct, reply: ["oregano"], not_reply: ["pizza"]}
      - {say: "hows the pizza timer", route: direct, reply: [["13", "14"]], not_reply: ["oregano"]}
  - name: "two questions a message"
    timezone: Europe/Berlin
    turns:
      - {say: "whats the weather in lisbon tomorrow and what time is it in chicago", route: direct, reply: ["Lisbon", "Chicago"]}
      - {say: "what is 18 times 7? also 3 kg in grams", route: direct, reply: ["126", "3000"]}
      - {say: "perfect thank you", route: direct, not_reply: ["126"]}
  - name: "a note put right"
    timezone: Europe/Berlin
    turns:
      - {say: "remember that the meter is behind the boiler", route: direct}
      - {say: "remember that our bikes are in bay 41", route: direct}
      - {say: "sorry, 47 not 41", route: direct, reply: ["47"]}
      - {say: "show my notes", route: direct, reply: ["boiler", "47"], not_reply: ["41"]}
  - name: "a name mistyped and a note dropped"
    timezone: Europe/Berlin
    turns:
      - {say: "my name is Katrn", route: direct, reply: ["Katrn"]}
      - {say: "oops, Katrin", route: direct, reply: ["Katrin"]}
      - {say: "note that the plumber comes on fridays", route: direct}
      - {say: "nvm forget that", route: direct}
      - {say: "what do you know about me", route: direct, reply: ["Katrin"], not_reply: ["Katrn", "plumber"]}
  - name: "settling dinner by chance"
    timezone: Europe/Berlin
    turns:
      - {say: "pick one: curry or tacos", route: direct, reply: [["curry", "tacos"]]}
      - {say: "again", route: direct, reply: [["curry", "tacos"]]}
      - {say: "flip a coin", route: direct, reply: [["heads", "tails"]]}
      - {say: "one more time", route: direct, reply: [["heads", "tails"]], not_reply: ["curry", "tacos"]}
  - name: "a first look round"
    timezone: Europe/Berlin
    turns:
      - {say: "hiya", route: direct}
      - {say: "so what can you do", route: direct, reply: [["remind", "weather", "list"]]}
      - {say: "ok cool", route: direct}
      - {say: "show my usage", route: direct}
      - {say: "thanks, bye", route: direct}
  - name: "a terse reminder offered"
    timezone: Europe/Berlin
    turns:
      - {say: "haircut tomorrow 4:30pm", route: direct, reply: ["haircut"]}
      - {say: "yes", route: direct, reply: ["haircut", "16:30"]}
      - {say: "show my reminders", route: direct, reply: ["haircut", "16:30"]}
  - name: "rambling reminder taken back"
    timezone: Europe/Berlin
    turns:
      - {say: "oh before i forget can you remind me tomorrow at 7pm to put the recycling out", route: direct, reply: ["19:00", "recycling"]}
      - {say: "push it to the day after tomorrow", route: direct, reply: ["19:00", "recycling"]}
      - {say: "actually just cancel it", route: direct}
      - {say: "do i have any reminders", route: direct, not_reply: ["recycling"]}
  - name: "zh weather follow-ups"
    timezone: Europe/Berlin
    turns:
      - {say: "北京今天天气咋样", route: direct, reply: [["北京", "Beijing"]]}
      - {say: "那后天呢", route: direct, reply: [["北京", "Beijing"]]}
      - {say: "广州呢？", route: direct, reply: [["广州", "Guangzhou"]], not_reply: ["北京"]}
      - {say: "好的谢谢", route: direct, not_reply: ["广州"]}
  - name: "zh reminder moved"
    timezone: Europe/Berlin
    turns:
      - {say: "明天下午两点提醒我取快递", route: direct, reply: ["取快递", "14:00"]}
      - {say: "还是改到五点半吧", route: direct, reply: ["17:30"]}
      - {say: "我有哪些提醒", route: direct, reply: ["取快递", "17:30"], not_reply: ["14:00"]}
  - name: "zh shopping list"
    timezone: Europe/Berlin
    turns:
      - {say: "把酱油加到购物清单", route: direct, reply: ["酱油"]}
      - {say: "还有豆腐", route: direct, reply: ["豆腐"]}
      - {say: "再加个生姜", route: direct, reply: ["生姜"]}
      - {say: "豆腐不要了", route: direct, reply: ["豆腐"]}
      - {say: "看下购物清单", route: direct, reply: ["酱油", "生姜"], not_reply: ["豆腐"]}
  - name: "zh question with a digression"
    timezone: Europe/Berlin
    turns:
      - {say: "提醒我交电费", route: direct}
      - {say: "等下，86加47是多少", route: direct, reply: ["133"]}
      - {say: "明天晚上八点吧", route: direct, reply: ["交电费", "20:00"]}
  - name: "zh sums and units"
    timezone: Europe/Berlin
    turns:
      - {say: "36乘以4等于多少", route: direct, reply: ["144"]}
      - {say: "再减20", route: direct, reply: ["124"]}
      - {say: "两斤是多少克", route: direct, reply: ["1000"]}
      - {say: "五斤呢", route: direct, reply: ["2500"]}
  - name: "zh timer"
    timezone: Europe/Berlin
    turns:
      - {say: "帮我计时20分钟", route: direct, reply: ["20"]}
      - {say: "再加5分钟", route: direct, reply: [["5", "24", "25"]]}
      - {say: "还剩多久", route: direct, reply: [["24", "25"]]}
  - name: "zh two requests"
    timezone: Europe/Berlin
    turns:
      - {say: "定个明早六点半的闹钟，然后把面包加到购物清单", route: direct, reply: [["06:30", "6:30"], "面包"]}
      - {say: "闹钟改成七点", route: direct, reply: [["07:00", "7:00"]]}
      - {say: "看看我的闹钟", route: direct, reply: [["07:00", "7:00"]], not_reply: ["06:30", "面包"]}
  - name: "zh exchange"
    timezone: Europe/Berlin
    turns:
      - {say: "300欧元是多少美元", route: direct, reply: ["300", ["USD", "美元"]]}
      - {say: "换成日元呢", route: direct, reply: ["300", ["JPY", "日元"]], not_reply: ["USD", "美元"]}
      - {say: "那750呢", route: direct, reply: ["750", ["JPY", "日元"]]}
  - name: "trap: dinner is not a city"
    timezone: Europe/Berlin
    turns:
      - {say: "weather in cologne tomorrow", route: direct, reply: [["Cologne", "Köln"]]}
      - {say: "and what about dinner", route: model}
  - name: "trap: flights after the forecast"
    timezone: Europe/Berlin
    turns:
      - {say: "hows the weather in barcelona", route: direct, reply: ["Barcelona"]}
      - {say: "and tomorrow", route: direct, reply: ["Barcelona"]}
      - {say: "how about flights there", route: model}
  - name: "trap: a comment on the city"
    timezone: Europe/Berlin
    turns:
      - {say: "forecast for paris tomorrow", route: direct, reply: ["Paris"]}
      - {say: "paris was so much nicer last spring", route: model}
  - name: "trap: tired too"
    timezone: Europe/Berlin
    turns:
      - {say: "add coffee to the shopping list", route: direct, reply: ["coffee"]}
      - {say: "im running on empty too", route: model}
      - {say: "show the shopping list", route: direct, reply: ["coffee"], not_reply: ["running"]}
  - name: "trap: a recipe is not an item"
    timezone: Europe/Berlin
    turns:
      - {say: "put aubergines on the shopping list", route: direct, reply: ["aubergines"]}
      - {say: "and tahini", route: direct, reply: ["tahini"]}
      - {say: "and any ideas for cooking them", route: model}
  - name: "trap: a chore for the lights"
    timezone: Europe/Berlin
    turns:
      - {say: "add batteries to my shopping list", route: direct, reply: ["batteries"]}
      - {say: "also dim the hall lights", route: model}
      - {say: "whats on my shopping list", route: direct, reply: ["batteries"], not_reply: ["lights"]}
  - name: "trap: sending the list"
    timezone: Europe/Berlin
    turns:
      - {say: "add nappies and wipes to the shopping list", route: direct, reply: ["nappies", "wipes"]}
      - {say: "send it to markus", route: model}
  - name: "trap: a table for six"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 5pm to start the lasagne", route: direct, reply: ["17:00", "lasagne"]}
      - {say: "can i make it for 6 people with one pack of mince", route: model}
      - {say: "show my reminders", route: direct, reply: ["17:00", "lasagne"], not_reply: ["18:00"]}
  - name: "trap: cancelling a subscription"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow at 11am to check the bank statement", route: direct, reply: ["11:00", "bank statement"]}
      - {say: "and cancel netflix", route: model}
      - {say: "list my reminders", route: direct, reply: ["bank statement"], not_reply: ["netflix"]}
  - name: "trap: moving furniture"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me tomorrow 3pm about the sofa delivery", route: direct, reply: ["15:00", "sofa"]}
      - {say: "should we move it to the window side", route: model}
  - name: "trap: moaning about the alarm"
    timezone: Europe/Berlin
    turns:
      - {say: "set an alarm for 5:45am tomorrow", route: direct, reply: [["05:45", "5:45"]]}
      - {say: "no one should be up before 7 honestly", route: model}
      - {say: "show my alarms", route: direct, reply: [["05:45", "5:45"]], not_reply: ["07:00"]}
  - name: "trap: oven heat is not a length"
    timezone: Europe/Berlin
    turns:
      - {say: "timer for 40 minutes", route: direct, reply: ["40"]}
      - {say: "and make the oven 180", route: model}
  - name: "trap: how long leftovers keep"
    timezone: Europe/Berlin
    turns:
      - {say: "set a chicken timer for 50 minutes", route: direct, reply: ["chicken", "50"]}
      - {say: "how long does it keep in the fridge", route: model}
  - name: "trap: pausing the film"
    timezone: Europe/Berlin
    turns:
      - {say: "4 minute timer", route: direct, reply: ["4"]}
      - {say: "pause the film", route: model}
  - name: "trap: times are hard"
    timezone: Europe/Berlin
    turns:
      - {say: "1150 * 12", route: direct, reply: ["13800"]}
      - {say: "plus bills, no wonder were broke", route: model}
  - name: "trap: a running pace"
    timezone: Europe/Berlin
    turns:
      - {say: "10 km in miles", route: direct, reply: [["6.2", "6.21"]]}
      - {say: "and in under an hour, is that good for a beginner", route: model}
  - name: "trap: sending the money"
    timezone: Europe/Berlin
    turns:
      - {say: "60 pounds in euros", route: direct, reply: ["60", ["EUR", "€", "euro"]]}
      - {say: "ok send that to my sister", route: model}
  - name: "trap: the language there"
    timezone: Europe/Berlin
    turns:
      - {say: "what time is it in singapore", route: direct, reply: ["Singapore"]}
      - {say: "and what do they speak there", route: model}
  - name: "trap: a question in place of a time"
    timezone: Europe/Berlin
    turns:
      - {say: "remind me to prune the roses", route: direct}
      - {say: "whens the best time of year for that", route: model}
  - name: "trap: news in place of a length"
    timezone: Europe/Berlin
    turns:
      - {say: "set a timer", route: direct}
      - {say: "the dog just ate 3 grapes is that bad", route: model}
  - name: "trap: half of two requests"
    timezone: Europe/Berlin
    turns:
      - {say: "add candles to the shopping list", route: direct, reply: ["candles"]}
      - {say: "add balloons too and write a birthday poem for mia", route: model}
  - name: "trap: zh house prices"
    timezone: Europe/Berlin
    turns:
      - {say: "上海明天天气", route: direct, reply: [["上海", "Shanghai"]]}
      - {say: "那房价呢", route: model}
  - name: "trap: zh another matter"
    timezone: Europe/Berlin
    turns:
      - {say: "购物清单加上排骨", route: direct, reply: ["排骨"]}
      - {say: "还有孩子最近老咳嗽", route: model}
      - {say: "看看购物清单", route: direct, reply: ["排骨"], not_reply: ["咳嗽"]}
  - name: "trap: zh changing a ticket"
    timezone: Europe/Berlin
    turns:
      - {say: "明天上午十点提醒我收拾行李", route: direct, reply: ["收拾行李", "10:00"]}
      - {say: "帮我把火车票改签到下午四点", route: model}
      - {say: "查看我的提醒", route: direct, reply: ["收拾行李", "10:00"], not_reply: ["16:00"]}
  - name: "trap: zh a grumble in place of a time"
    timezone: Europe/Berlin
    turns:
      - {say: "提醒我给妈妈打电话", route: direct}
      - {say: "昨天晚上跟她吵了一架，不知道说啥好", route: model}
