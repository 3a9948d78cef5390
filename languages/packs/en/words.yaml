# Comma-separated phrases. Case, punctuation and contractions do not matter. `not_x` holds exceptions to `x`.

# Politeness before a request, after it, and anywhere outside free text.
openers: >
  please, pls, plz, kindly, hey, hi, hello, hey there, hi there, hello there, yo, ok, okay, alright, so, so like,
  well, um, uh, oh, hmm, just, thanks, thank you, sorry, excuse me, offhand, hey bot, hey assistant, quick question,
  hang on, hold on, btw, by the way,
  can you, could you, would you, will you, can u, could u, would you mind, do me a favor and, do me a favour and,
  go ahead and, i want you to, i need you to, i would like you to, i would like for you to, i need for you to,
  be so kind as to, alexa, siri, olly, hey google, ok google, okay google, cortana, dear, listen, hey you, hey buddy,
  bro, dude, would you be so kind as to, would you be kind enough to, i was wondering if you could,
  i wonder if you could, do you think you could, do you mind, can ya, could ya
closers: >
  please, pls, plz, thanks, thank you, thx, ty, thanks a lot, thanks so much, thank you so much, thank you very much,
  many thanks, thanks in advance, cheers, if you can, if you could, if you don't mind, if possible, if you please,
  will you, would you, can you, could you
# A pattern may begin after a frame and end before a tail. Unlike politeness, these are embedded.
frames: >
  tell me, show me, let me know, give me, do you know, do you happen to know, any idea, do you have any idea,
  i wonder, i am wondering, i was wondering, i am curious, inform me, inform me of, telling me, check, look up,
  find out, figure out, i want to, i need to, i would like to, i would love to, i have to, i have got to, i got to,
  i must, i really need to, we need to, i wish to, i will need you to, i wanted to, is it possible for you to,
  would you be able to, do not forget to, tell, know, see, hear, let me see, let me hear, let us, help me, can i,
  could i, may i, can we, you can, you need to, be sure to, make sure to, make sure you, are you able to,
  is it possible to, quickly, now, ai, bot, assistant, computer, google, good morning, good afternoon, good evening,
  right now, any chance you could, any chance you can, feel free to, maybe we can, maybe you can, yeah, right, sir,
  like, please to
# After these frames, an intent that changes data does not begin.
enquiring: check, show me, tell me, do you know, do you happen to know, any idea, look up, find out, see, hear, know
tails: >
  now, right now, right away, at the moment, at present, currently, exactly, again, already, so far, to me, with me,
  starting now, for us, out loud, aloud, quickly, too, as well, ai, bot, assistant, buddy, friend, my friend, mate,
  alexa, siri, olly, google, computer, sir, bro, dude, yaar, asap, immediately, ok, okay, for now, just now,
  at this moment, at this time, dear, sharp, on the dot, these days, indeed, rn, yet
fillers: >
  please, pls, plz, kindly, for me, for myself, real quick, um, umm, uh, uhh, uhm, erm, currently, just, possibly,
  by any chance
not_fillers: wait for me, waiting for me, cover for me
# Only these fillers are dropped from the start of free text.
particles: please, pls, plz, kindly, for me, for myself, real quick, um, umm, uh, uhh, uhm, erm
# After these, a closer is part of the request.
quoting: say, saying, says, a, the, my, of, to, give, send, write, text, word, no

negations: >
  not, no, never, neither, nor, without, except, nothing, none, nope, no longer, instead of, rather than, other than
not_negations: or not, not sure, not certain
conditions: >
  if, unless, when, whenever, in case, as soon as, as long as, provided, depending, until, while i, once i, once we,
  once it, once the, after i, after we, before i, before we, every time, each time, next time, otherwise
# Before a condition word, these make it part of the errand: "ask Sam if he is coming".
enquiries: ask, check, see, find out, confirm
corrections: >
  actually, make it, make that, never mind, nevermind, no wait, wait no, scratch that, i mean, just kidding, actually no, or rather,
  cancel that, no sorry, sorry no, i meant, on second thought, on second thoughts, instead
not_corrections: instead of
# Alone between commas, these take back what came before: "call Sam, no, Tom".
retractions: no, nope, sorry, wait, oops, oh no, oh wait
conjunctions: and, then, also, plus, but, and then, and also, after that, as well as, or
# How a request to an assistant begins.
requests: >
  what, how, who, where, when, why, which, is it, is there, are you, are there, do you, do i, will it, should i, can i,
  can you, could you, would you, will you, tell me, show me, give me, let me know, remind me, wake me, send me,
  find me, help me, set a, set an, set my, start a timer, add, cancel my, cancel the, delete my, delete the, remove,
  convert, calculate, translate, explain, summarize, summarise, search, look up, flip a, roll a, play some,
  write me, book me, recommend, suggest, remember that, forget that, list my, put it in my, put it on my
# How a message that continues an earlier turn begins.
follow_ups: >
  and, but, also, or, then, what about, how about, what if, same, the same, instead, actually, i meant, no i meant,
  make it, make that, change it, change that, do that, do it, that one, the other, the first one, the second one, why not
# What joins a whole request to the one before it.
continuing: and, and then, and also, also, then, plus, oh and, after that, as well as that
# Before and after a value in a follow-up. They say: one more, a question, in its place, or perhaps in its place.
more: and, n, also, plus, and also, another, another one, one more, a second one, same, the same, same again, same for, same thing
more_after: too, as well, also, same time, at the same time
asking_of: what about, how about, what of, and what about, and how about, now
idle_after: then, i guess, i think, maybe
instead: >
  make it, make that, make them, change it, change that, move it, move that, push it, push that, push it back, move it back, bring it, put it back, shift it,
  switch it, set it, put it, i meant, i mean, meant, it should be, that should be, should be, should have been, i said,
  let us do, let us say, let us make it, let us make that, better make it, better make that, rather, try, instead
instead_after: instead, i mean, i meant, rather, would be better, is better
doubt: no, nope, nah, actually, oops, whoops, sorry, my bad, scratch that, on second thought, it is, its
doubt_after: actually, sorry
rather_than: not, instead of, rather than
later: later, push it back, push that back, move it back, put it back, delay it, postpone it, put it off
earlier: earlier, sooner, bring it forward
# These repeat the last request, turn it round, or stand for its result.
again: again, another, another one, one more, once more, one more time, once again, do it again, do that again, go again, same again, reroll
reversed: other way round, the other way round, other way around, the other way around, other way, the other way, vice versa, reverse, in reverse, back
results: that, it, this
idle: wait, ugh, ah, er, erm, hm, right, great, cool, nice, good, perfect, yes, yeah, maybe, can we, could we, can i
# These may stand beside a value in a follow-up or an answer, as function words may.
joining: instead, from, one, it, that, this, over, then, there, us, be, make, will be, would be
counted: people, persons, person, guests, adults, of us, pax, in total, total
# The little words that the name of a thing may hold.
naming: a, an, the, some, of, and, more, one
name_lead_ins: it is, its, under, put it under, the name is, name is, my name is, name, in the name of, under the name, under the name of, i am, this is, for, that is
# These say that the user's own place is meant, and not one that was named before.
here: here, home, outside, out there, local, locally, my area, near me, where i am, where i live
in_place: "in {}"
numbering: number, option
stalling: >
  one sec, a sec, 1 sec, one second, a second, one moment, a moment, a mo, wait a, hang on a, hold on a, just a min,
  just a minute, give me a minute, let me think, let me check, let me look, not sure, wrong chat, wrong person, brb
not_stalling: a second one, a second alarm, a second timer
persons: i, you, we
present: now, at the moment, currently, current
lasts: last
firsts: first, 1st, former
seconds: second, 2nd, latter
thirds: third, 3rd
# How an answer to a question begins.
answers: >
  yes, yeah, yep, yup, sure, no, nope, nah, ok, okay, alright, right, correct, fine, maybe, please do, go ahead, both,
  either, neither, the, it is, that, this, i am, i live, i work, i think, i prefer, i do, my, in, at, on, for
refusals: >
  never mind, nevermind, nvm, cancel, cancel that, cancel it, stop, forget it, forget that, forget about it, no, nope,
  nah, nothing, none, skip, skip it, leave it, not now, no thanks, no thank you, don't, don't bother, don't worry,
  i don't know, i'm not sure, not sure, no idea, dunno, idk, undo, wait, hold on, actually, yes, yeah, ok, okay, sure,
  whatever, later, maybe, hmm, huh, lol, help, bye, thanks, thank you, hello, hi, hey, please, sorry
# Words that may lead an answer without being part of it.
text_lead_ins: to, about, it is to, it is about, its to, its about
lead_ins: to, it is, its, make it, let's say, say, how about, i am in, i live in, in, for, at, maybe
pronouns: >
  it, that, this, these, those, them, him, her, there, same, one, above, me, you, us, again, everything, all,
  first, second, third, last, latest, previous, other, others, more, the rest
# Anywhere in free text, these point to an earlier turn.
references: >
  you said, you just said, you suggested, you just suggested, you mentioned, you recommended, you listed, you gave me,
  you told me, we discussed, we talked about, i just said, i mentioned, the above, that thing, those things
# These stand for a place or a date that an earlier turn named.
earlier_place: there, that city, that town, that place, that country, same place, same city, where they live, where he lives, where she lives
not_earlier_place: is there, are there, there is, there are, there 's, there be, there will, out there, hi there, hey there, hello there
earlier_date: that day, that night, that morning, that evening, that weekend, same day, day after that, by then
# Free text of nothing else is a day, not a subject: "any reminders for tomorrow".
days: >
  today, tonight, tomorrow, monday, tuesday, wednesday, thursday, friday, saturday, sunday, this morning, this afternoon,
  this evening, tomorrow morning, tomorrow afternoon, tomorrow evening, tomorrow night, this week, next week, weekend,
  this weekend
# Free text that holds one of these has a second destination: "milk to my shopping list and eggs".
destinations: list and, list then
vague: >
  something, anything, stuff, some stuff, things, some things, a thing, an item, item, items, some items, a task,
  a new item, do something, a few things, something else, ok, okay, an entry, a new entry, new item, new items,
  one more item, another item, new, a new, a, current, old, whole, entire, do, empty
# Free text that ends in one of these was cut short.
dangling: >
  for, about, of, at, until, from, to, the, and, or, with, every, next, my, than, by, not, but, except, later,
  in a bit, in a while, in awhile, right now, written, on my list, so, will you, can you, could you, would you, added,
  removed, deleted, taken, crossed, off of, excluding, before, after, around, starting, between, first thing
not_dangling: stop by, drop by, come by, swing by
# Free text that begins with one of these was cut short.
trailing: >
  and, or, but, with the, in the, for, of, off, should, this, that, these, those, is, are, was, were, did, does, has,
  to the, to my, to your, to his, to her, to our, called, named, so, anything, something, one new, another
# Free text must not begin or end inside one of these.
compounds: >
  contact list, contacts list, mailing list, mail list, email list, play list, music list, song list, waiting list,
  wait list, block list, blocked list, friend list, friends list, call list, reminder list, alarm list, price list,
  wine list, track list, set list, linked list, spam list, favorites list, favourites list, smoke alarm, fire alarm,
  car alarm, burglar alarm, house alarm, home alarm, security alarm, python list, bullet list, bulleted list,
  numbered list, artists list, songs list, played list, channel list, podcast list, podcasts list, event list,
  events list, list of reminders, list of alarms, list of timers, list of notes, list of contacts, list of friends,
  list of songs, list of playlists, list of podcasts, list of emails, list of messages, list of calls, list of events,
  list of meetings, list of appointments
# A time that starts with one of these may belong to the free text before it: "book a table for 7pm".
binding: for, until, from
# So may a time after free text that ends in one of these: "tell Jo dinner is at 7pm".
linking: is, are, was, were, be, 's, starts, begins, ends, opens, closes, leaves, arrives, lands, moved, due
# Free text that starts with one of the first, or holds one of the second, says something of the time.
loose_times: >
  later, soon, after, before, during, around, sometime, never, again, each, every, always, next, the current time,
  the same time, that time, repeating, recurring, looping, interval, sharp, on the dot, via, by text, by email,
  by sms, on whatsapp, on telegram, 2, 4
offsets: >
  minute before, minutes before, min before, mins before, hour before, hours before, day before, days before,
  night before, week before, minutes after, hour after, hours after, day after, days after, minutes early, hour early,
  minutes earlier, hour earlier, in advance, ahead of time, beforehand, end of the day, end of the week,
  end of the month, end of the year, end of month, start of the month, beginning of the month, on my birthday,
  on his birthday, on her birthday, on their birthday, on our anniversary, on pay day, on christmas,
  at christmas, on xmas, on boxing day, on new year, on new years, on easter, at easter, on good friday, on thanksgiving,
  on halloween, on valentine, on valentines, on mother's day, on father's day, on the day, in january, in february,
  in march, in april, in may, in june, in july, in august, in september, in october, in november, in december, at half,
  following day, following week, next day, next morning, alternate days, regularly, from now on, twice, keep reminding,
  repeat it, repeat that, repeat this
# Free text of nothing but these and numbers is a stretch of time, not a subject: "for the next 3 days".
stretches: >
  next, rest of, whole, entire, all, this, coming, few, couple, day, days, week, weeks, weekday, weekdays, weekend, weekends,
  month, months, morning, mornings, night, nights, hour, hours, minute, minutes, half, early, late, sunrise, sunset, dawn
# An optional label that starts with one of these says what should happen instead: "an alarm at 7 to play jazz".
behaviours: >
  play, repeat, ring, go off, sound, vibrate, beep, snooze, wake, turn, switch, start, stop, be, last, run, remind,
  loud, louder, quiet, silent, another, like, about, roughly
# Free text that ends in one of these names the time's zone.
zones: time, utc, gmt, bst, cet, cest, est, edt, cst, cdt, mst, mdt, pst, pdt, ist, jst, aest, eastern, pacific
not_zones: on time, in time, the time, a time, some time, of time, screen time, more time, this time
# In the text of something that repeats, these may limit the series: "take pills for 10 days".
limits: >
  days, weeks, months, a week, one week, a month, one month, a fortnight, rest of, times, till, through, during, between,
  except, excluding, apart from, but not, skip, skipping, only, holidays, while, starting, at work, work hours
# After "that", a statement starts with a subject or reaches its verb before any of the relatives.
demonstratives: that, this
subjects: i, we, you, he, she, it, they, there, the, my, our, your, his, her, their, a, an, today, tomorrow, tonight
copulas: is, are, was, were, has, have, will, 's, likes, loves, hates, lives, works, needs, wants, said, says
relatives: i, we, you, they, he, she, when, where, that, who, with, from, about, last, in, at
interrogatives: what, how, who, whom, where, why, which
# Between a cue and the free text, these are no part of it.
glue: me, to, for, that, about, of, myself, the, my, a, an, some, i need, i have
# No time, number, sum, unit or currency holds one of these words, which saves trying.
unslotted: >
  what, how, which, i, you, your, are, does, have, need, want, many, tell, set, put, remind, reminder, reminders,
  alarm, timer, list, weather, convert, is, it, do, can, name, call, flip, roll, thanks, thank
numerals: >
  one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty, thirty, forty, fifty
# Words that alone change no request.
function: >
  a, an, the, i, me, my, myself, you, your, we, us, our, am, is, are, be, being, do, does, can, could, would, will,
  shall, may, might, have, has, got, get, to, of, for, in, on, at, with, into, as, about, up, out, by, what, which,
  how, 's, some, any, just, really, exactly, exact, quickly, quick, right now, now, currently, current, at the moment,
  want, need, like, love to, wish, tell, show, give, let, know, say, see, check, find out, figure out, look up,
  wonder, wondering, curious, able, possible, is it possible, go ahead, going to, help me, so, very, much, kindly,
  hey, hi, ok, okay, oh, well, happen to, mind, telling, giving, showing, inform, provide, share, is there, are there,
  wanting, needing, that is, that are, that you, that i, things,
  make sure, be sure, buddy, friend, mate, bot, ai, assistant, and, so far, these days, look at, a look at,
  bring up, pull up, an idea of, a rundown of, in terms of
# A regular expression for what may be a misspelt day, which its group captures.
like_a_day: '\bon (\w*day)\b'
# A time of day, to be dropped when a new one is given.
clock: >-
  \b(?:at (?:\d{1,2}(?:[:.]\d\d)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|noon|midnight)|\d{1,2}:\d\d|\d{1,2}(?= ?[ap]\.?m\b))(?: ?[ap]\.?m\b\.?| o'?clock)?
# These make a time of an answer that is only an hour, or only a part of the day.
at: "at {}"
in_period: "in the {}"
# A question with one of a pair is not an FAQ's question with the other.
opposites: >
  before/after, to/from, in/out, on/off, up/down, open/close, opening/closing, start/end, start/stop, add/remove,
  maximum/minimum, max/min, most/least, first/last, early/late, buy/sell, send/receive, deposit/withdraw, arrive/leave,
  monthly/yearly, monthly/annual, inside/outside, raise/lower, old/new
