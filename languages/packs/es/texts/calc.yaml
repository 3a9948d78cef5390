# Model-written.
description: 'Hacer cuentas: «cuánto es el 15% de 80»'
intents:
  - name: calc.evaluate
    patterns:
      - "[(cuánto|cuántos) (es|son|da|dan|sería|hace)|cuál es|calcula|calcúlame|calcular|resuelve|resolvé|[cuál es] el
        resultado de] [el|la] {expression} [=]"
      - "[el|la] {expression} (cuánto (es|son|da)|es igual a [cuánto])"
    examples:
      - "cuánto es [17 por 23](expression)"
      - "calcula el [15% de 80](expression)"
    reply: >-
      {{ expression | decimals | replace(" ** ", "^") | replace("*", "×") | replace("/", "÷") }} {{ "=" if exact else "≈" }} {{ value | decimals }}
replies:
  calc.division_by_zero: Eso es dividir entre cero, así que no tiene resultado.
  calc.too_large: Esos números son demasiado grandes para mí.
  calc.too_long: Esa cuenta es demasiado larga para mí.
  calc.undefined: Eso no tiene resultado en los números reales.
  calc.unreadable: No entiendo esa cuenta.
background:
  - resuelve 2x + 3 = 11
  - cómo calculo mis impuestos
  - el partido acabó 3-1
  - hay oferta de 2 por 1
