# Model-written.
words:
  place_alias:
    United States: [USA, Amerika]
    United Kingdom: [Großbritannien]
    The Netherlands: [Niederlande, Niederlanden, Holland]
    Munich/DE: [München]
    Nuremberg/DE: [Nürnberg]
    Köln/DE: [Köln]
    Frankfurt am Main/DE: [Frankfurt]
    Vienna/AT: [Wien]
    Geneva/CH: [Genf]
    Rome/IT: [Rom]
    Milan/IT: [Mailand]
    Venice/IT: [Venedig]
    Florence/IT: [Florenz]
    Naples/IT: [Neapel]
    Lisbon/PT: [Lissabon]
    Prague/CZ: [Prag]
    Warsaw/PL: [Warschau]
    Kraków/PL: [Krakau]
    Gdańsk/PL: [Danzig]
    Brussels/BE: [Brüssel]
    Copenhagen/DK: [Kopenhagen]
    Athens/GR: [Athen]
    Moscow/RU: [Moskau]
    Kyiv/UA: [Kiew]
    Bucharest/RO: [Bukarest]
    Belgrade/RS: [Belgrad]
    Strasbourg/FR: [Straßburg]
    Nice/FR: [Nizza]
    Cairo/EG: [Kairo]
    Cape Town/ZA: [Kapstadt]
    Tokyo/JP: [Tokio]
    Beijing/CN: [Peking]
    Hong Kong/HK: [Hongkong]
    New Delhi/IN: [Neu-Delhi, Neu Delhi]
    Mexico City/MX: [Mexiko-Stadt]
  region:
    Munich/DE: [Bayern]
    Dresden/DE: [Sachsen]
    Frankfurt am Main/DE: [Hessen]
    Köln/DE: [NRW, Nordrhein-Westfalen]
    Stuttgart/DE: [Baden-Württemberg]
    Hannover/DE: [Niedersachsen]
    Erfurt/DE: [Thüringen]
    Kiel/DE: [Schleswig-Holstein]
    Innsbruck/AT: [Tirol]
    Palma/ES: [Mallorca]
    Florence/IT: [Toskana]
    Palermo/IT: [Sizilien]
    Glasgow/GB: [Schottland]
    Los Angeles/US: [Kalifornien]
  # Places that are also words.
  not_place:
    [essen, halle, hof, lage, weil, regen, singen, siegen, gießen, erlangen, leer, baden, wetter, norden, weiden, waren, hagen,
     zug, brühl, mars, mine, mode, ware, bar, made, sake, tag, ort, wald, berg, burg]
  never_place:
    [küche, der küche, bad, büro, flur, keller, garten, garage, haus, wohnung, auto, ofen, sauna, dusche, sonne, schatten, nacht, früh,
     der, die, das, den, dem, ein, eine, mein, meine, man, mal, bin, ist, es, an, am, im, um, so, wie, wer, mit, hier, uns, mir, uhr, zeit, heute, morgen, bitte]
  zone_name:
    Europe/Berlin: [mez, mesz]
    UTC: [utc, gmt]
  place_article: [der, den, die]
  in_place_word: [in]
  place_word: [im, für, bei, auf, nach, von, zu, und, wetter, uhrzeit]
phrases:
  place_cue_after: ' (?:wetter|zeit)\b'
  zone_suffix: '(?: zeitzone| zeit)$'
