replies:
  household.usage: |
    Un hogar comparte listas, notas y eventos.
    /household create crea uno, y /household invite da un código para una persona más.
    /household join CÓDIGO te une a uno, y /household leave te saca de él.
    /household members muestra quién está, y /household remove NOMBRE quita a alguien.
    /household nickname Mamá, Mami fija cómo pueden llamarte los demás.
    /household link en un grupo lo vincula al hogar, y /household unlink lo desvincula.
  household.created: He creado tu hogar{{ " «" ~ name ~ "»" if name }}. /household invite da un código para que alguien se una.
  household.invited: |
    Pasa esta línea. Quien me la envíe en un chat privado se une. Sirve una vez, durante una semana.
    /household join {{ code }}
  household.joined: |
    Ya estás en el hogar: {{ names | listing }}.
    «Nuestra lista de la compra» es ahora la compartida. Lo que tenías sigue siendo privado.
  household.newcomer: "{{ name }} se ha unido a tu hogar."
  household.members: |
    {{ name or "Tu hogar" }}:
    {% for member in members %}
    • {{ member.name }}{{ " (" ~ member.nicknames | join(", ") ~ ")" if member.nicknames }}{{ ", responsable" if loop.first }}
    {% endfor %}
    {{ "Grupos vinculados: " ~ groups if groups }}
  household.remove_whom: |
    No sé a quién te refieres.
    {% for member in members %}
    {{ member.name }}: /household remove {{ member.id }}
    {% endfor %}
  household.removed: He quitado a {{ name }} del hogar.
  household.put_out: Te han quitado del hogar. Tus listas y notas privadas siguen siendo tuyas.
  household.last_member: No queda nadie más, así que al salir se borran para siempre las listas, las notas y los eventos compartidos. Para continuar, envía «/household leave ahora».
  household.left: Has salido del hogar. {{ "No quedaba nadie más, así que he borrado lo compartido." if last else "Lo que compartiste se queda con los demás." }}
  household.linked: Este grupo ya está vinculado a tu hogar. Los miembros tienen aquí las listas, notas y eventos compartidos, y todo el grupo puede leer mis respuestas. Para incluir una lista que el grupo ya tenía, di «comparte la lista de la compra».
  household.unlinked: Este grupo ya no está vinculado a ningún hogar.
  household.nicknamed: "{{ 'Los demás ya pueden llamarte ' ~ names | join(', ') ~ '.' if names else 'Ahora no tienes apodo. Para poner uno: /household nickname Mamá' }}"
  household.approval: Esto se compartirá con tu hogar.
  household.erasing: También saldrás de tu hogar, y se borrarán las notas que compartiste. Si no queda nadie más, se borrará todo lo compartido.
  household.none: No estás en ningún hogar. En un chat privado, envía /household create o la línea de una invitación.
  household.none_here: Este grupo no está vinculado a un hogar tuyo. Un miembro lo vincula con /household link.
  household.already: Ya estás en un hogar. Para cambiar, envía primero /household leave.
  household.bad_code: Ese código es incorrecto, ya se usó o ha caducado. Pide a un miembro que envíe /household invite.
  household.in_private: Envíame eso en un chat privado.
  household.in_group: Envía eso en el grupo al que te refieres.
  household.not_linked: Este grupo no está vinculado a ningún hogar.
  household.linked_elsewhere: Este grupo está vinculado a otro hogar. Uno de sus miembros debe enviar antes /household unlink.
  household.owner_only: Solo la persona responsable del hogar puede quitar a alguien.
  household.anonymous: Un hogar necesita saber quién eres, y este chat no indica ningún usuario.
  household.taken: Otro miembro ya usa ese nombre.
  household.too_long: Es demasiado largo. Un nombre admite 40 caracteres, y puedes tener cinco apodos.
  household.full: Ese hogar está completo.
  household.many_groups: Tu hogar ya tiene el máximo de grupos vinculados.
  household.many_invitations: Hay demasiadas invitaciones abiertas. Usa una de ellas o espera a que caduquen.
