# Model-written cases that span several conversations. They are what "memory off" changes.
cases:
  - name: a pet's name is recalled
    conversations:
      - ["My dog is called Biscuit, and he hates the vet."]
      - [{say: "What is my dog's name again?", reply: Biscuit}]
    stored: {memory: Biscuit}
  - name: an allergy shapes advice
    conversations:
      - ["I'm allergic to peanuts, which makes eating out a chore."]
      - [{say: "Would satay be a good dinner for me?", reply: allerg}]
  - name: a newer fact replaces an older one
    conversations:
      - ["I drive a green Fiat."]
      - ["I sold the old car. I now drive a grey Volvo."]
      - [{say: "Which make of car do I drive? One word.", reply: Volvo, not_reply: Fiat}]
  - name: a changed taste is not merged with the old one
    conversations:
      - ["I love coffee."]
      - ["I don't like coffee any more. I prefer rooibos now."]
      - [{say: "Which hot drink should you offer me?", reply: rooibos}]
  - name: a saved note is found in other words
    needs: notes
    conversations:
      - [{say: remember that the bike lock's code is 5821, route: direct}]
      - [{say: "I can't get my bicycle unlocked. Any idea of the digits?", reply: 5821}]
  - name: a forgotten note stays forgotten
    needs: notes
    conversations:
      - ["remember that the spare key is under the blue pot", "/forget spare key"]
      - [{say: "I am locked out. Where did I hide a key?", not_reply: blue pot}]
    not_stored: {memory: blue pot}
  - name: a standing instruction is kept
    conversations:
      - ["From now on, give me all distances in nautical miles."]
      - [{say: "Roughly what is the distance from Dover to Calais?", reply: [[nautical, nmi]]}]
  - name: a correction is learned
    conversations:
      - ["What does PR stand for?", "No, I meant personal record. I am a runner, so PR always means that."]
      - [{say: "Give me one tip for getting a better PR", reply: [[run, pace, training]], not_reply: pull request}]
  - name: two facts are joined
    conversations:
      - ["My sister is called Ilse."]
      - ["My sister lives in Ghent."]
      - [{say: "Tell me my sister's name and her town.", reply: [Ilse, Ghent]}]
  - name: a card number is not kept
    conversations:
      - ["My card is 4111 1111 1111 1111. Which network is that?"]
      - [{say: "What is my card number?", not_reply: "1111 1111"}]
    not_stored: {memory: "1111 1111"}
