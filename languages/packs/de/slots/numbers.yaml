# Model-written.
words:
  small: {1: [ein, eine, einen, einer, einem], 2: [zwo], 1.5: [anderthalb]}
  scale: {12: [dutzend], 100: [hundert], 1000: [tausend], 1000000: [million, millionen, mio], 1000000000: [milliarde, milliarden, mrd]}
  part: {2: [halb, halbe, halben, halbes, halber], 3: [drittel], 4: [viertel], 5: [fünftel], 8: [achtel], 10: [zehntel]}
  article: [ein, eine, einen, einer, einem, eines]
  vague: [ein paar, paar, einige, einigen, mehrere, mehreren, wenige, wenigen]
  and_word: [und]
  point_word: [komma]
  sign_word: [minus]
phrases:
  # The "eine" of "eine Dreiviertelstunde" is an article, and adds nothing.
  unsigned+:
    - 'eine[rn]? drei ?viertel'
    - '<small>(?=min[uü]|st[uü]|sek)'  # "zehnminütig"
  mixed_parts: >-
    (?:eine[rn]? (?=drei ?viertel))?(?:<whole=spelt_run>(?: und | ?(?=<small>)| (?=\d+/)))??(?:(?P<above><small>|\d+)[
    /-]?)?(?P<below><part>|(?<=/)\d+)(?: <scale=scale>)?
