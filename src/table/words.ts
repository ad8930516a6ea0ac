import { listed, signed, t } from "../foundry/text";
import type { Words } from "../rules/engine/text";

/** Words in this user's language, as plain text. A number called `signed` shows its sign; a list reads as one. */
export function say(words: Words): string {
  if (typeof words === "string") return words;
  const data = Object.entries(words.data ?? {}).map(([name, value]): [string, string | number] => {
    if (typeof value === "number") return [name, name === "signed" ? signed(value) : value];
    return [name, Array.isArray(value) ? listed(value.map(say)) : say(value)];
  });
  return t(words.key, Object.fromEntries(data));
}
