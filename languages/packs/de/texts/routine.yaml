# Model-written.
description: "Dir etwas nach Plan schicken: „schick mir jeden Tag um 7 Uhr das Wetter“"
intents:
  - name: routine.create
    slots:
      when: {ask: "Wann soll ich es schicken?"}
      what: {ask: "Was soll ich dir schicken?"}
    patterns:
      - "((erstell[e]|mach[e]) eine [neue]|neue) routine | [eine] [neue] routine (erstellen|anlegen)"
    reply: |-
      Routine {{ id }} ist eingerichtet, {{ repeats ~ ", zuerst " if repeats }}{{ time }}: {{ what }}
      {{ "Sie braucht kein Modell." if kind == "direct" else "Sie nutzt jedes Mal das Modell." }}
      {{- " Trifft die Bedingung nicht zu, sage ich dazu nichts." if conditional }}
      {{ "Sag mir vorher deine Stadt, etwa „ich wohne in Berlin“." if needs_city }}
  - name: routine.list
    patterns:
      - "[zeig[e] [mir]|liste|was sind] [alle] [meine|unsere|die] routinen [an|auf|anzeigen]"
      - "(welche|wie viele) routinen (habe ich|hab ich|gibt es|laufen) | habe ich routinen | was kosten meine routinen"
    examples: ["welche Routinen sind aktiv", "was schickst du mir automatisch"]
    reply: |-
      {% for one in routines %}
      {{ one.id }}. {{ one.what }}
      {% if one.paused %}   Pausiert{{ {"failures": " nach wiederholten Fehlern", "operator": " vom Betreiber"}.get(one.paused, "") }}{{ " (" ~ one.repeats ~ ")" if one.repeats }}.
      {% else %}   {{ one.repeats ~ ", als Nächstes " if one.repeats }}{{ one.time }}.
      {% endif %}
         Kosten: {{ {"direct": "keine Modellaufrufe", "kept": "jedes Mal ein Modellaufruf", "agent": "das Modell läuft jedes Mal"}[one.kind] }}. Läufe: {{ one.firings }}
      {{- ", Modellaufrufe: " ~ one.model_calls ~ ", Tokens: " ~ one.tokens | number ~ (", $" ~ one.dollars | number(4) if one.dollars is not none else "") if one.model_calls }}.
      {{- " „Behalte Routine " ~ one.id ~ "“ macht sie günstiger." if one.offered }}
      {% else %}
      Du hast keine Routinen. Versuch „schick mir jeden Tag um 7 Uhr das Wetter“.
      {% endfor %}
      {{ "Du kannst sagen: „pausiere Routine 1“, „setze Routine 1 fort“, „verschiebe Routine 1 auf 8 Uhr“ oder „lösche Routine 1“." | replace("1", routines[0].id | string) if routines }}
  - name: routine.pause
    patterns:
      - "(pausier[e]|deaktivier[e]|unterbrich) ([die|meine] routine [[nummer] {number}]|(die|meine) {which} routine|[die|meine] routine (für|mit) [das|den|die|dem|der] {which}) | ([die|meine] routine [[nummer] {number}]|(die|meine) {which} routine|[die|meine] routine (für|mit) [das|den|die|dem|der] {which}) (pausieren|deaktivieren|anhalten)"
    examples: ["halte Routine [2](number) erst mal an"]
    reply: &paused |-
      {% for one in changed %}Routine {{ one.id }} ist pausiert: {{ one.what }}
      {% else %}Welche Routine?{% endfor %}
  - name: routine.pause_it
    patterns: ["pausier[e] (sie|das)"]
    reply: *paused
  - name: routine.pause_all
    patterns:
      - "(pausier[e]|deaktivier[e]|unterbrich) [alle] [meine|die] routinen | [alle] [meine|die] routinen (pausieren|deaktivieren|anhalten)"
  - name: routine.resume
    patterns:
      - "(setz[e] ([die|meine] routine [[nummer] {number}]|(die|meine) {which} routine|[die|meine] routine (für|mit) [das|den|die|dem|der] {which}) fort|(aktivier[e]|reaktivier[e]) ([die|meine] routine [[nummer] {number}]|(die|meine) {which} routine|[die|meine] routine (für|mit) [das|den|die|dem|der] {which}) [wieder]|starte ([die|meine] routine [[nummer] {number}]|(die|meine) {which} routine|[die|meine] routine (für|mit) [das|den|die|dem|der] {which}) wieder) | ([die|meine] routine [[nummer] {number}]|(die|meine) {which} routine|[die|meine] routine (für|mit) [das|den|die|dem|der] {which}) (fortsetzen|[wieder] aktivieren)"
    examples: ["lass Routine [1](number) wieder laufen"]
    reply: &resumed |-
      {% for one in changed %}Routine {{ one.id }} läuft wieder, als Nächstes {{ one.time }}: {{ one.what }}
      {% else %}Welche Routine?{% endfor %}
  - name: routine.resume_it
    patterns: ["setz[e] (sie|das) fort | (aktivier[e]|starte) (sie|das) wieder"]
    reply: *resumed
  - name: routine.resume_all
    patterns:
      - "(setz[e] [alle] [meine|die] routinen fort|(aktivier[e]|reaktivier[e]) [alle] [meine|die] routinen [wieder]|starte [alle] [meine|die] routinen wieder) | [alle] [meine|die] routinen (fortsetzen|[wieder] aktivieren)"
  - name: routine.cancel
    patterns:
      - "(lösch[e]|entfern[e]|beend[e]|stopp[e]) ([die|meine] routine [[nummer] {number}]|(die|meine) {which} routine|[die|meine] routine (für|mit) [das|den|die|dem|der] {which}) | ([die|meine] routine [[nummer] {number}]|(die|meine) {which} routine|[die|meine] routine (für|mit) [das|den|die|dem|der] {which}) (löschen|entfernen|beenden|stoppen)"
      - "schick[e] mir [das|die|den|meine] {which} nicht mehr"
    examples: ["Routine [3](number) brauche ich nicht mehr"]
    reply: |-
      {% for one in changed %}Routine {{ one.id }} ist gelöscht: {{ one.what }}
      {% else %}Welche Routine?{% endfor %}
  - name: routine.cancel_all
    patterns:
      - "(lösch[e]|entfern[e]|beend[e]|stopp[e]) [alle] [meine|die] routinen | [alle] [meine|die] routinen (löschen|entfernen|beenden|stoppen)"
  - name: routine.move
    slots: {when: {ask: "Auf wann?"}}
    patterns:
      - "(verschieb[e]|änder[e]|stell[e]|setz[e]|leg[e]) ([die|meine] routine [[nummer] {number}]|(die|meine) {which} routine|[die|meine] routine (für|mit) [das|den|die|dem|der] {which}) auf {when} | ([die|meine] routine [[nummer] {number}]|(die|meine) {which} routine|[die|meine] routine (für|mit) [das|den|die|dem|der] {which}) auf {when} (verschieben|ändern)"
    reply: &edited |-
      {% for one in changed %}Routine {{ one.id }} läuft jetzt {{ one.repeats ~ ", als Nächstes " if one.repeats }}{{ one.time }}{{ " (pausiert)" if one.paused }}: {{ one.what }}
      {% else %}Welche Routine?{% endfor %}
  - name: routine.reword
    patterns:
      - "änder[e] [die] routine [{number}] (zu|in|auf) schick[e] mir {what}"
    reply: *edited
  - name: routine.keep
    patterns:
      - "[ja] behalt[e] ([die] routine {number}|(die|diese) aufrufe) | routine {number} behalten"
    reply: |-
      {% for one in changed %}Routine {{ one.id }} behält diese Aufrufe und kostet nun jedes Mal einen Modellaufruf.
      {% else %}Welche Routine?{% endfor %}
replies:
  routine.change: |-
    {% for one in changed %}
    {% if action == "pause" %}Routine {{ one.id }} ist pausiert: {% elif action == "resume" %}Routine {{ one.id }} läuft wieder, als Nächstes {{ one.time }}: {% else %}Routine {{ one.id }} ist gelöscht: {% endif %}{{ one.what }}
    {% endfor %}
  routine.create.undone: "Routine {{ id }} läuft nicht."
  routine.change.undone: "Routine {{ changed | map(attribute='id') | join(', ') }}: wieder wie vorher."
  routine.time: "{{ due | datetime }}"
  routine.heading: |-
    🔁 {{ what | truncate(80, end="…") }}{{ " (verspätet, fällig war " ~ due | datetime ~ ")" if late }}
  routine.offer: |-
    Dafür waren nur diese Abfragen nötig:
    {% for call in calls %}
    • `{{ call | truncate(200) }}`
    {% endfor %}
    Sag „behalte Routine {{ id }}“, dann mache ich jedes Mal dieselben, mit nur einem Modellaufruf.
  routine.gave_up: "Ich habe Routine {{ id }} pausiert, weil sie {{ count }}-mal in Folge fehlschlug. Sag „setze Routine {{ id }} fort“, um es erneut zu versuchen."
  routine.no_model: "Ich habe nichts eingerichtet. Diese Anfrage braucht ein Sprachmodell, und keines ist verbunden. Ohne Modell kann ich schicken, was ich direkt beantworte, etwa das Wetter oder eine Liste."
  routine.no_model_now: "Diese Routine braucht ein Sprachmodell, und keines ist verbunden."
  routine.missing_information: "Ich brauche erst deine Zeitzone und habe nichts eingerichtet. Sag mir, wo du bist: „ich wohne in Berlin“."
  routine.past: "Dieser Zeitpunkt ist schon vorbei, deshalb habe ich nichts geändert."
  routine.too_far: "Das liegt zu weit in der Zukunft, deshalb habe ich nichts geändert."
  routine.too_long: "Das ist zu lang für eine Routine, deshalb habe ich nichts geändert."
  routine.too_many: "Du hast schon 20 Routinen, mehr geht nicht. Lösche erst eine."
  routine.too_often: "Eine Routine kann sich höchstens alle 5 Minuten wiederholen, deshalb habe ich nichts geändert."
  routine.too_costly: "Eine Routine, die das Modell braucht, kann höchstens einmal pro Stunde laufen, deshalb habe ich nichts geändert."
  routine.bad_rule: "So kann ich eine Routine nicht wiederholen, deshalb habe ich nichts geändert."
  routine.bad_time: "Mit dieser Zeit kann ich nichts anfangen, deshalb habe ich nichts geändert."
  routine.no_one_time: "Diese Routine läuft mehrmals am Tag. Nenne den ganzen Zeitplan, etwa „alle 2 Stunden“."
  routine.not_found: "Ich habe keine solche Routine gefunden und nichts geändert. /routines zeigt sie alle."
  routine.no_offer: "Für diese Routine gibt es keine Aufrufe zum Behalten. Ich biete sie nach einem Lauf an, der nur Abfragen brauchte."
background:
  - was ist eine gute Morgenroutine
  - wie bekomme ich mehr Routine beim Autofahren
