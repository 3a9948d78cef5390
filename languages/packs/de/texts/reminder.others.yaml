# Model-written.
intents:
  - name: reminder.other
    slots:
      who: &who
        pattern: >-
          (?P<one>(?:(?:meine[nm]?|unsere[nm]?|die|den) )?(?!(?:mi(?:ch|r)|uns|di(?:ch|r)|sich|euch|ihn|ihm|ihr|ihnen|sie|es|ich|du|wir|er|mein\w*|unser\w*|de[mnrs]|die|das|dass|ein\w*|an|ans|am|um|in|im|ab|auf|daran|bitte|mal|doch|was|wie\w*|wer|wo|wann|warum|welche\w*|ob|wenn|etwas|nichts?|heute|morgen|später|jetzt|nochmal|immer|jede\w*|bescheid|hallo|danke|\w*termin\w*|meeting|treffen|und|zu)\b)\p{L}[\p{L}-]*)(?:(?:, (?&one))* und (?&one))?|alle anderen|die ganze Familie
      when: {ask: "Wann soll ich daran erinnern?"}
      what: {ask: "Woran soll ich erinnern?"}
    patterns:
      - "[{when}] erinnere {who} [{when}] (an|ans|daran [dass]|dass) {what} [{when}] | erinnere {who} [daran] {when}
        [{what}]"
      - "[{when}] {who} [{when}] ((an|ans) {what} [{when}] erinnern|daran erinnern [dass] {what})"
      - "(stell[e]|setz[e]|erstell[e]|mach[e]|schick[e]) ([eine] erinnerung für {who}|{who} eine erinnerung) [[für]
        {when}] (an|ans|dass) {what} [{when}]"
      - "sag[e] {who} {when} [bescheid] dass {what}"
    examples:
      - "erinnere [Bea](who) [um 17 Uhr](when) an [das Fischfutter](what)"
  - name: reminder.nag_other
    slots: {who: *who, when: &since {ask: "Ab wann?"}}
    patterns:
      - "erinnere {who} [{when}] [immer wieder|so lange] (an|ans|daran) {what} [{when}] bis (es erledigt ist|(er|sie) es
        (erledigt|gemacht) hat)"
  - name: reminder.tell
    slots:
      who:
        pattern: >-
          (?P<one>(?:(?:meine[mr]|unsere[mr]|de[mr]) |(?:den|meinen) (?=Kindern|Eltern|anderen))?(?!(?:mi(?:ch|r)|uns|di(?:ch|r)|sich|euch|ihn|ihm|ihr|ihnen|sie|es|ich|du|wir|er|mein\w*|unser\w*|de[mnrs]|die|das|dass|ein\w*|an|ans|am|um|in|im|ab|auf|daran|bitte|mal|doch|was|wie\w*|wer|wo|wann|warum|welche\w*|ob|wenn|etwas|nichts?|heute|morgen|später|jetzt|nochmal|immer|jede\w*|bescheid|hallo|danke|\w*termin\w*|meeting|treffen|und|zu)\b)\p{L}[\p{L}-]*)(?:(?:, (?&one))* und (?&one))?|allen anderen
    patterns:
      - "sag[e] {who} [bescheid] [dass] {what} | (richte {who} aus|gib {who} bescheid|schreib[e] {who} dass) [dass]
        {what}"
      - "{who} (sagen|ausrichten|bescheid (sagen|geben)) dass {what}"
    examples:
      - "sag [Bea](who), [das Essen ist fertig](what)"
  - name: reminder.nag
    slots: &nag {what: {ask: "Woran soll ich dich immer wieder erinnern?"}, when: *since}
    patterns:
      - "[und] erinnere mich [{when}] [immer wieder|weiter|so lange|solange] [(an|ans|daran) {what} [{when}]|daran] bis
        ((es|das) (erledigt|getan|gemacht) ist|ich (es|das) (erledigt|gemacht|getan) habe|ich (fertig bin|es
        (mache|tue)|erledigt sage))"
      - "(erinnere mich [{when}] (immer wieder|weiter)|nerv[e] mich [{when}]) [(an|ans|daran|mit) {what}|daran|damit]
        [bis ((es|das) (erledigt|getan|gemacht) ist|ich (es|das) (erledigt|gemacht|getan) habe|ich (fertig
        bin|es (mache|tue)|erledigt sage))] | erinnere mich {when} {what} bis ((es|das) (erledigt|getan|gemacht)
        ist|ich (es|das) (erledigt|gemacht|getan) habe|ich (fertig bin|es (mache|tue)|erledigt sage))"
    examples:
      - "erinnere mich an [den Müll](what), bis es erledigt ist"
  - name: reminder.set_and_nag
    slots: *nag
    patterns:
      - "erinnere mich [{when}] (an|ans|daran) {what} [{when}] und (erinnere mich (weiter|immer wieder)|nerv[e]
        mich|bleib dran) [bis ((es|das) (erledigt|getan|gemacht) ist|ich (es|das) (erledigt|gemacht|getan)
        habe|ich (fertig bin|es (mache|tue)|erledigt sage))]"
  - name: reminder.done
    patterns:
      - "hör auf [mich] zu (nerven|erinnern) | die erinnerung [(an|ans) {which}] ist erledigt"
  - name: reminder.done_it
    patterns:
      - "[ja|ok|okay] ([ist|schon|alles] erledigt|fertig|[ich] habe (es|ich) (erledigt|gemacht))"
  - name: reminder.decline
    slots:
      who: &sender
        pattern: >-
          (?!(?:mi(?:ch|r)|uns|di(?:ch|r)|sich|euch|ihn|ihm|ihr|ihnen|sie|es|ich|du|wir|er|mein\w*|unser\w*|de[mnrs]|die|das|dass|ein\w*|an|ans|am|um|in|im|ab|auf|daran|bitte|mal|doch|was|wie\w*|wer|wo|wann|warum|welche\w*|ob|wenn|etwas|nichts?|heute|morgen|später|jetzt|nochmal|immer|jede\w*|bescheid|hallo|danke|\w*termin\w*|meeting|treffen|und|zu|ton|musik|wecker|timer|handy|fernseher)\b)\p{L}[\p{L}-]*
    patterns:
      - "[[die] erinnerung [von {who}] [(an|ans) {which}]] ablehnen | [ich] lehn[e] [das|die erinnerung [von {who}]
        [(an|ans) {which}]] ab"
  - name: reminder.mute
    slots: {who: *sender}
    patterns:
      - "[(erinnerungen|nachrichten) von] {who} (stummschalten|stumm schalten) | schalt[e] [[die]
        (erinnerungen|nachrichten) von] {who} stumm | keine (erinnerungen|nachrichten) [mehr] von {who} [mehr]"
  - name: reminder.unmute
    slots: {who: *sender}
    patterns:
      - "[(erinnerungen|nachrichten) von] {who} (wieder (zulassen|erlauben)|entstummen|nicht mehr stummschalten) |
        stummschaltung (von|für) {who} aufheben | heb[e] die stummschaltung (von|für) {who} auf"
  - name: reminder.list_for
    slots: {about: *sender}
    patterns:
      - "[zeig[e] [mir]] [meine|die] erinnerungen (für|von) {about} | welche erinnerungen habe ich für {about}
        [gestellt]"
  - name: reminder.cancel_for
    slots: {which: *sender}
    patterns:
      - "erinnere {which} nicht mehr | (lösch[e]|entfern[e]) {which} erinnerung"
replies:
  reminder.other: |-
    {% if problem is defined %}{{ problem }}
    {% else %}Ich erinnere {{ names | listing or "dich" }} {{ repeats ~ ", zuerst " if repeats }}{{ time }}: {{ what }}{{ "\n" ~ note if note }}{% endif %}
  reminder.tell: |-
    {% if problem is defined %}{{ problem }}
    {% else %}Ich richte es {{ names | listing }} aus: {{ what }}{{ "\n" ~ note if note }}{% endif %}
  reminder.nag: |-
    Ich erinnere dich {{ repeats ~ ", zuerst " if repeats }}{{ time }}: {{ what }}
    Sag „erledigt“, dann höre ich auf.
  reminder.done: |-
    {% if choices is defined %}Was ist erledigt?
    {% elif done %}👍 Ich erinnere dich nicht mehr: {{ done }}
    {% elif bare is defined %}👍
    {% else %}Nichts wartet darauf, erledigt zu werden. „Meine Erinnerungen“ zeigt, was gestellt ist.{% endif %}
  reminder.decline: |-
    {% if choices is defined %}Welche lehnst du ab?
    {% elif declined %}Abgelehnt: {{ declined }}. Ich sage {{ name }} Bescheid.
    {% else %}Du hast keine solche Erinnerung von jemand anderem.{% endif %}
  reminder.mute: |-
    {% if problem is defined %}{{ problem }}
    {% elif muted %}Von {{ names | listing }} bekommst du keine Erinnerungen und Nachrichten mehr. „{{ who }} wieder zulassen“ hebt das auf.
    {% else %}Du bekommst wieder Erinnerungen und Nachrichten von {{ names | listing }}.{% endif %}
  reminder.other.undone: Ich erinnere {{ names | listing or "dich" }} nicht ({{ what }}).
  reminder.nag.undone: Ich erinnere dich nicht immer wieder ({{ what }}).
  reminder.done.undone: Ich erinnere dich weiter ({{ done }}).
  reminder.mute.undone: Für Erinnerungen von {{ names | listing }} gilt dasselbe wie vorher.
  reminder.for: "{{ time }}, für {{ names | listing }}"
  reminder.their_time: "{{ time }} in {{ zone }}, bei dir also {{ own }}"
  reminder.until_done: "{{ rule }} oder bis es erledigt ist"
  reminder.each_until_done: "{{ rule }}, jedes Mal bis es erledigt ist"
  reminder.there: Für {{ name }} in {{ zone }} ist das {{ time }}.
  reminder.from_others: |-
    Von anderen:
    {% for one in reminders %}
    • {{ one.sender }}: {{ one.what }}, {{ one.repeats ~ ", als Nächstes " if one.repeats }}{{ one.time }}
    {% endfor %}
  reminder.from: |-
    {% if kind == "message" %}💬 {{ name }} lässt ausrichten: {{ what }}{% else %}⏰ Erinnerung von {{ name }}: {{ what }}{% endif %}
    {{- " (verspätet, fällig war es " ~ time ~ ")" if late }}
  reminder.how_to_refuse: Du kannst „ablehnen“ oder „{{ name }} stummschalten“ sagen.
  reminder.how_to_stop: '{{ "Ich erinnere dich zum letzten Mal." if last else "Sag „erledigt“, dann höre ich auf." }}'
  reminder.was_declined: "{{ name }} hat abgelehnt: {{ what }}"
  reminder.was_done: "{{ name }} hat es erledigt: {{ what }}"
  reminder.was_not_sent: "{{ why }} Nicht zugestellt: {{ what }}"
  reminder.muted_you: "{{ name }} hat deine Erinnerungen und Nachrichten stummgeschaltet."
  reminder.had_enough: "{{ name }} hat binnen eines Tages {{ most }} Erinnerungen und Nachrichten von dir bekommen. Mehr geht nicht."
  reminder.no_household: >-
    Ich erreiche nur Mitglieder deines Haushalts, und du bist in keinem. Gründe einen mit /household create.
    {{- " Soll ich stattdessen dich erinnern?" if offer }}
  reminder.alone: >-
    In deinem Haushalt ist noch niemand sonst. Lade jemanden mit /household invite ein.{{ " Soll ich stattdessen dich erinnern?" if offer }}
  reminder.nobody: In deinem Haushalt heißt sonst niemand {{ name }}. Wen meinst du?
  reminder.several: Mehrere Mitglieder heißen {{ name }}. Wen meinst du?
  reminder.me: Stattdessen mich erinnern
  reminder.unknown_name: In deinem Haushalt heißt sonst niemand {{ who }}, also habe ich nichts getan. Siehe /household.
  reminder.nobody_to_reach: Ich erreiche nur Mitglieder deines Haushalts, und du hast dort niemanden. Siehe /household.
  reminder.not_a_message: Ich gebe nur deine eigenen Worte weiter und habe nichts gesendet. Schreib sie aus, etwa „sag Bea, das Essen ist fertig“.
  reminder.pestering: Eine Erinnerung für andere darf sich höchstens stündlich wiederholen. Ich habe nichts gestellt.
  reminder.too_many_for_one: Du hast schon 20 Erinnerungen für diese Person, mehr geht nicht. Lösche erst eine.
  reminder.past_there: Dort ist diese Zeit schon vorbei. Ich habe nichts gestellt.
background:
  - was soll ich Bea sagen
  - sag etwas Lustiges
  - sag Bea nichts von der Party
  - Jonas hat mich an die Milch erinnert
  - schalte den Fernseher stumm
