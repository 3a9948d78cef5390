# Model-written.
intents:
  - name: smalltalk.greeting
    examples:
      - "moin"
      - "servus"
      - "guten Abend"
      - "hallo, wie geht's"
      - "na, alles gut bei dir"
      - "grüß dich"
      - "einen wunderschönen guten Morgen"
      - "hallo, da bin ich wieder"
      - "wie war dein Tag"
      - "lange nicht gesehen"
      - "schönen guten Tag"
  - name: smalltalk.goodbye
    examples:
      - "bis später"
      - "gute Nacht"
      - "mach's gut"
      - "ich muss los, tschüss"
      - "das war's für heute"
      - "auf Wiedersehen"
      - "wir hören uns"
      - "schönen Abend noch"
      - "ich geh schlafen, bis morgen"
      - "man sieht sich"
  - name: smalltalk.thanks
    examples:
      - "danke schön"
      - "danke dir"
      - "super, danke"
      - "tausend Dank"
      - "danke für die Hilfe"
      - "das hat mir sehr geholfen"
      - "lieb von dir"
      - "besten Dank auch"
      - "du bist spitze"
