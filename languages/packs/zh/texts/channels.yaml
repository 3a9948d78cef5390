# Model-written.
# What any messenger says for itself. A reply key is <channel>.<key>.
replies:
  start: |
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
  zone_check: 我的时区是什么
  "yes": 我在。请把问题写在同一条消息里，或者回复这条消息。
  located: 你在 {{ town }} 附近。接下来三小时，问“这里天气怎么样”就是指那里。
  stopped: 已停止。
  nothing_to_stop: 现在没有进行中的事。

  refused: 抱歉，这是私人机器人。所有者可以让你加入；你的 ID 是 {{ id }}。
  revoked: 抱歉，你没有使用这个机器人的权限。
  group_refused: 抱歉，这是私人机器人。只有我的用户把我拉进的群，我才提供服务。
  knock: "{{ name }}（{{ id }}）想使用这个机器人。"
  admitted: 你已获准使用。发送 /start 开始吧。
  operators_only: 只有所有者或管理员才能这样做，而且要在私聊里。
  users: |
    {% set names = {"owner": "所有者", "operator": "管理员", "allowed": "在名单上", "admitted": "已准入", "waiting": "等待中", "revoked": "已撤销"} %}
    {% for person in people %}
    {{ person.id }}{{ " " ~ person.name if person.name }}：{{ names[person.status] }}
    {% endfor %}

    “/admit ID”准入，“/revoke ID”撤销，/invite 生成邀请链接。
  invitation: "这个链接一周内有效，可让一个人加入：{{ link }}"
  which_user: 请给出 ID，例如“/revoke 12345”。/users 可以列出它们。
  is_admitted: "{{ person.name or person.id }} 已加入。"
  is_revoked: "{{ person.name or person.id }} 的权限已撤销。"
  not_revocable: >-
    {% if person.status == "owner" %}不能撤销所有者。{% else %}{{ person.id }} 写在
    {{ "OFFHAND_OPERATORS" if person.status == "operator" else "OFFHAND_ALLOWED_USERS" }} 里，请在那里删除。{% endif %}

  handoff_sent: 正在转达你的答复，如果没送达我会告诉你。
  handoff_closed: 这个请求已经不在了。
  handoff_needs_text: 我只能转达文字。
  button.take: 接手
  button.hand_back: 交回
  tapped.take: 对话归你了。
  tapped.hand_back: 已交回。

  unsupported: 这个我读不了。我能处理文字、语音、照片、位置，以及文本、HTML、CSV、Word、Excel 或 PDF 文件。
  too_long: 太长了，上限是 {{ limit }} 个字符。更长的内容请用文件发送。
  too_many: 消息太多，我跳过了一些。请 {{ seconds }} 秒后再试。
  too_large: 文件太大了。我最多能接收 {{ megabytes }} MB。
  too_many_pictures: 我一次最多看 {{ limit }} 张图片。
  failed: 出了点问题，这条我没能读到。请再发一次。
  no_voice: 我还不能听录音。运营者可以设置 OFFHAND_TRANSCRIPTION_MODEL 或 OFFHAND_WHISPER_MODEL。
  voice_too_long: 录音太长了，我最多听 {{ minutes }} 分钟。
  voice_empty: 我没有听到说话声。
  voice_failed: 这段录音没能转成文字。请再试一次，或者打字告诉我。
  no_vision: 我看不了图片。运营者可以把 OFFHAND_VISION_MODEL 设为能看图的模型。
  vision_failed: 现在没能看这张图，请稍后再试。
  cap: 今天的语言模型用量已到上限，UTC 零点之后我才能再看图片。
  unreadable: "这个文件没能导入。{{ cause }}"
  document_kept: 已{{ "替换" if document.replaced else "保存" }} {{ document.name }}（{{ document.notes }} 条笔记），可以问我其中的内容。{% if document.encoding %}文件按 {{ document.encoding }} 编码读取；如有乱码，请另存为 UTF-8 后重发。{% endif %}

  button.approve: ✅ 批准
  button.deny: ❌ 拒绝
  button.admit: 准入
  button.refuse: 拒绝
  button.undo: 撤销
  button.wrong: 不是这个意思
  button.snooze: 10 分钟后再提醒
  button.done: 完成
  button.decline: 拒绝
  button.good: 👍
  button.bad: 👎
  tapped.approve: 已批准。
  tapped.deny: 已拒绝。
  tapped.admit: 已准入。
  tapped.refuse: 已拒绝。
  tapped.undo: 正在撤销…
  tapped.wrong: 我再想想…
  tapped.snooze: 已推迟。
  tapped.done: 好的。
  tapped.decline: 已拒绝。
  tapped.good: 谢谢。
  tapped.bad: 谢谢。告诉我哪里不对，我可以改进。
  not_yours: 这个按钮是给别人的。
  settled: 这个请求已经处理过，或者已过期。
  stale: 这个按钮已失效。
