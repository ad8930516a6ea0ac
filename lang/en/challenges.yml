EA:
  Challenge:
    Title: Challenges
    New: New challenge
    Ready: Start from
    Custom: Blank
    Name: Name
    Range: usually {from}–{to}
    FormatLabel: Kind
    Format: { solo: Check, contest: Contest, group: Group Challenge, race: Team race }
    FormatHint:
      solo: Each rolls against the Difficulty.
      contest: The most Successes wins.
      group: Everyone's Successes are added up against the Difficulty.
      race: Each team's Successes are added up, and the lowest total loses.
    StakesLabel: Stakes
    Stakes: { none: Nothing, elimination: Elimination, rejoin: Rejoin, finale: Finale }
    Attributes: Attributes
    AnyAttribute: Any
    Circumstances: Circumstances
    Who: Who takes part
    Pick: { players: Players, all: Everyone, none: Nobody, even: Even out the teams }
    Out: Eliminated
    Blind: Blind rolls
    Secret: Secret
    Successes: Successes
    Price: "{count} DD"
    IsAway: "{name} (away)"
    EndConflict: End the Conflict
    Hurts: Failure gives Conflicts
    Switch:
      blind: Blind rolls
      secretDifficulty: Secret Difficulty
      hurts: Failure gives Conflicts
      uneven: Allow uneven teams
    UnevenNow: The teams do not have equal numbers.
    Start: Start
    Mend: "{name} faces {conflict}"
    StartMend: Start its Group Challenge
    Round: Tie-break {count}
    Total: "{count} of {target}"
    Sealed: { one: + 1 hidden roll, other: "+ {count} hidden rolls" }
    Odds: Chance to win
    OddsSafe: Chance not to come last
    OddsWith: { never: As rolled, one: Converting 1 each, all: Converting all }
    OddsNote: Each team's odds assume that no player on another team converts.
    OddsTie: As rolled, the chance of a tie is {chance}.
    Chance: { contestant: "{chance} chance as rolled", rival: "{chance} chance" }
    Loose:
      tie: "{challenge} is tied, so it has no result yet."
      harm: The Conflicts from failing {challenge} have not all been taken.
    Eased: "{source} by {name}"
    Stage:
      waiting: To roll
      away: Away
      converting: May convert
      inHand: Hidden Hand
      withheld: Withheld
      sealed: Blind
      excused: Sits out
      gone: Deleted
      private: Private
    Awaited: { roll: roll, conversion: conversion, hand: Hidden Hand, harm: Conflict }
    RollAs: "Roll {attribute} for {name}"
    RollHidden: Roll {attribute} in secret for {name}
    WillBeHidden: Only you and the Host will see these dice. Add the roll on the challenge card, and you can still convert.
    RollFor: Roll for {name}
    RollRivals: Roll the rivals
    RollRest: Roll everyone left
    Excuse: Go on without {name}
    Include: Bring {name} back in
    AddEntrant: Add someone…
    Show: Show the full card of {name}
    Add: Add it
    Withhold: Withhold it
    Close: Close
    CloseWithout: { one: Close without 1 roll, other: "Close without {count} rolls" }
    CallOff: Call off
    More: Host tools
    Again: Roll again
    PickSide: { contest: "{name} wins", race: "{name} loses" }
    Verdict:
      won: The group succeeds
      lost: The group fails
      winner: "Won by {names}"
      loser: "Lost by {names}"
      tied: "A tie between {names}"
      solo: "{count} of {all} succeeded"
      "off": Called off
    Harm: "{name} takes a Tier {tier} Conflict…"
    Deal: Deal out the Conflicts
    Fallout: "Fallout:"
    AwardTo: Sentiment for
    Reason:
      Win: Added to a hard win
    Effect:
      coordinate:
        one: Before your roll in a Group Challenge, 1 Destiny Die lowers its Difficulty by 1 for every {per} taking part
        other: Before your roll in a Group Challenge, {count} Destiny Dice lower its Difficulty by 1 for every {per} taking part
      hiddenRoll: In a Group Challenge, you may roll in secret, then add the roll or withhold it
      loneSuccess: "{signed} Sentiment for succeeding where every other player whom the Host asked has failed"
  Log:
    Challenge:
      Start: "{challenge} begins"
      Join: "{name} joins {challenge}"
      Excuse: "{challenge} goes on without {name}"
      RollFor: { one: "1 roll for {challenge}", other: "{count} rolls for {challenge}" }
      Show: The check by {name} gets its own card
      Add: "{name} adds a hidden roll"
      Withhold: "{name} withholds a hidden roll"
      Close: "{challenge} closes"
      CallOff: "{challenge} is called off"
      Again: "{challenge} goes to a tie-break"
      Pick: The Host breaks the tie in {challenge}
      Correct: The Host corrects {challenge}
      Deal: Conflicts are dealt for {challenge}
  Refusal:
    Challenge:
      Gone: That challenge is not part of this episode.
      Closed: That challenge has closed.
      Unknown: There is no challenge with the key “{key}”.
      Nobody: Choose who takes part.
      Alone: { contest: A contest needs two or more., race: A race needs people from two teams or more. }
      Uneven: "Racing teams field equal numbers, and these have {sizes}."
      NoDifficulty: This challenge needs a Difficulty.
      Eliminated: "{name} is eliminated, and can enter only a Rejoin Challenge."
      NotIn: "{name} is not in this round of the challenge."
      Rolled: "{name} has already rolled in this challenge."
      AllRolled: There is nobody left to roll for.
      Attribute: This challenge cannot be rolled with {attribute}.
      NotGroup: That works only in a Group Challenge or a team race.
      TieBreak: That cannot be done in a tie-break.
      NoTie: There is no such tie to break.
      Used: "{name} has already been used in this challenge."
      TooFew: "{name} does nothing with fewer than {count} taking part."
      NoHand: "{name} has no hidden roll."
      NoHarm: No Conflict is owed for this challenge.
      NoResolve: "{conflict} is not a Tier 3 Conflict with a Resolve Number."
      Running: That challenge is already under way.
