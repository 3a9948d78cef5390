# Model-written.
intents:
  - name: turn.wrong
    patterns: ["[non] (ce n'est|c'est) pas [ça|ce] que (je voulais [dire]|j'ai demandé)"]
    reply: Je n'ai pas de réponse rapide à retirer. Dis-moi ce que tu voulais dire.
  - name: turn.cancel
    patterns:
      - "[non|en fait|finalement|oups|attends|pardon] [non] (laisse tomber|laisse|oublie [ça]|annule[r]|[ce n'est|c'est] pas la peine|pas maintenant|j'ai changé d'avis|tant pis)
        [en fait|finalement]"
    reply: &unchanged D'accord, je n'ai rien changé.
  - name: turn.remove
    patterns: ["[non|en fait|finalement|oups|attends] (annule|supprime|efface|enlève|retire) (ça|le|la|le dernier) [en fait|finalement]"]
    reply: *unchanged

replies:
  command.off: C'est désactivé sur ce bot.
  command.help: |
    {% for skill in skills %}
    • {{ skill }}
    {% endfor %}

    /new commence une nouvelle conversation, et /stop arrête ce que je fais.
    /memory montre ce dont je me souviens, et /forget l'efface.
    /plan lance une tâche en plusieurs étapes, et /tasks les liste.
    /why explique ma dernière réponse. Et aussi : {{ commands | join(", ") }}.
  command.new: On repart de zéro. Je garde ce que montre /memory.
  command.settings: |
    Nom : {{ profile.name or "non renseigné" }}
    Métier : {{ profile.job or "non renseigné" }}
    Ville : {{ profile.city or "non renseignée" }}
    Fuseau horaire : {{ zone or "non renseigné" }}
    Langue : {{ profile.language | language_name if profile.language else "celle dans laquelle tu écris" }}
    Pour changer, il suffit de le dire : « mon fuseau horaire est Paris ». /language accepte {{ languages | join(", ") }} ou auto.
  command.why_nothing: Je n'ai encore rien répondu ici.
  command.why: |
    {% if turn.direct %}
    J'ai répondu directement à « {{ turn.message.text | truncate(80) }} », comme {{ turn.intent }} : par {{ turn.path }}, avec une confiance de {{ turn.confidence | number(3) }}.
    {% else %}
    « {{ turn.message.text | truncate(80) }} » a été confié {{ "au planificateur" if turn.task else "à l'agent" }}{{ " (" ~ route.reason ~ ")" if route.reason }}.
    {% endif %}
    {% for memory in memories %}
    Souvenir : {{ memory | truncate(160) }}
    {% endfor %}
    {% for call in calls %}
    Appel : {{ call.tool }} {{ call.arguments }}{{ "" if call.ok else " (issue inconnue)" if call.code == "outcome_unknown" else " (échec)" }}
    {% endfor %}
    Appels au modèle : {{ turn.usage.model_calls }}. Tokens : {{ turn.usage.tokens | number }}. Durée : {{ ((turn.seconds or 0) * 1000) | number(0) }} ms.
  command.memory: |
    {% for entry in entries %}
    • {{ entry.text | addressed(entry.about(reader)) | truncate(300) }}
    {% else %}
    Je n'ai ni fait ni note de ce genre à ton sujet.
    {% endfor %}

    Pour corriger, dis-le-moi. « /forget quelques mots » en efface un, « /memory exporter » te donne tout ce que je garde, et « /forget tout » efface tout.
  command.export: Voici tout ce que je garde, en JSON.
  command.forget_what: Dis-moi quoi, comme dans « /forget mon ancienne adresse », ou « /forget tout ».
  command.erase_confirm: Cela efface pour de bon les souvenirs, l'historique, les profils, les rappels et les listes {{ "de tout ce groupe" if group else "qui te concernent" }}. Pour confirmer, envoie « /forget tout maintenant ».
  command.erased: J'ai effacé tout ce que je gardais sur {{ "ce groupe" if group else "toi" }}.
  command.shared: Ce que je garde ici est partagé, seul un opérateur peut donc faire ça.
  command.plan_what: Dis-moi quoi faire, comme dans « /plan compare la météo de Rome, Oslo et Porto ».
  command.tasks: |
    {% set states = {"pending": "en cours", "waiting_approval": "attend une autorisation", "done": "terminée", "partial": "partielle",
       "expired": "expirée", "cancelled": "annulée", "failed": "échouée"} %}
    {% for row in rows %}
    {{ row.handle }} : {{ row.task.goal | truncate(80) }} ({{ states.get(row.status, row.status) }}, étapes : {{ row.task.results | length }} sur {{ row.task.steps | length }})
    {% else %}
    Tu n'as aucune tâche ici. « /plan » en lance une.
    {% endfor %}
    {% if rows | selectattr("status", "in", ["pending", "waiting_approval"]) | list %}
    Pour en annuler une, envoie « /tasks annuler {{ rows[0].handle }} ».
    {% endif %}
  command.task_unknown: Je ne vois pas de quelle tâche en cours tu parles. « /tasks » les liste.
  command.stopping: '{{ "J''arrête." if count else "Rien n''est en cours." }}'

  task.started: Je m'en occupe, en plusieurs étapes.
  task.planned: "{{ 'Nouveau plan' if task.replans else 'Plan' }} : {{ task.steps | map(attribute='title') | map('truncate', 60) | join(', ') }}"
  task.step: "Étape {{ task.results | length }} sur {{ task.steps | length }} terminée : {{ step.title | truncate(60) }}"
  task.question: "{{ text }}"
  task.stopped: "J'ai arrêté avant la fin : {{ text }}"
  task.escalated: "Je n'ai pas pu terminer, et j'ai transmis à l'opérateur : {{ text }}"
  task.denied: J'ai arrêté là, car l'étape suivante n'a pas été autorisée.
  task.same_advice: "Ce résultat est partiel : je butais toujours sur le même problème."
  task.replans: "Ce résultat est partiel : deux nouveaux plans n'ont pas abouti non plus."
  task.tokens: "Ce résultat est partiel : j'ai atteint ma limite de tokens."
  task.malformed: Je n'ai pas pu terminer, car aucune réponse du modèle n'a passé mes vérifications.
