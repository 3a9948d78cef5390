# Model-written.
intents:
  - name: operator.call
    patterns:
      - "[je veux|je voudrais|puis-je] parler à (un humain|une personne|une vraie personne|un conseiller|un opérateur|un agent)"
      - "(passe-moi|passez-moi) (un humain|un conseiller|un opérateur|un agent)"
    reply: "J'ai demandé à quelqu'un de nous rejoindre, et cette personne écrira ici. D'ici là, je peux continuer à t'aider."

replies:
  operator.too_many: "Tu as déjà plusieurs demandes en attente. Quelqu'un écrira ici."
  handoff.joined: "Une personne a rejoint la discussion, je me tais donc. /new me fait revenir."
  handoff.handed_back: "L'opérateur a quitté la discussion. Me revoilà."
  handoff.timed_out: "L'opérateur n'a pas écrit depuis un moment, alors me revoilà. Il peut encore répondre ici."
  handoff.nobody_yet: "Personne n'a été disponible pour l'instant. Ta demande reste ouverte, et la réponse arrivera ici."
  handoff.passed: "{{ operator }} a repris la conversation avec {{ who }}."
  handoff.ended: "Le bot a repris la discussion avec {{ who }}."
  handoff.message: "{{ who }} : {{ text }}"
  handoff.taken: |
    Tu as la discussion avec {{ who }}, et le bot se tait.
    {% for one in history %}

    {% if one.text %}
    Personne : {{ one.text | truncate(300) }}
    {% endif %}
    {% if one.reply %}
    Réponse : {{ one.reply | truncate(300) }}
    {% endif %}
    {% endfor %}
