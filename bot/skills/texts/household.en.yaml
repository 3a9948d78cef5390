replies:
  household.usage: |
    A household shares lists, notes and events.
    /household create starts one, and /household invite gives a code for one more person.
    /household join CODE joins one, and /household leave leaves it.
    /household members shows who is in it, and /household remove NAME takes someone out.
    /household nickname Mum, Mummy sets what the others may call you.
    /household link in a group ties that group to it, and /household unlink unties it.
  household.created: I have created your household{{ " “" ~ name ~ "”" if name }}. /household invite gives a code for someone to join.
  household.invited: |
    Pass this line on. Whoever sends it to me in a private chat joins. It works once, within a week.
    /household join {{ code }}
  household.joined: |
    You are in the household: {{ names | listing }}.
    "Our shopping list" is now the shared one. What you had stays private.
  household.newcomer: "{{ name }} has joined your household."
  household.members: |
    {{ name or "Your household" }}:
    {% for member in members %}
    • {{ member.name }}{{ " (" ~ member.nicknames | join(", ") ~ ")" if member.nicknames }}{{ ", owner" if loop.first }}
    {% endfor %}
    {{ "Linked groups: " ~ groups if groups }}
  household.remove_whom: |
    I can't tell whom you mean.
    {% for member in members %}
    {{ member.name }}: /household remove {{ member.id }}
    {% endfor %}
  household.removed: I have removed {{ name }} from the household.
  household.put_out: You have been removed from the household. Your private lists and notes are still yours.
  household.last_member: You are the last member, so leaving erases the shared lists, notes and events for good. To go ahead, send "/household leave now".
  household.left: You have left the household. {{ "You were its last member, so I have erased what it shared." if last else "What you shared stays with the others." }}
  household.linked: This group is now linked to your household. Members reach the shared lists, notes and events here, and everyone in the group can read my answers. To bring in a list that this group already has, say "share the shopping list".
  household.unlinked: This group is no longer linked to a household.
  household.nicknamed: "{{ 'The others can now call you ' ~ names | join(', ') ~ '.' if names else 'You have no nickname now. To set one: /household nickname Mum' }}"
  household.approval: This will be shared with your household.
  household.erasing: You will also leave your household, and the notes that you shared will go. If you are its last member, so will all that it shared.
  household.none: You are not in a household. In a private chat, send /household create, or the line from an invitation.
  household.none_here: This group is not linked to a household of yours. A member links it with /household link.
  household.already: You are already in a household. To change, first send /household leave.
  household.bad_code: That code is wrong, used or expired. Ask a member to send /household invite for a new one.
  household.in_private: Send me that in a private chat.
  household.in_group: Send that in the group that you mean.
  household.not_linked: This group is not linked to a household.
  household.linked_elsewhere: This group is linked to another household. One of its members must first send /household unlink.
  household.owner_only: Only the household's owner can remove someone.
  household.anonymous: A household needs to know who you are, and this chat names no user.
  household.taken: Another member already goes by that name.
  household.too_long: That is too long. A name may have 40 characters, and you may have five nicknames.
  household.full: That household is full.
  household.many_groups: Your household has as many linked groups as it may.
  household.many_invitations: Too many invitations are still open. Use one of those, or wait until they expire.
