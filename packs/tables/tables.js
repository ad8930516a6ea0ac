// The Biases and the Viewer Twists as roll tables, so that they cannot drift from their packs.
const TABLES = [
  {
    pack: "biases",
    type: "bias",
    name: "Audience Bias",
    img: "icon:theater-curtains:violet",
    description:
      "<p>A draw from a table goes to the chat, which every browser receives. To keep the Bias secret, roll it in the control room.</p>",
  },
  {
    pack: "twists",
    type: "twist",
    name: "Viewer Twists",
    img: "icon:tv-remote:amber",
    description: "<p>House. A draw here only names a twist. The control room also applies it.</p>",
  },
];

export default ({ packs, deriveId }) =>
  TABLES.map(({ pack, type, ...table }) => {
    const items = packs[pack].filter((entry) => entry.type === type);
    return {
      _id: deriveId("table", pack),
      ...table,
      formula: `1d${items.length}`,
      replacement: true,
      displayRoll: true,
      results: items.map(({ _id, name, img }, at) => ({
        type: "document",
        name,
        img,
        documentUuid: `Compendium.elimination-arc.${pack}.Item.${_id}`,
        weight: 1,
        range: [at + 1, at + 1],
      })),
    };
  });
