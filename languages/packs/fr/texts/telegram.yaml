# Model-written.
replies:
  working: "⚙️ {{ tool | replace('.', ' ') | replace('_', ' ') }}…"
  edited: Je ne peux pas refaire ça à partir d'un message modifié, ce que j'ai fait reste donc valable. Envoie un nouveau message.
  added: >-
    Salut ! {% if hears_all %}Mentionnez @{{ name }} ou répondez{% else %}Répondez{% endif %} à l'un de mes messages quand vous avez besoin
    de moi, et je ne me mêlerai pas du reste. Ce groupe a ses propres listes, rappels et souvenirs. /help en dit plus.
    {%- if not hears_all %} Pour que j'entende aussi les mentions, nommez-moi admin ici.{% endif %}
  refused: Ce bot est privé. Son propriétaire peut te donner accès ; ton identifiant Telegram est {{ id }}.
  which_user: Donne un identifiant Telegram, comme dans « /revoke 12345 ». /users les liste.
  handoff_hint: Réponds à ce message pour lui répondre.
  too_large: C'est trop volumineux. Telegram me laisse récupérer jusqu'à {{ megabytes }} Mo.
  file_refused: Telegram a refusé le fichier. La personne qui gère ce bot peut l'exporter pour toi.
  menu.help: Ce que je sais faire
  menu.new: Commencer une nouvelle conversation
  menu.stop: Arrêter ce que je fais
  menu.memory: Ce dont je me souviens
  menu.forget: Oublier quelque chose
  menu.routines: Tes routines
  menu.reminders: Tes rappels et minuteurs
  menu.household: Partager des listes en famille ou en équipe
  menu.calendar: Connecter un calendrier
  menu.tasks: Tes tâches
  menu.plan: Lancer une tâche en plusieurs étapes
  menu.usage: Ce que tu as consommé
  menu.settings: Tes réglages
  menu.language: La langue de mes réponses
  menu.why: D'où vient ma dernière réponse
