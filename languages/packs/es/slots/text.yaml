# Model-written. Names, items and the edges of spans.
words:
  clause:
    [yo, me, mi, tú, te, tu, se, nos, es, son, soy, está, estoy, era, "no", "sí", pero, o, cuando, que, quién, cómo, dónde,
     porque, eso, esto, este, esta, en, a, al, para, por, con, sin, sobre, luego, mañana, hoy, ahora, después, antes, un,
     una, algo, nada, muy, más, mal, bien, igual, así, otra, otro, si, ya, tarde, temprano]
  description:
    [loco, loca, tonto, tonta, raro, rara, anticuado, anticuada, exagerado, exagerada, paranoico, paranoica, ingenuo,
     ingenua, cansado, cansada, feo, fea, largo, corto, común, difícil, secreto, taxi, uber, urgente, pronto, rápido,
     siempre, nunca, mucho, demasiado, aburrido, aburrida, atención]
  pointer: [lo, eso, esto, ese, esa, esos, esas, este, esta, estos, estas, lo mismo, ambos, algo, todo, todos, todas, el resto, lo demás]
  subject: [yo, nosotros, tú, vos]
  one_item: [sal y vinagre, head and shoulders]
  edge_word: [en, a, al, de, del, para, por, con, el, la, los, las, un, una, mi, mis]
  list_and: ["y", e]
  container:
    [bolsa, bolsas, botella, botellas, bote, botes, caja, cajas, cartón, cartones, docena, docenas, frasco, frascos, g, gramos,
     kg, kilo, kilos, l, litro, litros, lata, latas, libra, libras, paquete, paquetes, barra, barras, rollo, rollos]
  good:
    [aceite, aceitunas, agua, aguacate, aguacates, ajo, ajos, arroz, atún, avena, azúcar, bananas, café, carne, cebolla,
     cebollas, cereales, cerveza, cervezas, champú, chocolate, crema, detergente, fideos, fresas, frijoles, fruta, galletas,
     garbanzos, harina, helado, huevos, jabón, jamón, jitomate, jugo, leche, lechuga, lejía, lentejas, limón, limones,
     manteca, mantequilla, manzanas, mayonesa, mermelada, miel, naranjas, nata, palta, pan, pañales, papas, papel higiénico,
     pasta, pasta de dientes, patatas, pepino, peras, pescado, pilas, pimienta, pimientos, plátanos, pollo, queso,
     refrescos, sal, salchichas, servilletas, té, tomate, tomates, tortillas, uvas, verduras, vinagre, vino, yerba, yogur,
     yogures, zanahorias, zumo]
phrases:
  pointing: '^<pointer>$|\b(?:de siempre|de costumbre|lo habitual|lo mismo que)\b'
  not_item:
    - '(?:ingredientes|todo|cosas|lo necesario) (?:para|de|del|que|lo)|^lo que|^(?:los )?(?:ingredientes|duplicados|repetidos)$'
    - '^(?:todos|todas) l[oa]s|^(?:la|mi) lista'
    - '(?:primer|primera|segundo|segunda|tercer|último|última|últimos|últimas) (?:elementos?|artículos?|cosas?|productos?|tareas?)'
    - '^(?:lo|el|la|los|las) (?:primer|últim|comprad|tachad|completad|hech)[oa]s?$|^(?:el )?(?:elemento|artículo|número) #?\d+$'
    - '(?:otra vez|de nuevo|también|etc|por favor|y|o)$|^(?:y|o)'
    # More of the request than its items.
    - 'pero no|en vez de|en lugar de|excepto|salvo|si (?:no|hay|queda|falta)|recuérdame|(?:a|en|de) (?:mi|la) lista'
