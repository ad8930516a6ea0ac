- _id: folderPerformer0
  name: Performer
  folderOf: Item

- _id: ftPlayToTheCrowd
  name: Play to the Crowd
  type: feature
  folder: folderPerformer0
  img: icon:juggler:amber
  system:
    key: play-to-the-crowd
    archetype: performer
    level: 1
    description: "<p>Spend 1 Sentiment to reroll one of your dice, as many as three times on a check.</p>"
    effects:
      - kind: ability
        timing: afterOwnRoll
        cost: { sentiment: 1 }
        limit: { per: check, times: 3 }
        does: [{ kind: rerollDie }]

- _id: ftStagePresence0
  name: Stage Presence
  type: feature
  folder: folderPerformer0
  img: icon:sing:amber
  system:
    key: stage-presence
    archetype: performer
    level: 1
    description: "<p>Spend 2 Sentiment before a Social check to roll one more die.</p>"
    effects:
      - kind: ability
        timing: beforeRoll
        attribute: social
        cost: { sentiment: 2 }
        does: [{ kind: addDice }]

- _id: ftDramaticEntran
  name: Dramatic Entrance/Exit
  type: feature
  folder: folderPerformer0
  img: icon:red-carpet:amber
  system:
    key: dramatic-entrance-exit
    archetype: performer
    level: 1
    description: "<p>Pay 1 Destiny Die to make a show of arriving as a scene opens, or of leaving as it closes. You gain +2 Sentiment, and the Host makes the most of it.</p>"
    effects:
      - kind: ability
        cost: { destiny: 1 }
        limit: { per: scene, times: 2 }
        does: [{ kind: sentiment, amount: 2 }]

- _id: ftSpotlightSeeke
  name: Spotlight Seeker
  type: feature
  folder: folderPerformer0
  img: icon:light-projector:amber
  system:
    key: spotlight-seeker
    archetype: performer
    level: 2
    description: "<p>Gain +1 Sentiment when you succeed and every other player fails. If the Host called for the check it comes by itself; otherwise claim it.</p>"
    effects:
      - { kind: loneSuccess }
      - kind: ability
        asks: claim
        condition: they succeeded where every other player failed
        does: [{ kind: sentiment }]

- _id: ftEncore00000000
  name: Encore
  type: feature
  folder: folderPerformer0
  img: icon:anticlockwise-rotation:amber
  system:
    key: encore
    archetype: performer
    level: 3
    description: "<p>Once an episode, spend 2 Sentiment to roll a failed Social check again.</p>"
    effects:
      - kind: ability
        timing: afterOwnRoll
        attribute: social
        outcome: failure
        cost: { sentiment: 2 }
        limit: { per: episode }
        does: [{ kind: rerollCheck }]

- _id: ftTheFansInterfe
  name: The Fans Interfere
  type: feature
  folder: folderPerformer0
  img: icon:three-friends:amber
  system:
    key: the-fans-interfere
    archetype: performer
    level: 5
    description: "<p>Spend 5 Sentiment, and your fans shout down a harmful Viewer Twist or a vote penalty that targets you.</p>"
    effects:
      - { kind: cancels, protects: self, harmfulOnly: true, price: 5 }

- _id: ftNarrativeContr
  name: Narrative Control
  type: feature
  folder: folderPerformer0
  img: icon:clapperboard:amber
  system:
    key: narrative-control
    archetype: performer
    level: 6
    house: true
    description: "<p>Once an episode, describe a scene, and the Host cuts to it.</p>"
    effects:
      - kind: ability
        asks: reply
        prompt: The scene that you want
        limit: { per: episode }

- _id: ftReadTheRoom000
  name: Read the Room
  type: feature
  folder: folderPerformer0
  img: icon:semi-closed-eye:amber
  system:
    key: read-the-room
    archetype: performer
    level: 8
    house: true
    description: "<p>Once an episode, pay 1 Destiny Die to be told the Audience’s Bias in private.</p>"
    effects:
      - kind: ability
        cost: { destiny: 1 }
        limit: { per: episode }
        does: [{ kind: learnBias }]

- _id: ftShowstopper000
  name: Showstopper
  type: feature
  folder: folderPerformer0
  img: icon:firework-rocket:amber
  system:
    key: showstopper
    archetype: performer
    level: 9
    house: true
    description: "<p>Once an arc, one of your checks earns twice its Sentiment.</p>"
    effects:
      - kind: ability
        timing: afterOwnRoll
        limit: { per: arc }
        does: [{ kind: doubleSentiment }]

- _id: ftFanFavourite00
  name: Fan Favourite
  type: feature
  folder: folderPerformer0
  img: icon:laurel-crown:amber
  system:
    key: fan-favourite
    archetype: performer
    level: 10
    house: true
    description: "<p>Once a season, spend 5 Sentiment before a ceremony to be immune in it.</p>"
    effects:
      - kind: ability
        timing: beforeCeremony
        cost: { sentiment: 5 }
        limit: { per: season }
        does: [{ kind: mark, until: episode, effects: [{ kind: immune }] }]
