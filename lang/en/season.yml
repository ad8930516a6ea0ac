EA:
  Season:
    Launcher: Season
    Title: The season at a glance
    Status: Episode {episode}, with {count} still in the game
    Table: Elimination table
    Chart: Sentiment by episode
    ChartLabel: A line chart of Sentiment by episode. The table after it has the same figures.
    Plot: Shown in the chart
    Contestant: Contestant
    Placing: Placing
    Short: Ep. {episode}
    SentimentIn: Sentiment in episode {episode}
    Export: Export CSV
    Empty: Nobody has been cast yet.
    Fate: { winner: Winner, finalist: Finalist, out: Out, back: Back, risk: At risk, won: Won, safe: Safe, in: In }
  EpisodeEnd:
    Tab: Wrap-up
    End: End episode {episode}
    EndArc: End arc {arc} too, which resets the limits of an arc
    CeremonyDue: A ceremony is still due. If you end the episode now, nobody goes home for that challenge.
    OpenChallenge: A challenge is still open, and the rolls made so far will decide it.
    Dropped: If you end the episode now, it stays that way.
    Ended: Episode {episode} is over.
    ToRecap: Read its recap
    EveryPlayer: Every player
    ToVote: Go to the vote
    Nobody: Nobody
    favor:
      Name: The Audience's Favor
      Hint: One more Destiny Die next episode, or one Conflict cleared. The player chooses.
      Suggested: "{name} (highest Sentiment)"
    spotlight:
      Name: The Spotlight
      Hint: Next episode you are reminded to build a twist around them.
      Suggested: "{name} (lowest Sentiment)"
    Filed: Final Sentiment
    Level: Gains a level
    LevelFor: A level for {name}
    Levelled: A level waits for {names}.
    Next: Starts episode {episode} with
    Starts: { one: "1 Destiny Die, {signed} Sentiment", other: "{count} Destiny Dice, {signed} Sentiment" }
    Also: Open checks settle, the Bias and twists end, limits reset and a recap goes into the journal. Levels and Tier 1 drops wait on the players' sheets. You can undo all of it until something happens in the next episode.
  Recap:
    Journal: Episode recaps
    NotSaved: The recap could not be saved to the journal. Nothing is lost, and it is tried again when you reload.
    Breather: No competition
    Challenges: Challenges
    Won: "Won by {names}."
    Lost: "Lost by {names}."
    Cast: The cast
    Triumphs: Critical Successes
    Disasters: Critical Failures
    Conflicts: Conflicts held
    Mended: Conflicts resolved
  Reason:
    Hoarding: Hoarding Conflicts
    Bland: Still Bland
    Carried: Carried over
  Log:
    Competition: Episode {episode} is a competition episode
    Breather: Episode {episode} has no competition
  Setting:
    carrySentiment:
      Name: Carry Sentiment over
      Hint: Each episode starts from the last one's Sentiment, and not from 0.
    hoardingLoad:
      Name: Load that the Audience tolerates
      Hint: Holding more than this, with no Conflict resolved in the episode, counts as hoarding.
    hoardingPenalty:
      Name: Penalty for hoarding Conflicts
      Hint: The Sentiment that it costs each episode. 0 turns it off.
    blandEpisodes:
      Name: Episodes of grace for the Bland
      Hint: How many episodes a contestant can be Bland for nothing.
    blandPenalty:
      Name: Penalty for staying Bland
      Hint: The Sentiment that it costs in each later episode. 0 turns it off.
