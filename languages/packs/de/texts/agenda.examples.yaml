# Model-written.
intents:
  - name: agenda.show
    examples:
      - "was ist [morgen](day) bei mir los"
      - "wie sieht mein Tag [morgen](day) aus"
      - "lies mir meine Termine für [Freitag](day) vor"
      - "was haben wir [nächste Woche](period) alles geplant"
      - "was steht in [unserem Kalender](calendar)"
      - "gibt es [am Montag](day) Termine"
      - "gib mir einen Überblick über [diese Woche](period)"
      - "was erwartet mich [heute Nachmittag](day)"
  - name: agenda.free
    examples:
      - "bin ich [am Freitag](day) frei"
      - "habe ich [morgen Abend](day) noch Zeit"
      - "ist bei mir [am Samstag](day) noch was frei"
  - name: agenda.find
    examples:
      - "wann ist mein [Zahnarzttermin](which)"
      - "wann ist der [Elternabend](which)"
      - "wann habe ich [Yoga](which)"
      - "um wie viel Uhr ist das [Teammeeting](which)"
      - "wann muss ich zum [Friseur](which)"
      - "wann war nochmal die [Feier](which)"
      - "wann ist mein [Vorstellungsgespräch](which)"
  - name: agenda.find_birthday
    examples:
      - "wann hat [Oma](which) Geburtstag"
      - "wann hat [Jonas](which) nochmal Geburtstag"
  - name: agenda.put
    examples:
      - "ich habe [am Donnerstag um 16 Uhr](when) einen [Arzttermin](title)"
      - "ich hab [morgen um 9 Uhr](when) ein [Vorstellungsgespräch](title)"
      - "wir haben [am Mittwoch um 19 Uhr](when) [Elternabend](title)"
      - "[am Freitag um 14 Uhr](when) habe ich einen [Friseurtermin](title)"
      - "ich habe [am Dienstag um 11 Uhr](when) eine [Besprechung](title)"
  - name: agenda.add
    examples:
      - "neuer Termin [Elternabend](title) [am Donnerstag um 19 Uhr](when)"
      - "schreib [Essen mit Jan](title) [am Freitag um 13 Uhr](when) in [den Kalender](calendar)"
      - "plane ein [Teammeeting](title) [morgen um 10 Uhr](when) für [eine Stunde](seconds)"
      - "trag [am Samstag um 18 Uhr](when) [Grillen](title) in [unseren Kalender](calendar) ein"
      - "leg einen Termin [Friseur](title) [am Mittwoch um 16 Uhr](when) an"
  - name: agenda.birthday
    examples:
      - "[Oma](name) hat [am 3. März](day) Geburtstag"
      - "[Lenas](name) Geburtstag ist [am 12. Juni](day)"
  - name: agenda.move
    examples:
      - "verschieb den Termin beim [Zahnarzt](which) auf [Freitag](to_day)"
      - "verlege das [Meeting](which) von [morgen](day) auf [16 Uhr](when)"
  - name: agenda.remove
    examples:
      - "lösch den [Zahnarzt](which) aus [meinem Kalender](calendar)"
      - "sag das [Treffen mit Jan](which) ab"
      - "sag den [Zahnarzt](which) ab"
      - "streich den Termin [am Freitag](day)"
      - "nimm [Yoga](which) aus [dem Kalender](calendar)"
