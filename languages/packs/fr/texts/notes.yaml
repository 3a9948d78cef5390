# Model-written.
description: 'Garder des notes, les retrouver et les oublier : « retiens que la clé est sous le pot »'
intents:
  - name: notes.remember
    slots: {text: {ask: "Que dois-je noter ?"}}
    patterns:
      - "(retiens|note|mémorise) pour (tous|tout le monde|nous|la famille|le foyer|l'équipe) [que|qu'] {text}"
      - "(ajoute|mets|note) ({text} (dans|à) nos notes|(dans|à) nos notes [que|qu'] {text})"
      - "(retiens|retenir|note[r]|souviens toi|rappelle toi|mémorise[r]|garde en (tête|mémoire)) (que|qu') {text}"
      - "((prends|prendre|crée[r]|ajoute[r]|enregistre[r]) une [nouvelle]|nouvelle) note [[que|qu'|disant que] {text}] | prends note (que|qu') {text}"
      - "(ajoute[r|z]|rajoute[r|z]|mets|met|mettre|mettez|note[r|z]|inscris|inscrire|écris|écrire|marque[r]) ({text} (dans|à) mes notes|(dans|à) mes notes [que|qu'] {text}) | note pour (moi même|plus tard) {text}"
    examples: ["retiens que [la clé est sous le pot](text)", "note que [le code du portail est 4471](text)"]
    reply: |-
      C'est noté{{ {"shared": " (partagée)", "private": " (privée)"}.get(side | default(""), "") }} : {{ saved }}
  - name: notes.search
    slots: {query: {ask: "Que dois-je chercher ?"}}
    patterns:
      - "cherche ({query} dans nos notes|dans nos notes {query})"
      - "(cherche[r]|recherche[r]|regarde[r]) ({query} dans mes notes|dans mes notes [{query}])"
      - "(trouve[r]|retrouve[r]|montre[r]|affiche[r]) [moi] (ma|la|mes|les) note[s] (sur|à propos (de|du|des|d')|concernant) {query}"
      - "(qu'est ce que j'ai|qu'ai je) noté (sur|à propos (de|du|des|d')|concernant) {query}"
    examples: ["cherche [wifi](query) dans mes notes", "qu'est-ce que j'ai noté sur [la chaudière](query)"]
    reply: |-
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (partagée par " ~ note.shared ~ ")" if note.shared is defined }}
      {% else %}
      Je n'ai aucune note sur « {{ query }} ».
      {% endfor %}
  - name: notes.list
    patterns:
      - "[(affiche|montre|lis) [moi]] (nos notes|[les] notes partagées)"
      - "[(affiche[r]|montre[r]|liste[r]|lis|lire|donne[r]|ouvre|ouvrir|voir|consulte[r]) [moi]|me (montrer|lire)|quelles sont] [toutes] mes [dernières] notes"
      - "(qu'est ce que je t'ai|que t'ai je) demandé de (retenir|noter) | qu'est ce que j'ai noté"
    examples: [montre mes notes, qu'est-ce que j'ai noté]
    reply: |-
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (partagée par " ~ note.shared ~ ")" if note.shared is defined }}
      {% else %}
      Je n'ai pas encore de note. Essaie « retiens que la clé est sous le pot ».
      {% endfor %}
      {% if more %}
      Ce sont les plus récentes. Pour les autres, dis « cherche … dans mes notes ».
      {% endif %}
  - name: notes.about_me
    patterns: ["(que sais tu|qu'est ce que tu (sais|as retenu)|tu sais quoi|qu'as tu retenu) (de|sur) moi"]
    examples: [que sais-tu de moi]
    reply: |-
      {% set notes = notes | rejectattr("shared", "defined") | list %}
      {% set fields = {"Ton nom": profile.name, "Ton métier": profile.job, "Ta ville": profile.city, "Ton fuseau horaire": profile.timezone} %}
      {% for field, value in fields.items() if value %}
      {{ field }} : {{ value }}.
      {% else %}
      {{ "Rien pour l'instant. Essaie « je m'appelle Léa » ou « retiens que je ne prends pas de sucre »." if not notes }}
      {% endfor %}
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}
      {% endfor %}
      {% if more %}
      Ce sont les notes les plus récentes. Pour les autres, dis « cherche … dans mes notes ».
      {% endif %}
  - name: notes.forget
    slots: {which: {ask: "Quelle note ?"}}
    patterns:
      - "oublie[r] (que|qu'|ce que (j'ai|je t'ai) dit sur) {which}"
      - "(oublie[r]|supprime[r]|efface[r]) (ma|la|une) note [(sur|à propos (de|du|des|d')|concernant) {which}]"
    examples: ["supprime la note sur [la chaudière](which)", "oublie que [la clé est sous le pot](which)"]
    reply: |-
      {% if forgotten %}
      C'est oublié{{ " (partagée)" if side is defined }} : {{ forgotten | addressed(result.get("about")) }}
      {% elif ask_which %}
      Je n'ai rien oublié, car je ne sais pas de laquelle tu parles. Dis « oublie que » suivi de son texte :
      {% for note in ask_which %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (partagée par " ~ note.shared ~ ")" if note.shared is defined }}
      {% endfor %}
      {% else %}
      Je n'ai pas de note de ce genre, je n'ai donc rien oublié.
      {% endif %}
  - name: notes.correct
    patterns: ["(remplace[r]|corrige[r]|modifie[r]) (ma|la) note sur {which} par {text}"]
    reply: |-
      {% if saved %}
      La note dit maintenant{{ " (partagée)" if side is defined }} : {{ saved }}
      {% elif ask_which %}
      Je n'ai rien changé, car je ne sais pas de laquelle tu parles :
      {% for note in ask_which %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (partagée par " ~ note.shared ~ ")" if note.shared is defined }}
      {% endfor %}
      {% else %}
      Je n'ai pas de note de ce genre, je n'ai donc rien changé.
      {% endif %}
  - name: notes.share
    patterns:
      - "partage[r|z] (ma|la) note (sur|concernant) {which} [avec (tous|tout le monde|(la|ma) famille|(le|mon) foyer)]"
    reply: |-
      {% if saved %}
      Partagée avec ton foyer : {{ saved }}
      {% elif ask_which %}
      Je n'ai rien partagé, car je ne sais pas de laquelle tu parles :
      {% for note in ask_which %}
      • {{ note.text }}
      {% endfor %}
      {% else %}
      Tu n'as pas de note privée de ce genre, je n'ai donc rien partagé.
      {% endif %}
replies:
  notes.share.undone: la note « {{ saved | truncate(200) }} » est de nouveau privée.
  notes.no_household: "Il faut un foyer pour cela, et tu n'en as pas ici. /household t'en dit plus."
  notes.remember.undone: je n'ai plus la note « {{ saved | truncate(200) }} ».
  notes.forget.undone: j'ai retrouvé « {{ forgotten | addressed(result.get("about")) | truncate(200) }} ».
  notes.correct.undone: la note « {{ saved | truncate(200) }} » a retrouvé son ancien texte.
  notes.too_long: C'est trop long pour une seule note, je n'ai donc rien gardé. Essaie en plusieurs fois.
background:
  - tu te souviens des années 90
  - comment mieux retenir les prénoms
  - quelles sont les notes de l'accord de do
  - j'ai oublié mon mot de passe
  - que sais-tu du Pérou
