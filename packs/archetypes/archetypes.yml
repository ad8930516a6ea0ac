- _id: archEmotional000
  name: Emotional
  type: archetype
  img: icon:heart-drop:pink
  system:
    key: emotional
    pitch: Turns pain into Successes, and tears into ratings.
    description: "<p>You feel everything, out loud, on camera. Your Conflicts are fuel: the worse things get, the more you can do with them.</p>"

- _id: archIntelligent0
  name: Intelligent
  type: archetype
  img: icon:brain:blue
  system:
    key: intelligent
    tag: Strategist
    pitch: Rolls ahead of time, and always has a plan.
    description: "<p>You saw this coming. You bank dice before they are needed, and get straight answers out of the Host.</p>"

- _id: archLeader000000
  name: Leader
  type: archetype
  img: icon:flying-flag:green
  system:
    key: leader
    pitch: Lifts other people’s checks and shoulders their Conflicts.
    description: "<p>Somebody has to hold this team together. You are at your best when it is another contestant’s turn.</p>"

- _id: archPerformer000
  name: Performer
  type: archetype
  img: icon:microphone:amber
  system:
    key: performer
    pitch: Spends the Audience’s love on dice.
    description: "<p>You know where every camera is. To you Sentiment is money, and you mean to spend it.</p>"

- _id: archAntagonist00
  name: Antagonist
  type: archetype
  img: icon:imp-laugh:red
  system:
    key: antagonist
    pitch: Feeds on flaws, and spoils other people’s plans.
    description: "<p>You are not here to make friends. Your flaws make you stronger, and the choices you offer are all bad.</p>"

- _id: archBland0000000
  name: Bland
  type: archetype
  img: icon:person:slate
  system:
    key: bland
    pitch: No features yet. Saves Destiny Dice, and can become anyone.
    description: "<p>The Audience keeps forgetting your name. You save up Destiny Dice and can turn into any other Archetype whenever you like, but wait too long and it costs you Sentiment.</p>"
    undecided: true
    effects: [{ kind: hoard, most: 9 }]
