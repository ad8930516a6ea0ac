EA:
  Inbox:
    Title: Waiting for an answer
  Modifier:
    allSuccesses: a Critical Success
    successIsCritical: any success is critical
    noCriticalFailure: no Critical Failure
    doubleSentiment: double Sentiment
    sentimentOnFailure: "{signed} Sentiment on a failure"
    costlyCriticals: a Critical Success has a cost
  Effect:
    Sentence: "{when}: {what}"
    Labelled: "{label}. {text}"
    For: for {price}
    Limit: { one: "once {span}", other: "{count} times {span}" }
    Per: { check: a check, scene: a scene, episode: an episode, arc: an arc, season: a season }
    Check: { any: check, physical: Physical check, mental: Mental check, social: Social check }
    Die: { any: a die, failure: a Failure die, partial: a Partial, success: a Success die }
    Timing:
      anyTime: At any time
      beforeCeremony: Before the vote closes
      betweenChecks: While no check of yours is open
      beforeRoll: Before your {check}
      afterOwnRoll: After your {check}
      afterOthersRoll: After another’s {check}
      afterAnyRoll: After anyone’s {check}
      eliminated: Once eliminated
    Outcome:
      success: if it succeeded
      failure: if it failed
      criticalSuccess: if it is a Critical Success
      criticalFailure: if it is a Critical Failure
      notCritical: unless it is critical
    UsedBy: { host: used by the Host, anyone: used by anyone }
    Target:
      other: on another contestant
      teammate: on a teammate
      teammates: on every teammate
      theOther: on the other contestant
    Asks:
      consent: with consent
      claim: if the Host grants it
      claimIf: if the Host agrees that {condition}
      yesOrNo: put something to the Host for a yes or a no
      reply: put a question to the Host
    Moment:
      supportSucceeded: When your Support succeeds
      helpedResolve: When someone you Supported resolves a Conflict
      conflictResolved: When you resolve a Conflict
      challengeWon: When you win a challenge
      challengeLost: When you lose a challenge
      eliminated: When you are eliminated
    Text:
      allSuccesses: "{scope} are Critical Successes, with every die a Success"
      successIsCritical: Successes on {scope} are critical
      noCriticalFailure: "{scope} are never Critical Failures"
      costlyCriticals: Critical Successes on {scope} carry a cost of the Host’s choosing
      sentimentOnFailure: "{signed} Sentiment for failing {scope}"
      uninterruptible: No hostile feature touches your checks
      lighterLoad: { one: Your highest Conflict adds no Load, other: "Your {count} highest Conflicts add no Load" }
      dulledConflict: One Tier 2 Conflict costs only the Successes, dice and rerolls of Tier 1
      extraStoredDice: { one: You store 1 more die each time, other: "You store {count} more dice each time" }
    Does:
      PerConflict: "{what} for each Conflict held, counting up to {most}"
      ForUser: "{what} for you"
      sentiment: "{signed} Sentiment"
      destiny: { one: "{signed} Destiny Die", other: "{signed} Destiny Dice" }
      mark: "{effects} ({until})"
      setDie: turn {die} into a {face}
      rerollDie: reroll {die}
      rerollCheck: reroll every die
      ignoreLosses: one Conflict costs no Successes
      softenFailure: a Critical Failure becomes a Failure
      doubleSentiment: it earns double Sentiment
      step: a step on a Conflict
      NamedStep: a step on the Conflict “{conflict}”
      easeConflict: a Conflict below Tier 3 loses a tier
      closure: a Conflict of yours below Tier 3 loses a tier if the Host agrees
      projectConflict: they suffer one of your Tier 1 Conflicts this scene
      takeOverConflict: take over a Tier 1 Conflict, and once it is gone you each get {signed} Sentiment
      takeOverStep: take a step that they took this scene in their place
      chooseDulled: choose the Tier 2 Conflict that acts as Tier 1
      ultimatum:
        one: they take a step that you name, or lose 1 die on their next check
        other: they take a step that you name, or lose {count} dice on their next check
      storeDice:
        one: roll and store 1 die, holding up to your level
        other: roll and store {count} dice, holding up to your level
      StoreUpTo:
        {
          one: "roll and store 1 die, holding up to {most}",
          other: "roll and store {count} dice, holding up to {most}",
        }
      giveStoredDie: hand over a Prepared Die
      setStoredDie: turn a Prepared Die to 1, 3 or 6
      nameArchetype: name an Archetype of theirs
  Done:
    nothing: "{source} finds nothing to act on for {name}"
    changedDie: "{was} → {face}"
    hiddenDie: a hidden die changed
    rerollCheck: every die rerolled
    ignoreLosses: "{conflict} costs no Successes"
    wasted: "{source} came to nothing, since the check was critical"
    easeConflict: "{name}: {conflict} loses a tier"
    closure: a memory of {conflict}
    projectConflict: "{name} suffers {conflict} until the scene ends"
    takeOver: "{name} takes {conflict} from {from}"
    chooseDulled: "{conflict} now acts as Tier 1"
    ultimatum: "{name} has to choose"
    storeDice: "{name} stores {faces}"
    giveStoredDie: "{name} is handed a {face}"
    setStoredDie: "A Prepared Die turns: {was} → {face}"
    nameArchetype: "The Archetype named: {archetype}"
  Feature:
    Tab: Features
    None: No features yet. They come with an Archetype’s levels.
    Use: Use
    Claim: Claim
    Offer: Offer
    Put: Ask the Host
    Left: "{count} of {times} left {span}"
    Of: Features of {name}
    OnCard: On the check’s card
    InDialog: In the roll dialog
    Others: Allies
    BeforeRoll: Use a feature
    Odds: "{effect} · success {from} → {to}"
    PickDie: "{ability}: click a die"
    OnDie: "{ability} on {die}"
    Prepared: Prepared {face}
    Dulled: "{conflict} acts as Tier 1."
    Pick:
      target: Who
      stored: Prepared Die
      face: New face
      conflict: Your Conflict
      theirs: Their Conflict
      step: Their step
      payment: The step that it costs
      archetype: Archetype
    Tray:
      Title: Prepared Dice
      Room: "{count} of {most}"
      Empty: The tray is empty.
      Hint: Use one from the card of a check.
      Carry: Only {count} carry into the next episode. Choose which, or the highest stay.
      Gift: handed to you
      Goes: will not carry over
      Lost: did not carry over
      Keep: Keep
      KeepDie: Keep {die}
    Price:
      destiny: { one: 1 Destiny Die, other: "{count} Destiny Dice" }
      sentiment: "{count} Sentiment"
      step: a step
    Used: "{name} used {ability}"
    Paid: "{name} paid {price} for {ability}"
    Did: "{line}: {done}"
    With: "{ability} ({details})"
    Projected: "{conflict} ({source})"
    UsedStored: "{name} used a Prepared Die: {done}"
    TakenBack: "{source} is taken back, since the result has changed"
    RidOf: "{source}: {name} is rid of the Conflict"
    Ask:
      Consent: "{name} offers {target} {what}."
      Claim: "{name} claims {what}."
      Price: "{asked} {name} pays {price}."
      If: "{asked} Say yes if {condition}."
      Story: "{name}, with {ability}: “{asked}”"
      Closure: Does this bring {name} closure on {conflict}?
      Ultimatum: "{source} from {name}: {target} must choose."
      Cost: "{source}: what does this Critical Success cost {name}?"
    Grant: Grant
    Deny: Deny
    Agree: Accept
    Decline: Decline
    Answer: Answer
    SetCost: Set the cost
    Closure: "Closure: a tier less"
    NoClosure: No closure
    LoseDice: { one: 1 die fewer next check, other: "{count} dice fewer next check" }
    TakeStep: Take {conflict}
  Log:
    AskAbility: "{name} asked to use {ability}"
    KeepDie: "{name} chose to keep a prepared {face}"
    ReleaseDie: "{name} no longer keeps a prepared {face}"
  Refusal:
    Feature:
      Eliminated: "{name} has been eliminated."
      NotLatest: Features work only on a contestant’s latest check, until the scene ends.
      Closed: Something was built on this check’s result, so only the Host can change it.
      ForcedFailure: That check fails whatever its dice show.
      Unwitnessed: No Host saw that check, so a feature can change only the check itself.
      Blind: That cannot be used on a blind check until it is revealed.
      Attribute: That works only on a {attribute} check.
      Uninterruptible: "{source} shields {name} from hostile features."
      NoEarnings: That works on a settled check that earned Sentiment.
      Useless: "{ability} would add nothing to this check."
      YourTurnUsed: "You have used {ability} already. It is free again after the next check by {name}."
      OneBurden: "{name} still carries the last Conflict that they took over."
      TrayFull:
        { one: "{name} has room for only 1 Prepared Die.", other: "{name} already holds {count} Prepared Dice." }
      Gift: A die that was handed over serves only its holder’s own checks.
      Keep: Only {count} Prepared Dice carry over. Let another go first.
      Asked: "{ability} is already waiting for an answer."
      NoText: Write what you want to put to the Host.
      Timing:
        anyTime: That is not used on a check.
        beforeCeremony: It is too late, since the vote has been counted.
        betweenChecks: Settle your open check first.
        beforeRoll: That is used before a roll, in its dialog.
        afterOwnRoll: That is used on the card of your own check.
        afterOthersRoll: That is used on the card of another contestant’s check.
        afterAnyRoll: That is used on the card of a check.
        eliminated: That is for a contestant who has been eliminated.
      Outcome:
        success: That needs a check that succeeded.
        failure: That needs a check that failed.
        criticalSuccess: That needs a Critical Success.
        criticalFailure: That needs a Critical Failure.
        notCritical: That cannot change a critical.
      None:
        target: There is nobody to use that on.
        die: No die in that check fits.
        stored: That needs a Prepared Die.
        face: There is no face to choose.
        conflict: You have no Conflict that fits.
        theirs: Nobody has a Conflict that fits.
        step: There is no Conflict left that could take a step.
        payment: That costs a step, and no Conflict could take one.
        archetype: Nobody else has an Archetype.
      Pick:
        target: Choose a contestant that it can be used on.
        die: Choose a die that fits.
        stored: Choose a Prepared Die that you hold.
        face: Choose 1, 3 or 6.
        conflict: Choose one of your Conflicts that fits.
        theirs: Choose one of their Conflicts that fits.
        step: Choose a Conflict for their step.
        payment: Choose a Conflict for the step that it costs.
        archetype: Choose an Archetype that they have.
