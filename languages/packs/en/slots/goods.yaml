# Everyday goods, so that "milk eggs bread" can be divided and "olive oil" is not. Nouns are in the singular.
words:
  # Goods whose name also goes before another's, to say what it is made of.
  flavour:
    [almond, apple, apricot, avocado, bacon, banana, basil, bean, beef, berry, blackberry, blueberry, caramel, carrot,
     cashew, cheese, cherry, chicken, chickpea, chili, chilli, chocolate, cinnamon, coconut, cod, coffee, corn, crab,
     cranberry, cucumber, curry, duck, fish, fruit, garlic, ginger, grape, grapefruit, ham, hazelnut, honey, lamb,
     leek, lemon, lentil, lime, mango, maple, melon, mint, mushroom, nut, oat, olive, onion, orange, pea, peach,
     peanut, pear, pineapple, plum, pork, potato, prawn, pumpkin, raisin, raspberry, rye, salmon, sesame, shrimp, soy,
     soya, strawberry, sunflower, tomato, tuna, turkey, vanilla, veg, vegetable, veggie, walnut, wheat]
  # What is made of them. Staples such as milk are left out, since "cheese milk eggs" is three things.
  made:
    [bagel, bar, biscuit, breast, broth, burger, cake, chip, chop, cookie, cracker, cream, crisp, extract, fillet,
     flake, ice cream, jam, jelly, juice, ketchup, leg, mince, muffin, noodle, nugget, oil, paste, pie, pizza, powder,
     puree, salad, sandwich, sauce, sausage, seed, slice, smoothie, soda, soup, steak, stock, syrup, thigh, vinegar,
     wing, yoghurt, yogurt]
  other_good:
    [asparagus, aubergine, baguette, battery, beer, beetroot, bleach, bread, broccoli, bun, butter, cabbage, candle,
     candy, cauliflower, celery, cereal, cheddar, cider, cilantro, coke, cola, conditioner, coriander, courgette,
     couscous, croissant, deodorant, detergent, diaper, egg, eggplant, feta, floss, flour, foil, gin, granola, herb,
     hummus, ice, kale, kiwi, lemonade, lettuce, margarine, mayo, mayonnaise, meat, milk, mozzarella, muesli, mustard,
     napkin, nappy, oatmeal, parmesan, parsley, pasta, pepper, pesto, pickle, popcorn, quinoa, razor, rice, salami,
     salsa, salt, shampoo, snack, soap, spaghetti, spinach, sponge, sugar, sweetcorn, tea, tissue, tofu, toothbrush,
     toothpaste, tortilla, vodka, water, watermelon, wine, wipe, yeast, zucchini]
  # Two or more words that name one thing, beyond a flavour before what is made of it.
  compound:
    [almond butter, almond flour, almond milk, apple butter, apple cider, baking powder, baking soda, banana bread,
     banana milk, bell pepper, bin bag, bread crumb, bread flour, bread roll, burger bun, butter bean, butter cookie,
     cake flour, cashew butter, cashew milk, cat food, cat litter, cheddar cheese, cherry tomato, chickpea flour,
     chili pepper, chilli pepper, chocolate cereal, chocolate milk, cider vinegar, coconut flour, coconut milk,
     coconut sugar, coconut water, coffee bean, cookie butter, corn bread, corn flour, cottage cheese, cream cheese,
     cream soda, dish soap, dog food, egg noodle, egg salad, egg white, feta cheese, fruit tea, garlic bread,
     garlic butter, garlic salt, ginger ale, ginger beer, ginger bread, ginger tea, hand soap, hazelnut milk, hot dog,
     hot sauce, ice cream, ice cube, ice tea, iced tea, kitchen roll, laundry detergent, lemon tea, light bulb,
     milk chocolate, milk powder, milk tea, mint tea, mozzarella cheese, mustard seed, nut butter, oat cereal,
     oat flour, oat milk, paper towel, parmesan cheese, pasta salad, pasta sauce, peach tea, peanut butter,
     pepper sauce, pizza sauce, plum tomato, plum wine, pumpkin bread, raisin bread, rice cake, rice cracker,
     rice flour, rice milk, rice noodle, rice vinegar, rice wine, root beer, rye bread, rye flour, salad cream,
     salad dressing, soda bread, soda water, sour cream, soy milk, soya milk, spaghetti sauce, spring onion,
     steak sauce, strawberry milk, sugar cookie, sweet potato, tea bag, toilet paper, toilet roll, tonic water,
     tortilla chip, trash bag, vanilla sugar, washing powder, washing up liquid, water melon, wheat bread,
     wheat flour, wine vinegar]
  variety:
    [baby, black, brown, canned, cheap, dark, diet, dried, extra, free range, fresh, frozen, greek, green, ground,
     large, low fat, more, organic, plain, red, ripe, salted, sea, semi skimmed, skim, skimmed, sliced, small, smoked,
     some, sparkling, tinned, unsalted, virgin, white, whole, wholemeal]
  container:
    [bag, bottle, box, bunch, can, carton, dozen, g, gallon, gram, jar, kg, kilo, l, lb, liter, litre, loaf, loaves,
     ml, oz, pack, packet, pint, pound, roll, tin, tub]
phrases:
  quantity: '(?:(?:\d+(?:[.,/]\d+)?x?|an?|<small>)(?: ?<container>(?:e?s)?)?|<container>(?:e?s)?(?= of))(?: of)?(?![a-z])'
  plural: '(?:e?s)?'
  # The longest reading comes first. The plurals in "ies" are spelt out.
  compound_good: '(?:<flavour> )?<compound><plural>|<flavour> <made><plural>'
  good: '<compound_good>|(?:<flavour>|<made>|<other_good>)<plural>|(?:[a-z]*berr|cherr|batter|napp|cand)ies'
  one_good: '(?:<quantity> )?(?:<variety> )*(?:chocolate chip <made><plural>|chicken noodle soup|peanut butter (?:cookie|cup|bar)s?|<good>)'
  plural_then_more: '(?:<flavour>|<made>|<other_good>)e?s [a-z]+'
  no_row_of_goods: 'for|with|without|from|to|in|on|at|or|the|and|buy|make|cook'
