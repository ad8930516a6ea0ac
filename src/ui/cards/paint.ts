/** Draws cards into the chat, and keeps those of this episode up to date without any write to their messages. */
import * as v from "valibot";
import { cardSchema } from "../../documents/message";
import { sourceOf } from "../../foundry/documents";
import { inBackground } from "../../foundry/system";
import { loadPartials, renderTemplate } from "../../foundry/text";
import { games, tableFor } from "../../table/game";
import type { Table } from "../../table/table";
import { keepingFocus } from "../shared/focus";
import { carryUnsent, morph } from "../shared/morph";
import { sharedPartials } from "../shared/partials";
import { wire } from "../shared/wire";
import { cardLoaders, type AnyCard } from "./card";
import { speak } from "./spoken";
import { cardContext, frameView, type AnyCardContext } from "./view";

const FRAME = "systems/elimination-arc/templates/cards/frame.hbs";
const SLICE_MS = 8;
/** Cards out of view wait this long after the last change. */
const CALM_MS = 150;
/** Foundry draws a message before it puts it on the page. */
const GRACE_MS = 5000;

interface Live {
  id: string;
  element: HTMLElement;
  born: number;
  redraw(): Promise<void>;
}

const live = new Map<Table, Set<Live>>();
/** By message, since Foundry replaces a card's element whenever its message changes. */
const locals = new WeakMap<object, object>();
let painted = 0;

const inView = new WeakSet<Element>();
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
});

const pause = (milliseconds = 0) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Those in view at once, then the rest, newest first and in slices, so that a long episode never holds up a click. */
async function redrawAll(cards: Set<Live>, isStale: () => boolean): Promise<void> {
  for (const card of cards) {
    if (!card.element.isConnected && performance.now() - card.born > GRACE_MS) {
      cards.delete(card);
      watcher.unobserve(card.element);
    } else if (inView.has(card.element)) await card.redraw();
  }
  const rest = [...cards].filter(({ element }) => !inView.has(element));
  await pause(CALM_MS);
  while (rest.length && !isStale()) {
    const sliceEnd = performance.now() + SLICE_MS;
    while (rest.length && performance.now() < sliceEnd) await rest.pop()?.redraw();
    await pause();
  }
}

function liveCardsOf(table: Table): Set<Live> {
  const known = live.get(table);
  if (known) return known;
  const cards = new Set<Live>();
  let round = 0;
  table.mirror.subscribe(() => {
    const mine = ++round;
    setTimeout(() => inBackground(mine === round ? redrawAll(cards, () => mine !== round) : undefined));
  });
  live.set(table, cards);
  return cards;
}

/** Carries the focus over from the element that Foundry is about to replace. */
function keepFocus(copies: Live[], element: HTMLElement): void {
  // A card in a detached window belongs to another document.
  const old = copies.find((copy) => copy.element.contains(copy.element.ownerDocument.activeElement))?.element;
  const [page, focused] = [old?.ownerDocument, old?.ownerDocument.activeElement];
  if (!focused) return;
  const home = old?.closest(".application");
  page?.defaultView?.requestAnimationFrame(() => {
    if (focused.isConnected || !element.isConnected || element.closest(".application") !== home) return;
    const controls = [...element.querySelectorAll<HTMLElement>("button, input, select")];
    (controls.find((each) => each.isEqualNode(focused)) ?? element).focus();
  });
}

export async function paint(message: ChatMessage.Implementation, into: HTMLElement): Promise<void> {
  const stored = () => v.parse(cardSchema, sourceOf(message).system);
  const game = games.get(stored().game);
  const load =
    cardLoaders.get(`${stored().game}/${stored().collection}`) ?? cardLoaders.get(`*/${stored().collection}`);
  if (!game || !load) return;
  const [table, card] = await Promise.all([tableFor(game), load() as Promise<AnyCard>, sharedPartials()]);
  await loadPartials(Object.fromEntries([card.template, ...(card.partials ?? [])].map((path) => [path, path])));

  const id = String(message.id);
  const uid = `ea-card-${String(++painted)}`;
  const local = locals.get(message) ?? {};
  locals.set(message, local);
  const context = () => {
    const base = { table, state: table.state, user: table.user, local, uid };
    return cardContext(base, card, id, stored(), message.speaker.alias ?? "");
  };

  let drawn = "";
  const draw = async (): Promise<HTMLElement | undefined> => {
    const now = context();
    const view = now && { body: { uid, local, ...(await card.view(now)) }, ...frameView(now, id, stored()) };
    const json = JSON.stringify(view);
    if (json === drawn) return undefined;
    drawn = json;
    const template = document.createElement("template");
    template.innerHTML = await renderTemplate(FRAME, { ...view, id, template: card.template });
    return template.content.firstElementChild as HTMLElement;
  };

  const element = await draw();
  if (!element) return;
  const redraw = async () => {
    const fresh = await draw();
    if (!fresh) return;
    keepingFocus(element, () => morph(element, fresh));
    speak(message, element);
  };
  // The same card can be in the sidebar, in a pop-out and in a notification.
  const copies = () => [...liveCardsOf(table)].filter((copy) => copy.id === id && copy.element !== element);
  const redrawCopies = () => Promise.all([redraw(), ...copies().map((copy) => copy.redraw())]);
  for (const copy of copies()) if (copy.element.isConnected) carryUnsent(copy.element, element);
  keepFocus(copies(), element);
  const fallback = context();
  if (fallback)
    wire<AnyCardContext>(element, {
      context: () => context() ?? fallback,
      actions: card.actions ?? {},
      redraw: redrawCopies,
    });
  // An undone episode end can bring the last episode's cards back to life.
  if (fallback && Number(stored().snapshot?.period) >= table.rules.period(table.state) - 1) {
    liveCardsOf(table).add({ id, element, born: performance.now(), redraw });
    watcher.observe(element);
  }
  speak(message, element);
  into.replaceChildren(element);
}
