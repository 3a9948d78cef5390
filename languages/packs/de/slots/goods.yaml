# Model-written. Everyday goods, so that "Milch Eier Brot" can be divided. A compound is known by its last part.
words:
  plain_good:
    [apfel, äpfel, aufschnitt, avocado, banane, basilikum, batterie, beere, beutel, bier, birne, bohne, brokkoli, brot,
     brötchen, brühe, butter, chips, cola, creme, deo, ei, eier, eis, erbse, essig, fisch, fleisch, flocken, folie, gel, gemüse,
     gurke, hähnchen, hefe, honig, ingwer, joghurt, kaffee, kakao, karotte, kartoffel, käse, keks, ketchup, knoblauch, kohl,
     kuchen, lachs, lauch, limo, linse, margarine, marmelade, mehl, milch, mittel, möhre, mozzarella, müsli, nudel, nüsse,
     obst, öl, orange, papier, paprika, pasta, pesto, petersilie, pfeffer, pilz, pizza, pulver, quark, reis, rolle, saft,
     sahne, salami, salat, salz, schinken, schokolade, seife, senf, shampoo, soße, spaghetti, speck, spinat, tee, toast, tofu,
     tomate, traube, tücher, wasser, wein, wurst, würstchen, zimt, zitrone, zucchini, zucker, zwiebel]
  variety: [bio, braun, frisch, gefroren, gelb, gerieben, groß, grün, klein, neu, passiert, rot, sauer, saur, schwarz, still, süß, weiß]
  container:
    [becher, beutel, bund, dose, dosen, flasche, flaschen, g, glas, gläser, gramm, kasten, kg, kilo, kiste, l, liter, ml, netz,
     päckchen, packung, packungen, pfund, rolle, rollen, stück, tafel, tafeln, tüte, tüten]
phrases:
  good: '(?:[^\W\d]{3,20}(?!eis?\b))??<plain_good>(?:e|n|s)?'
  one_good: '(?:<quantity> )?(?:<variety>(?:e[nrs]?)? )*<good>\b'
  # Every noun has a capital, so capitals show no title.
  no_title: ''
  no_row_of_goods: 'für|mit|ohne|von|vom|zum|zur|aus|in|im|oder|und|kaufen|holen|machen|kochen'
