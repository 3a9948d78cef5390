# Model-written.
description: 'Saludar y despedirme: «buenos días»'
intents:
  - name: smalltalk.greeting
    patterns:
      - "(hola|holaa|holi|holis|buenas|hey|ey|saludos|buen día|[muy] (buenos días|buenas tardes))
        [(hola|holaa|holi|holis|buenas|hey|ey|saludos|buen día|[muy] (buenos días|buenas tardes))|buenas noches|a
        todos|de nuevo] | [(hola|holaa|holi|holis|buenas|hey|ey|saludos|buen día|[muy] (buenos días|buenas tardes))]
        [(hola|holaa|holi|holis|buenas|hey|ey|saludos|buen día|[muy] (buenos días|buenas tardes))] (qué tal
        [estás|todo|te va|tu día|el día]|cómo (estás|andas|vas|te va|va todo|has estado|te encuentras)|qué
        (onda|hubo|hay de nuevo)|quiubo|todo bien|(estás|hay alguien) ahí) [hoy] | mucho gusto"
    examples: [hola, buenos días]
    reply: '¡Hola{{ ", " ~ profile.name if profile.name }}! ¿En qué te ayudo?'
  - name: smalltalk.goodbye
    patterns:
      - "[eso es todo|me voy|me tengo que ir|te dejo] (adiós|chao|chau|bye|hasta (luego|mañana|pronto|la
        próxima|otra|la vista)|nos vemos [luego|mañana|pronto]|hablamos (luego|mañana|después)|cuídate|buenas
        noches|que (descanses|tengas [un] buen día)) [(adiós|chao|chau|bye|hasta (luego|mañana|pronto|la
        próxima|otra|la vista)|nos vemos [luego|mañana|pronto]|hablamos (luego|mañana|después)|cuídate|buenas
        noches|que (descanses|tengas [un] buen día))] | [ya] me (voy [a dormir|a la cama]|tengo que ir|despido) |
        tengo que irme"
    examples: [hasta luego, buenas noches]
    reply: '¡Hasta luego{{ ", " ~ profile.name if profile.name }}!'
  - name: smalltalk.thanks
    patterns:
      - "[genial|perfecto|excelente|listo|muy bien|estupendo] ([muchas|muchísimas|mil|un millón de] gracias|te lo
        agradezco [mucho]|se agradece) [por (todo|(tu|la)
        (ayuda|respuesta|información|info)|ayudarme|avisar|avisarme|recordármelo)]"
      - "muy amable | buen trabajo | bien hecho"
    examples: [gracias, muchas gracias]
    reply: ¡De nada!
  - name: smalltalk.ack
    patterns:
      - "[ah|ok|vale|bueno] (ok|okey|oki|vale|dale|va|sale|bueno|bien|muy bien|está bien|de
        acuerdo|entendido|entiendo|ya veo|perfecto|genial|estupendo|excelente|guay|chévere|bárbaro|listo|hecho|ya
        está|jaja|jajaja|jeje)"
    reply: 👍
  - name: smalltalk.ack_emoji
    reply: 🙂
background:
  - cómo se dice hola en griego
  - escribe una nota de agradecimiento para mi vecina
  - no gracias
  - gracias por nada
  - cuántos años tienes
  - hola, tengo un problema con mi pedido
