# Model-written.
description: 'Ein bisschen plaudern: „guten Morgen“'
intents:
  - name: smalltalk.greeting
    patterns:
      - "(hallo|hallöchen|huhu|moin [moin]|servus|grüezi|grüß (dich|gott)|tach|nabend|guten (morgen|tag|abend))
        [zusammen|du]"
      - "[hallo|hi|hey|moin|servus|na|guten (morgen|tag|abend)] (wie geht es [dir|ihnen] [so|heute]|wie läuft es
        [so|bei dir]|alles (gut|klar|fit) bei dir|bist du da|schön dich zu sehen)"
    examples: [hallo, guten Morgen, wie geht es dir]
    reply: 'Hallo{{ ", " ~ profile.name if profile.name }}! Was kann ich für dich tun?'
  - name: smalltalk.goodbye
    patterns:
      - "[das war es|ich muss los|also] (tschüss|tschüs|tschüssi|tschau|auf (wiedersehen|wiederhören)|gute nacht|mach
        es gut|bis (bald|später|dann|morgen|nachher|demnächst|zum nächsten mal)|schönen (tag|abend) [noch]|schlaf gut)
        [dann|bis (bald|später|dann|morgen)]"
      - "ich muss [jetzt] (los|gehen|weg) | ich bin dann weg"
    examples: [tschüss, bis morgen]
    reply: 'Tschüss{{ ", " ~ profile.name if profile.name }}!'
  - name: smalltalk.thanks
    patterns:
      - "[super|prima|perfekt|toll|klasse|cool|alles klar] (danke [dir|schön|sehr|vielmals]|dankeschön|(vielen
        [lieben]|besten|herzlichen|lieben|tausend) dank|ich danke dir) [dafür|für (alles|(die|deine) [schnelle]
        (hilfe|antwort|info|erinnerung))]"
      - "das (war|ist) [sehr] hilfreich | gut gemacht | du hast mir [sehr] geholfen"
    examples: [danke, vielen Dank]
    reply: Gern geschehen!
  - name: smalltalk.ack
    patterns:
      - "[ah|ach|ok|okay] (alles klar|verstanden|verstehe|gut|sehr gut|super|prima|toll|klasse|perfekt|passt|in
        ordnung|geht klar|mach ich|erledigt|gut zu wissen|ach so|achso|aha|klingt gut|ok|okay|cool)"
    reply: 👍
  - name: smalltalk.ack_emoji
    reply: 🙂
background:
  - wie sagt man hallo auf Griechisch
  - schreib eine Dankeskarte an meine Nachbarin
  - nein danke
  - danke für nichts
  - wie alt bist du
  - hallo, ich habe ein Problem mit meiner Bestellung
