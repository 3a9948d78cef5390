# Model-written. ../en/rules.yaml explains each rule.

agreeing: (?:ja+|jo|jep|jawohl|(?:na |alles )?klar|gerne?|genau|natürlich|einverstanden|in ordnung|passt|mach (?:das|es)|tu (?:das|es)|bestätigen?|bestätigt|genehmigt)\b
refusing: (?:nein|nee|nö|(?:lieber|jetzt|doch) nicht|(?:mach|tu) (?:das|es) nicht|auf keinen fall|abbrechen|ablehnen|lass (?:es|das|mal)|vergiss es)\b
politeness: '\b(?:bitte|danke(?: ?schön)?|vielen dank)\b'
how_to_answer: Antworte mit Ja oder Nein.

everything: alles
leave_now: jetzt|sofort
everything_now: alles (?:jetzt|sofort)
export: exportieren
cancel: abbrechen|stopp

around_a_zone: \b(?:ich|wir|bin|sind|ist|wohnen?|leben?|in|im|aus|von|der|die|den|meine|nimm|zeit|zeitzone|jetzt|gerade|bitte|danke)\b
points_back:
  - \b(?:noch ?(?:ein)?mal|wieder|(?:das|die|der|den)(?:selben?| gleichen?)|vorherige[nrs]?|vorhin|noch eine[nr]?|davon)\b
  - \b(?:das|auch|dort|da)$
or_word: \boder\b
and_word: \bund\b

around_a_list: ^(?:(?:meine?|unsere?|die|der|den)[rnm]? )?(?:liste (?:für (?:den |die |das )?|zum |der |mit )?)?|[ -]?liste$|(?<=einkaufs)[ -]?zettel$
shopping_list: eink(?:au|äu|aeu)f(?:s|en?)?|shopping|lebensmittel|supermarkt|besorgung(?:s|en)
todo_list: to[ -]?dos?|aufgaben?|erledigung(?:s|en)|zu erledigen
usual_lists: [einkaufs, aufgaben]
for_household:
  - \b(?:unser|gemeinsam|geteilt)(?:e[nmrs]?)? (?:[\w-]+ )??[\w-]*(?:liste|zettel|notiz(?:en)?|kalender|termine?|agenda)\b
  - \b(?:familien|haushalts|team)-?(?:liste|notiz(?:en)?|kalender|termine?)\b
  - \bfür (?:allen?|uns|(?:die|der|den|dem|das|meine[nmr]?) (?:ganzen? )?(?:familie|haushalt|team))\b
own_list: \b(?:mein|privat)(?:e[nmr]?)? (?:(?!gemeinsam|auf|zu|von|die\b|der\b)[\w-]+ ){0,2}?[\w-]*(?:listen?|zettel|aufgaben|to-?dos|eink[aä]ufe?n?)\b
shared_list: \b(?:unser|gemeinsam|geteilt)(?:e[nmr]?)? (?:(?!auf\b|zu|von|mein|die\b|der\b)[\w-]+ ){0,2}?[\w-]*(?:listen?|zettel|aufgaben|to-?dos|eink[aä]ufe?n?)\b
around_a_shared_list: ^(?:privat|gemeinsam|geteilt)e[nr]?\b
a_list: liste\b
we: \b(?:wir|uns)\b
shared_note:
  - \b(?:unser|gemeinsam|geteilt)e[nr]? notiz
  - \b(?:merke? dir|notiere?|speichere?|notiz) für (?:alle|uns|die familie|den haushalt|das team)\b
own_calendar: \b(?:mein|privat)(?:e[nmr]?)? (?:(?:termin)?kalender|agenda)\b
shared_calendar: \b(?:(?:unser|gemeinsam|geteilt)(?:e[nmrs]?)? (?:termin)?|(?:familien|haushalts|team)-?)(?:kalender|termine?|agenda)\b
sharing: \bteile?n?\b|\bfrei(?:geben)?\b|\bgemeinsam
not_a_message: '(?:was|wann|wie|wo) [^,?]*|einen witz|das wetter(?: für \w+)?|die uhrzeit'
all_members: "allen?(?: anderen)?|anderen|(?:ganzen? )?familie|team"
before_name: "(?:(?:mein|unser)(?:e[nmr]?)?|de[mnr]|die|das) "
between_names: " und "
little_word: \b(?:der|die|das|den|dem|des|ein(?:e[nmr]?)?|mein(?:e[nmr]?)?|etwas|ich|bin|ist|sind|dass|über|an|zu|von|und)\b
inflection:
  ä|ae: a
  ö|oe: o
  ü|ue: u
  ß: ss
  # "Eis" is no form of "Ei".
  (?<=\w\w)(?:e[nr]?|(?<=[lr])n|(?<![eis])s)+$: ""
denial: \b(?:nicht|kein|nie?|niemal|ohn)
denial_after: (?:nicht|nie?)\b

imperial_unit: "{number} {unit} (britisch)"
unit_names: {foot_per_second: "{number} ft/s", kibibyte: "{number} KiB", mebibyte: "{number} MiB",
  gibibyte: "{number} GiB", tebibyte: "{number} TiB"}

claim:
  - (?:erinnerung|timer|wecker|erstattung|buchung|reservierung|zahlung|bestellung|termin)(?:en|e)? (?:(?:ist|sind|wurden?|für|auf|um) (?:\S+ ){0,7})?(?:gestellt|gesetzt|eingerichtet|erstellt|angelegt|gestartet|gelöscht|entfernt|storniert|abgebrochen|gebucht|veranlasst|aufgegeben)\b(?! (?:werden|haben|hast))
  - \b(?:ich habe?|habe? ich) .{0,60}(?:erinnerung|timer|wecker|erstattung|buchung|reservierung|bestellung|termin).{0,60} (?:gestellt|gesetzt|eingerichtet|erstellt|angelegt|eingetragen|gestartet|gelöscht|entfernt|storniert|gebucht|veranlasst)\b
  - \b(?:(?:auf|zu|von|in) deine[rnm]? \S*(?:liste|notizen|kalender)|(?:zur|auf die|von der) einkaufsliste) (?:hinzugefügt|gesetzt|geschrieben|eingetragen|entfernt|gestrichen|gespeichert)\b(?! werden)
  - \b(?:ich habe?|habe? ich) .{0,40}(?:mail .{0,30}(?:gesendet|geschickt)|erstattet)\b
  - \bich (?:erinnere|wecke) dich (?:dann )?(?:um|in|am|an|morgen|heute|jeden)\b|\bich werde dich .{0,60}(?:erinnern|wecken)\b
bare_claim: (?:ist |alles )?erledigt|fertig
success: \berfolgreich\b
hedge: \b(?:nicht|kein(?! problem)\w*|nie|wenn|falls|sobald|nachdem|bereits|schon|vorhin|gestern|normalerweise|sag mir|nenne? mir|bestätige)\b
owns_up: \b(?:nicht|kein(?! problem)\w*|fehl\w+|leider|tut mir leid|entschuldig\w+|abgelehnt|verweigert|stattdessen)\b

order:
  - (?:^|[.,!] |\b(?:bitte|und|jetzt|dann) )(?:stelle?|setze?|füge?|erstelle?|trage? \w+ .*ein|buche?|storniere?|lösche?|entferne?|speichere?|schicke?|sende|erinnere? mich|wecke? mich)\b
  - \b(?:kannst|könntest|würdest) du .{0,80}(?:stellen|setzen|hinzufügen|buchen|stornieren|löschen|erinnern|wecken)\b
only_words:
  - \b(?:schreibe?|entwirf|übersetze?|formuliere?|zusammenfass\w+|beispiel|vorlage|geschichte|satz|absatz|entwurf|tabelle|rezept)\b
  - \bhast du\b|\bwie (?:kann|stelle?|geht)\b
go_ahead: (?:ja|klar|gerne?|mach das|(?:um )?\d[\d:]* uhr)(?:\W|bitte)*

nothing: nichts|keine

correction:
  - ^\W*(nein|nee)\W+(ich (meinte|sagte|wollte|habe?)|nicht|das (ist|war|stimmt))\b|^\W*falsch\b
  - \bdas (ist|war) (\w+ )?(falsch|nicht richtig)\b|\bstimmt (so )?nicht\b|\bdas (hat nicht funktioniert|funktioniert nicht)\b
  - \bich meinte\b|\bdu (irrst|liegst falsch|hast (mich|das) (falsch|miss))|\bnicht,? was ich (meinte|wollte)\b
personal:
  - \bich bin (\w+ )?(eine? |aus |vegan|vegetari|allergisch|diabetiker|schwanger|verheiratet|geschieden|\d+|nach .{1,30}gezogen)
  - \bich (wohne|lebe|arbeite|studiere|spreche|esse|trinke|rauche|spiele|mag|liebe|hasse|bevorzuge|vertrage|hei(ß|ss)e)\b|\bich habe? (einen?|zwei|drei) (kind|sohn|tochter|hund|katze|\w*allergie)
  - \bmeine? (name|geburtstag|beruf|adresse|frau|mann|partner(in)?|sohn|tochter|kinder|mutter|vater|schwester|bruder|hund|katze|lieblings\w+) (ist|sind|hei(ß|ss)t|hat|wohnt)\b
  - \b(ab (jetzt|sofort)|in zukunft|künftig|nächstes mal|merke? dir|nenne? mich)\b

liking: \b(?:(?<=nutzer )mag|(?<=nutzerin )mag|(?-i:^Mag)|liebt|bevorzugt|hasst|verabscheut|gerne?)\b
negation: '\b(?:nicht(?: mehr)?|kein(?:e[nmrs]?)?|nie(?:mals)?|ohne|hasst|verabscheut|meidet|aufgehört)\b'
filler: \b(?:(?:der|die|des) (?:be)?nutzer(?:in|s)?|sehr|jetzt|derzeit|mehr|eine[nmr]?)\b
no_name: (?:Be)?nutzer(?:in|s)?
states_home: (?:(?:der|die) (?:be)?nutzer(?:in)? )?(?:(?:wohnt|lebt) (?:jetzt |derzeit )?in\b|ist nach .{1,40}gezogen)
states_name: (?:(?:der|die) (?:be)?nutzer(?:in)? )?heißt\b|der name de[rs] (?:be)?nutzer(?:s|in) ist\b
states_birthday: (?:der|die) (?:be)?nutzer(?:in)? hat am .{1,30}geburtstag|der geburtstag de[rs] (?:be)?nutzer(?:s|in) ist\b
frame: "(?:Der|Die) (?:Be)?nutzer(?:in)? "
the_user: ^(?:Der (?:Be)?nutzer|Die (?:Be)?nutzerin)\b
second_person:
  ^(?:Der|Die) (?:Nutzer|Benutzer)(?:in)? ist\b: Du bist
  ^(?:Der|Die) (?:Nutzer|Benutzer)(?:in)? (heißt|isst|hasst|liest)\b: Du \1
  ^(?:Der|Die) (?:Nutzer|Benutzer)(?:in)? (ha|wohn|leb|arbeite|studier|lern|sprich|trink|spiel|lieb|bevorzug|fähr|komm)t\b: Du \1st
  ^(?:Der|Die) (?:Nutzer|Benutzer)(?:in)? (mag|kann|will|möchte)\b: Du \1st
# A second verb or a pronoun would have to change too.
stays_third_person: ^(?:Der|Die) (?:Be)?nutzer(?:in)? .*(?:,|\b(?:und|oder|aber|sich|er|sie|ih[mn]|sein\w*|ihr\w*)\b)
speakers: ["Du: ", "Ich: "]

# Not "die", "war", "hat", "man", "mit", "für" or "über", which mean something in English.
stop_words: >
  der das des ein eine einen einem einer und oder aber ist sind bist habe haben ich du sie es wir
  ihr mich dich mein meine meinen meinem meiner dein deine sein zu zum zur von vom auf bei nach
  wie wer wann warum welche welcher welches dass nicht auch noch sehr bitte nutzer nutzerin benutzer
about_talk: \b(?:wir|ich|du)\b.*\b(?:gesprochen|geredet|besprochen|gesagt|erzählt|gefragt|erwähnt)\b
about_me: \b(?:wei(?:ß|ss)t|erinnerst) du .{0,20}(?:über|von|an) mi(?:ch|r)\b|\bwer bin ich\b
dates:
  - '\b{day}\. ?{month}(?: {year})?'
  - \b(?:am|vom) {day}\.(?P<month>\d\d?)\.(?:{year})?
  - \b{month} {year}
  - \b(?:im|seit|anfang|mitte|ende|letzten) {month}
  - \bim jahre? {year}\b
days_ago: \bvor \d{1,3} tag
weeks_ago: \bvor \d{1,3} woche
months_ago: \bvor \d{1,3} monat
day_before_yesterday: \bvorgestern\b
yesterday: \b(?:gestern|letzte nacht)\b
earlier_today: \b(?:heute (?:morgen|früh)|vorhin)\b
last_week: \b(?:letzte|vorige|vergangene)[nr]? woche\b
the_other_day: \b(?:neulich|vor ein paar tagen)\b
last_month: \b(?:letzte|vorige|vergangene)[nr] monat\b
last_year: \b(?:letzte|vorige|vergangene)[sn] jahr\b

# A compound may end in one: "Routerpasswort".
secret_name: '(?:passwort|kennwort|geheimzahl|(?:sicherheits|zugangs|pin-?)code|kartennummer|prüfnummer|(?:api|wlan)-?(?:schlüssel|key)|\b(?:pin|token|cvv))(?: (?:für|fürs|von|vom|zum|zur|des|der|meine[rs])(?: [\w.''-]+){1,4}?)?'
secret_is: '\s+(?:ist|lautet|hei(?:ß|ss)t|(?<=wort )war)\b(?: jetzt)?:?'
no_secret: (?:nicht|zu|sehr|falsch|ungültig|abgelaufen|erforderlich|sicher|weg|eine?|der|die|das|im|auf)(?![\w-])

question_column: fragen?
answer_column: antwort(?:en)?
question_label: Frage
answer_start: "Antwort:"
text_column: nachricht|satz
intent_column: absicht
