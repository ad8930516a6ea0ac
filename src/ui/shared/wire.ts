/**
 * What the `data-` attributes in our templates do, in windows and on cards alike.
 *
 * - `data-command` on a button gives that command. Inputs with `data-field` inside the nearest `data-fields` add to it.
 * - `data-command` with `data-field` on an input gives the command with the input's value when it changes.
 * - `data-set` on a button merges its JSON into the local state; `data-local` on an input keeps one value there.
 * - `data-ea` names an action of the screen or card.
 */
import { inBackground, type Data } from "../../foundry/system";
import type { Command } from "../../rules/engine/command";
import type { UndoCommand } from "../../rules/engine/undo";
import type { Action, AnyContext } from "./context";
import { give } from "./give";

export interface Wiring<Ctx> {
  context(): Ctx;
  actions: Record<string, Action<Ctx>>;
  redraw(): Promise<unknown>;
  /** Called after a button's command has been accepted. */
  onDone?(): unknown;
}

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Not `instanceof`, which fails in a detached window. */
export const valueOf = (field: Field): string | boolean =>
  field.type === "checkbox" ? (field as HTMLInputElement).checked : field.value;

/** Puts back what the template gave it. */
export function restore(field: Field): void {
  if ("options" in field) for (const option of field.options) option.selected = option.defaultSelected;
  else if (field.type === "checkbox") (field as HTMLInputElement).checked = field.hasAttribute("checked");
  else field.value = field.defaultValue;
}

const fieldsAround = (target: HTMLElement): Field[] => [
  ...(target.closest("[data-fields]")?.querySelectorAll<Field>("[data-field]:not([data-command])") ?? []),
];

const commandOn = (target: HTMLElement, fields: Field[]) =>
  ({
    ...(JSON.parse(target.dataset.command ?? "") as Command),
    ...Object.fromEntries(fields.map((field) => [field.dataset.field, valueOf(field)])),
  }) as Command;

function mainButton(field: HTMLElement, root: HTMLElement): HTMLElement | null | undefined {
  const group = field.closest("[data-fields]");
  const [only, other] = group?.querySelectorAll("button") ?? [];
  return only && !other ? only : (group ?? root).querySelector<HTMLElement>("button.primary");
}

export function wire<Ctx extends AnyContext>(root: HTMLElement, wiring: Wiring<Ctx>): void {
  async function whileBusy(target: HTMLElement, work: () => unknown) {
    target.setAttribute("aria-busy", "true");
    try {
      await work();
    } finally {
      target.removeAttribute("aria-busy");
      await wiring.redraw();
    }
  }

  async function giveFrom(target: HTMLElement) {
    const { table } = wiring.context();
    const fields = fieldsAround(target);
    const command = commandOn(target, fields);
    if (command.type === "undo" && !("confirmed" in target.dataset)) {
      const { confirmUndo } = await import("../log/confirm");
      if (await confirmUndo(table, command as UndoCommand)) return;
    }
    if (!(await give(table, command)).ok) return;
    fields.forEach(restore);
    await wiring.onDone?.();
  }

  root.addEventListener("click", (event) => {
    const target = (event.target as Element).closest<HTMLElement>("button[data-command], [data-set], [data-ea]");
    if (!target || target.hasAttribute("aria-busy")) return;
    const { command, set, ea = "" } = target.dataset;
    if (set) {
      Object.assign(wiring.context().local, JSON.parse(set));
      inBackground(wiring.redraw());
      return;
    }
    // The second half of a double click lands on a redrawn button, where it would pay again.
    if (event.detail > 1 && !("repeats" in target.dataset)) return;
    inBackground(
      whileBusy(target, () => (command ? giveFrom(target) : wiring.actions[ea]?.(wiring.context(), target, event))),
    );
  });

  root.addEventListener("input", (event) => {
    const field = event.target as Field;
    if (!field.dataset.local) return;
    foundry.utils.setProperty(wiring.context().local as Data, field.dataset.local, valueOf(field));
    inBackground(wiring.redraw());
  });

  root.addEventListener("change", (event) => {
    const field = event.target as Field;
    if (!field.dataset.command) return;
    const command = commandOn(field, [field]);
    inBackground(whileBusy(field, () => give(wiring.context().table, command)).then(() => restore(field)));
  });

  root.addEventListener("keydown", (event) => {
    const field = event.target as HTMLElement;
    // From a button outside a form, Foundry would take Tab to cycle tokens and Space to pause the game.
    if (event.key === "Tab" || (event.key === " " && field.matches("button, summary"))) event.stopPropagation();
    // Enter in a text box presses the main button beside it.
    if (event.key !== "Enter" || field.tagName !== "INPUT") return;
    event.preventDefault();
    if (field.dataset.command || field.hasAttribute("name")) field.blur();
    else mainButton(field, root)?.click();
  });
}
