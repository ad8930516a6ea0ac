import { t } from "../../../foundry/text";
import { say } from "../../../table/words";
import { itemSheet } from "../../../ui/forms/item-sheet";
import { storypath } from "..";
import { skillName, skillsOf, USUAL_SKILLS } from "../rules/characters";
import type { Owned } from "../rules/item-schema";
import { isAutomatic } from "../rules/items";
import { effectText, itemLines, kindText } from "./item-text";
import { priceText } from "./views";

export const sheet = itemSheet(storypath, {
  form({ state }) {
    const inPlay = Object.values(state.actors).flatMap((character) => skillsOf(character).map(({ ref }) => ref));
    const skills = [...USUAL_SKILLS, ...inPlay].map((ref): [string, string] => [ref, say(skillName(ref))]);
    return {
      labels: ["EA.Storypath.Form"],
      choices: { skill: { "": t("EA.Storypath.AnySkill"), ...Object.fromEntries(skills) } },
      preview: (row, list) => (list === "effects" ? effectText(row) : ""),
    };
  },
  summary(item: Owned) {
    const { momentum, inspiration, uses } = item.system;
    const limit = uses ? [t("EA.Storypath.PerSession", { count: uses })] : [];
    return [
      {
        title: kindText(item),
        badge: t(isAutomatic(item) ? "EA.Storypath.Automatic" : "EA.Storypath.Chosen"),
        lines: [...itemLines(item), ...priceText({ momentum, inspiration }), ...limit],
      },
    ];
  },
});
