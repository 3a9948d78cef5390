# Model-written sentences for the router to learn from, with slots marked as [words](slot).
intents:
  - name: reminder.other
    examples:
      - "erinnere [Jonas](who) an [die Milch](what)"
      - "erinnere [Papa](who) an [seinen Termin](what)"
      - "erinnere [das Team](who) an [die Abgabe](what)"
      - "erinnere [Lena](who) [morgen um 8 Uhr](when) an [den Turnbeutel](what)"
      - "erinnere [alle](who) [um 19 Uhr](when) daran, [den Müll rauszubringen](what)"
      - "kannst du [Oma](who) [in einer Stunde](when) an [die Tabletten](what) erinnern"
      - "erinner [meinen Mann](who) [um 15 Uhr](when) daran, [die Kinder abzuholen](what)"
      - "bitte erinnere [Tim und Mia](who) [in 20 Minuten](when) an [die Hausaufgaben](what)"
      - "erinnere [Paul](who) [jeden Montag um 7 Uhr](when) an [die Mülltonne](what)"
      - "stell eine Erinnerung für [Nina](who) [um 16 Uhr](when) an [das Training](what)"
      - "erinnere [max](who) [um 18 Uhr](when), [die Katze zu füttern](what)"
      - "sorg dafür, dass [Emma](who) [um 20 Uhr](when) an [den Schlüssel](what) denkt"
  - name: reminder.tell
    examples:
      - "sag [Oma](who) [gute Nacht](what)"
      - "sag [Tim](who), dass [ich später komme](what)"
      - "sag [allen](who), [das Taxi ist da](what)"
      - "richte [Lena](who) aus, dass [Papa angerufen hat](what)"
      - "gib [Paul](who) Bescheid, dass [das Paket da ist](what)"
      - "kannst du [Mia](who) sagen, dass [die Wäsche fertig ist](what)"
      - "schreib [meiner Frau](who), dass [ich im Stau stehe](what)"
      - "sag [jonas](who) [ich bin gleich da](what)"
      - "teile [Nina](who) mit, dass [der Kurs ausfällt](what)"
      - "sag [den Kindern](who), [sie sollen runterkommen](what)"
  - name: reminder.nag
    examples:
      - "erinnere mich immer wieder an [die Steuer](what), bis ich es gemacht habe"
      - "erinnere mich [alle 10 Minuten](when) an [den Ofen](what), bis es erledigt ist"
      - "nerv mich mit [der Wäsche](what), bis ich fertig bin"
      - "erinnere mich [um 18 Uhr](when) daran, [die Blumen zu gießen](what), bis es erledigt ist"
      - "erinnere mich weiter, bis es erledigt ist"
      - "erinnere mich so lange an [die Rechnung](what), bis ich es erledigt habe"
