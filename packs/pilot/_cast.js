// The pilot's people. `points` are Physical, Mental and Social.
export const TEAMS = {
  contestant: {
    _id: "pilotOddsAndEnds",
    name: "The Odds and Ends",
    img: "icon:flying-flag:pink",
    motto: "We were all in the same drawer",
  },
  rival: {
    _id: "pilotTopShelf000",
    name: "The Top Shelf",
    img: "icon:flying-flag:amber",
    motto: "Look, but do not touch",
  },
};

export const CAST = {
  contestant: [
    {
      name: "Pylon",
      archetype: "leader",
      points: [8, 4, 6],
      goal: "Get everyone through this safely",
      about: "A traffic cone with eleven years on the same roundabout. Has a plan for the fire drill, and a flag.",
    },
    {
      name: "Glitter",
      archetype: "performer",
      points: [6, 4, 8],
      goal: "Be impossible to forget",
      about:
        "A mirror ball who has hung over other people's big nights for long enough. Treats every silence as a request.",
    },
    {
      name: "Watt",
      archetype: "intelligent",
      points: [4, 10, 4],
      goal: "Have one idea that nobody else takes credit for",
      about:
        "A light bulb who has studied every past season. Flickers when lying, and so has had to become very good at not quite lying.",
    },
    {
      name: "Chamomile",
      archetype: "emotional",
      points: [4, 6, 8],
      goal: "Make one friend who stays",
      about: "The last teacup of a set of six. Meant to be calming, and is always about to spill.",
    },
    {
      name: "Prickle",
      archetype: "antagonist",
      points: [6, 8, 4],
      goal: "Win, and have everyone know whose fault it was",
      about: "A cactus in a paper crown, who has never been hugged and says that this is by choice.",
      body: { legs: 0 },
    },
    {
      name: "Toast",
      archetype: "bland",
      points: [6, 6, 6],
      goal: "Find out what I am for",
      about: "Came in to deliver something, and was given a name badge. Could turn out to be anyone.",
    },
  ],
  rival: [
    {
      name: "Trophy",
      role: "Heel",
      archetype: "antagonist",
      points: [6, 6, 6],
      goal: "Finally win something",
      about: "Congratulates people on coming second before the challenge starts.",
      body: { legs: 0 },
    },
    {
      name: "Carat",
      role: "Diva",
      archetype: "performer",
      points: [4, 4, 10],
      goal: "Never be seen next to Glitter",
      about: "Was formed under enormous pressure, and brings it up often.",
    },
    {
      name: "Sprinkles",
      role: "Sweetheart",
      archetype: "emotional",
      points: [4, 6, 8],
      goal: "Be friends with both teams",
      about: "Apologizes while beating you, and means it.",
    },
    {
      name: "Atlas",
      role: "Know-It-All",
      archetype: "intelligent",
      points: [4, 8, 6],
      goal: "Be asked for directions",
      about: "Certain about everything, and forty years out of date.",
    },
    {
      name: "Kettlebell",
      role: "Muscle",
      archetype: "leader",
      points: [10, 4, 4],
      goal: "Carry the team, literally",
      about: "Shouts encouragement at teammates, opponents and furniture.",
    },
    {
      name: "Helium",
      role: "Joker",
      archetype: "performer",
      points: [6, 4, 8],
      goal: "Stay well away from Prickle",
      about: "Takes nothing seriously except ceiling fans.",
      body: { legs: 0, flies: true },
    },
  ],
};
