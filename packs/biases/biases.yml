- _id: biasShippers0000
  name: The Shippers
  type: bias
  img: icon:hearts:pink
  system:
    key: shippers
    number: 1
    description: <p>They came for the couples, and they can wait all season for one held hand.</p>
    likes: confessions, tears, awkwardness
    dislikes: cold logic, plans, neglected relationships
    quirks:
      - { kind: called, label: a romantic or tense scene, amount: 1 }

- _id: biasStrategists0
  name: The Strategists
  type: bias
  img: icon:chess-knight:blue
  system:
    key: strategists
    number: 2
    description: <p>They keep spreadsheets, and they cheer for a plan that comes together.</p>
    likes: cleverness, preparation
    dislikes: failures, random plans, shouting
    quirks:
      - { kind: winWithoutDestiny, label: winning a challenge with no Destiny Die spent, amount: 2 }

- _id: biasDramaHounds0
  name: The Drama Hounds
  type: bias
  img: icon:wolf-howl:red
  system:
    key: dramaHounds
    number: 3
    description: <p>An episode in which everyone gets along is an episode wasted.</p>
    likes: betrayal, Critical Failures, breakdowns
    dislikes: peace, cooperation
    quirks:
      - { kind: causedConflict, label: causing another's Tier 2 or 3 Conflict, amount: 3 }

- _id: biasUnderdogs000
  name: The Underdogs
  type: bias
  img: icon:sitting-dog:amber
  system:
    key: underdogs
    number: 4
    description: <p>Whoever is losing is their favourite, until that one starts to win.</p>
    likes: trying again, quiet players rising
    dislikes: show-offs, Leaders who hog the spotlight
    quirks:
      - { kind: lowestSucceeds, label: succeeding while lowest in Sentiment, amount: 3 }

- _id: biasMemers000000
  name: The Memers
  type: bias
  img: icon:jester-hat:green
  system:
    key: memers
    number: 5
    description: <p>They have clipped it, captioned it and posted it before the scene is over.</p>
    likes: catchphrases, running gags
    dislikes: dull solutions, silence
    quirks:
      - { kind: called, label: a callback, amount: 1, oncePerScene: true }

- _id: biasPurists00000
  name: The Purists
  type: bias
  img: icon:angel-wings:teal
  system:
    key: purists
    number: 6
    description: <p>They want the good ones to win, and to deserve it. The quirk is House.</p>
    likes: heroism, honesty, teamwork, redemption
    dislikes: lies, manipulation, unmended flaws
    quirks:
      - { kind: supportSucceeds, label: a successful Support, amount: 1 }

- _id: biasThrillSeeker
  name: The Thrill Seekers
  type: bias
  img: icon:lightning-trio:amber
  system:
    key: thrillSeekers
    number: 7
    house: true
    description: <p>If it could not go horribly wrong, they are not watching.</p>
    likes: stunts, long odds
    dislikes: caution
    quirks:
      - { kind: hardAttempt, label: attempting Difficulty 4 or more, amount: 1, difficulty: 4 }

- _id: biasTheorists000
  name: The Theorists
  type: bias
  img: icon:magnifying-glass:violet
  system:
    key: theorists
    number: 8
    house: true
    description: <p>They pause on every frame, sure that the show is hiding something.</p>
    likes: secrets, clues
    dislikes: blunt exposition
    quirks:
      - { kind: rightGuess, label: guessing the Bias, amount: 2 }

- _id: biasCritics00000
  name: The Critics
  type: bias
  img: icon:quill-ink:slate
  system:
    key: critics
    number: 9
    house: true
    description: <p>They have seen it all before, and they will tell you where.</p>
    likes: growth, surprise
    dislikes: repetition
    quirks:
      - { kind: repriced, label: repeating a shtick, award: shtick, amount: -2 }

- _id: biasHecklers0000
  name: The Hecklers
  type: bias
  img: icon:tomato:red
  system:
    key: hecklers
    number: 10
    house: true
    description: <p>Nothing pleases them like somebody else's bad day.</p>
    likes: pratfalls, comeuppance
    dislikes: smooth wins
    quirks:
      - { kind: repriced, label: a Critical Failure, award: disaster, amount: 1 }
