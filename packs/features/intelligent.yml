- _id: folderIntelligen
  name: Intelligent
  folderOf: Item

- _id: ftPreparedPool00
  name: Prepared Pool
  type: feature
  folder: folderIntelligen
  img: icon:rolling-dices:blue
  system:
    key: prepared-pool
    archetype: intelligent
    level: 1
    description: "<p>Once a scene, between checks, pay 1 Destiny Die to roll a die and store it. You can hold as many as your level in this Archetype. Swap one for a die in your own check or an ally’s, and it is gone. Up to 3 last into the next episode.</p>"
    effects:
      - kind: ability
        timing: betweenChecks
        cost: { destiny: 1 }
        limit: { per: scene }
        does: [{ kind: storeDice }]

- _id: ftPatternRecogni
  name: Pattern Recognition
  type: feature
  folder: folderIntelligen
  img: icon:jigsaw-piece:blue
  system:
    key: pattern-recognition
    archetype: intelligent
    level: 1
    description: "<p>Pay 1 Destiny Die and ask one yes-or-no question. The Host must tell the truth.</p>"
    effects:
      - kind: ability
        asks: yesOrNo
        prompt: Your yes-or-no question
        cost: { destiny: 1 }

- _id: ftPrepSpeed00000
  name: Prep Speed
  type: feature
  folder: folderIntelligen
  img: icon:stopwatch:blue
  system:
    key: prep-speed
    archetype: intelligent
    level: 2
    description: "<p>Each time you prepare, you store two dice for the price of one.</p>"
    effects:
      - { kind: extraStoredDice }

- _id: ftTeamCalculatio
  name: Team Calculations
  type: feature
  folder: folderIntelligen
  img: icon:abacus:blue
  system:
    key: team-calculations
    archetype: intelligent
    level: 3
    description: "<p>Once an episode, give a Prepared Die to another contestant, to use on a check of their own.</p>"
    effects:
      - kind: ability
        target: other
        limit: { per: episode }
        does: [{ kind: giveStoredDie }]

- _id: ftPerfectRecall0
  name: Perfect Recall
  type: feature
  folder: folderIntelligen
  img: icon:archive-research:blue
  system:
    key: perfect-recall
    archetype: intelligent
    level: 5
    description: "<p>Ask the Host for something that went unnoticed in an earlier scene.</p>"
    effects:
      - kind: ability
        asks: reply
        prompt: "What do you think back to?"

- _id: ftReTask00000000
  name: Re-Task
  type: feature
  folder: folderIntelligen
  img: icon:cycle:blue
  system:
    key: re-task
    archetype: intelligent
    level: 6
    description: "<p>Once an episode, turn a Prepared Die to 1, 3 or 6.</p>"
    effects:
      - kind: ability
        limit: { per: episode }
        does: [{ kind: setStoredDie }]

- _id: ftHardCounter000
  name: Hard Counter
  type: feature
  folder: folderIntelligen
  img: icon:chess-knight:blue
  system:
    key: hard-counter
    archetype: intelligent
    level: 8
    description: "<p>In a major challenge, name an Archetype and a contestant who has it. For that scene, the Host attaches a cost to each of their Critical Successes. These stay critical and keep their Sentiment.</p>"
    effects:
      - kind: ability
        target: other
        hostile: true
        asks: claim
        condition: this is a major challenge
        does: [{ kind: nameArchetype }, { kind: mark, until: scene, effects: [{ kind: costlyCriticals }] }]

- _id: ftCausalMapping0
  name: Causal Mapping
  type: feature
  folder: folderIntelligen
  img: icon:mesh-network:blue
  system:
    key: causal-mapping
    archetype: intelligent
    level: 9
    description: "<p>Pay 1 Destiny Die, and the Host tells you how a person, place or thing works in the rules.</p>"
    effects:
      - kind: ability
        asks: reply
        prompt: "Who or what do you study?"
        cost: { destiny: 1 }

- _id: ftTheFinalTheore
  name: The Final Theorem
  type: feature
  folder: folderIntelligen
  img: icon:light-bulb:blue
  system:
    key: the-final-theorem
    archetype: intelligent
    level: 10
    description: "<p>Once a season, pay 3 Destiny Dice and announce a twist that joins up what is already known. Unless it contradicts a known fact, it is true.</p>"
    effects:
      - kind: ability
        asks: yesOrNo
        prompt: Your twist
        condition: "it fits every known fact, and so is true"
        cost: { destiny: 3 }
        limit: { per: season }
