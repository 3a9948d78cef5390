replies:
  telegram.start: |
    你好！日常的事我马上就能办{{ "，其余的我会想一想再答" if model }}。
    {% for skill in skills %}
    • {{ skill }}
    {% endfor %}

    发送 /help 了解更多。
    {% if owner %}
    你是我的所有者：/invite 生成邀请链接，/users 查看用户。
    {% endif %}
    {% if asking %}

    你在哪个时区？告诉我附近的城市，或者发送你的位置（📎）。
    {% endif %}
  telegram.zone_check: 我的时区是什么
  telegram.yes: 我在。请把问题写在同一条消息里，或者回复这条消息。
  telegram.working: "⚙️ 正在使用 {{ tool | replace('.', ' ') | replace('_', ' ') }}…"
  telegram.stopped: 已停止。
  telegram.nothing_to_stop: 现在没有进行中的事。
  telegram.edited: 为了不把同一件事做两遍，我不处理编辑过的消息。请重新发一条。

  telegram.refused: 抱歉，这是私人机器人。所有者可以让你加入；你的 Telegram ID 是 {{ id }}。
  telegram.revoked: 抱歉，你没有使用这个机器人的权限。
  telegram.group_refused: 抱歉，这是私人机器人。只有我的用户把我拉进的群，我才提供服务。
  telegram.knock: "{{ name }}（{{ id }}）想使用这个机器人。"
  telegram.admitted: 你已获准使用。发送 /start 开始吧。
  telegram.operators_only: 只有所有者或管理员才能这样做，而且要在私聊里。
  telegram.users: |
    {% set names = {"owner": "所有者", "operator": "管理员", "allowed": "在名单上", "admitted": "已准入", "waiting": "等待中", "revoked": "已撤销"} %}
    {% for person in people %}
    {{ person.id }}{{ " " ~ person.name if person.name }}：{{ names[person.status] }}
    {% endfor %}

    “/admit ID”准入，“/revoke ID”撤销，/invite 生成邀请链接。
  telegram.invitation: "这个链接一周内有效，可让一个人加入：{{ link }}"
  telegram.which_user: 请给出 Telegram ID，例如“/revoke 12345”。/users 可以列出它们。
  telegram.is_admitted: "{{ person.name or person.id }} 已加入。"
  telegram.is_revoked: "{{ person.name or person.id }} 的权限已撤销。"
  telegram.not_revocable: >-
    {% if person.status == "owner" %}不能撤销所有者。{% else %}{{ person.id }} 写在
    {{ "OFFHAND_OPERATORS" if person.status == "operator" else "OFFHAND_ALLOWED_USERS" }} 里，请在那里删除。{% endif %}

  telegram.handoff_hint: 回复这条消息即可答复对方。
  telegram.handoff_sent: 已转达你的答复。
  telegram.handoff_closed: 这个问题已经有人答复了。
  telegram.handoff_needs_text: 我只能转达文字。

  telegram.unsupported: 这个我读不了。我能处理文字、语音、照片、位置，以及文本、CSV 或 PDF 文件。
  telegram.too_long: 太长了，上限是 {{ limit }} 个字符。更长的内容请用文件发送。
  telegram.too_many: 消息太多，我跳过了一些。请 {{ seconds }} 秒后再试。
  telegram.too_large: 文件太大了。Telegram 最多让我下载 {{ megabytes }} MB。
  telegram.file_refused: Telegram 没有接收这个文件。可以请机器人的管理员帮你导出。
  telegram.too_many_pictures: 我一次最多看 {{ limit }} 张图片。
  telegram.failed: 出了点问题，这条我没能读到。请再发一次。
  telegram.no_voice: 我还不能听录音。运营者可以设置 OFFHAND_TRANSCRIPTION_MODEL 或 OFFHAND_WHISPER_MODEL。
  telegram.voice_too_long: 录音太长了，我最多听 {{ minutes }} 分钟。
  telegram.voice_empty: 我没有听到说话声。
  telegram.voice_failed: 这段录音没能转成文字。请再试一次，或者打字告诉我。
  telegram.no_vision: 我看不了图片。运营者可以把 OFFHAND_VISION_MODEL 设为能看图的模型。
  telegram.vision_failed: 现在没能看这张图，请稍后再试。
  telegram.cap: 今天的语言模型用量已到上限，UTC 零点之后我才能再看图片。
  telegram.unreadable: "这个文件没能导入。{{ cause }}"
  telegram.document_kept: 已{{ "替换" if document.replaced else "保存" }} {{ document.name }}（{{ document.notes }} 条笔记），可以问我其中的内容。{% if document.encoding %}文件按 {{ document.encoding }} 编码读取；如有乱码，请另存为 UTF-8 后重发。{% endif %}

  telegram.button.approve: ✅ 批准
  telegram.button.deny: ❌ 拒绝
  telegram.button.admit: 准入
  telegram.button.refuse: 拒绝
  telegram.button.undo: 撤销
  telegram.button.wrong: 不是这个意思
  telegram.button.snooze: 10 分钟后再提醒
  telegram.button.done: 完成
  telegram.button.good: 👍
  telegram.button.bad: 👎
  telegram.tapped.approve: 已批准。
  telegram.tapped.deny: 已拒绝。
  telegram.tapped.admit: 已准入。
  telegram.tapped.refuse: 已拒绝。
  telegram.tapped.undo: 正在撤销…
  telegram.tapped.wrong: 我再想想…
  telegram.tapped.snooze: 已推迟。
  telegram.tapped.done: 好的。
  telegram.tapped.good: 谢谢。
  telegram.tapped.bad: 谢谢。告诉我哪里不对，我可以改进。
  telegram.not_yours: 这个按钮是给别人的。
  telegram.settled: 这个请求已经处理过，或者已过期。
  telegram.stale: 这个按钮已失效。

  telegram.menu.help: 我能做什么
  telegram.menu.new: 开始新的对话
  telegram.menu.stop: 停止正在做的事
  telegram.menu.memory: 我记得的事
  telegram.menu.forget: 忘掉某件事
  telegram.menu.reminders: 你的提醒和计时器
  telegram.menu.tasks: 你的任务
  telegram.menu.plan: 开始一个多步骤任务
  telegram.menu.usage: 你的用量
  telegram.menu.settings: 你的设置
  telegram.menu.why: 上一条回答是怎么来的
