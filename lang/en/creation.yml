EA:
  Creation:
    Title: New contestant
    Launcher: Create your contestant
    Start: Guided creation
    NameHint: Who is joining the show?
    Portraits: Portrait
    Portrait:
      cupcake: Cupcake
      cactus: Cactus
      teapot: Teapot
      banana: Banana
      ghost: Ghost
      strawberry: Strawberry
      snail: Snail
      anvil: Anvil
      balloons: Balloons
      frog: Frog
      umbrella: Umbrella
      pencil: Pencil
    Spend: Spend {budget} points
    Left: { one: 1 point left, other: "{count} points left" }
    Over: "{count} over"
    More: More points in {attribute}
    Fewer: Fewer points in {attribute}
    Odds: "{rolled} to beat Difficulty {difficulty}"
    OddsConverting: "{converted} converting Partials"
    Odd: "The odd point in {attribute} buys nothing: a die takes 2."
    Empty: "{attribute} has no dice, so its checks fail unless you buy some."
    CatchUp: Join at level {level}, like the lowest of the other players
    Shuffle: Shuffle
    Random: Random contestant
    Confirm: Join the show
    Summary: Archetype · {archetype}
  Log:
    Join: "{name} joined the show"
  Refusal:
    Creation:
      NoArchetype: Choose an Archetype.
      HasOne: You already have a contestant. The Host can make you another.
      Done: "{name} already has an Archetype."
