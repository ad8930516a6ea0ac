EA:
  Award:
    entertainingFailure: Entertaining failure
    dramaticMoment: Dramatic moment
    shtick: Same old shtick
    juicyBetrayal: Juicy betrayal
    cruelBetrayal: Cruel betrayal
    Turned: "{reason} ({source})"
  Bias:
    Name: Bias
    Is: "The Bias: {bias}"
    Unknown: The Audience keeps its Bias to itself
    Likes: Likes {likes}.
    Dislikes: Dislikes {dislikes}.
    Quirk: Gives {signed} for {label}.
    NoReason: The Audience reacts
    Reason: "{bias}: {label}"
    match: Pleased {bias}
    clash: Displeased {bias}
    Call: { match: Matches the Bias, clash: Clashes with it }
    Roll: Roll the Bias
    Pick: Pick the Bias
    Reveal: Reveal it
    Revealed: Revealed
    Secret: Secret
    TipOff: A word in {name}'s ear
    NotForYou: It was said in private.
    Told: Told in private
    NotThat: That guess is wrong.
    Learned: "{name} learns the Bias in private."
    Guess:
      Name: Guess the Bias
      Hint: Say your guess aloud, then roll.
      With: Guess it ({attribute})
      right: They have it
      hint: Give a hint
      wrong: Wrong
  Offer:
    Pass: Pass
    Pick: Who?
    Give: Award
    Bias: This episode has no Bias yet.
    Spotlight: "{name} is in the Spotlight. Build a twist around them."
    Guess: "{name} made the check to guess the Bias. How close was the guess?"
    Blame: "{name} now has {conflict}. Whoever caused it earns {signed}."
    loved: "{name}, whom the Audience loves, has won."
    hated: "{name}, whom the Audience hates, has lost."
    Side: "{signed} each for {side}"
    Players: the players
  Favor:
    Name: The Audience's Favor
    Ask: "{name} has the Audience's Favor. What is it taken as?"
    Destiny: One more Destiny Die
    Clear: Clear {conflict}
    Given: "{name} has the Audience's Favor."
    GaveDestiny: "{name} has the Audience's Favor: one more Destiny Die."
    Cleared: "{name} has the Audience's Favor: {conflict} is cleared."
  Spotlight:
    Given: "{name} will be in the Spotlight next episode."
  Twist:
    Offer: "{name} failed. Does the Audience step in?"
    Setback: A setback in the story
    Aim: Aim at…
    WholeTeam: All of {name}
    Everyone: everyone
    Draw: { any: Draw any twist, kind: Draw a kind twist, harmful: Draw a harmful twist }
    Moods: { kind: Kind, harmful: Harmful }
    Spring: Spring {twist}
    ThisEpisode: This episode's twists
    Kind: A kind twist for {name}
    Harmful: A harmful twist for {name}
    Swapped: "{name} and {partner} swap teams"
    Cancel: Cancel it
    CancelAs: "{name}: cancel with {feature}"
    CancelWith: Cancel {what} with {feature}
    Cancelled: Cancelled
    CancelledBy: Cancelled by {name}
    CancelledWith: "{name} cancelled {what} with {feature}"
    CalledOff: "{twist} was cancelled"
    Price: "{count} Sentiment"
    Effect:
      turnedAward:
        one: Once an episode, “{award}” earns you {signed} instead
        other: "{count} times an episode, “{award}” earns you {signed} instead"
      cancels:
        self: Cancel a Viewer Twist or a vote modifier aimed at you
        team: Cancel a Viewer Twist or a vote modifier aimed at your team
  Effect:
    Does: { learnBias: learn the Bias in private }
  Log:
    Award: "{title}. {lines}"
    CorrectEntry: "{name}: “{reason}” corrected to {signed}"
    Away: "{name} is away"
    Back: "{name} is back"
    SetBias: The Bias is {bias}
    Quirks: The Bias's quirks
    Shadow: "{name}'s shadow tally is {signed}"
    Safer: "Safer: {names}"
    LessSafe: "Less safe: {names}"
    Feeling: "The Audience on {name}: {feeling}"
    Twist: "{twist} for {name}"
  Refusal:
    Favor: The Favor gives {name} a Destiny Die, or clears a Conflict below Tier 3.
    NobodyChosen: Tick at least one contestant first.
    EntryGone: That entry is gone, or belongs to an earlier episode.
    EntrySpent: That would leave {name} having spent more than they had. Correct the spending first.
    NotRival: "{name} is not a rival who is still in the game."
    Bias:
      None: The Host has not set a Bias for this episode.
      NoTable: There are no Biases to choose from.
      Unknown: There is no such Bias.
      Revealed: The Bias is already revealed.
      NoCall: The Bias has no such award.
      OncePerScene: "{name} has already earned that this scene."
      Guess: A guess at the Bias is a Mental or Social check at Difficulty 2 or 3.
    Twist:
      NotAimed: Choose whom to aim at first.
      Unknown: There is no such twist.
      NoneFits: No twist of that sort can be aimed there.
      Nobody: "{name} is not in the game, or has nobody who is."
      NoSwap: There is no other team for {name} to swap with.
      Over: Nothing is left of that to cancel.
  Form:
    Field:
      award: Award
      protects: Protects
      harmfulOnly: Only what is harmful
      price: Sentiment spent
      loss: Sentiment lost, even below 0
      timesAnEpisode: Times an episode (0 for no limit)
    Choice:
      protects: { self: Its holder, team: The holder's team }
      award:
        entertainingFailure: Entertaining failure
        dramaticMoment: Dramatic moment
        shtick: Same old shtick
        juicyBetrayal: Juicy betrayal
        cruelBetrayal: Cruel betrayal
        triumph: Critical Success
        disaster: Critical Failure
    Kind:
      turnedAward: Another price for an award
      cancels: Cancel twists and vote modifiers
      learnBias: Learn the Bias
    Of:
      bias:
        Field:
          number: Place on the table
          likes: Likes
          dislikes: Dislikes
          quirks: Quirks
          label: Given for
          oncePerScene: Once a scene
        Kind:
          called: When the Host says so
          repriced: In place of an award
          hardAttempt: Attempting a hard check
          lowestSucceeds: The lowest player succeeds
          supportSucceeds: A Support succeeds
          winWithoutDestiny: Winning a challenge without Destiny Dice
          causedConflict: Causing a Tier 2 or 3 Conflict
          rightGuess: Guessing the Bias
      twist:
        Field: { harmful: Harmful, aim: Falls on }
        Choice: { aim: { contestant: One contestant, team: A whole team } }
        Kind: { teamSwap: Swap teams }
