- _id: conflictLeg00000
  name: Damaged Leg
  type: conflict
  img: icon:leg:red
  system:
    key: leg
    description: <p>You landed badly, and every step since has been a reminder. The cameras love a limp.</p>
    attribute: physical
    limb: legs
    closedToFliers: true
    tier2: { name: Broken Leg, resolve: 3 }
    tier3: { name: Lost Leg }
    ending: getting a prosthetic
    effects:
      - { kind: successes, amount: -1, perTier: true, circumstance: using legs }
      - { kind: followUp, fromTier: 2, toTier: 2, label: Run, difficulty: 2, circumstance: using legs }
      - { kind: followUp, fromTier: 2, toTier: 2, label: Sprint, difficulty: 3, circumstance: using legs }
      - { kind: followUp, fromTier: 3, label: Move, difficulty: 2, circumstance: using legs }
      - { kind: followUp, fromTier: 3, label: Run, difficulty: 3, circumstance: using legs }
      - { kind: followUp, fromTier: 3, label: Sprint, difficulty: 4, circumstance: using legs }

- _id: conflictArm00000
  name: Damaged Arm
  type: conflict
  img: icon:arm-sling:red
  system:
    key: arm
    description: <p>You held on a moment too long. Lifting, climbing and catching all cost more now.</p>
    attribute: physical
    limb: arms
    tier2: { name: Broken Arm, resolve: 3 }
    tier3: { name: Lost Arm }
    ending: getting a prosthetic
    effects:
      - { kind: successes, amount: -1, perTier: true, circumstance: using arms }

- _id: conflictBurnout0
  name: Burned Out
  type: conflict
  img: icon:battery-0:red
  system:
    key: burnout
    description: <p>You gave the challenge everything, including what you needed for the next one.</p>
    attribute: physical
    tier2: { name: Exhausted, resolve: 3 }
    tier3: { name: System Collapse }
    ending: a whole episode spent in rehab
    effects:
      - { kind: successes, amount: -1, attribute: physical }
      - { kind: fatigue, fromTier: 2, amount: 1, attribute: physical }
      - { kind: forcedFailure, fromTier: 3, attribute: physical }
      - { kind: noConversion, fromTier: 3 }
