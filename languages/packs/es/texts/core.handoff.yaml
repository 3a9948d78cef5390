# Model-written.
intents:
  - name: operator.call
    patterns:
      - "[quiero|necesito|puedo] hablar con (una persona|una persona real|un humano|un agente|un operador|un asesor|alguien real)"
      - "(pásame|ponme|comunícame) con (una persona|un humano|un agente|un operador|un asesor)"
    reply: "He pedido que se una una persona, y te escribirá aquí. Mientras tanto puedo seguir ayudándote."

replies:
  operator.too_many: "Ya tienes varias peticiones en espera. Alguien te escribirá aquí."
  handoff.joined: "Una persona se ha unido al chat, así que me quedo en silencio. Con /new vuelvo yo."
  handoff.handed_back: "El operador ha salido del chat. Ya estoy de vuelta."
  handoff.timed_out: "El operador lleva un rato sin escribir, así que vuelvo yo. Aún puede responderte aquí."
  handoff.nobody_yet: "Por ahora no hay nadie libre. Tu petición sigue abierta, y la respuesta llegará aquí."
  handoff.passed: "{{ operator }} se ha hecho cargo del chat con {{ who }}."
  handoff.ended: "El bot vuelve a llevar el chat con {{ who }}."
  handoff.message: "{{ who }}: {{ text }}"
  handoff.taken: |
    Tienes el chat con {{ who }}, y el bot guarda silencio.
    {% for one in history %}

    {% if one.text %}
    Persona: {{ one.text | truncate(300) }}
    {% endif %}
    {% if one.reply %}
    Respuesta: {{ one.reply | truncate(300) }}
    {% endif %}
    {% endfor %}
