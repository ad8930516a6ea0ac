/** Who executes, and how requests reach them. */
import * as v from "valibot";
import { isOn } from "../documents/stored-game";
import { readSetting, registerSetting, writeSetting } from "../foundry/settings";
import { listen, send } from "../foundry/socket";
import { hooks, inBackground, world } from "../foundry/system";
import { games, tableFor } from "./game";
import { requestSchema, resultSchema, type Request, type Result } from "./request";

const SETTING = "executor";
const PATIENCE_MS = 1500;
const TAB = foundry.utils.randomID();

const messageSchema = v.variant("kind", [
  v.object({ kind: v.literal("request"), request: requestSchema }),
  v.object({ kind: v.literal("result"), result: resultSchema }),
  v.object({ kind: v.picklist(["ping", "pong"]) }),
]);

const tell = (user: string, message: v.InferInput<typeof messageSchema>) => send([user], message);

export const hostIsOnline = (): boolean => !!world().users.activeGM;

/** Both tabs of one Host pass `isActiveGM`, so a world setting names the tab. */
export const isExecutor = (): boolean => world().user.isActiveGM && readSetting(SETTING) === TAB;

const waiting = new Map<string, (result: Result | null) => void>();
let heardFromExecutor: (() => void) | undefined;
let takingOver: Promise<void> | undefined;

async function claim(): Promise<void> {
  await writeSetting(SETTING, TAB);
  // A game that has no shared document has nothing half done, and need not be downloaded.
  for (const game of games.values())
    if (isOn(game.id) && world().actors.has(game.board.id))
      inBackground(tableFor(game).then((table) => table.executor.catchUp()));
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

function receive(payload: unknown, sender: string): void {
  const read = v.safeParse(messageSchema, payload);
  if (!read.success) return;
  const message = read.output;
  const fromHost = world().users.get(sender)?.isGM;
  if (message.kind === "request")
    inBackground(execute(message.request, sender).then((result) => result && tell(sender, { kind: "result", result })));
  else if (fromHost && message.kind === "result") waiting.get(message.result.id)?.(message.result);
  else if (fromHost && message.kind === "ping" && isExecutor()) tell(sender, { kind: "pong" });
  else if (fromHost && message.kind === "pong") heardFromExecutor?.();
}

/** Hands a request to the executor once. Resolves with null if no answer comes in time; asking again is safe. */
export async function relay(request: Request, timeoutMs: number): Promise<Result | null> {
  const host = world().users.activeGM as User.Stored | null;
  if (!host) return null;
  if (isExecutor()) return execute(request, host.id);
  return new Promise<Result | null>((resolve) => {
    waiting.set(request.id, resolve);
    setTimeout(() => resolve(null), timeoutMs);
    tell(host.id, { kind: "request", request });
    if (host.isSelf) inBackground(execute(request, host.id).then((result) => result && resolve(result)));
  }).finally(() => waiting.delete(request.id));
}

export function registerRelay(): void {
  registerSetting(SETTING, { scope: "world", config: false, type: String, default: "" });
  hooks.once("ready", () => {
    listen(receive);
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
