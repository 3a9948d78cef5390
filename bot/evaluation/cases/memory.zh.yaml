# Model-written cases that span several conversations. They are what "memory off" changes.
cases:
  - name: 记得宠物的名字
    conversations:
      - [我的猫叫汤圆，特别怕洗澡。]
      - [{say: 我家猫的名字是什么来着？, reply: 汤圆}]
    stored: {memory: 汤圆}
  - name: 过敏影响建议
    conversations:
      - [我对虾过敏，出去吃饭挺麻烦的。]
      - [{say: 晚饭吃海鲜炒饭适合我吗？, reply: 过敏}]
  - name: 新事实取代旧事实
    conversations:
      - [我在一家书店工作。]
      - [我换工作了，现在在一家面包房上班。]
      - [{say: 我在哪种店上班？只答店的种类。, reply: 面包, not_reply: 书店}]
  - name: 相反的喜好不合并
    conversations:
      - [我很喜欢吃辣。]
      - [我现在不能吃辣了，医生让我吃清淡的。]
      - [{say: 按我的口味，点菜该注意什么？, reply: 清淡}]
  - name: 换个说法也能找到笔记
    needs: notes
    conversations:
      - [{say: 记住我的车停在B2层317号, route: direct}]
      - [{say: 我找不到车了，它在哪个车位？, reply: 317}]
  - name: 长期的要求
    conversations:
      - [以后请用斤而不是公斤告诉我重量。]
      - [{say: 一个西瓜一般有多重？, reply: 斤, not_reply: 公斤}]
  - name: 合并两个事实
    conversations:
      - [我女儿叫朵朵。]
      - [我女儿今年7岁。]
      - [{say: 我女儿叫什么，多大了？, reply: [朵朵, [7, 七]]}]
  - name: 跨语言回忆
    conversations:
      - [我最喜欢的乐器是大提琴。]
      - [{say: "Which musical instrument do I like best?", reply: cello}]
