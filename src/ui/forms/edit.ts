/** Saves what is changed in an `ea-form`. Foundry replaces a list whole, so each edit writes its whole top-level field. */
import * as v from "valibot";
import { describe } from "../../documents/describe";
import { sourceOf, update } from "../../foundry/documents";
import { inBackground } from "../../foundry/system";
import { isBranch } from "../../rules/engine/changes";
import { accept } from "../shared/editing";
import { restore, valueOf } from "../shared/wire";
import { kindsOf } from "./kinds";
import type { FormPath } from "./view";

type Edited = Actor.Implementation | Item.Implementation;
type Node = Record<string | number, unknown>;

/** A row of this kind. It keeps what it can of the row that it replaces. */
function newRow(schema: v.GenericSchema, kind: string, old: unknown): unknown {
  const { entries, initial, options } = describe(kindsOf(schema).get(kind) ?? schema);
  if (!entries) return initial ?? options?.[0] ?? "";
  const kept = isBranch(old) ? old : {};
  const fields = Object.entries(entries).map(([name, field]) => [
    name,
    name === "kind" && kind ? kind : v.parse(field, v.is(field, kept[name]) ? kept[name] : undefined),
  ]);
  return Object.fromEntries(fields);
}

/** Walks to the end of a path, filling in what the stored data left to its initial values. */
function locate(root: v.GenericSchema, system: Node, path: FormPath) {
  let schema = root;
  let parent = system;
  let value: unknown = system;
  for (const step of path) {
    parent = value as Node;
    const { entries, row } = describe(kindsOf(schema).get(String(parent.kind)) ?? schema);
    schema = (typeof step === "number" ? row : entries?.[step]) ?? v.unknown();
    value = parent[step] ??= structuredClone(describe(schema).initial);
  }
  return { schema, parent, value, key: path.at(-1) ?? "" };
}

/** `data-form` says what a control does at `data-path`: `set`, `kind`, `add`, `remove` or `raise`. */
function edited(root: v.GenericSchema, system: Node, control: HTMLInputElement): string {
  const path = JSON.parse(control.dataset.path ?? "") as FormPath;
  const { schema, parent, value, key } = locate(root, system, path);
  const siblings = parent as unknown as unknown[];
  const at = Number(key);
  switch (control.dataset.form) {
    case "kind":
      parent[key] = newRow(schema, control.value, value);
      break;
    case "add":
      (value as unknown[]).push(newRow(describe(schema).row ?? schema, control.value, null));
      break;
    case "remove":
      siblings.splice(at, 1);
      break;
    case "raise":
      siblings.splice(at - 1, 0, ...siblings.splice(at, 1));
      break;
    default: {
      const choice = describe(schema).options?.find((each) => String(each) === control.value);
      parent[key] = choice ?? (control.type === "number" ? control.valueAsNumber : valueOf(control));
    }
  }
  return String(path[0]);
}

export function saveForms(root: HTMLElement, document: Edited, schema: v.GenericSchema): void {
  // In turn, so that a quick second edit starts from the first.
  let saving: Promise<unknown> = Promise.resolve();
  const save = (control: HTMLInputElement) => {
    const asItWas = control.cloneNode(true) as HTMLInputElement;
    asItWas.value = control.value;
    if (control.dataset.form === "add" && control.tagName === "SELECT") restore(control);
    const saved = saving.then(() => {
      const system = structuredClone(sourceOf(document).system);
      const field = edited(schema, system, asItWas);
      return update(document, { [`system.${field}`]: system[field] });
    });
    saving = saved.catch(() => undefined);
    inBackground(saved);
  };
  root.addEventListener("change", (event) => {
    const control = event.target as HTMLInputElement;
    if (control.dataset.form && accept(control)) save(control);
  });
  root.addEventListener("click", (event) => {
    const control = (event.target as Element).closest<HTMLInputElement>("button[data-form]");
    if (control && event.detail < 2) save(control);
  });
}
