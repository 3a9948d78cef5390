# The words that are read outside the router. A pack may leave out any rule.
# Unless its comment says otherwise, a rule is a regular expression or a list of them, and ignores case.
# In a "shared" section all languages' rules apply at once, so use no word that means something else in another.

## Answers and commands (shared).
# One way to say yes. A message of nothing but these approves an action.
agreeing: (?:y|yes|yeah|yea|yep|yup|ok|okay|sure|of course|alright|all right|go ahead|go for it|do it|please do|approved?|confirm(?:ed)?)\b|👍|👌|✅
# One way to say no. Commas have become spaces.
refusing: '(?:n|no|nope|nah|not now|deny|cancel|never ?mind|nvm|(?:don''?t|do not)(?: do (?:it|that)|$))\b|👎|❌'
# What may stand anywhere in a yes or a no.
politeness: \b(?:please(?! do\b)|thanks|thank you)\b
# A particle that may be attached to a yes or a no. English has none.
answer_particle: []
# Plain text, which ends a request for approval where there are no buttons.
how_to_answer: Answer yes or no.

## Commands. The English words work in every language.
# After /forget: asks to erase all.
everything: everything|all
# After /forget: confirms that.
everything_now: everything now|all now
# After /household leave: confirms that the last member leaves.
leave_now: now
# After /memory.
export: export
# After /tasks.
cancel: cancel|stop

## Messages.
# A word that may stand round the place in an answer about the time zone: "I live in Berlin".
around_a_zone: \b(?:i|am|m|we|are|re|it|is|s|my|the|live|living|based|in|on|use|time|zone|timezone|now|please|thanks)\b
# The message leans on an earlier one, so the router must not learn from it.
points_back:
  - \b(?:again|same|those|them|previous|earlier|above|(?:that|this|other|last|another) one|one more)\b
  - \b(?:that|this|too|(?<!is )(?<!are )there|as well)$
# What divides the options to pick from.
or_word: \bor\b
# What divides them if nothing else does.
and_word: \band\b

## Finding a list, or the item, note or reminder that a few words name.
# What is cut from either end of a list's name.
around_a_list: ^(?:my|the|our)\b|\blist$
# What is then left of the shopping list's names.
shopping_list: shopping|grocery(?:'?s)?|groceries
# Likewise, of the to-do list's.
todo_list: (?:things )?to[ _-]?do'?s?|tasks?|chores?
# Plain words: those of these names whose misspellings are recognised.
usual_lists: [shopping, todo, grocery, groceries]
# The user's word that something is for their household. "Our" alone is not: "our safe's code".
for_household:
  - \b(?:our|(?:shared|household|family|team)(?:['’]s)?) (?:[\w'’-]+ ){0,2}?(?:list|notes?|calendar|agenda|diary|schedule|events?)\b
  - \bfor (?:(?:the|my|our) (?:whole )?(?:household|family|team)|everyone|everybody|all of us|us all)\b
  - \b(?:remember|note|save|keep|add) (?:this |that |it )?for us\b
# The speaker calls a list their own, or their household's.
own_list: '\b(?:my|private|personal)(?: (?!(?:the|our|and|shared)\b)[\w''’-]+){0,4}? (?:lists?|groceries|shopping|to[ -]?do''?s?|tasks|chores)\b'
shared_list:
  - '\b(?:our|shared|joint)(?: (?!(?:the|my|and|to|on|in|onto|into|from|off)\b)[\w''’-]+){0,4}? (?:lists?|groceries|shopping|to[ -]?do''?s?|tasks|chores)\b'
  - \b(?:the|a|new) (?:household|family|team)(?:['’]s)? (?:(?:shopping|grocery|task|chore) )?(?:lists?|groceries|shopping|to[ -]?do'?s?|tasks|chores)\b
# What such words leave in its name.
around_a_shared_list: ^(?:the |our |my )?(?:private|personal|shared|joint|(?:household|family|team)(?:['’]s)?(?= (?:shopping|grocer|to.?do|task|chore|list)|$))\b
# Any mention of a list, and of the speakers together.
a_list: \blists?\b
we: \b(?:we|us)\b
# The speaker calls notes their household's.
shared_note:
  - \b(?:our|(?:shared|household|family|team)(?:['’]s)?) notes?\b|^\W*(?:please )?share (?:this|a) note with (?:every|(?:the|my|our) (?:household|family|team))
  - '\b(?:remember|note|save|keep)(?: this| that| it| down)? for (?:us|everyone|everybody|all of us|(?:the|my|our) (?:whole )?(?:household|family|team))\b'
# The speaker calls a calendar their own, or their household's.
own_calendar: '\b(?:my|private|personal)(?: own)? (?:calend[ae]r|agenda|diary|schedule)\b'
shared_calendar: '\b(?:our|(?:shared|household|family|team)(?:[''’]s)?) (?:calend[ae]r|agenda|diary|schedule|events?)\b|\b(?:event|appointment) for (?:everyone|everybody|the (?:household|family|team))\b'
# The speaker asks for something of theirs to be shared.
sharing: \bshared?\b|\b(?:household|family|team|everyone)\b
# Whom a reminder is for: all the other members of a household.
all_members: "everyone(?: else| at home)?|everybody(?: else| at home)?|all|others|(?:whole )?(?:family|household|team)"
# The same, with the speaker among them.
all_of_us: "(?:(?:all|both) of )?us(?: all| both)?"
# After "tell Bea", these ask the bot to find something for her.
not_a_message: '(?:about|what(?! an? )|when|where|how|which|who)\b[^,?]*|(?:an?|another) (?:\w+ )?(?:joke|story|fact)|(?:the|\w+''s) (?:weather|forecast|time|date|\w+ list)(?: (?:for|in|on|today|tomorrow)\b(?!.* (?:is|will)\b).*)?'
# What may stand before a member's name: "my mum".
before_name: "(?:my|our|the) "
# What joins two names, besides a comma.
between_names: " (?:and|&) "
# Words that do not count when two texts are compared.
little_word: (?a:\b(?:a|an|the|my|some|i|am|is|are|that|about|to|of|and)\b|'[sm]\b)
# Replacements, in order, that make a noun's forms equal: "berry" and "berries". With none, the stemmer does it.
inflection:
  (?:(?<=[sxzho])es?|(?<!s)s)$: ""
  (?:ies|ie|y)$: i
# A word, after `inflection`, that denies what follows it.
denial: \b(?:not|no|never|[a-z]+n t|dont|longer)
# One that denies what stands before it. English has none.
denial_after: []
# In a script with no spaces, what may follow a noun without making it a longer one.
word_after: []

## Units in replies. CLDR names the others.
# Plain text, for a British pint or gallon.
imperial_unit: "{number} imperial {unit}"
# Plain text for the units that CLDR lacks or names badly, by pint's name: `kibibyte: "{number} KiB"`.
unit_names: {}

## A reply that claims a change which no tool made. In doubt, leave a wording out.
# A sentence says that something was done. Name only what words cannot make: a reply may itself be "a list".
claim:
  - (?:^|[,:—] ?|\band )(?:your |the )?(?:[\w-]+ )?(?:reminder|timer|alarm|refund|booking|reservation|payment|order|appointment|meeting)s? (?:(?:is|are|has been|have been) )?(?:now |all )?(?:set|scheduled|added|created|deleted|removed|cancell?ed|booked|placed|issued|refunded|processed)\b
  - (?:^|[,:—] ?|\band )(?:I(?:['’]ve| have)? )?(?:just |now |successfully )?(?:scheduled|added|created|deleted|removed|cancell?ed|booked|placed|issued|refunded|processed) (?:\S+ ){0,3}(?:reminder|timer|alarm|refund|booking|reservation|payment|order|appointment|meeting)s?\b
  # Without its "I", "set a timer" is advice.
  - \bI(?:['’]ve| have)? (?:just |now )?set (?:\S+ ){0,4}(?:reminder|timer|alarm|refund|booking|reservation|payment|order|appointment|meeting)s?\b
  - (?:^|[,:—] ?|\band )(?:I(?:['’]ve| have)? )?(?:just |now |successfully )?(?:(?:added|removed|saved) .{0,60}\b(?:to|from|in) your (?:\w+ )?(?:list|notes|calendar)|sent (?:the|your|an) e-?mail|refunded)\b
  - \bI(?:['’]ll| will) (?:remind|wake) you (?:up )?(?:at|in|on|to|tomorrow|every)\b
# The whole reply is such a claim.
bare_claim: done|all set|all done|that['’]s done
# A claim, if a tool has failed. {verbs} stands for the English words in that tool's name.
success:
  - \b(?:(?:has|have) been|(?:is|are) now|I(?:['’]ve| have)?) (?:just |now )?(?:{verbs})\w?ed\b(?! by\b)
  - \bsuccessfully\b
# A sentence with one of these claims nothing: it denies, supposes, looks back or asks for more.
hedge:
  - \b(?:not|no(?! problem)|never|cannot|if|once|when|after|already|earlier|yesterday|usually)\b|n['’]t\b
  - \b(?:tell me|give me|let me know|just say|confirm)\b
# The reply admits that something failed.
owns_up: \b(?:not|cannot|unable|fail\w*|error|sorry|unfortunately|denied|declined|instead)\b|n['’]t\b

## The request behind such a reply (shared).
# It orders a change.
order: (?:^|[.,!] |\b(?:please|also|and|now|then|(?:can|could|would|will) you|I want to|I['’]d like to) )(?:set|add|put|create|schedule|book|cancel|delete|remove|refund|save|send|remind me|wake me)\b
# It asks only for words: a text, an explanation, or what was done before.
only_words:
  - \b(?:write|draft|translate|rewrite|rephrase|summar\w+|example|template|story|pretend|role-?play)\b
  - \b(?:sentence|paragraph|text|draft|code|script|function|table|itinerary|agenda|recipe|plan)\b
  - \b(?:did|have) you\b|\bremind me (?:again|what|when|why|how|who|which)\b|\bhow (?:do|can|to)\b
# All of it is a yes or a time, in answer to the model's question.
go_ahead: (?:yes|yeah|sure|go ahead|do it|(?:at )?\d[\d:]* ?[ap]m)(?:\W|please)*

## What models write (shared).
# In place of a question, when a plan lacks nothing.
nothing: none|nothing|n/a|null
# In a script with no spaces, the word after a tag that shows it to be talked about: "tag", "element".
after_a_tag: []

## Messages that are reflected on at once (shared).
# The user says that the last answer was wrong.
correction:
  - ^\W*(no|nope)\W+(i (meant|said|asked|wanted)|not|that|it['’]?s|it is|it should|use|you|the \w+ (is|was))\b
  - ^\W*(wrong|incorrect)\b
  - \b(that|this|it)(['’]?s| is| was) (\w+ )?(wrong|incorrect|not (right|correct|true|it))\b
  - \b(that|this) (isn['’]t|wasn['’]t) (right|correct|true|what)\b
  - \bnot what i (meant|asked|said|wanted)\b
  - \byou(['’]re| are| were| got (it|that|this)) (wrong|mistaken)\b
  - \byou (misunderstood|misread|forgot|made a mistake|should(n['’]t)? have)\b
  - \bi (meant|already (said|told you)|didn['’]t (say|ask|mean))\b
  - \b(that|it|this) (didn['’]t|did not|doesn['’]t|does not) work\b
# The user says something lasting about themselves, or how they want to be served.
personal:
  - \bi(['’]m| am) (a|an|from|allergic|intolerant|vegan|vegetarian|diabetic|pregnant|married|single|divorced|retired|based|living|moving|working|studying|learning|training|colou?r-?blind|left-handed|\d+|no longer|not (a|an))\b
  - \bi(['’]m| am) (\w+ ){0,2}(vegan|vegetarian|pescatarian|allergic|intolerant|free)\b
  - \bi(['’]ve| have)? (\w+ly |just |now |also |still |always |never |no longer |don['’]t |do not |can['’]t |cannot )*(live|lived|moved|work|study|teach|speak|own|drive|eat|drink|smoke|play|like(?! to know)|love|enjoy|prefer|hate|dislike|stand|avoid|quit|stopped|started|switched|use|grew up|was born)\b
  - \bi(['’]ve got| have| got) (a|an|one|two|three|four|\d+|diabetes|asthma)\b(?! (quick )?(question|problem|issue))
  - \bmy (\w+ )?(name|birthday|job|home|address|city|wife|husband|partner|son|daughter|kids?|child(ren)?|mother|mum|mom|father|dad|sister|brother|boss|dog|cat|car|doctor|diet|allerg\w+|goal)(['’]s| (is|are|was|has|have|lives?|works?|likes?|loves?))\b
  - \bmy favou?rite\b|\bcall me\b
  - \b(from now on|in (the )?future|next time|going forward|remember that|keep in mind)\b
  - (^|[.!,] |please )(always|never) \w+

## Facts as a model words them: "The user lives in Porto" (shared).
# Any verb of liking or disliking.
liking: \b(likes?|loves?|enjoys?|prefers?|adores?|fond of|fan of|dislikes?|hates?|detests?|loathes?|(can['’]t|cannot) stand)\b
# What turns a fact into its opposite. Verbs of disliking do.
negation: n['’]t\b|\b(not|no( longer)?|never|cannot|without|dislikes?|hates?|detests?|loathes?|avoids?|quit|stopped|gave up)\b
# Words that make no difference to a fact.
filler: \b(the|a|an|user(['’]s)?|is|are|does(n['’]t)?|do(n['’]t)?|really|very|much|big|now|currently|any ?more)\b
# A word that has a capital but is no name.
no_name: (?-i:I|User)
# How a fact starts that gives the user's home. A person has one, so the newer replaces the older.
states_home: (the user |user )?(now |currently )?(lives|is living|is based|resides|has moved|moved) (in|to)\b
# Likewise, their name.
states_name: (the )?(user['’]s )?name is\b
# Likewise, their birthday.
states_birthday: (the )?(user['’]s )?birthday is\b
# What is cut from the start of a line before it is embedded.
frame: "(?-i:(?:The )?[Uu]ser(?:['’]s|:)? |Assistant: |Situation: )"
# What a name replaces, when a fact is shown to another member of a group.
the_user: (?-i:\b[Tt]he user\b|^User\b)
# Replacements, in order and minding case, that tell a fact to its user: "You live in Porto".
second_person:
  (?s)\btheir\b(?<=^(?:The user|User) .*): your
  (?s)\bthemsel(?:f|ves)\b(?<=^(?:The user|User) .*): yourself
  # \0 marks the user's verbs. After "and", only one that is hardly ever a noun is safe: "likes cats and dogs".
  (?s)\b(?:and|but) (?:is|was|has|does|lives|works|likes|dislikes|prefers|wants)(?:n['’]t)?\b(?<=^(?:The user|User) .*): \g<0>\0
  ^(?:The user|User) ((?:(?:\w+ly|also|always|never|often|still|now|no longer) )*[\w'’]+): You \1\0
  \bis(n['’]t)?\0: are\1
  \bwas(n['’]t)?\0: were\1
  \bhas(n['’]t)?\0: have\1
  \bdoes(n['’]t)?\0: do\1
  (?<=\w\w)ies\0: y
  (?:(?<=ss|sh|ch|zz|x|o)es|(?<!s)s)?\0: ""
  ^(?:The user|User)['’]s\b: Your
  \bthe user['’]s\b: your
  \bthe user(?=[.,;]|$): you
# A fact that stays as it is, since a word in it may stand for the user or for someone else.
stays_third_person: (?s-i:^(?:The user|User) .*\b(?:he|she|they|him|his|her|himself|herself)\b)
# Plain text: the labels of the user's and the bot's words, where an earlier exchange is shown.
speakers: ["You: ", "Me: "]

## Recall (shared).
# Plain words that are no keywords, whatever their accents. "user" and "assistant" word the entries.
stop_words: >
  a about after again all also am an and any are as at be because been before being both but by can could did
  do does doing during each for from had has have having he her here hers herself him himself his how i if in
  into is it its just me more most my myself no nor not of off on once only or other our ours out over own
  please same she should so some such than that the their theirs them then there these they this those through
  to too under until up us very was we were what when where which while who whom why will with would you your
  yours user assistant
# The same, as a regular expression, in a script with no spaces.
unspaced_stop_words: []
# What an apostrophe joins to a word, and is no keyword.
clitic: \b(?:can|won|\w+n)['’]t\b|['’](?:s|m|d|re|ve|ll)\b
# A question about earlier talk.
about_talk: \b(we|i|you)\b.*\b(talk|discuss|sa(y|id)|tell|told|ask|mention)
# A question about all that is known of the user.
about_me: \b(know|remember|learn\w*) about me\b|\bwho am i\b
# A list of the ways to write a date, the fullest first. {month} is its name, as CLDR has it.
dates:
  - \b{day}(?:st|nd|rd|th)? (?:of )?{month}\b\.?(?:,? ?{year})?
  - \b{month}\.? {day}(?:st|nd|rd|th)?\b(?:,? ?{year})?
  - \b{month}\.?,? (?:of )?{year}
  - \b(?:in|of|during|last|since|early|late|mid)[ -]{month}\b  # A bare "may" is a verb.
  - \b(?:in|during|of) {year}\b
# Further names of months, with their numbers.
short_months: {jan: 1, feb: 2, mar: 3, apr: 4, jun: 6, jul: 7, aug: 8, sep: 9, sept: 9, oct: 10, nov: 11, dec: 12}
# The next three hold a number in digits.
days_ago: \d{1,3} ?days? ago
weeks_ago: \d{1,3} ?weeks? ago
months_ago: \d{1,3} ?months? ago
# The next seven are the times that their names say.
day_before_yesterday: day before yesterday
yesterday: yesterday|last night
earlier_today: earlier today|this morning
last_week: last week
the_other_day: the other day|few days ago
last_month: last month
last_year: last year

## Secrets, which the bot does not keep.
# What a secret is called, with what it may be for: "password for the wifi".
secret_name: '(?<![a-z])(?:pass(?:word|code|phrase)|passwd|pwd|pin(?: code| number)?|cvv|cvc|security code|(?:api|secret|access|private)[ _-]?(?:key|token)|token|card number)(?: (?:for|to|of|on)(?: [\w.''-]+){1,4}?)?'
# What stands between that and the secret. A colon, or nothing before a value with a digit, always does.
secret_is: '\s+(?:is|was)\b(?: now)?:?'
# A word in the secret's place that is none: "my password is wrong".
no_secret: (?:not|too|wrong|invalid|incorrect|expired|required|missing|a|the|in|on)\b

## Imported files (shared).
# The name of an FAQ's column of questions.
question_column: q|questions?|faq|query|prompt
# That of its answers.
answer_column: a|answers?|reply|response
# In a text, the word before a colon that makes a line a question.
question_label: Q\d*|Question
# How a question starts that may follow an unfinished line.
question_start: (?-i:Q:)
# How an answer starts, which is no question even if it ends as one.
answer_start: (?-i:A:)
# In a spreadsheet for `offhand eval`, the name of the column of messages.
text_column: text|message|sentence|utterance|query
# That of their intents.
intent_column: intent|label|route
