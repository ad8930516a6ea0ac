/**
 * Secrets that one player may know. The executor sends them to that player alone, whose browser keeps them, so they
 * outlast a reload and the Host's absence. They are never stored in a document.
 */
import * as v from "valibot";
import { readSetting, registerSetting, writeSetting } from "../foundry/settings";
import { listen, send } from "../foundry/socket";
import { hooks, inBackground, SYSTEM_ID, world } from "../foundry/system";
import type { World } from "../rules/engine/world";
import { isExecutor } from "./relay";
import type { Table } from "./table";

export const CONFIDED_HOOK = `${SYSTEM_ID}.confided`;

const SETTING = "confided";
const rows = v.record(v.string(), v.unknown());

const messageSchema = v.variant("kind", [
  v.object({ kind: v.literal("confide"), to: v.string(), game: v.string(), secrets: rows }),
  v.object({ kind: v.literal("remindMe") }),
]);

const stored = () => v.parse(v.fallback(v.record(v.string(), rows), {}), readSetting(SETTING));

/** A client setting is shared by every world and user of one browser. */
const slot = (game: string) => [world().world.id, world().user.id, game].join("/");

export const confidedIn = (game: string): object => stored()[slot(game)] ?? {};

/** On the executor: for each game, what sends a user their part again. */
const reminders: ((user: string) => void)[] = [];

/** Keeps each player's part of a game's secrets up to date, for as long as this tab is the executor. */
export function keepConfiding<S extends World>(table: Pick<Table<S>, "game" | "rules" | "mirror" | "state">): void {
  const sent = new Map<string, string>();
  const confide = () => {
    if (!isExecutor()) return sent.clear();
    const { state, rules, game, mirror } = table;
    for (const user of Object.values(state.users)) {
      if (user.isHost || !world().users.get(user.id)?.active) continue;
      const secrets = rules.confides?.(state, user) ?? {};
      const json = JSON.stringify(secrets);
      const isEmpty = Object.values(secrets).every((each: object) => !Object.keys(each).length);
      // A Host whose vault is locked knows less than the player does, and must not make them forget.
      if (json === sent.get(user.id) || (mirror.locked.length && isEmpty)) continue;
      sent.set(user.id, json);
      send([user.id], { kind: "confide", to: user.id, game: game.id, secrets });
    }
  };
  table.mirror.subscribe(confide);
  reminders.push((user) => {
    sent.delete(user);
    confide();
  });
  confide();
}

export function registerConfidences(): void {
  const onChange = () => hooks.callAll(CONFIDED_HOOK);
  registerSetting(SETTING, { scope: "client", config: false, type: Object, default: {}, onChange });
  hooks.once("ready", () => {
    listen((payload, sender) => {
      const { success, output } = v.safeParse(messageSchema, payload);
      if (!success) return;
      if (output.kind === "remindMe") for (const remind of reminders) remind(sender);
      else if (output.to === world().user.id && world().users.get(sender)?.isGM)
        inBackground(writeSetting(SETTING, { ...stored(), [slot(output.game)]: output.secrets }));
    });
    const host = world().users.activeGM?.id;
    if (host && !world().user.isGM) send([host], { kind: "remindMe" });
  });
}
