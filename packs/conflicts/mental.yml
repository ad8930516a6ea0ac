- _id: conflictIdiocy00
  name: Idiot Ball
  type: conflict
  img: icon:dunce-cap:blue
  system:
    key: idiocy
    description: <p>The plot needs somebody to miss the obvious, and this week it is you.</p>
    attribute: mental
    tier2: { name: Stupidity, resolve: 3 }
    tier3: { name: Chronic Stupidity, resolve: 10 }
    ending: a Group Challenge at its Resolve Number
    effects:
      - { kind: successes, amount: -1, perTier: true, attribute: mental }
      - { kind: veto, amount: 1, perTier: true, attribute: mental }

- _id: conflictSpacey00
  name: Spacey
  type: conflict
  img: icon:blindfold:blue
  system:
    key: spacey
    description: <p>Your mind has wandered off set. At its worst, you cannot even tell how well you are doing.</p>
    attribute: mental
    tier2: { name: Oblivious, resolve: 4 }
    tier3: { name: Unconcerned, resolve: 15 }
    ending: a Group Challenge at its Resolve Number
    effects:
      - { kind: successes, amount: -1, perTier: true, circumstance: searching for an object }
      - { kind: blind, fromTier: 2 }
      - { kind: blindInFull, fromTier: 3 }

- _id: conflictMemory00
  name: Selective Memory
  type: conflict
  img: icon:brain-leak:blue
  system:
    key: memory
    description: <p>You remember the edit, not the footage, and the edit keeps changing.</p>
    attribute: mental
    tier2: { name: False Memory, resolve: 3 }
    tier3: { name: Distorted Reality }
    ending: major psychiatric help
    effects:
      - { kind: successes, amount: -1, perTier: true, attribute: mental, circumstance: recalling }
      - {
          kind: followUp,
          fromTier: 2,
          label: Trust a memory,
          attribute: mental,
          difficulty: 2,
          circumstance: recalling,
        }
      - { kind: reminder, fromTier: 2, text: "Fail to trust a memory, and you believe something false" }
      - { kind: reminder, fromTier: 3, text: "Once a scene, the Host may show you something that is not there" }
      - { kind: ability, fromTier: 3, label: Feed a false perception, usedBy: host, limit: { per: scene } }

- _id: conflictPerfect0
  name: Perfectionism
  type: conflict
  img: icon:magnifying-glass:blue
  system:
    key: perfectionism
    description: <p>Good is never good enough, so you redo the parts that were working. A flawless roll is left alone.</p>
    attribute: mental
    tier2: { name: Overfocused, resolve: 4 }
    tier3: { name: Obsessive Spiral }
    ending: abandoning a major plan, or leaving the spotlight to others for 3 episodes
    effects:
      - { kind: forcedRerolls, amount: 1, perTier: true, attribute: mental }
      - { kind: reminder, fromTier: 2, text: Nobody else may roll until you have approved the plan }
      - { kind: reminder, fromTier: 3, text: The Host may swap your goal for a “better” one }
