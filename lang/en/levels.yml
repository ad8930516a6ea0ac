EA:
  Level:
    Name: Level
    Title: Levels
    Of: "{archetype} {level}"
    OnSheet: It waits on their sheet.
    Gained: "New: {features}"
    Lost: "Gone: {features}"
    Waiting: { one: Level up!, other: "Level up! ({count})" }
    WaitingHint: { one: 1 level to spend., other: "{count} levels to spend." }
    NoneWaiting: No level to spend. The Host grants them after a major challenge or an episode.
    Choose: Choose an Archetype
    Open: Levels of {name}
    Mode: { up: Level up, change: Change Archetype, host: Host }
    Step: Level {from} → {to}
    New: New, at level {to}
    Highest: Highest level
    Nothing: No new feature at this level.
    Next: "Next: {features} at level {level}."
    Confirm: Take {archetype} {level}
    Pick: Choose an Archetype first.
    Change:
      From: Move the levels of
      Free: "{archetype} can be left at any time, and all its levels move."
      Hint: All its levels move, with the Host's approval. Limits already used stay used.
      Loses: "You lose {features}."
      Surplus: { one: 1 level is left over and waits., other: "{count} levels are left over and wait." }
      Ask: Ask the Host
      Confirm: Become {archetype} {level}
      Prompt: "{name} would like to leave {from} and become {to} {level}."
      Approve: Approve
    Host:
      Give: Grant a level
      TakeBack: Take one back
      Set: Level in {archetype}
      SetHint: Sets a level at once, with its features. 0 removes the Archetype.
      Features: Features
      Remove: Remove {feature}
    Effect:
      hoard: The refill adds to the Destiny Dice that are left, up to {most}
  Log:
    GiveLevel: "{name} earned a level"
    TakeBackLevel: The Host took a waiting level back from {name}
    Level: "{name} is now {archetype} {level}"
    LoseArchetype: "{name} is no longer {archetype}"
    AskChange: "{name} asked to leave {from} for {to}"
    ChangeArchetype: "{name} left {from} and is now {to} {level}"
    GiveFeature: The Host gave {name} {feature}
    RemoveFeature: The Host took {feature} from {name}
  Refusal:
    AlreadyAsked: The Host has been asked already.
    Level:
      Unknown: No compendium or world Item holds the Archetype "{key}".
      UnknownFeature: No compendium or world Item holds the feature "{key}".
      Max: "{archetype} goes no higher than level {max}."
      Undecided: "{archetype} mixes with no other Archetype."
      NoneWaiting: "{name} has no level waiting."
      NotHeld: "{name} does not have that Archetype."
      Stale: The levels of {name} have changed since this was chosen.
      HasFeature: "{name} already has {feature}."
