# Model-written.
alphabet: abcdefghijklmnopqrstuvwxyzäöüß
stemmer: german
spellings: {ä: ae, ö: oe, ü: ue, ß: ss}
heads: [timer, timers, liste, erinnerung]
contractions: {
  gibts: gibt es, gehts: geht es, wirds: wird es, ists: ist es, regnets: regnet es, schneits: schneit es, siehts: sieht es,
  stehts: steht es, läufts: läuft es, bleibts: bleibt es, machs: mach es, wars: war es, wärs: wäre es, kannste: kannst du,
  haste: hast du, wieviel: wie viel, wieviele: wie viele, wielange: wie lange, wie lang: wie lange, nen: einen, nem: einem,
  hab: habe, erinner: erinnere, errinnere: erinnere, errinere: erinnere, erinere: erinnere, errinner: erinnere, heut: heute,
  timerstatus: timer status, grade: gerade, dran: daran, nix: nichts}
endings: {"'s": es}
formats: {datetime: "{date}, {time}", "yes": ja, "no": nein, none: (nichts)}
