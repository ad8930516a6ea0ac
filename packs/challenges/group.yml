- _id: challengeMelt000
  name: Meltdown
  type: challenge
  img: icon:gears:amber
  system:
    key: meltdown
    description: <p>The challenge machine is shaking itself apart, and the crew has gone to lunch. Brace it, rewire it, or talk someone into climbing inside.</p>
    format: group
    difficulty: 7
    hurts: true
    prompts:
      - { amount: 1, reason: Took the most dangerous job }
      - { amount: -1, reason: Edged toward the exit }
    fallout: It blows. The set is a crater for the rest of the arc, and the team gets the bill.

- _id: challengeWinBack
  name: Win Back the Audience
  type: challenge
  img: icon:theater-curtains:pink
  system:
    key: win-back
    description: <p>Viewers are switching off. You have one segment, no budget and each other.</p>
    format: group
    attributes: [social, mental]
    difficulty: 6
    prompts:
      - { amount: 1, reason: Gave up their dignity for the show }
      - { amount: 1, reason: Made a teammate look good }
      - { amount: -1, reason: Begged }
    fallout: The network steps in, and the next Viewer Twist is aimed at this team.

- _id: challengeTrap000
  name: The Host's Trap
  type: challenge
  img: icon:cage:violet
  system:
    key: hosts-trap
    description: <p>The reward was bait, the door has locked, and the Host is reading out the rules far too slowly.</p>
    format: group
    attributes: [physical, mental]
    difficulty: 8
    hurts: true
    prompts:
      - { amount: 1, reason: Went back for someone }
      - { amount: 1, reason: Turned the trap on the Host }
      - { amount: -1, reason: Wasted time on blame }
    fallout: The door opens only when the group names one member to stay behind until the next scene.

- _id: challengeAllies0
  name: The Voting Alliance
  type: challenge
  img: icon:shaking-hands:green
  system:
    key: alliance
    description: <p>There are enough votes to go round, if everyone can be promised something different.</p>
    format: group
    attributes: [social, mental]
    difficulty: 6
    prompts:
      - { amount: 1, reason: Made a promise that will cost them }
      - { amount: 1, reason: Won over an old enemy }
      - { amount: -1, reason: Promised one thing to two people }
    fallout: Word gets out. Whoever was left off the list knows every name on it.
