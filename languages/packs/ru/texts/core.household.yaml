replies:
  household.usage: |
    У семьи общие списки, заметки и события.
    /household create создаёт семью, а /household invite даёт код ещё для одного человека.
    /household join КОД — вступить, /household leave — выйти.
    /household members показывает участников, а /household remove ИМЯ исключает участника.
    /household nickname Мама, Мамуля задаёт, как вас могут называть остальные.
    /household link в группе привязывает её к семье, а /household unlink отвязывает.
  household.created: Семья{{ " «" ~ name ~ "»" if name }} создана. /household invite даст код для приглашения.
  household.invited: |
    Передайте эту строку. Кто пришлёт её мне в личном чате, тот вступит. Она действует один раз, в течение недели.
    /household join {{ code }}
  household.joined: |
    Вы в семье: {{ names | listing }}.
    «Наш список покупок» теперь общий. Всё, что у вас было, остаётся личным.
  household.newcomer: "В вашей семье новый участник: {{ name }}."
  household.members: |
    {{ name or "Ваша семья" }}:
    {% for member in members %}
    • {{ member.name }}{{ " (" ~ member.nicknames | join(", ") ~ ")" if member.nicknames }}{{ ", владелец" if loop.first }}
    {% endfor %}
    {{ "Привязано групп: " ~ groups if groups }}
  household.remove_whom: |
    Не понимаю, о ком речь.
    {% for member in members %}
    {{ member.name }}: /household remove {{ member.id }}
    {% endfor %}
  household.removed: "{{ name }} больше не в семье."
  household.put_out: Вас исключили из семьи. Личные списки и заметки остаются у вас.
  household.last_member: В семье больше никого нет, поэтому выход навсегда сотрёт общие списки, заметки и события. Чтобы продолжить, отправьте «/household leave сейчас».
  household.left: Вы вышли из семьи. {{ "В ней больше никого не было, поэтому всё общее стёрто." if last else "То, чем вы поделились, остаётся у остальных." }}
  household.linked: Группа привязана к вашей семье. Участникам здесь доступны общие списки, заметки и события, а мои ответы видит вся группа. Чтобы добавить прежний список группы, скажите «поделись списком покупок».
  household.unlinked: Группа больше не привязана к семье.
  household.nicknamed: "{{ 'Теперь остальные могут называть вас так: ' ~ names | join(', ') ~ '.' if names else 'Теперь у вас нет прозвища. Задать: /household nickname Мама' }}"
  household.approval: Это станет доступно вашей семье.
  household.erasing: Вы также выйдете из семьи, а ваши общие заметки будут стёрты. Если в ней больше никого нет, сотрётся всё общее.
  household.none: Вы не состоите в семье. Отправьте в личном чате /household create или строку из приглашения.
  household.none_here: Эта группа не привязана к вашей семье. Участник может привязать её командой /household link.
  household.already: Вы уже в семье. Чтобы сменить её, сначала отправьте /household leave.
  household.bad_code: Код неверный, использован или устарел. Попросите участника отправить /household invite.
  household.in_private: Отправьте это мне в личном чате.
  household.in_group: Отправьте это в нужной группе.
  household.not_linked: Эта группа не привязана к семье.
  household.linked_elsewhere: Эта группа привязана к другой семье. Сначала её участник должен отправить /household unlink.
  household.owner_only: Исключать участников может только владелец.
  household.anonymous: Для семьи нужно знать, кто вы, а в этом чате пользователь не указан.
  household.taken: Так уже зовут другого участника.
  household.too_long: Слишком длинно. В имени может быть 40 знаков, а прозвищ — пять.
  household.full: В этой семье больше нет мест.
  household.many_groups: К вашей семье привязано предельное число групп.
  household.many_invitations: Слишком много неиспользованных приглашений. Используйте одно из них или дождитесь, пока они истекут.
