# Model-written.
intents:
  - name: profile.update
    examples:
      - "mein Name ist [Jonas](name)"
      - "nenn mich [Kati](name)"
      - "du kannst mich [Marek](name) nennen"
      - "ich heiße übrigens [Sophie Brandt](name)"
      - "sag einfach [Tom](name) zu mir"
      - "alle nennen mich [Jo](name)"
      - "speichere [Nora](name) als meinen Namen"
      - "ich möchte [Alex](name) genannt werden"
      - "ich bin [Tischler](job) von Beruf"
      - "mein Beruf ist [Apothekerin](job)"
      - "ich arbeite jetzt als [Busfahrer](job)"
      - "ich lebe in [Wien](city)"
      - "wir wohnen in [Leipzig](city)"
      - "ich bin nach [München](city) gezogen"
      - "mein Wohnort ist [Zürich](city)"
      - "ändere meine Stadt auf [Köln](city)"
      - "mein Zuhause ist [Bremen](city)"
      - "ich heiße [Mia](name) und wohne in [Graz](city)"
  - name: profile.rename
    examples:
      - "ändere meinen Namen"
      - "ich möchte meinen Namen ändern"
      - "nenn mich anders"
  - name: profile.set_job
    examples:
      - "ich bin [Lehrerin](job)"
      - "ich bin [Ingenieur](job)"
      - "ich bin [Studentin](job)"
  - name: profile.set_zone
    examples:
      - "meine Zeitzone ist [Berlin](timezone)"
      - "stell die Zeitzone auf [UTC+2](timezone)"
      - "Zeitzone auf [Wien](timezone) ändern"
      - "ändere meine Zeitzone"
  - name: profile.set_language
    examples:
      - "sprich [Deutsch](language) mit mir"
      - "antworte auf [Englisch](language)"
      - "stell die Sprache auf [Spanisch](language) um"
  - name: profile.show
    examples:
      - "mein Profil"
      - "was steht in meinem Profil"
      - "welche [Stadt](field) hast du für mich gespeichert"
      - "welche [Zeitzone](field) ist bei mir eingestellt"
      - "Profil anzeigen"
  - name: profile.show_name
    examples:
      - "wer bin ich"
      - "weißt du noch, wie ich heiße"
      - "unter welchem Namen kennst du mich"
      - "wie nennst du mich"
  - name: profile.show_job
    examples:
      - "was mache ich beruflich"
      - "weißt du, was ich von Beruf bin"
  - name: profile.show_city
    examples:
      - "wo wohne ich"
      - "weißt du, wo ich lebe"
