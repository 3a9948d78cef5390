# Model-written.
intents:
  - name: undo.last
    patterns:
      - "(défais|défaire) [ça|le] | (annule[r]|défais) ((la|ma) dernière (action|modification|modif)|le dernier changement|ce que tu viens de faire)"
      - "(reviens|revenir|retour) en arrière | remets [ça|le|la] comme avant"
    reply: |
      {% for text in undone | map(attribute="text") | unique(true) %}
      Annulé : {{ text }}
      {% endfor %}

replies:
  undo.nothing: Il n'y a rien à annuler.
  undo.changed_state: Ça a encore changé depuis, je n'y ai donc pas touché.
  undo.quote: "« {{ reply | truncate(300) }} »"
  undo.back: "c'est comme avant{{ ' : « ' ~ reply.removeprefix('Modifié. ') | truncate(300) ~ ' »' if reply else '.' }}"
  undo.call: |
    {{ tool | words }}
    {{ arguments | details("• ") | truncate(300) if arguments }}
  zone.ask: Quel est ton fuseau horaire ? Une ville proche suffit.
  when.am_or_pm: À quel moment de la journée ?
  choices.am_or_pm: "du matin\nde l'après-midi ou du soir"
  choices.offer: "Oui\nNon, autre chose"
  turn.changed: "Modifié. {{ reply }}"
  turn.unchanged: Ce changement demanderait une autorisation, je n'ai donc rien touché. Dis « défais », puis refais ta demande en entier.
  when.no_time: À quelle heure ?
  when.past: "Cette heure est passée. {{ ask }}"
  tool.done: C'est fait.
  tool.failed: "Ça n'a pas marché : {{ error }}"
  tool.result: "{{ result if result is string else result | details if result not in (none, [], {}) }}"
  trouble.crashed: Il y a eu un problème de mon côté.
  trouble.timeout: Ça a pris trop de temps.
  trouble.forbidden: Tu n'as pas le droit de faire ça.
  trouble.denied: Ça n'a pas été autorisé.
  trouble.unsourced: Il m'aurait fallu deviner un détail.
  trouble.outcome_unknown: "Ça s'est interrompu, mais a peut-être abouti : vérifie avant de réessayer."

  approval.call: |
    {{ preview or tool | words | capitalize }}
    {{ arguments | details("• ") if arguments }}
  approval.asker: |
    {% if reason == "untrusted" %}
    J'ai lu du texte venu de l'extérieur, alors je te demande d'abord. Dois-je faire ceci ?
    {% elif reason == "replan" %}
    Mon plan a changé, et ferait maintenant quelque chose qui n'était pas prévu. Je continue ?
    {% else %}
    Il me faut ton autorisation :
    {% endif %}
    {{ summary }}
  approval.operator: |
    Il faut l'autorisation d'un opérateur, et je l'ai demandée :
    {{ summary }}
  approval.denied: Ça n'a pas été autorisé, je ne l'ai donc pas fait.
  operator.approval: |
    {{ who }} a besoin de ton autorisation :
    {{ summary }}
  operator.handoff: |
    {{ who }} a besoin de parler à quelqu'un :
    {{ summary }}
  handoff.dropped: "Ta réponse n'est pas parvenue à {{ who }} : {{ cause }}"
  handoff.answer: "De la part de l'opérateur : {{ answer }}"

  turn.cancelled: J'ai arrêté.
  turn.expired: L'autorisation n'est pas arrivée à temps, je ne l'ai donc pas fait.
  turn.failed: Il y a eu un problème de mon côté, et je n'ai pas pu terminer.

  partial.steps: J'ai atteint ma limite d'étapes avant de pouvoir terminer.
  partial.seconds: J'ai atteint ma limite de temps avant de pouvoir terminer.
  partial.tokens: J'ai atteint ma limite de tokens avant de pouvoir terminer.
  partial.repeat: Je n'ai pas pu terminer, car j'obtenais toujours le même résultat.
  partial.cut_off: Je n'ai pas pu terminer, car ma réponse a atteint la longueur maximale du modèle.
  partial.empty: Je n'ai pas pu terminer, car le modèle n'a pas répondu.
  partial.claim: Je n'ai pas pu tout faire. Seul ce qui figure ci-dessous, s'il y a quelque chose, a eu lieu.
  partial.review: Il se peut que cela ne réponde pas entièrement à ta demande.
  partial.findings: |
    Jusqu'ici :
    {% for finding in findings %}
    - {{ finding.tool | words | capitalize }}{{ {"ok": "", "unknown": " a peut-être eu lieu, peut-être pas"}.get(finding.status, " a échoué") }}{{ " : " ~ finding.text if finding.text }}
    {% endfor %}

  model.none: |
    {% if memories %}
    Voici ce dont je me souviens :
    {% for memory in memories %}
    • {{ memory }}
    {% endfor %}

    {% endif %}
    Aucun modèle de langage n'est connecté, je ne réponds donc qu'aux demandes courantes.
    {% if suggestions %}
    Celles-ci fonctionnent :
    {% for suggestion in suggestions %}
    • {{ suggestion }}
    {% endfor %}
    {% endif %}
    /help montre ce que je sais faire.
    {% if operator %}

    Pour connecter un modèle, lance « offhand init », ou définis OFFHAND_MODEL avec OPENAI_API_KEY ou OPENAI_BASE_URL.
    {% endif %}
  model.memory: '{{ text | truncate(1200) }}{{ " (source : " ~ [source.name, source.place] | select | join(", ") ~ ")" if source.name }}'
  model.down: Je n'arrive pas à joindre mon modèle de langage. Réessaie un peu plus tard.
  model.busy: Mon modèle de langage est surchargé. Réessaie dans une minute.
  model.credit: Le compte de mon modèle de langage n'a plus de crédit. Préviens la personne qui gère ce bot.
  model.key: Mon modèle de langage a refusé sa clé. Préviens la personne qui gère ce bot.
  model.overflow: C'est trop long pour mon modèle de langage. Essaie un message plus court.
  model.rejected: Mon modèle de langage a refusé cette demande. Si ça se reproduit, préviens la personne qui gère ce bot.
  model.cap: La limite quotidienne du modèle de langage est atteinte. Les demandes simples fonctionnent toujours, et la limite repart à minuit UTC.
