# Model-written. ../en/rules.yaml explains each rule.

agreeing: (?:oui|ouais|d'accord|dac|bien s[uû]r|vas[ -]y|allez[ -]y|fais[ -]le|[cç]a marche|parfait|volontiers|(?:je )?confirme|confirmer|j'approuve|approuver)\b
refusing: (?:non|(?:surtout|ne le fais) pas|pas (?:maintenant|question)|annuler?|refuser|laisse tomber)\b
politeness: '\b(?:s''il (?:te|vous) pla[iî]t|stp|svp|merci(?: beaucoup)?)\b'
how_to_answer: Réponds par oui ou non.

everything: tout
leave_now: maintenant
everything_now: tout maintenant
export: exporter
cancel: annuler?|arr[eê]ter

around_a_zone: \b(?:je|j|on|nous|suis|est|sommes|habite|habitons|vis|vit|c|[aà]|au|aux|en|de|du|d|l|le|la|mon|utilise|heure|fuseau|horaire|maintenant|merci|stp)\b
points_back:
  - \b(?:encore|[aà] nouveau|de nouveau|m[eê]mes?|pareil|pr[eé]c[eé]dente?|celui|celle|ceux|une? autre)\b
  - \b(?:[cç]a|cela|aussi|l[aà][ -]bas)$
or_word: '\bou(?: bien)?\b'
and_word: \bet\b

around_a_list: ^(?:(?:ma|mes|la|les|notre|nos) )?(?:listes?\b ?)?(?:(?:des?|du|pour) |d['’])?(?:(?:les?|la|mes) )?
shopping_list: courses?|achats?|commissions|[eé]picerie|shopping|supermarch[eé]|(?:choses )?[aà] acheter
todo_list: t[aâ]ches?|(?:choses )?[aà] faire|corv[eé]es|to[ -]?do
usual_lists: [courses, tâches]
for_household:
  - \b(?:notre|nos) (?:listes?|notes?|calendrier|agenda|planning|[eé]v[eéè]nements?)\b
  - \b(?:listes?|notes?|calendrier|agenda|planning) (?:\w+ ){0,3}?(?:partag[eé]e?s?|commune?s?|familiale?s?|de la (?:famille|maison)|du foyer|de l['’][eé]quipe)\b
  - \bpour (?:tous|tout le monde|nous|(?:toute )?(?:la|ma) famille|(?:le|mon) foyer|l['’][eé]quipe)\b
own_list: '\b(?:ma|mes) (?:propres? )?(?:listes?|courses|t[aâ]ches|to ?do)\b(?!(?: \w+){0,3}? partag[eé]e)|\bliste (?:\w+ ){0,3}?(?:priv[eé]e|personnelle)\b'
shared_list: \b(?:notre|nos) (?:listes?|courses|t[aâ]ches|to ?do)\b|\blistes? (?:\w+ ){0,3}?(?:partag[eé]es?|communes?|familiale|de la famille|du foyer)\b
around_a_shared_list: \b(?:priv[eé]e|personnelle|partag[eé]e|commune|familiale|de la famille|du foyer)\b
a_list: \blistes?\b
we: \b(?:nous|on)\b
shared_note:
  - \b(?:notre|nos) notes?\b|\bnotes? (?:partag[eé]es?|communes?|de la famille|du foyer)\b
  - '\b(?:retiens|note|garde|m[eé]morise)(?: ça)? pour (?:tous|tout le monde|nous|la famille|le foyer|l[''’][eé]quipe)\b'
own_calendar: \bmon (?:propre )?(?:calendrier|agenda|planning)\b|\b(?:calendrier|agenda) (?:priv[eé]|personnel|perso)\b
shared_calendar: \bnotre (?:calendrier|agenda|planning)\b|\b(?:calendrier|agenda|planning) (?:partag[eé]|commun|familial|de la (?:famille|maison)|du foyer|de l['’][eé]quipe)\b
sharing: \bpartag|\ben commun\b
not_a_message: '(?:ce qu|quel|quand|comment)[^,?]*|une blague|la météo(?: de \w+)?|l''heure'
all_members: "tout le monde|tous|toutes|(?:toute la )?famille|[ée]quipe|autres"
before_name: "(?:(?:mon|ma|mes|notre|nos|la|les) |l['’])"
between_names: " et (?:à )?"
little_word: \b(?:le|la|les|un|une|du|de|des|mon|ma|mes|je|suis|est|sont|que|sur|[aà]|au|aux|et)\b|\b(?:[ldjc]|qu)'
inflection:
  œ: oe
  (?<=\w\w)[sx]$: ""
denial: \b(?:ne?|pa|jamai|plu|san|aucune?)
denial_after: (?:pa|jamai|plu)\b

imperial_unit: "{number} {unit} (mesure impériale)"
unit_names: {foot_per_second: "{number} ft/s", kibibyte: "{number} Kio", mebibyte: "{number} Mio",
  gibibyte: "{number} Gio", tebibyte: "{number} Tio"}

claim:
  - '(?:^|[,:—] ?|\bet )(?:ton |ta |votre |le |la |l[''’])?(?:rappel|minuteur|réveil|alarme|remboursement|réservation|paiement|commande|rendez-vous|réunion)(?: de \S+(?: \S+)?)? (?:est |a été |a bien été )?(?:bien |maintenant )?(?:réglé|programmé|créé|lancé|activé|ajouté|enregistré|supprimé|annulé|effectué|passé|mis)e?\b'
  - \b(?:j['’]|t['’]|vous )ai (?:bien )?(?:réglé|programmé|créé|lancé|activé|ajouté|supprimé|annulé|effectué|passé|mis) (?:\S+ ){0,3}(?:l['’])?(?:rappel|minuteur|réveil|alarme|remboursement|réservation|paiement|commande|rendez-vous|réunion)
  - \b(?:ajouté|retiré|supprimé|enregistré|noté)e?s? .{0,60}\b(?:ta|ton|tes|votre|vos) (?:liste|notes|calendrier|agenda)\b
  - \bj['’]ai (?:bien )?(?:envoyé (?:l['’]|le |ton |un )(?:e-?)?mail|remboursé)
  - \bje (?:te|vous) (?:le )?(?:rappellerai|réveillerai|préviendrai|réveille) (?:à|dans|demain|de|d|le|chaque)\b
bare_claim: (?:voilà, )?c['’]est (?:fait|réglé|bon)|fait
success: \bavec succès\b|\b(?:a|ont) bien été\b
hedge: \b(?:ne|pas(?! de (?:problème|souci))|jamais|si|quand|dès que|une fois|déjà|hier|tout à l['’]heure|d['’]habitude|dis-moi|indique-moi|confirme)\b|\bn['’]
owns_up: \b(?:ne|pas(?! de (?:problème|souci))|impossible|échec|échoué|erreur|désolée?|malheureusement|refusée?)\b|\bn['’]

# Not "programme", which is English too.
order: (?:^|[.,!] |\b(?:et|puis|aussi|peux-tu|tu peux|pourrais-tu|je veux|je voudrais) )(?:mets|mettre|règle|régler|ajouter?|crée|créer|programme (?:une?|moi)|programmer (?:une?|le)|lance (?:une?|le)|réserver?|annuler?|supprimer?|enlève|enregistrer?|envoie|envoyer|(?:rappelle|réveille)[ -]moi|me (?:rappeler|réveiller))\b
only_words:
  - \b(?:écris|rédige|traduis|reformule|résume|exemple|modèle|histoire|paragraphe|texte|brouillon|tableau|recette)\b
  - \b(?:as-tu|est-ce que tu as)\b|\brappelle[ -]moi (?:ce que|quand|comment|qui|pourquoi)\b|\bcomment (?:faire|je|on|mettre)\b
go_ahead: (?:oui|ouais|d['’]accord|vas-y|à \d\d? ?h(?:eures?)? ?\d*)(?:\W|s['’]il te plaît|stp|merci)*

nothing: rien|aucune?

correction:
  - ^\W*non\W+(j['’]ai (dit|demandé)|je (voulais|parlais)|pas|c['’]est|c['’]était)\b|^\W*faux\W*$
  - \bc['’]est (faux|incorrect)\b|\b(ce n|c)['’]est pas (ça|vrai|correct|ce que)\b|\bça (ne |n['’])?(marche pas|a pas marché)
  - \btu (te trompes|t['’]es trompée?|as mal compris)\b|\bje voulais dire\b|\bje t['’]ai déjà dit\b
personal:
  - \bje suis (une? |de |végan|végétarien|allergique|intolérant|diabétique|enceinte|marié|divorcé|retraité|née?\b)
  - \b(j['’](habite|étudie|aime|adore|ai (déménagé|\d+ ans|(une?|deux|trois) (enfant|fil|chien|chat)\w*))|je (vis|travaille|préfère|déteste|m['’]appelle|(ne )?(mange|bois|fume) (pas|plus)|n['’]aime pas))\b
  - \b(mon|ma|mes) (nom|prénom|anniversaire|métier|adresse|femme|mari|fils|fille|enfants|mère|père|sœur|frère|chien|chat|\w+ préférée?) (est|sont|s['’]appelle|a|habite)\b
  - \b(à partir de maintenant|désormais|dorénavant|la prochaine fois|(retiens|souviens-toi) que|appelle-moi)\b

liking: \b(?:(?:n['’])?(?:aime|apprécie)|(?<=eur )adore|(?<=ice )adore|préfère|déteste)\b
negation: \bn['’](?=[aeéhiou])|\b(?:ne(?= (?-i:[a-z]))|pas|jamais|aucune?|déteste|évite|a arrêté|sans(?! serif|-))\b
filler: \bl['’]utilisat(?:eur|rice)\b|\b(?:très|beaucoup|vraiment|maintenant|actuellement|désormais)\b
states_home: (?:l['’]utilisat(?:eur|rice) )?(?:habite|vit (?:maintenant |désormais )?(?:à|au|aux|en)|réside|a déménagé)\b
states_name: (?:l['’]utilisat(?:eur|rice) )?s['’]appelle\b
states_birthday: (?:son anniversaire|l['’]anniversaire de l['’]utilisat(?:eur|rice)) est\b
frame: "L['’]utilisat(?:eur|rice) "
the_user: ^L['’]utilisat(?:eur|rice)\b
second_person:
  ^L['’]utilisat(?:eur|rice) ((?:n['’])?)est\b: Tu \1es
  ^L['’]utilisat(?:eur|rice) ((?:ne |n['’])?(?:a|habite|travaille|étudie|aime|adore|préfère|déteste|mange|parle|joue|utilise))\b: Tu \1s
  ^L['’]utilisat(?:eur|rice) ((?:ne )?(?:vi|boi|fai))t\b: Tu \1s
  ^L['’]utilisat(?:eur|rice) s(['’])appelle\b: Tu t\1appelles
# A second verb or a pronoun would have to change too.
stays_third_person: ^L['’]utilisat(?:eur|rice) .*(?:,|\b(?:et|ou|ni|mais|que?|quand|son|sa|ses|se|il|elle|lui)\b|\bs['’](?!appelle))
speakers: ["Toi : ", "Moi : "]

# Not "la", "un", "son", "ma", "mon", "pour", "est" or "et", which mean something in English or German.
stop_words: >
  le les une de des du je tu nous vous ils elles moi toi mes tes ses notre votre leur cet cette ces
  que qui quoi quel quelle quels quelles quand où suis sont était avec dans chez très aussi donc
  utilisateur utilisatrice
clitic: \b(?:[cdjlmnst]|qu)['’](?=[aeiouhyàâéèêîô])
about_talk: \b(?:on|nous|je|j|tu)\b.*\b(?:parlé|discuté|raconté|demandé|mentionné|a[is]? dit)\b
about_me: \b(?:sais|souviens)(?:-tu)? (?:de|sur) moi\b|\bqui suis-je\b|\bqui je suis\b
# A bare "2 mars" could be English.
dates:
  - '\b(?:le|du|au) {day}(?:er)? {month}(?: {year})?'
  - '\b(?:en|de|depuis|début|fin|mi)[ -]{month}(?: {year})?'
  - \ben {year}\b
days_ago: \bil y a \d{1,3} jour
weeks_ago: \bil y a \d{1,3} semaine
months_ago: \bil y a \d{1,3} mois
day_before_yesterday: \bavant[ -]hier\b
# A bare "hier" is German for "here".
yesterday: \bhier (?:soir|matin|après-midi)\b|\bd['’]hier\b|\b(?:j['’]ai|qu['’]|(?:on a|nous|tu as|as-tu|quoi)\b).{0,60}\bhier\b
earlier_today: \bce matin\b|\btout à l['’]heure\b
last_week: \bsemaine (?:derni[eè]re|passée)\b
the_other_day: \bl['’]autre jour\b|\bil y a quelques jours\b
last_month: \bmois (?:dernier|passé)\b
last_year: \b(?:an dernier|ann[eé]e derni[eè]re)\b

secret_name: '\b(?:mot de passe|mdp|code (?:pin|secret|d[''’]accès|de (?:sécurité|vérification|(?:la|ma) carte))|pin|token|jeton|cvv|cryptogramme|clé (?:d[''’])?(?:api|secrète|privée|wi-?fi)|numéro de (?:ma )?carte)(?: wi-?fi| (?:de|du|pour)(?: [\w.''’-]+){1,4}?)?'
secret_is: ',?\s+(?:c[''’])?(?:est|était)\b(?: maintenant)?(?:\s?:)?'
no_secret: (?:pas|trop|très|faux|incorrecte?|invalide|expirée?|obligatoire|requise?|une?|le|la|dans|sur)(?![\w-])

question_column: questions?
answer_column: r[eé]ponses?
answer_start: "Réponse\\s?:"
text_column: texte
intent_column: intention|étiquette
