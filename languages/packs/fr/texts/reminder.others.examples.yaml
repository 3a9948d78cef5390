# Model-written sentences for the router to learn from, with slots marked as [words](slot).
intents:
  - name: reminder.other
    examples:
      - "rappelle à [Paul](who) d'[acheter du lait](what)"
      - "rappelle à [Julie](who) de [m'appeler](what)"
      - "rappelle à [Léa](who) [demain à 8h](when) de [prendre son sac de sport](what)"
      - "rappelle à [tout le monde](who) de [sortir les poubelles](what) [à 19h](when)"
      - "peux-tu rappeler à [mamie](who) de [prendre ses cachets](what) [dans une heure](when)"
      - "rappelle à [mon mari](who) d'[aller chercher les enfants](what) [à 15h](when)"
      - "fais penser à [Tom et Zoé](who) à [faire leurs devoirs](what) [dans 20 minutes](when)"
      - "[à 18h](when) rappelle à [Hugo](who) [son rendez-vous](what)"
      - "mets un rappel pour [Nina](who) [à 16h](when) pour [l'entraînement](what)"
      - "rappelle à [marc](who) [tous les lundis à 7h](when) d'[arroser les plantes](what)"
      - "rappelle aux [enfants](who) [à 20h](when) de [se brosser les dents](what)"
      - "il faut rappeler à [Emma](who) de [fermer la porte](what) [à 22h](when)"
  - name: reminder.tell
    examples:
      - "dis à [Léa](who) de [rentrer à 19h](what)"
      - "dis à [Paul](who) que [je serai en retard](what)"
      - "dis à [tout le monde](who) que [le taxi est là](what)"
      - "préviens [Hugo](who) que [le colis est arrivé](what)"
      - "peux-tu dire à [ma femme](who) que [je suis dans les bouchons](what)"
      - "dis à [zoé](who) que [j'arrive](what)"
      - "envoie un message à [Nina](who) pour dire que [le cours est annulé](what)"
      - "dis aux [enfants](who) de [descendre](what)"
      - "fais savoir à [Marc](who) que [mamie a appelé](what)"
      - "écris à [Emma](who) que [le linge est sec](what)"
  - name: reminder.nag
    examples:
      - "continue à me rappeler d'[appeler la banque](what) jusqu'à ce que je le fasse"
      - "rappelle-moi [toutes les 10 minutes](when) de [surveiller le four](what) jusqu'à ce que ce soit fait"
      - "relance-moi pour [les impôts](what) tant que ce n'est pas fait"
      - "rappelle-moi [à 18h](when) d'[arroser les plantes](what) jusqu'à ce que ce soit fait"
      - "continue à me le rappeler jusqu'à ce que ce soit fait"
      - "harcèle-moi pour [la facture](what) jusqu'à ce que je l'aie fait"
