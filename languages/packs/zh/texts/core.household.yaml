replies:
  household.usage: |
    家庭成员可以共享清单、笔记和日程。
    /household create 创建家庭，/household invite 生成一个邀请码。
    /household join 邀请码 加入家庭，/household leave 退出。
    /household members 查看成员，/household remove 名字 移除成员。
    /household nickname 妈妈, 老妈 设置别人对你的称呼。
    在群里发送 /household link 关联该群，/household unlink 取消关联。
  household.created: 已创建你的家庭{{ "“" ~ name ~ "”" if name }}。发送 /household invite 可以邀请别人加入。
  household.invited: |
    把下面这行转给对方，私聊发给我即可加入。一周内有效，只能用一次。
    /household join {{ code }}
  household.joined: |
    你已加入家庭：{{ names | listing }}。
    “我们的购物清单”就是共享的那份。你原有的内容仍然只有你能看到。
  household.newcomer: "{{ name }}加入了你的家庭。"
  household.members: |
    {{ name or "你的家庭" }}：
    {% for member in members %}
    • {{ member.name }}{{ "（" ~ member.nicknames | join("、") ~ "）" if member.nicknames }}{{ "，管理者" if loop.first }}
    {% endfor %}
    {{ "关联的群：" ~ groups if groups }}
  household.remove_whom: |
    我不确定你指的是谁。
    {% for member in members %}
    {{ member.name }}：/household remove {{ member.id }}
    {% endfor %}
  household.removed: 已将{{ name }}移出家庭。
  household.put_out: 你已被移出家庭。你的私人清单和笔记仍然归你。
  household.last_member: 你是最后一位成员，退出会永久清除共享的清单、笔记和日程。确定的话请发送“/household leave 确认”。
  household.left: 你已退出家庭。{{ "你是最后一位成员，所以共享的内容已被清除。" if last else "你共享过的内容留给其他成员。" }}
  household.linked: 本群已关联到你的家庭。成员可以在这里使用共享的清单、笔记和日程，群里所有人都能看到我的回复。群里原有的清单，说“把购物清单分享给家人”即可共享。
  household.unlinked: 本群已不再关联任何家庭。
  household.nicknamed: "{{ '其他成员现在可以叫你' ~ names | join('、') ~ '。' if names else '你现在没有昵称。设置方法：/household nickname 妈妈' }}"
  household.approval: 这些内容将与你的家庭共享。
  household.erasing: 你也会退出家庭，你共享的笔记会被删除。如果你是最后一位成员，所有共享的内容都会被清除。
  household.none: 你还没有加入家庭。请私聊发送 /household create，或发送邀请里的那一行。
  household.none_here: 本群没有关联到你的家庭。成员可以发送 /household link 来关联。
  household.already: 你已经在一个家庭里了。要更换，请先发送 /household leave。
  household.bad_code: 这个邀请码不对、已用过或已过期。请让成员发送 /household invite 重新生成。
  household.in_private: 请在私聊里发给我。
  household.in_group: 请在相应的群里发送。
  household.not_linked: 本群没有关联任何家庭。
  household.linked_elsewhere: 本群已关联到另一个家庭。需要它的成员先发送 /household unlink。
  household.owner_only: 只有家庭的管理者可以移除成员。
  household.anonymous: 家庭功能需要知道你是谁，而这个对话没有指明用户。
  household.taken: 已有其他成员使用这个名字。
  household.too_long: 太长了。名字最多 40 个字，昵称最多五个。
  household.full: 这个家庭的人数已满。
  household.many_groups: 你的家庭关联的群已达上限。
  household.many_invitations: 未使用的邀请太多了。请先用掉，或等它们过期。
