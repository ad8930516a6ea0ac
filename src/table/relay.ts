/** Who executes, and how requests reach them. */
import * as v from "valibot";
import { shareIfNew } from "../documents/actor";
import { isNewerWorld } from "../documents/format";
import { upgradeWorld } from "../documents/upgrade";
import { isOn } from "../documents/stored-game";
import { actors, sourceOf } from "../foundry/documents";
import { readSetting, registerSetting, writeSetting } from "../foundry/settings";
import { listen, send } from "../foundry/socket";
import { hooks, inBackground, notify, world } from "../foundry/system";
import { t } from "../foundry/text";
import { games, tableFor } from "./game";
import { requestSchema, resultSchema, type Request, type Result } from "./request";

const SETTING = "executor";
const PATIENCE_MS = 1500;
export const TAB = foundry.utils.randomID(8);

const messageSchema = v.variant("kind", [
  v.object({ kind: v.literal("request"), to: v.string(), request: requestSchema }),
  v.object({ kind: v.literal("handOver"), game: v.string(), order: v.number() }),
  v.object({ kind: v.literal("result"), result: resultSchema }),
  v.object({ kind: v.picklist(["ping", "pong", "overheard"]) }),
]);

const tell = (user: string, message: v.InferInput<typeof messageSchema>) => send([user], message);

export const hostIsOnline = (): boolean => !!world().users.activeGM;

export const named = () => readSetting(SETTING) as { tab: string; term: number };

/** Both tabs of one Host pass `isActiveGM`, so a world setting names the tab. */
export const isExecutor = (): boolean => world().user.isActiveGM && named().tab === TAB;

const waiting = new Map<string, (result: Result | null) => void>();
let heardFromExecutor: (() => void) | undefined;
let takingOver: Promise<void> | undefined;

/** The executor moves an imported Actor's dates to this world's clock, and shares one that a player made. */
function greet(actor: Actor.Implementation): void {
  if (isExecutor()) inBackground(shareIfNew(actor));
  const game = [...games.values()].find((each) => actor.type in each.actors);
  if (game && sourceOf(actor).system.exportedIn) catchUp(game.id);
}

async function claim(): Promise<void> {
  if (isNewerWorld()) return;
  await writeSetting(SETTING, { tab: TAB, term: named().term + 1 });
  await upgradeWorld();
  // A game that has no shared document has nothing half done, and need not be downloaded.
  for (const game of games.values()) if (world().actors.has(game.board.id)) catchUp(game.id);
  actors().forEach(greet);
}

/** Foundry does not tell when one of a user's tabs closes. So another tab of the Host asks, and steps in on silence. */
function ensureExecutor(): Promise<void> {
  takingOver ??= new Promise<boolean>((resolve) => {
    heardFromExecutor = () => resolve(true);
    setTimeout(() => resolve(false), PATIENCE_MS);
    tell(world().user.id, { kind: "ping" });
  })
    .then((isThere) => (isThere || isExecutor() ? undefined : claim()))
    .finally(() => (takingOver = undefined));
  return takingOver;
}

async function execute(request: Request, sender: string): Promise<Result | null> {
  const game = games.get(request.game);
  if (!game || !world().user.isActiveGM) return null;
  if (!isOn(game.id)) return { ok: false, id: request.id, reason: { key: "EA.Refusal.GameOff" } };
  if (!isExecutor()) await ensureExecutor();
  if (!isExecutor()) return null;
  const table = await tableFor(game);
  const user = table.state.users[sender];
  return user ? table.executor.execute(request, user) : null;
}

/** Has the executor look over a game, loading it if need be. Any other tab does nothing. */
export function catchUp(id: string, order?: number): void {
  const game = games.get(id);
  if (game && isOn(id) && isExecutor()) inBackground(tableFor(game).then(({ executor }) => executor.catchUp(order)));
}

export function handOver(game: string, order: number): void {
  const host = world().users.activeGM?.id;
  if (host) tell(host, { kind: "handOver", game, order });
}

const warned = new Set<string>();

function warnHost(key: string, sender: string): void {
  const message = t(key, { name: world().users.get(sender)?.name ?? "" });
  if (!world().user.isActiveGM || warned.has(message)) return;
  warned.add(message);
  notify("warn", message);
}

function receive(payload: unknown, sender: string): void {
  const { success, output: message } = v.safeParse(messageSchema, payload);
  if (!success) {
    if (v.is(v.object({ kind: v.literal("request") }), payload)) warnHost("EA.Repair.BadRequest", sender);
    return;
  }
  const fromHost = world().users.get(sender)?.isGM;
  switch (message.kind) {
    case "request":
      if (message.to !== world().user.id) return tell(message.to, { kind: "overheard" });
      return inBackground(
        execute(message.request, sender).then((result) => result && tell(sender, { kind: "result", result })),
      );
    case "result":
      return fromHost ? waiting.get(message.result.id)?.(message.result) : undefined;
    case "handOver":
      return catchUp(message.game, fromHost ? message.order : undefined);
    case "ping":
      return fromHost && isExecutor() ? tell(sender, { kind: "pong" }) : undefined;
    case "pong":
      return fromHost ? heardFromExecutor?.() : undefined;
    case "overheard":
      return warnHost("EA.Repair.Overheard", sender);
  }
}

/** Hands a request to the executor once. Resolves with null if no answer comes in time; asking again is safe. */
export async function relay(request: Request, timeoutMs: number): Promise<Result | null> {
  const host = world().users.activeGM as User.Stored | null;
  if (!host) return null;
  if (isExecutor()) return execute(request, host.id);
  return new Promise<Result | null>((resolve) => {
    waiting.set(request.id, resolve);
    setTimeout(() => resolve(null), timeoutMs);
    tell(host.id, { kind: "request", to: host.id, request });
    if (host.isSelf) inBackground(execute(request, host.id).then((result) => result && resolve(result)));
  }).finally(() => waiting.delete(request.id));
}

export function registerRelay(): void {
  registerSetting(SETTING, { scope: "world", config: false, type: Object, default: { tab: "", term: 0 } });
  hooks.once("ready", () => {
    listen(receive);
    for (const name of ["createActor", "updateActor"]) hooks.on(name, greet);
    let wasActive = false;
    // The newest tab of the active Host takes over, as does a Host who becomes the active one.
    const onChange = () => {
      if (world().user.isActiveGM && !wasActive)
        inBackground((takingOver = claim().finally(() => (takingOver = undefined))));
      wasActive = world().user.isActiveGM;
    };
    hooks.on("userConnected", onChange);
    onChange();
  });
}
