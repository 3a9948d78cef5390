# Regular expressions, matched without regard to case. A language is added by adding its lines.

# The user says that the last answer was wrong.
correction:
  - ^\W*(no|nope)\W+(i (meant|said|asked|wanted)|not|that|it'?s|it is|it should|use|you|the \w+ (is|was))\b
  - ^\W*(wrong|incorrect)\b
  - \b(that|this|it)('?s| is| was) (\w+ )?(wrong|incorrect|not (right|correct|true|it))\b
  - \b(that|this) (isn't|wasn't) (right|correct|true|what)\b
  - \bnot what i (meant|asked|said|wanted)\b
  - \byou('re| are| were| got (it|that|this)) (wrong|mistaken)\b
  - \byou (misunderstood|misread|forgot|made a mistake|should(n't)? have)\b
  - \bi (meant|already (said|told you)|didn't (say|ask|mean))\b
  - \b(that|it|this) (didn't|did not|doesn't|does not) work\b
  - ^\W*(不对|错了|不是的|不是这)
  - (你|说|搞|弄|算|记|理解)错了|不是这个意思|我(的意思|说的|要的|问的)是|我不是说|我说过了

# The user says something lasting about themselves, or how they want to be served.
personal:
  - \bi('m| am) (a|an|from|allergic|intolerant|vegan|vegetarian|diabetic|pregnant|married|single|divorced|retired|based|living|moving|working|studying|learning|training|colou?r-?blind|left-handed|\d+|no longer|not (a|an))\b
  - \bi('m| am) (\w+ ){0,2}(vegan|vegetarian|pescatarian|allergic|intolerant|free)\b
  - \bi('ve| have)? (\w+ly |just |now |also |still |always |never |no longer |don't |do not |can't |cannot )*(live|lived|moved|work|study|teach|speak|own|drive|eat|drink|smoke|play|like(?! to know)|love|enjoy|prefer|hate|dislike|stand|avoid|quit|stopped|started|switched|use|grew up|was born)\b
  - \bi('ve got| have| got) (a|an|one|two|three|four|\d+|diabetes|asthma)\b(?! (quick )?(question|problem|issue))
  - \bmy (\w+ )?(name|birthday|job|home|address|city|wife|husband|partner|son|daughter|kids?|child(ren)?|mother|mum|mom|father|dad|sister|brother|boss|dog|cat|car|doctor|diet|allerg\w+|goal)('s| (is|are|was|has|have|lives?|works?|likes?|loves?))\b
  - \bmy favou?rite\b|\bcall me\b
  - \b(from now on|in (the )?future|next time|going forward|remember that|keep in mind)\b
  - (^|[.!,] |please )(always|never) \w+
  - 我(现在|已经|刚刚?|最近|其实|一直|也|很|最|特别|非常|比较|不太?|从不|不再|不能)*(叫|是|住|搬|来自|喜欢|爱|讨厌|吃|喝|养|习惯|出生|今年|戒)
  - 我(对.{1,10}过敏|在.{1,15}(工作|上班|上学|读书)|有(一|两|三|个))
  - 我的?(名字|生日|工作|家|老婆|老公|妻子|丈夫|儿子|女儿|孩子|妈妈|爸爸|猫|狗)(是|叫|在|住|今年)
  - 以后(请|都|别|不要|用)|从现在(起|开始)|叫我|下次

# The rest describe beliefs as the reflector words them.
liking: \b(likes?|loves?|enjoys?|prefers?|adores?|fond of|fan of|dislikes?|hates?|detests?|loathes?|(can't|cannot) stand)\b|喜欢|喜爱|热爱|偏好|讨厌|厌恶
negation: n't\b|\b(not|no( longer)?|never|cannot|without|dislikes?|hates?|detests?|loathes?|avoids?|quit|stopped|gave up)\b|不再|[不没别戒]|讨厌|厌恶
filler: \b(the|a|an|user('s)?|is|are|does(n't)?|do(n't)?|really|very|much|big|now|currently|any ?more)\b|用户|非常|特别|现在|[很的了是]

# A person has one of each at a time, so the newer replaces the older.
single:
  home: ^(the user |user )?(now |currently )?(lives|is living|is based|resides|has moved|moved) (in|to)\b|^(用户)?(现在|目前)?(住在|居住在|搬到)
  name: ^(the )?(user's )?name is\b|^(用户)?(名叫|的名字是)
  birthday: ^(the )?(user's )?birthday is\b|^(用户的?)?生日是
