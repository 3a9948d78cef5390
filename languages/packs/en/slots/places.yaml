words:
  # Other names for a place in GeoNames, and the famous ones among namesakes of a like size.
  place_alias:
    United States: [usa, us, u.s., u.s.a., america, united states of america, the states]
    United Kingdom: [uk, u.k., britain, great britain]
    United Arab Emirates: [uae]
    South Korea: [korea]
    The Netherlands: [holland]
    Czechia: [czech republic]
    Turkey: [turkiye]
    New Zealand: [nz]
    Myanmar: [burma, myanmar]
    New York City/US: [new york, nyc, ny]
    Los Angeles/US: [la, l.a.]
    San Francisco/US: [sf, san fran]
    Washington/US: [dc, d.c., washington dc, "washington, dc", washington d.c., "washington, d.c."]
    Las Vegas/US: [vegas]
    Philadelphia/US: [philly]
    Salt Lake City/US: [salt lake, slc]
    St. Louis/US: [st louis]
    Québec/CA: [quebec city]
    Barcelona/ES: [barcelona]
    Sevilla/ES: [seville]
    Venice/IT: [venice, venezia]
    Florence/IT: [florence, firenze]
    Rome/IT: [roma]
    Köln/DE: [cologne]
    Munich/DE: [münchen]
    Frankfurt am Main/DE: [frankfurt]
    Vienna/AT: [wien]
    Geneva/CH: [genève]
    Kyiv/UA: [kiev]
    Mumbai/IN: [bombay]
    Kolkata/IN: [calcutta]
    Bengaluru/IN: [bangalore]
    Beijing/CN: [peking]
    Hong Kong/HK: [hk]
    Macau/MO: [macau, macao]
    Kuala Lumpur/MY: [kl]
    Ho Chi Minh City/VN: [saigon, ho chi minh]
    Rio de Janeiro/BR: [rio]
    Makkah/SA: [mecca]
  # Regions besides the US states, each keyed by a city inside it.
  region:
    London/GB: [england]
    Glasgow/GB: [scotland]
    Cardiff/GB: [wales]
    Belfast/GB: [northern ireland]
    Toronto/CA: [ontario]
    Montréal/CA: [quebec]
    Vancouver/CA: [british columbia]
    Calgary/CA: [alberta]
    Sydney/AU: [new south wales]
    Brisbane/AU: [queensland]
    Denpasar/ID: [bali]
    Seattle/US: [washington state]
    Winnipeg/CA: [manitoba]
    Saskatoon/CA: [saskatchewan]
    Halifax/CA: [nova scotia]
    Hobart/AU: [tasmania]
    Perth/AU: [western australia]
    Adelaide/AU: [south australia]
    Munich/DE: [bavaria]
    Dresden/DE: [saxony]
    Florence/IT: [tuscany]
    Palermo/IT: [sicily]
    Cagliari/IT: [sardinia]
    Barcelona/ES: [catalonia]
    Granada/ES: [andalusia]
    Rouen/FR: [normandy]
    Ajaccio/FR: [corsica]
    Thiruvananthapuram/IN: [kerala]
    Mormugao/IN: [goa]
    Jaipur/IN: [rajasthan]
    Sapporo/JP: [hokkaido]
    Chengdu/CN: [sichuan]
    Guangzhou/CN: [guangdong]
    Kunming/CN: [yunnan]
    Lhasa/CN: [tibet]
    Guangzhou/CN: [guangdong]
    Chengdu/CN: [sichuan]
    Kunming/CN: [yunnan]
    Hangzhou/CN: [zhejiang]
    Nanjing/CN: [jiangsu]
    Lhasa/CN: [tibet]
  place_article: [the]
  unclear_place: [washington, georgia, congo, cali]
  ordinary_state_code: [al, co, de, hi, id, in, la, ma, me, oh, ok, or, pa, mi, ms, mt]
  # Places that are also words: taken only with a capital letter after a cue, or with their region.
  not_place:
    [us, nice, reading, mobile, bath, split, orange, jersey, guinea, male, man, surprise,
     independence, enterprise, mission, liberty, union, university, normal, spring, springs, temple, providence,
     centennial, paradise, sunrise, sunset, hurricane, commerce, deal, sale, battle, bury, rugby, derby, hull,
     tours, angers, sake, salt, sandy, sparks, billings, boulder, garland, corona, flint,
     concord, pueblo, mesa, lakeland, gap, mango, banana, bar, bay, pest, van, batman, metro, delta, federal,
     central, centre, center, downtown, midtown, airport, city, town, college, green, plantation,
     bake, bank, bear, chia, clay, coin, colon, drama, fate, forest, golden, hook, manage, marks, mentor, mine, peer,
     plaque, plunge, rich, roses, save, shaping, yoga, young, progress, reserve, harmony, security, prosper, vineyard,
     brick, uptown, hail, lira, santa, thai, east, west,
     north, south, marina, opportunity, paramount, imperial, alliance, holiday, summit, vista, pace, humble, eagle,
     bend, ware, wright, tank, lend, goes, lens, moron, pasta, salsa, saga, soy, date, evergreen, homestead]
  # Places that are also people or things: taken after "in" as well.
  given_name:
    [victoria, alexandria, george, david, mary, martin, gary, kent, tyler, irving, gilbert, chandler, norman,
     elizabeth, eugene, warren, henderson, allen, frederick, lincoln, hamilton, jackson, madison, regina, aurora,
     charlotte, nancy, sofia, virginia, chad, jordan, turkey, cork, york, cologne, lima, chile, buffalo]
  never_place: [of, to, in, as, "on", "no", the, time, march, may, best, most, much, wedding, hit, come, say, same, than, along, long]
  zone_name:
    UTC: [utc, gmt, zulu, greenwich mean]
    America/New_York: [est, edt, et, eastern, us eastern, east coast]
    America/Chicago: [cdt, ct, central, us central]
    America/Denver: [mdt, mt, mountain, us mountain]
    America/Los_Angeles: [pst, pdt, pt, pacific, us pacific, west coast]
    Europe/London: [bst, british, british summer]
    Europe/Paris: [cet, cest, central european]
    Europe/Athens: [eet, eest, eastern european]
    Asia/Tokyo: [jst]
    Asia/Seoul: [kst]
    Asia/Hong_Kong: [hkt]
    Asia/Singapore: [sgt]
    Australia/Sydney: [aedt]
    unclear: [cst, ist, mst, ast, aest]
phrases:
  place_cue: '\b(?:in|for|at|near|around|to|from|of|and) (?:the )?$'
  strong_place_cue: ' in $'
  place_cue_after: "(?:'s)? (?:weather|forecast|time)\\b"
  zone_suffix: '(?: standard| daylight)?(?: time ?zone| time)$| standard$'
  zone_in_text: >-
    (?:utc|gmt) ?[-+] ?\d\d?(?::?\d\d)?|[a-z]{2,12}(?:/[a-z][a-z0-9_+-]{1,30}){1,2}|<zone_name>(?: standard|
    daylight)?(?: time ?zone| time)|(?=[a-z]{1,3}t\b(?<!\b[a-z]t)|utc)<zone_name>
