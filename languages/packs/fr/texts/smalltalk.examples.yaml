# Model-written.
intents:
  - name: smalltalk.greeting
    examples:
      - "coucou"
      - "bonsoir"
      - "salut toi"
      - "comment vas-tu"
      - "ça va ?"
      - "bien le bonjour"
      - "quoi de neuf"
      - "j'espère que tu vas bien"
      - "me revoilà"
      - "comment se passe ta journée"
      - "enchanté"
  - name: smalltalk.goodbye
    examples:
      - "à plus"
      - "bonne nuit"
      - "à bientôt"
      - "allez, j'y vais"
      - "bonne soirée à toi"
      - "je file, à la prochaine"
      - "c'est tout pour aujourd'hui"
      - "on se reparle plus tard"
      - "c'était sympa de discuter"
  - name: smalltalk.thanks
    examples:
      - "merci bien"
      - "super, merci"
      - "merci pour ton aide"
      - "mille mercis"
      - "c'est gentil"
      - "je te remercie"
      - "tu m'as bien aidé"
      - "t'es au top"
      - "merci, c'est exactement ça"
