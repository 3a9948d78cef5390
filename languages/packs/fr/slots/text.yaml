# Model-written.
words:
  clause:
    [je, j', tu, il, elle, "on", nous, vous, me, moi, mon, ma, mes, ton, ta, est, suis, ne, pas, et, mais, ou, si, quand, que, qui, quoi, comment,
     pourquoi, ce, ça, à, au, en, dans, pour, avec, sur, vers, un, une, le, la, les, demain, aujourd'hui, maintenant, plus, tard, après, avant,
     oui, non, rien, très, trop, encore, comme]
  description: [autrement, vite, taxi, fou, folle, idiot, bête, faux, fatigué, fatiguée, malade, long, moche, bizarre, secret, bientôt, urgent, lundi,
    mardi, mercredi, jeudi, vendredi, samedi, dimanche]
  pointer: [ça, cela, ceci, le, la, les, en, celui-là, celle-là, ceux-là, tout, le reste, pareil, la même chose, les deux, quelque chose]
  subject: [je, "on", nous, tu, il]
  one_item: [sel et vinaigre, fish and chips]
  edge_word: [à, au, aux, en, de, d', du, des, pour, sur, dans, avec, le, la, les, l']
  list_and: [et, ainsi que]
  container: [bouteille, bouteilles, paquet, paquets, boîte, boîtes, pot, pots, sachet, sachets, brique, briques, pack, packs, tranche, tranches,
    douzaine, kilo, kilos, kg, g, grammes, litre, litres, l]
  good: [lait, pain, beurre, œufs, fromage, farine, sucre, sel, poivre, riz, pâtes, café, thé, eau, jus, vin, bière, huile, yaourts, crème, jambon, poulet,
    viande, poisson, pommes, poires, bananes, oranges, citrons, tomates, carottes, oignons, ail, salade, pommes de terre, chocolat, miel, confiture,
    céréales, savon, lessive, dentifrice, shampoing, papier toilette, piles]
phrases:
  one_good: '(?:<quantity> |du |de la |de l''|des |les? |la |l'')?<good>'
  not_item:
    - '\b(?:ingrédients|tout ce|ce qu[e'']|de quoi|de l''ordre|comme d''habitude|mais pas|au lieu d[e'']|sauf|s''il|si (?:on|je|tu)|rappelle.moi)'
    - '\b(?:à|sur|de|dans) (?:ma|la|notre) liste\b|^(?:ma|la) liste\b'
    - '\b(?:premier|deuxième|dernier)s? (?:article|élément|truc)|^(?:et|ou) | (?:et|ou|etc)$'
