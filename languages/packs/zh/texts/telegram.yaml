# Model-written.
replies:
  working: "⚙️ 正在使用 {{ tool | replace('.', ' ') | replace('_', ' ') }}…"
  edited: 这条消息我没法按编辑后的内容重做，之前的结果不变。请重新发一条。
  added: 大家好！需要我时，{% if hears_all %}请 @{{ name }} 或{% else %}请{% endif %}回复我的消息，其余的聊天我不插话。本群有自己的清单、提醒和记忆。发送 /help 了解更多。{% if not hears_all %}把我设为管理员后，@ 我也能收到。{% endif %}
  refused: 抱歉，这是私人机器人。所有者可以让你加入；你的 Telegram ID 是 {{ id }}。
  which_user: 请给出 Telegram ID，例如“/revoke 12345”。/users 可以列出它们。
  handoff_hint: 回复这条消息即可答复对方。
  too_large: 文件太大了。Telegram 最多让我下载 {{ megabytes }} MB。
  file_refused: Telegram 没有接收这个文件。可以请机器人的管理员帮你导出。
  menu.help: 我能做什么
  menu.new: 开始新的对话
  menu.stop: 停止正在做的事
  menu.memory: 我记得的事
  menu.forget: 忘掉某件事
  menu.routines: 你的定时任务
  menu.reminders: 你的提醒和计时器
  menu.household: 与家人或团队共享清单
  menu.calendar: 连接日历
  menu.tasks: 你的任务
  menu.plan: 开始一个多步骤任务
  menu.usage: 你的用量
  menu.settings: 你的设置
  menu.language: 我回答时用的语言
  menu.why: 上一条回答是怎么来的
