# Model-written.
description: 'Notizen speichern, finden und vergessen: „merk dir, dass der Ersatzschlüssel unter dem Topf liegt“'
intents:
  - name: notes.remember
    slots:
      text: {ask: "Was soll ich notieren?"}
    patterns:
      - "(merk[e] dir|notier[e]|speicher[e]) für (alle|uns|die familie|den haushalt|das team) [dass] {text}"
      - "(schreib[e]|speicher[e]) {text} in (unsere[n]|(die|den) gemeinsamen) notizen | [neue] gemeinsame notiz {text}"
      - "(merk[e] dir|dir merken) [dass] {text} | (notier[e] [dir]|speicher[e]|schreib[e] [dir] auf|halt[e] fest) dass
        {text}"
      - "(mach[e]|erstell[e]|speicher[e]) [mir|dir] eine [neue] notiz [[dass] {text}] | neue notiz [{text}] | notiz an
        mich {text}"
      - "(schreib[e]|speicher[e]) {text} in (meine[n]|die|den) notizen"
    examples:
      - "merk dir, dass [der Ersatzschlüssel unter dem Topf liegt](text)"
      - "neue Notiz: [das Auto steht auf Ebene 3](text)"
    reply: |-
      Notiert{{ {"shared": " (gemeinsam)", "private": " (privat)"}.get(side | default(""), "") }}: {{ saved }}
  - name: notes.search
    slots:
      query: {ask: "Wonach soll ich suchen?"}
    patterns:
      - "such[e] in (unseren|den gemeinsamen) notizen nach {query}"
      - "(such[e] in|durchsuch[e]) [meine[n]|den|die] notizen [nach {query}] | (find[e]|zeig[e] [mir]|such[e])
        [meine|die] notiz[en] (zu|zum|zur|über) {query}"
      - "was habe ich [mir|dir] (zu|zum|zur|über) {query} (notiert|aufgeschrieben|gesagt)"
    examples: ["such in meinen Notizen nach [WLAN](query)"]
    reply: |-
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (geteilt von " ~ note.shared ~ ")" if note.shared is defined }}
      {% else %}
      Zu „{{ query }}“ habe ich keine Notiz.
      {% endfor %}
  - name: notes.list
    patterns:
      - "[(zeig[e]|lies) [mir]] (unsere|[die] gemeinsame[n]) notizen [an|vor]"
      - "[(zeig[e]|lies|les[e]|nenn[e]|öffne|liste|sag[e]|gib) [mir]] [alle] [meine] [letzten] notizen
        [an|vor|auf|anzeigen] | welche notizen habe ich | was hast du dir [alles] gemerkt"
    examples: [zeig meine Notizen]
    reply: |-
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (geteilt von " ~ note.shared ~ ")" if note.shared is defined }}
      {% else %}
      Ich habe noch keine Notizen. Probier „merk dir, dass der Ersatzschlüssel unter dem Topf liegt“.
      {% endfor %}
      {% if more %}
      Das sind die neuesten. Für ältere sag „such in meinen Notizen nach …“.
      {% endif %}
  - name: notes.about_me
    patterns: ["was weißt du [so|noch] [alles] (über mich|von mir) | was hast du [dir] [alles] über mich (gemerkt|gespeichert)"]
    examples: [was weißt du über mich]
    reply: |-
      {% set notes = notes | rejectattr("shared", "defined") | list %}
      {% set fields = {"Dein Name": profile.name, "Dein Beruf": profile.job, "Deine Stadt": profile.city, "Deine Zeitzone": profile.timezone} %}
      {% for field, value in fields.items() if value %}
      {{ field }} ist {{ value }}.
      {% else %}
      {{ "Noch nichts. Probier „ich heiße Ada“ oder „merk dir, dass ich keinen Zucker nehme“." if not notes }}
      {% endfor %}
      {% for note in notes %}
      • {{ note.text | addressed(note.get("about")) }}
      {% endfor %}
      {% if more %}
      Das sind die neuesten Notizen. Für ältere sag „such in meinen Notizen nach …“.
      {% endif %}
  - name: notes.forget
    slots:
      which: {ask: "Welche Notiz?"}
    patterns:
      - "vergiss dass {which} | vergiss was ich [dir] über {which} (gesagt|erzählt) habe"
      - "(vergiss|lösch[e]|entfern[e]) (die|meine|eine) notiz [(zu|zum|zur|über|mit) {which}] | [die] notiz
        [(zu|zum|zur|über) {which}] löschen"
    examples: ["lösch die Notiz über [die Heizung](which)"]
    reply: |-
      {% if forgotten %}
      Vergessen{{ " (gemeinsam)" if side is defined }}: {{ forgotten | addressed(result.get("about")) }}
      {% elif ask_which %}
      Ich habe nichts vergessen, weil ich nicht sicher bin, welche du meinst. Sag „vergiss, dass“ und ihren Wortlaut:
      {% for note in ask_which %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (geteilt von " ~ note.shared ~ ")" if note.shared is defined }}
      {% endfor %}
      {% else %}
      So eine Notiz habe ich nicht, also habe ich nichts vergessen.
      {% endif %}
  - name: notes.correct
    patterns: ["(änder[e]|korrigier[e]|aktualisier[e]) (die|meine) notiz (zu|zum|zur|über) {which} (in|zu|auf) {text}"]
    reply: |-
      {% if saved %}
      Die Notiz lautet jetzt{{ " (gemeinsam)" if side is defined }}: {{ saved }}
      {% elif ask_which %}
      Ich habe nichts geändert, weil ich nicht sicher bin, welche du meinst:
      {% for note in ask_which %}
      • {{ note.text | addressed(note.get("about")) }}{{ " (geteilt von " ~ note.shared ~ ")" if note.shared is defined }}
      {% endfor %}
      {% else %}
      So eine Notiz habe ich nicht, also habe ich nichts geändert.
      {% endif %}
  - name: notes.share
    patterns:
      - "teil[e] (meine|die) notiz (zu|zum|zur|über) {which} [mit (allen|(der|meiner) familie|(dem|meinem) (haushalt|team))]"
    reply: |-
      {% if saved %}
      Jetzt mit deinem Haushalt geteilt: {{ saved }}
      {% elif ask_which %}
      Ich habe nichts geteilt, weil ich nicht sicher bin, welche du meinst:
      {% for note in ask_which %}
      • {{ note.text }}
      {% endfor %}
      {% else %}
      So eine private Notiz hast du nicht, also habe ich nichts geteilt.
      {% endif %}
replies:
  notes.share.undone: Die Notiz „{{ saved | truncate(200) }}“ ist wieder privat.
  notes.no_household: "Dafür braucht es einen Haushalt, und hier bist du in keinem. /household sagt mehr."
  notes.remember.undone: Die Notiz „{{ saved | truncate(200) }}“ habe ich nicht mehr.
  notes.forget.undone: Ich weiß wieder „{{ forgotten | addressed(result.get("about")) | truncate(200) }}“.
  notes.correct.undone: Die Notiz „{{ saved | truncate(200) }}“ hat wieder ihren alten Wortlaut.
  notes.too_long: Das ist zu lang für eine Notiz, deshalb habe ich nichts gespeichert. Versuch es in Teilen.
background:
  - weißt du noch, der Film von neulich
  - wie kann ich mir Namen besser merken
  - schreib eine Notiz an meinen Vermieter
  - ich habe mein Passwort vergessen
  - was weißt du über Peru
  - merk dir das
