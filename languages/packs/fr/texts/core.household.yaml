replies:
  household.usage: |
    Un foyer partage des listes, des notes et des événements.
    /household create en crée un, et /household invite donne un code pour une personne de plus.
    /household join CODE en rejoint un, et /household leave le quitte.
    /household members montre qui en fait partie, et /household remove NOM retire quelqu'un.
    /household nickname Maman, Mam fixe comment les autres peuvent t'appeler.
    /household link dans un groupe le lie au foyer, et /household unlink le délie.
  household.created: J'ai créé ton foyer{{ " « " ~ name ~ " »" if name }}. /household invite donne un code pour le rejoindre.
  household.invited: |
    Transmets cette ligne. Qui me l'envoie en privé rejoint le foyer. Elle sert une fois, pendant une semaine.
    /household join {{ code }}
  household.joined: |
    Tu fais partie du foyer : {{ names | listing }}.
    « Notre liste de courses » est maintenant la liste partagée. Ce que tu avais reste privé.
  household.newcomer: "{{ name }} a rejoint ton foyer."
  household.members: |
    {{ name or "Ton foyer" }} :
    {% for member in members %}
    • {{ member.name }}{{ " (" ~ member.nicknames | join(", ") ~ ")" if member.nicknames }}{{ ", responsable" if loop.first }}
    {% endfor %}
    {{ "Groupes liés : " ~ groups if groups }}
  household.remove_whom: |
    Je ne sais pas de qui tu parles.
    {% for member in members %}
    {{ member.name }} : /household remove {{ member.id }}
    {% endfor %}
  household.removed: J'ai retiré {{ name }} du foyer.
  household.put_out: Tu ne fais plus partie du foyer. Tes listes et notes privées restent à toi.
  household.last_member: Il ne reste que toi, donc ton départ efface pour de bon les listes, les notes et les événements partagés. Pour confirmer, envoie « /household leave maintenant ».
  household.left: Tu as quitté le foyer. {{ "Il n'y restait personne, j'ai donc effacé ce qui était partagé." if last else "Ce que tu as partagé reste aux autres." }}
  household.linked: Ce groupe est maintenant lié à ton foyer. Les membres y ont les listes, notes et événements partagés, et tout le groupe peut lire mes réponses. Pour y ajouter une liste que le groupe avait déjà, dis « partage la liste de courses ».
  household.unlinked: Ce groupe n'est plus lié à un foyer.
  household.nicknamed: |
    {{ "Les autres peuvent maintenant t'appeler " ~ names | join(", ") ~ "." if names else "Tu n'as plus de surnom. Pour en choisir un : /household nickname Maman" }}
  household.approval: Ceci sera partagé avec ton foyer.
  household.erasing: Tu quitteras aussi ton foyer, et les notes que tu as partagées seront effacées. S'il n'y reste personne, tout ce qui était partagé le sera aussi.
  household.none: Tu n'es dans aucun foyer. En privé, envoie /household create ou la ligne d'une invitation.
  household.none_here: Ce groupe n'est pas lié à ton foyer. Un membre le lie avec /household link.
  household.already: Tu es déjà dans un foyer. Pour en changer, envoie d'abord /household leave.
  household.bad_code: Ce code est faux, déjà utilisé ou expiré. Demande à un membre d'envoyer /household invite.
  household.in_private: Envoie-moi cela en privé.
  household.in_group: Envoie cela dans le groupe concerné.
  household.not_linked: Ce groupe n'est lié à aucun foyer.
  household.linked_elsewhere: Ce groupe est lié à un autre foyer. Un de ses membres doit d'abord envoyer /household unlink.
  household.owner_only: Seule la personne responsable du foyer peut retirer quelqu'un.
  household.anonymous: Un foyer doit savoir qui tu es, et cette conversation n'indique aucun utilisateur.
  household.taken: Un autre membre porte déjà ce nom.
  household.too_long: C'est trop long. Un nom peut avoir 40 caractères, et tu peux avoir cinq surnoms.
  household.full: Ce foyer est complet.
  household.many_groups: Ton foyer a déjà le maximum de groupes liés.
  household.many_invitations: Trop d'invitations sont encore ouvertes. Utilise l'une d'elles, ou attends qu'elles expirent.
