# Model-written.
description: 'Convertir des unités : « 5 miles en km »'
intents:
  - name: units.convert
    slots: {target: {ask: "En quelle unité ?"}}
    patterns:
      - "[convertis|convertir|converti|combien (font|fait|vaut|valent)|(ça fait|c'est) combien] [{amount}] {source} (en|vers) {target} [(ça fait|c'est) combien]"
      - "{amount} {source} (ça fait|c'est|font|fait|égale) combien (en|de|d') {target}"
      - "[il y a] combien (de|d') {target} ([y a t il|il y a] dans|font|fait|pour|vaut) [{amount}] {source}"
      - "(convertis|convertir) {amount} {source}"
    examples: ["[5](amount) [miles](source) en [km](target)", "combien de [grammes](target) dans [3](amount) [onces](source)"]
    reply: "{{ given }} = {{ equals }}"
replies:
  units.incompatible: Ces unités ne mesurent pas la même chose, je ne peux donc pas les convertir.
  units.unknown_unit: Je ne connais pas cette unité.
  units.too_cold: C'est en dessous du zéro absolu.
  units.too_large: Cette quantité est trop grande.
background:
  - combien de kilomètres jusqu'à Lille
  - combien de grammes de protéines dans un œuf
  - convertis ce fichier en PDF
