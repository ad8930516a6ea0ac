- _id: challengeSpeech0
  name: The Speech
  type: challenge
  img: icon:public-speaker:pink
  system:
    key: speech
    description: <p>The cameras swing round and the room goes quiet. Say the thing that turns it your way.</p>
    format: solo
    attributes: [social]
    difficulty: 3
    hardest: 5
    prompts:
      - { amount: 1, reason: Admitted something true }
      - { amount: 1, reason: Landed a line worth quoting }
      - { amount: -1, reason: Gave the same speech as last time }
    fallout: The worst ten seconds of it open the next episode, and someone in the room takes them personally.

- _id: challengeRealize
  name: The Realization
  type: challenge
  img: icon:light-bulb:blue
  system:
    key: realization
    description: <p>The pieces have been lying around since the first episode. Put them together, out loud, before it is too late.</p>
    format: solo
    attributes: [mental]
    difficulty: 5
    hardest: 6
    prompts:
      - { amount: 1, reason: Called back to an earlier scene }
      - { amount: 1, reason: Owned their part in it }
      - { amount: -1, reason: Explained it to death }
    fallout: They reach a tidy, confident, wrong answer, and act on it.

- _id: challengeBetray0
  name: The Betrayal
  type: challenge
  img: icon:backstab:red
  system:
    key: betrayal
    description: <p>Someone trusts you. Keep smiling until the moment that it stops being useful.</p>
    format: solo
    attributes: [social]
    difficulty: 4
    hardest: 5
    prompts:
      - { amount: 2, reason: A juicy betrayal }
      - { amount: -2, reason: A cruel betrayal }
      - { amount: 1, reason: Let the mask slip for the camera }
    fallout: The target sees it coming, and now chooses whom to tell, and when.
