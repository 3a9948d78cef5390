# Model-written.
description: 'Convertir unidades: «5 millas en km»'
intents:
  - name: units.convert
    slots:
      target: {ask: "¿A qué unidad?"}
    patterns:
      - "[((convierte|conviérteme|convertí|convertir|pasa|pásame|pasar|cambia|transforma)|cómo (paso|convierto|se
        pasa)|conversión) [de]|(cuánto|cuántos) (es|son|serían)|a cuánto (equivale|equivalen)] [{amount} [de]|un|una]
        {source} (a|en) {target}"
      - "[a] (cuántos|cuántas) {target} (es|son|tiene|tienen|hay en|caben en|equivale|equivalen|hacen|mide|pesa)
        [{amount} [de]|un|una] {source}"
      - "[{amount} [de]|un|una] {source} (cuánto (es|son) en {target}|[a] (cuántos|cuántas) {target}
        (es|son|tiene|equivale|equivalen)) | (convierte|convertir) {amount} {source}"
    examples:
      - "pasa [5](amount) [millas](source) a [kilómetros](target)"
      - "cuántos [gramos](target) son [8](amount) [onzas](source)"
    reply: "{{ given }} = {{ equals }}"
replies:
  units.incompatible: Esas unidades miden cosas distintas, así que no puedo convertir una en otra.
  units.unknown_unit: No conozco esa unidad.
  units.too_cold: Eso está por debajo del cero absoluto.
  units.too_large: Esa cantidad es demasiado grande.
background:
  - cuántos kilómetros hay hasta Sevilla
  - cuántos gramos de proteína tiene un huevo
  - convierte este archivo a PDF
