# Model-written.
intents:
  - name: operator.call
    examples:
      - "quiero hablar con una persona"
      - "puedo hablar con un humano"
      - "pásame con un agente"
      - "necesito a alguien de verdad"
      - "no quiero un bot, quiero una persona"
      - "un operador por favor"
      - "comunícame con atención al cliente"
      - "hay alguna persona que me atienda"
      - "que me atienda un asesor"
      - "quisiera hablar con alguien del equipo"

background:
  - "cómo hablar con mi jefe"
  - "qué hace un agente inmobiliario"
