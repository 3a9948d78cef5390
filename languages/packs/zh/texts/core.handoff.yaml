# Model-written.
intents:
  - name: operator.call
    patterns:
      - "[转|转接|找|接|我要|我要找|我要转] (人工|人工客服|人工服务|真人客服)"
      - "(转|转接|找|接通|联系) (客服|真人|管理员)"
    reply: "我已经请人工来处理，对方会在这里回复。在此之前我仍然可以帮你。"

replies:
  operator.too_many: "你已经有好几个请求在等待了，会有人在这里回复。"
  handoff.joined: "人工已加入对话，我先不说话了。发送 /new 可以叫我回来。"
  handoff.handed_back: "人工已离开对话。我回来了，有事尽管问。"
  handoff.timed_out: "人工有一阵子没回复了，所以我先回来。对方仍然可以在这里答复。"
  handoff.nobody_yet: "暂时还没有人有空。你的请求仍然有效，答复会发到这里。"
  handoff.passed: "{{ operator }} 已接手与 {{ who }} 的对话。"
  handoff.ended: "与 {{ who }} 的对话已交回机器人。"
  handoff.message: "{{ who }}：{{ text }}"
  handoff.taken: |
    你已接手与 {{ who }} 的对话，机器人不再回复。
    {% for one in history %}

    {% if one.text %}
    对方：{{ one.text | truncate(300) }}
    {% endif %}
    {% if one.reply %}
    回复：{{ one.reply | truncate(300) }}
    {% endif %}
    {% endfor %}
