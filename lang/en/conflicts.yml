EA:
  Conflict:
    Tier: Tier {tier}
    Load: Load
    LoadHint: The sum of the tiers held. A high Load is a risk at the vote.
    Resolve: Resolve Number
    Ending: "Ends by:"
    Take: Take a Conflict
    TakeHint: For a Conflict that the story calls for. It converts no Partial and earns no Sentiment.
    None: No Conflicts yet. Converting a Partial will change that.
    NoneLeft: There is no Conflict left that could take a step.
    From: from {name}
    AnotherLimb: another limb
    Drop: Drop
    Ease: Ease {name} by a tier
    Worsen: Worsen {name} by a tier
  Log:
    TakeConflict: "{name} took {conflict}"
    EaseConflict: The Host eased {conflict} for {name}
    DropConflict: "{name} dropped {conflict}"
  Refusal:
    Conflict:
      NotHeld: "{name} does not hold that Conflict."
      Unknown: No compendium or world Item holds the Conflict "{key}".
      Body: "{conflict} does not fit the body of {name}."
      Full: "{conflict} is Tier 3, and takes no further step."
    Drop:
      Tier: Only a Tier 1 Conflict can be dropped.
      Early: A Conflict can be dropped once an episode has ended with it at Tier 1.
      Used: "{name} has already dropped a Conflict since the last episode ended."
