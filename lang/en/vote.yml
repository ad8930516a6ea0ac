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
