EA:
  Effect:
    Number: The effect's number
    "On": "{what} on {scope}"
    When: "{checks} when {circumstance}"
    Checks: { any: checks, physical: Physical checks, mental: Mental checks, social: Social checks }
    Until: { check: next check, scene: this scene, episode: this episode }
    Text:
      fatigue:
        one: "{scope} each cost 1 die on the later ones in the scene"
        other: "{scope} each cost {count} dice on the later ones in the scene"
      veto: The Host may veto {count} of your {scope} each episode
      forcedFailure: "{scope} fail unless Supported"
      noConversion: No Partial can be converted on {scope}
      blind: "{scope} are blind: only the Host sees the dice"
      blindInFull: On blind {scope}, every conversion that you name is paid for
      followUp: "{label} takes a {attribute} check at Difficulty {difficulty}"
      fickleAudience: Positive Sentiment counts {gain}%, and negative {loss}%
      silenced: You speak only by private note, to the Host or one ally
  Limit:
    Left: "{count} left"
    This:
      {
        none: for now,
        check: on this check,
        scene: this scene,
        episode: this episode,
        arc: this arc,
        season: this season,
      }
  Done:
    sentiment: "{name}: {signed} Sentiment"
    destiny: { one: "{name}: {signed} Destiny Die", other: "{name}: {signed} Destiny Dice" }
    mark:
      check: "{source} bears on the next check by {name}"
      scene: "{source} bears on {name} for this scene"
      episode: "{source} bears on {name} for this episode"
  Log:
    UseAbility: "{name}: {ability}"
  Refusal:
    Limit: "{name} has no uses left {span}."
    NoAbility: "{name} does not have that now."
