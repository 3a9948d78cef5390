# All model-written. A multilingual encoder carries them over to other languages.

# About nothing in particular. They show where the encoder puts any text at all.
anything:
  - Hello there.
  - Thank you very much.
  - Okay, that is fine.
  - Can you tell me something?
  - I am not sure about that.
  - The train was late again.
  - Prices rose last quarter.
  - She painted the fence green.
  - Water boils when it is heated.
  - The committee met on Tuesday.
  - Please send the file.
  - He scored in the final minute.
  - What does this word mean?
  - The river runs to the sea.
  - 你好，谢谢。
  - 今天有一个会议。

# Facts that bear on a request without resembling it, as a diet does on a recipe.
topics:
  food:
    facts: ["is vegetarian, vegan, on a diet", "has a food allergy, is allergic to nuts", "does not eat meat, gluten or dairy"]
    requests: ["dinner, lunch or breakfast ideas", "a recipe, what to cook", "a restaurant, what to eat", "a snack or dessert"]
  place:
    facts: ["lives in a city", "lives in London", "住在北京"]
    requests: ["things to do nearby, near me", "a local place in my area", "a day trip from home"]
  health:
    facts: ["has a chronic illness, diabetes, asthma", "is pregnant", "has an injury, a bad back", "is allergic to a medicine"]
    requests: ["which medicine to take", "symptoms, feeling ill, pain", "exercise, a workout plan"]
  family:
    facts: ["has a child, a son or daughter", "is married, has a wife or husband"]
    requests: ["a present, gift ideas", "a family outing, activities for kids"]
