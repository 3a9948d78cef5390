# Model-written.
description: 'Jouer à pile ou face, lancer des dés ou choisir : « lance 2 dés »'
intents:
  - name: chance.coin
    patterns:
      - "[(fais|faire) [un]|(tire[r]|joue[r]) à] pile ou face [{count} fois]"
      - "(lance[r]|jette|jeter) (une pièce [en l'air] [{count} fois]|{count} pièces)"
    examples: [pile ou face, lance une pièce]
    reply: >-
      {% for n in numbers %}{{ ("Face" if n else "Pile") if loop.first else (", face" if n else ", pile") }}{% endfor %}.
  - name: chance.dice
    patterns:
      - "(lance[r|z]|jette|jeter|(fais|faire) rouler) [moi] (un|le|les|des|{count}) dé[s] [(à|de) {high} [faces]] | (lance[r]|jette) (un|le) dé {count} fois"
      - "lance[r] [un|{count}] d {high} | [fais] [un] (lancer|jet) de dé[s]"
    examples: [lance un dé, "lance [2](count) dés"]
    reply: >-
      Résultat : {{ numbers | map("string") | list | listing }}{{ ", soit " ~ total ~ " en tout" if numbers | length > 1 }}.
  - name: chance.number
    patterns:
      - "[(choisis|choisir|tire[r]|génère|générer|donne[r]) [moi]] [un] (nombre|chiffre) (aléatoire|au hasard) [(entre|de) {low} (et|à) {high}|jusqu'à {high}]"
      - "(choisis|choisir|tire[r]|génère|donne[r]) [moi] [au hasard] un (nombre|chiffre) [(entre|de) {low} (et|à) {high}] [au hasard]"
    examples: [un nombre au hasard, "choisis un nombre entre [1](low) et [10](high)"]
    reply: "{{ numbers[0] }} (de {{ result.low }} à {{ result.high }})."
  - name: chance.pick
    patterns: ["((choisis|choisir|tire[r]) au hasard|tire[r] au sort) [entre|parmi] {options} | choisis (entre|parmi) {options} au hasard"]
    reply: "Je choisis {{ picked }}."
replies:
  chance.missing_information: 'Donne-moi au moins deux options : « choisis au hasard : thé ou café ».'
  chance.too_many: Je peux en tirer 100 au plus à la fois.
background:
  - quelle est la probabilité d'un double six
  - comment couper un oignon en dés
  - combien vaut cette vieille pièce
  - aide-moi à choisir entre deux offres
  - choisis un bon film pour ce soir
