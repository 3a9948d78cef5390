# Model-written. ../en/rules.yaml explains each rule.

agreeing: 是|好|对|行|可以|没问题|确认|确定|批准|同意
refusing: 否|不(?:要|用|行|是|可以|同意)?了?|算了|取消|拒绝
politeness: 谢谢
answer_particle: "[的吧啊呀]"
how_to_answer: 请回答“是”或“否”。

everything: 全部
everything_now: 全部 确认
export: 导出
cancel: 取消

around_a_zone: "[我们住在是的用时间区吧呀啊]"
points_back: 再|刚才|那个|那里|那边|那儿|同样|上面
or_word: 还是|或者|或
and_word: 和

around_a_list: ^我们?的|(?:清单|列表|单子)$
shopping_list: "[购够][物务]单?|采购单?|买菜"
todo_list: "[待代]办(?:事项)?|任务"
for_household: (?:我们|咱们|咱家|我家|家里|家庭|全家|团队|共享|共同|公共)的?[^我，。,\s]{0,6}?(?:清单|列表|单子|购物单|待办|笔记|备忘|日程|日历|安排)|(?:给|为|帮|替)(?:全家|大家|家里|家人|我们|咱们|团队)
all_members: "大家|所有人|全家人?|家里人|每个人|其他人"
before_name: "我的?"
between_names: "[和跟、]"
little_word: 关于|那个|[我的了是和]
denial: "[不没别] ?[有要再]?"
# 酱 is not here, as it makes 花生酱 of 花生.
word_after: (?<=[一-鿿])\d|[在放有要给到去为叫停已还都也很不没对跟与里上下时]|打电话|发

imperial_unit: "{number}英制{unit}"
unit_names: {liang: "{number}两", jin: "{number}斤", taijin: "{number}台斤", chinese_li: "{number}里",
  mu_of_land: "{number}亩", ping: "{number}坪"}

claim:
  - 已经?(?:成功)?[为帮给][你您](?:成功)?(?:设置|设好|设定|定好|创建|取消|删除).{0,20}(?:提醒|闹钟|计时器|订单)
  - 已经?(?:成功)?(?:[为帮给][你您])?(?:退款|预订|发送邮件|(?:设置|设好|取消)了?.{0,12}(?:提醒|闹钟))
  - 已经?(?:[把将].{1,20})?(?:添加到|加入|加到|保存到)[你您]的.{0,6}(?:清单|笔记|日历)
  - (?:提醒|闹钟|计时器)(?:已经?(?:设置|取消)|(?:设置|设|定)(?:好了|成功)|已经?[设定]好)
  - 我会在.{1,20}提醒[你您]
bare_claim: 搞定了?|已完成|办好了
success: 已经?成功|成功了
hedge: 没(?!问题)|未|无法|不能|如果|之前|此前|刚才|通常|告诉我|确认后
owns_up: 没(?!问题)|未|无法|不能|失败|出错|抱歉|拒绝

order: 提醒我|叫醒?我|设置?一?个|定一?个|添加|加[到入进]|删[除掉]|取消|预订|[请我要]退款|发邮件
only_words: "[写译]|总结|故事|扮演|例子|模板|代码|了吗|了没|什么|几点|怎么|如何"
go_ahead: 好的?|可以|是的

nothing: 无
after_a_tag: 标签|元素

correction:
  - ^\W*(不对|错了|不是的|不是这)
  - (你|说|搞|弄|算|记|理解)错了|不是这个意思|我(的意思|说的|要的|问的)是|我不是说|我说过了
personal:
  - 我(现在|已经|刚刚?|最近|其实|一直|也|很|最|特别|非常|比较|不太?|从不|不再|不能)*(叫|是|住|搬|来自|喜欢|爱|讨厌|吃|喝|养|习惯|出生|今年|戒)
  - 我(对.{1,10}过敏|在.{1,15}(工作|上班|上学|读书)|有(一|两|三|个))
  - 我的?(名字|生日|工作|家|老婆|老公|妻子|丈夫|儿子|女儿|孩子|妈妈|爸爸|猫|狗)(是|叫|在|住|今年)
  - 以后(请|都|别|不要|用)|从现在(起|开始)|叫我|下次

liking: 喜欢|喜爱|热爱|偏好|讨厌|厌恶
negation: 不再|[不没别戒]|讨厌|厌恶
filler: 用户|非常|特别|现在|[很的了是]
states_home: (用户)?(现在|目前)?(住在|居住在|搬到)
states_name: (用户)?(名叫|的名字是)
states_birthday: (用户的?)?生日是
frame: 用户的?
the_user: ^(?:该|这位)?用户(?!名)
second_person:
  ^(?:该|这位)?用户(?!名): 你
speakers: [你：, 我：]

unspaced_stop_words: 用户|什么|怎么|一下|一个|[的了吗呢吧啊呀我你他她它们是在和也都就很请这那哪]
about_talk: 我.*[聊说问谈]
about_me: 关于我|了解我|我是谁
dates:
  - (?:{year}\s*年\s*)?(?P<month>\d{1,2})\s*月\s*(?:{day}\s*[日号])?
  - '{year}\s*年'
days_ago: \d{1,3} ?天前
weeks_ago: \d{1,3} ?周前
months_ago: \d{1,3} ?个月前
day_before_yesterday: 前天
yesterday: 昨天|昨晚
earlier_today: 今天早上|刚才
last_week: 上个?(?:周|星期|礼拜)
the_other_day: 前几天
last_month: 上个?月
last_year: 去年

secret_name: 密码|密碼|口令|密钥|验证码|安全码|卡号
secret_is: \s*(?:是|为|改成了?|[:：=])?

question_column: 问题?|提问|問題
answer_column: 答案?|回答|回复
question_label: 问题?
question_start: 问
answer_start: 答
text_column: 文本|消息|句子
intent_column: 意图|标签
