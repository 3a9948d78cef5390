# Model-written.
description: 'Régler rappels, minuteurs et alarmes : « rappelle-moi à 17h d''appeler Léa »'
intents:
  - name: reminder.set
    slots:
      when: {ask: "Quand veux-tu ce rappel ?"}
      what: {ask: "Que dois-je te rappeler ?"}
    patterns:
      - "[{when}] ((rappelle|rappel|rappelez|rappeler) moi|me (rappeler|rappelles)) [{when}]
        [(de|d'|que|qu'|que je dois|qu'il faut) {what}] [{when}]"
      - "((rappelle|rappel|rappelez) moi|me rappeler) ({when} {what}|{what} {when}) | {when} rappelle moi {what}"
      - "[{when}] ((fais|fait|faites) moi|me faire) penser [{when}] (à|au|aux|de|d') {what} [{when}]"
      - "[{when}] (mets|met|mettre|mettez|crée[r|z]|lance[r|z]|programme[r|z]|règle|régler|ajoute[r|z]|fais|faire|active[r]|configure[r]|définis|définir|prévois|je veux|je voudrais|j'aimerais|il me faut|j'ai besoin d'|note[r]|enregistre[r]) [moi] un [nouveau|petit] rappel [[pour] {when}]
        [(pour|de|d'|pour me rappeler (de|d')|pour penser à|disant|intitulé) {what}] [[pour] {when}]"
      - "[(mets|met|mettre|mettez|crée[r|z]|lance[r|z]|programme[r|z]|règle|régler|ajoute[r|z]|fais|faire|active[r]|configure[r]|définis|définir|prévois) [moi] un] [nouveau] rappel ([pour] {when} [pour|de|d'] {what}|[pour|de|d'] {what} {when}) |
        [nouveau] rappel [pour] {when} | nouveau rappel"
      - "[{when}] ((préviens|avertis|alerte|notifie|dis) moi|me (prévenir|avertir)|envoie moi (un rappel|une notification))
        ({when} (de|d'|pour) {what}|(de|d') {what} {when})"
      - "(n'oublie pas de me rappeler|ne me laisse pas oublier|pense à me rappeler) [{when}] (de|d') {what} [{when}]"
      - "(je dois|il faut) {what} {when} rappelle (le moi|moi [le])"
      - "(ajoute[r|z]|rajoute[r|z]|mets|met|mettre|mettez|note[r|z]|inscris|inscrire|écris|écrire|marque[r]) {what} (à|dans) mes rappels [[pour] {when}]"
    examples:
      - "rappelle-moi [à 17h](when) d'[appeler Léa](what)"
      - "fais-moi penser à [sortir le linge](what) [dans 40 minutes](when)"
      - "rappelle-moi [tous les lundis à 20h](when) de [sortir les poubelles](what)"
      - "mets un rappel [demain à 9h](when) pour [envoyer la facture](what)"
    reply: &set >-
      Je te le rappelle {{ repeats ~ ", d'abord " if repeats }}{{ time }} : {{ what }}
  - name: reminder.timer
    slots:
      when: {ask: "Pour combien de temps ?"}
    patterns:
      - "[(mets|met|mettre|mettez|crée[r|z]|lance[r|z]|programme[r|z]|règle|régler|ajoute[r|z]|fais|faire|active[r]|configure[r]|définis|définir|prévois|démarre[r|z]|déclenche[r]|enclenche[r]|(fais|faire) (partir|tourner)|commence[r]) [moi] [en (route|marche|place)]|me (mettre|lancer|faire)|je veux|je voudrais|j'aimerais|il me faut|j'ai besoin d']
        [un|une|le|la] [nouveau|nouvelle|autre|petit|deuxième] (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte) [de cuisine] [en (route|marche)]
        [[de|d'|pour|sur|à|d'une durée de] {when}]"
      - "[(mets|met|mettre|mettez|crée[r|z]|lance[r|z]|programme[r|z]|règle|régler|ajoute[r|z]|fais|faire|active[r]|configure[r]|définis|définir|prévois|démarre[r|z]|déclenche[r]) [moi]|me (mettre|lancer)|je veux|je voudrais|j'aimerais|il me faut|j'ai besoin d'] [un|une|le|la] [nouveau|nouvelle|autre] (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte)
        ([de|d'|pour|sur|à] {when} (pour|appelé[e]|nommé[e]|intitulé[e]|qui s'appelle|du nom de|avec le nom) {what}|(pour|appelé[e]|nommé[e]|intitulé[e]|qui s'appelle|du nom de|avec le nom) {what} [de|d'|pour|sur|à] {when})"
      - "[(mets|met|mettre|mettez|crée[r|z]|lance[r|z]|programme[r|z]|règle|régler|ajoute[r|z]|fais|faire|active[r]|configure[r]|définis|définir|prévois|démarre[r|z]|déclenche[r]) [moi]] [un|une|le|la] (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte) ({what} [de|d'|pour|sur] {when}|[de|d'] {when} {what})"
      - "[mets|met|mettre|lance[r]|programme[r]|démarre[r]] [moi] {when} [de|au|sur le] (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte) | (compte[r]|décompte[r]|chronomètre|chronométrer|minute[r]) [moi] {when}"
      - "((préviens|avertis|alerte|bipe|sonne) moi|me (prévenir|avertir)|sonne) ({when}|quand {when} (sont|seront) (passées|écoulées))"
    examples:
      - "mets un minuteur de [10 minutes](when)"
      - "lance un minuteur de [9 minutes](when) pour [les pâtes](what)"
      - "compte à rebours d'[une demi-heure](when)"
    reply: >-
      Minuteur réglé sur {{ seconds | duration }}{{ " (" ~ what ~ ")" if what }}. Il sonnera {{ time }}.
  - name: reminder.alarm
    slots:
      when: {ask: "Pour quelle heure ?"}
    patterns:
      - "[{when}] ((mets|met|mettre|mettez|crée[r|z]|lance[r|z]|programme[r|z]|règle|régler|ajoute[r|z]|fais|faire|active[r]|configure[r]|définis|définir|prévois) [moi]|me mettre|je veux|je voudrais|j'aimerais|il me faut|j'ai besoin d') (un|une|le|mon|l') [nouveau|nouvelle|autre] (réveil|alarme)
        [pour|sur|de|d'] {when} [(pour|appelé[e]|nommé[e]|intitulé[e]|qui s'appelle|du nom de|avec le nom) {what}]"
      - "((mets|met|mettre|mettez|crée[r|z]|lance[r|z]|programme[r|z]|règle|régler|ajoute[r|z]|fais|faire|active[r]|configure[r]|définis|définir|prévois) [moi]|me mettre|je veux|je voudrais|j'aimerais|il me faut|j'ai besoin d') (un|une) [nouveau|nouvelle] (réveil|alarme) | (règle|régler|mets|mettre|programme[r]) (le|mon) réveil
        | nouvelle alarme | nouveau réveil"
      - "[un|une|nouveau|nouvelle] (réveil|alarme) [pour] {when} | {when} (mets|met|mettre|mettez|crée[r|z]|lance[r|z]|programme[r|z]|règle|régler|ajoute[r|z]|fais|faire|active[r]|configure[r]|définis|définir|prévois) [moi] (un|une|le|mon) (réveil|alarme)"
      - "[{when}] ((réveille|réveillez|réveil) moi|me (réveiller|réveilles)) [[pour] {when}] [pour {what}]"
      - "(je (dois|veux|voudrais)|il faut que je) (me (lever|lève|réveiller|réveille)|être debout) {when} |
        (fais|faire) sonner (le|mon|un|une|l') (réveil|alarme) {when}"
    examples:
      - "réveille-moi [à 7h](when)"
      - "mets une alarme [demain à 6h45](when)"
      - "réveil [en semaine à 6h30](when)"
    reply: >-
      Ton alarme{{ " (" ~ what ~ ")" if what }} sonnera {{ repeats ~ ", d'abord " if repeats }}{{ time }}.
  - name: reminder.list
    slots:
      kind: &listed_kind
        values:
          timer: &timer_words [minuteur, minuteurs, minuterie, minuteries, timer, timers, compte à rebours, comptes à rebours, chrono, chronos,
            chronomètre, décompte]
          alarm: &alarm_words [alarme, alarmes, réveil, réveils]
    patterns:
      - "[(affiche[r]|montre[r]|liste[r]|lis|lire|donne[r]|ouvre|ouvrir|voir|consulte[r]) [moi]|me (montrer|lire|donner)|quels sont|quelles sont|c'est quoi] [la] [liste (de|des)] [tous|toutes] (mes|les)
        [prochains|prochaines] (rappels|minuteurs|alarmes) [en cours|actifs|à venir|prévus] [[de|d'|pour|du] {day}]"
      - "(quel[s]|quelle[s]|combien (de|d')) (rappel[s]|{kind}) [est ce que] (j'ai|ai je|sont|est|y a t il)
        [en cours|actif[s]|active[s]|prévu[e][s]|programmé[e][s]|mis] [[pour] {day}]"
      - "(j'ai|ai je|y a t il|il y a|y a) [mis|programmé] (un|une|des) (rappel[s]|{kind})
        [en cours|en route|actif[s]|active[s]|[de] prévu[e][s]|[de] programmé[e][s]] [[pour] ({day}|{when})]"
      - "(à|pour) quelle heure (est|sonne|sonnera|est réglé[e]) (le|la|l'|mon|ma) {kind} [{day}]"
    examples:
      - mes rappels
      - "quelles sont mes [alarmes](kind)"
      - "est-ce que j'ai des rappels [demain](day)"
    reply: &pending |-
      {% set names = {"reminder": "rappel", "timer": "minuteur", "alarm": "alarme"} %}
      {% if about is defined and pending and not found %}
      Rien ne mentionne « {{ about }} ». Tu as :
      {% elif (day is defined or when is defined or length is defined) and pending and not found %}
      Rien ne correspond. Tu as :
      {% endif %}
      {% for one in pending %}
      #{{ one.id }} {{ one.what or names[one.kind] | capitalize }}{{ " (" ~ names[one.kind] ~ ")" if one.what and one.kind != "reminder" }} :
      {{- " encore " ~ one.seconds | duration ~ "," if one.kind == "timer" }} {{ one.repeats ~ ", prochaine fois " if one.repeats }}{{ one.time }}
      {% else %}
      {% if from_others is not defined %}
      Tu n'as {{ {"timer": "aucun minuteur", "alarm": "aucune alarme"}.get(kind if kind is defined else "", "aucun rappel") }}.
      {% endif %}
      {% endfor %}
      {{ from_others if from_others is defined }}
  - name: reminder.find
    slots: {kind: *listed_kind}
    patterns:
      - "(j'ai|ai je|y a t il|il y a) [mis] un rappel (pour|de|d'|sur) {about} | (quand|à quelle heure) (est|sonne) (mon|le) rappel [pour|de|d'] {about}"
      - "([il reste] combien [de temps|de minutes] [reste t il|il reste|reste]|[quel est le] temps restant|[quel est] [l'|le] (état|statut)|où en est)
        [sur|à|au|du|de|pour|dans] [le|la|l'|mon|ma] {kind} [pour|de|d'|des|du|appelé[e]|nommé[e]|intitulé[e]|qui s'appelle|du nom de|avec le nom] {about}"
      - "(quand|dans combien de temps) [est ce que] (sonne|se termine|finit) (le|la|l'|mon|ma) {kind} [pour|de|des|du] {about}"
    reply: *pending
  - name: reminder.left
    patterns:
      - "il (reste|me reste) combien [de temps] | combien de temps ([me] reste t il|[est ce qu'] il [me] reste|encore) | [quel est le] temps restant"
      - "((il [me] reste|reste|encore) combien [de temps|de minutes]|combien [de temps|de minutes] [reste t il|[est ce qu'] il reste|reste|restant|encore]|[quel
        est le] temps restant|le temps qu'il reste|[quel est] [l'|le] (état|statut)|où en (est|sont)) [sur|à|au|aux|du|de|des|pour|dans|avant [la fin (du|de)]] [le|la|l'|les|mon|ma|mes]
        (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte|minuteurs|minuteries) [en cours] [[de|d'] {length}]"
      - "[le|la|l'|mon|ma] (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte) [[de|d'] {length}] ([il|elle] en est où|il reste combien [de temps]|temps restant|(sonne|finit|se termine) (quand|dans combien de temps))"
      - "(quand|dans combien de temps) [est ce que] ((sonne|se termine|finit|va sonner) (le|la|l'|mon|ma) (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte) [(de|d') {length}]|(le|la|l'|mon|ma) (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte)
        [(de|d') {length}] (sonne|se termine|finit|va sonner) [t il|t elle])"
    examples: [il reste combien de temps, où en est le minuteur]
    reply: *pending
  - name: reminder.cancel
    slots:
      kind: &kind
        values: {reminder: &reminder_words [rappel, rappels], timer: *timer_words, alarm: *alarm_words}
    patterns:
      - "(annule[r|z]|supprime[r|z]|arrête[r|z]|stoppe[r]|stop|efface[r]|enlève|enlever|retire[r]|désactive[r]|coupe[r]|éteins|éteindre|vire[r]) [moi] [le|la|l'|mon|ma|un|une|ce] {kind} [en cours|[prévu[e]|programmé[e]] [de|d'|du|pour] ({when}|{day})]"
      - "(je n'ai plus besoin|j'ai plus besoin|plus besoin) (du|de|d') [le|la|l'|mon|ma] {kind} [(de|d') ({when}|{day})] | (mets|mettre) fin (au|à) [le|la|l'|mon|ma] {kind}"
      - "(annule[r|z]|supprime[r|z]|arrête[r|z]|stoppe[r]|stop|efface[r]|enlève|enlever|retire[r]|désactive[r]|coupe[r]|éteins|éteindre|vire[r]) [le|la|l'|mon|ma] {kind} [pour|de|d'|du|des|sur|appelé[e]|nommé[e]|intitulé[e]|qui s'appelle|du nom de|avec le nom] {which}"
      - "pas (de|d') {kind} {day}"
    examples:
      - "annule le [minuteur](kind)"
      - "supprime mon [alarme](kind) de [7h](when)"
      - "annule le [rappel](kind) pour [le dentiste](which)"
    reply: &cancelled |-
      {% set names = {"reminder": "rappel", "timer": "minuteur", "alarm": "alarme"} %}
      {% if declined is defined %}
      {{ declined }}
      {% elif choices is defined %}
      {{ "Tu parles de quoi, au juste ?" if choices | length > 1 else "Tu parles de ceci ?" }}
      {%- if ask_which | length > choices | length %} Pour les suivants, dis « mes rappels », puis « annule le rappel » et son numéro.{% endif %}
      {% elif ask_which is defined and ask_which %}
      Je n'ai rien annulé, car rien ne correspond. Tu as :
      {% elif ask_which is defined %}
      Tu n'as {{ {"timer": "aucun minuteur", "alarm": "aucune alarme"}.get(kind if kind is defined else "", "aucun rappel") }} à annuler.
      {% elif cancelled %}
      J'ai annulé :
      {% endif %}
      {% for one in (cancelled if ask_which is not defined else [] if choices is defined else ask_which) %}
      #{{ one.id }} {{ one.what or names[one.kind] | capitalize }} : {{ one.repeats ~ ", prochaine fois " if one.repeats }}{{ one.time }}
      {% endfor %}
      {% for one in skipped %}
      Pas de sonnerie {{ one.skipped }} : {{ one.what or "ton " ~ names[one.kind] }}. La prochaine sera {{ one.time }}.
      {% endfor %}
      {% for one in ending %}
      #{{ one.id }} {{ one.what or names[one.kind] | capitalize }} sonne désormais {{ one.repeats }}.
      {% endfor %}
  - name: reminder.stop
    patterns: ["(arrête[r] de me rappeler|[ne] me rappelle plus) [de|d'] {which}"]
    reply: *cancelled
  - name: reminder.cancel_timer
    patterns: ["(annule[r|z]|supprime[r|z]|arrête[r|z]|stoppe[r]|stop|efface[r]|enlève|enlever|retire[r]|désactive[r]|coupe[r]|éteins|éteindre|vire[r]) [moi] [le|la|l'|mon|ma] (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte) [de|d'|réglé[e] sur] {length}"]
    reply: *cancelled
  - name: reminder.cancel_number
    patterns: ["(annule[r]|supprime[r]|efface[r]) [le|l'] (rappel|minuteur|alarme) [numéro|n°] {which}"]
    reply: *cancelled
  - name: reminder.cancel_all
    slots: {kind: *kind}
    patterns: ["(annule[r|z]|supprime[r|z]|arrête[r|z]|stoppe[r]|stop|efface[r]|enlève|enlever|retire[r]|désactive[r]|coupe[r]|éteins|éteindre|vire[r]) ((tous|toutes) (mes|les)|mes|les) {kind} [en cours|actifs|actives] [[de|d'|du|pour] {day}]"]
    reply: *cancelled
  - name: reminder.cancel_day
    patterns: ["(annule[r]|supprime[r]) tout [pour] {day}"]
    reply: *cancelled
  - name: reminder.skip
    slots: {kind: *kind}
    patterns:
      - "(saute[r]|ignore[r]) (le|la|l'|mon|ma) [prochain[e]] {kind} [(de|d') {when}] [[de|d'|du|pour] {day}|cette fois|une fois]"
      - "saute[r] (le|la|l'|mon|ma) [prochain[e]] {kind} [pour|de|d'|du|des] {which} [{day}]"
    reply: *cancelled
  - name: reminder.end
    slots: {kind: *kind}
    patterns:
      - "(arrête[r]|annule[r]) (le|la|l'|mon|ma) {kind} [(de|d') {when}|[pour|de|des|du] {which}] après {after}"
      - "arrête[r] de me rappeler [de|d'] {which} après {after} | plus (de|d') {kind} après {after}"
      - "(arrête[r]|annule[r]|supprime[r]) (le|la|l'|mon|ma) {kind} (récurrent[e]|quotidien[ne]|hebdomadaire)"
    reply: *cancelled
  - name: reminder.move
    slots:
      kind: &moved_kind {values: {reminder: *reminder_words, alarm: *alarm_words}}
    patterns:
      - "(déplace[r]|décale[r]|change[r]|reporte[r]|repousse[r]|avance[r]|passe[r]) ((le|la|l'|mon|ma) {kind} [(de|d') {at}] [(de|d'|du) {day}]|(le|la|l'|mon|ma)
        {kind} [pour|de|d'|du|des] {which}|[le] rappel [numéro] {number}) (à|au|pour) ({when}|{to_day})"
      - "(déplace[r]|décale[r]|reporte[r]|repousse[r]) (le|la|l'|les|mon|ma|mes) {which} (à|au) ({when}|{to_day})"
    reply: &changed |-
      {% if not changed %}
      {{ "Tu parles de quoi, au juste ?" if choices | length > 1 else "Tu parles de ceci ?" }}
      {% elif in_place_of is defined %}
      Pour cette fois, ça sonnera {{ changed.time }} et non {{ in_place_of }}{{ " : " ~ changed.what if changed.what else "." }}
      {% elif changed.paused %}
      Ton minuteur ({{ changed.what }}) est toujours en pause.
      {% else %}
      Ton {{ {"reminder": "rappel", "timer": "minuteur", "alarm": "alarme"}[changed.kind] }}{{ " (" ~ changed.what ~ ")" if changed.what }} sonnera désormais
      {{- " " ~ (changed.repeats ~ ", prochaine fois " if changed.repeats else "") ~ changed.time }}.
      {% endif %}
  - name: reminder.shift
    slots:
      kind: *moved_kind
      way: {values: {later: [plus tard, retarde, retarder, repousse, repousser, recule, reculer], earlier: [plus tôt, avance, avancer]}}
    patterns:
      - "(mets|mettre|décale[r]|déplace[r]) (le|la|l'|mon|ma) {kind} [(de|d') ({at}|{day})] [de|d'] {seconds} {way}"
      - "{way} (le|la|l'|mon|ma) {kind} [(de|d') ({at}|{day})|[pour|du|des] {which}] (de|d') {seconds}"
    reply: *changed
  - name: reminder.rename
    slots: {kind: *kind}
    patterns: ["renomme[r] ((le|la|l'|mon|ma) {kind} [(de|d') {at}|[pour|de|du|des] {which}]|[le] rappel [numéro] {number}) en {what}"]
    reply: *changed
  - name: reminder.extend
    slots: &timer_slots {seconds: {ask: "De combien de temps ?"}}
    patterns:
      - "(ajoute[r|z]|rajoute[r]) [encore] {seconds} [de plus] (au|à|sur) [le|la|l'|mon|ma] (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte) [[pour|de|des|du] {which}]"
      - "(prolonge[r]|rallonge[r]|allonge[r]|augmente[r]) (le|la|l'|mon|ma) (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte) [[pour|des|du] {which}] [(de|d') {seconds}]"
    reply: &timer |-
      {% if not changed %}
      {{ "Quel minuteur ?" if choices | length > 1 else "Tu parles de celui-ci ?" }}
      {% else %}
      Ton minuteur{{ " (" ~ changed.what ~ ")" if changed.what }}
      {{- " est en pause" if changed.paused else " tourne" }}, il reste {{ changed.seconds | duration }}.
      {{- " Il sonnera " ~ changed.time ~ "." if not changed.paused }}
      {% endif %}
  - name: reminder.shorten
    slots: *timer_slots
    patterns:
      - "(enlève|enlever|retire[r]|ôte[r]|soustrais) {seconds} (au|à|du|de|sur) [le|la|l'|mon|ma] (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte) [[pour|de|des|du] {which}]"
      - "(raccourcis|raccourcir|réduis|réduire|diminue[r]) (le|la|l'|mon|ma) (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte) [[pour|des|du] {which}] (de|d') {seconds}"
    reply: *timer
  - name: reminder.pause
    patterns:
      - "((mets|met|mettre) en pause|pause|suspends|suspendre) [le|la|l'|mon|ma] (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte) [[pour|de|des|du] {which}]"
      - "(mets|met|mettre) (le|la|l'|mon|ma) (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte) [[pour|de|des|du] {which}] (en|sur) pause"
    reply: *timer
  - name: reminder.resume
    patterns: ["(reprends|reprend|reprendre|relance[r]|continue[r]|remets en (route|marche)) [le|la|l'|mon|ma] (minuteur|minuterie|timer|compte à rebours|chrono|chronomètre|décompte) [[pour|de|des|du] {which}]"]
    reply: *timer
  - name: reminder.occasion
    slots:
      what:
        pattern: >-
          (?:l['’]|mon |notre )?anniv(?:ersaire)?(?: (?:de |d['’])(?:m(?:on|a) )?[^\W\d]+)?
      repeat: {values: {FREQ=YEARLY: [chaque année, tous les ans]}}
    patterns:
      - "(rappelle moi [{repeat}]|fais moi penser à|(mets|ajoute|crée) un rappel pour) {what} {when} [{repeat}]"
      - "(rappelle moi [{repeat}] {when}|{when} rappelle moi) [que c'est] {what} [{repeat}]"
    reply: >-
      Je te le rappelle {{ repeats ~ ", d'abord " if repeats }}{{ time }}, puisque tu n'as pas donné d'heure : {{ what }}
  - name: reminder.extend_it
    patterns: ["[ajoute|rajoute|mets] [encore] ({seconds}|{minutes} minute[s]) (de|en) plus | (ajoute|rajoute|encore|plus|prolonge [le] (de|d')) {seconds}"]
    reply: *timer
  - name: reminder.shorten_it
    patterns: ["(enlève|retire) {seconds} | {seconds} (de|en) moins"]
    reply: *timer
  - name: reminder.pause_it
    patterns: ["pause | (mets|met) [le|la] (en|sur) pause | suspends le"]
    reply: *timer
  - name: reminder.resume_it
    patterns: ["(reprends|reprend|relance|continue) [le|la]"]
    reply: *timer
  - name: reminder.left_on_it
    patterns: ["[il reste|encore] combien [de temps] | il en est où | ça en est où"]
    reply: *pending
  - name: reminder.stop_it
    patterns: ["(arrête|annule|supprime|coupe|stoppe|éteins) (le|la|ça)"]
    reply: *cancelled
  - name: reminder.skip_it
    slots: {kind: {values: {alarm: *alarm_words, reminder: *reminder_words}}}
    patterns: ["(saute [le|la]|pas|sauf) {day} | saute (le|la) [prochain[e]]"]
    reply: *cancelled
  - name: reminder.cancel_it
    patterns: ["(annule|supprime|enlève) (le|la|ça)"]
    reply: *cancelled
  - name: reminder.cancel_one
    patterns: ["(annule|arrête|supprime|enlève) (celui|celle) (de|d'|du|des|pour) {which}"]
    reply: *cancelled
  - name: reminder.event
    offer: "Je te mets un rappel le {{ when | date | replace(' 1 ', ' 1er ') }} à {{ when | time }} : {{ what }} ?"
    reply: *set
  - name: reminder.snooze
    patterns:
      - "(snooze|(répète|reporte) (l'alarme|le réveil|le rappel)) [[de|d'|dans] {seconds}]"
      - "(rappelle (le moi|moi [ça]) (encore|à nouveau)|resonne|sonne à nouveau) [dans {seconds}] | rappelle (le moi|moi [ça]) plus tard | rappelle le moi dans {seconds}"
    reply: "Reporté de {{ seconds | duration }}. Je resonnerai {{ time }}{{ ' : ' ~ what if what else '.' }}"
replies:
  reminder.time: >-
    {{ {0: "aujourd'hui", 1: "demain", -1: "hier"}.get(days) or "le " ~ due | date(local=false) | replace(' 1 ', ' 1er ') }}
    {{- " à " ~ due | time(local=false) if not whole_day }}{{ " " ~ zone if zone == "UTC" }}{{ " (" ~ zone ~ ")" if zone and zone != "UTC" }}
  reminder.set.undone: >-
    ton {{ {"reminder": "rappel", "timer": "minuteur", "alarm": "alarme"}[kind] }}{{ " (" ~ what ~ ")" if what }} ne sonnera pas.
  reminder.snooze.undone: >-
    ton {{ {"reminder": "rappel", "timer": "minuteur", "alarm": "alarme"}[kind] }}{{ " (" ~ what ~ ")" if what }} ne resonnera pas.
  reminder.edit.undone: &as_before >-
    ton {{ {"reminder": "rappel", "timer": "minuteur", "alarm": "alarme"}[changed.kind] }}{{ " (" ~ changed.what ~ ")" if changed.what }} est comme avant.
  reminder.timer.undone: *as_before
  reminder.cancel.undone: |
    {% set all = cancelled + skipped + ending %}
    {% for one in all %}ton {{ {"reminder": "rappel", "timer": "minuteur", "alarm": "alarme"}[one.kind] }}{{ " (" ~ one.what ~ ")" if one.what }}{{ ", " if not loop.last }}{% endfor %} {{ all | length | plural(one="sonnera", other="sonneront") }} comme prévu.
  reminder.paused: en pause
  reminder.label: >-
    {{ what | truncate(30, end="…") or {"reminder": "Rappel", "timer": "Minuteur", "alarm": "Alarme"}[kind] }}, {{ time }}{{ " (se répète)" if repeats }}
  reminder.rule: |-
    {% set all, unit = {"MINUTELY": ("toutes", "minutes"), "HOURLY": ("toutes", "heures"), "DAILY": ("tous", "jours"), "WEEKLY": ("toutes", "semaines"), "MONTHLY": ("tous", "mois"), "YEARLY": ("tous", "ans")}[frequency] %}
    {% macro comma(loop) %}{{ "" if loop.first else " et " if loop.last else ", " }}{% endmacro %}
    {% macro nth(n) %}{{ {1: "premier", -1: "dernier", -2: "avant-dernier"}.get(n) or (n ~ "e" if n > 0 else -n ~ "e avant la fin") }}{% endmacro %}
    {% set working = weekdays == [0, 1, 2, 3, 4] %}
    {% set days %}{% for day in weekdays %}{{ comma(loop) }}{{ day | weekday_name }}{% endfor %}{% endset %}
    {% if weekdays and interval == 1 and unit in ("jours", "semaines") %}{{ "du lundi au vendredi" if working else "chaque " ~ days }}
    {%- else %}{{ all }} les {{ interval ~ " " if interval > 1 }}{{ unit }}
    {%- if weeks %} le {% for week in weeks %}{{ comma(loop) }}{{ nth(week) }}{% endfor %} {{ days }}
    {%- elif weekdays and positions and not times %} le {% for n in positions %}{{ comma(loop) }}{{ nth(n) }}{% endfor %} {{ "jour ouvré" if working else days | replace(" et ", " ou ") }}
    {%- elif weekdays %} {{ "du lundi au vendredi" if working else "le " ~ days }}{% endif %}
    {%- endif %}
    {%- for n in month_days %}{{ " le " if loop.first }}{{ comma(loop) }}{{ "1er" if n == 1 else n if n > 0 else nth(n) ~ " jour" }}{% endfor %}
    {%- for n in months %}{{ (" " if month_days else " en ") if loop.first }}{{ comma(loop) }}{{ n | month_name }}{% endfor %}
    {%- for at in times %}{{ " à " if loop.first }}{{ comma(loop) }}{{ at | time(local=false) }}{% endfor %}
    {%- for n in minutes %}{{ " à la minute " if loop.first }}{{ comma(loop) }}{{ n }}{% endfor %}
    {%- for first, last in hours %}{{ comma(loop) or " " }}de {{ first | time(local=false) }} à {{ last | time(local=false) }}{% endfor %}
    {%- if positions and (times or not weekdays or unit == "semaines" and interval == 1) %} (seulement le {% for n in positions %}{{ comma(loop) }}{{ nth(n) }}{% endfor %}){% endif %}
    {%- if count %}, {{ count }} fois{% endif %}
    {%- if until %} jusqu'au {{ until | date(local=false) | replace(' 1 ', ' 1er ') }}{{ " à " ~ until | time(local=false) if "T23:59" not in until }}{% endif %}
    {%- for one in skipped %}{{ ", sauf " if loop.first else " et " }}{{ one }}{% endfor %}
  reminder.due: >-
    ⏰ {{ {"reminder": "Rappel", "timer": "C'est l'heure", "alarm": "Alarme"}[kind] }}{{ " : " ~ what if what else " !" }}
    {{- " (en retard : c'était prévu " ~ time ~ ")" if late }}
  reminder.missing_information: "Il me faut d'abord ton fuseau horaire, je n'ai donc rien réglé. Dis-moi où tu es : « j'habite à Lyon »."
  reminder.past: Cette heure est déjà passée, je n'ai donc rien réglé.
  reminder.too_far: C'est trop loin dans le temps, je n'ai donc rien réglé.
  reminder.too_long: C'est trop long pour un rappel, je n'ai donc rien réglé.
  reminder.too_many: Tu as déjà 100 rappels, le maximum. Annules-en un d'abord.
  reminder.too_often: Un rappel se répète au plus toutes les 5 minutes, je n'ai donc rien réglé.
  reminder.bad_rule: Je ne sais pas répéter un rappel ainsi, je n'ai donc rien réglé.
  reminder.nothing_fired: Rien ne vient de sonner, il n'y a donc rien à reporter.
  reminder.bad_time: Cette heure ne convient pas, je n'ai donc rien changé.
  reminder.not_found: Je n'ai pas trouvé ce rappel et je n'ai rien changé. Dis « mes rappels » pour les voir.
  reminder.no_change: Donne-moi aussi la nouvelle heure ou le nouveau texte, comme dans « décale le dentiste à 16h ».
  reminder.no_one_time: Celui-là sonne plusieurs fois par jour, je n'ai donc rien changé. Annule-le et crées-en un autre.
  reminder.no_timer: Aucun minuteur de ce genre n'est en cours.
  reminder.too_short: Il reste moins que ça au minuteur, je n'ai donc rien changé.
background:
  - rappelle-moi qui a écrit Germinal
  - rappelle-moi comment cuire un œuf
  - tu me rappelles mon oncle
  - ça me rappelle une histoire
  - active l'alarme
  - mets l'alarme de la maison
  - désactive l'alarme de la maison
  - coupe l'alarme incendie
  - arrête l'alarme de la voiture
  - annule ma réservation
  - mon réveil n'a pas sonné
  - mets la musique en pause
  - éteins la lumière dans 10 minutes
  - préviens-moi quand le prix baisse
  - il reste combien de temps dans le match
