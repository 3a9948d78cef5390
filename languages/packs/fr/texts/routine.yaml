# Model-written.
description: "T'envoyer des choses à heure fixe : « envoie-moi la météo tous les jours à 7h »"
intents:
  - name: routine.create
    slots:
      when: {ask: "Quand dois-je l'envoyer ?"}
      what: {ask: "Que dois-je t'envoyer ?"}
    patterns:
      - "((crée|créer|ajoute) une [nouvelle]|nouvelle) routine"
    reply: |-
      Routine {{ id }} programmée {{ repeats ~ ", d'abord " if repeats }}{{ time }} : {{ what }}
      {{ "Elle n'a pas besoin du modèle." if kind == "direct" else "Elle utilise le modèle à chaque fois." }}
      {{- " Si la condition n'est pas remplie, je n'en dirai rien." if conditional }}
      {{ "Dis-moi ta ville avant, par exemple « j'habite à Lyon »." if needs_city }}
  - name: routine.list
    patterns:
      - "[montre [moi]|affiche|liste|voir|quelles sont] [toutes] (mes|les|nos) routines"
      - "(quelles|combien de) routines (ai je|j'ai|sont actives) | combien [me] coûtent mes routines"
    examples: ["quelles routines sont programmées", "qu'est-ce que tu m'envoies automatiquement"]
    reply: |-
      {% for one in routines %}
      {{ one.id }}. {{ one.what }}
      {% if one.paused %}   En pause{{ {"failures": " après plusieurs échecs", "operator": " par un opérateur"}.get(one.paused, "") }}{{ " (" ~ one.repeats ~ ")" if one.repeats }}.
      {% else %}   {{ one.repeats ~ ", prochaine fois " if one.repeats }}{{ one.time }}.
      {% endif %}
         Coût : {{ {"direct": "aucun appel au modèle", "kept": "un appel au modèle à chaque fois", "agent": "le modèle intervient à chaque fois"}[one.kind] }}. Exécutions : {{ one.firings }}
      {{- ", appels au modèle : " ~ one.model_calls ~ ", jetons : " ~ one.tokens | number ~ (", $" ~ one.dollars | number(4) if one.dollars is not none else "") if one.model_calls }}.
      {{- " « Garde la routine " ~ one.id ~ " » la rend moins chère." if one.offered }}
      {% else %}
      Tu n'as aucune routine. Essaie « envoie-moi la météo tous les jours à 7h ».
      {% endfor %}
      {{ "Tu peux dire « suspends la routine 1 », « reprends la routine 1 », « déplace la routine 1 à 8h » ou « annule la routine 1 »." | replace("1", routines[0].id | string) if routines }}
  - name: routine.pause
    patterns:
      - "(suspends|suspendre|désactive|pause|mets en pause) [la|ma|cette] routine [[numéro] {number}|[de la|de|du] {which}] | mets [la|ma|cette] routine [[numéro] {number}|[de la|de|du] {which}] en pause"
    examples: ["interromps la routine [2](number) pour le moment"]
    reply: &paused |-
      {% for one in changed %}Routine {{ one.id }} en pause : {{ one.what }}
      {% else %}Quelle routine ?{% endfor %}
  - name: routine.pause_it
    patterns: ["mets la en pause | suspends la"]
    reply: *paused
  - name: routine.pause_all
    patterns:
      - "(suspends|suspendre|désactive|pause|mets en pause) [toutes] (mes|les) routines | mets [toutes] (mes|les) routines en pause"
  - name: routine.resume
    patterns:
      - "(reprends|reprendre|réactive|active|relance) [la|ma|cette] routine [[numéro] {number}|[de la|de|du] {which}]"
    examples: ["remets en route la routine [1](number)"]
    reply: &resumed |-
      {% for one in changed %}Routine {{ one.id }} reprise, prochaine fois {{ one.time }} : {{ one.what }}
      {% else %}Quelle routine ?{% endfor %}
  - name: routine.resume_it
    patterns: ["(reprends|réactive|relance) la"]
    reply: *resumed
  - name: routine.resume_all
    patterns:
      - "(reprends|reprendre|réactive|active|relance) [toutes] (mes|les) routines"
  - name: routine.cancel
    patterns:
      - "(annule|annuler|supprime|supprimer|efface|arrête) [la|ma|cette] routine [[numéro] {number}|[de la|de|du] {which}]"
      - "(arrête de m'envoyer|ne m'envoie plus) [la|le|ma|mon|mes] {which} [tous les (jours|matins)|chaque (jour|matin)]"
    examples: ["retire la routine [3](number)"]
    reply: |-
      {% for one in changed %}Routine {{ one.id }} annulée : {{ one.what }}
      {% else %}Quelle routine ?{% endfor %}
  - name: routine.cancel_all
    patterns:
      - "(annule|annuler|supprime|supprimer|efface|arrête) [toutes] (mes|les) routines"
  - name: routine.move
    slots: {when: {ask: "Pour quand ?"}}
    patterns:
      - "(déplace|décale|change|mets|passe) [la|ma|cette] routine [[numéro] {number}|[de la|de|du] {which}] [à|pour] {when}"
    reply: &edited |-
      {% for one in changed %}La routine {{ one.id }} est maintenant prévue {{ one.repeats ~ ", prochaine fois " if one.repeats }}{{ one.time }}{{ " (en pause)" if one.paused }} : {{ one.what }}
      {% else %}Quelle routine ?{% endfor %}
  - name: routine.reword
    patterns:
      - "change [la] routine [{number}] (en|pour) envoie moi {what}"
    reply: *edited
  - name: routine.keep
    patterns:
      - "[oui] (garde|conserve) ([la] routine {number}|(ces|les) appels)"
    reply: |-
      {% for one in changed %}La routine {{ one.id }} garde ces appels et ne coûte plus qu'un appel au modèle à chaque fois.
      {% else %}Quelle routine ?{% endfor %}
replies:
  routine.change: |-
    {% for one in changed %}
    {% if action == "pause" %}Routine {{ one.id }} en pause : {% elif action == "resume" %}Routine {{ one.id }} reprise, prochaine fois {{ one.time }} : {% else %}Routine {{ one.id }} annulée : {% endif %}{{ one.what }}
    {% endfor %}
  routine.create.undone: "la routine {{ id }} ne s'exécutera pas."
  routine.change.undone: "routine {{ changed | map(attribute='id') | join(', ') }} : tout est comme avant."
  routine.time: "{{ due | datetime }}"
  routine.heading: |-
    🔁 {{ what | truncate(80, end="…") }}{{ " (en retard : prévue le " ~ due | datetime ~ ")" if late }}
  routine.offer: |-
    Il n'a fallu que ces consultations :
    {% for call in calls %}
    • `{{ call | truncate(200) }}`
    {% endfor %}
    Dis « garde la routine {{ id }} » pour refaire les mêmes à chaque fois, avec un seul appel au modèle.
  routine.gave_up: "J'ai mis la routine {{ id }} en pause, car elle a échoué {{ count }} fois de suite. Dis « reprends la routine {{ id }} » pour réessayer."
  routine.no_model: "Je n'ai rien programmé. Cette demande exige un modèle de langage, et aucun n'est connecté. Sans lui, je peux envoyer ce à quoi je réponds directement, comme la météo ou une liste."
  routine.no_model_now: "Cette routine exige un modèle de langage, et aucun n'est connecté."
  routine.missing_information: "Il me faut d'abord ton fuseau horaire, je n'ai donc rien programmé. Dis-moi où tu es : « j'habite à Lyon »."
  routine.past: "Cette heure est déjà passée, je n'ai donc rien changé."
  routine.too_far: "C'est trop lointain, je n'ai donc rien changé."
  routine.too_long: "C'est trop long pour une routine, je n'ai donc rien changé."
  routine.too_many: "Tu as déjà 20 routines, c'est le maximum. Annules-en une d'abord."
  routine.too_often: "Une routine se répète au plus toutes les 5 minutes, je n'ai donc rien changé."
  routine.too_costly: "Une routine qui a besoin du modèle se répète au plus une fois par heure, je n'ai donc rien changé."
  routine.bad_rule: "Je ne sais pas répéter une routine ainsi, je n'ai donc rien changé."
  routine.bad_time: "Je ne peux pas utiliser cette heure, je n'ai donc rien changé."
  routine.no_one_time: "Cette routine s'exécute plusieurs fois par jour. Donne tout son horaire, comme « toutes les 2 heures »."
  routine.not_found: "Je n'ai pas trouvé cette routine, je n'ai donc rien changé. /routines les affiche."
  routine.no_offer: "Il n'y a pas d'appels à garder pour cette routine. Je les propose après une exécution qui n'a demandé que des consultations."
background:
  - propose-moi une routine du matin
  - quelle est la meilleure routine pour la peau
