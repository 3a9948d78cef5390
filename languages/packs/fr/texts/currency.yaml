# Model-written.
description: 'Convertir des devises : « 100 dollars en euros »'
intents:
  - name: currency.convert
    slots: {target: {ask: "En quelle devise ?"}}
    patterns:
      - "[convertis|convertir|converti|change[r]|combien (font|fait|vaut|valent)|(ça fait|c'est) combien] [{amount}|le|la|l'] {source} (en|vers) {target}
        [(ça fait|c'est) combien] [aujourd'hui]"
      - "{amount} {source} (ça fait|c'est|font|fait|vaut|valent) combien (en|de|d') {target}"
      - "combien (de|d') {target} (pour|font|fait|dans|vaut|valent) {amount} {source}"
      - "[quel est|c'est quoi] [le] (taux [de change]|cours) [de|du|entre] [le|la|l'] {source} [en|et|contre|face (à|au)|par rapport (à|au)] [le|la|l'] {target} [aujourd'hui]"
      - "(convertis|convertir) {amount} {source}"
    examples: ["[100](amount) [dollars](source) en [euros](target)", "quel est le taux de change entre l'[euro](source) et le [yen](target)"]
    reply: "{{ amount | number }} {{ source }} = {{ value | number }} {{ target }}, au taux de référence du {{ date | date }} (Frankfurter)."
replies:
  currency.no_rate: Je n'ai pas de taux entre ces devises.
  currency.unknown_currency: Je ne connais pas cette devise.
  currency.too_large: Ce montant est trop grand.
  currency.busy: Le service des taux de change est occupé. Réessaie dans une minute.
  currency.unavailable: Je n'arrive pas à obtenir les taux de change. Réessaie plus tard.
background:
  - envoie 50 euros à mon frère
  - quelle est la monnaie de la Hongrie
  - l'euro va-t-il monter l'an prochain
  - quel est le cours du bitcoin
