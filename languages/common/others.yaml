# Model-written. Common words of languages that have no pack, so that their messages are not taken for a neighbour's.
# A list includes the words that it shares with other languages. A pack of the same code takes its place.
pt: >
  o a os as um uma de do da dos das em no na nos nas ao às para pra pro por com sem que e ou mas se não sim eu me meu minha você
  voce te é são está esta este estão tem vai ser como qual quais quanto quantos quanta quando onde quem hoje amanhã ontem agora noite
  manhã tarde dia dias hora horas minuto minutos segundo segundos meia semana tempo clima previsão chover chuva temperatura lista
  compras leite pão ovos alarme despertador temporizador timer cronômetro lembra lembre lembrar lembrete coloca coloque põe adiciona
  adicione adicionar acrescenta tira remover cria crie criar define defina inicia iniciar cancela cancelar cancele apaga acorda acorde
  daqui falta faltam ligar comprar favor obrigado obrigada olá oi bom boa tudo bem tchau muito mais menos vezes fazer faz quero preciso
  pode nome chamo moro data dois duas três quatro cinco seis sete oito nove dez quinze vinte trinta dólares euros reais sábado domingo feira
it: >
  il lo la i gli le un una uno di del della dei delle da dal a al alla alle in nel nella con su sul per tra fra che e ed o ma se non sì io
  mi me mio mia ti tu è sono ho hai ha fa come quale qual quanto quanti quando dove chi cosa oggi domani ieri adesso ora ore sera stasera
  mattina giorno minuto minuti secondi mezzo mezza settimana tempo meteo piove pioverà temperatura lista spesa latte pane uova sveglia
  svegliami timer ricordami promemoria metti imposta aggiungi togli rimuovi avvia annulla cancella ferma manca chiamare comprare favore
  grazie mille ciao buongiorno buonasera molto più meno voglio puoi chiamo data due tre quattro cinque sei sette otto nove dieci venti euro
ca: >
  el la els les un una de del a al per amb que què i no em és són fa quina quin quant avui demà ara hora hores minuts temps llista compra
  llet alarma temporitzador recorda posa afegeix gràcies sisplau bon dia
ro: >
  un o de la în pe cu și nu este e sunt ce cât cum când azi mâine acum ora ceasul minute vremea lista lapte pune setează adaugă alarma
  pentru mulțumesc bună salut te rog
nl: >
  de het een van in op aan voor met om over naar en of maar dat die dit niet geen ja nee ik mij me mijn je jij is zijn was wordt heb hoe
  wat welke wanneer waar wie hoeveel vandaag morgen nu vanavond dag laat uur minuut minuten seconden half week weer regenen lijst
  boodschappenlijst boodschappen melk wekker timer herinner zet voeg toe haal start stop annuleer bellen kopen alsjeblieft bedankt dank
  hallo hoi goedemorgen kun wil nog er twee drie vier vijf tien
sv: >
  en ett och att i på för med till om av det den är inte jag mig min du vad hur när idag imorgon klockan minuter timme vädret listan mjölk
  timer sätt ställ lägg påminn tack hej
da: >
  en et og at i på for med til om af det den er ikke jeg mig meg min du hvad hva hvordan hvor dag morgen klokken klokka minutter time vejret
  været listen timer sæt sett tilføj legg mind minn tak takk hej hei
fi: on ei ja mitä mikä paljonko kello tänään huomenna sää minuutin minuuttia ajastin aseta lisää muistuta kiitos moi minua
pl: >
  w na do z o za i nie to jest się mi mnie co jak jaka jaki która ile kiedy czy dziś dzisiaj jutro godzina godzinę minut minuty pogoda listy
  zakupów mleko minutnik timer budzik ustaw dodaj przypomnij proszę dziękuję dzięki cześć dzień dobry
cs: v na do z o za a ne to je se mi co jak jaké kolik kdy dnes zítra hodin minut počasí seznam nastav přidej připomeň prosím děkuji ahoj
hu: a az egy és nem van mi milyen hány mennyi ma holnap óra perc idő állíts kérlek köszönöm szia
tr: bir ve bu ne mi mı için bana kaç nasıl bugün yarın saat dakika hava listeye alarm kur ekle hatırlat lütfen teşekkürler merhaba
id: >
  yang dan di ke dari untuk ini itu tidak saya aku apa berapa bagaimana hari besok sekarang jam menit cuaca daftar alarm timer pasang
  tambahkan ingatkan tolong terima kasih halo
vi: là và của không tôi bạn mấy giờ rồi hôm nay mai phút thời tiết đặt nhắc cảm ơn xin chào
uk: >
  в у на до з із о об за через і й та не це що як яка який котра скільки коли чи мені мене мій будь ласка дякую привіт добрий день сьогодні
  завтра зараз година годину години хвилин хвилини хвилину секунд погода буде дощ список списку покупок молоко таймер будильник постав
  встанови додай нагадай скасуй видали розбуди купити ранку вечора два три десять треба потрібно зроби так
bg: >
  в на до от за след и не е са ще се ми ме какво как колко кога днес утре сега часът часа минути времето списъка мляко таймер аларма сложи
  задай добави напомни моля благодаря здравей
sr: у на до за и не је су ми ме шта како колико када данас сутра сати минута време тајмер постави додај подсети молим хвала здраво
kk: және бұл не қандай қанша бүгін ертең сағат минут ауа райы рахмет сәлем
