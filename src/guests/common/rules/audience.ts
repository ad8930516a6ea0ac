/** Who is shown a guest's cards and the lines of its log. */
import type { Turn } from "../../../rules/engine/command";
import { find } from "../../../rules/engine/schema";
import { text, type Words } from "../../../rules/engine/text";
import { copyOf, owns, type Audience, type Holder, type User } from "../../../rules/engine/world";
import type { GuestState } from "./schema";

/** A row that has a card. */
export interface Shown {
  id: string;
  audience: Audience;
}

export const playersOf = ({ users }: GuestState, actor: Holder): User[] =>
  Object.values(users).filter((user) => !user.isHost && owns(user, actor));

export const sightOf = ({ inSight = {} }: GuestState, { id }: Holder) => find(inSight, id);

const isPermitted = ({ id }: User, { ownership }: Holder) => ["default", id].some((who) => (ownership[who] ?? 0) > 0);

/** No player plays it, and the Host has hidden its token or its combatant. */
export const isHidden = (state: GuestState, actor: Holder): boolean =>
  sightOf(state, actor) === false && !playersOf(state, actor).length;

/** A player knows of those whom they see in the tracker, and of any other whose sheet they may open. */
export const isKnownTo = (state: GuestState, user: User, actor: Holder): boolean =>
  user.isHost || playersOf(state, actor).length > 0 || (sightOf(state, actor) ?? isPermitted(user, actor));

const anyPlayer = ({ users }: GuestState, test: (user: User) => boolean) =>
  Object.values(users).some((user) => !user.isHost && test(user));

export const isUnseen = (state: GuestState, actor: Holder): boolean =>
  !anyPlayer(state, (user) => isKnownTo(state, user, actor));

/** What a character is called where the players will read it. */
export const publicName = (state: GuestState, actor: Holder): Words =>
  anyPlayer(state, () => true) && isUnseen(state, actor) ? text("EA.Guests.Unseen") : actor.name;

export const hostsOf = ({ users }: GuestState): User[] => Object.values(users).filter(({ isHost }) => isHost);

export const forHosts = (state: GuestState, { user }: Turn): Audience => ({
  by: user.id,
  whisper: hostsOf(state).map(({ id }) => id),
  blind: false,
});

export const shownAlsoTo = (audience: Audience, users: Pick<User, "id">[]): Audience => ({
  ...audience,
  whisper: audience.whisper.length ? [...new Set([...audience.whisper, ...users.map(({ id }) => id)])] : [],
});

/** For what happens to these characters. It is the Hosts' alone if the players do not know of one of them. */
export const audienceAbout = (state: GuestState, turn: Turn, ...actors: Holder[]): Audience =>
  actors.some((actor) => isUnseen(state, actor)) ? forHosts(state, turn) : turn.everyone;

/** Where to ask about what a card did to a character. Their player may not see a private card, so it then gets its own. */
export function askedAfter(state: GuestState, turn: Turn, card: Shown, actor: Holder) {
  const { id, audience } = card;
  const asked = shownAlsoTo(copyOf(audience), [...hostsOf(state), ...playersOf(state, actor)]);
  return audience.whisper.length
    ? { on: "", audience: asked }
    : { on: id, audience: audienceAbout(state, turn, actor) };
}

/** For a change to a sheet, which is not news to players who have no permission on it. */
export const audienceOfSheet = (state: GuestState, turn: Turn, actor: Holder): Audience =>
  anyPlayer(state, (user) => isPermitted(user, actor)) ? audienceAbout(state, turn, actor) : forHosts(state, turn);

/** Logs such a change. */
export const logChange = (state: GuestState, actor: Holder, turn: Turn, label: Words): void =>
  turn.log(label, { audience: audienceOfSheet(state, turn, actor) });

/** Whether a roll between these characters is kept from the players, whatever the roll mode. */
export const isBackstage = (state: GuestState, user: User, parties: Holder[]): boolean =>
  user.isHost && parties.some((actor) => isHidden(state, actor));

/** For a roll that is made in the open. */
export const openAudience = (state: GuestState, turn: Turn, parties: Holder[]): Audience =>
  isBackstage(state, turn.user, parties) ? forHosts(state, turn) : copyOf(turn.everyone);

/**
 * Who sees a roll between these characters, by the roller's roll mode. A blind one goes through `blind.ts`, and a roll
 * whose result is needed at once passes false for `mayBeBlind`. A Host is never blind to their own dice.
 */
export function rollAudience(state: GuestState, turn: Turn, parties: Holder[], mayBeBlind = true): Audience {
  const { audience, user } = turn;
  if (!audience.whisper.length) return openAudience(state, turn, parties);
  return { ...copyOf(audience), blind: audience.blind && mayBeBlind && !user.isHost };
}
