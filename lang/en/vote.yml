EA:
  Vote:
    Effect:
      immune: You are immune at the ceremony
      voteModifier: "{signed} to your standing at the ceremony"
      voteWeight: { one: Your ballot is worth 1 vote, other: "Your ballot is worth {count} votes" }
      votesIgnored:
        one: One vote against you is ignored at each ceremony
        other: "{count} votes against you are ignored at each ceremony"
      substitute: Once a season, you may leave instead of a teammate, who gains a level
      partingShot: Once a season, when you leave, someone you name starts the next episode at {signed} Sentiment and in the Spotlight
      ownEnding: If you ever ended a Tier 3 Conflict, you narrate your own ending after the finale
    Tab: Vote
    Ballot: ballot
    BallotOf: "{name}'s ballot"
    Rule: Name one contestant, for or against. It is secret, and worth {value} either way.
    Decides:
      jury: The jury decides, and the finale's challenge breaks a tie.
      challenge: The finale's challenge decides, and the jury breaks a tie.
    DecidedBy: { jury: Let the jury decide, challenge: Let the challenge decide }
    FinaleHint: The eliminated form a jury, with one secret vote each. Whichever does not decide breaks a tie.
    Stance: { for: For, against: Against }
    Named: { for: "For {name}", against: "Against {name}" }
    Choose: Only the Host can learn your choice.
    Sealed: "Sealed: {ballot}. You can change it until the vote closes."
    NoBallot: You have no ballot to cast here. The ceremony starts once the Host closes the vote.
    Open: Open the vote
    Voted: Voted
    NotYet: Not yet
    Away: Away
    Waiting: Waiting for {names}.
    AllIn: Nobody has yet to vote.
    InTheirName: Vote in their name…
    Standings: The standings if the vote closed now
    Shadow: Add the shadow tally, which is then read out
    Skip: Leave the ballots out
    Tie: { one: It is a dead heat. Tick who goes home., other: "It is a dead heat. Tick the {count} who go home." }
    TieFinale: It is a dead heat. Tick who wins.
    Start: Start the ceremony
    StartFinale: Start the reveal
    Cancel: Call it off
    Lost: "{team} lost {challenge}."
    Decided: "{challenge} is decided, and a ceremony is due."
    Sum: Their Sentiment adds up to {signed}.
    PreVoteTop: "{name} tops the Pre-Vote list."
    SendHome: Send {name} home
    Call: Call a vote
    CallSkipped: Ceremony without a vote
    AnyTime: At any time
    Who: Who faces it
    Leaving: How many go
    Cast: the cast
    Everyone: The whole cast
    NoTeam: Those on no team
    NoCeremony: Out with no ceremony
    Someone: Choose someone…
    Eliminate: Send home
  Ceremony:
    Title: Elimination ceremony
    Of: "Elimination ceremony: {team}"
    Window: On stage
    Finale: The finale
    Watch: Watch the ceremony
    Opening: { one: One of you goes home tonight., other: "{count} of you go home tonight." }
    OpeningFinale: One of you wins it all.
    Waiting: Still waiting
    BottomTwo: The bottom two
    Bottom: { one: The last one left, other: "The bottom {count}" }
    FinalTwo: The final two
    Said:
      safe: "{name} is safe."
      immune: "{name} is immune."
      finalist: "{name} misses the crown."
    Out: { one: "{names} is out.", other: "{names} are out." }
    Spared: Everyone is immune. Nobody goes home.
    Crowned: "{name} wins the season!"
    Next: Reveal the next
    Hurry: Skip to the last reveal
    Verdict: Reveal who goes home
    Crown: Crown the winner
    Fate: { safe: Safe, immune: Immune, risk: Stays, out: Out, winner: Winner, finalist: Finalist }
    Part:
      sentiment: Sentiment {signed}
      votes: votes {signed}
      modifier: modifiers {signed}
      shadow: shadow tally {signed}
      jury: { one: 1 jury vote, other: "{count} jury votes" }
      successes: { one: 1 Success, other: "{count} Successes" }
    Tie:
      bland: It was a tie, and a tie goes against the Bland.
      load: It was a tie, and a tie goes against the higher Load.
      host: It was a dead heat, and the Host chose.
      jury: The challenge was a tie, and the jury broke it.
      challenge: The jury was split, and the challenge broke the tie.
  Exit:
    Title: The eliminated
    Out: "{name} leaves the game"
    Back: "{name} is back in the game"
    BringBack: Bring {name} back
    Roles: What {name} does now
    Role: { ghost: Ghost, spectator: Spectator, underdog: Underdog }
    Hint:
      ghost: helps write the story, with no hand in play
      spectator: takes control of the rivals
      underdog: waits for a Rejoin Challenge
    Substitute:
      Offer: "{source}: does {name} offer to leave instead of {leaver}?"
      Consent: "{source}: {name} offers to leave instead of {leaver}. Does {leaver} accept?"
      Done: "{name} leaves, so {leaver} stays and gains a level."
    PartingShot:
      Offer: "{source}: whom does {name} name? They start the next episode at {signed} Sentiment and in the Spotlight."
      Nobody: Nobody
    Ending:
      Offer: "{source}: whatever the votes, how does it end for {name}?"
      Tell: This is my ending
      Pass: Leave it untold
  Log:
    OpenVote: A ceremony is called for {team}
    OpenFinale: The finale begins
    Ballot: "{name} has voted"
    CancelVote: The ceremony was called off
    CloseVote: The vote is closed
    SkipVote: The ceremony starts without a vote
    RevealPlace: "Read out: {names}"
    TakeRole: "{name} takes a role: {role}"
    LeaveRole: "{name} gives up a role: {role}"
    LendRivals: The Spectators' rivals were brought up to date
  Refusal:
    Vote:
      Not: { voting: That vote is not open., revealing: That ceremony is not under way. }
      Live: A vote or its ceremony is under way. Finish it or call it off first.
      Nobody: Nobody who is still in the game faces this ceremony.
      TooMany: Only {count} face this ceremony, so no more than that can go.
      Finalists: A finale needs {min} or {max} left in the game, and there are {left}.
      Rival: The Host casts the rivals' votes.
      Self: "{name} must name someone else: nobody votes for or against themselves."
      NoSay: "{name} has no ballot in this vote."
      Target: Name someone who faces this ceremony.
      JuryFor: A juror votes for a finalist, never against.
      NoChallenge: The challenge decides this finale, so close one with the finale at stake first.
      Locked: The ballots of {names} were sealed in another browser. Enter its recovery code, have them vote again, or leave the ballots out.
      Tie: "{names} are in a dead heat. Pick {pick} of them first."
    Exit:
      Nobody: Choose who goes home first.
      NotPlaying: "{name} is not in the game."
      Playing: "{name} has not been sent home."
      Immune: "{name} is immune."
      Rival: Roles are for players' contestants.
  Setting:
    voteValue:
      Name: Worth of a vote
      Hint: What a vote for someone adds to their standing, and a vote against takes off.
    ceremonyNeedsNegative:
      Name: Losing needs negative Sentiment
      Hint: As in the book, offer a ceremony only if the losing team's Sentiment adds up to less than 0.
