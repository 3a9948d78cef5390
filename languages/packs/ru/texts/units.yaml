# Model-written.
description: 'Переводить единицы: «5 миль в км»'
intents:
  - name: units.convert
    slots:
      target: {ask: "В какие единицы?"}
    patterns:
      - "[переведи|перевести|конвертируй|пересчитай|как перевести] [из] [{amount}] {source} [это] [сколько] [будет] (в|во|по) {target} [[это] сколько]"
      - "сколько [будет] {amount} {source} (в|во|по) {target}"
      - "сколько [будет] {target} (в|во|составляет|составляют) [{amount}] {source} | сколько в [{amount}] {source} {target}"
      - "[{amount}] {source} [это] сколько [будет] {target} | (переведи|конвертируй) {amount} {source}"
    examples:
      - "[5](amount) [миль](source) в [км](target)"
      - "сколько [граммов](target) в [фунте](source)"
    reply: "{{ given }} = {{ equals }}"
replies:
  units.incompatible: Эти единицы измеряют разное, так что перевести одну в другую нельзя.
  units.unknown_unit: Я не знаю такой единицы.
  units.too_cold: Это ниже абсолютного нуля.
  units.too_large: Это слишком большое число.
background: [сколько километров до твери, сколько граммов белка в яйце, переведи этот файл в pdf, переведи на английский, сколько чашек кофе можно в день]
