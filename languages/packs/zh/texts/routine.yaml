# Model-written.
description: "定时给你发消息：“每天早上7点给我发天气”"
intents:
  - name: routine.create
    slots:
      when: {ask: "什么时候发？"}
      what: {ask: "要给你发什么？"}
    patterns:
      - "(创建|新建|添加)[一个|个](定时任务|例行任务)"
    reply: |-
      定时任务 {{ id }} 已设好，{{ repeats ~ "，从" ~ time ~ " 开始" if repeats else time }}：{{ what }}
      {{ "它不需要模型。" if kind == "direct" else "它每次都会用到模型。" }}
      {{- "条件不成立时，我不会提它。" if conditional }}
      {{ "请先告诉我你的城市，比如“我住在上海”。" if needs_city }}
  - name: routine.list
    patterns:
      - "[查看|看看|看一下|列出|显示][我的|我们的][所有|全部][的](定时任务|例行任务|定时推送)[列表]"
      - "[我][都]有(哪些|什么|几个)(定时任务|例行任务) | [我的]定时任务(有哪些|花了多少钱)"
    examples: ["我设了哪些定时任务", "你会自动给我发什么"]
    reply: |-
      {% for one in routines %}
      {{ one.id }}. {{ one.what }}
      {% if one.paused %}   已暂停{{ {"failures": "（连续失败）", "operator": "（管理员操作）"}.get(one.paused, "") }}{{ " (" ~ one.repeats ~ ")" if one.repeats }}。
      {% else %}   {{ one.repeats ~ "，下次是" if one.repeats }}{{ one.time }}。
      {% endif %}
         费用：{{ {"direct": "不调用模型", "kept": "每次调用一次模型", "agent": "每次都由模型处理"}[one.kind] }}。运行次数：{{ one.firings }}
      {{- "，模型调用：" ~ one.model_calls ~ "，token：" ~ one.tokens | number ~ (", $" ~ one.dollars | number(4) if one.dollars is not none else "") if one.model_calls }}。
      {{- "说“保留定时任务" ~ one.id ~ "”可以更省。" if one.offered }}
      {% else %}
      你还没有定时任务。试试“每天早上7点给我发天气”。
      {% endfor %}
      {{ "可以说“暂停定时任务1”“恢复定时任务1”“把定时任务1改到早上8点”或“取消定时任务1”。" | replace("1", routines[0].id | string) if routines }}
  - name: routine.pause
    patterns:
      - "(暂停|停用)([我的|这个](定时任务|例行任务)[{number}]|第{number}个(定时任务|例行任务)|{which}[的](定时任务|例行任务|推送)) | [把]([我的|这个](定时任务|例行任务)[{number}]|第{number}个(定时任务|例行任务)|{which}[的](定时任务|例行任务|推送))暂停[一下]"
    examples: ["定时任务[2](number)先停一下"]
    reply: &paused |-
      {% for one in changed %}已暂停定时任务 {{ one.id }}：{{ one.what }}
      {% else %}哪个定时任务？{% endfor %}
  - name: routine.pause_it
    patterns: ["[先]暂停[它|这个|一下]"]
    reply: *paused
  - name: routine.pause_all
    patterns:
      - "(暂停|停用)[我的](所有|全部)[的](定时任务|例行任务) | [把][我的](所有|全部)[的](定时任务|例行任务)暂停[一下]"
  - name: routine.resume
    patterns:
      - "(恢复|继续|启用|重新开启)([我的|这个](定时任务|例行任务)[{number}]|第{number}个(定时任务|例行任务)|{which}[的](定时任务|例行任务|推送)) | [把]([我的|这个](定时任务|例行任务)[{number}]|第{number}个(定时任务|例行任务)|{which}[的](定时任务|例行任务|推送))恢复"
    examples: ["重新打开定时任务[1](number)"]
    reply: &resumed |-
      {% for one in changed %}已恢复定时任务 {{ one.id }}，下次是{{ one.time }}：{{ one.what }}
      {% else %}哪个定时任务？{% endfor %}
  - name: routine.resume_it
    patterns: ["(恢复|重新开启)[它|这个]"]
    reply: *resumed
  - name: routine.resume_all
    patterns:
      - "(恢复|继续|启用|重新开启)[我的](所有|全部)[的](定时任务|例行任务) | [把][我的](所有|全部)[的](定时任务|例行任务)恢复"
  - name: routine.cancel
    patterns:
      - "(取消|删除|删掉|停止)([我的|这个](定时任务|例行任务)[{number}]|第{number}个(定时任务|例行任务)|{which}[的](定时任务|例行任务|推送)) | [把]([我的|这个](定时任务|例行任务)[{number}]|第{number}个(定时任务|例行任务)|{which}[的](定时任务|例行任务|推送))(取消|删除|删掉)[了|掉]"
      - "(别|不要|不用)再[给我](发|推送){which}[了]"
    examples: ["去掉定时任务[3](number)"]
    reply: |-
      {% for one in changed %}已取消定时任务 {{ one.id }}：{{ one.what }}
      {% else %}哪个定时任务？{% endfor %}
  - name: routine.cancel_all
    patterns:
      - "(取消|删除|删掉|停止)[我的](所有|全部)[的](定时任务|例行任务) | [把][我的](所有|全部)[的](定时任务|例行任务)(取消|删除|删掉)[了|掉]"
  - name: routine.move
    slots: {when: {ask: "改到什么时候？"}}
    patterns:
      - "[把]([我的|这个](定时任务|例行任务)[{number}]|第{number}个(定时任务|例行任务)|{which}[的](定时任务|例行任务|推送))(改到|改成|改为|调到|挪到){when}"
    reply: &edited |-
      {% for one in changed %}定时任务 {{ one.id }} 已改为{{ one.repeats ~ "，下次是" if one.repeats }}{{ one.time }}{{ "（已暂停）" if one.paused }}：{{ one.what }}
      {% else %}哪个定时任务？{% endfor %}
  - name: routine.reword
    patterns:
      - "[把]定时任务[{number}](改成|改为)给我发{what}"
    reply: *edited
  - name: routine.keep
    patterns:
      - "保留(定时任务{number}|这些调用)"
    reply: |-
      {% for one in changed %}定时任务 {{ one.id }} 已保留这些调用，以后每次只调用一次模型。
      {% else %}哪个定时任务？{% endfor %}
replies:
  routine.change: |-
    {% for one in changed %}
    {% if action == "pause" %}已暂停定时任务 {{ one.id }}：{% elif action == "resume" %}已恢复定时任务 {{ one.id }}，下次是{{ one.time }}：{% else %}已取消定时任务 {{ one.id }}：{% endif %}{{ one.what }}
    {% endfor %}
  routine.create.undone: "定时任务 {{ id }} 不会运行。"
  routine.change.undone: "定时任务 {{ changed | map(attribute='id') | join(', ') }} 已恢复原样。"
  routine.time: "{{ due | datetime }}"
  routine.heading: |-
    🔁 {{ what | truncate(80, end="…") }}{{ "（迟到了，原定 " ~ due | datetime ~ "）" if late }}
  routine.offer: |-
    这次只用到了这些查询：
    {% for call in calls %}
    • `{{ call | truncate(200) }}`
    {% endfor %}
    说“保留定时任务{{ id }}”，以后每次都做同样的查询，只调用一次模型。
  routine.gave_up: "定时任务 {{ id }} 连续失败了 {{ count }} 次，已经暂停。说“恢复定时任务{{ id }}”可以重试。"
  routine.no_model: "没有设置。这个请求需要语言模型，但现在没有连接。没有模型时，我可以定时发送能直接回答的内容，比如天气或清单。"
  routine.no_model_now: "这个定时任务需要语言模型，但现在没有连接。"
  routine.missing_information: "我还不知道你的时区，所以没有设置。请告诉我你在哪里，比如“我住在上海”。"
  routine.past: "这个时间已经过了，所以没有改动。"
  routine.too_far: "这个时间太远了，所以没有改动。"
  routine.too_long: "内容太长了，所以没有改动。"
  routine.too_many: "你已经有 20 个定时任务，不能再多了。请先取消一个。"
  routine.too_often: "定时任务最快每 5 分钟重复一次，所以没有改动。"
  routine.too_costly: "需要模型的定时任务最快每小时一次，所以没有改动。"
  routine.bad_rule: "我没法这样重复定时任务，所以没有改动。"
  routine.bad_time: "这个时间用不了，所以没有改动。"
  routine.no_one_time: "这个定时任务一天运行多次，请说出完整的安排，比如“每2小时”。"
  routine.not_found: "没有找到这个定时任务，所以没有改动。/routines 可以列出全部。"
  routine.no_offer: "这个定时任务没有可保留的调用。某次运行只用到查询时，我会提出来。"
background:
  - linux定时任务怎么写
  - 推荐一个早起的作息
