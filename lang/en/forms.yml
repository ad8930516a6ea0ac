EA:
  Form:
    Overview: Overview
    Edit: Edit
    AddTo: Add to {list}
    Raise: Move up
    Remove: Remove
    Locked: To change this, import it into the world. Your copy then takes its place everywhere.
    UnknownKind: Its kind is not one that this system knows.
    BadField: “{field}” holds something that cannot be used.
    Problem: "{list}, row {number}, is ignored. {problem}"
    Field:
      kind: Kind
      house: Show the House badge
      notes: Notes
      effects: Effects
      does: What it does
      attribute: Attribute
      circumstance: Only when (ticked by the roller)
      amount: Amount
      perTier: Per tier
      fromTier: From tier
      toTier: Up to tier
      count: How many
      times: Times
      label: Label
      text: Text
      difficulty: Difficulty
      gainPercent: Positive, in %
      lossPercent: Negative, in %
      limb: Held once for each of
      closedToFliers: Closed to a body that flies
      tier2: Tier 2
      tier3: Tier 3
      name: Name
      resolve: Resolve Number
      ending: Tier 3 ends by
      permanent: Tier 3 is permanent
      tag: Tag, if not its name
      pitch: Pitch, in one line
      undecided: Mixes with no other, and can be left at any time
      archetype: Archetype
      level: Level
      usedBy: Used by
      timing: When
      outcome: Outcome
      target: Target
      hostile: Hostile
      cost: Cost
      destiny: Destiny Dice
      sentiment: Sentiment
      step: A step
      limit: Limit
      per: Per
      asks: Asks
      condition: Say yes if…
      prompt: What the user must type
      moment: When
      to: To
      perConflict: For each Conflict held
      most: At most
      until: Until the end of
      grade: Which die
      face: New face
      conflict: Conflict
      reward: Sentiment for both
      dice: Dice
      format: Format
      attributes: Attributes (none means any)
      circumstances: Circumstances
      hurts: On a failure everyone takes a Conflict
      prompts: Sentiment prompts
      reason: For
      fallout: Fallout
      hardest: Top of its range (0 for none)
    Choice:
      attribute: &attributes { any: Any, physical: Physical, mental: Mental, social: Social }
      attributes: *attributes
      limb: { none: No limb, legs: Legs, arms: Arms }
      usedBy: { owner: Its holder, host: The Host, anyone: Anyone }
      timing:
        anyTime: Any time
        betweenChecks: Between checks
        beforeCeremony: Before a ceremony
        beforeRoll: Before a roll
        afterOwnRoll: After your own roll
        afterOthersRoll: After another's roll
        afterAnyRoll: After anyone's roll
        eliminated: Once eliminated
      outcome:
        any: Any
        success: A success
        failure: A failure
        criticalSuccess: A Critical Success
        criticalFailure: A Critical Failure
        notCritical: Not a critical
      target: { self: Yourself, other: Another contestant, teammate: A teammate, teammates: Every teammate }
      per: { none: No limit, check: Check, scene: Scene, episode: Episode, arc: Arc, season: Season }
      asks:
        nobody: Nobody
        consent: The target, for consent
        claim: The Host, to grant it
        yesOrNo: The Host, yes or no
        reply: The Host, for an answer
      moment:
        supportSucceeded: Your Support succeeds
        helpedResolve: You help to resolve a Conflict
        conflictResolved: You resolve a Conflict
        loneSuccess: You alone succeed
        challengeWon: You win a challenge
        challengeLost: You lose a challenge
        eliminated: You are eliminated
      to: { target: The target, user: The user }
      until: { check: The next check, scene: The scene, episode: The episode }
      grade: { any: Any, failure: A Failure, partial: A Partial, success: A Success }
      format: { solo: Each against the Difficulty, contest: Contested, group: Group Challenge, race: Team race }
    Kind:
      successes: Gain or lose Successes
      dice: Gain or lose dice
      forcedRerolls: Forced rerolls
      fatigue: Fatigue
      forcedFailure: Forced failure
      noConversion: No conversions
      allSuccesses: Every die is a Success
      successIsCritical: Successes are critical
      noCriticalFailure: No Critical Failure
      costlyCriticals: Criticals carry a cost
      sentimentOnFailure: Sentiment on a failure
      uninterruptible: Cannot be interrupted
      lighterLoad: Lighter Load
      dulledConflict: Dull a Conflict
      extraStoredDice: Store more dice
      blind: Blind checks
      blindInFull: Blind conversions in full
      veto: The Host's veto
      followUp: Follow-up check
      fickleAudience: Fickle Audience
      silenced: Silenced
      immune: Immunity
      voteModifier: Vote modifier
      voteWeight: Weightier vote
      votesIgnored: Ignore votes
      substitute: Leave in another's place
      partingShot: Parting shot
      ownEnding: Narrate your ending
      reminder: Reminder
      ability: Ability (used on purpose)
      trigger: Trigger (happens by itself)
      sentiment: Change Sentiment
      destiny: Change Destiny Dice
      mark: Lend effects for a while
      nameArchetype: Name an Archetype
      addDice: Add dice
      addSuccesses: Add Successes
      setDie: Set a die
      rerollDie: Reroll a die
      rerollCheck: Reroll the check
      ignoreLosses: Ignore a Conflict's losses
      softenFailure: Soften a Critical Failure
      doubleSentiment: Double a check's Sentiment
      step: Give a step
      easeConflict: Ease a Conflict
      closure: Ask for closure
      projectConflict: Project a Conflict
      takeOverConflict: Take over a Conflict
      takeOverStep: Take over a step
      chooseDulled: Choose the dulled Conflict
      ultimatum: Ultimatum
      storeDice: Store dice
      giveStoredDie: Give a stored die
      setStoredDie: Set a stored die
      coordinate: Coordinate a group
      hiddenRoll: Roll in secret
      loneSuccess: Succeed alone
      hoard: Hoard Destiny Dice
      mendingSentiment: Sentiment for Support
      mendingChain: Bank dice after Support
