# Model-written.
intents:
  - name: turn.wrong
    patterns:
      - "[不对] [我] 不是这个意思"
      - "[不对] [这] 不是我 (的意思|想要的|要的)"
    reply: 没有可以撤回的快速回答。请告诉我你的意思。
  - name: turn.cancel
    patterns:
      - "[不对|等等|还是](算了|不用了|不要了|不用|当我没说|没事了)[吧][不用了|不要了|算了|不提醒了|不加了|不定了|取消]"
    reply: 好的，我没有做任何改动。
  - name: turn.remove
    patterns: ["(取消|删掉|删了)[它|这个|刚才那个|刚才的]"]
    reply: 好的，我没有做任何改动。

replies:
  command.off: 这个功能没有开启。
  command.help: |
    {% for skill in skills %}
    • {{ skill }}
    {% endfor %}

    /new 开始新对话，/stop 停止当前操作。
    /memory 查看我记得的内容，/forget 删除。
    /plan 开始一个多步任务，/tasks 查看任务。
    /why 解释上一个回答。另有 {{ commands | join("、") }}。
  command.new: 好，重新开始。/memory 里的内容我仍然记得。
  command.settings: |
    名字：{{ profile.name or "未设置" }}
    职业：{{ profile.job or "未设置" }}
    城市：{{ profile.city or "未设置" }}
    时区：{{ zone or "未设置" }}
    语言：{{ profile.language | language_name if profile.language else "跟随你用的语言" }}
    想修改直接告诉我，比如“我的时区是上海”。/language 后面可以写 {{ languages | join("、") }} 或 auto。
  command.why_nothing: 我在这里还没有回答过。
  command.why: |
    {% if turn.direct %}
    “{{ turn.message.text | truncate(80) }}”是直接回答的，意图为 {{ turn.intent }}，依据{{ "句式" if turn.path == "pattern" else "语义" }}，置信度 {{ turn.confidence | number(3) }}。
    {% else %}
    “{{ turn.message.text | truncate(80) }}”交给了{{ "规划器" if turn.task else "模型" }}{{ "（" ~ route.reason ~ "）" if route.reason }}。
    {% endif %}
    {% for memory in memories %}
    想起：{{ memory | truncate(160) }}
    {% endfor %}
    {% for call in calls %}
    调用：{{ call.tool }} {{ call.arguments }}{{ "" if call.ok else "（结果未知）" if call.code == "outcome_unknown" else "（未成功）" }}
    {% endfor %}
    模型调用 {{ turn.usage.model_calls }} 次，{{ turn.usage.tokens | number }} token，用时 {{ ((turn.seconds or 0) * 1000) | number(0) }} 毫秒。
  command.memory: |
    {% for entry in entries %}
    • {{ entry.text | addressed(entry.about(reader)) | truncate(300) }}
    {% else %}
    我没有这方面关于你的记录。
    {% endfor %}

    有错直接告诉我。“/forget 关键词”删除一条，“/memory 导出”导出全部，“/forget 全部”清除全部。
  command.export: 这是我保存的全部内容，格式为 JSON。
  command.forget_what: 请说明要忘记什么，比如“/forget 旧地址”或“/forget 全部”。
  command.erase_confirm: 这会永久清除{{ "整个群" if group else "你" }}的记忆、聊天记录、资料、提醒和清单。确定的话请发送“/forget 全部 确认”。
  command.erased: 关于{{ "这个群" if group else "你" }}的所有内容都已清除。
  command.shared: 这里的内容是共享的，只有管理员可以这样做。
  command.plan_what: 请说明要做什么，比如“/plan 比较北京、上海和广州的天气”。
  command.tasks: |
    {% set words = {"pending": "进行中", "waiting_approval": "等待批准", "done": "已完成", "partial": "部分完成", "cancelled": "已取消", "expired": "已过期", "failed": "失败"} %}
    {% for row in rows %}
    {{ row.handle }}：{{ row.task.goal | truncate(80) }}（{{ words[row.status] }}，{{ row.task.results | length }}/{{ row.task.steps | length }} 步）
    {% else %}
    这里没有你的任务。用“/plan”开始一个。
    {% endfor %}
    {% if rows | selectattr("status", "in", ["pending", "waiting_approval"]) | list %}
    要取消，请发送“/tasks 取消 {{ rows[0].handle }}”。
    {% endif %}
  command.task_unknown: 不确定你指的是哪个进行中的任务。“/tasks”可以查看。
  command.stopping: "{{ '正在停止。' if count else '没有正在进行的操作。' }}"

  task.started: 我正在把它作为任务处理。
  task.planned: "{{ '新计划' if task.replans else '计划' }}：{{ task.steps | map(attribute='title') | map('truncate', 60) | join('、') }}"
  task.step: "已完成 {{ task.results | length }}/{{ task.steps | length }} 步：{{ step.title | truncate(60) }}"
  task.question: "{{ text }}"
  task.stopped: "我提前停下了：{{ text }}"
  task.escalated: "我没能完成，已经转给管理员：{{ text }}"
  task.denied: 下一步没有获得批准，我就停在这里。
  task.same_advice: 这只是部分结果：我反复遇到同一个问题。
  task.replans: 这只是部分结果：重新规划两次也没能完成。
  task.tokens: 这只是部分结果：token 用量已到上限。
  task.malformed: 我没能完成：模型的回答没有通过检查。
