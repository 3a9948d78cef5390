# Model-written.
replies:
  start: |
    Salut ! Je réponds tout de suite aux demandes courantes{{ ", et je réfléchis au reste" if model }}.
    {% for skill in skills %}
    • {{ skill }}
    {% endfor %}

    /help en dit plus.
    {% if owner %}
    Ce bot est à toi : /invite crée un lien pour quelqu'un d'autre, et /users montre qui a accès.
    {% endif %}
    {% if asking %}

    Quel est ton fuseau horaire ? Donne une ville proche, ou partage ta position (📎).
    {% endif %}
  zone_check: quel est mon fuseau horaire
  "yes": Oui ? Mets ta question dans le même message, ou réponds à celui-ci.
  located: "Ville la plus proche : {{ town }}. Pendant trois heures, « météo ici » désignera cet endroit."
  stopped: J'ai arrêté.
  nothing_to_stop: Rien n'est en cours.

  refused: Ce bot est privé. Son propriétaire peut te donner accès ; ton identifiant est {{ id }}.
  revoked: Tu n'as pas accès à ce bot.
  group_refused: Ce bot est privé. Je ne fonctionne que dans les groupes où l'un de mes utilisateurs m'a ajouté.
  knock: "{{ name }} ({{ id }}) aimerait utiliser ce bot."
  admitted: Tu as maintenant accès. Envoie /start pour commencer.
  operators_only: Seul le propriétaire ou un opérateur peut faire ça, en discussion privée avec moi.
  users: |
    {% set states = {"owner": "propriétaire", "operator": "opérateur", "allowed": "accès prévu", "admitted": "accès accordé",
       "waiting": "en attente", "revoked": "accès retiré"} %}
    {% for person in people %}
    {{ person.id }}{{ " " ~ person.name if person.name }} : {{ states.get(person.status, person.status) }}
    {% endfor %}

    « /admit ID » donne l'accès, « /revoke ID » le retire, et /invite crée un lien.
  invitation: "Ce lien donne accès à une personne, pendant une semaine : {{ link }}"
  which_user: Donne un identifiant, comme dans « /revoke 12345 ». /users les liste.
  is_admitted: "{{ person.name or person.id }} a maintenant accès."
  is_revoked: "{{ person.name or person.id }} n'a plus accès."
  not_revocable: >-
    {% if person.status == "owner" %}On ne peut pas retirer l'accès au propriétaire.{% else %}{{ person.id }} figure dans
    {{ "OFFHAND_OPERATORS" if person.status == "operator" else "OFFHAND_ALLOWED_USERS" }}. C'est là qu'il faut l'enlever.{% endif %}

  handoff_sent: Je transmets ta réponse, et je te dirai si elle n'arrive pas.
  handoff_closed: Cette demande n'existe plus.
  handoff_needs_text: Je ne peux transmettre que du texte.
  button.take: Prendre la main
  button.hand_back: Rendre la main
  tapped.take: La discussion est à toi.
  tapped.hand_back: C'est rendu.

  unsupported: Je ne peux pas lire ça. J'accepte le texte, les messages vocaux, les photos, les positions et les fichiers texte, HTML, CSV, Word, Excel ou PDF.
  too_long: C'est trop long pour moi. La limite est de {{ limit }} caractères ; au-delà, envoie un fichier.
  too_many: Ça faisait trop de messages d'un coup, j'en ai donc ignoré. Réessaie dans {{ seconds }} secondes.
  too_large: C'est trop volumineux. J'accepte jusqu'à {{ megabytes }} Mo.
  too_many_pictures: Je peux regarder {{ limit }} images à la fois.
  failed: Il y a eu un problème, et je n'ai pas pu lire ça. Renvoie-le, s'il te plaît.
  no_voice: Je ne peux pas encore écouter d'enregistrement. La personne qui gère ce bot peut définir OFFHAND_TRANSCRIPTION_MODEL ou OFFHAND_WHISPER_MODEL.
  voice_too_long: Cet enregistrement est trop long. J'écoute jusqu'à {{ minutes }} minutes.
  voice_empty: Je n'y ai entendu aucun mot.
  voice_failed: Je n'ai pas pu le transcrire. Réessaie, ou écris-le.
  no_vision: Je ne vois pas les images. La personne qui gère ce bot peut indiquer dans OFFHAND_VISION_MODEL un modèle qui les voit.
  vision_failed: Je n'ai pas pu regarder ça. Réessaie un peu plus tard.
  cap: La limite quotidienne du modèle de langage est atteinte, je ne peux donc plus regarder d'images avant minuit UTC.
  unreadable: "{{ cause }}"
  document_kept: >-
    J'ai {{ "remplacé" if document.replaced else "enregistré" }} {{ document.name }}
    ({{ document.notes }} {{ document.notes | plural(one="note", other="notes") }}). Tu peux me poser des questions dessus.
    {%- if document.encoding %} Je l'ai lu en {{ document.encoding }}. Si le texte s'affiche mal, enregistre-le en UTF-8
    et renvoie-le.{% endif %}

  button.approve: ✅ Autoriser
  button.deny: ❌ Refuser
  button.admit: Donner accès
  button.refuse: Refuser
  button.undo: Annuler
  button.wrong: Ce n'est pas ça
  button.snooze: Reporter de 10 min
  button.done: C'est fait
  button.decline: Refuser
  button.good: 👍
  button.bad: 👎
  tapped.approve: Autorisé.
  tapped.deny: Refusé.
  tapped.admit: Accès donné.
  tapped.refuse: Refusé.
  tapped.undo: J'annule…
  tapped.wrong: J'y réfléchis à nouveau…
  tapped.snooze: Reporté.
  tapped.done: C'est fait.
  tapped.decline: Refusé.
  tapped.good: Merci.
  tapped.bad: Merci. Dis-moi ce qui n'allait pas, pour que j'en tire une leçon.
  not_yours: Ce bouton est pour quelqu'un d'autre.
  settled: Cette demande a déjà reçu une réponse, ou a expiré.
  stale: Ce bouton ne fonctionne plus.
