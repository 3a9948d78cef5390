# Model-written.
description: 'Tenir des listes de courses, de tâches et autres : « ajoute du lait et des œufs à ma liste de courses »'
intents:
  - name: list.add
    slots:
      items: &to_add {ask: "Que dois-je ajouter ?"}
      name: &usual
        values:
          list: [liste]
          shopping: &shopping
            [liste de courses, liste des courses, liste de course, liste courses, courses, liste d'achats, liste d'achat, liste des achats,
             liste de commissions, liste des commissions, commissions, liste d'épicerie, liste de shopping, liste shopping,
             liste du supermarché, liste pour les courses, liste des choses à acheter]
          todo: &todo
            [liste de tâches, liste des tâches, tâches, liste de choses à faire, liste des choses à faire, choses à faire, liste à faire,
             to do list, todo list, todo, to do, liste de corvées]
    patterns:
      - "[me] (ajoute[r|z]|rajoute[r|z]|mets|met|mettre|mettez|note[r|z]|inscris|inscrire|écris|écrire|marque[r]) [moi] [aussi] [l'(élément|article)] [{items}] (à|sur|dans|aux) [ma|la|notre|mes|les|nos] {name}"
      - "(ajoute[r|z]|rajoute[r|z]|mets|met|mettre|mettez|note[r|z]|inscris|inscrire|écris|écrire|marque[r]) [moi] (à|sur|dans|aux) [ma|la|notre|mes|les|nos] {name} {items} | [sur|dans|à] [ma|la|notre|mes|les|nos] {name} (ajoute[r|z]|rajoute[r|z]|mets|met|mettre|mettez|note[r|z]|inscris|inscrire|écris|écrire|marque[r]) {items}"
      - "(il (faut|manque|me faut|nous faut)|(il n'y a|il y a|y a|on n'a|on a|je n'ai|j'ai) plus (de|d')) {items} (ajoute|rajoute|mets|note)
        [le|la|les|en|ça] (à|sur|dans|aux) [ma|la|notre|mes|les|nos] {name}"
    examples:
      - "ajoute [du lait et des œufs](items) à ma [liste de courses](name)"
      - "mets [du café](items) sur la [liste des courses](name)"
    reply: &added |-
      {% set title = ({"shopping": "de courses", "todo": "de tâches"}.get(list, "« " ~ list ~ " »")) ~ {"shared": " (partagée)", "private": " (privée)", "group": " (du groupe)"}.get(side | default(""), "") %}
      {% if added | length > 1 %}Ajouté à ta liste {{ title }} :
      {% for item in added %}
      • {{ item }}
      {% endfor %}
      {% elif added %}Ajouté à ta liste {{ title }} : {{ added[0] }}.
      {% endif %}
      {% if already_there %}Déjà sur ta liste {{ title }} : {{ already_there | listing }}.
      {% endif %}
  - name: list.add_task
    slots: {items: *to_add}
    patterns:
      - "(ajoute[r|z]|rajoute[r|z]|mets|met|mettre|mettez|note[r|z]|inscris|inscrire|écris|écrire|marque[r]) {items} (à|sur|dans|aux) [ma|la|notre|mes|les|nos] ([liste (de|des)] (tâches|choses à faire)|(to do|todo) [list])"
      - "((ajoute[r]|crée[r]) (une [nouvelle]|la)|nouvelle) tâche [{items}]"
    reply: *added
  - name: list.add_named
    slots: {items: *to_add}
    patterns: ["(ajoute[r|z]|rajoute[r|z]|mets|met|mettre|mettez|note[r|z]|inscris|inscrire|écris|écrire|marque[r]) {items} (à|sur|dans) (ma|la|notre) liste [de|des|d'|du|pour|appelé[e]|nommé[e]|intitulé[e]|qui s'appelle|du nom de|avec le nom] {name}"]
    reply: *added
  - name: list.create
    slots: {name: {ask: "Comment s'appelle la liste ?"}}
    # "Fais une liste de films" asks for the contents, which takes the agent.
    patterns:
      - "((crée[r]|commence[r]|démarre[r]) [moi] une [nouvelle]|[fais [moi] une] nouvelle) liste [[appelé[e]|nommé[e]|intitulé[e]|qui s'appelle|du nom de|avec le nom|pour] {name}]"
      - "[(crée[r]|commence[r]) une] nouvelle liste (de|d'|des) {name} | commence[r] une liste (de|d'|des) {name}"
    reply: &created |-
      {% set title = ({"shopping": "de courses", "todo": "de tâches"}.get(list, list)) ~ {"shared": " (partagée)", "private": " (privée)", "group": " (du groupe)"}.get(side | default(""), "") %}
      {{ "J'ai créé" if new else "Tu as déjà" }} ta liste {{ title }}.{% if side is not defined %} Dis « ajoute … à ma liste {{ title }} ».{% endif %}
  - name: list.create_usual
    slots: {name: {values: {shopping: *shopping, todo: *todo}}}
    patterns: ["((crée[r]|commence[r]|démarre[r]) [moi] une [nouvelle]|nouvelle) {name}"]
    reply: *created
  - name: list.show
    slots: {name: *usual}
    patterns:
      - "((affiche|montre|lis) [moi]|qu'est ce qu'il y a sur) la {name} (partagée|commune)"
      - "[(affiche[r]|montre[r]|liste[r]|lis|lire|donne[r]|ouvre|ouvrir|voir|consulte[r]) [moi]|me (montrer|lire|donner)|quelle est|quelles sont|c'est quoi] [le contenu de] (ma|la|notre|mes|nos) {name}"
      - "(qu'est ce qu'il (y a|reste)|qu'y a t il|[il] y a quoi|il reste quoi|que reste t il|qu'est ce que j'ai [mis]|j'ai [mis] quoi|ce qu'il y a)
        [à (acheter|faire)] (sur|dans) (ma|la|notre|mes|les|nos) {name} | que contient (ma|la|notre|mes|les|nos) {name}"
      - "[(affiche[r]|montre[r]|liste[r]|lis|lire|donne[r]|ouvre|ouvrir|voir|consulte[r]) [moi]|quelles sont] [toutes] (mes|nos) listes"
    examples: ["montre ma [liste de courses](name)", "qu'est-ce qu'il y a sur ma [liste de tâches](name)"]
    reply: &shown |-
      {% set labels = {"shared": " (partagée)", "private": " (privée)", "group": " (du groupe)"} %}
      {% set titles = {"shopping": "de courses", "todo": "de tâches"} %}
      {% if found is defined %}
      {% for key, entries in found.items() %}
      {{ "Oui, ta" if exact else "Pas sous ce nom, mais ta" }} liste {{ titles.get(key, "« " ~ key ~ " »") }}{{ labels.get(side | default(""), "") }} contient : {{ entries | listing }}.
      {% else %}
      Je n'y vois pas « {{ item }} ».
      {% endfor %}
      {% endif %}
      {% if found is not defined or not found %}
      {% for side, lists in [(side | default(""), lists)] + ([("shared", shared)] if shared is defined else []) %}
      {% for key, entries in lists.items() %}
      Ta liste {{ titles.get(key, "« " ~ key ~ " »") }}{{ labels.get(side | default(""), "") }}{{ " :" if entries else " est vide." }}
      {% for entry in entries %}
      • {{ entry }}
      {% endfor %}
      {% else %}
      Tu n'as pas encore de liste. Essaie « ajoute du lait à ma liste de courses ».
      {% endfor %}
      {% endfor %}
      {% endif %}
      {% if also_shared is defined %}
      Le foyer en a une aussi : pour celle-là, dis « notre ».
      {% endif %}
  - name: list.show_shopping
    patterns: ["liste (de|des) courses | (qu'est ce que je dois|que dois je|qu'est ce qu'il faut) acheter"]
    reply: *shown
  - name: list.show_tasks
    patterns: ["liste (de|des) tâches | qu'est ce qu'il me reste à faire"]
    reply: *shown
  - name: list.show_named
    patterns: ["[(affiche[r]|montre[r]|liste[r]|lis|lire|donne[r]|ouvre|ouvrir|voir|consulte[r]) [moi]|(qu'est ce qu'il y a|qu'y a t il|[il] y a quoi) (sur|dans)] (ma|notre) liste [de|des|d'|du|pour] {name}"]
    reply: *shown
  - name: list.find
    slots: {name: *usual}
    patterns:
      - "(y a t il|il y a|y a|ai je [mis|noté]|j'ai [déjà|bien] (mis|noté|ajouté)) [déjà] {item} (sur|dans|à) (ma|la|notre|mes|les|nos) {name}"
      - "{item} (est|sont) [il[s]|elle[s]] [déjà|bien] (sur|dans) (ma|la|notre|mes|les|nos) {name}"
    reply: *shown
  - name: list.find_named
    patterns: ["(y a t il|il y a|ai je mis|j'ai [déjà] mis) {item} (sur|dans) (ma|notre) liste [de|des|d'] {name}"]
    reply: *shown
  - name: list.remove
    slots:
      items: {ask: "Que dois-je retirer ?"}
      name: *usual
    patterns:
      - "(enlève|enlever|enlevez|retire[r|z]|supprime[r|z]|efface[r|z]|raye[r|z]|raie|barre[r]|coche[r|z]|vire[r]|ôte[r]) [moi] [l'(élément|article)] [{items}] ((de|sur|dans) (ma|la|notre|mes|les|nos)|des|de) {name}"
      - "(enlève|enlever|enlevez|retire[r|z]|supprime[r|z]|efface[r|z]|raye[r|z]|raie|barre[r]|coche[r|z]|vire[r]|ôte[r]) (de|sur|dans) (ma|la|notre|mes|les|nos) {name} {items} | (sur|dans|de) (ma|la|notre|mes|les|nos) {name} (enlève|enlever|enlevez|retire[r|z]|supprime[r|z]|efface[r|z]|raye[r|z]|raie|barre[r]|coche[r|z]|vire[r]|ôte[r]) {items}"
      - "(j'ai|on a) (acheté|pris) {items} (enlève|retire|raye|coche|supprime) (le|la|les|ça) (de|sur) (ma|la|notre|mes|les|nos) {name}"
      - "(raye[r]|raie|coche[r]) {items} | marque[r] {items} comme (fait|acheté|terminé|pris)[e][s] [(sur|dans) (ma|la|notre|mes|les|nos) {name}]"
    examples: ["enlève [le lait](items) de ma [liste de courses](name)", "coche [les tomates](items) sur la [liste](name)"]
    reply: &removed |-
      {% set title = ({"shopping": "de courses", "todo": "de tâches"}.get(list, "« " ~ list ~ " »")) ~ {"shared": " (partagée)", "private": " (privée)", "group": " (du groupe)"}.get(side | default(""), "") %}
      {% if removed %}Retiré de ta liste {{ title }} : {{ removed | listing }}.
      {% endif %}
      {% if not_there %}Introuvable sur ta liste {{ title }} : {{ not_there | listing }}.
      {% endif %}
      {% if ask_which %}Dans le doute, j'ai laissé : {{ ask_which | listing }}. Pour en retirer, dis « raye {{ ask_which[0] }} ».
      {% endif %}
  - name: list.remove_named
    patterns: ["(enlève|enlever|enlevez|retire[r|z]|supprime[r|z]|efface[r|z]|raye[r|z]|raie|barre[r]|coche[r|z]|vire[r]|ôte[r]) {items} (de|sur|dans) (ma|la|notre) liste [de|des|d'|du|pour|appelé[e]|nommé[e]|intitulé[e]|qui s'appelle|du nom de|avec le nom] {name}"]
    reply: *removed
  - name: list.clear
    slots: {name: *usual}
    patterns:
      - "(vide[r|z]|efface[r]|supprime[r]|réinitialise[r]) [toute|toutes] (ma|la|notre|mes|les|nos) {name}"
      - "(enlève|enlever|enlevez|retire[r|z]|supprime[r|z]|efface[r|z]|raye[r|z]|raie|barre[r]|coche[r|z]|vire[r]|ôte[r]) (tout [ce qu'il y a]|tous les (articles|éléments)) (de|sur|dans) (ma|la|notre|mes|les|nos) {name}"
    examples: ["vide ma [liste de courses](name)", "efface toute la [liste de tâches](name)"]
    reply: &cleared |-
      {% set title = ({"shopping": "de courses", "todo": "de tâches"}.get(list, "« " ~ list ~ " »")) ~ {"shared": " (partagée)", "private": " (privée)", "group": " (du groupe)"}.get(side | default(""), "") %}
      {% if removed %}J'ai retiré {{ removed }} {{ removed | plural(one="élément", other="éléments") }} de ta liste {{ title }}. Dis « défais » pour revenir en arrière.
      {% elif existed %}Ta liste {{ title }} était vide, et n'existe plus.
      {% else %}Ta liste {{ title }} est déjà vide.
      {% endif %}
  - name: list.clear_named
    patterns: ["(vide[r]|efface[r]|supprime[r]) [toute] (ma|la|notre) liste [de|des|d'|du|pour|appelé[e]|nommé[e]|intitulé[e]|qui s'appelle|du nom de|avec le nom] {name}"]
    reply: *cleared
  - name: list.add_more
    patterns: ["[et] (ajoute|rajoute|ajoutes y) [aussi|encore] {items} [aussi] | [et] mets aussi {items}"]
    reply: *added
  - name: list.remove_more
    patterns: ["[et] (enlève|retire|supprime|raye|barre|coche) [aussi] {items} [aussi]"]
    reply: *removed
  - name: list.show_it
    patterns: ["(montre|lis|affiche) (la [moi]|[moi] la liste) | (il reste|[il] y a) quoi [dessus|dedans] | qu'est ce qu'il (reste|y a (dessus|dedans)) | que reste t il"]
    reply: *shown
  - name: list.clear_it
    patterns: ["vide la [liste] | efface (tout|la liste)"]
    reply: *cleared
  - name: list.share
    patterns:
      - "partage[r|z] (ma|la) liste [[de|des|d'|du|pour] {name}] [avec (tous|tout le monde|nous|(la|ma) famille|(le|mon) foyer|l'équipe)]"
    reply: |-
      {% set title = {"shopping": "de courses", "todo": "de tâches"}.get(list, "« " ~ list ~ " »") %}
      {{ "Ta liste " ~ title ~ " est maintenant partagée avec ton foyer." if moved else "La liste " ~ title ~ " est déjà partagée." }}
replies:
  list.share.undone: |
    ta liste {{ {"shopping": "de courses", "todo": "de tâches"}.get(list, "« " ~ list ~ " »") }} est de nouveau privée.
  list.no_household: "Il faut un foyer pour cela, et tu n'en as pas ici. /household t'en dit plus."
  list.nothing_to_share: "Tu n'as pas de liste de ce nom à partager."
  list.add.undone: |
    {% set title = ({"shopping": "de courses", "todo": "de tâches"}.get(list, "« " ~ list ~ " »")) ~ {"shared": " (partagée)", "private": " (privée)", "group": " (du groupe)"}.get(side | default(""), "") %}
    {{ "j'ai retiré " ~ added | listing ~ " de" if added else "j'ai supprimé" }} ta liste {{ title }}.
  list.remove.undone: >-
    j'ai remis {{ removed | listing }} sur ta liste {{ {"shopping": "de courses", "todo": "de tâches"}.get(list, "« " ~ list ~ " »") }}{{ {"shared": " (partagée)", "private": " (privée)", "group": " (du groupe)"}.get(side | default(""), "") }}.
  list.clear.undone: >-
    ta liste {{ {"shopping": "de courses", "todo": "de tâches"}.get(list, "« " ~ list ~ " »") }}{{ {"shared": " (partagée)", "private": " (privée)", "group": " (du groupe)"}.get(side | default(""), "") }} est de retour.
  list.missing_information: Quelle liste ? Redis-le avec son nom, par exemple « ma liste de courses ».
  list.similar_name: >-
    Tu n'as pas de liste « {{ name }} ». C'est peut-être une faute de frappe, je n'ai donc rien changé. Pour la créer, dis « crée une liste {{ name }} ».
  list.too_many: Je n'ai rien changé. Une liste contient 200 éléments au plus, et tu peux avoir 50 listes.
  list.too_long: C'est trop long pour une liste, je n'ai donc rien changé.
background:
  - partage ma liste de courses avec Paul
  - partage ma liste de lecture
  - liste les planètes dans l'ordre
  - fais-moi une liste de courses pour un couscous
  - ajoute cette chanson à ma liste de lecture
  - ajoute Paul à ma liste de contacts
  - mets-moi sur la liste d'attente
  - retire-moi de la liste de diffusion
  - envoie ma liste de courses à Paul
  - trie ma liste par prix
  - ajoute du lait à mon panier
  - supprime toutes mes listes
  - coche la case
  - décoche le lait de la liste de courses
  - mets de l'ordre dans ma liste
