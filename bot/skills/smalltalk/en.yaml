description: 'Pass the time of day: "good morning"'
intents:
  - name: smalltalk.greeting
    strict: true
    patterns:
      - "(hi|hello|hey|hiya|howdy|yo|greetings) [there|again]"
      - "good (morning|afternoon|evening|day)"
      - "how are you [doing] [today]"
      - "how is it going | what is up | how do you do"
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
    reply: 'Hello{{ ", " ~ profile.name if profile.name }}! What can I do for you?'
  - name: smalltalk.goodbye
    strict: true
    patterns:
      - "(bye|goodbye|good bye|bye bye|farewell) [for now]"
      - "good night | goodnight | take care"
      - "(see you|see ya|talk to you|catch you) [later|soon|tomorrow|around]"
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
    reply: 'Bye{{ ", " ~ profile.name if profile.name }}!'
  - name: smalltalk.thanks
    strict: true
    patterns:
      - "[great|perfect|nice|cool] (thanks|thank you|thx|ty|cheers|many thanks) [a lot|so much|very much|again]"
      - "(thanks|thank you) for (that|the help|your help|helping [me])"
      - "[i] [really] appreciate (it|that|your help) | much appreciated"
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
    reply: You're welcome!
background:
  - how do you say hello in Greek
  - write a thank you note to my neighbour
  - no thanks
  - thanks for nothing
  - thanks, and what about tomorrow
  - say goodbye to Ana for me
  - how old are you
  - hi, I have a problem with my order
