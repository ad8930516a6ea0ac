- _id: folderAntagonist
  name: Antagonist
  folderOf: Item

- _id: ftHiddenHand0000
  name: Hidden Hand
  type: feature
  folder: folderAntagonist
  img: icon:poker-hand:red
  system:
    key: hidden-hand
    archetype: antagonist
    level: 1
    description: "<p>In a Group Challenge, roll in secret. At the end, choose whether your Successes count.</p>"
    effects: [{ kind: hiddenRoll }]

- _id: ftFeedOnFlaws000
  name: Feed on Flaws
  type: feature
  folder: folderAntagonist
  img: icon:fangs:red
  system:
    key: feed-on-flaws
    archetype: antagonist
    level: 1
    house: true
    description: "<p>Pay 1 Destiny Die before a check to roll one more die for each Conflict that you hold, up to 3.</p>"
    effects:
      - kind: ability
        timing: beforeRoll
        cost: { destiny: 1 }
        does: [{ kind: addDice, perConflict: true, most: 3 }]

- _id: ftSabotage000000
  name: Sabotage
  type: feature
  folder: folderAntagonist
  img: icon:banana-peel:red
  system:
    key: sabotage
    archetype: antagonist
    level: 1
    house: true
    description: "<p>Pay 1 Destiny Die to turn a Success die in someone else’s check into a Partial. Once per check.</p>"
    effects:
      - kind: ability
        timing: afterOthersRoll
        hostile: true
        cost: { destiny: 1 }
        limit: { per: check }
        does: [{ kind: setDie, grade: success, face: 4 }]

- _id: ftUltimatum00000
  name: Ultimatum
  type: feature
  folder: folderAntagonist
  img: icon:choice:red
  system:
    key: ultimatum
    archetype: antagonist
    level: 1
    house: true
    description: "<p>Once a scene, pay 1 Destiny Die and make another contestant choose: a step on the Conflict that you name, or one die fewer on their next check.</p>"
    effects:
      - kind: ability
        target: other
        hostile: true
        cost: { destiny: 1 }
        limit: { per: scene }
        does: [{ kind: ultimatum }]

- _id: ftLoveToHate0000
  name: Love to Hate
  type: feature
  folder: folderAntagonist
  img: icon:backstab:red
  system:
    key: love-to-hate
    archetype: antagonist
    level: 2
    house: true
    description: "<p>Once an episode, a betrayal that the Host judges cruel wins you 2 Sentiment instead of losing you 2.</p>"
    effects:
      - { kind: turnedAward, award: cruelBetrayal, amount: 2 }

- _id: ftOwnIt000000000
  name: Own It
  type: feature
  folder: folderAntagonist
  img: icon:sunglasses:red
  system:
    key: own-it
    archetype: antagonist
    level: 3
    house: true
    description: "<p>Once an episode, one of your Conflicts costs you no Successes on a check.</p>"
    effects:
      - kind: ability
        timing: afterOwnRoll
        limit: { per: episode }
        does: [{ kind: ignoreLosses }]

- _id: ftDownWithMe0000
  name: Down With Me
  type: feature
  folder: folderAntagonist
  img: icon:sinking-ship:red
  system:
    key: down-with-me
    archetype: antagonist
    level: 5
    house: true
    description: "<p>After a Critical Failure, pay 1 Destiny Die to make another contestant lose 2 Sentiment too.</p>"
    effects:
      - kind: ability
        timing: afterOwnRoll
        outcome: criticalFailure
        target: other
        cost: { destiny: 1 }
        limit: { per: check }
        does: [{ kind: sentiment, amount: -2 }]

- _id: ftFanClub0000000
  name: Fan Club
  type: feature
  folder: folderAntagonist
  img: icon:minions:red
  system:
    key: fan-club
    archetype: antagonist
    level: 6
    house: true
    description: "<p>At every ceremony, one vote against you does not count.</p>"
    effects:
      - { kind: votesIgnored, count: 1 }

- _id: ftPullStrings000
  name: Pull Strings
  type: feature
  folder: folderAntagonist
  img: icon:puppet:red
  system:
    key: pull-strings
    archetype: antagonist
    level: 8
    house: true
    description: "<p>Your vote is worth double.</p>"
    effects:
      - { kind: voteWeight, times: 2 }

- _id: ftMonologue00000
  name: Monologue
  type: feature
  folder: folderAntagonist
  img: icon:public-speaker:red
  system:
    key: monologue
    archetype: antagonist
    level: 9
    house: true
    description: "<p>Once an arc, explain yourself at length. Gain 1 Sentiment for each Conflict that you hold, up to 5.</p>"
    effects:
      - kind: ability
        limit: { per: arc }
        does: [{ kind: sentiment, perConflict: true, most: 5 }]

- _id: ftLastLaugh00000
  name: Last Laugh
  type: feature
  folder: folderAntagonist
  img: icon:jester-hat:red
  system:
    key: last-laugh
    archetype: antagonist
    level: 10
    house: true
    description: "<p>Once a season, as you are eliminated, name a contestant. They begin the next episode in the Spotlight, at −3 Sentiment.</p>"
    effects:
      - { kind: partingShot, amount: -3 }
