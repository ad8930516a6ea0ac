// The pilot as one Adventure. Its cast's Archetypes and features are copied from their packs at each build.
import { pageId, readPages, table, toPage } from "../rules/_pages.js";
import { CAST, TEAMS } from "./_cast.js";
import { CHALLENGES } from "./_challenges.js";

const STAGE = "systems/elimination-arc/assets/scenes/title.svg";
const NOTES = "pilotNotes000000";
const OBSERVER = 2;
const FOLDERS = { contestant: "pilotFolderCast0", rival: "pilotFolderRival", challenge: "pilotFolderItems" };
/** Where the six podiums are in the picture of the stage. */
const PODIUMS = { first: 385, apart: 230, top: 850, token: 150 };

const idOf = (name) => `pilot${name}`.padEnd(16, "0");
const portraitOf = (name) => `systems/elimination-arc/assets/portraits/${name.toLowerCase()}.svg`;

const itemsOf = (packs, archetype) =>
  [
    ...packs.archetypes.filter(({ system }) => system?.key === archetype),
    ...packs.features.filter(({ system }) => system?.archetype === archetype && system.level === 1),
  ].map(({ name, type, img, system }) => ({ name, type, img, system }));

const tokenOf = (type, name) => ({
  name,
  actorLink: true,
  texture: { src: portraitOf(name) },
  disposition: type === "rival" ? -1 : 1,
});

function actorOf(packs, type, { name, archetype, points: [physical, mental, social], about, ...system }, at) {
  return {
    _id: idOf(name),
    name,
    type,
    img: portraitOf(name),
    folder: FOLDERS[type],
    sort: at + 1,
    ownership: { default: type === "contestant" ? OBSERVER : 0 },
    prototypeToken: tokenOf(type, name),
    system: { ...system, points: { physical, mental, social }, biography: `<p>${about}</p>`, team: TEAMS[type]._id },
    items: itemsOf(packs, archetype),
  };
}

const teamOf = ([type, { motto, ...team }]) => ({
  ...team,
  type: "team",
  folder: FOLDERS[type],
  ownership: { default: OBSERVER },
  system: { motto },
});

const titleScene = () => ({
  _id: "pilotTitleScene0",
  name: "The stage",
  width: 1920,
  height: 1080,
  padding: 0,
  background: { src: STAGE },
  backgroundColor: "#171029",
  thumb: STAGE,
  grid: { type: 0, size: PODIUMS.token },
  tokenVision: false,
  tokens: CAST.contestant.map(({ name }, at) => ({
    ...tokenOf("contestant", name),
    actorId: idOf(name),
    x: PODIUMS.first + at * PODIUMS.apart - PODIUMS.token / 2,
    y: PODIUMS.top - PODIUMS.token,
  })),
});

const castTable = (packs, type) =>
  table(
    ["Portrait", "Who", "Part", "Wants to"],
    CAST[type].map(({ name, about, role, archetype, goal }) => [
      `<img src="${portraitOf(name)}" alt="" width="64" height="64">`,
      `@UUID[Actor.${idOf(name)}]{${name}}<br>${about}`,
      role ?? itemsOf(packs, archetype)[0].name,
      goal,
    ]),
  );

const linkTo = ({ topic, name }) => `@UUID[JournalEntry.${NOTES}.JournalEntryPage.${pageId(topic)}]{${name}}`;

export default ({ packs, deriveId }) => ({
  _id: "pilotAdventure00",
  name: "The pilot: Moving Day",
  img: STAGE,
  caption: "<p>One evening's episode, for a Host and up to six players who have never played.</p>",
  description:
    "<p>Six ready contestants, a rival team, a stage, and five challenges that end in a ceremony. The Host's notes teach each rule as it comes up.</p>",
  folders: [
    { _id: FOLDERS.contestant, name: TEAMS.contestant.name, type: "Actor", sorting: "m" },
    { _id: FOLDERS.rival, name: TEAMS.rival.name, type: "Actor", sorting: "m" },
    { _id: FOLDERS.challenge, name: "The pilot's challenges", type: "Item" },
  ],
  actors: [
    ...Object.entries(TEAMS).map(teamOf),
    ...Object.entries(CAST).flatMap(([type, people]) => people.map((each, at) => actorOf(packs, type, each, at))),
  ],
  items: CHALLENGES.map(({ name, img, ...system }) => ({
    _id: deriveId("challenge", system.key),
    name,
    img,
    type: "challenge",
    folder: FOLDERS.challenge,
    system,
  })),
  journal: [
    {
      _id: NOTES,
      name: "The pilot: Host's notes",
      pages: readPages(new URL("notes/", import.meta.url)).map((page, at, all) =>
        toPage(page, packs, { cast: (type) => castTable(packs, type), next: () => linkTo(all[at + 1]) }),
      ),
    },
  ],
  scenes: [titleScene()],
});
