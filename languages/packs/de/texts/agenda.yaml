# Model-written.
description: "Termine, Geburtstage und deine eigenen Kalender führen (/calendar): „was steht heute an“"
intents:
  - name: agenda.show
    slots:
      calendar: &calendar
        values:
          my calendar: [mein Kalender, meinen Kalender, meinem Kalender, meine Agenda, meiner Agenda, meinen Terminkalender, meinem Terminkalender]
          our calendar: [unser Kalender, unseren Kalender, unserem Kalender, Familienkalender, den Familienkalender, dem Familienkalender, gemeinsamen Kalender, den gemeinsamen Kalender, Teamkalender, den Teamkalender]
          the calendar: [Kalender, den Kalender, dem Kalender, Terminkalender]
      period: &period
        values:
          week: [diese Woche, dieser Woche, die Woche]
          next week: [nächste Woche, kommende Woche, nächster Woche]
          weekend: [Wochenende, dieses Wochenende, das Wochenende]
          next weekend: [nächstes Wochenende]
          month: [diesen Monat, diesem Monat]
          next month: [nächsten Monat]
          upcoming: [demnächst, die nächsten Tage, den nächsten Tagen]
    patterns:
      - "was (steht|liegt) [bei (mir|uns)] [am|für|in] ({day}|{period}) [bei (mir|uns)] [so|alles|noch] (an|auf dem programm) | was steht an"
      - "was (habe ich|hab ich|haben wir) [am|für|in] ({day}|{period}) [so|alles|noch] [vor|geplant|für termine]"
      - "was (steht|ist|habe ich) [[am|für] ({day}|{period})] (in|im) {calendar} [[am|für] ({day}|{period})]"
      - "[zeig[e] [mir]|öffne] {calendar} [[für|am|von] ({day}|{period})]"
      - "[zeig[e] [mir]|was sind] (meine|unsere) termine [[für|am|von] ({day}|{period})] | termine [für|am] ({day}|{period}) | meine agenda"
      - "(welche termine (habe ich|hab ich|haben wir) [am|in] ({day}|{period})|(habe ich|hab ich|haben wir) [am] ({day}|{period}) [irgendwelche] termine)"
    examples: ["was steht [heute](day) an"]
    reply: &show |-
      {% for date, ones in events | groupby("day") %}
      {{ headings[date] }}:
      {% for one in ones %}
      • {{ one.time }} {{ one.title }}{{ " (" ~ one.note ~ ")" if one.note }}
      {% endfor %}
      {% else %}
      {{ span }}: Es ist nichts geplant{{ ", soweit ich sehen kann" if not free }}.
      {% endfor %}
      {% if more %}… und {{ more }} weitere. Frag nach einem einzelnen Tag.{{ "\n" }}{% endif %}
      {{ caveat }}
  - name: agenda.upcoming
    patterns:
      - "[meine] (nächsten|kommenden|anstehenden) termine | (nächste|kommende|anstehende) termine"
    reply: *show
  - name: agenda.free
    slots:
      period: *period
    patterns:
      - "(bin ich|sind wir) [am] ({day}|{period}|{when}) (frei|verfügbar|beschäftigt|verplant)"
      - "(habe ich|hab ich|haben wir) [am] ({day}|{period}|{when}) (zeit|frei|[schon] (etwas|was) vor|einen termin)"
    reply: |-
      {{ span }}: {{ "Du hast Zeit." if free else "Du hast etwas vor." if events else "Das kann ich nicht sicher sagen." }}
      {% for one in events %}
      • {{ headings[one.day] ~ ", " if period is defined }}{{ one.time }} {{ one.title }}{{ " (" ~ one.note ~ ")" if one.note }}
      {% endfor %}
      {{ caveat }}
  - name: agenda.birthdays
    slots:
      period: *period
    patterns:
      - "wer hat [am] ({day}|{period}) geburtstag | [welche] geburtstage [stehen] [am] [{period}] [an] | (nächste|anstehende) geburtstage"
    reply: |-
      {% for one in events %}
      • {{ headings[one.day] }}: {{ one.title }}
      {% else %}
      {{ span }}: Ich weiß von keinem Geburtstag.
      {% endfor %}
      {{ caveat }}
  - name: agenda.find
    patterns:
      - "(wann|um wie viel uhr|an welchem tag) ist (der|die|das|mein|meine|unser|unsere) [nächste[r|s]] [termin (beim|bei|mit)] {which} [termin]"
      - "wann (habe|hab) ich [den termin (beim|bei)] {which} | wann muss ich (zum|zur) {which}"
    examples: ["wann ist der [Zahnarzt](which)"]
    reply: &found |-
      {% for one in events %}
      {{ one.title }}: {{ one.time }}{{ " (" ~ one.note ~ ")" if one.note }}
      {% else %}
      Ich sehe keinen kommenden Termin.
      {% endfor %}
      {{ caveat }}
  - name: agenda.next
    patterns:
      - "[(wann|was) ist] (mein|unser) nächster termin | was steht als nächstes an"
    reply: *found
  - name: agenda.find_birthday
    patterns:
      - "wann hat [mein|meine] {which} geburtstag | wann ist (mein geburtstag|{which} geburtstag|der geburtstag von {which}) | wann (habe|hab) ich geburtstag"
    reply: *found
  - name: agenda.add
    slots:
      calendar: *calendar
      title: {ask: "Wie heißt der Termin?"}
      when: {ask: "Wann ist der Termin?"}
    patterns:
      - "(trag[e]|schreib[e]|setz[e]|füg[e]|pack[e]|notier[e]) [mir] [[für] {when}] [den|die|das|einen|eine|ein] {title} [[für] {when}] [für {seconds}] (in|zu|im|zum) {calendar} [[für] {when}] [für {seconds}] [ein|hinzu]"
      - "trag[e] [mir] ([für] {when} [den|die|das|einen|eine|ein] {title}|[den|die|das|einen|eine|ein] {title} [für] {when}) [für {seconds}] ein"
      - "{title} {when} [für {seconds}] in {calendar} [eintragen]"
      - "((erstell[e]|mach[e]|plan[e]) [mir] einen [neuen]|neuer) termin [{title} [für] {when}|[für] {when} [{title}]] [für {seconds}]"
    examples: ["trag [Zahnarzt](title) [morgen um 15 Uhr](when) in [meinen Kalender](calendar) ein"]
    reply: &added |-
      {% if choices is defined %}
      Wann beginnt der Termin?
      {% else %}
      In {{ place }} eingetragen: {{ event.title }}, {{ event.time }}{{ ", " ~ repeats if repeats }}.
      {% endif %}
  - name: agenda.put
    patterns:
      - "(plan[e]|füg[e]) [einen|eine|ein] {title} {when} [für {seconds}] [ein|hinzu]"
      - "(ich (habe|hab)|wir haben) {when} [einen|eine|ein] {title} | {when} ((habe|hab) ich|haben wir) [einen|eine|ein] {title}"
    reply: *added
  - name: agenda.add_day
    slots:
      calendar: *calendar
    patterns:
      - "(trag[e]|schreib[e]|setz[e]|füg[e]|pack[e]|notier[e]) [mir] ([den|die|das|einen|eine|ein] {title} [für|vom|von] {day} [bis [zum] {last}]|[für] {day} [den|die|das|einen|eine|ein] {title}) [ganztägig] (in|zu|im|zum) {calendar} [ein|hinzu]"
      - "neuer termin {title} [vom] {day} [bis [zum] {last}] [ganztägig]"
    reply: *added
  - name: agenda.add_hours
    slots:
      calendar: *calendar
    patterns:
      - "(trag[e]|schreib[e]|setz[e]|füg[e]|pack[e]|notier[e]) [mir] ([den|die|das|einen|eine|ein] {title} [{day}] von {since} bis {until}|{day} von {since} bis {until} [den|die|das|einen|eine|ein] {title}) ((in|zu|im|zum) {calendar} [ein|hinzu]|ein)"
      - "neuer termin {title} [{day}] von {since} bis {until}"
    reply: *added
  - name: agenda.birthday
    slots:
      calendar: *calendar
    patterns:
      - "([mein|meine] {name} hat|ich (habe|hab)) {day} geburtstag"
      - "(mein geburtstag|{name} geburtstag|der geburtstag von {name}) ist [der] ({day}|{born})"
    reply: *added
  - name: agenda.add_birthday
    slots:
      calendar: *calendar
    patterns:
      - "trag[e] {name} geburtstag {day} [(in|zu|im|zum) {calendar}] ein"
    reply: *added
  - name: agenda.move
    slots:
      calendar: *calendar
    patterns:
      - "(verschieb[e]|verleg[e]) [den|die|das|meinen|meine|mein|unseren|unsere|unser] (termin [(beim|bei|mit) {which}]|{which} termin) [[von] {day}] auf ({when}|{to_day})"
      - "(verschieb[e]|verleg[e]) [den|die|das|meinen|meine|mein|unseren|unsere|unser] {which} ((in|im) {calendar}|[von] {day}) auf ({when}|{to_day})"
    reply: &changed |-
      {% if choices is defined %}
      {{ "Welchen meinst du?" if choices | length > 1 else "Meinst du diesen?" }}
      {% else %}
      Jetzt in {{ place }}{{ ", nur dieses Mal" if once }}: {{ event.title }}, {{ event.time }}.
      {% endif %}
  - name: agenda.rename
    patterns:
      - "benenn[e] den termin {which} in {title} um"
    reply: *changed
  - name: agenda.share
    patterns:
      - "teil[e] (den|meinen) termin {which} [mit (der familie|dem haushalt|dem team)]"
    reply: *changed
  - name: agenda.remove
    slots:
      calendar: *calendar
    patterns:
      - "(lösch[e]|entfern[e]|streich[e]|nimm) [den|die|das|meinen|meine|mein|unseren|unsere|unser] {which} [{day}] (aus|von|im) {calendar} [raus]"
      - "(lösch[e]|entfern[e]|streich[e]) (den|meinen) (termin [[beim|bei|mit] {which}]|{which} termin) [{day}] [{at}]"
      - "sag[e] (den|meinen) termin [[beim|bei|mit] {which}] [{day}] [{at}] ab"
    reply: &removed |-
      {% if choices is defined %}
      {{ "Welchen meinst du?" if choices | length > 1 else "Meinst du diesen?" }}
      {% else %}
      Aus {{ place }} gelöscht: {{ event.title }}, {{ "mit allen Wiederholungen" if all else event.time }}.
      {% endif %}
  - name: agenda.cancel
    patterns:
      - "sag[e] [den|die|das|meinen|meine|mein|unseren|unsere|unser] {which} [{day}] ab"
    reply: *removed
  - name: agenda.move_it
    patterns:
      - "(verschieb[e]|verleg[e]) (ihn|das|es|sie) auf ({when}|{to_day})"
    reply: *changed
  - name: agenda.remove_it
    patterns:
      - "lösch[e] (ihn|das|es|sie) | sag[e] (ihn|das|es|sie) ab"
    reply: *removed
  - name: agenda.calendars
    patterns:
      - "welche kalender sind verbunden | [meine] verbundene[n] kalender | kalender verbinden"
    reply: &calendars |-
      {% if added %}Verbunden: {{ added | listing }}.{{ "\n" }}{% endif %}
      {% for one in calendars %}
      {{ loop.index }}. {{ one.name }}{{ " (neue Termine kommen hierher)" if one.takes_new else " (nur lesbar)" if not one.writable }}
      {% else %}
      Es ist kein Kalender verbunden, also speichere ich deine Termine selbst.
      {% endfor %}

      /calendar add ADRESSE liest eine ICS- oder webcal-Adresse.
      /calendar add ADRESSE BENUTZER PASSWORT liest und schreibt CalDAV.
      {% if calendars %}
      /calendar remove 1 trennt einen. Mit /calendar use 1 kommen neue Termine dorthin, mit 0 bleiben sie bei mir.
      {% endif %}
  - name: agenda.connect
    patterns:
      - "(verbinde|abonniere) [meinen|diesen|den] kalender {secret}"
    reply: *calendars
replies:
  agenda.day: '{{ {0: "heute", 1: "morgen"}.get(ahead) or day | date }}'
  agenda.hours: >-
    {% if start and end %}{{ start | time }}–{{ end | time }}
    {%- elif start %}{{ "ab " if goes_on }}{{ start | time }}
    {%- elif end %}bis {{ end | time }}
    {%- else %}ganztägig:{% endif %}
  agenda.when: '{{ days | join(" bis ") }}{{ ", " ~ hours if hours }}'
  agenda.span: >-
    {{ days | join(" bis ") }}{{ " um " ~ at | time ~ " Uhr" if at else ", " ~ {"dawn": "frühmorgens", "morning": "vormittags", "noon": "mittags", "afternoon": "nachmittags", "evening": "abends", "night": "abends"}[part] if part }}
  agenda.repeats: >-
    {{ {"DAILY": "jeden Tag", "WEEKLY": "jede Woche", "MONTHLY": "jeden Monat", "YEARLY": "jedes Jahr"}[frequency] if plain else "wiederkehrend" }}
  agenda.place: >-
    {{ "eurem gemeinsamen Kalender" if shared else "deinem Kalender „" ~ calendar ~ "“" if calendar else "deinem eigenen Kalender" if in_household else "deinem Kalender" }}
  agenda.shared_mark: Haushalt
  agenda.caveat: |-
    {% if down %}Ich konnte {{ down | listing }} nicht lesen, daher fehlen vielleicht Termine.{{ "\n" }}{% endif %}
    {% if partial %}Einige Termine in {{ partial | listing }} waren nicht lesbar.{{ "\n" }}{% endif %}
    {% if in_utc %}Die Zeiten sind in UTC, bis du mir sagst, wo du wohnst.{% endif %}
  agenda.birthday_word: Geburtstag
  agenda.birthday_title: '{{ "Mein" if own else name[:1] | upper ~ name[1:] ~ ("" if name[-1] in "sxzß" else "s") }} Geburtstag'
  agenda.whole_series: Alle
  agenda.add.undone: '{{ event.title }} steht nicht mehr in {{ place }}.'
  agenda.move.undone: '{{ event.title }} ist wieder wie vorher.'
  agenda.remove.undone: '{{ event.title }} steht wieder in {{ place }}.'
  agenda.calendars.undone: deine Kalender sind wieder wie vorher verbunden.
  agenda.private_only: >-
    Kalender verbindest du im privaten Chat mit mir.
    {{- " Ich habe davon nichts gespeichert, aber die Gruppe hat es vielleicht gesehen: Ändere das Passwort oder die Adresse." if exposed }}
  agenda.not_found: So etwas finde ich in deinen Terminen nicht.
  agenda.unsure: So etwas finde ich nicht, aber einer deiner Kalender war nicht lesbar.
  agenda.missing_information: 'Ich brauche zuerst deine Zeitzone. Sag mir, wo du bist: „ich wohne in Wien“.'
  agenda.past: Diese Zeit ist schon vorbei, also habe ich nichts geändert.
  agenda.bad_time: Mit dieser Zeit kann ich nichts anfangen, also habe ich nichts geändert.
  agenda.bad_rule: So kann ich einen Termin nicht wiederholen, also habe ich nichts eingetragen.
  agenda.too_long: Das ist zu lang für den Titel eines Termins.
  agenda.too_many: Du hast schon 500 kommende Termine, mehr geht nicht.
  agenda.changed_state: Der Termin wurde gerade auf dem Server geändert, also habe ich ihn so gelassen.
  agenda.read_only: Dieser Kalender ist nur lesbar, also habe ich nichts geändert.
  agenda.no_household: Du bist in keinem Haushalt. „/household create“ legt einen an.
  agenda.not_shareable: Der Termin steht in einem verbundenen Kalender, daher kann ich ihn nicht in den gemeinsamen verschieben.
  agenda.unreachable: Der Kalenderserver hat nicht geantwortet, daher hat es vielleicht nicht geklappt. Versuch es später noch einmal.
  agenda.unreadable: Unter dieser Adresse konnte ich keinen Kalender lesen. Gib für CalDAV danach Benutzer und Passwort an.
  agenda.login: Der Kalenderserver hat den Benutzer oder das Passwort abgelehnt.
  agenda.refused: >-
    Ich rufe nur öffentliche Adressen auf und sende Passwörter nur über https. Wer diesen Bot betreibt, kann einen Heimserver mit
    OFFHAND_WEB_ALLOWED_HOSTS erlauben.
  agenda.bad_address: Das ist keine Kalenderadresse. Sie beginnt mit https:// oder webcal://.
  agenda.no_secret: Die Adresse dieses Kalenders habe ich nicht. Schick sie mir im privaten Chat mit „/calendar add“.
  agenda.no_calendar: Einen Kalender mit dieser Nummer gibt es nicht. /calendar zeigt alle.
  agenda.too_many_calendars: Es lassen sich höchstens 12 Kalender verbinden. Gib die Adresse eines einzelnen an oder trenne einen.
background:
  - wann ist der nächste Vollmond
  - wann ist die Zeitumstellung
  - wann ist das Finale
  - wann ist mein Paket da
  - wann hat Goethe Geburtstag
  - was läuft heute im Kino
  - sag die Bestellung ab
  - mach mir einen Termin beim Bürgeramt
  - ich habe heute Kopfschmerzen
  - ich habe morgen um 15 Uhr keine Zeit
  - ich habe heute um 13 Uhr gegessen
  - wann ist Pfingsten
