# Model-written.
intents:
  - name: units.convert
    examples:
      - "convertis [70](amount) [kg](source) en [livres](target)"
      - "[12](amount) [pouces](source) en [centimètres](target)"
      - "combien font [3](amount) [litres](source) en [pintes](target)"
      - "[350](amount) [fahrenheit](source) ça fait combien en [celsius](target)"
      - "combien de [mètres](target) dans [un](amount) [mile](source)"
      - "[2](amount) [tasses](source) c'est combien de [millilitres](target)"
      - "passe [60](amount) [mph](source) en [km/h](target)"
      - "quel est l'équivalent de [5](amount) [acres](source) en [hectares](target)"
      - "conversion de [10](amount) [pieds](source) en [mètres](target)"
      - "à combien de [minutes](target) correspondent [3](amount) [heures](source)"
      - "transforme [400](amount) [grammes](source) en [onces](target)"
