// The pilot's challenges, in the order of its notes.
const prompt = (amount, reason) => ({ amount, reason });

export const CHALLENGES = [
  { name: "Say Hello", img: "icon:microphone:pink", key: "pilot-hello", description: "<p>One microphone, ten seconds, and everyone you know is watching.</p>", format: "solo", attributes: ["social"], difficulty: 2,
    prompts: [prompt(1, "Coined a catchphrase"), prompt(1, "Shared far too much")], fallout: "Their name is spelled wrong on screen for the rest of the episode." },
  { name: "The Luggage", img: "icon:suitcase:amber", key: "pilot-luggage", description: "<p>All that you own is at the top of a tree.</p>", format: "solo", attributes: ["physical", "mental"], difficulty: 3,
    prompts: [prompt(1, "Fell with style"), prompt(1, "Fetched someone else's bag first"), prompt(-1, "Waited for the wind")], fallout: "The bag bursts on the lawn. Its owner says what everybody sees." },
  { name: "The Good Bedroom", img: "icon:bed:blue", key: "pilot-bedroom", description: "<p>Twelve contestants, one decent bed, and a very narrow corridor.</p>", format: "contest",
    prompts: [prompt(1, "Started a feud"), prompt(2, "Betrayed a friend for a mattress")] },
  { name: "The Piano", img: "icon:grand-piano:violet", key: "pilot-piano", description: "<p>It has to go up the stairs, and it wants to come down them.</p>", format: "group", difficulty: 11, hurts: true,
    prompts: [prompt(1, "Took the heavy end"), prompt(-1, "Supervised")], fallout: "The piano leaves by the front wall, playing one long chord." },
  { name: "Raise the Roof", img: "icon:hammer-nails:red", key: "pilot-roof", description: "<p>Two teams, two piles of planks, and one cloud coming closer.</p>", format: "race", attributes: ["physical", "mental"],
    prompts: [prompt(1, "Became part of the roof"), prompt(1, "Sheltered a teammate"), prompt(-1, "Blamed the hammer")], fallout: "The losers go to the ceremony dripping." },
];
