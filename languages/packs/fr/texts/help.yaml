# Model-written.
description: 'Dire ce que je sais faire : « aide »'
intents:
  - name: help.show
    patterns:
      - "aide | menu d'aide | (affiche|montre) [moi] l'aide | à quoi (sers tu|tu sers) | tu sers à quoi | comment (ça marche|tu marches|tu fonctionnes)"
      - "(que (sais|peux) tu|qu'est ce que tu (sais|peux)|que (savez|pouvez) vous|ce que tu (sais|peux)) faire [d'autre] | tu (sais|peux) faire quoi [d'autre]"
      - "(qu'est ce que je peux|que puis je) te demander | je peux te demander quoi"
      - "[quelles sont|liste|montre [moi]] tes (fonctions|fonctionnalités|capacités|compétences|commandes)"
    examples: [que sais-tu faire, qu'est-ce que je peux te demander]
    reply: |-
      {% if skills %}
      Je sais :
      {% for line in skills %}
      • {{ line }}
      {% endfor %}
      {% else %}
      Aucune autre fonction n'est activée.
      {% endif %}
  - name: household.usage
    patterns:
      - "[comment] (crée|créer) un foyer | qui est dans (mon|notre|le) foyer | [comment] (invite|inviter) quelqu'un dans (mon|notre) foyer"
background:
  - aide-moi à écrire une lettre de motivation
  - j'ai besoin d'aide pour mes devoirs
  - que faire à Rome en un week-end
  - qui t'a créé
  - qu'est-ce que tu aimes faire
