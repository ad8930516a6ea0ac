TYPES:
  Actor: { contestant: Contestant, rival: Rival, team: Team, season: Season }
  Item:
    conflict: Conflict
    archetype: Archetype
    feature: Feature
    bias: Bias
    twist: Viewer Twist
    challenge: Challenge
  ChatMessage: { card: Card }
EA:
  Host: the Host
  Amount: Amount
  Cancel: Cancel
  Attribute: { physical: Physical, mental: Mental, social: Social }
  House:
    Badge: House
    Hint: The book has no rule here. This one is our own, and a Host can edit or replace it.
  Destiny:
    Name: Destiny Dice
    Held: "{count} left"
    None: None spent or gained this episode.
  Sentiment:
    Name: Sentiment
    None: The Audience has not reacted yet this episode.
    ReadAs: These add up to {total}, which the Audience reads as {read}.
  Reason:
    Host: The Host's call
    Bought: Bought dice
    Hard: Hard task
    Steps: { one: Converted a Partial, other: "Converted {count} Partials" }
  Setting:
    criticalsBeatAny:
      Name: Criticals beat any Difficulty
      Hint: A check in which every die is a Success is critical even if it falls short of the Difficulty.
  Chat:
    NotDrawn: This card could not be drawn. Reload to try again.
    Silenced: "{name} is {conflict}, so only you can see this. Whisper it to the Host or to one ally, or speak out of character."
