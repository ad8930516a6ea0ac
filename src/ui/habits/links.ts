/** Inline links such as `[[/check social 3]]{Plead your case}`. */
import { t } from "../../foundry/text";
import { attributeName, ATTRIBUTES, type Attribute } from "../../rules/attributes";
import { MAX_DIFFICULTY } from "../../rules/check/read";
import { readNumber } from "../../rules/engine/schema";
import { Refusal, refuse } from "../../rules/engine/text";
import { say } from "../../table/words";

const nameOf = (attribute: Attribute) => say(attributeName(attribute));

/** An attribute by its English name or the reader's, in any letter case. */
export const attributeCalled = (word: string): Attribute =>
  ATTRIBUTES.find((each) => [each, nameOf(each).toLowerCase()].includes(word.toLowerCase())) ??
  refuse("EA.Refusal.Link.Attribute", { names: [...ATTRIBUTES] });

/** A Difficulty of `?` is left to the Host, and a missing one to the roller. */
export function readTerms(terms: string): { attribute: Attribute; difficulty?: number | null } {
  const [word = "", number, extra] = terms.trim().split(/\s+/);
  const attribute = attributeCalled(word);
  if (extra) refuse("EA.Refusal.Link.Extra", { extra });
  if (number === undefined) return { attribute };
  return {
    attribute,
    difficulty: number === "?" ? null : readNumber(number, "EA.Check.Difficulty", 1, MAX_DIFFICULTY),
  };
}

function drawn(tag: string, className: string, icon: string, words: string): HTMLElement {
  const element = Object.assign(document.createElement(tag), { className: `ea-check-link ${className}` });
  element.append(Object.assign(document.createElement("i"), { className: `fa-solid ${icon}`, inert: true }), words);
  return element;
}

export function linkFor(written: string, terms: string, label = ""): HTMLElement {
  try {
    const { attribute, difficulty } = readTerms(terms);
    const check = t("EA.Check.Title", { attribute: nameOf(attribute) });
    const title = difficulty ? t("EA.Link.AtDifficulty", { check, difficulty }) : check;
    // No button, since Foundry disables those in a journal that its reader cannot edit.
    const link = drawn("a", attribute, "fa-dice", label || title);
    Object.assign(link.dataset, { check: terms, label, tooltipText: t("EA.Link.Hint", { title }) });
    return Object.assign(link, { role: "button", tabIndex: 0 });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return drawn("span", "broken", "fa-link-slash", `${written} ${say(error.reason)}`);
  }
}
