# Model-written.
description: 'Convertir dinero: «100 dólares a euros»'
intents:
  - name: currency.convert
    slots:
      target: {ask: "¿A qué moneda?"}
    patterns:
      - "[(convierte|conviérteme|convertí|convertir|pasa|pásame|pasar|cambia|cambiar) [de]|(cuánto|cuántos)
        (es|son|vale|valen|serían|cuesta)|a cuánto (equivale|equivalen|está)] ([{amount} [de]|un|una|el|la]
        {source}|{source} {amount}) (a|en) {target} [hoy]"
      - "[a] (cuántos|cuántas) {target} (es|son|vale|valen|equivale|equivalen|hay en|me dan por) ([{amount}
        [de]|un|una|el|la] {source}|{source} {amount}) [hoy] | ([{amount} [de]|un|una|el|la] {source}|{source}
        {amount}) (cuánto (es|son) en {target}|(cuántos|cuántas) {target} (es|son))"
      - "[cuál es|cómo está|a (cuánto|cómo) está] [el|la] ([tipo de|tasa de] cambio|cotización|precio|valor)
        [de|del|entre] [el|la] {source} [a|al|en|y|frente (a|al)|/] [el|la] {target} [hoy]"
      - "(convierte|conviérteme|convertí|convertir|pasa|pásame|pasar|cambia|cambiar) {amount} {source} | a
        (cuánto|cómo) está (el|la) {source} [hoy]"
    examples:
      - "cuánto son [100](amount) [dólares](source) en [euros](target)"
      - "pasa [50](amount) [euros](source) a [pesos mexicanos](target)"
    reply: "{{ amount | number }} {{ source }} = {{ value | number }} {{ target }}, al tipo de referencia del {{ date | date }} (Frankfurter)."
replies:
  currency.no_rate: No tengo el tipo de cambio entre esas monedas.
  currency.unknown_currency: No conozco esa moneda.
  currency.too_large: Esa cantidad es demasiado grande.
  currency.busy: El servicio de tipos de cambio está saturado. Inténtalo de nuevo en un minuto.
  currency.unavailable: Ahora mismo no puedo consultar los tipos de cambio. Inténtalo más tarde.
background:
  - manda 50 dólares a mi hermano
  - qué moneda usan en Hungría
  - va a subir el euro el año que viene
  - a cuánto está el bitcoin
  - a cuánto está el dólar blue
