- _id: conflictQuiet000
  name: Quiet
  type: conflict
  img: icon:mute:pink
  system:
    key: quiet
    description: <p>You swallowed what you wanted to say, and it is becoming a habit.</p>
    attribute: social
    tier2: { name: Silenced, resolve: 3 }
    tier3: { name: Mute }
    ending: nothing; it is permanent
    permanent: true
    effects:
      - { kind: successes, amount: -1, attribute: social }
      - { kind: silenced, fromTier: 2 }
      - { kind: successes, fromTier: 3, amount: -1, attribute: social }

- _id: conflictPushy000
  name: Pushy
  type: conflict
  img: icon:megaphone:pink
  system:
    key: pushy
    description: <p>Raising your voice worked once. Now it is the only tool that you reach for.</p>
    attribute: social
    tier2: { name: Bossy, resolve: 3 }
    tier3: { name: Tyrannical, resolve: 10 }
    ending: a Group Challenge at its Resolve Number
    effects:
      - { kind: successes, amount: -1, perTier: true, attribute: social, circumstance: trying to be liked }
      - { kind: reminder, text: You cannot stand being ignored }

- _id: conflictExposed0
  name: Overexposed
  type: conflict
  img: icon:film-projector:pink
  system:
    key: overexposed
    description: <p>You said too much on camera, and everyone has seen the clip.</p>
    attribute: social
    tier2: { name: Vulnerable, resolve: 4 }
    tier3: { name: Shamed }
    ending: reinventing yourself
    effects:
      - { kind: successes, amount: -1, attribute: social, circumstance: discussing your own feelings or flaws }
      - {
          kind: reminder,
          fromTier: 2,
          text: Each person who brings up your past flaw costs you 1 die on your next Social check,
        }
      - kind: ability
        fromTier: 2
        label: Bring up the past flaw
        usedBy: anyone
        does: [{ kind: mark, until: check, effects: [{ kind: dice, amount: -1, attribute: social }] }]
      - { kind: fickleAudience, fromTier: 3, gainPercent: 50, lossPercent: 200 }
      - { kind: reminder, fromTier: 3, text: The Host may air your failings }
