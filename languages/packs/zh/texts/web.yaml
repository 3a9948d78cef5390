# Model-written.
replies:
  too_long: 太长了，上限是 {{ limit }} 个字符。
  too_many: 发得太快了，请 {{ seconds }} 秒后再试。
  limit_reached: 聊天暂时达到上限，请稍后再试。
  daily_at_most: 在这个聊天中，提醒最多每天重复一次。
  unsupported: 消息是空的。

  page.title: Offhand
  page.greeting: 你好！有什么可以帮你？
  page.help: 你能做什么？
  page.placeholder: 输入消息
  page.send: 发送
  page.stop: 停止
  page.open: 打开聊天
  page.close: 关闭聊天
  page.conversation: 对话
  page.you: 你
  page.working: 正在处理
  page.sending: 发送中…
  page.retry: 重试
  page.edit: 编辑
  page.offline: 连接已断开，正在重试…
  page.failed: 没有发送成功，请再试一次。
  page.earlier: 显示更早的消息
  page.latest: 跳到最新消息
  page.unread: 新消息
  page.sources: 来源
  page.download: 下载
  page.good: 有帮助
  page.bad: 没帮助
  page.signed_out: 请先在网站上登录再聊天。
  page.private: 此聊天未对外开放。
  page.operator: 管理员
  page.admin_token: 管理令牌
  page.token_hint: 即 OFFHAND_ADMIN_TOKEN，或数据文件夹中的 admin_token 文件。
  page.wrong_token: 管理令牌不正确。
  page.sign_in: 登录
