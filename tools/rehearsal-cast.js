const CAST = [
  { name: "Marble", goal: "Prove that slow and steady wins", points: { physical: 8, mental: 6, social: 4 } },
  { name: "Paperclip", goal: "Hold the team together", points: { physical: 4, mental: 8, social: 6 } },
  { name: "Glitter", goal: "Be impossible to forget", points: { physical: 4, mental: 4, social: 10 } },
];

/** Runs once in the Host's page of the rehearsal table, and gives each of the first players a contestant. */
export default async function seatTheCast() {
  const players = game.users.filter((user) => !user.isGM);
  for (const [at, { name, ...system }] of CAST.entries()) {
    const player = players[at];
    const ownership = { default: 2, [player.id]: 3 };
    const actor = await CONFIG.Actor.documentClass.create({ name, type: "contestant", system, ownership });
    await player.update({ character: actor.id });
  }
}
