# Model-written.
intents:
  - name: operator.call
    examples:
      - "ich möchte mit einem Menschen sprechen"
      - "kann ich mit einem Mitarbeiter reden"
      - "bitte einen echten Menschen"
      - "verbinde mich mit dem Kundenservice"
      - "ich will keinen Bot, sondern eine Person"
      - "Mitarbeiter bitte"
      - "gib mich an jemanden vom Team weiter"
      - "ist da auch ein Mensch, der mir helfen kann"
      - "hol mal einen Menschen dazu"
      - "ich brauche einen Berater"

background:
  - "wie spreche ich mit meinem Chef"
  - "wie viele Mitarbeiter hat Siemens"
