- _id: folderEmotional0
  name: Emotional
  folderOf: Item

- _id: ftEmotionalConve
  name: Emotional Conversion
  type: feature
  folder: folderEmotional0
  img: icon:heart-inside:pink
  system:
    key: emotional-conversion
    archetype: emotional
    level: 1
    description: "<p>Pay 1 Destiny Die and take a step to turn a Failure die into a Partial. You may do it again; converting the new Partial costs a step of its own.</p>"
    effects:
      - kind: ability
        timing: afterOwnRoll
        cost: { destiny: 1, step: true }
        does: [{ kind: setDie, grade: failure, face: 3 }]

- _id: ftFlashbackScene
  name: Flashback Scene
  type: feature
  folder: folderEmotional0
  img: icon:film-strip:pink
  system:
    key: flashback-scene
    archetype: emotional
    level: 1
    description: "<p>Pay 1 Destiny Die and relive a memory behind one of your Conflicts, for +1 Success on a related check. If the Host finds closure in it, that Conflict loses a tier, unless it is Tier 3.</p>"
    effects:
      - kind: ability
        timing: afterOwnRoll
        cost: { destiny: 1 }
        limit: { per: check }
        does: [{ kind: addSuccesses }, { kind: closure }]

- _id: ftProjectConflic
  name: Project Conflict
  type: feature
  folder: folderEmotional0
  img: icon:mirror-mirror:pink
  system:
    key: project-conflict
    archetype: emotional
    level: 1
    description: "<p>Pay 1 Destiny Die, and another contestant suffers one of your Tier 1 Conflicts along with you for the rest of the scene. Their copy takes no steps and adds no Load.</p>"
    effects:
      - kind: ability
        target: other
        hostile: true
        cost: { destiny: 1 }
        does: [{ kind: projectConflict }]

- _id: ftEarnestReactio
  name: Earnest Reaction
  type: feature
  folder: folderEmotional0
  img: icon:surprised:pink
  system:
    key: earnest-reaction
    archetype: emotional
    level: 2
    description: "<p>React to a twist from the heart, and claim +1 Sentiment.</p>"
    effects:
      - kind: ability
        asks: claim
        does: [{ kind: sentiment }]

- _id: ftDeepConflict00
  name: Deep Conflict
  type: feature
  folder: folderEmotional0
  img: icon:iceberg:pink
  system:
    key: deep-conflict
    archetype: emotional
    level: 3
    description: "<p>Your highest Conflict adds nothing to your Load.</p>"
    effects:
      - { kind: lighterLoad }

- _id: ftBreakdownBoost
  name: Breakdown Boost
  type: feature
  folder: folderEmotional0
  img: icon:shattered-heart:pink
  system:
    key: breakdown-boost
    archetype: emotional
    level: 4
    description: "<p>Straight after a Critical Failure, pay 2 Destiny Dice. If your next check is tied to a personal goal, it is a Critical Success and every die counts. Either way the boost is then gone.</p>"
    effects:
      - kind: ability
        timing: afterOwnRoll
        outcome: criticalFailure
        cost: { destiny: 2 }
        limit: { per: check }
        does: [{ kind: mark, until: check, effects: [{ kind: allSuccesses, circumstance: tied to a personal goal }] }]

- _id: ftAudienceEmpath
  name: Audience Empathy
  type: feature
  folder: folderEmotional0
  img: icon:lovers:pink
  system:
    key: audience-empathy
    archetype: emotional
    level: 5
    description: "<p>Fail a check after a confession, and the Audience gives you +1 Sentiment.</p>"
    effects:
      - { kind: sentimentOnFailure, circumstance: you have just confessed }

- _id: ftEmotionalAncho
  name: Emotional Anchor
  type: feature
  folder: folderEmotional0
  img: icon:anchor:pink
  system:
    key: emotional-anchor
    archetype: emotional
    level: 6
    description: "<p>Once an episode, let an ally roll a Social check again.</p>"
    effects:
      - kind: ability
        timing: afterOthersRoll
        attribute: social
        asks: consent
        condition: you want to roll every die again
        limit: { per: episode }
        does: [{ kind: rerollCheck }]

- _id: ftPainIsPower000
  name: Pain is Power
  type: feature
  folder: folderEmotional0
  img: icon:heart-armor:pink
  system:
    key: pain-is-power
    archetype: emotional
    level: 7
    description: "<p>Choose one of your Tier 2 Conflicts. It costs you only the Successes, dice and rerolls of Tier 1, though its Load is still 2. You may choose afresh once an episode.</p>"
    effects:
      - { kind: dulledConflict }
      - kind: ability
        limit: { per: episode }
        does: [{ kind: chooseDulled }]

- _id: ftSharedBurden00
  name: Shared Burden
  type: feature
  folder: folderEmotional0
  img: icon:shaking-hands:pink
  system:
    key: shared-burden
    archetype: emotional
    level: 8
    description: "<p>Once a scene, if they agree, take a step that another contestant has just taken in their place, and gain 1 Destiny Die.</p>"
    effects:
      - kind: ability
        target: other
        asks: consent
        condition: they may take that step in your place
        limit: { per: scene }
        does: [{ kind: takeOverStep }, { kind: destiny, to: user }]

- _id: ftBigScene000000
  name: Big Scene
  type: feature
  folder: folderEmotional0
  img: icon:theater-curtains:pink
  system:
    key: big-scene
    archetype: emotional
    level: 9
    description: "<p>Once an arc, the scene is yours. Until it ends, each of your successes is a Critical Success, and no hostile feature can touch your checks.</p>"
    effects:
      - kind: ability
        limit: { per: arc }
        does: [{ kind: mark, until: scene, effects: [{ kind: successIsCritical }, { kind: uninterruptible }] }]

- _id: ftEmotionalResol
  name: Emotional Resolution
  type: feature
  folder: folderEmotional0
  img: icon:sunrise:pink
  system:
    key: emotional-resolution
    archetype: emotional
    level: 10
    description: "<p>If you have ever overcome a Tier 3 Conflict, you tell your own ending when the season closes, however the votes fell.</p>"
    effects:
      - { kind: ownEnding }
