# Model-written.
intents:
  - name: operator.call
    examples:
      - "je veux parler à un humain"
      - "est-ce que je peux parler à une vraie personne"
      - "passez-moi un conseiller"
      - "un humain s'il vous plaît"
      - "je ne veux pas d'un robot, je veux quelqu'un"
      - "mets-moi en relation avec le service client"
      - "y a-t-il quelqu'un de l'équipe pour m'aider"
      - "je voudrais joindre un opérateur"
      - "j'aimerais discuter avec un agent"
      - "appelle une vraie personne"

background:
  - "comment parler à mon patron"
  - "que fait un conseiller bancaire"
