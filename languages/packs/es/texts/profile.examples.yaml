# Model-written.
intents:
  - name: profile.update
    examples:
      - "mi nombre es [Carlos](name)"
      - "llámame [Pepe](name)"
      - "puedes llamarme [Lucía](name)"
      - "prefiero que me digas [Nacho](name)"
      - "mis amigos me dicen [Lupe](name)"
      - "de ahora en adelante llámame [Sofi](name)"
      - "dirígete a mí como [Andrés](name)"
      - "guarda mi nombre como [Inés](name)"
      - "cambia mi nombre a [Mateo](name)"
      - "me llamo [María José](name) y vivo en [Quito](city)"
      - "mi profesión es [carpintero](job)"
      - "trabajo como [soldador](job)"
      - "pon mi profesión como [farmacéutica](job)"
      - "ahora vivo en [Zaragoza](city)"
      - "nos mudamos a [Montevideo](city)"
      - "me he trasladado a [Bilbao](city)"
      - "mi casa está en [Medellín](city)"
      - "guarda [Rosario](city) como mi ciudad"
      - "actualiza mi ciudad a [Monterrey](city)"
  - name: profile.rename
    examples:
      - "quiero cambiar mi nombre"
      - "quiero que me llames de otra manera"
  - name: profile.set_job
    examples:
      - "soy [profesora](job)"
      - "trabajo de [camarero](job)"
  - name: profile.set_zone
    examples:
      - "mi zona horaria es [Madrid](timezone)"
      - "cambia mi zona horaria a [UTC-5](timezone)"
      - "usa el horario de [Bogotá](timezone) para mí"
      - "quiero corregir mi zona horaria"
  - name: profile.set_language
    examples:
      - "háblame en [inglés](language)"
      - "quiero que me respondas en [español](language)"
      - "cambia el idioma a [francés](language)"
  - name: profile.show
    examples:
      - "mi perfil"
      - "qué datos hay en mi perfil"
      - "qué [ciudad](field) tienes guardada como mía"
      - "qué [zona horaria](field) tengo configurada"
  - name: profile.show_name
    examples:
      - "sabes cómo me llamo"
      - "con qué nombre me conoces"
      - "cómo te dije que me llamaba"
      - "con quién estás hablando"
      - "bajo qué nombre me tienes"
  - name: profile.show_job
    examples:
      - "en qué trabajo"
      - "te acuerdas a qué me dedico"
  - name: profile.show_city
    examples:
      - "sabes dónde vivo"
      - "dónde te dije que vivía"
