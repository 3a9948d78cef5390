# Model-written.
description: 'Einheiten umrechnen: „5 Meilen in km“'
intents:
  - name: units.convert
    slots:
      target: {ask: "In welche Einheit?"}
    patterns:
      - "[(was|wie viel) (ist|sind|ergibt|ergeben)|rechne [mir]|wandle|konvertiere] [{amount}] {source} (in|zu|nach)
        {target} [um|umrechnen|umwandeln|umgerechnet]"
      - "wie viel[e] {target} (sind|ist|hat|haben|ergeben|ergibt|entsprechen|entspricht|(sind|passen) in) [{amount}]
        {source} | {amount} {source} (sind|ist) wie viel[e] {target}"
      - "rechne {amount} {source} um | {amount} {source} umrechnen"
    examples:
      - "[5](amount) [Meilen](source) in [km](target)"
      - "wie viele [Zentimeter](target) sind [12](amount) [Zoll](source)"
    reply: "{{ given }} = {{ equals }}"
replies:
  units.incompatible: Diese Einheiten messen Verschiedenes, deshalb kann ich sie nicht umrechnen.
  units.unknown_unit: Diese Einheit kenne ich nicht.
  units.too_cold: Das liegt unter dem absoluten Nullpunkt.
  units.too_large: Diese Menge ist zu groß.
background:
  - wie viele Kilometer sind es bis Leipzig
  - wie viel Gramm Eiweiß hat ein Ei
  - wie viele Tassen Kaffee sind zu viel
  - wandle diese Datei in PDF um
