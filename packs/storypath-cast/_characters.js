export const ATTRIBUTE_ORDER = "intellect cunning resolve might dexterity stamina presence manipulation composure".split(" ");

export const CAST = [
  { _id: "pathRescuer00000", name: "The Rescuer", img: "icon:mountain-climbing:red", about: "Goes towards the noise, and brings rope.",
    attributes: [2, 2, 3, 4, 3, 4, 3, 1, 2], skills: { athletics: 4, closeCombat: 4, medicine: 2, pilot: 1, survival: 3, empathy: 1 },
    defenses: { closeCombat: 3, dodge: 2 }, inspiration: 2, items: ["rescue", "jaw", "wall", "heave", "bond", "compass", "crowbar"] },
  { _id: "pathArchivist000", name: "The Archivist", img: "icon:book-cover:blue", about: "Found a lantern in a mislabelled box, and has not slept well since.",
    attributes: [4, 3, 4, 1, 3, 2, 2, 2, 3], skills: { humanities: 4, science: 3, technology: 3, aim: 2, empathy: 2, athletics: 1 },
    defenses: { closeCombat: 1, dodge: 2 }, inspiration: 3, items: ["archive", "recall", "margin", "heights", "lantern", "glare", "bond"] },
  { _id: "pathGrifter00000", name: "The Grifter", img: "icon:spy:pink", about: "Has gone straight four times, and is getting better at it.",
    attributes: [2, 4, 2, 2, 3, 2, 3, 4, 2], skills: { subterfuge: 4, persuasion: 4, empathy: 3, aim: 2, athletics: 2 },
    defenses: { closeCombat: 1, dodge: 2 }, inspiration: 4, items: ["carnival", "face", "swap", "wanted", "luck", "pistol", "picks"] },
  { _id: "pathFixer0000000", name: "The Fixer", img: "icon:hooded-figure:slate", about: "Knows what everything costs, and who paid last time.", role: "foe",
    attributes: [3, 4, 3, 2, 3, 2, 3, 4, 3], skills: { aim: 3, empathy: 3, persuasion: 3, subterfuge: 3, athletics: 1 },
    defenses: { closeCombat: 1, dodge: 2 }, items: ["pistol"] },
  { _id: "pathMuscle000000", name: "Hired Muscle", img: "icon:dark-squad:slate", about: "A dozen of them, paid by the hour.", role: "mob", vitality: 12,
    attributes: [1, 2, 2, 4, 2, 3, 2, 1, 2], skills: { closeCombat: 4, aim: 2, athletics: 2 } },
  { _id: "pathColossus0000", name: "Scrapyard Colossus", img: "icon:rock-golem:amber", about: "Three storeys of crushed cars, and something inside that steers.", role: "foe", vitality: 8, scale: 2, mighty: true,
    attributes: [1, 1, 3, 4, 1, 5, 3, 1, 4], skills: { closeCombat: 1, athletics: 1 }, defenses: { closeCombat: 2, dodge: 0 } },
];
