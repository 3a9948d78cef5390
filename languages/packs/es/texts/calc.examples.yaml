# Model-written.
intents:
  - name: calc.evaluate
    examples:
      - "cuánto da [48 entre 6](expression)"
      - "[312 más 89](expression)"
      - "[multiplica 19 por 33](expression)"
      - "[divide 200 entre 16](expression)"
      - "[suma 128 y 377](expression)"
      - "[resta 45 a 210](expression)"
      - "dime [la raíz cuadrada de 529](expression)"
      - "sácame el [12 por ciento de 340](expression)"
      - "haz la cuenta [1000 menos 387](expression)"
      - "cuál es el resultado de [2 elevado a 12](expression)"
      - "cuánto sale [7,5 por 4](expression)"
      - "necesito saber cuánto es [nueve por once](expression)"
