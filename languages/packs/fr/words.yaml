# Model-written.
# The English words.yaml explains each key.
openers: >
  s'il te plaît, s'il vous plaît, stp, svp, salut, bonjour, bonsoir, coucou, hey, hé, eh, ok, bon, alors, euh, ben, bah, oh, dis donc,
  merci, pardon, excuse-moi, désolé, offhand, petite question, au fait, est-ce que, est-ce qu',
  peux-tu, pourrais-tu, pouvez-vous, pourriez-vous, tu peux, tu pourrais, vous pouvez, vous pourriez, veux-tu, tu veux bien, veuillez,
  merci de, merci d', je veux que tu, je voudrais que tu, j'aimerais que tu, alexa, siri, dis siri, ok google
closers: >
  s'il te plaît, s'il vous plaît, stp, svp, merci, merci beaucoup, merci bien, merci d'avance, si possible, si tu peux, tu veux bien
frames: >
  dis-moi, dites-moi, me dire, m'indiquer, indique-moi, montre-moi, donne-moi, me donner, sais-tu, tu sais, savez-vous, tu connais, savoir,
  connaître, je me demande, vérifie, regarde, je veux, je voudrais, j'aimerais, je souhaite, il faut, il faudrait, j'ai besoin de, j'ai besoin d',
  je peux, puis-je, on peut, est-il possible de, est-il possible d', n'oublie pas de, n'oublie pas d', pense à, vite, maintenant, allez, vas-y, dis, assistant, bot
enquiring: vérifie, regarde, montre-moi, dis-moi, me dire, sais-tu, tu sais, savez-vous, savoir
tails: >
  maintenant, tout de suite, en ce moment, actuellement, à présent, exactement, déjà, encore, là, aussi, vite, immédiatement, pile, au juste,
  pour l'instant, à partir de maintenant, assistant, bot
fillers: s'il te plaît, s'il vous plaît, stp, svp, pour moi, vite fait, euh, actuellement, juste, par hasard
particles: s'il te plaît, s'il vous plaît, stp, svp, pour moi, vite fait, euh
quoting: dire, dis, dit, un, le, mon, de, écris, écrire, envoie, envoyer, mot, non

negations: ne, n', pas, non, jamais, ni, sans, sauf, rien, aucun, aucune, au lieu de, plutôt que
not_negations: ou pas, ou non
conditions: >
  si, s'il, s'ils, quand, lorsque, lorsqu', dès que, dès qu', au cas où, à moins que, tant que, selon, jusqu'à ce que, une fois que, après que, avant que,
  chaque fois, la prochaine fois, sinon
enquiries: demander, demande, vérifier, voir, regarder, savoir
corrections: en fait, finalement, non attends, laisse tomber, je veux dire, je voulais dire, je rigole, ou plutôt, plutôt, non pardon, pardon non, enfin non
not_corrections: plutôt que
retractions: non, pardon, attends, oups, ah non, enfin
conjunctions: et, puis, ensuite, aussi, mais, et puis, et aussi, après ça, ainsi que, ou
requests: >
  quel, quelle, quels, quelles, comment, qui, où, quand, pourquoi, combien, est-ce que, est-ce qu', qu'est-ce, y a-t-il, peux-tu, tu peux, dis-moi,
  montre, donne-moi, rappelle-moi, réveille-moi, envoie, trouve, aide-moi, mets, lance, règle, ajoute, annule, supprime, enlève, retire, arrête,
  convertis, calcule, traduis, explique, résume, cherche, joue, écris, réserve, retiens que, oublie que, allume, éteins, ferme, ouvre
follow_ups: et, mais, aussi, ou, puis, et si, pareil, même chose, plutôt, en fait, je voulais dire, change ça, fais-le, celui-là, celle-là, l'autre, le premier, le deuxième, pourquoi pas
continuing: et, et puis, et aussi, aussi, puis, ensuite, et ensuite, après ça
more: et, aussi, et aussi, plus, un autre, une autre, encore un, encore une, un deuxième, pareil, pareil pour, même chose, idem
more_after: aussi, également, en plus, à la même heure
asking_of: et pour, qu'en est-il de, et sinon, et maintenant
idle_after: alors, du coup, je pense, peut-être
instead: >
  plutôt, mets plutôt, mets-le, mets-la, change, change ça, change-le, décale, décale-le, décale-la, déplace-le, déplace-la, repousse-le, passe-le,
  je voulais dire, je veux dire, j'ai dit, disons, essaie
instead_after: plutôt, à la place, je voulais dire, c'est mieux, ce serait mieux
doubt: non, nan, en fait, finalement, oups, pardon, désolé, c'est
doubt_after: en fait, finalement, pardon
rather_than: pas, et non, au lieu de, plutôt que
later: plus tard, repousse-le, retarde-le
earlier: plus tôt, avance-le
again: encore, un autre, une autre, encore un, encore une, encore une fois, recommence, refais-le, rejoue
reversed: dans l'autre sens, l'inverse, inversement, vice versa, à l'envers
results: ça, cela, le résultat, le tout
idle: attends, ah, euh, hum, bon, super, cool, parfait, oui, ouais, peut-être
joining: plutôt, ça, ce, cela, alors, là, là-bas, sera, ce sera
counted: personnes, personne, invités, adultes, couverts, en tout, au total
naming: un, une, le, la, les, l', du, de, des, d', et
name_lead_ins: c'est, au nom de, le nom est, mon nom est, je m'appelle, je suis, moi c'est, nom, pour
here: ici, chez moi, dehors, à la maison, dans le coin, près de chez moi, où je suis, où j'habite
in_place: "à {}"
numbering: numéro, option, choix
stalling: >
  une seconde, deux secondes, un instant, un moment, attends un peu, attends une minute, laisse-moi réfléchir, je réfléchis, je vérifie,
  je regarde, pas sûr, mauvaise conversation, je reviens
persons: je, j', tu, on, nous
present: maintenant, en ce moment, actuellement, actuel, actuelle
lasts: dernier, dernière
firsts: premier, première, 1er, 1re
seconds: deuxième, second, 2e
thirds: troisième, 3e
answers: >
  oui, ouais, si, bien sûr, non, nan, ok, d'accord, exact, voilà, peut-être, vas-y, les deux, aucun, le, la, c'est, ça, celui, celle, je suis, j'habite,
  je travaille, je pense, je préfère, mon, ma, à, en, dans, pour
refusals: >
  laisse tomber, laisse, annule, annuler, annule ça, stop, arrête, oublie, oublie ça, non, nan, rien, aucun, passe, pas maintenant, non merci,
  pas la peine, tant pis, je ne sais pas, je sais pas, jsp, aucune idée, défais, attends, en fait, oui, ouais, ok, d'accord, peu importe,
  plus tard, peut-être, hum, hein, mdr, aide, au revoir, merci, bonjour, salut, stp, pardon
text_lead_ins: de, d', c'est pour, que, qu'
lead_ins: c'est, disons, mettons, je suis à, j'habite à, à, en, pour, de, peut-être
pronouns: >
  ça, cela, ceci, ce, le, la, les, lui, eux, elle, elles, celui-là, celle-là, celui-ci, celle-ci, ceux-là, là, moi, toi, nous, pareil, encore, tout, tous, toutes,
  premier, deuxième, troisième, dernier, dernière, précédent, autre, autres, le reste
references: >
  tu as dit, t'as dit, tu viens de dire, tu as proposé, tu as suggéré, tu as mentionné, tu as recommandé, tu m'as donné, tu m'as dit,
  on a parlé, je viens de dire, ci-dessus, ce truc, ces trucs
earlier_place: là-bas, cette ville, cet endroit, ce pays, même endroit, même ville, sur place
earlier_date: ce jour-là, ce soir-là, ce matin-là, cette nuit-là, ce week-end-là, même jour, le lendemain, d'ici là
days: >
  aujourd'hui, ce soir, demain, après-demain, lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, ce matin, cet après-midi, cette nuit,
  demain matin, demain après-midi, demain soir, cette semaine, la semaine prochaine, week-end, ce week-end
destinations: liste et, liste puis, courses et, courses puis
vague: >
  quelque chose, un truc, des trucs, une chose, des choses, un article, des articles, un élément, des éléments, une tâche, un produit, autre chose,
  ok, nouveau, nouvelle, actuelle, ancienne, entière, vide, faire, en cours
dangling: >
  pour, de, d', du, des, à, au, aux, jusqu'à, le, la, les, l', un, une, et, ou, avec, chaque, mon, ma, mes, que, par, pas, mais, sauf, plus tard,
  tout à l'heure, tout de suite, sur, dans, avant, après, vers, entre, sur ma liste
trailing: et, ou, mais, avec, pour, est, sont, était, à, au, sur, dans, appelé, appelée, nommé, nommée, donc, quelque chose
compounds: >
  liste de contacts, liste des contacts, liste de diffusion, liste de lecture, liste d'attente, liste d'amis, liste noire, liste rouge, liste de prix,
  liste de favoris, liste de chansons, liste à puces, liste python, liste des rappels, liste de rappels, liste des alarmes, liste des minuteurs, liste de notes,
  alarme incendie, alarme de la voiture, alarme de la maison, alarme de voiture, alarme de sécurité, alarme du garage, alarme du salon, alarme du magasin, alarme antivol
binding: pour, jusqu'à, à partir de, de
linking: est, sont, était, sera, commence, finit, ouvre, ferme, part, arrive, atterrit, décalé, prévu
loose_times: >
  plus tard, bientôt, après, avant, pendant, vers, un jour, jamais, encore, chaque, tous les, toutes les, toujours, à la même heure, récurrent,
  pile, par sms, par mail, sur whatsapp, sur telegram
offsets: >
  minute avant, minutes avant, min avant, heure avant, heures avant, jour avant, jours avant, semaine avant, la veille, minutes après, heure après,
  heures après, jours après, plus tôt, à l'avance, en avance, fin de journée, fin de la semaine, fin de semaine, fin du mois, fin de l'année,
  début du mois, le jour de, à noël, à pâques, au nouvel an, en janvier, en février, en mars, en avril, en mai, en juin, en juillet, en août,
  en septembre, en octobre, en novembre, en décembre, le lendemain, un jour sur deux, régulièrement, deux fois
stretches: >
  prochain, prochaine, prochains, prochaines, reste, tout, toute, ce, cette, quelques, jour, jours, journée, semaine, semaines, week-end, mois,
  matin, matinée, soir, soirée, nuit, nuits, heure, heures, minute, minutes, seconde, secondes, demi, demie, quart, tôt, tard, aube
behaviours: >
  jouer, répéter, sonner, vibrer, réveiller, me réveiller, allumer, éteindre, lancer, démarrer, arrêter, fermer, ouvrir, rappeler, me rappeler, fort, plus fort,
  silencieux, autre, environ, qui, en pause
zones: heure de paris, heure locale, heure française, utc, gmt, cet, cest
limits: >
  jours, semaines, mois, une semaine, un mois, fois, jusqu'à, jusqu'au, pendant, entre, sauf, hors, mais pas, seulement, vacances, fériés, à partir de, au travail
demonstratives: ce, cette, cet, ces
subjects: je, j', on, nous, tu, vous, il, elle, ils, elles, c', le, la, les, l', mon, ma, mes, notre, ton, son, sa, un, une, aujourd'hui, demain
copulas: est, sont, était, a, ont, sera, va, aime, adore, déteste, habite, travaille, veut, dit
relatives: que, qu', qui, dont, où, avec
interrogatives: quoi, comment, qui, où, pourquoi, quel, quelle, quels, quelles, combien, ce que, ce qu'
glue: moi, me, de, d', pour, que, qu', à
unslotted: >
  quel, quelle, comment, combien, je, tu, moi, mets, lance, ajoute, rappelle, rappel, rappels, alarme, réveil, minuteur, liste, météo, convertis, merci, annule
numerals: deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, quinze, vingt, trente, quarante, cinquante, soixante
function: >
  un, une, le, la, les, l', du, de, des, d', je, j', me, m', moi, mon, ma, mes, tu, te, t', toi, vous, on, nous, notre, il, y, est, suis, sont, es, être,
  a, ai, as, avoir, peux, pourrais, pouvez, veux, voudrais, aimerais, faut, à, au, aux, en, dans, sur, pour, avec, que, qu', quel, quelle, quels, quelles,
  quoi, ce, c', ça, est-ce que, juste, vraiment, exactement, vite, maintenant, actuellement, en ce moment, besoin, dis, dire, donne, donner, montre,
  savoir, sais, voir, possible, donc, très, bien, un peu, petit, petite, bon, alors, ok, et
clock: >-
  (?:\b[àa] )?\b(?:\d{1,2} ?(?:heures?|h|:)(?: ?\d\d)?|midi|minuit)\b
at: "à {}"
in_period: "{}"
opposites: >
  avant/après, arrivée/départ, ouvre/ferme, ouvrir/fermer, ouverture/fermeture, ajouter/supprimer, maximum/minimum,
  acheter/vendre, envoyer/recevoir, mensuel/annuel, augmenter/baisser
