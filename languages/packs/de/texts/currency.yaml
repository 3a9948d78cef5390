# Model-written.
description: 'Geld umrechnen: „100 Dollar in Euro“'
intents:
  - name: currency.convert
    slots:
      target: {ask: "In welche Währung?"}
    patterns:
      - "[(was|wie viel) (ist|sind|kostet|kosten|macht|machen)|rechne [mir]|wechsle|tausch[e]] ([{amount}]
        {source}|{source} {amount}) (in|zu|nach) {target} [um|umrechnen|umgerechnet|wert]"
      - "wie viel[e] {target} (sind|ist|ergeben|entsprechen|kostet|(bekomme|kriege) ich für) [{amount}] {source} |
        {amount} {source} (sind|ist) wie viel[e] {target}"
      - "[wie (ist|steht)|was ist] [der] [aktuelle[r]] (wechselkurs|kurs|umrechnungskurs) [von|vom|zwischen] {source}
        [zu|zum|zur|in|und] {target} | wie steht (der|das) {source} (zum|zur|gegenüber dem) {target}"
      - "rechne {amount} {source} um | {amount} {source} umrechnen"
    examples:
      - "[100](amount) [Dollar](source) in [Euro](target)"
      - "wie viel sind [50](amount) [Euro](source) in [Franken](target)"
    reply: "{{ amount | number }} {{ source }} = {{ value | number }} {{ target }}, zum Referenzkurs von {{ date | date }} (Frankfurter)."
replies:
  currency.no_rate: Für diese Währungen habe ich keinen Kurs.
  currency.unknown_currency: Diese Währung kenne ich nicht.
  currency.too_large: Dieser Betrag ist zu groß.
  currency.busy: Der Kursdienst ist ausgelastet. Versuch es in einer Minute noch einmal.
  currency.unavailable: Ich komme gerade nicht an die Wechselkurse. Versuch es später noch einmal.
background:
  - überweise 50 Euro an meinen Bruder
  - welche Währung hat Ungarn
  - wo kann ich am Flughafen Geld wechseln
  - was war ein Dollar 1950 wert
  - wie steht der Bitcoin
