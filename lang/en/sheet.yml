EA:
  Sheet:
    Label: Elimination Arc sheet
    Name: Name
    Goal: Goal
    GoalHint: Why are they on the show?
    PickImage: Change the picture
    Points: Points
    PointsIn: Points in {attribute}
    DiceUnit: { one: die, other: dice }
    RollHint: Click for the odds. Shift-click to roll at once.
    OverBudget: { one: "1 point over the budget of {budget}.", other: "{count} points over the budget of {budget}." }
    UnderBudget: { one: "1 of {budget} points is unspent.", other: "{count} of {budget} points are unspent." }
    Tabs: Sections
    Tab: { Conflicts: Conflicts, Ledger: Sentiment, Profile: Profile }
    Body: Body
    Legs: Legs
    Arms: Arms
    Flies: Flies
    Biography: Biography
    Post: Post {name} to the chat
    PostThis: Post to chat
    CannotDrop: "{name} does not belong on this sheet."
    InCompendium: Import {name} into the world to see their sheet.
    Adjust: { destiny: "{signed} Destiny Die", sentiment: "{signed} Sentiment" }
