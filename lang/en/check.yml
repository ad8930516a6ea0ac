EA:
  Outcome:
    criticalSuccess: Critical Success
    success: Success
    failure: Failure
    criticalFailure: Critical Failure
    open: Awaiting a Difficulty
  Die:
    failure: "{face}, a Failure"
    partial: "{face}, a Partial"
    success: "{face}, a Success"
    converted: "{face}, a converted Partial"
    sealed: A hidden die
    Changed: "{name} (was {before})"
  Modifier:
    dice: { one: "{signed} die", other: "{signed} dice" }
    fatigue: { one: "{signed} die", other: "{signed} dice" }
    successes: { one: "{signed} Success", other: "{signed} Successes" }
    forcedRerolls: { one: reroll 1 Success, other: "reroll {count} Successes" }
    supported: lifts the forced failure
    forcedFailure: fails outright
    noConversion: no conversions
    blind: blind
    blindInFull: every named conversion is paid for
  Odds:
    Title: Odds
    AsRolled: As rolled
    OneConversion: With 1 conversion
    AllConversions: Converting all
    AtDifficulty: At Difficulty {difficulty}
  Check:
    Title: "{attribute} check"
    RollTitle: Make a check
    Difficulty: Difficulty
    Pool: Number of dice
    Face: A die's face
    Bonus: Bonus Successes
    Lost: Lost Successes
    Converted: Conversions
    ForcedRerolls: Forced rerolls
    LeaveOpen: Host decides
    Buy: Buy dice with Destiny Dice
    Circumstances: Does this apply?
    Dice: { one: 1 die, other: "{count} dice" }
    NoDice: No dice
    Roll: { one: Roll 1 die, other: "Roll {count} dice" }
    Successes: { one: 1 Success, other: "{count} Successes" }
    Tally: "{count} of {difficulty} needed"
    SoFar: so far
    WillBeBlind: Only the Host will see these dice.
    WillBePrivate: Your roll mode is private, so other players will not see this check.
    Blind: Only the Host can see these dice until they are revealed.
    BlindForHost: Only you can see this. Its steps and Sentiment wait for the reveal.
    Took: Took {conflict}
    Named: Named {conflict}
    Correct: Correct
    Reveal: Reveal
    Veto: Veto
    VetoFor: Veto for {conflict}
    Strike: Strike Sentiment
    Restore: Restore Sentiment
    Swap: Swap {conflict} for…
    Sum:
      rolled: "{count} rolled"
      converted: "+ {count} converted"
      bonus: "+ {count} bonus"
      lost: "− {count} lost"
    Built:
      Ceremony: the count of the vote
      Ending: the end of {name}’s Tier 3 Conflict
      Exit: "{name}’s elimination"
      Step: a step that an ally took over
    History:
      Bought: { one: "{name} paid 1 Destiny Die for a die", other: "{name} paid {count} Destiny Dice for {count} dice" }
      Difficulty: The Host set the Difficulty to {difficulty}
      Ticked: The Host ticked “{circumstance}”
      Unticked: The Host unticked “{circumstance}”
      Swapped: The Host swapped {from} for {to}
      SwappedNamed: The Host swapped a named Conflict
      Vetoed: The Host vetoed it
      VetoedFor: The Host vetoed it for {conflict}
      Struck: The Host struck its Sentiment
      Restored: The Host restored its Sentiment
  Convert:
    Title: Convert Partials
    Open: Convert Partials
    OpenBlind: Name conversions
    Blind: You cannot see your dice. Name a Conflict for each Partial that you hope to convert.
    Need: { one: 1 conversion, other: "{count} conversions" }
    Reached: reached
    OutOfReach: out of reach
    Pick: { one: Pick a Conflict to convert 1 Partial, other: "Pick a Conflict for each Partial, up to {count}" }
    AllUsed: Every Partial has its Conflict
    Remove: Do not take {name}
    Confirm: { one: Convert 1 Partial, other: "Convert {count} Partials" }
    Name: { one: Name 1 conversion, other: "Name {count} conversions" }
    Settle: Keep as rolled
  Pool:
    Title: Free pool
    Roll: Roll
    Blind: Only the Host can see these dice.
  Log:
    Roll: "{name} rolled {attribute}"
    FreePool: "{name} rolled a blind free pool"
    Convert: { one: "{name} converted 1 Partial", other: "{name} converted {count} Partials" }
    Settle: "{name} kept a check as rolled"
    Reveal: A blind check by {name} was revealed
    WrapUp: A check by {name} settled with its scene
    Correct: "Check by {name}: {line}"
  Refusal:
    Destiny:
      {
        one: "That costs 1 Destiny Die, and {name} has {held}.",
        other: "That costs {count} Destiny Dice, and {name} has {held}.",
      }
    NoDestiny: "{name} has no Destiny Dice left."
    Sentiment: That costs {count} Sentiment, and {name} has {held}.
    Check:
      Faces: The faces must be a list of numbers.
      Gone: That check is not part of this episode.
      TooManyDice: That would be {count} dice. A pool holds at most {max}.
      Settled: That check has already been settled.
      NoConversion: No Partial can be converted on this check.
      TooManySteps:
        { one: Only 1 Partial can be converted here., other: "Only {count} Partials can be converted here." }
      BuiltOn: "That would change a result that something already stands on: {built}. The Host must first undo that, in the control room’s log."
      NotBlind: That check is not blind.
      NoStep: That check has no such conversion.
