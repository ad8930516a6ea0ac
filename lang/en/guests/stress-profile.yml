TYPES:
  Actor: { stressProfile: Stress Profile, stressTable: Stress Profile table }
EA:
  Setting:
    stress-keepHighest:
      Name: "Stress Profile: keep the highest die"
      Hint: Each side counts only its best die, instead of adding them up. Traits then help much less.
  Stress:
    Title: Stress Profile
    Check: Stress Check
    Host: The Host
    Scene: { normal: Normal Scene, critical: Critical Scene }
    Start: { normal: Start a Normal Scene, critical: Start a Critical Scene }
    Stakes:
      normal: The winner of a check narrates. No Notch is at stake.
      critical: Losing a check costs a Notch.
    LastNotch: Losing costs the last Notch of this stage.
    Playing: Playing
    Stages: Stages
    Stage: { "0": Start, "1": First refresh, "2": Second refresh, "3": Third refresh }
    Cost: { "0": In Control, "1": "Losing It, one Trait", "2": "Losing It, no Traits", "3": Lost It }
    Traits: Traits
    Trait: { first: First Trait, second: Second Trait }
    Gone: Gone
    Archetypes: Archetypes
    Archetype: { inControl: In Control, losingIt: Losing It, lostIt: Lost It }
    Current: Now
    Named: "{name} ({stage})"
    NotchesLeft: Notches
    Notches: { one: "{count} Notch", other: "{count} Notches" }
    Losses: The number of Notches lost
    LossesOf: "{count} of {max} lost"
    TakeNotch: Take a Notch away
    GiveNotch: Give a Notch back
    Afresh: Start afresh
    Out: In the Host's hands
    Nobody: No profiles yet. Create one in the Actors sidebar, or import a ready one from the compendium.
    Attempt: What are you trying to do? (optional)
    Against: Against
    Answering: Against {name}
    Helps: A die for each that applies
    ActingOut: Acting out {archetype}
    Beats: { one: "Chance to beat {count} die", other: "Chance to beat {count} dice" }
    Challenge: Challenge {name}
    Waiting: "{name} challenges {other}, who has yet to answer."
    Meet: Answer
    CallOff: Call it off
    NotRolled: This check was never rolled.
    Tied: Rolled again after tying on {results}.
    Wins: "{name} wins"
    Narrates: The scene is for {name} to narrate.
    Lost: "{name} loses a Notch."
    Left: { one: "{name} has {count} Notch left.", other: "{name} has {count} Notches left." }
    Refreshed: { one: "{name} refreshes to {count} Notch.", other: "{name} refreshes to {count} Notches." }
    Now: The Archetype is now {archetype}.
    NoTraits: No Trait is left.
    Spent: "{name} has nothing left. Their fate is in the Host's hands."
    Ask:
      GiveUp: Which Trait does {name} give up?
      Fate: What becomes of {name}?
      Decide: That is their fate
    Log:
      Check: "Stress Check: {winner} beat {loser}"
      Challenge: "{name} challenged {other}"
      CalledOff: The check between {name} and {other} was called off
      Set: { one: "{name} is set to {count} Notch lost", other: "{name} is set to {count} Notches lost" }
    Refusal:
      Spent: "{name} has no Notches left, and makes no more checks."
      TraitGone: "{name} no longer has {trait}."
      OneTrait: "{name} has only one Trait left."
      Self: A profile cannot roll against itself.
      Settled: That check is no longer waiting for an answer.
