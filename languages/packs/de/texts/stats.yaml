# Model-written.
description: 'Deinen Verbrauch zeigen: „meine Nutzung“'
intents:
  - name: stats.show
    patterns:
      - "[zeig[e] [mir]|wie (ist|hoch ist)] mein[e|en] (nutzung|statistik[en]|verbrauch|tokenverbrauch) [an] | nutzung
        | statistik"
      - "wie viele (tokens|token|nachrichten) habe ich [dir] [heute|bisher|schon|insgesamt]
        (verbraucht|genutzt|geschickt|gesendet)"
    examples: [meine Nutzung, wie viele Tokens habe ich verbraucht]
    reply: |-
      {% for label, used in [("Heute (UTC)", today), ("Insgesamt", total)] %}
      {{ label }}: {{ used.messages | number }} {{ used.messages | plural(one="Nachricht", other="Nachrichten") }}, {{ used.direct | number }} ohne Modell beantwortet; {{ used.tokens | number }} Tokens;
      {%- if used.dollars is none %} Kosten unbekannt, weil für das Modell kein Preis hinterlegt ist.
      {% elif used.unpriced_calls %} {{ used.dollars | number }} $, dazu {{ used.unpriced_calls }} {{ used.unpriced_calls | plural(one="Modellaufruf", other="Modellaufrufe") }} mit unbekanntem Preis.
      {% else %} {{ used.dollars | number }} $.
      {% endif %}
      {% endfor %}
background:
  - wie viel Datenvolumen habe ich verbraucht
  - wie hoch ist mein Stromverbrauch
  - was ist ein Token
