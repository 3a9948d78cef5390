# Model-written.
intents:
  - name: notes.remember
    examples:
      - "retiens que [je suis garé au niveau 3](text)"
      - "souviens-toi que [Anne est allergique au sésame](text)"
      - "note que [la chaudière a été révisée](text)"
      - "garde en tête que [Hugo aime le jazz](text)"
      - "mémorise que [notre chambre est la 214](text)"
      - "prends une note : [les pneus sont neufs](text)"
      - "nouvelle note [le wifi est renard23](text)"
      - "ajoute à mes notes que [j'ai prêté ma perceuse à Kim](text)"
      - "enregistre que [je chausse du 42](text)"
      - "n'oublie pas que [je ne prends pas de sucre](text)"
      - "écris dans mes notes [peinture blanc cassé](text)"
      - "prends une note"
      - "je voudrais noter quelque chose"
      - "rappelle-toi que [le portail coince](text)"
  - name: notes.search
    examples:
      - "cherche dans mes notes [le code du portail](query)"
      - "retrouve ma note sur [les pneus](query)"
      - "j'ai une note sur [le parking](query) ?"
      - "qu'est-ce que je t'ai dit sur [Anne](query)"
      - "montre la note concernant [la peinture](query)"
      - "recherche [imprimante](query) dans les notes"
      - "j'avais noté quoi sur [le wifi](query)"
  - name: notes.list
    examples:
      - "mes notes"
      - "affiche toutes mes notes"
      - "lis-moi mes dernières notes"
      - "quelles notes ai-je enregistrées"
      - "qu'est-ce que je t'ai demandé de retenir"
      - "j'ai des notes ?"
      - "fais voir mes notes"
  - name: notes.about_me
    examples:
      - "qu'est-ce que tu sais sur moi"
      - "tu sais quoi de moi"
      - "qu'as-tu retenu à mon sujet"
      - "quelles infos as-tu sur moi"
      - "dis-moi tout ce que tu sais de moi"
  - name: notes.forget
    examples:
      - "efface ma note sur [les pneus](which)"
      - "oublie que [je suis garé au niveau 3](which)"
      - "oublie ce que je t'ai dit sur [Hugo](which)"
      - "enlève la note concernant [le portail](which)"
      - "je veux supprimer une note"
      - "jette la note sur [le wifi](which)"
  - name: notes.correct
    examples:
      - "remplace la note sur [le wifi](which) par [le mot de passe est loutre7](text)"
      - "corrige ma note sur [le parking](which) par [place 9, niveau 1](text)"
  - name: notes.share
    examples:
      - "partage ma note sur [le wifi](which)"
      - "partage la note sur [la chaudière](which) avec la famille"
      - "partage ma note concernant [le parking](which) avec tout le monde"
