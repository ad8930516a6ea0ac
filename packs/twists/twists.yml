- _id: twistFanMail0000
  name: Fan Mail
  type: twist
  img: icon:love-letter:green
  system:
    key: fanMail
    house: true
    description: "<p>A sack of letters arrives, all for one person: +2 Sentiment.</p>"
    does: [{ kind: sentiment, amount: 2 }]

- _id: twistCarePackage
  name: Care Package
  type: twist
  img: icon:present:green
  system:
    key: carePackage
    house: true
    description: "<p>The viewers have clubbed together for a gift: 2 Destiny Dice.</p>"
    does: [{ kind: destiny, amount: 2 }]

- _id: twistCrowdChant0
  name: Crowd Chant
  type: twist
  img: icon:public-speaker:green
  system:
    key: crowdChant
    house: true
    description: "<p>The whole studio shouts one name: 2 more dice on the next check.</p>"
    does: [{ kind: mark, until: check, effects: [{ kind: dice, amount: 2 }] }]

- _id: twistGoldenTicke
  name: Golden Ticket
  type: twist
  img: icon:ticket:green
  system:
    key: goldenTicket
    house: true
    description: "<p>The phone lines have spoken: immunity for this episode.</p>"
    does: [{ kind: mark, until: episode, effects: [{ kind: immune }] }]

- _id: twistSponsorsFea
  name: Sponsor's Feast
  type: twist
  img: icon:hot-meal:green
  system:
    key: sponsorsFeast
    house: true
    description: "<p>Dinner is on a soft drink brand: 1 Destiny Die each.</p>"
    aim: team
    does: [{ kind: destiny, amount: 1 }]

- _id: twistThemeSong00
  name: Theme Song
  type: twist
  img: icon:musical-notes:green
  system:
    key: themeSong
    house: true
    description: "<p>A fan's anthem plays over everything: 1 more die on each check this scene.</p>"
    aim: team
    does: [{ kind: mark, until: scene, effects: [{ kind: dice, amount: 1 }] }]

- _id: twistHotMic00000
  name: Hot Mic
  type: twist
  img: icon:microphone:red
  system:
    key: hotMic
    house: true
    description: "<p>A private remark goes out live: −2 Sentiment.</p>"
    harmful: true
    does: [{ kind: sentiment, amount: -2 }]

- _id: twistLeakedDiary
  name: Leaked Diary
  type: twist
  img: icon:secret-book:red
  system:
    key: leakedDiary
    house: true
    description: "<p>The worst page is read aloud: one step on Overexposed.</p>"
    harmful: true
    does: [{ kind: step, conflict: overexposed }]

- _id: twistPetition000
  name: The Petition
  type: twist
  img: icon:scroll-unfurled:red
  system:
    key: petition
    house: true
    description: "<p>Thousands have signed to send someone home: −2 at this episode's vote.</p>"
    harmful: true
    does: [{ kind: mark, until: episode, effects: [{ kind: voteModifier, amount: -2 }] }]

- _id: twistTransferWin
  name: Transfer Window
  type: twist
  img: icon:body-swapping:red
  system:
    key: transferWindow
    house: true
    description: "<p>The viewers fancy a change: swap places with someone from another team.</p>"
    harmful: true
    does: [{ kind: teamSwap }]

- _id: twistBudgetCuts0
  name: Budget Cuts
  type: twist
  img: icon:scissors:red
  system:
    key: budgetCuts
    house: true
    description: "<p>The money went on the Host's wardrobe: each loses 1 Destiny Die.</p>"
    harmful: true
    aim: team
    does: [{ kind: destiny, amount: -1 }]

- _id: twistLightsOut00
  name: Lights Out
  type: twist
  img: icon:light-bulb:red
  system:
    key: lightsOut
    house: true
    description: "<p>The viewers voted to do this one in the dark: 1 die fewer on each check this scene.</p>"
    harmful: true
    aim: team
    does: [{ kind: mark, until: scene, effects: [{ kind: dice, amount: -1 }] }]
