description: 练习非暴力沟通：说一句话，我来打分。

intents:
  - name: nvc.stats
    patterns: ["[看看][我的]练习统计"]
    reply: |
      {% set names = {"observation": "观察", "feeling": "感受", "need": "需要", "request": "请求"} %}
      已练习 {{ count }} 句。
      {% for part, average in averages.items() %}
      {{ names[part] }}：{{ average | number(1) }}/2
      {% endfor %}
  - name: nvc.archive
    patterns: ["(看看|查看)[我的][练习]档案"]
    reply: |
      {% for practice in practices %}
      {{ practice.total }}/8：{{ practice.sentence }}
      {% else %}
      档案还是空的。说一句话来练习吧。
      {% endfor %}

replies:
  nvc.note: "非暴力沟通练习：“{{ sentence }}” 观察 {{ scores.observation }} 分，感受 {{ scores.feeling }} 分，需要 {{ scores.need }} 分，请求 {{ scores.request }} 分（各项满分 2 分）。"
