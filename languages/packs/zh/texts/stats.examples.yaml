# Model-written example sentences, with slots marked as [text](slot).
intents:
  - name: stats.show
    examples:
      - "我的用量"
      - "用量统计"
      - "查看使用情况"
      - "我今天用了多少token"
      - "我一共发了多少条消息"
      - "今天的使用量是多少"
      - "我的使用統計"
      - "我用了多少tokens了"
      - "看下usage"
      - "我在你这儿花了多少钱了"
      - "token用量"
      - "我總共傳了幾則訊息給你"
      - "咱俩一共聊了多少条"
      - "我今天的模型开销多少"
      - "显示统计"
      - "查查我累计消耗的令牌数"
      - "我到现在用掉多少token了"
      - "把我的用量报表给我看看"
      - "今天我跟你说了多少条消息"
      - "我的用量累計多少了"
