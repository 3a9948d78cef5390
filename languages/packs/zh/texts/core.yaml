# Model-written.
intents:
  - name: undo.last
    patterns:
      - "(撤销|撤回|撤消|撤銷) [刚才的|刚刚的|上一步|上一个] [操作|修改]"
    reply: |
      {% for text in undone | map(attribute="text") | unique(true) %}
      已撤销：{{ text }}
      {% endfor %}

replies:
  undo.nothing: 没有可以撤销的操作。
  undo.changed_state: 那之后它又变过，所以我没有改动。
  undo.quote: "“{{ reply | truncate(300) }}”"
  undo.back: "已恢复原样{{ '：“' ~ reply.removeprefix('已修改。') | truncate(300) ~ '”' if reply else '。' }}"
  undo.call: |
    {{ tool | words }}
    {{ arguments | details("• ") | truncate(300) if arguments }}
  zone.ask: 你在哪个时区？告诉我附近的城市就行。
  when.am_or_pm: 是上午，还是下午或晚上？
  choices.am_or_pm: "上午\n下午"
  choices.offer: "是\n不是"
  turn.changed: "已修改。{{ reply }}"
  turn.unchanged: 这个改动需要批准，所以我没有改。请先说“撤销”，再完整地说一遍。
  when.no_time: 几点？
  when.past: "这个时间已经过了。{{ ask }}"
  tool.done: 好了。
  tool.failed: "没有成功：{{ error }}"
  tool.result: "{{ result if result is string else result | details if result not in (none, [], {}) }}"
  trouble.crashed: 我这边出了问题。
  trouble.timeout: 等得太久了。
  trouble.forbidden: 你没有这个权限。
  trouble.denied: 没有获得批准。
  trouble.unsourced: 有一项信息我只能靠猜。
  trouble.outcome_unknown: 操作中断了，但可能已经生效，请先确认再重试。

  approval.call: |
    {{ preview or tool | words | capitalize }}
    {{ arguments | details("• ") if arguments }}
  approval.asker: |
    {% if reason == "untrusted" %}
    我刚读过外部内容，所以先跟你确认一下。要执行吗？
    {% elif reason == "replan" %}
    计划有变，要做原先没有的操作。要继续吗？
    {% else %}
    这需要你的批准：
    {% endif %}
    {{ summary }}
  approval.operator: |
    这需要管理员批准，我已经提交了：
    {{ summary }}
  approval.denied: 没有获得批准，所以我没有执行。
  operator.approval: |
    {{ who }} 需要你的批准：
    {{ summary }}
  operator.handoff: |
    {{ who }} 需要人工处理：
    {{ summary }}
  handoff.dropped: "你的答复没有送达 {{ who }}：{{ cause }}"
  handoff.answer: "管理员的回复：{{ answer }}"

  turn.cancelled: 已停止。
  turn.expired: 没有及时获得批准，所以我没有执行。
  turn.failed: 我这边出了问题，没能完成。

  partial.steps: 步数已到上限，我没能做完。
  partial.seconds: 时间已到上限，我没能做完。
  partial.tokens: token 用量已到上限，我没能做完。
  partial.repeat: 我反复得到同样的结果，没能做完。
  partial.cut_off: 回答超出了模型的长度上限，没能写完。
  partial.empty: 模型没有给出回答，我没能做完。
  partial.claim: 我没能全部办成。实际发生的只有下面列出的（如果有）。
  partial.review: 我不确定这是否完全回答了你的问题。
  partial.findings: |
    目前的结果：
    {% for finding in findings %}
    - {{ finding.tool | words | capitalize }}{{ {"ok": "", "unknown": " 可能已执行，也可能没有"}.get(finding.status, " 未成功") }}{{ "：" ~ finding.text if finding.text }}
    {% endfor %}

  model.none: |
    {% if memories %}
    我记得这些：
    {% for memory in memories %}
    • {{ memory }}
    {% endfor %}

    {% endif %}
    还没有接入语言模型，我只能处理日常的请求。
    {% if suggestions %}
    可以这样说：
    {% for suggestion in suggestions %}
    • {{ suggestion }}
    {% endfor %}
    {% endif %}
    发送 /help 看看我能做什么。
    {% if operator %}

    要接入模型，请运行 offhand init，或设置 OFFHAND_MODEL 以及 OPENAI_API_KEY 或 OPENAI_BASE_URL。
    {% endif %}
  model.memory: '{{ text | truncate(1200) }}{{ "（出自 " ~ [source.name, source.place] | select | join("，") ~ "）" if source.name }}'
  model.down: 现在连不上语言模型，请稍后再试。
  model.busy: 语言模型现在太忙，请过一分钟再试。
  model.credit: 语言模型的账户余额不足，请告诉管理员。
  model.key: 语言模型拒绝了密钥，请告诉管理员。
  model.overflow: 内容太长，语言模型处理不了，请缩短后再试。
  model.rejected: 语言模型拒绝了这个请求。如果再次出现，请告诉管理员。
  model.cap: 今天的模型用量已到上限。简单的请求仍然可用，上限在 UTC 零点重置。
