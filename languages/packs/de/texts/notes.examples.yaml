# Model-written.
intents:
  - name: notes.remember
    examples:
      - "merke dir, dass [Anna keine Nüsse verträgt](text)"
      - "merk dir: [der Code fürs Fahrradschloss ist 4471](text)"
      - "notiere, dass [der Zähler auf 20431 steht](text)"
      - "Notiz: [gelber Sack ist donnerstags](text)"
      - "schreib auf, dass [ich Kim die Bohrmaschine geliehen habe](text)"
      - "kannst du dir merken, dass [meine Schuhgröße 42 ist](text)"
      - "mach eine Notiz, dass [die Heizung gewartet wurde](text)"
      - "speichere als Notiz: [Zimmer 214](text)"
      - "halte fest, dass [die Reifen neu sind](text)"
      - "behalte im Kopf, dass [Ben Jazz mag](text)"
      - "notier dir [die Wandfarbe heißt Eierschale](text)"
      - "bitte merken: [Drucker braucht A5](text)"
      - "ich möchte eine Notiz speichern"
      - "neue Notiz"
  - name: notes.search
    examples:
      - "durchsuche meine Notizen nach [Parkplatz](query)"
      - "was habe ich über [die Heizung](query) notiert"
      - "finde die Notiz zum [Drucker](query)"
      - "habe ich eine Notiz zu [Anna](query)"
      - "gibt es Notizen über [die Reifen](query)"
      - "schau in den Notizen nach [Zimmernummer](query)"
      - "was steht in meinen Notizen über [Ben](query)"
      - "such die Notiz mit [dem Code](query) raus"
  - name: notes.list
    examples:
      - "meine Notizen"
      - "Notizen anzeigen"
      - "lies mir meine Notizen vor"
      - "welche Notizen habe ich gespeichert"
      - "was hast du dir gemerkt"
      - "was habe ich alles notiert"
      - "öffne die Notizen"
  - name: notes.about_me
    examples:
      - "was weißt du alles von mir"
      - "was hast du über mich gespeichert"
      - "erzähl mir, was du über mich weißt"
      - "welche Infos hast du über mich"
  - name: notes.forget
    examples:
      - "vergiss, dass [ich auf Ebene 3 geparkt habe](which)"
      - "entferne die Notiz zum [WLAN](which)"
      - "die Notiz über [den Drucker](which) löschen"
      - "vergiss, was ich dir über [Ben](which) erzählt habe"
      - "wirf die Notiz zur [Wandfarbe](which) weg"
      - "ich möchte eine Notiz löschen"
  - name: notes.correct
    examples:
      - "ändere die Notiz zum [WLAN](which) in [das Passwort ist farn23](text)"
      - "korrigiere meine Notiz über [den Parkplatz](which) zu [Platz 9, Ebene 1](text)"
  - name: notes.share
    examples:
      - "teile meine Notiz über [das WLAN](which)"
      - "teil die Notiz zur [Heizung](which) mit der Familie"
      - "teile meine Notiz zum [Parkplatz](which) mit allen"
