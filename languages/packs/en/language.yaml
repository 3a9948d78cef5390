alphabet: abcdefghijklmnopqrstuvwxyz
stemmer: english
contractions: {
  what's: what is, how's: how is, where's: where is, when's: when is, who's: who is, it's: it is,
  that's: that is, there's: there is, here's: here is, he's: he is, she's: she is, whats: what is, hows: how is,
  wheres: where is, thats: that is, theres: there is, dont: do not, doesnt: does not, didnt: did not,
  isnt: is not, arent: are not, wasnt: was not, hasnt: has not, havent: have not, shouldnt: should not,
  wouldnt: would not, couldnt: could not, can't: can not, cant: can not, cannot: can not, won't: will not,
  wont: will not, let's: let us, lets: let us, im: i am, ive: i have, wanna: want to, gonna: going to,
  gotta: got to, doin: doing, goin: going, youre: you are, youve: you have, gimme: give me, wats: what is,
  tysm: thank you, lemme: let me,
  # Shorthand, and slips that are no other word.
  u: you, ur: your, r: are, wat: what, wht: what, waht: what, teh: the, alram: alarm, alrm: alarm,
  alaram: alarm, rmind: remind, remid: remind, remaind: remind, remnd: remind, remider: reminder,
  remindr: reminder, wether: weather, wheather: weather, weater: weather, waether: weather, forcast: forecast,
  temprature: temperature, tempature: temperature, temperture: temperature, shoping: shopping, lsit: list,
  # After "would you mind".
  mind adding: mind add, mind reminding: mind remind, mind showing: mind show, mind reading: mind read,
  mind checking: mind check, mind starting: mind start, mind clearing: mind clear,
  mind converting: mind convert, mind making: mind make, mind creating: mind create, mind waking: mind wake,
  mind taking: mind take, mind removing: mind remove, mind deleting: mind delete, mind giving: mind give,
  mind setting: mind set, mind putting: mind put, mind cancelling: mind cancel, mind flipping: mind flip}
endings: {n't: not, "'re": are, "'m": am, "'ll": will, "'ve": have, "'d": would}
clitics: ["'s"]
from_cldr: []
formats: {time_12: "h:mm a", day_first: "EEEE, d MMMM y", datetime: "{date} at {time}", hours: "12",
  "yes": "yes", "no": "no", none: (none)}
