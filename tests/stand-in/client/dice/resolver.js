// Dice entered by hand, for a user whose dice configuration says "manual".
import { escapeHTML } from "../../common/objects.js";

export async function enterByHand(roll) {
  const methods = game.settings.get("core", "diceConfiguration");
  const manual = roll.dice.filter(
    (die) => !die._evaluated && (methods[die.denomination] || methods.default) === "manual",
  );
  if (!manual.length || !game.user.hasPermission("MANUAL_ROLLS")) return;
  const names = manual.map((die, term) => Array.from({ length: die.number }, (_, i) => `${term}-${i}`));
  const fieldsets = manual.map((die, term) => {
    const input = (name, i) =>
      `<input type="number" name="${name}" min="1" max="${die.faces}" aria-label="Die ${i + 1}">`;
    return `<fieldset class="input-grid"><legend>${escapeHTML(die.expression)}</legend>${names[term].map(input).join("")}</fieldset>`;
  });
  const entered = await foundry.applications.api.DialogV2.input({
    classes: ["roll-resolver"],
    window: { title: "Roll Resolution" },
    content: fieldsets.join(""),
    ok: { label: "Submit Rolls" },
  });
  // A box left empty, or a dismissed prompt, is rolled as usual.
  manual.forEach((die, term) =>
    Object.assign(die, { method: "manual", _entered: names[term].map((name) => entered?.[name]) }),
  );
}
