# Model-written.
words:
  place_alias:
    United States: [usa, amerika]
    United Kingdom: [großbritannien]
    The Netherlands: [holland, niederlanden]
    Munich/DE: [münchen]
    Nuremberg/DE: [nürnberg]
    Köln/DE: [köln]
    Frankfurt am Main/DE: [frankfurt]
    Vienna/AT: [wien]
    Geneva/CH: [genf]
    Rome/IT: [rom]
    Milan/IT: [mailand]
    Venice/IT: [venedig]
    Florence/IT: [florenz]
    Naples/IT: [neapel]
    Lisbon/PT: [lissabon]
    Prague/CZ: [prag]
    Warsaw/PL: [warschau]
    Kraków/PL: [krakau]
    Gdańsk/PL: [danzig]
    Brussels/BE: [brüssel]
    Copenhagen/DK: [kopenhagen]
    Athens/GR: [athen]
    Moscow/RU: [moskau]
    Kyiv/UA: [kiew]
    Bucharest/RO: [bukarest]
    Belgrade/RS: [belgrad]
    Strasbourg/FR: [straßburg]
    Nice/FR: [nizza]
    Cairo/EG: [kairo]
    Cape Town/ZA: [kapstadt]
    Tokyo/JP: [tokio]
    Beijing/CN: [peking]
    Hong Kong/HK: [hongkong]
    New Delhi/IN: [neu-delhi, neu delhi]
    Mexico City/MX: [mexiko-stadt]
  region:
    Munich/DE: [bayern]
    Dresden/DE: [sachsen]
    Frankfurt am Main/DE: [hessen]
    Köln/DE: [nrw, nordrhein-westfalen]
    Stuttgart/DE: [baden-württemberg]
    Hannover/DE: [niedersachsen]
    Erfurt/DE: [thüringen]
    Kiel/DE: [schleswig-holstein]
    Innsbruck/AT: [tirol]
    Palma/ES: [mallorca]
    Florence/IT: [toskana]
    Palermo/IT: [sizilien]
    Glasgow/GB: [schottland]
    Los Angeles/US: [kalifornien]
  # Places that are also words.
  not_place:
    [essen, halle, hof, lage, weil, regen, singen, siegen, gießen, erlangen, leer, baden, bad, wetter, norden, weiden, waren, hagen,
     zug, brühl, haus, garten, keller, büro, flur, mars, mine, mode, ware, bar, made, sake, tag, ort, wald, berg, burg]
  never_place: [der, die, das, den, dem, ein, eine, mein, meine, man, mal, bin, ist, es, an, am, im, um, so, wie, wer, mit, hier, uns, mir, uhr, zeit, heute, morgen, bitte]
  zone_name:
    Europe/Berlin: [mez, mesz, deutsche, deutscher, mitteleuropäische, mitteleuropäischer]
    UTC: [utc, gmt]
phrases:
  place_cue: '\b(?:in|im|für|bei|auf|nach|von|zu|und|wetter|uhrzeit) (?:der |den |die )?$'
  place_cue_after: ' (?:wetter|zeit)\b'
  zone_suffix: '(?: zeitzone| zeit)$'
  zone_in_text: '(?:utc|gmt) ?[-+] ?\d\d?(?::?\d\d)?|[a-z]{2,12}(?:/[a-z][a-z0-9_+-]{1,30}){1,2}|<zone_name> zeit|utc|gmt|mes?z'
