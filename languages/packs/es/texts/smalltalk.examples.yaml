# Model-written.
intents:
  - name: smalltalk.greeting
    examples:
      - "buenas"
      - "hola, qué tal"
      - "buenas tardes, cómo te va"
      - "hola amigo"
      - "qué pasa, cómo andas"
      - "cuánto tiempo sin hablar"
      - "encantado de conocerte"
      - "hola, ya volví"
      - "cómo amaneciste"
      - "qué cuentas"
      - "espero que estés bien"
  - name: smalltalk.goodbye
    examples:
      - "adiós"
      - "chau, nos vemos"
      - "me voy, hablamos mañana"
      - "eso es todo por hoy"
      - "fue un placer hablar contigo"
      - "hasta la próxima, un abrazo"
      - "que te vaya bien"
      - "me marcho ya"
      - "a dormir, que descanses"
  - name: smalltalk.thanks
    examples:
      - "mil gracias"
      - "gracias por la ayuda"
      - "te lo agradezco un montón"
      - "me has ayudado mucho"
      - "genial, gracias"
      - "eres un crack"
      - "gracias, justo lo que necesitaba"
      - "muy agradecida"
      - "qué amable, gracias"
