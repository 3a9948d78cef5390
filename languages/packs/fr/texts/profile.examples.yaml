# Model-written.
intents:
  - name: profile.update
    examples:
      - "mon prénom est [Camille](name)"
      - "appelle-moi [Jo](name)"
      - "tu peux m'appeler [Marek](name)"
      - "mon nom c'est [Inès](name)"
      - "tout le monde m'appelle [Sam](name)"
      - "je me prénomme [Noor](name)"
      - "je préfère qu'on m'appelle [Max](name)"
      - "enregistre mon nom : [Thomas](name)"
      - "je vis à [Bruxelles](city)"
      - "j'habite [Nantes](city)"
      - "j'ai déménagé à [Montréal](city)"
      - "ma ville c'est [Genève](city)"
      - "change ma ville pour [Lille](city)"
      - "on habite maintenant à [Rennes](city)"
      - "je bosse comme [menuisier](job)"
      - "mon métier est [pharmacienne](job)"
      - "je travaille en tant que [comptable](job)"
  - name: profile.rename
    examples:
      - "change mon nom"
      - "je veux changer de prénom"
      - "appelle-moi autrement"
  - name: profile.set_job
    examples:
      - "je suis [infirmière](job)"
      - "je suis [développeur](job)"
      - "je suis [prof](job)"
  - name: profile.set_zone
    examples:
      - "mon fuseau horaire est [Paris](timezone)"
      - "règle mon fuseau sur [UTC+2](timezone)"
      - "je suis à l'heure de [Montréal](timezone)"
      - "change mon fuseau horaire"
  - name: profile.set_language
    examples:
      - "parle-moi en [anglais](language)"
      - "réponds en [français](language)"
      - "passe en [espagnol](language)"
  - name: profile.show
    examples:
      - "mon profil"
      - "qu'y a-t-il dans mon profil"
      - "quelle est ma [ville](field)"
      - "tu connais mon [métier](field) ?"
      - "quel [fuseau](field) ai-je enregistré"
  - name: profile.show_name
    examples:
      - "comment je m'appelle"
      - "qui suis-je"
      - "tu te rappelles comment je m'appelle"
      - "sous quel nom me connais-tu"
      - "quel nom t'ai-je donné"
  - name: profile.show_job
    examples:
      - "qu'est-ce que je fais dans la vie"
      - "je fais quoi comme travail"
  - name: profile.show_city
    examples:
      - "où est-ce que j'habite"
      - "tu sais où j'habite"
