# Model-written.
description: "Tenir ton agenda, avec les anniversaires et tes propres calendriers (/calendar) : « qu'est-ce que j'ai aujourd'hui »"
intents:
  - name: agenda.show
    slots:
      calendar: &calendar
        values:
          my calendar: [mon agenda, mon calendrier, mon planning, mon emploi du temps, mon programme]
          our calendar: [notre agenda, notre calendrier, notre planning, agenda familial, l'agenda familial, calendrier familial, le calendrier familial, l'agenda partagé, calendrier partagé, le calendrier partagé]
          the calendar: [agenda, l'agenda, calendrier, le calendrier]
      period: &period
        values:
          week: [cette semaine, la semaine]
          next week: [la semaine prochaine]
          weekend: [ce week-end, ce weekend, le week-end]
          next weekend: [le week-end prochain]
          month: [ce mois-ci, ce mois]
          next month: [le mois prochain]
          upcoming: [les prochains jours, ces prochains jours, prochainement]
    patterns:
      - "(qu'est ce que j'ai|qu'est ce qu'on a|qu'ai je|j'ai quoi|on a quoi) [de prévu] [dans {calendar}] [pour] ({day}|{period})"
      - "(qu'est ce qui est prévu|qu'y a t il de prévu|quoi de prévu|(quel est|c'est quoi) le programme) [pour|de|d'] ({day}|{period})"
      - "(qu'est ce que j'ai|qu'est ce qu'il y a|qu'y a t il) [{day}|{period}] (dans|sur|à) {calendar} [{day}|{period}]"
      - "[montre [moi]|affiche|ouvre|quel est] {calendar} [[de|du|d'|pour] ({day}|{period})] | mon agenda"
      - "[montre [moi]|affiche|quels sont] mes (rendez vous|rdv|événements) [[de|du|d'|pour] ({day}|{period})]"
      - "(est ce que j'ai|ai je|j'ai) (des (rendez vous|réunions)|quelque chose [de prévu]) ({day}|{period})"
    examples: ["qu'est-ce que j'ai [aujourd'hui](day)"]
    reply: &show |-
      {% for date, ones in events | groupby("day") %}
      {{ headings[date] }} :
      {% for one in ones %}
      • {{ one.time }} {{ one.title }}{{ " (" ~ one.note ~ ")" if one.note }}
      {% endfor %}
      {% else %}
      {{ span }} : rien n'est prévu{{ ", pour autant que je puisse voir" if not free }}.
      {% endfor %}
      {% if more %}… et {{ more }} de plus. Demande-moi un seul jour.{{ "\n" }}{% endif %}
      {{ caveat }}
  - name: agenda.upcoming
    patterns:
      - "[montre [moi]] mes prochains (rendez vous|rdv|événements)"
    reply: *show
  - name: agenda.free
    slots:
      period: *period
    patterns:
      - "([est ce que] je suis|suis je|[est ce qu'] on est|sommes nous) (libre|libres|dispo|disponible|occupé|occupée|pris|prise) ({day}|{period}|{when})"
    reply: |-
      {{ span }} : {{ "tu es libre." if free else "tu as quelque chose de prévu." if events else "je ne peux pas l'assurer." }}
      {% for one in events %}
      • {{ headings[one.day] ~ ", " if period is defined }}{{ one.time }} {{ one.title }}{{ " (" ~ one.note ~ ")" if one.note }}
      {% endfor %}
      {{ caveat }}
  - name: agenda.birthdays
    slots:
      period: *period
    patterns:
      - "(c'est l'anniversaire de qui|qui a son anniversaire|quels anniversaires|y a t il des anniversaires) ({day}|{period}) | [les] prochains anniversaires"
    reply: |-
      {% for one in events %}
      • {{ headings[one.day] }} : {{ one.title }}
      {% else %}
      {{ span }} : je ne connais aucun anniversaire.
      {% endfor %}
      {{ caveat }}
  - name: agenda.find
    patterns:
      - "(quand est|c'est quand|à quelle heure est|quel jour est) (le|la|l'|mon|ma|notre) [prochain|prochaine] [(rendez vous|rdv) (chez [le|la|l']|avec [le|la|l']|du|de)] {which}"
      - "quand (est ce que j'ai|ai je) [(rendez vous|rdv) (chez [le|la|l']|avec [le|la|l']|du|de)] {which}"
    examples: ["c'est quand le [dentiste](which)"]
    reply: &found |-
      {% for one in events %}
      {{ one.title }} : {{ one.time }}{{ " (" ~ one.note ~ ")" if one.note }}
      {% else %}
      Je ne vois aucun événement à venir.
      {% endfor %}
      {{ caveat }}
  - name: agenda.next
    patterns:
      - "[(quel|quand|à quelle heure) est|c'est quand|quelle est [la date de]] (mon prochain (rendez vous|rdv|événement)|ma prochaine réunion) | à quelle heure est mon rendez vous"
    reply: *found
  - name: agenda.find_birthday
    patterns:
      - "(quand est|c'est quand|quel jour est) (mon anniversaire|l'anniversaire (de|d') [mon|ma] {which})"
    reply: *found
  - name: agenda.add
    slots:
      calendar: *calendar
      title: {ask: "Comment s'appelle l'événement ?"}
      when: {ask: "C'est quand ?"}
    patterns:
      - "(ajoute[r|z]|rajoute|mets|mettre|note[r]|inscris) [le|la|l'|un|une] {title} [[pour] {when}] [pendant {seconds}] (à|au|dans|sur) {calendar} [[pour] {when}] [(pendant|pour) {seconds}]"
      - "(ajoute[r|z]|rajoute|mets|mettre|note[r]|inscris) (à|au|dans|sur) {calendar} [le|la|l'|un|une] {title} {when} [pendant {seconds}]"
      - "((crée|créer|ajoute) un|nouvel|nouveau) (événement|rendez vous|rdv) [{title} {when}|{when}] [pendant {seconds}]"
      - "(planifie|cale) [le|la|l'|un|une] {title} [pour] {when} [pendant {seconds}]"
    examples: ["ajoute [dentiste](title) à [mon agenda](calendar) [demain à 15h](when)"]
    reply: &added |-
      {% if choices is defined %}
      À quelle heure ça commence ?
      {% else %}
      Ajouté à {{ place }} : {{ event.title }}, {{ event.time }}{{ ", " ~ repeats if repeats }}.
      {% endif %}
  - name: agenda.put
    patterns:
      - "(ajoute|prévois) [un|une] {title} {when} [pendant {seconds}]"
      - "(j'ai|on a|nous avons) [un|une] {title} {when} [pendant {seconds}]"
    reply: *added
  - name: agenda.add_day
    slots:
      calendar: *calendar
    patterns:
      - "(ajoute[r|z]|rajoute|mets|mettre|note[r]|inscris) [le|la|l'|un|une] {title} ((à|au|dans|sur) {calendar} [pour|du] {day} [(au|jusqu'au) {last}]|[pour|du] {day} [(au|jusqu'au) {last}] (à|au|dans|sur) {calendar}) [toute la journée]"
    reply: *added
  - name: agenda.add_hours
    slots:
      calendar: *calendar
    patterns:
      - "((ajoute[r|z]|rajoute|mets|mettre|note[r]|inscris)|planifie) [le|la|l'|un|une] {title} ((à|au|dans|sur) {calendar} [{day}] de {since} à {until}|[{day}] de {since} à {until} [(à|au|dans|sur) {calendar}])"
    reply: *added
  - name: agenda.birthday
    slots:
      calendar: *calendar
    patterns:
      - "(mon anniversaire|l'anniversaire (de|d') [mon|ma] {name}) (est|c'est|tombe) ({day}|{born})"
    reply: *added
  - name: agenda.add_birthday
    slots:
      calendar: *calendar
    patterns:
      - "(ajoute|note) l'anniversaire (de|d') [mon|ma] {name} {day} [(à|au|dans|sur) {calendar}]"
    reply: *added
  - name: agenda.move
    slots:
      calendar: *calendar
    patterns:
      - "(déplace|décale|reporte|repousse) (mon|ma|le|la|l') (rendez vous|rdv|événement|réunion) [(chez [le|la|l']|avec [le|la|l']|du|de) {which}] [(de|du) {day}] [à|au] ({when}|{to_day})"
      - "(déplace|décale|reporte) [le|la|l'|mon|ma|notre] {which} (dans {calendar}|(de|du) {day}) [à|au] ({when}|{to_day})"
    reply: &changed |-
      {% if choices is defined %}
      {{ "Lequel veux-tu dire ?" if choices | length > 1 else "Tu veux dire celui-ci ?" }}
      {% else %}
      Maintenant dans {{ place }}{{ ", juste cette fois" if once }} : {{ event.title }}, {{ event.time }}.
      {% endif %}
  - name: agenda.rename
    patterns:
      - "renomme (l'événement|le rendez vous) {which} en {title}"
    reply: *changed
  - name: agenda.share
    patterns:
      - "partage (l'événement|(le|mon) rendez vous) [(chez [le|la|l']|avec [le|la|l']|du|de)] {which} avec (la famille|le foyer|l'équipe)"
    reply: *changed
  - name: agenda.remove
    slots:
      calendar: *calendar
    patterns:
      - "(supprime|enlève|retire|efface|annule) [le|la|l'|mon|ma|notre] {which} [[de|du] {day}] (de|du|dans) {calendar}"
      - "(annule|supprime|efface) (mon|ma|le|la|l') (rendez vous|rdv|événement|réunion) [[(chez [le|la|l']|avec [le|la|l']|du|de)] {which}] [[de|du] {day}] [de {at}]"
    reply: &removed |-
      {% if choices is defined %}
      {{ "Lequel veux-tu dire ?" if choices | length > 1 else "Tu veux dire celui-ci ?" }}
      {% else %}
      Supprimé de {{ place }} : {{ event.title }}, {{ "avec toutes ses répétitions" if all else event.time }}.
      {% endif %}
  - name: agenda.cancel
    patterns:
      - "annule (le|la|l') {which} [[de|du] {day}]"
    reply: *removed
  - name: agenda.move_it
    patterns:
      - "(déplace|décale|reporte) (le|la|ça) [à|au] ({when}|{to_day})"
    reply: *changed
  - name: agenda.remove_it
    patterns:
      - "(annule|supprime) (le|la|ça)"
    reply: *removed
  - name: agenda.calendars
    patterns:
      - "mes (calendriers|agendas) [connectés] | (connecter|connecte) (un|mon) (calendrier|agenda)"
    reply: &calendars |-
      {% if added %}Connecté : {{ added | listing }}.{{ "\n" }}{% endif %}
      {% for one in calendars %}
      {{ loop.index }}. {{ one.name }}{{ " (les nouveaux événements vont ici)" if one.takes_new else " (lecture seule)" if not one.writable }}
      {% else %}
      Aucun calendrier n'est connecté, donc je garde tes événements moi-même.
      {% endfor %}

      /calendar add ADRESSE lit une adresse ICS ou webcal.
      /calendar add ADRESSE UTILISATEUR MOT-DE-PASSE lit et écrit en CalDAV.
      {% if calendars %}
      /calendar remove 1 en déconnecte un. /calendar use 1 y envoie les nouveaux événements, et 0 me les laisse.
      {% endif %}
  - name: agenda.connect
    patterns:
      - "(connecte|ajoute) (mon|ce|cet) (calendrier|agenda) {secret}"
    reply: *calendars
replies:
  agenda.day: >-
    {{ {0: "aujourd'hui", 1: "demain"}.get(ahead) or day | date | replace(" 1 ", " 1er ") }}
  agenda.hours: >-
    {% if start and end %}{{ start | time }}–{{ end | time }}
    {%- elif start %}{{ "dès " if goes_on }}{{ start | time }}
    {%- elif end %}jusqu'à {{ end | time }}
    {%- else %}toute la journée :{% endif %}
  agenda.when: '{{ days | join(" – ") }}{{ ", " ~ hours if hours }}'
  agenda.span: >-
    {{ days | join(" – ") }}{{ " à " ~ at | time if at else ", " ~ {"dawn": "à l'aube", "morning": "le matin", "noon": "à midi", "afternoon": "l'après-midi", "evening": "le soir", "night": "le soir"}[part] if part }}
  agenda.repeats: >-
    {{ {"DAILY": "chaque jour", "WEEKLY": "chaque semaine", "MONTHLY": "chaque mois", "YEARLY": "chaque année"}[frequency] if plain else "récurrent" }}
  agenda.place: >-
    {{ "l'agenda du foyer" if shared else "ton calendrier « " ~ calendar ~ " »" if calendar else "ton agenda personnel" if in_household else "ton agenda" }}
  agenda.shared_mark: foyer
  agenda.caveat: |-
    {% if down %}Je n'ai pas pu lire {{ down | listing }}, il manque donc peut-être des événements.{{ "\n" }}{% endif %}
    {% if partial %}Certains événements de {{ partial | listing }} sont illisibles.{{ "\n" }}{% endif %}
    {% if in_utc %}Les heures sont en UTC tant que tu ne m'as pas dit où tu habites.{% endif %}
  agenda.birthday_word: anniversaire
  agenda.birthday_title: >-
    {{ "Mon anniversaire" if own else "Anniversaire " ~ ("d'" if name | matches("^[aeiouéè]") else "de ") ~ name }}
  agenda.whole_series: Tous
  agenda.add.undone: "{{ event.title }} n'est plus dans {{ place }}."
  agenda.move.undone: '{{ event.title }} est comme avant.'
  agenda.remove.undone: '{{ event.title }} est de retour dans {{ place }}.'
  agenda.calendars.undone: tes calendriers sont connectés comme avant.
  agenda.private_only: >-
    Les calendriers se connectent dans une discussion privée avec moi.
    {{- " Je n'en ai rien gardé, mais le groupe a pu le voir : change ce mot de passe ou cette adresse." if exposed }}
  agenda.not_found: Je n'ai rien trouvé de tel dans ton agenda.
  agenda.unsure: Je n'ai rien trouvé de tel, mais un de tes calendriers est illisible.
  agenda.missing_information: "Il me faut d'abord ton fuseau horaire. Dis-moi où tu es : « j'habite à Lyon »."
  agenda.past: Cette heure est déjà passée, donc je n'ai rien changé.
  agenda.bad_time: Je ne peux pas utiliser cette heure, donc je n'ai rien changé.
  agenda.bad_rule: Je ne peux pas répéter un événement ainsi, donc je n'ai rien ajouté.
  agenda.too_long: C'est trop long pour le titre d'un événement.
  agenda.too_many: Tu as déjà 500 événements à venir, c'est le maximum.
  agenda.changed_state: Cet événement vient de changer sur son serveur, donc je l'ai laissé tel quel.
  agenda.read_only: Ce calendrier est en lecture seule, donc je n'ai rien changé.
  agenda.no_household: Tu n'es dans aucun foyer. « /household create » en crée un.
  agenda.not_shareable: Cet événement est dans un calendrier connecté, donc je ne peux pas le déplacer dans celui du foyer.
  agenda.unreachable: Le serveur du calendrier n'a pas répondu, donc ça n'a peut-être pas marché. Réessaie plus tard.
  agenda.unreadable: Je n'ai pas pu lire de calendrier à cette adresse. Pour CalDAV, ajoute l'utilisateur et le mot de passe.
  agenda.login: Le serveur du calendrier a refusé l'utilisateur ou le mot de passe.
  agenda.refused: >-
    Je ne contacte que des adresses publiques, et n'envoie un mot de passe qu'en https. La personne qui gère ce bot peut autoriser
    un serveur domestique avec OFFHAND_WEB_ALLOWED_HOSTS.
  agenda.bad_address: Ce n'est pas l'adresse d'un calendrier. Elle commence par https:// ou webcal://.
  agenda.no_secret: Je n'ai pas l'adresse de ce calendrier. Envoie-la avec « /calendar add » en discussion privée.
  agenda.no_calendar: Aucun calendrier ne porte ce numéro. /calendar les affiche.
  agenda.too_many_calendars: On peut connecter 12 calendriers au plus. Donne l'adresse d'un seul, ou retires-en un.
background:
  - c'est quand la prochaine pleine lune
  - quand est la finale
  - à quelle heure est le coucher du soleil
  - c'est quand l'anniversaire de Zidane
  - qu'est-ce qu'il y a ce soir à la télé
  - annule la commande
  - annule l'abonnement
  - prends-moi un rendez-vous à la banque
  - j'ai mal à la tête aujourd'hui
  - j'ai besoin d'un taxi demain à 8h
  - j'ai mangé aujourd'hui à 13h
  - c'est quand Pâques
