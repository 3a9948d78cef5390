# Model-written.
replies:
  too_long: C'est trop long. La limite est de {{ limit }} caractères.
  too_many: Ça faisait trop d'un coup. Réessaie dans {{ seconds }} secondes.
  limit_reached: Ce chat a atteint sa limite pour le moment. Réessaie plus tard.
  daily_at_most: Dans ce chat, un rappel peut se répéter une fois par jour au plus.
  unsupported: Le message est vide.

  page.title: Offhand
  page.greeting: Bonjour ! Comment puis-je t'aider ?
  page.help: Que sais-tu faire ?
  page.placeholder: Écris un message
  page.send: Envoyer
  page.stop: Arrêter
  page.open: Ouvrir le chat
  page.close: Fermer le chat
  page.conversation: Conversation
  page.you: Toi
  page.working: Je m'en occupe
  page.sending: Envoi…
  page.retry: Réessayer
  page.edit: Modifier
  page.offline: Pas de connexion. Nouvel essai…
  page.failed: Ce n'est pas passé. Réessaie.
  page.earlier: Afficher les messages précédents
  page.latest: Aller au dernier message
  page.unread: Nouveaux messages
  page.sources: Sources
  page.download: Télécharger
  page.good: Utile
  page.bad: Pas utile
  page.signed_out: Connecte-toi sur le site pour discuter.
  page.private: Ce chat n'est pas ouvert au public.
  page.operator: Opérateur
  page.admin_token: Jeton d'administration
  page.token_hint: C'est OFFHAND_ADMIN_TOKEN, ou sinon le fichier admin_token du dossier de données.
  page.wrong_token: Ce n'est pas le jeton d'administration.
  page.sign_in: Se connecter
