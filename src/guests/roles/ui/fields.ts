/** The fields and small forms that this game's screens are built from. */
import type { Button, Look } from "../../../ui/shared/buttons";
import type { RolesCommand } from "../rules/game";

export const FIELD = "systems/elimination-arc/templates/guests/roles/field.hbs";
export const FORM = "systems/elimination-arc/templates/guests/roles/form.hbs";

/** Data for the field partial. `name` is a command's field in a form, and a path in the local state in a dialog. */
export interface Field {
  name: string;
  label: string;
  value?: unknown;
  options?: { value: string; text: string; selected: boolean }[];
  range?: { min: number; max: number };
  isTick?: boolean;
  maxLength?: number;
  isLocal?: boolean;
}

export const pickField = (name: string, label: string, labels: Record<string, string>, chosen?: unknown): Field => ({
  name,
  label,
  options: Object.entries(labels).map(([value, text]) => ({ value, text, selected: value === String(chosen) })),
});
export const numberField = (name: string, label: string, min: number, max: number, value?: unknown): Field => ({
  name,
  label,
  range: { min, max },
  value,
});
export const textField = (name: string, label: string, maxLength: number, value?: unknown): Field => ({
  name,
  label,
  maxLength,
  value,
});
export const tickField = (name: string, label: string, value?: unknown): Field => ({
  name,
  label,
  isTick: true,
  value,
});

/** Drops what does not apply, and binds the rest to the local state. */
export const localFields = (fields: (Field | false | null | undefined)[]): Field[] =>
  fields.flatMap((field) => (field ? { ...field, isLocal: true } : []));

type Started = { type: RolesCommand["type"] } & Record<string, unknown>;

/** A button whose command is finished by the fields beside it, so it cannot be tried beforehand. */
export const submit = (command: Started, label: string, look: Look = {}): Button => ({
  ...look,
  label,
  command: JSON.stringify(command),
  reason: "",
});

/** Data for the form partial. */
export const form = (title: string, fields: Field[], ...buttons: Button[]) => ({ title, fields, buttons });
