# Model-written.
description: 'Échanger quelques mots : « bonjour »'
intents:
  - name: smalltalk.greeting
    patterns:
      - "(bonjour|bonsoir|salut|coucou|slt|bjr|cc|rebonjour|wesh) [à toi|à tous|tout le monde|toi]"
      - "[bonjour|bonsoir|salut|coucou|slt|cc] ([comment] ça va [bien]|comment (vas tu|tu vas|allez vous)|tu vas bien|quoi de neuf|ça roule|tu es là|t'es là) [aujourd'hui]"
    examples: [bonjour, "salut, ça va ?"]
    reply: 'Salut{{ " " ~ profile.name if profile.name }} ! Que puis-je faire pour toi ?'
  - name: smalltalk.goodbye
    patterns:
      - "[allez|bon|c'est tout|j'y vais|je te laisse] (au revoir|à (plus [tard]|bientôt|demain|la prochaine|tout à l'heure|toute)|bonne (nuit|soirée|journée)|adieu|tchao)"
      - "j'y vais | je te laisse | je dois (y aller|filer|partir) | je vais me coucher"
    examples: [au revoir, à demain]
    reply: 'À bientôt{{ ", " ~ profile.name if profile.name }} !'
  - name: smalltalk.thanks
    patterns:
      - "[super|parfait|génial|top|cool|nickel|c'est parfait|un grand] (merci|mci|je te remercie|je vous remercie) [beaucoup|bcp|bien|infiniment|mille fois|à toi]
        [pour (tout|ton aide|l'info|la réponse|le rappel)|de ton aide|c'est (gentil|parfait|sympa)]"
      - "c'est [très] gentil | bien joué | bon travail | tu m'as bien aidé[e]"
    examples: [merci, merci beaucoup]
    reply: Avec plaisir !
  - name: smalltalk.ack
    patterns:
      - "[ah|oh|bon|ok] (ok|oki|d'accord|dac|d'acc|ça marche|entendu|compris|c'est noté|noté|je vois|super|parfait|génial|top|nickel|cool|très bien|c'est bon|c'est fait|fait|impec|mdr|bon à savoir)"
    reply: 👍
  - name: smalltalk.ack_emoji
    reply: 🙂
background:
  - comment dit-on bonjour en grec
  - écris un mot de remerciement à ma voisine
  - non merci
  - merci, et pour demain
  - dis au revoir à Anne de ma part
  - bonjour, j'ai un problème avec ma commande
