EA:
  Reckoning:
    Name: Reckoning
    With: "Reckoning: {conflict}"
    Resolved: Resolved {conflict}
    Terms: "{attribute} at Difficulty {difficulty}: {rolled} as rolled, {converted} converting all"
    Ready: Ready to be faced.
    ReadyIn: Ready in episode {episode}, unless the Host waives the wait.
    Request: Ask for a Reckoning
    RequestEarly: Ask early
    Begin: Begin a Reckoning
    BeginEarly: Waive the wait and begin
    Roll: Roll the Reckoning
    CallOff: Call it off
    History: Mended
    HistoryRow: Tier {tier} · Episode {episode}
    Chain: "{source}: a die is banked for when {name} faces {conflict}. Which Conflict should have it?"
    Status:
      asked: Waiting for the Host's approval.
      approved: Approved. Allies may offer Support until it is rolled.
      declined: Not this time.
      "off": Called off.
      rolled: Rolled, and not yet settled.
      won: "Won: the Conflict drops to Tier 1."
      lost: "Lost: the Conflict stays."
    Ask:
      Ready: "{name} would like to face {conflict}. Have they played out the struggle?"
      Early: "{name} would like to face {conflict}, though the wait runs until episode {episode}."
      Approve: Approve
      Waive: Waive the wait
      NotYet: Not yet
    Effect:
      mendingSentiment: "{signed} Sentiment when a Reckoning that you Supported is won"
      mendingChain:
        one: When a Reckoning that you Supported is won, bank 1 die for another of their Conflicts
        other: When a Reckoning that you Supported is won, bank {count} dice for another of their Conflicts
  Support:
    Offer: Support
    OfferAs: Support as
    With: Support with {attribute}
    Terms: "{count} Destiny Die, and a check at Difficulty {difficulty}"
    For: Support for {name}
    From: Support from {name}
    Paid: "{name} paid {count} Destiny Die to help"
    Helps: helps
    Pending: still rolling
    Failed: fell short
  Ending:
    Prompt: "{name} would end {conflict}. Has its condition been met: {condition}?"
    Unwritten: whatever the story calls for
    Confirm: It has
    Request: Tell the Host it is done
    End: Confirm its ending
    Permanent: Nothing ends this Conflict.
  Log:
    AskReckoning: "{name} stepped up to face {conflict}"
    CallOffReckoning: "{name} called off facing {conflict}"
    AskEnding: "{name} asked to end {conflict}"
    EndConflict: "{name} overcame {conflict}"
  Refusal:
    Reckoning:
      Tier: A Reckoning mends only a Tier 2 Conflict.
      NoResolve: "{conflict} has no Resolve Number."
      Used: "{name} has had their Reckoning this episode."
      UnderWay: "{name} already has a Reckoning under way."
      NotApproved: No approved Reckoning is waiting to be rolled.
      Attribute: A Reckoning is rolled with the attribute of its Conflict.
      OwnStep: The Conflict being faced takes no step on its own Reckoning.
    Support:
      Self: Nobody can Support themselves.
      Out: "{name} is out of the game."
      Once: "{name} has already given Support to this."
      Closed: This takes no Support now.
    Ending:
      Tier: Only a Tier 3 Conflict ends by its story.
      Permanent: "{conflict} is permanent."
