# Model-written.
intents:
  - name: clock.time
    examples:
      - "Uhrzeit"
      - "wie viel Uhr ist es"
      - "wie spät haben wir es"
      - "sag mir die Uhrzeit"
      - "weißt du, wie spät es ist"
      - "hast du die genaue Uhrzeit"
      - "wie spät ist es denn gerade"
      - "was ist die aktuelle Zeit"
      - "kannst du mir sagen, wie viel Uhr es ist"
      - "welche Uhrzeit haben wir"
      - "was zeigt die Uhr"
      - "wie spät"
      - "Zeitansage bitte"
      - "kannst du mir die Uhrzeit sagen"
      - "wie spät ist es in [New York](place)"
      - "Uhrzeit in [Sydney](place)"
      - "wie ist die Ortszeit in [Moskau](place)"
      - "wie viel Uhr haben die jetzt in [Peking](place)"
      - "aktuelle Zeit in [Japan](place)"
  - name: clock.date
    examples:
      - "Datum"
      - "welchen Tag haben wir"
      - "der Wievielte ist heute"
      - "was ist heute für ein Tag"
      - "wie lautet das heutige Datum"
      - "welcher Wochentag ist heute"
      - "sag mir das Datum"
      - "den Wievielten haben wir"
      - "welches Jahr haben wir"
      - "in welchem Monat sind wir"
      - "weißt du, welcher Tag heute ist"
      - "welches Datum ist in [Auckland](place)"
      - "kannst du mir das Datum nennen"
  - name: clock.date_and_time
    examples:
      - "Datum und Uhrzeit"
      - "sag mir Uhrzeit und Datum"
      - "welcher Tag ist heute und wie spät ist es"
  - name: clock.day
    examples:
      - "welcher Tag ist [morgen](at)"
      - "welches Datum haben wir [am Freitag](at)"
      - "auf welchen Wochentag fällt [der 24. Dezember](at)"
      - "der Wievielte ist [kommenden Montag](at)"
      - "was ist [in 10 Tagen](at) für ein Datum"
  - name: clock.past_day
    examples:
      - "welcher Tag war [gestern](at)"
      - "welches Datum war [letzten Freitag](at)"
      - "der Wievielte war [vorgestern](at)"
  - name: clock.convert
    examples:
      - "was ist [15 Uhr](at) in [Tokio](place)"
      - "wie spät ist es in [London](place), wenn es hier [18 Uhr](at) ist"
      - "[9 Uhr](at) in [Berlin](source) ist wie spät in [Chicago](place)"
  - name: clock.convert_from
    examples:
      - "rechne [14 Uhr](at) [London](source) nach [Sydney](place) um"
  - name: clock.convert_here
    examples:
      - "was ist [20 Uhr](at) in [New York](source) bei uns"
      - "wie spät ist es hier, wenn es in [Tokio](source) [9 Uhr](at) ist"
  - name: clock.zone
    examples:
      - "in welcher Zeitzone liegt [Denver](place)"
      - "Zeitzone von [Lissabon](place)"
      - "welche Zeitzone hat [Island](place)"
  - name: clock.difference
    examples:
      - "Zeitunterschied zu [Tokio](place)"
      - "wie groß ist die Zeitverschiebung zwischen [Berlin](source) und [New York](place)"
      - "wie viele Stunden ist uns [Sydney](place) voraus"
