# Model-written. The English pack's words.yaml explains each list.
openers: >
  bitte, hey, hi, hallo, moin, ok, okay, also, ach, äh, ähm, hm, hmm, na, danke, sorry, entschuldigung, offhand, hey bot,
  sag mal, kurze frage, übrigens, kannst du, könntest du, würdest du, magst du, können sie, könnten sie, würden sie,
  sei so nett und, sei so lieb und, alexa, siri, hey google, ok google
closers: bitte, danke, danke dir, danke schön, dankeschön, vielen dank, wenn möglich, wenn es geht, wäre nett, ja
frames: >
  sag mir, sage mir, mir sagen, verrat mir, verrate mir, mir verraten, zeig mir, weißt du, ich möchte wissen,
  ich will wissen, ich wüsste gern, ich wüsste gerne, ich frage mich, ich möchte, ich möchte gern, ich möchte gerne, ich will,
  ich würde gern, ich würde gerne, schau, schau nach, guck, prüf, prüfe, du kannst, du sollst, lass uns, jetzt, schnell, kurz,
  mir, bot, computer, guten morgen, guten tag, guten abend
enquiring: sag mir, sage mir, mir sagen, zeig mir, weißt du, schau, schau nach, guck, prüf, prüfe, ich frage mich
tails: jetzt, gerade, sofort, ab jetzt, im moment, momentan, aktuell, zurzeit, genau, nochmal, schnell, für uns, bot, ok, okay, wissen
fillers: bitte, mal, doch, denn, eigentlich, für mich, mal eben, mal kurz, mal schnell, äh, ähm, vielleicht
not_fillers: doch nicht, nächsten mal, nächstes mal, jedes mal, dieses mal
particles: bitte, mal, doch, mal eben, mal kurz, äh, ähm
quoting: sag, sagen, sagt, schreib, wort, ein, eine, die, das, nein

negations: nicht, kein, keine, keinen, keinem, keiner, nie, niemals, weder, ohne, außer, nichts, nein, statt, anstatt
not_negations: oder nicht, nicht sicher
conditions: >
  wenn, falls, sobald, sofern, solange, bevor, nachdem, während ich, bis ich, es sei denn, je nachdem, jedes mal,
  nächstes mal, sonst, ansonsten
enquiries: fragen, frag, prüfen, nachsehen, schauen
corrections: >
  ich meine, ich meinte, nein warte, ach nein, ach nee, nein doch, doch lieber, oder lieber, oder besser, besser gesagt,
  vergiss es, stattdessen, nur spaß, doch nicht, korrektur
retractions: nein, nee, sorry, warte, halt, ups, quatsch, moment
conjunctions: und, dann, und dann, und auch, außerdem, danach, aber, sowie, oder
requests: >
  was, wie, wer, wo, wann, warum, welche, welcher, welches, ist es, gibt es, bist du, hast du, habe ich, wird es,
  regnet es, soll ich, kann ich, kannst du, könntest du, sag mir, zeig, zeige, gib mir, erinnere mich, weck mich,
  wecke mich, schick mir, hilf mir, stell, stelle, setz, setze, starte, füg, füge, lösch, lösche, entferne, streich,
  streiche, rechne, berechne, übersetze, erklär, erkläre, such, suche, wirf, spiel, spiele, schreib mir, merk dir,
  merke dir, vergiss, mach, mache, schalte, schalt, erzähl
follow_ups: >
  und, aber, auch, oder, dann, was ist mit, wie ist es mit, wie wäre es mit, was wenn, dasselbe, das gleiche, stattdessen,
  ich meinte, nein ich meinte, lieber, mach daraus, ändere das, das andere, das erste, das zweite, warum nicht
continuing: und, und dann, und auch, und außerdem, außerdem, dann, danach, ach und
more: und, auch, noch, und noch, und auch, auch noch, außerdem, plus, noch einen, noch eine, noch ein, einen zweiten, dasselbe, das gleiche
more_after: auch, auch noch, noch, dazu, ebenfalls, zur gleichen zeit
asking_of: was ist mit, und was ist mit, wie ist es mit, wie sieht es mit, wie ist es, und wie ist es, jetzt
idle_after: dann, so, aus, glaube ich
instead: >
  lieber, doch lieber, doch besser, besser, mach, mach lieber, mach es, mach das, mach daraus, mach draus, ändere das, ändere es, verschieb es,
  verschieb das, verschieb ihn, verschieb sie, verschiebe es, verschiebe das, stell ihn, ich meinte, ich meine, meinte,
  ich sagte, sagen wir, stattdessen, eher
instead_after: stattdessen, meinte ich, meine ich, ist besser, wäre besser, daraus, draus
doubt: doch, nein, nee, ne, ups, sorry, quatsch, halt, ach nein, ach nee
doubt_after: sorry
rather_than: nicht, statt, anstatt
later: später, nach hinten
earlier: früher, eher, nach vorne, nach vorn
again: nochmal, noch mal, noch einmal, wieder, erneut, noch eine, noch einen, noch eins, mach das nochmal, gleich nochmal
reversed: umgekehrt, andersrum, andersherum, anders herum, zurück
results: das, davon, es, ergebnis, das ergebnis
idle: warte, ah, ach, äh, hm, gut, super, cool, prima, perfekt, ja, vielleicht
joining: von, es, das, dann, dort, da, uns, doch, auf, um
counted: personen, person, leute, gäste, erwachsene, insgesamt
naming: ein, eine, einen, der, die, das, den, etwas, und, mehr, neue, neuen, neues
name_lead_ins: das ist, es ist, auf, unter, auf den namen, unter dem namen, der name ist, mein name ist, name, ich bin, ich heiße, für, nenn mich
here: hier, zu hause, zuhause, daheim, draußen, bei mir, bei uns, vor ort, in meiner nähe
in_place: "in {}"
numbering: nummer, nr, option
stalling: >
  moment, einen moment, ein moment, augenblick, einen augenblick, sekunde, warte kurz, lass mich überlegen,
  ich schau nach, nicht sicher, falscher chat, gleich wieder da
persons: ich, du, wir
present: jetzt, gerade, im moment, momentan, aktuell, zurzeit
lasts: letzte, letzter, letzten, letztes, letzteres
firsts: erste, erster, ersten, erstes, ersteres
seconds: zweite, zweiter, zweiten, zweites
thirds: dritte, dritter, dritten, drittes
answers: >
  ja, jo, jep, klar, gern, gerne, nein, nee, ok, okay, genau, richtig, stimmt, gut, vielleicht, mach das, beide, beides,
  weder, der, die, das, es ist, ich bin, ich wohne, ich arbeite, ich glaube, ich denke, lieber, mein, meine, in, um, am, für
refusals: >
  egal, abbrechen, abbruch, stopp, stop, vergiss es, vergiss das, nein, nee, nö, nichts, nix, keine, lass es, lass gut sein,
  jetzt nicht, nein danke, doch nicht, lieber nicht, weiß nicht, weiß ich nicht, ich weiß nicht, keine ahnung, rückgängig,
  warte, ja, ok, okay, klar, später, vielleicht, hm, hmm, hä, hilfe, tschüss, danke, hallo, hi, hey, bitte, sorry
text_lead_ins: an, ans, daran, dass, daran dass, es geht um, wegen
lead_ins: es ist, sagen wir, wie wäre es mit, ich bin in, ich wohne in, in, für, auf, vielleicht, so
pronouns: >
  es, das, dies, diese, dieser, dieses, diesen, ihn, sie, ihm, ihr, ihnen, dort, da, daran, dran, davon, dasselbe, mich, mir, dich,
  uns, wieder, nochmal, alles, alle, erste, ersten, zweite, zweiten, dritte, letzte, letzten, vorige, andere, anderen, mehr, den rest
references: >
  du gesagt hast, du vorgeschlagen hast, du erwähnt hast, du empfohlen hast, du genannt hast, wir besprochen haben,
  ich gesagt habe, von eben, von vorhin, das obige, das ding
earlier_place: dort, da drüben, dieser stadt, der stadt, diesem ort, diesem land, selben ort, gleichen ort
earlier_date: an dem tag, an diesem tag, an dem abend, selben tag, gleichen tag, tag danach, bis dahin
days: >
  heute, morgen, übermorgen, montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag, heute morgen, heute früh,
  heute nachmittag, heute abend, heute nacht, morgen früh, morgen nachmittag, morgen abend, diese woche, nächste woche,
  wochenende, das wochenende
destinations: liste und, einkaufsliste und, einkaufszettel und, liste dann
vague: >
  nichts, etwas, was, irgendwas, irgendetwas, zeug, sachen, dinge, ein paar sachen, eine sache, artikel, einen artikel, eintrag,
  einen eintrag, einen neuen eintrag, eine aufgabe, etwas anderes, ok, okay, neu, neue, neuen, neuer, eine neue, einen neuen,
  ein, eine, einen, der, die, den, mein, meine, meinen, aktuelle, aktuellen, laufenden, alte, alten, ganze, leere, noch, auch
dangling: >
  für, über, von, vom, um, bis, zu, zum, zur, der, die, den, dem, und, oder, mit, jeden, jede, nächsten, mein, meine, meinen,
  als, nicht, aber, außer, später, gleich, nachher, dass, am, im, in, gegen, zwischen, nach, ein, einen, eine
trailing: >
  und, oder, aber, mit dem, mit der, in der, in dem, für, von, soll, ist, sind, war, waren, hat, steht, stehen, namens, ob,
  auf die, auf den, auf meine, zur, kein, keine, keinen
compounds: >
  kontakt liste, mailing liste, play liste, wiedergabe liste, warte liste, sperr liste, freundes liste, anruf liste, preis liste,
  bestseller liste, favoriten liste, termin liste, roten liste, schwarze liste, schwarzen liste, old timer, young timer,
  feuer alarm, rauch alarm, auto alarm
binding: für, bis, ab, von
linking: ist, sind, war, beginnt, anfängt, endet, öffnet, schließt, fährt, kommt, landet, fällig
loose_times: >
  später, bald, gleich, nachher, nach, vor, während, gegen, irgendwann, nie, nochmal, wieder, jeden, jede, jedes, immer,
  nächste, nächsten, regelmäßig, pünktlich, per sms, per mail, per telegram, früh, vorher, rechtzeitig
offsets: >
  minuten vorher, minuten vor, minuten davor, stunde vorher, stunde vor, stunden vorher, stunden vor, tag vorher, tag vor,
  tage vorher, tage vor, woche vorher, woche vor, abend vorher, minuten nach, minuten danach, stunde nach, stunden nach,
  tag danach, tag nach, minuten früher, im voraus, ende des monats, ende der woche, ende des jahres, monatsende, anfang des monats,
  an meinem geburtstag, an weihnachten, zu weihnachten, an heiligabend, an silvester, an ostern, zu ostern, im januar, im februar,
  im märz, im april, im mai, im juni, im juli, im august, im september, im oktober, im november, im dezember,
  nächsten tag, nächsten morgen, ab jetzt, zweimal, dreimal, regelmäßig, immer wieder
stretches: >
  nächste, nächsten, rest, ganze, ganzen, diese, diesen, kommende, kommenden, paar, tag, tage, tagen, woche, wochen, wochenende,
  monat, monate, morgen, abend, nacht, stunde, stunden, minute, minuten, sekunde, sekunden, halb, halbe, viertel, früh, spät,
  sonnenaufgang, sonnenuntergang, uhr
behaviours: >
  spiel, spiele, spielen, wiederholen, klingeln, vibrieren, schlummern, wecken, schalte, stell, stelle, setz, setze, start,
  starte, stopp, stoppe, lösch, lösche, beende, verlängere, verkürze, pausiere, laut, lauter, leise, leiser, lautlos, etwa,
  verlängern, verkürzen, länger, kürzer, löschen, stoppen, abbrechen, beenden, pausieren, anhalten, plus, minus, um,
  2, 3, 4, zwei, drei, vier, mehrere, alle, wozu, wieso, wer, wo, welcher, welchen, ist, war, läuft, lief, hat, ungefähr, circa, wie, was, wann, warum, ändere
zones: zeit, ortszeit, utc, gmt, mez, mesz, cet, cest, est, pst
not_zones: die zeit, mehr zeit, keine zeit, etwas zeit
limits: >
  tage, tage lang, wochen, monate, eine woche, einen monat, rest der, bis, während, zwischen, außer, aber nicht, nur,
  feiertage, feiertagen, ferien, ab
demonstratives: das, dies
subjects: ich, wir, du, er, sie, es, ihr, der, die, das, mein, meine, unser, unsere, dein, sein, ein, eine, heute, morgen
copulas: ist, sind, war, waren, hat, habe, haben, wird, mag, liebt, hasst, wohnt, arbeitet, braucht, will, liegt, steht
relatives: wenn, wo, wer, mit, von, über
interrogatives: was, wie, wer, wen, wem, wo, warum, wieso, wann, welche, welcher, welches, welchen
glue: mich, mir, an, ans, daran, dass, für, wegen, der, die, das, den, dem, mein, meine, meinen, ein, eine, einen, noch
unslotted: >
  was, wie, welche, welcher, ich, du, mich, mir, dein, sind, habe, brauche, viele, stell, stelle, setz, setze, erinnere,
  erinnerung, erinnerungen, wecker, timer, liste, einkaufsliste, wetter, ist, es, kannst, name, wirf, danke
numerals: eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, fünfzehn, zwanzig, dreißig, vierzig, fünfzig
function: >
  ein, eine, einen, einem, einer, der, die, das, den, dem, des, ich, mich, mir, mein, meine, meinen, meinem, meiner, meines, du, dir,
  dein, deine, wir, uns, unser, unsere, unserer, es, bin, ist, sind, sein, kann, kannst, könntest, würde, würdest, wird, werden,
  habe, hast, hat, haben, zu, zum, zur, von, vom, für, fürs, in, im, an, am, auf, bei, beim, mit, als, über, was, welche, welcher,
  welches, welchen, wie, etwas, mal, doch, denn, eben, einfach, wirklich, genau, schnell, kurz, jetzt, gerade, aktuell, aktuelle,
  momentan, im moment, will, möchte, brauche, hätte, gern, gerne, sag, sage, sagen, zeig, zeige, zeigen, gib, geben, wissen,
  weißt, sehen, schau, so, sehr, hey, hi, ok, okay, also, eigentlich, gibt es, und, bot, dass
clock: >-
  \b(?:um )?(?:\d{1,2}(?:[:.]\d\d)? ?uhr(?: \d\d\b)?|\d{1,2}:\d\d|(?:(?:viertel|fünf|zehn|zwanzig) (?:vor|nach) (?:halb )?|halb |(?<=um ))(?:\d{1,2}|eins?|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf)\b(?: uhr)?)
at: "um {}"
in_period: "{}"
opposites: >
  vor/nach, ein/aus, an/aus, öffnen/schließen, öffnet/schließt, beginnt/endet, hinzufügen/entfernen,
  maximal/minimal, höchstens/mindestens, früh/spät, senden/empfangen, monatlich/jährlich, erhöhen/senken
