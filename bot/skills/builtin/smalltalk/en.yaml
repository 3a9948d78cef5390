description: 'Pass the time of day: "good morning"'
intents:
  - name: smalltalk.greeting
    strict: true
    patterns:
      - "[why] (hi|hii|hello|helloo|hey|hiya|heya|howdy|yo|greetings|ahoy|aloha|namaste|g'day|good
        (morning|afternoon|evening|day)) [there|to you|everyone|all|hi|hello|good (morning|afternoon|evening|day)] |
        (morning|evening|sup|wassup|whassup|heyo)"
      - "[(hi|hello|hey|hiya|heya|howdy|yo|greetings|ahoy|aloha|good (morning|afternoon|evening|day))|morning]
        [there] [ai] (how (are (you|ya|things)|you are|have (you|things) been|you have been|is (it
        going|everything|life|your day)|has your day been|was your day|do you (do|feel)|goes it|(you|ya)
        (doing|been)) [doing|going|feeling|treating you|been] [with you|for you] [today|lately|these
        days|tonight|this [fine] (morning|afternoon|evening|day)]|what is (up|(up|new|going on|happening|good) with
        you)|([are] you [doing|feeling] (ok|okay|well|good|alright|all right)|is everything (ok|okay|alright|going
        well) with you|[i] hope you are [doing] well) [today]|[it is] (good|nice|great|glad|pleased) to (see|meet)
        you|(are you|you|is anyone|anyone|anybody) there)"
      - "(hi|hello|hey|hiya|heya|howdy|yo|greetings|ahoy|aloha|good (morning|afternoon|evening|day)) what is
        (new|going on|happening) | [i] [just] wanted to say (hi|hello)"
    examples:
      - hello, friend
      - hey, good to see you
      - morning!
      - evening, all well?
      - hi, how have you been lately
      - how's your day going so far
      - nice to meet you
      - hope you're doing well
      - how are things on your side
      - hello hello
      - long time no see
      - are you doing all right
      - how's life treating you these days
      - a very good morning to you
      - hey, how are you feeling
      - hey, what have you been up to
      - how's the day treating you
      - all good with you
      - top of the morning
      - hi, I'm back
      - how are we today
      - hello, how's everything on your end
      - been keeping well
      - what's new in your world
      - are you having a nice day
    reply: 'Hello{{ ", " ~ profile.name if profile.name }}! What can I do for you?'
  - name: smalltalk.goodbye
    strict: true
    patterns:
      - "[that is all|that is it|i (have|need|got) to (go|run|leave)|i am (leaving|off|done|(going|off) to
        (bed|sleep))|thanks for (the chat|chatting|talking|the help|your help)] [for now|now] [i will]
        (bye|goodbye|good bye|bye bye|farewell|ciao|sayonara|cya|good night|goodnight|take care|take
        it easy|peace out|so long|(see|catch) (you|ya|u) [again] [later|soon|tomorrow|around|next time]|[i will|we
        will] (talk|speak|chat) [to you|with you] [again] (later|soon|tomorrow|next time)|have a (good|nice|great)
        (day|night|evening|one)|until next time) [for now|then|to you|bye|later|take care|sleep well]"
      - "([it was|this was|it has been] [a] [really|so|very] (nice|good|great|fun|lovely|cool|a
        pleasure|pleasant|enjoyable) (talking|chatting|speaking|conversing|to
        (talk|chat|speak|converse)|chat|talk|conversation) [to you|with you] [again|today]) [bye|goodbye|see you
        [later|soon]|take care|talk to you later]"
      - "i (have to|need to|got to|have got to|must|should) (go|get going|be going|say goodbye) | i am
        (leaving|off|out of here|outta here|signing off|heading out) | [it is] time to say (goodbye|bye) | got to
        (go|run)"
      - "i [really] (enjoyed|liked|had fun) (talking|chatting|speaking|our (chat|talk|conversation)) [to you|with
        you] [bye|goodbye|see you [later|soon]]"
    examples:
      - I'm off now, bye
      - time for me to go
      - that's all for today, goodbye
      - it was good chatting with you
      - until next time then
      - signing off for the night
      - I have to run, talk soon
      - so long, friend
      - have a good one
      - bye, speak tomorrow
      - I'll leave you to it
      - cheerio
      - heading out, see you
      - night night
      - we'll talk another time
      - that's me done, bye
      - I enjoyed our chat, goodbye
      - I'd better be going
      - catch up with you another day
      - over and out
      - bye, and thanks for the company
      - lovely speaking with you, take care
      - I'm logging off
      - let's leave it there for today
      - see you in a bit
    reply: 'Bye{{ ", " ~ profile.name if profile.name }}!'
  - name: smalltalk.thanks
    strict: true
    patterns:
      - "([great|perfect|nice|cool|awesome|sweet|excellent|wonderful|brilliant|lovely|nice one|got it|why|i
        [really]|that (helps|helped)|that is (all|all i need|great|perfect|helpful)] (thanks|thank
        (you|ya)|thankyou|thx|ty|ta|cheers|many thanks) [a lot|a bunch|a ton|[so] [very] much|kindly] [that is
        all]|i am [so|very|really] (grateful|thankful) [to you]|i can not thank you enough|i want to (thank you|say
        (thanks|thank you))) [for (that|this|it|everything|[all] (the|your|that) [quick|great]
        (help|answer|answers|info|information|assistance|time|reply|response|support|effort|efforts|update|advice|reminder)|(helping|assisting|answering|telling|reminding)
        [me] [out] [with that]|letting me know|doing that|what you did|answering my question[s]) [today]]"
      - "[i] [really|do|truly|greatly] appreciate (that|this|it|everything|[all] (the|your|that) [quick|great]
        (help|answer[s]|info|information|assistance|time|reply|response|support|effort[s]|advice)|what you did|you
        [helping [me]]) [today] [a lot|so much|very much] | much (appreciated|obliged) | (that|this|it|(the|your)
        (help|answer|assistance)) is [much|greatly] appreciated"
      - "(you (have been|were|are)|that was) [so|very|really|such] (helpful|a [big|great|huge] help) | you are the
        best | (good|great|nice) (job|work|answer) | well done"
    examples:
      - thanks a million
      - that was a big help
      - I'm grateful for that
      - thank you, that's just what I needed
      - you've been really helpful
      - brilliant, thanks
      - cheers for sorting that out
      - I owe you one
      - thanks for the quick answer
      - lovely, thank you kindly
      - my thanks to you
      - I appreciate the assistance
      - good job, thanks
      - thanks for looking that up
      - that's very kind of you
      - you've saved me a lot of trouble
      - I'm much obliged to you
      - huge thanks
      - that answer did the trick, thank you
      - thanks for taking the time
      - I'm thankful you helped
      - you're a star
      - kind of you to help
      - that helped a great deal
      - with gratitude
    reply: You're welcome!
  - name: smalltalk.ack
    follows: "*"
    patterns:
      - "[ah|oh|yep|yeah|ok|okay|right|alright] (ok|okay|k|kk|okey|alright|all right|right|got it|gotcha|noted|i see|understood|cool|nice|great|good|fine|perfect|lovely|brilliant|awesome|sweet|excellent|super|sounds good|good to know|will do|done|all done|did it|sorted|lol|haha|that is (great|perfect|fine|good)) [then|cool|great|good|perfect]"
    reply: 👍
  - name: smalltalk.ack_emoji
    strict: true
    precision: 1  # Other emoji may mean anything.
    examples: [👍, 👍🏻, 👍🏼, 👍🏽, 👍🏾, 👍🏿, 👍👍, 👌, 🙏, ✅, 🙂, 😊, ❤️]
    reply: 🙂
background:
  - how do you say hello in Greek
  - write a thank you note to my neighbour
  - no thanks
  - thanks for nothing
  - thanks, and what about tomorrow
  - say goodbye to Ana for me
  - how old are you
  - hi, I have a problem with my order
