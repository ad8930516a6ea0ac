const PILOT = "Compendium.elimination-arc.pilot.Adventure.pilotAdventure00";
const SEATED = ["Pylon", "Glitter", "Watt"];

/** Runs once in the Host's page of the rehearsal table: imports the pilot, and seats the first three players. */
export default async function seatTheCast() {
  await (await fromUuid(PILOT)).import();
  const players = game.users.filter((user) => !user.isGM);
  for (const [at, name] of SEATED.entries()) {
    const actor = game.actors.find((each) => each.name === name);
    await actor.update({ ownership: { [players[at].id]: 3 } });
    await players[at].update({ character: actor.id });
  }
}
