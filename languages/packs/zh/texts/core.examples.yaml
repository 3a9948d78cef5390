# Model-written example sentences, with slots marked as [text](slot).
intents:
  - name: undo.last
    examples:
      - "撤销"
      - "撤回"
      - "撤销刚才的操作"
      - "撤消上一步"
      - "撤銷"
      - "撤回刚刚的修改"
      - "undo"
      - "帮我撤销一下"
      - "弄错了，撤销"
      - "撤銷上一個操作"
      - "把刚才那步撤了"
      - "复原上一步"
      - "恢复到刚才操作之前"
      - "手滑了，撤回上一步"
      - "刚才的改动撤销掉"
      - "回退上一个操作"
