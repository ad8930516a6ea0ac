// The ready characters. Their Items are copies of those in the Items compendium, named here by key.
import { ATTRIBUTE_ORDER, CAST } from "./_characters.js";

export default ({ packs }) =>
  CAST.map(({ _id, name, img, attributes, skills, items = [], about, ...system }) => ({
    _id,
    name,
    type: "storypathCharacter",
    img,
    prototypeToken: { name, actorLink: system.role !== "mob", texture: { src: img } },
    system: {
      ...system,
      attributes: Object.fromEntries(ATTRIBUTE_ORDER.map((attribute, at) => [attribute, attributes[at]])),
      skills: Object.fromEntries(Object.entries(skills).map(([skill, dots]) => [skill, { dots }])),
      biography: `<p>${about}</p>`,
    },
    items: items.map((key) => {
      const item = packs["storypath-items"].find((each) => each.system.key === key);
      return { name: item.name, type: item.type, img: item.img, system: item.system };
    }),
  }));
