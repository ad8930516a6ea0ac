EA:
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
  Refusal:
    Favor: The Favor gives {name} a Destiny Die, or clears a Conflict below Tier 3.
