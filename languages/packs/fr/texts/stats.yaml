# Model-written.
description: 'Montrer ce que tu as consommé : « mes statistiques »'
intents:
  - name: stats.show
    patterns:
      - "[(affiche|montre|donne) [moi]|quelles sont|quelle est] (mes (stats|statistiques)|mon utilisation|ma consommation de (tokens|jetons))"
      - "combien de (tokens|jetons|messages) (ai je|j'ai|est ce que j'ai) (utilisé|envoyé|consommé)[s] [aujourd'hui|en tout]"
    examples: [mes statistiques, combien de tokens j'ai utilisés]
    reply: |-
      {% for label, used in [("Aujourd'hui (UTC)", today), ("En tout", total)] %}
      {{ label }} : {{ used.messages | number }} {{ used.messages | plural(one="message", other="messages") }}, dont {{ used.direct | number }} sans modèle ; {{ used.tokens | number }} tokens ;
      {%- if used.dollars is none %} coût inconnu, car le modèle n'a pas de prix.
      {% elif used.unpriced_calls %} {{ used.dollars | number }} $, plus {{ used.unpriced_calls }} {{ used.unpriced_calls | plural(one="appel", other="appels") }} au modèle de prix inconnu.
      {% else %} {{ used.dollars | number }} $.
      {% endif %}
      {% endfor %}
background:
  - combien de données j'ai utilisées sur mon forfait
  - les statistiques du match d'hier
  - c'est quoi un token
