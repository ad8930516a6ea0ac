- _id: folderLeader0000
  name: Leader
  folderOf: Item

- _id: ftInspire0000000
  name: Inspire
  type: feature
  folder: folderLeader0000
  img: icon:megaphone:green
  system:
    key: inspire
    archetype: leader
    level: 1
    description: "<p>Once a scene, pay 1 Destiny Die after another contestant rolls to give them +1 Success. It cannot change a critical.</p>"
    effects:
      - kind: ability
        timing: afterOthersRoll
        outcome: notCritical
        cost: { destiny: 1 }
        limit: { per: scene }
        does: [{ kind: addSuccesses }]

- _id: ftBurdenShare000
  name: Burden Share
  type: feature
  folder: folderLeader0000
  img: icon:weight-lifting-up:green
  system:
    key: burden-share
    archetype: leader
    level: 1
    description: "<p>Pay 1 Destiny Die to take a Tier 1 Conflict off a willing contestant and carry it yourself, one at a time. Once you are rid of it, you each gain 1 Sentiment.</p>"
    effects:
      - kind: ability
        target: other
        asks: consent
        condition: they may take that Conflict off you
        cost: { destiny: 1 }
        does: [{ kind: takeOverConflict }]

- _id: ftCoordinate0000
  name: Coordinate
  type: feature
  folder: folderLeader0000
  img: icon:team-idea:green
  system:
    key: coordinate
    archetype: leader
    level: 1
    description: "<p>Before a Group Challenge, pay 1 Destiny Die to lower its Difficulty by 1 for every 3 who take part. Once per challenge.</p>"
    effects: [{ kind: coordinate, destiny: 1, per: 3 }]

- _id: ftCallToAction00
  name: Call to Action
  type: feature
  folder: folderLeader0000
  img: icon:whistle:green
  system:
    key: call-to-action
    archetype: leader
    level: 2
    description: "<p>Once an episode, give +1 Sentiment to an ally who goes along with your plan.</p>"
    effects:
      - kind: ability
        target: other
        limit: { per: episode }
        does: [{ kind: sentiment }]

- _id: ftMoralCenter000
  name: Moral Center
  type: feature
  folder: folderLeader0000
  img: icon:compass:green
  system:
    key: moral-center
    archetype: leader
    level: 3
    description: "<p>Gain +1 Sentiment when someone else resolves a Conflict because of you. After your Support it comes by itself; otherwise claim it.</p>"
    effects:
      - kind: ability
        asks: claim
        condition: another contestant resolved a Conflict thanks to them
        does: [{ kind: sentiment }]
      - { kind: mendingSentiment, amount: 1 }

- _id: ftLeadershipClar
  name: Leadership Clarity
  type: feature
  folder: folderLeader0000
  img: icon:lighthouse:green
  system:
    key: leadership-clarity
    archetype: leader
    level: 5
    description: "<p>Once an episode, give up 1 Sentiment to cancel a Viewer Twist or a vote modifier that targets your team.</p>"
    effects:
      - { kind: cancels, protects: team, loss: 1, timesAnEpisode: 1 }

- _id: ftResolveChain00
  name: Resolve Chain
  type: feature
  folder: folderLeader0000
  img: icon:linked-rings:green
  system:
    key: resolve-chain
    archetype: leader
    level: 6
    description: "<p>When you help someone resolve a Conflict, pick a second one of theirs. Its next Reckoning gets one more die.</p>"
    effects: [{ kind: mendingChain, amount: 1 }]

- _id: ftHoldTheLine000
  name: Hold the Line
  type: feature
  folder: folderLeader0000
  img: icon:shield-reflect:green
  system:
    key: hold-the-line
    archetype: leader
    level: 8
    house: true
    description: "<p>Once an episode, pay 1 Destiny Die to make an ally’s Critical Failure an ordinary Failure.</p>"
    effects:
      - kind: ability
        timing: afterOthersRoll
        outcome: criticalFailure
        cost: { destiny: 1 }
        limit: { per: episode }
        does: [{ kind: softenFailure }]

- _id: ftRally000000000
  name: Rally
  type: feature
  folder: folderLeader0000
  img: icon:rally-the-troops:green
  system:
    key: rally
    archetype: leader
    level: 9
    house: true
    description: "<p>Once an arc, give each of your teammates 1 Destiny Die.</p>"
    effects:
      - kind: ability
        target: teammates
        limit: { per: arc }
        does: [{ kind: destiny }]

- _id: ftInTheirPlace00
  name: In Their Place
  type: feature
  folder: folderLeader0000
  img: icon:exit-door:green
  system:
    key: in-their-place
    archetype: leader
    level: 10
    house: true
    description: "<p>Once a season, if they agree, leave the show so that a teammate can stay. They gain a level.</p>"
    effects:
      - { kind: substitute }
