# Model-written.
description: 'Erinnerungen, Timer und Wecker stellen: „erinnere mich um 17 Uhr an den Müll“'
intents:
  - name: reminder.set
    slots:
      when: {ask: "Wann soll ich dich erinnern?"}
      what: {ask: "Woran soll ich dich erinnern?"}
    patterns:
      - "[{when}] erinnere mich [{when}] [(an|ans|daran [dass]|dass) {what}] [{when}]"
      - "erinnere mich {when} {what} | erinnere mich [daran] {when} {what}"
      - "erinnere mich [{when}] [daran] dass ich [{when}] [noch] {what} (muss|soll|will|wollte)"
      - "(mich|erinnerst du mich) [{when}] [(an|ans) {what}] [{when}] erinnern | erinnerst du mich [{when}]
        (an|ans|daran) {what} | {when} (an|ans) {what} erinnern"
      - "mich [{when}] [daran] erinnern [{when}] [dass] {what} | [ich (möchte|will)] [{when}] (an|ans) {what} erinnert
        werden"
      - "(stell[e]|setz[e]|start[e]|erstell[e]|mach[e]|aktivier[e]|richte|leg[e]|schalt[e]|programmier[e]|ich
        (brauch[e]|bräuchte|will|möchte|hätte gern[e])) [mir] [eine] [neue] erinnerung [[für|auf] {when}] [ein|an]
        [(an|ans|für|dass|mit dem text) {what}] [[für] {when}] [ein|an]"
      - "[mir] [eine] [neue] erinnerung ([für] {when} [[an|ans|für] {what}]|(an|ans|für) {what} [für] {when})
        [stellen|setzen|erstellen|einrichten|anlegen]"
      - "neue erinnerung | [eine] [neue] erinnerung (erstellen|einrichten|anlegen|setzen)"
      - "lass mich [{when}] nicht vergessen [{when}] {what} | (sag|gib) mir {when} bescheid (dass ich {what}
        (muss|soll)|wegen {what})"
      - "ich muss {when} [noch] {what} erinnere mich [daran]"
    examples:
      - "erinnere mich [um 17 Uhr](when) an [den Müll](what)"
      - "erinnere mich [morgen um 9 Uhr](when) daran, [die Rechnung zu bezahlen](what)"
      - "kannst du mich [in einer Stunde](when) an [die Wäsche](what) erinnern"
      - "erinnere mich [jeden Montag um 7 Uhr](when) an [die Mülltonne](what)"
    reply: &set >-
      Ich erinnere dich {{ repeats ~ ", zuerst " if repeats }}{{ time }}: {{ what }}
  - name: reminder.timer
    slots:
      when: {ask: "Für wie lange?"}
    patterns:
      - "(stell[e]|setz[e]|start[e]|erstell[e]|mach[e]|aktivier[e]|richte|leg[e]|schalt[e]|programmier[e]|ich
        (brauch[e]|bräuchte|will|möchte|hätte gern[e])) [mir|uns] [noch] [ein[e|en]|den|die|mein[e|en]]
        [neue[n]|zweite[n]|weitere[n]]
        (timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)
        ([[auf|für|über|von|mit] {when}] [ein|an]|(ein|an) (auf|für|über) {when})"
      - "[mir|uns] [noch] [ein[e|en]|den|die|mein[e|en]] [neue[r|n]|zweite[r|n]]
        (timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)
        ([auf|für|über|von|mit] {when}
        [(stellen|setzen|starten|erstellen|machen|aktivieren|einstellen|einrichten|anlegen|einschalten|anmachen|programmieren|ein|an)]|(stellen|setzen|starten|erstellen|einstellen|einrichten)
        [[auf|für|über|mit] {when}]) | neuer timer"
      - "[(stell[e]|setz[e]|start[e]|erstell[e]|mach[e]|aktivier[e]|richte|leg[e]|schalt[e]|programmier[e]|ich
        (brauch[e]|bräuchte|will|möchte|hätte gern[e]))] [mir|uns] [ein[e|en]|den|die|mein[e|en]] [neue[r|n]] {when}
        [lange[n|r]]
        (timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)
        [(für [den|die|das]|fürs|(namens|mit [dem] namen|mit der bezeichnung|genannt)) {what}]
        [(stellen|setzen|starten|erstellen|machen|aktivieren|einstellen|einrichten|anlegen|einschalten|anmachen|programmieren|ein|an)]"
      - "[(stell[e]|setz[e]|start[e]|erstell[e]|mach[e]|aktivier[e]|richte|leg[e]|schalt[e]|programmier[e]|ich
        (brauch[e]|bräuchte|will|möchte|hätte gern[e]))] [mir|uns] [ein[e|en]|den|die|mein[e|en]] [neue[r|n]]
        (timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)
        [auf|für|über|von|mit] {when} [ein|an] (für [den|die|das]|fürs|(namens|mit [dem] namen|mit der
        bezeichnung|genannt)|und nenn[e] ihn) {what}
        [(stellen|setzen|starten|erstellen|machen|aktivieren|einstellen|einrichten|anlegen|einschalten|anmachen|programmieren|ein|an)]"
      - "[(stell[e]|setz[e]|start[e]|erstell[e]|mach[e]|aktivier[e]|richte|leg[e]|schalt[e]|programmier[e]|ich
        (brauch[e]|bräuchte|will|möchte|hätte gern[e]))] [mir|uns] [ein[e|en]|den|die|mein[e|en]] [neue[r|n]]
        (timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)
        (für [den|die|das]|fürs|(namens|mit [dem] namen|mit der bezeichnung|genannt)) {what} [auf|für|über|von|mit]
        {when}
        [(stellen|setzen|starten|erstellen|machen|aktivieren|einstellen|einrichten|anlegen|einschalten|anmachen|programmieren|ein|an)]"
      - "[(stell[e]|setz[e]|start[e]|erstell[e]|mach[e]|aktivier[e]|richte|leg[e]|schalt[e]|programmier[e]|ich
        (brauch[e]|bräuchte|will|möchte|hätte gern[e]))] [mir|uns] [ein[e|en]|den|die|mein[e|en]] {what} timer
        [auf|für|über|von|mit] {when}
        [(stellen|setzen|starten|erstellen|machen|aktivieren|einstellen|einrichten|anlegen|einschalten|anmachen|programmieren|ein|an)]"
      - "(stell[e]|setz[e]|start[e]|erstell[e]|mach[e]|aktivier[e]|richte|leg[e]|schalt[e]|programmier[e]|ich
        (brauch[e]|bräuchte|will|möchte|hätte gern[e])) [mir|uns] (einen|den) {when} {what} timer [ein|an] |
        [(stell[e]|start[e]|setz[e]|erstell[e]) [den|einen]] timer {what} [auf|für] {when} [ein|stellen|starten]"
      - "(stell[e]|setz[e]|start[e]|erstell[e]|mach[e]|aktivier[e]|richte|leg[e]|schalt[e]|programmier[e]|ich
        (brauch[e]|bräuchte|will|möchte|hätte gern[e])) [mir|uns] für {when} (einen|den) timer [(für|(namens|mit [dem]
        namen|mit der bezeichnung|genannt)) {what}] [ein|an] | zähl[e] [von] {when} (runter|herunter|rückwärts)"
      - "(sag[e]|gib) [mir] (in {when} bescheid|{when} bescheid|bescheid wenn {when}
        (um|rum|vorbei|vergangen|abgelaufen) (sind|ist))"
    examples:
      - "stell einen Timer [auf 10 Minuten](when)"
      - "Timer [für eine halbe Stunde](when)"
      - "starte einen Timer [für 8 Minuten](when) für [die Nudeln](what)"
    reply: >-
      Timer gestellt: {{ seconds | duration }}{{ " (" ~ what ~ ")" if what }}. Er endet {{ time }}.
  - name: reminder.alarm
    slots:
      when: {ask: "Für wie viel Uhr?"}
    patterns:
      - "(stell[e]|setz[e]|start[e]|erstell[e]|mach[e]|aktivier[e]|richte|leg[e]|schalt[e]|programmier[e]|ich
        (brauch[e]|bräuchte|will|möchte|hätte gern[e])) [mir|uns] [[für] {when}] [noch] [ein[e|en]|den|die|mein[e|en]]
        [neuen|zweiten] (wecker|alarm|weckruf) [auf|für] {when} [auf {when}] [ein|an] [(namens|mit [dem] namen|mit der
        bezeichnung|genannt) {what}]"
      - "(stell[e]|setz[e]|start[e]|erstell[e]|mach[e]|aktivier[e]|richte|leg[e]|schalt[e]|programmier[e]|ich
        (brauch[e]|bräuchte|will|möchte|hätte gern[e])) [mir|uns] [[für] {when}] [einen|den|meinen] [neuen]
        (wecker|weckruf) [ein] | neuer wecker | [mir] [ein[e|en]|den|die|mein[e|en]] wecker (stellen|einstellen)"
      - "[mir|uns] [[für] {when}] [ein[e|en]|den|die|mein[e|en]] [neue[r|n]] (wecker|alarm|weckruf) [auf|für] {when}
        [(stellen|setzen|starten|erstellen|machen|aktivieren|einstellen|einrichten|anlegen|einschalten|anmachen|programmieren|ein|an)]
        [(namens|mit [dem] namen|mit der bezeichnung|genannt) {what}] | [mir] [für] {when} [einen|den] wecker
        [stellen]"
      - "[(stell[e]|setz[e]|start[e]|erstell[e]|mach[e]|aktivier[e]|richte|leg[e]|schalt[e]|programmier[e]|ich
        (brauch[e]|bräuchte|will|möchte|hätte gern[e]))] [mir] [ein[e|en]|den|die|mein[e|en]] wecker [auf|für] {when}
        (für|fürs|zum) {what} [stellen]"
      - "[{when}] (weck[e]|weckst du) (mich|uns) [{when}] [auf] | (mich|uns) {when} (wecken|aufwecken) | [ich
        (möchte|will|muss)] {when} geweckt werden"
      - "ich muss {when} (aufstehen|raus|wach sein) [weck[e] mich|stell[e] [mir] (den|einen) wecker] | lass den wecker
        {when} klingeln"
    examples:
      - "weck mich [um 6:30 Uhr](when)"
      - "stell den Wecker [auf halb sieben](when)"
      - "Wecker [werktags um 6 Uhr](when)"
    reply: >-
      Dein Wecker{{ " (" ~ what ~ ")" if what }} klingelt {{ repeats ~ ", zuerst " if repeats }}{{ time }}.
  - name: reminder.list
    slots:
      kind: &listed_kind
        values:
          timer: &timer_words [timer, timers, timern, küchentimer, countdown, countdowns, eieruhr, küchenuhr, kurzzeitwecker, küchenwecker]
          alarm: &alarm_words [wecker, weckers, weckern, alarm, alarme, weckruf, weckrufe]
    patterns:
      - "[(zeig[e]|lies|les[e]|nenn[e]|öffne|liste|sag[e]|gib) [mir]|was sind|wie lauten] [alle] [meine|die]
        [aktiven|aktuellen|offenen|anstehenden] erinnerungen [[für|von] {day}]
        [an|auf|vor|anzeigen|zeigen|auflisten|vorlesen]"
      - "((zeig[e]|lies|les[e]|nenn[e]|öffne|liste|sag[e]|gib) [mir] [alle] [meine[n]|die|den]|meine|alle [meine])
        [aktiven|laufenden|gestellten] {kind} [[für] {day}] [an|auf|anzeigen] | [aktive|laufende] {kind}
        (anzeigen|auflisten) | (aktive|laufende) {kind}"
      - "(welche[r|n]|wie viele|was für) (erinnerungen|{kind}) (habe ich|gibt es|sind|ist|laufen|läuft|stehen) [[für]
        {day}] [noch|gerade] [gestellt|aktiv|an|eingestellt|gesetzt]"
      - "(habe ich|gibt es|ist|sind|läuft|laufen) [[für] {day}] [noch|gerade|schon] [ein[e|en]|irgendwelche|der|mein]
        (erinnerung[en]|{kind}) [[für] ({day}|{when})] [noch] [gestellt|aktiv|an|eingestellt|gesetzt]"
      - "wann (klingelt|geht) [{day}] (mein|der) [nächste[r]] {kind} [{day}] [los] | (auf|für) (wann|wie viel uhr)
        (ist|steht) (mein|der) {kind} [gestellt]"
      - "woran (sollst|wolltest|wirst) du mich [{day}] [noch] erinnern"
    examples:
      - zeig meine Erinnerungen
      - "welche [Wecker](kind) sind gestellt"
    reply: &pending |-
      {% set kinds = {"reminder": "Erinnerung", "timer": "Timer", "alarm": "Wecker"} %}
      {% if about is defined and pending and not found %}
      Zu „{{ about }}“ finde ich nichts. Du hast:
      {% elif (day is defined or when is defined or length is defined) and pending and not found %}
      Dafür ist nichts gestellt. Du hast:
      {% endif %}
      {% for one in pending %}
      #{{ one.id }} {{ one.what or kinds[one.kind] }}{{ " (" ~ kinds[one.kind] ~ ")" if one.what and one.kind != "reminder" }}:
      {{- " noch " ~ one.seconds | duration ~ "," if one.kind == "timer" }} {{ one.repeats ~ ", als Nächstes " if one.repeats }}{{ one.time }}
      {% else %}
      {% if from_others is not defined %}
      Du hast {{ "keinen " ~ kinds[kind] ~ " gestellt" if kind is defined and kind != "reminder" else "keine Erinnerungen" }}.
      {% endif %}
      {% endfor %}
      {{ from_others if from_others is defined }}
  - name: reminder.find
    slots:
      kind: *listed_kind
    patterns:
      - "(habe ich|gibt es) [schon] eine erinnerung (an|ans|für|zu|zum|zur|wegen) {about} | wann ist (meine|die)
        (erinnerung (an|ans|für) {about}|{about} erinnerung)"
      - "wie (lange|viel zeit|viele minuten) (läuft|hat|braucht|dauert|geht|bleibt|bleiben|verbleibt|ist|sind|habe
        ich) [noch] [auf|bei|beim|für|vom|von|im] [der|de(m|n)|mein[em|en]] ({about} {kind}|{kind} [für|(namens|mit
        [dem] namen|mit der bezeichnung|genannt)] {about}) [noch] [übrig]"
      - "[wie ist|was ist] [der|die] (status|stand|restzeit|verbleibende zeit) [von|vom|für|beim|auf]
        [de(m|r|n|s)|mein(em|er|en|es|e)] ({about} {kind}|{kind} [für|(namens|mit [dem] namen|mit der
        bezeichnung|genannt)] {about})"
      - "(wie (steht|weit ist)|was macht|wie steht es um) (der|den|mein[en]) {about} {kind} | wann
        (ist|klingelt|endet) (der|mein) {about} {kind} [fertig|abgelaufen|um] | wie lange noch (beim|auf dem|für den)
        {about} {kind} | {about} {kind} status | wie lange [dauert es] [noch] bis (der|mein) {about} {kind}
        (klingelt|abläuft|endet|fertig ist)"
    reply: *pending
  - name: reminder.left
    patterns:
      - "wie (lange|viel zeit) [ist|bleibt] noch [übrig] | restzeit"
      - "wie (lange|viel [zeit]|viele minuten)
        [läuft|laufen|hat|braucht|dauert|geht|bleibt|bleiben|verbleibt|ist|sind|habe ich] [noch]
        [auf|bei|beim|für|vom|von|im|am] [der|die|de(m|n)|mein[e|em|en|er]] ([{length}]
        ((timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)|timern)|timer
        (für|über|von|mit) {length}) [noch] [übrig]"
      - "[wie ist|was ist|(zeig[e]|lies|les[e]|nenn[e]|öffne|liste|sag[e]|gib) [mir]] [der|die|den]
        (status|stand|restzeit|restlaufzeit|verbleibende zeit) [von|vom|für|beim|bei|auf]
        [de(m|r|n|s)|mein(em|er|en|es|e)] ([{length}]
        ((timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)|timers|timern)|timer[s]
        (für|über|von|mit) {length}) [an] | [{length}] timer (status|stand|restzeit)"
      - "(wie (steht|weit ist)|was macht|wie steht es (um|mit)) (der|de(n|m)|mein[en|em]) [{length}] timer | wann
        (ist|klingelt|endet|läuft) (der|mein) [{length}] timer [fertig|abgelaufen|um|vorbei|zu ende|ab]"
      - "wie lange [dauert es] [noch] bis (der|mein) [{length}] timer (klingelt|abläuft|endet|(fertig|abgelaufen|um)
        ist)"
    reply: *pending
  - name: reminder.cancel
    slots:
      kind: &kind
        values: {reminder: &reminder_words [erinnerung, erinnerungen], timer: *timer_words, alarm: *alarm_words}
    patterns:
      - "(lösch[e]|entfern[e]|stopp[e]|stop|beende|deaktivier[e]|storniere|streich[e]|cancel|verwirf)
        [den|die|das|der|mein[e|en]] [laufenden|aktuellen] ({kind} [(für|um|von|auf) {when}|[für|von] {day} [um
        {when}]]|{when} {kind})"
      - "(brich|brech[e]|schalt[e]|mach[e]|stell[e]) [den|die|das|der|mein[e|en]] [laufenden|aktuellen] ({kind}
        [(für|um|von|auf) {when}|[für|von] {day} [um {when}]]|{when} {kind}) [wieder] (ab|aus)"
      - "[den|die|das|der|mein[e|en]] [laufenden|aktuellen] ({kind} [(für|um|von|auf) {when}|[für|von] {day} [um
        {when}]]|{when} {kind}) [wieder]
        (löschen|entfernen|stoppen|stopp|stop|beenden|deaktivieren|stornieren|streichen|abbrechen|ausschalten|ausmachen|ausstellen|abstellen|abschalten|verwerfen|aus)"
      - "(lösch[e]|entfern[e]|stopp[e]|stop|beende|deaktivier[e]|storniere|streich[e]|cancel|verwirf)
        [den|die|das|der|mein[e|en]] {kind} [an|ans|für|zum|zur|wegen|(namens|mit [dem] namen|mit der
        bezeichnung|genannt)] {which} |
        (lösch[e]|entfern[e]|stopp[e]|stop|beende|deaktivier[e]|storniere|streich[e]|cancel|verwirf)
        [den|die|das|der|mein[e|en]] {which} {kind}"
      - "(brich|brech[e]|schalt[e]|mach[e]|stell[e]) [den|die|das|der|mein[e|en]] ({kind} [an|für|(namens|mit [dem]
        namen|mit der bezeichnung|genannt)] {which}|{which} {kind}) (ab|aus)"
      - "[den|die|das|der|mein[e|en]] ({kind} [an|ans|für|(namens|mit [dem] namen|mit der bezeichnung|genannt)]
        {which}|{which} {kind})
        (löschen|entfernen|stoppen|stopp|stop|beenden|deaktivieren|stornieren|streichen|abbrechen|ausschalten|ausmachen|ausstellen|abstellen|abschalten|verwerfen|aus)"
      - "ich brauch[e] (den|die|das|der|mein[e|en]) [{when}] {kind} [{day}] nicht mehr | {day} kein[en] {kind} |
        kein[en] {kind} [für] {day}"
    examples:
      - "stopp den [Timer](kind)"
      - "schalte den [Wecker](kind) aus"
      - "lösch die [Erinnerung](kind) an [den Zahnarzt](which)"
    reply: &cancelled |-
      {% set kinds = {"reminder": "Erinnerung", "timer": "Timer", "alarm": "Wecker"} %}
      {% if declined is defined %}
      {{ declined }}
      {% elif choices is defined %}
      {{ "Was davon meinst du?" if choices | length > 1 else "Meinst du das hier?" }}
      {%- if ask_which | length > choices | length %} Für spätere sag „meine Erinnerungen“ und dann „lösche Erinnerung“ mit der Nummer.{% endif %}
      {% elif ask_which is defined %}
      {{ "Ich habe nichts gelöscht, weil nichts passt. Du hast:" if ask_which else "Du hast keine " ~ (kinds[kind] if kind is defined and kind != "reminder" else "Erinnerungen") ~ ", also gibt es nichts zu löschen." }}
      {% elif cancelled %}
      Gelöscht:
      {% endif %}
      {% for one in (cancelled if ask_which is not defined else [] if choices is defined else ask_which) %}
      #{{ one.id }} {{ one.what or kinds[one.kind] }}: {{ one.repeats ~ ", als Nächstes " if one.repeats }}{{ one.time }}
      {% endfor %}
      {% for one in skipped %}
      {{ one.what or kinds[one.kind] }}: fällt {{ one.skipped }} aus. Es klingelt wieder {{ one.time }}.
      {% endfor %}
      {% for one in ending %}
      #{{ one.id }} {{ one.what or kinds[one.kind] }} klingelt jetzt {{ one.repeats }}.
      {% endfor %}
  - name: reminder.stop
    patterns: ["erinnere mich nicht (mehr|länger) (an|ans|daran) {which}", "hör[e] auf mich (an|ans) {which} zu erinnern"]
    reply: *cancelled
  - name: reminder.cancel_timer
    patterns:
      - "(lösch[e]|entfern[e]|stopp[e]|stop|beende|deaktivier[e]|storniere|streich[e]|cancel|verwirf)
        [den|die|das|der|mein[e|en]] ({length}
        (timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)|(timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)
        (für|über|von|mit|auf) {length})"
      - "(brich|brech[e]|schalt[e]|mach[e]|stell[e]) [den|die|das|der|mein[e|en]] ({length}
        (timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)|(timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)
        (für|über|von|mit|auf) {length}) (ab|aus)"
      - "[den|die|das|der|mein[e|en]] ({length}
        (timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)|(timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)
        (für|über|von|mit|auf) {length})
        (löschen|entfernen|stoppen|stopp|stop|beenden|deaktivieren|stornieren|streichen|abbrechen|ausschalten|ausmachen|ausstellen|abstellen|abschalten|verwerfen|aus)"
    reply: *cancelled
  - name: reminder.cancel_number
    patterns:
      - "(lösch[e]|entfern[e]|stopp[e]|stop|beende|deaktivier[e]|storniere|streich[e]|cancel|verwirf)
        (erinnerung|timer|wecker) [nummer|nr] {which} | (erinnerung|timer|wecker) [nummer|nr] {which}
        (löschen|entfernen)"
    reply: *cancelled
  - name: reminder.cancel_all
    slots: {kind: *kind}
    patterns:
      - "(lösch[e]|entfern[e]|stopp[e]|stop|beende|deaktivier[e]|storniere|streich[e]|cancel|verwirf) (alle|sämtliche)
        [meine] [laufenden|aktiven] {kind} [[für|von] {day}]"
      - "(brich|brech[e]|schalt[e]|mach[e]|stell[e]) (alle|sämtliche) [meine] [laufenden|aktiven] {kind} [[für|von]
        {day}] (ab|aus)"
      - "(alle|sämtliche) [meine] [laufenden|aktiven] {kind} [[für|von] {day}]
        (löschen|entfernen|stoppen|stopp|stop|beenden|deaktivieren|stornieren|streichen|abbrechen|ausschalten|ausmachen|ausstellen|abstellen|abschalten|verwerfen|aus)"
    reply: *cancelled
  - name: reminder.cancel_day
    patterns: ["(lösch[e]|streich[e]) alles (für|von) {day} | alles (für|von) {day} (löschen|streichen)"]
    reply: *cancelled
  - name: reminder.skip
    slots: {kind: *kind}
    patterns:
      - "überspring[e] [{day}] [den|die|das|der|mein[e|en]] [nächste[n]] [{when}|{which}] {kind} [[für] {day}|einmal]"
      - "(lass|setz[e]) [{day}] [den|die|das|der|mein[e|en]] [nächste[n]] [{when}|{which}] {kind} [[für] {day}|einmal]
        (aus|ausfallen)"
      - "[den|die|das|der|mein[e|en]] [nächste[n]] {kind} [[für] {day}|einmal] (überspringen|auslassen|aussetzen) |
        überspring[e] die {kind} (an|für) {which} [{day}]"
    reply: *cancelled
  - name: reminder.end
    slots: {kind: *kind}
    patterns:
      - "(beende|stopp[e]) (den|die|das|der|mein[e|en]) [tägliche[n]|wöchentliche[n]|{which}] {kind} nach [dem]
        {after} | nach [dem] {after} kein[e|en] {kind} mehr"
      - "erinnere mich nach [dem] {after} nicht mehr (an|ans) {which}"
      - "(beende|stopp[e]|lösch[e]) (den|die|das|der|mein[e|en]) (wiederkehrende[n] [{which}] {kind}|{kind} serie)"
    reply: *cancelled
  - name: reminder.move
    slots:
      kind: &moved_kind
        values: {reminder: *reminder_words, alarm: *alarm_words}
    patterns:
      - "(verschieb[e]|verleg[e]|änder[e]) ([den|die|das|der|mein[e|en]] [{at}] {kind} [(für|von) {day}] [von
        {at}]|(den|die|das|der|mein[e|en]) ({which} {kind}|{kind} (an|ans|für) {which})|erinnerung [nummer] {number})
        auf ({when}|{to_day})"
      - "(verschieb[e]|verleg[e]) (den|die|das|der|mein[e|en]) {which} auf ({when}|{to_day})"
      - "[den|die|das|der|mein[e|en]] [{at}] {kind} [von {at}] auf ({when}|{to_day})
        (verschieben|verlegen|ändern|umstellen) | stell[e] (den|die|das|der|mein[e|en]) [{at}] {kind} [von {at}] auf
        {when} um"
    reply: &changed |-
      {% if not changed %}
      {{ "Was davon meinst du?" if choices | length > 1 else "Meinst du das hier?" }}
      {% elif in_place_of is defined %}
      Dieses eine Mal klingelt es {{ changed.time }} statt {{ in_place_of }}{{ ": " ~ changed.what if changed.what else "." }}
      {% elif changed.paused %}
      Dein Timer ({{ changed.what }}) ist weiter pausiert.
      {% else %}
      {{ {"reminder": "Deine Erinnerung", "timer": "Dein Timer", "alarm": "Dein Wecker"}[changed.kind] }}{{ " (" ~ changed.what ~ ")" if changed.what }} klingelt jetzt
      {{- " " ~ (changed.repeats ~ ", als Nächstes " if changed.repeats else "") ~ changed.time }}.
      {% endif %}
  - name: reminder.shift
    slots:
      kind: *moved_kind
      way: {values: {later: [später, nach hinten], earlier: [früher, eher, nach vorne, nach vorn]}}
    patterns:
      - "(verschieb[e]|stell[e]|mach[e]|schieb[e]) [den|die|das|der|mein[e|en]] [{at}|{which}] {kind} [[für] {day}]
        [um] {seconds} {way}"
      - "[den|die|das|der|mein[e|en]] [{at}] {kind} [um] {seconds} {way} [stellen|verschieben]"
    reply: *changed
  - name: reminder.rename
    slots: {kind: *kind}
    patterns:
      - "(benenn[e]|nenn[e]) ([den|die|das|der|mein[e|en]] [{at}] {kind}|(den|die|das|der|mein[e|en]) {which}
        {kind}|erinnerung [nummer] {number}) in {what} um"
      - "[den|die|das|der|mein[e|en]] {kind} in {what} umbenennen | änder[e] den text (der|meiner) [{which}] {kind}
        (in|zu|auf) {what}"
    reply: *changed
  - name: reminder.extend
    slots: &timer_slots {seconds: {ask: "Um wie viel?"}}
    patterns:
      - "(verlänger[e]|erhöh[e]) [den|die|das|der|mein[e|en]] [{which}] timer [um [weitere] {seconds}] |
        [den|die|das|der|mein[e|en]] [{which}] timer [um] {seconds} (verlängern|erhöhen)"
      - "(füg[e]|gib) ([noch] {seconds} (zum|zu (dem|meinem)|dem) [{which}] timer|(dem|zum|meinem) [{which}] timer
        [noch] {seconds}) (hinzu|dazu|mehr)"
      - "{seconds} zum [{which}] timer (hinzufügen|dazu) | timer (plus {seconds}|{seconds} länger)"
    reply: &timer |-
      {% if not changed %}
      {{ "Welcher Timer?" if choices | length > 1 else "Meinst du diesen?" }}
      {% else %}
      Dein Timer{{ " (" ~ changed.what ~ ")" if changed.what }}
      {{- " ist pausiert. Restzeit: " if changed.paused else " läuft noch " }}{{ changed.seconds | duration }}.
      {{- " Er endet " ~ changed.time ~ "." if not changed.paused }}
      {% endif %}
  - name: reminder.shorten
    slots: *timer_slots
    patterns:
      - "(verkürz[e]|kürz[e]|verringer[e]|reduzier[e]) [den|die|das|der|mein[e|en]] [{which}] timer um {seconds} |
        [den|die|das|der|mein[e|en]] [{which}] timer [um] {seconds} (verkürzen|kürzen|verringern|reduzieren)"
      - "(zieh[e]|nimm|entfern[e]) {seconds} (vom|von (dem|meinem)) [{which}] timer [ab|weg] | {seconds} vom [{which}]
        timer abziehen | timer (minus {seconds}|{seconds} kürzer)"
    reply: *timer
  - name: reminder.pause
    patterns:
      - "(pausier[e]|unterbrich) [(den|die|das|der|mein[e|en]) [{which}]]
        (timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)
        | halt[e] [(den|die|das|der|mein[e|en]) [{which}]]
        (timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)
        an | [den|die|das|der|mein[e|en]] [{which}]
        (timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)
        (pausieren|anhalten|unterbrechen|pause) | timer {which} (pausieren|anhalten)"
    reply: *timer
  - name: reminder.resume
    patterns:
      - "setz[e] [(den|die|das|der|mein[e|en]) [{which}]]
        (timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)
        fort | lass [(den|die|das|der|mein[e|en]) [{which}]]
        (timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)
        (weiterlaufen|weiter laufen) | [den|die|das|der|mein[e|en]] [{which}]
        (timer|küchentimer|countdown|eieruhr|küchenuhr|kurzzeitwecker|küchenwecker|kurzzeitmesser|zeitmesser|zeitschaltuhr)
        (fortsetzen|weiter|weiterlaufen lassen) | timer {which} fortsetzen"
    reply: *timer
  - name: reminder.occasion
    slots:
      what:
        pattern: '(?:(?:den|meinen|unseren) )?(?:\w+s )?(?:\d+\. )?(?:geburtstag|hochzeitstag|jahrestag|namenstag)(?: (?:von|meiner|meines) \w+)?'
      repeat: {values: {FREQ=YEARLY: [jedes jahr, jährlich, alljährlich]}}
    patterns:
      - "erinnere mich [{repeat}] ({when} an {what}|an {what} {when}) [{repeat}]"
      - "mich [{repeat}] {when} an {what} erinnern"
    reply: >-
      Du hast keine Uhrzeit genannt, also erinnere ich dich {{ repeats ~ ", zuerst " if repeats }}{{ time }}: {{ what }}
  - name: reminder.extend_it
    patterns:
      - "[mach] [noch] {seconds} (mehr|länger|dazu|drauf) | (noch|plus|weitere) {seconds} | verlänger[e] [ihn] um
        {seconds} | um {seconds} verlängern"
    reply: *timer
  - name: reminder.shorten_it
    patterns: ["[mach] {seconds} (weniger|kürzer) | zieh[e] {seconds} ab | verkürz[e] [ihn] um {seconds}"]
    reply: *timer
  - name: reminder.pause_it
    patterns: ["[kurz] (pause|pausieren|anhalten) | pausier[e] [ihn] | halt[e] [ihn] [kurz] an"]
    reply: *timer
  - name: reminder.resume_it
    patterns: ["[mach] weiter | fortsetzen | weitermachen | setz[e] ihn fort | [lass ihn] weiterlaufen"]
    reply: *timer
  - name: reminder.left_on_it
    patterns: ["wie lange [läuft er|dauert es|hat er] noch | wie viel [zeit] (ist|bleibt) noch [übrig]"]
    reply: *pending
  - name: reminder.stop_it
    patterns: ["(stopp[e]|lösch[e]|beende) ihn | (brich|mach[e]|schalt[e]|stell[e]) ihn (ab|aus)"]
    reply: *cancelled
  - name: reminder.skip_it
    slots: {kind: {values: {alarm: [wecker], reminder: [erinnerung]}}}
    patterns: ["[aber] ({day} nicht|nicht {day}) | {day} (auslassen|überspringen|aussetzen) | überspring[e] ({day}|ihn|sie|den nächsten)"]
    reply: *cancelled
  - name: reminder.cancel_it
    patterns: ["(lösch[e]|entfern[e]|streich[e]) (ihn|sie|es|das)"]
    reply: *cancelled
  - name: reminder.cancel_one
    patterns: ["(lösch[e]|stopp[e]|entfern[e]) (den|die) (mit|für) {which}"]
    reply: *cancelled
  - name: reminder.event
    offer: "Soll ich dich am {{ when | date }} um {{ when | time }} Uhr erinnern: {{ what }}?"
    reply: *set
  - name: reminder.snooze
    patterns:
      - "(schlummern|schlummer|snooze|snoozen) [[für] {seconds}] | [noch] {seconds} (schlummern|snoozen)"
      - "erinnere mich ([in] {seconds}|später) (nochmal|noch einmal|wieder|erneut) [daran] | erinnere mich
        (nochmal|erneut) [in {seconds}]"
    reply: "Verschoben um {{ seconds | duration }}. Ich melde mich {{ time }} wieder{{ ': ' ~ what if what else '.' }}"
replies:
  reminder.time: >-
    {{ {0: "heute", 1: "morgen", -1: "gestern"}.get(days) or "am " ~ due | date(local=false) }}
    {{- " um " ~ due | time(local=false) ~ " Uhr" if not whole_day }}{{ " " ~ zone if zone == "UTC" }}{{ " (" ~ zone ~ ")" if zone and zone != "UTC" }}
  reminder.set.undone: >-
    {{ {"reminder": "Deine Erinnerung", "timer": "Dein Timer", "alarm": "Dein Wecker"}[kind] }}{{ " (" ~ what ~ ")" if what }} klingelt nicht.
  reminder.snooze.undone: >-
    {{ {"reminder": "Deine Erinnerung", "timer": "Dein Timer", "alarm": "Dein Wecker"}[kind] }}{{ " (" ~ what ~ ")" if what }} schlummert nicht mehr.
  reminder.edit.undone: &as_before >-
    {{ {"reminder": "Deine Erinnerung", "timer": "Dein Timer", "alarm": "Dein Wecker"}[changed.kind] }}{{ " (" ~ changed.what ~ ")" if changed.what }} ist wieder wie vorher.
  reminder.timer.undone: *as_before
  reminder.cancel.undone: |
    {% set kinds = {"reminder": "Erinnerung", "timer": "Timer", "alarm": "Wecker"} %}
    {% set all = cancelled + skipped + ending %}
    {% for one in all %}{{ kinds[one.kind] }}{{ " (" ~ one.what ~ ")" if one.what }}{{ ", " if not loop.last }}{% endfor %} {{ "klingeln" if all | length > 1 else "klingelt" }} wie vorher.
  reminder.paused: pausiert
  reminder.label: >-
    {{ what | truncate(30, end="…") or {"reminder": "Erinnerung", "timer": "Timer", "alarm": "Wecker"}[kind] }}, {{ time }}{{ " (wiederholt sich)" if repeats }}
  reminder.rule: |-
    {% set each, units = {"MINUTELY": ("jede Minute", "Minuten"), "HOURLY": ("jede Stunde", "Stunden"), "DAILY": ("jeden Tag", "Tage"),
       "WEEKLY": ("jede Woche", "Wochen"), "MONTHLY": ("jeden Monat", "Monate"), "YEARLY": ("jedes Jahr", "Jahre")}[frequency] %}
    {% macro comma(loop) %}{{ "" if loop.first else " und " if loop.last else ", " }}{% endmacro %}
    {% macro nth(n) %}{{ {1: "ersten", 2: "zweiten", 3: "dritten", 4: "vierten", 5: "fünften", -1: "letzten", -2: "vorletzten"}.get(n) or (n ~ "." if n > 0 else -n ~ ".-letzten") }}{% endmacro %}
    {% set days %}{% for day in weekdays %}{{ comma(loop) }}{{ day | weekday_name }}{% endfor %}{% endset %}
    {% set days = "Werktag" if weekdays == [0, 1, 2, 3, 4] else days %}
    {% if weekdays and interval == 1 and frequency in ("DAILY", "WEEKLY") %}jeden {{ days }}
    {%- else %}{{ each if interval == 1 else "alle " ~ interval ~ " " ~ units }}
    {%- if weeks %} am {% for week in weeks %}{{ comma(loop) }}{{ nth(week) }}{% endfor %} {{ days }}
    {%- elif weekdays and positions and not times %} am {% for n in positions %}{{ comma(loop) }}{{ nth(n) }}{% endfor %} {{ days | replace(" und ", " oder ") }}
    {%- elif weekdays %} {{ "an Werktagen" if days == "Werktag" else "am " ~ days }}{% endif %}
    {%- endif %}
    {%- for n in month_days %}{{ " am " if loop.first }}{{ comma(loop) }}{{ n ~ "." if n > 0 else nth(n) ~ " Tag" }}{% endfor %}
    {%- for n in months %}{{ " im " if loop.first }}{{ comma(loop) }}{{ n | month_name }}{% endfor %}
    {%- for at in times %}{{ " um " if loop.first }}{{ comma(loop) }}{{ at | time(local=false) }}{% endfor %}
    {%- for n in minutes %}{{ " zur Minute " if loop.first }}{{ comma(loop) }}{{ n }}{% endfor %}
    {%- for first, last in hours %}{{ comma(loop) or " " }}von {{ first | time(local=false) }} bis {{ last | time(local=false) }}{% endfor %}
    {%- if positions and (times or not weekdays or frequency == "WEEKLY" and interval == 1) %} (nur zum {% for n in positions %}{{ comma(loop) }}{{ nth(n) }}{% endfor %} dieser Termine){% endif %}
    {%- if count %}, {{ "einmal" if count == 1 else count ~ "-mal" }}{% endif %}
    {%- if until %} bis {{ until | date(local=false) }}{{ " um " ~ until | time(local=false) if "T23:59" not in until }}{% endif %}
    {%- for one in skipped %}{{ ", aber nicht " if loop.first else " oder " }}{{ one }}{% endfor %}
  reminder.due: >-
    ⏰ {{ {"reminder": "Erinnerung", "timer": "Die Zeit ist um", "alarm": "Wecker"}[kind] }}{{ ": " ~ what if what else "!" }}
    {{- " (verspätet, fällig war es " ~ time ~ ")" if late }}
  reminder.missing_information: 'Ich brauche erst deine Zeitzone und habe nichts gestellt. Sag mir, wo du bist: „ich wohne in Berlin“.'
  reminder.past: Dieser Zeitpunkt ist schon vorbei, deshalb habe ich nichts gestellt.
  reminder.too_far: Das liegt zu weit in der Zukunft, deshalb habe ich nichts gestellt.
  reminder.too_long: Das ist zu lang für eine Erinnerung, deshalb habe ich nichts gestellt.
  reminder.too_many: Du hast schon 100 Erinnerungen, mehr gehen nicht. Lösch zuerst eine.
  reminder.too_often: Eine Erinnerung kann sich höchstens alle 5 Minuten wiederholen, deshalb habe ich nichts gestellt.
  reminder.bad_rule: So kann ich eine Erinnerung nicht wiederholen, deshalb habe ich nichts gestellt.
  reminder.nothing_fired: Gerade hat nichts geklingelt, also gibt es nichts zu verschieben.
  reminder.bad_time: Mit dieser Zeit kann ich nichts anfangen, deshalb habe ich nichts geändert.
  reminder.not_found: So eine Erinnerung finde ich nicht, deshalb habe ich nichts geändert. „Meine Erinnerungen“ zeigt alle.
  reminder.no_change: Sag mir auch die neue Zeit oder den neuen Text, etwa „verschieb den Zahnarzt auf 16 Uhr“.
  reminder.no_one_time: Das klingelt mehrmals am Tag, deshalb habe ich nichts geändert. Lösch es und stell es neu.
  reminder.no_timer: So ein Timer läuft nicht.
  reminder.too_short: So viel Zeit hat der Timer nicht mehr, deshalb habe ich nichts geändert.
background:
  - erinnere mich daran, wer Faust geschrieben hat
  - du erinnerst mich an meinen Onkel
  - das erinnert mich an früher
  - ich erinnere mich an den Sommer
  - ich erinnere mich nicht
  - ich habe den Timer auf 10 Minuten gestellt
  - mein Rauchmelder piept ständig
  - schalte die Alarmanlage ein
  - aktiviere den Alarm
  - welche Eieruhr soll ich kaufen
  - mein Wecker hat nicht geklingelt
  - wie stelle ich den Wecker an meiner Uhr
  - stell den Wecker lauter
  - du gehst mir auf den Wecker
  - pausiere die Musik
  - überspring dieses Lied
  - mach das Licht in 10 Minuten aus
  - stell die Heizung auf 20 Grad
  - wie lange läuft das Spiel noch
  - sag mir Bescheid, wenn der Preis fällt
