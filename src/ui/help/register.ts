import { addEnricher } from "../../foundry/interface";
import { inBackground, SYSTEM_ID } from "../../foundry/system";
import { onPress } from "../shared/press";

/** `@Cue[...]{label}` is a button in the Host's notes. `@Tier[...]` and `@Odds[...]` are figures in the rules. */
export function registerJournalText(): void {
  addEnricher({
    id: `${SYSTEM_ID}-cue`,
    pattern: /@Cue\[([\w -]{1,200})\](?:\{([^}]{1,100})\})?/g,
    enricher: async ([, cue = "", label]) => (await import("./cues")).cueButton(cue, label),
    onRender: (wrapper) =>
      onPress(wrapper, (link) => inBackground(import("./cues").then(({ followCue }) => followCue(link)))),
  });
  addEnricher({
    id: `${SYSTEM_ID}-figure`,
    pattern: /@(Tier|Odds)\[([\w-]{1,90}) (\d)\]/g,
    enricher: async ([, kind, subject = "", number]) =>
      (await import("./figures"))[kind === "Tier" ? "tierEffects" : "odds"](subject, Number(number)),
  });
}
