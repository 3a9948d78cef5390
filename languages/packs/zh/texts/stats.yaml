# Model-written.
description: 查看你的用量：“我的用量”
intents:
  - name: stats.show
    patterns:
      - "[查看|看看|查|显示][我的][今天的](用量|使用量|使用统计|使用情况|统计)[统计][是多少]"
      - "我[今天|一共|总共](用了|消耗了|发了)多少[个|条](token|tokens|令牌|消息)"
    examples:
      - 看看我的用量
      - 我用了多少token
      - 我给你发过多少条消息
      - 跟你聊天花了多少钱
      - 给我看使用统计
      - 我今天消耗了多少令牌
      - 我调用了几次模型
      - 我的模型费用是多少
      - 统计一下我的消息数
      - 到目前为止我的用量如何
      - 我的提问一共花了多少
      - 查一下token消耗
      - 我的聊天统计
      - 有多少条消息没用到模型
      - 报一下我的使用情况
    reply: |-
      {% for label, used in [("今天（UTC）", today), ("累计", total)] %}
      {{ label }}：{{ used.messages | number }} 条消息，其中 {{ used.direct | number }} 条未用模型；{{ used.tokens | number }} 个 token；
      {%- if used.dollars is none %}费用未知（模型未设价格）。
      {% elif used.unpriced_calls %}{{ used.dollars | number }} 美元，另有 {{ used.unpriced_calls }} 次调用价格未知。
      {% else %}{{ used.dollars | number }} 美元。
      {% endif %}
      {% endfor %}
background: [我这个月用了多少流量, 我上个月吃饭花了多少钱, 昨晚比赛的数据统计, 什么是token]
