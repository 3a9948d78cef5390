# Model-written.
description: 'Einkaufs-, Aufgaben- und andere Listen führen: „setz Milch und Eier auf die Einkaufsliste“'
intents:
  - name: list.add
    slots:
      items: &what {ask: "Was soll ich eintragen?"}
      name: &usual
        values:
          list: [liste]
          shopping: &shopping
            [einkaufsliste, einkaufs liste, einkaufliste, einkaufszettel, einkaufs zettel, einkaufs-zettel, einkaufs-liste, shopping-liste, einkauf, einkäufe, einkäufen,
             shoppingliste, shopping liste, lebensmittelliste, supermarktliste, besorgungsliste, liste zum einkaufen,
             liste für den einkauf]
          todo: &todo
            [to-do-liste, to-do liste, todo-liste, to-dos, aufgaben-liste,
             to do liste, todo liste, todoliste, to dos, todos, aufgabenliste, aufgaben liste, aufgaben, erledigungsliste,
             erledigungen]
    patterns:
      -
        "(setz[e]|schreib[e]|pack[e]|tu[e]|füg[e]|trag[e]|nimm|notier[e]|ergänz[e]|speicher[e]|leg[e]|mach[e]|stell[e]|vermerk[e])
        [mir|uns] [noch|auch] [{items}] [mit|noch|auch|wieder] (auf|zu|zur|zum|in|der)
        [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name} [hinzu|dazu|drauf|ein|auf]"
      -
        "(setz[e]|schreib[e]|pack[e]|tu[e]|füg[e]|trag[e]|nimm|notier[e]|ergänz[e]|speicher[e]|leg[e]|mach[e]|stell[e]|vermerk[e])
        [mir|uns] [auf|zu|zur|zum|in] [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name} [noch] {items} [hinzu|ein] |
        füg[e] {items} (die|der|den|dem|meine[r|n|m]|unsere[r|n|m]) [gemeinsame[n]] {name} hinzu | (ergänz[e]|erweiter[e])
        (die|der|den|dem|meine[r|n|m]|unsere[r|n|m]) [gemeinsame[n]] {name} (um|mit) {items}"
      - "[noch] {items} [mit|noch|auch] ((auf|in) [die|den|meine[n]|unsere[n]]|zur|zum|zu (der|meiner|unserer)) {name}
        [(setzen|schreiben|packen|tun|hinzufügen|eintragen|aufnehmen|notieren|ergänzen|speichern|aufschreiben|hinzu|dazu|drauf|ein|auf)]
        | {items} (auf|in|zu) (der|dem|meine(r|m)) {name} (notieren|ergänzen|eintragen|speichern|hinzufügen) | [der]
        {name} {items} hinzufügen | {items} (die|der|den|dem|meine[r|n|m]|unsere[r|n|m]) [gemeinsame[n]] {name} hinzufügen"
      - "{items} (muss|müssen|soll|sollen|kommt|kommen|gehört|gehören) [noch|auch] [mit] auf
        (die|der|den|dem|meine[r|n|m]|unsere[r|n|m]) [gemeinsame[n]] {name} | (auf|zur) [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]]
        {name} [kommt|kommen|muss|müssen] [noch] {items} [hinzufügen|setzen|schreiben]"
      - "(wir brauchen|ich brauche) [noch] {items} (setz[e]|schreib[e]|pack[e]) (es|das|sie|ihn) auf
        (die|der|den|dem|meine[r|n|m]|unsere[r|n|m]) [gemeinsame[n]] {name} | (wir brauchen|ich brauche) [noch] {items} auf
        (die|der|den|dem|meine[r|n|m]|unsere[r|n|m]) [gemeinsame[n]] {name}"
    examples:
      - "setz [Milch und Eier](items) auf die [Einkaufsliste](name)"
      - "füge [Butter](items) zur [Einkaufsliste](name) hinzu"
      - "schreib [Kaffee](items) auf den [Einkaufszettel](name)"
    reply: &added |-
      {% set title = ({"shopping": "Einkaufsliste", "todo": "To-do-Liste"}.get(list) or list | capitalize ~ "-Liste") ~ {"shared": " (gemeinsam)", "private": " (privat)", "group": " (dieser Gruppe)"}.get(side | default(""), "") %}
      {% if added | length > 1 %}Neu auf deiner {{ title }}:
      {% for item in added %}
      • {{ item }}
      {% endfor %}
      {% elif added %}Ich habe {{ added[0] }} auf deine {{ title }} gesetzt.
      {% endif %}
      {% if already_there %}Schon auf deiner {{ title }}: {{ already_there | listing }}.
      {% endif %}
  - name: list.add_task
    slots: {items: *what}
    patterns:
      -
        "(setz[e]|schreib[e]|pack[e]|tu[e]|füg[e]|trag[e]|nimm|notier[e]|ergänz[e]|speicher[e]|leg[e]|mach[e]|stell[e]|vermerk[e])
        [mir] [noch] {items} (auf|zu|zur|zum|in|der) [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] ((to
        do|todo|aufgaben) liste|todoliste|aufgabenliste|to dos|todos|aufgaben) [hinzu|ein|auf]"
      - "{items} ((auf|in) [die|meine]|zur|zu meine(r|n)) ((to do|todo|aufgaben) liste|todoliste|aufgabenliste|to
        dos|todos|aufgaben)
        [(setzen|schreiben|packen|tun|hinzufügen|eintragen|aufnehmen|notieren|ergänzen|speichern|aufschreiben|hinzu|dazu|drauf|ein|auf)]"
      - "(neue aufgabe|neues (todo|to do)) [{items}] | (erstell[e]|füg[e]) (eine|die) [neue] aufgabe [hinzu] [{items}]
        [hinzu]"
    reply: *added
  - name: list.add_named
    slots: {items: *what}
    patterns:
      -
        "(setz[e]|schreib[e]|pack[e]|tu[e]|füg[e]|trag[e]|nimm|notier[e]|ergänz[e]|speicher[e]|leg[e]|mach[e]|stell[e]|vermerk[e])
        [noch] {items} (auf|zu|zur|zum|in|der) [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] ({name} liste|liste
        [namens|für] {name}) [hinzu|ein|auf]"
      - "{items} (auf|zu|zur|in) [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name} liste
        (setzen|schreiben|packen|tun|hinzufügen|eintragen|aufnehmen|notieren|ergänzen|speichern|aufschreiben|hinzu|dazu|drauf|ein|auf)"
    reply: *added
  - name: list.create
    slots:
      name: {ask: "Wie soll die Liste heißen?"}
    patterns:
      - "(erstell[e]|leg[e]|mach[e]|start[e]|beginn[e]) [mir] eine [neue|leere] liste [an] [(namens|mit [dem]
        namen|mit der bezeichnung|genannt) {name}] [an] | neue liste [[(namens|mit [dem] namen|mit der
        bezeichnung|genannt)] {name}] | [eine] [neue] liste (erstellen|anlegen)"
      - "(erstell[e]|leg[e]|start[e]) eine neue {name} liste [an] | leg[e] eine {name} liste an | neue {name} liste |
        [eine] [neue] {name} liste anlegen"
    reply: &created |-
      {% set title = ({"shopping": "Einkaufsliste", "todo": "To-do-Liste"}.get(list) or list | capitalize ~ "-Liste") ~ {"shared": " (gemeinsam)", "private": " (privat)", "group": " (dieser Gruppe)"}.get(side | default(""), "") %}
      Deine {{ title }} {{ "ist angelegt" if new else "gibt es schon" }}.{% if side is not defined %} Sag „setz … auf meine {{ title }}“.{% endif %}
  - name: list.create_usual
    slots:
      name: {values: {shopping: *shopping, todo: *todo}}
    patterns:
      - "(erstell[e]|leg[e]|mach[e]|start[e]|beginn[e]) [mir] eine [neue] {name} [an] | neue[r] {name} | [eine] [neue]
        {name} (erstellen|anlegen)"
    reply: *created
  - name: list.show
    slots: {name: *usual}
    patterns:
      - "(zeig[e]|lies|les[e]|nenn[e]|öffne|liste|sag[e]|gib) [mir|uns] [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]]
        [ganze|aktuelle] {name} [an|vor|auf] | [mir] [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name}
        (zeigen|anzeigen|vorlesen|öffnen) | (meine|mein|unsere) {name}"
      - "was (steht|ist|habe ich|haben wir) [heute] [noch|alles|so] [alles] (auf|in)
        [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name} [drauf|stehen] | was [alles|noch] auf
        (die|der|den|dem|meine[r|n|m]|unsere[r|n|m]) [gemeinsame[n]] {name} (steht|ist)"
      - "(steht|ist) [noch] (etwas|was) auf (die|der|den|dem|meine[r|n|m]|unsere[r|n|m]) [gemeinsame[n]] {name} | ist
        (die|meine|unsere) {name} leer | wie viele (sachen|dinge|einträge|artikel) (stehen|sind) auf
        (die|der|den|dem|meine[r|n|m]|unsere[r|n|m]) [gemeinsame[n]] {name}"
      - "[(zeig[e]|lies|les[e]|nenn[e]|öffne|liste|sag[e]|gib) [mir]] (alle [meine]|meine) listen [an] | welche listen
        (habe ich|gibt es)"
    examples:
      - "was steht auf der [Einkaufsliste](name)"
      - "zeig mir meine [To-do-Liste](name)"
    reply: &shown |-
      {% set labels = {"shared": " (gemeinsam)", "private": " (privat)", "group": " (dieser Gruppe)"} %}
      {% macro title(key) %}{{ {"shopping": "Einkaufsliste", "todo": "To-do-Liste"}.get(key) or key | capitalize ~ "-Liste" }}{% endmacro %}
      {% if found is defined %}
      {% for key, entries in found.items() %}
      {{ "Ja," if exact else "Nicht unter dem Namen, aber" }} auf deiner {{ title(key) }}{{ labels.get(side | default(""), "") }} steht: {{ entries | listing }}.
      {% else %}
      Ich finde {{ item }} dort nicht.
      {% endfor %}
      {% endif %}
      {% if found is not defined or not found %}
      {% for side, lists in [(side | default(""), lists)] + ([("shared", shared)] if shared is defined else []) %}
      {% for key, entries in lists.items() %}
      Deine {{ title(key) }}{{ labels.get(side | default(""), "") }}{{ ":" if entries else " ist leer." }}
      {% for entry in entries %}
      • {{ entry }}
      {% endfor %}
      {% else %}
      Du hast noch keine Listen. Probier „setz Milch auf die Einkaufsliste“.
      {% endfor %}
      {% endfor %}
      {% endif %}
      {% if also_shared is defined %}
      Der Haushalt hat auch eine: Sag dafür „unsere“.
      {% endif %}
  - name: list.show_shopping
    patterns: ["einkaufsliste | einkaufszettel", "was (muss ich|müssen wir) [noch] [alles] (einkaufen|kaufen|besorgen)"]
    reply: *shown
  - name: list.show_tasks
    patterns: ["((to do|todo|aufgaben) liste|todoliste|aufgabenliste|to dos|todos|aufgaben)", "welche aufgaben (habe ich|sind) [noch] [offen] | was muss ich noch [alles] erledigen"]
    reply: *shown
  - name: list.show_named
    patterns:
      - "((zeig[e]|lies|öffne) [mir]|was (steht|ist) [noch|alles] auf) (meine[r]|unsere[r]) ({name} liste|liste
        [namens|für] {name}) [an|vor]"
      - "(zeig[e]|lies|öffne) [mir] die liste [namens] {name} [an|vor]"
    reply: *shown
  - name: list.find
    slots: {name: *usual}
    patterns:
      - "(steht|stehen|ist|sind) [schon|noch] {item} [schon|noch|bereits] auf
        (die|der|den|dem|meine[r|n|m]|unsere[r|n|m]) [gemeinsame[n]] {name} [drauf]"
      - "(habe ich|haben wir) [schon] {item} [schon] auf (die|der|den|dem|meine[r|n|m]|unsere[r|n|m]) [gemeinsame[n]] {name}
        [gesetzt|geschrieben|stehen] | ob {item} [schon] auf (die|der|den|dem|meine[r|n|m]|unsere[r|n|m]) [gemeinsame[n]] {name}
        (steht|stehen|ist|sind)"
    reply: *shown
  - name: list.find_named
    patterns: ["(steht|stehen|ist|sind) {item} [schon] auf (meiner|unserer) ({name} liste|liste {name})"]
    reply: *shown
  - name: list.remove
    slots:
      items: {ask: "Was soll ich streichen?"}
      name: *usual
    patterns:
      - "(erledige|streich[e]|lösch[e]|entfern[e]|nimm|nehm[e]|hak[e]) [{items}] [wieder] (von|vom|aus)
        [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name} [runter|herunter|raus|weg|ab] |
        (streich[e]|lösch[e]|entfern[e]) {items} (auf|in) (der|dem|meine(r|m)|unsere(r|m)) {name} [durch]"
      - "{items} [kann|können] [wieder] (von|vom|aus) [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name}
        (streichen|löschen|entfernen|nehmen|abhaken|runternehmen|durchstreichen|runter|herunter|raus|weg|ab) | {items}
        (auf|in) [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name}
        (abhaken|streichen|löschen|durchstreichen|erledigt)"
      - "(hak[e]|kreuz[e]) {items} [(auf|in) [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name}] ab | {items} abhaken
        | (streich[e]|lösch[e]|entfern[e]) (von|vom|aus) [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name} {items} |
        (von|vom|aus) [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name} {items} (streichen|löschen|entfernen)"
      - "(markier[e]|setz[e]) {items} [(auf|in) [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name}] (als|auf)
        (erledigt|gekauft|abgehakt) | {items} [(auf|in) [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name}] als
        (erledigt|gekauft) markieren"
      - "(ich habe|wir haben|habe) {items} [schon] (gekauft|besorgt|geholt) (streich[e]|nimm|lösch[e])
        (es|das|sie|ihn) (von|vom|aus) [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name}"
    examples:
      - "streich [Milch](items) von der [Einkaufsliste](name)"
      - "hake [Brot](items) auf der [Einkaufsliste](name) ab"
    reply: &removed |-
      {% set title = ({"shopping": "Einkaufsliste", "todo": "To-do-Liste"}.get(list) or list | capitalize ~ "-Liste") ~ {"shared": " (gemeinsam)", "private": " (privat)", "group": " (dieser Gruppe)"}.get(side | default(""), "") %}
      {% if removed %}Ich habe {{ removed | listing }} von deiner {{ title }} gestrichen.
      {% endif %}
      {% if not_there %}Ich finde {{ not_there | listing }} nicht auf deiner {{ title }}.
      {% endif %}
      {% if ask_which %}Ich habe {{ ask_which | listing }} stehen lassen, weil ich nicht sicher bin, {{ "was davon" if ask_which | length > 1 else "ob" }} du {{ "" if ask_which | length > 1 else "das " }}meinst. Zum Streichen sag „hake {{ ask_which[0] }} ab“.
      {% endif %}
  - name: list.remove_named
    patterns:
      - "(erledige|streich[e]|lösch[e]|entfern[e]|nimm|nehm[e]|hak[e]) {items} (von|vom|aus)
        [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] ({name} liste|liste [namens] {name}) [runter|raus|ab] | {items}
        (von|vom|aus) [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name} liste
        (streichen|löschen|entfernen|nehmen|abhaken|runternehmen|durchstreichen|runter|herunter|raus|weg|ab)"
    reply: *removed
  - name: list.clear
    slots: {name: *usual}
    patterns:
      - "(leer[e]|lösch[e]) [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [ganze[n]|komplette[n]|gesamte[n]] {name}
        [komplett] | [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [ganze|komplette] {name} [komplett]
        (leeren|löschen|zurücksetzen) | mach[e] (die|der|den|dem|meine[r|n|m]|unsere[r|n|m]) [gemeinsame[n]] {name} leer"
      - "(lösch[e]|streich[e]|entfern[e]|nimm) (alles|alle (einträge|sachen|artikel)) (von|vom|aus|auf)
        [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name} | alles (von|vom|aus|auf)
        [die|der|den|dem|meine[r|n|m]|unsere[r|n|m]] [gemeinsame[n]] {name} (löschen|streichen|entfernen)"
    examples:
      - "leere die [Einkaufsliste](name)"
      - "lösch alles von meiner [To-do-Liste](name)"
    reply: &cleared |-
      {% set title = ({"shopping": "Einkaufsliste", "todo": "To-do-Liste"}.get(list) or list | capitalize ~ "-Liste") ~ {"shared": " (gemeinsam)", "private": " (privat)", "group": " (dieser Gruppe)"}.get(side | default(""), "") %}
      {% if removed %}Ich habe {{ removed }} {{ removed | plural(one="Eintrag", other="Einträge") }} von deiner {{ title }} gelöscht. Mit „rückgängig“ holst du alles zurück.
      {% elif existed %}Deine {{ title }} war leer und ist jetzt gelöscht.
      {% else %}Deine {{ title }} ist schon leer.
      {% endif %}
  - name: list.clear_named
    patterns: ["(leer[e]|lösch[e]) (die|meine|unsere) [ganze] ({name} liste|liste [namens] {name})"]
    reply: *cleared
  - name: list.add_more
    patterns:
      - "[und] (füg[e]|setz[e]|schreib[e]|pack[e]|tu[e]) [auch] [noch] {items} [auch] [noch] [mit] (hinzu|dazu|drauf)
        | [und] [noch] {items} (hinzufügen|dazu)"
    reply: *added
  - name: list.remove_more
    patterns:
      - "[und] ((streich[e]|entfern[e]|lösch[e]) [auch] {items} [wieder]|nimm {items} [wieder]
        (runter|raus|weg)|{items} [wieder] ((ist|sind) (erledigt|gekauft)|streichen|entfernen|löschen|(kann|können)
        (weg|runter)))"
      - "(ich habe|wir haben|habe) {items} [schon] (gekauft|besorgt)"
    reply: *removed
  - name: list.show_it
    patterns: ["(zeig[e]|lies) [mir] (sie|die liste) [an|vor] | was (steht|ist) [jetzt] [noch|alles] (drauf|übrig|auf der liste) | was fehlt noch"]
    reply: *shown
  - name: list.clear_it
    patterns: ["leer[e] (sie|die liste) | mach[e] sie leer"]
    reply: *cleared
  - name: list.share
    patterns:
      - "teil[e] (meine[n]|die|den) ({name} [liste]|liste [namens] {name}) [mit (allen|uns|(der|meiner) familie|(dem|meinem) (haushalt|team))]"
      - "(meine|die) {name} liste teilen"
    reply: |-
      {% set title = {"shopping": "Einkaufsliste", "todo": "To-do-Liste"}.get(list) or list | capitalize ~ "-Liste" %}
      {{ "Deine " ~ title ~ " ist jetzt mit deinem Haushalt geteilt." if moved else "Die " ~ title ~ " ist schon geteilt." }}
replies:
  list.share.undone: |
    Deine {{ {"shopping": "Einkaufsliste", "todo": "To-do-Liste"}.get(list) or list | capitalize ~ "-Liste" }} ist wieder privat.
  list.no_household: "Dafür braucht es einen Haushalt, und hier bist du in keinem. /household sagt mehr."
  list.nothing_to_share: "So eine Liste hast du nicht zum Teilen."
  list.add.undone: |
    {% set title = ({"shopping": "Einkaufsliste", "todo": "To-do-Liste"}.get(list) or list | capitalize ~ "-Liste") ~ {"shared": " (gemeinsam)", "private": " (privat)", "group": " (dieser Gruppe)"}.get(side | default(""), "") %}
    Ich habe {{ added | listing ~ " wieder von deiner " ~ title ~ " genommen" if added else "deine " ~ title ~ " entfernt" }}.
  list.remove.undone: >-
    Ich habe {{ removed | listing }} wieder auf deine {{ {"shopping": "Einkaufsliste", "todo": "To-do-Liste"}.get(list) or list | capitalize ~ "-Liste" }}{{ {"shared": " (gemeinsam)", "private": " (privat)", "group": " (dieser Gruppe)"}.get(side | default(""), "") }} gesetzt.
  list.clear.undone: >-
    Deine {{ {"shopping": "Einkaufsliste", "todo": "To-do-Liste"}.get(list) or list | capitalize ~ "-Liste" }}{{ {"shared": " (gemeinsam)", "private": " (privat)", "group": " (dieser Gruppe)"}.get(side | default(""), "") }} ist wieder da.
  list.missing_information: Welche Liste? Sag es noch einmal mit ihrem Namen, etwa „meine Einkaufsliste“.
  list.similar_name: >-
    Du hast keine Liste „{{ name }}“. Vielleicht ist es ein Tippfehler, deshalb habe ich nichts geändert. Für eine neue sag „neue Liste {{ name }}“.
  list.too_many: Ich habe nichts geändert. Eine Liste fasst 200 Einträge, und du kannst 50 Listen haben.
  list.too_long: Das ist zu lang für eine Liste, deshalb habe ich nichts geändert.
background:
  - teile meine Einkaufsliste mit Jonas
  - teile meine Playlist
  - liste die Planeten der Reihe nach auf
  - mach mir eine Packliste für den Skiurlaub
  - bestell alles auf meiner Einkaufsliste
  - füge dieses Lied zu meiner Playlist hinzu
  - setz mich auf die Warteliste
  - nimm mich von der Mailingliste
  - erstelle eine Einkaufsliste für ein Curry
  - schick meine Einkaufsliste an Jonas
  - sortiere meine Liste nach Preis
  - leg Milch in den Warenkorb
  - lösche alle meine Listen
  - wie sortiere ich eine Liste in Python
