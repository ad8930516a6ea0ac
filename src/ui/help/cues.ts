/** Buttons in a journal, so that the Host can run an episode from its notes. */
import { showChat } from "../../foundry/guides";
import { notify, world } from "../../foundry/system";
import { t } from "../../foundry/text";
import { STAKES } from "../../rules/challenges/schema";
import { find } from "../../rules/engine/schema";
import { arc } from "../../table/arc";
import { tableFor } from "../../table/game";
import { give } from "../shared/give";
import { showTab } from "../shared/tabs";
import { startTour, tourTitle } from "../tours/start";
import { openWelcome } from "../welcome/register";

async function startChallenge(key = "", given = "none"): Promise<unknown> {
  const [table, { commandFor, draftFrom }] = await Promise.all([tableFor(arc), import("../challenges/draft")]);
  const { state } = table;
  const ready = find(state.library.challenge, key);
  const stakes = STAKES.find((each) => each === given);
  if (!ready) return notify("warn", t("EA.Refusal.Challenge.Unknown", { key }));
  if (!stakes) return notify("warn", t("EA.Cue.NoStakes", { given, stakes: STAKES.join(", ") }));
  showChat();
  if (Object.values(state.board.system.challenges).some(({ open, name }) => open && name === ready.name))
    return notify("info", t("EA.Refusal.Challenge.Running"));
  const { entrants, ...command } = commandFor(state, { ...draftFrom(ready), stakes });
  // The form leaves a friendly contest empty for the Host to fill. From a cue, everyone is in it.
  return give(table, { ...command, ...((entrants.length || command.format !== "contest") && { entrants }) });
}

interface Cue {
  icon: string;
  /** A button always says what it does, whatever label its author gave it. */
  says(label: string, word: string): string | undefined;
  follow(...words: string[]): Promise<unknown>;
}

const CUES: Record<string, Cue> = {
  challenge: { icon: "fa-play", says: (label) => t("EA.Cue.Challenge", { label }), follow: startChallenge },
  scene: {
    icon: "fa-clapperboard",
    says: () => t("EA.Clock.EndScene"),
    follow: async () => give(await tableFor(arc), { type: "endScene" }),
  },
  room: {
    icon: "fa-tv",
    says: (label) => t("EA.Cue.Room", { label }),
    follow: async (tab = "") => showTab(await (await import("../control-room/screen")).openControlRoom(), tab),
  },
  welcome: { icon: "fa-door-open", says: () => t("EA.Welcome.Open"), follow: openWelcome },
  tour: { icon: "fa-person-hiking", says: (_, id) => tourTitle(id), follow: startTour },
};

const wordsOf = (cue: string) => cue.trim().split(/ +/);

/** Null leaves the text as it was typed. */
export function cueButton(text: string, label?: string): HTMLElement | null {
  const [kind = "", word = ""] = wordsOf(text);
  const cue = find(CUES, kind);
  const says = cue?.says(label ?? word, word);
  if (!cue || !says) return null;
  const button = Object.assign(document.createElement("a"), {
    role: "button",
    tabIndex: 0,
    className: kind === "challenge" ? "primary" : "",
    ariaDisabled: String(kind !== "tour" && !world().user.isGM),
  });
  button.dataset.cue = text;
  button.append(Object.assign(document.createElement("i"), { className: `fa-solid ${cue.icon}`, inert: true }), says);
  const holder = Object.assign(document.createElement("span"), { className: "ea ea-cue" });
  holder.append(button);
  return holder;
}

export async function followCue(button: HTMLElement): Promise<void> {
  if (button.hasAttribute("aria-busy")) return;
  const [kind = "", ...words] = wordsOf(button.dataset.cue ?? "");
  button.setAttribute("aria-busy", "true");
  try {
    await find(CUES, kind)?.follow(...words);
  } finally {
    button.removeAttribute("aria-busy");
  }
}
