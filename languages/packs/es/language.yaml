# Model-written.
alphabet: abcdefghijklmnopqrstuvwxyzáéíóúüñ
stemmer: spanish
folds: áa ée íi óo úu üu ñn
contractions: {
  # Shorthand, and slips that are no other word.
  q: que, ke: que, xq: por que, pq: por que, pa: para, xfa: por favor, xfavor: por favor, tb: tambien, tmb: tambien,
  grax: gracias, grcs: gracias, dnd: donde, ora: hora, ase: hace, recuerdeme: recuerdame, temporisador: temporizador,
  temporizado: temporizador, tempo: temporizador, taimer: timer, crono: cronometro}
formats: {time_12: "h:mm a", datetime: "{date}, {time}", "yes": sí, "no": "no", none: (nada)}
