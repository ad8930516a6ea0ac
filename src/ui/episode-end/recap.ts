/** One journal page for each filed episode. Running this again finishes or repairs it, and keeps the Host's edits. */
import { addPages, journalPages, removePages } from "../../foundry/journal";
import { notify, SYSTEM_ID } from "../../foundry/system";
import { listed, renderTemplate, t } from "../../foundry/text";
import { filedSummaries, type Fate, type Summary } from "../../rules/season/summary";
import { arc } from "../../table/arc";
import { tableFor } from "../../table/game";
import { say } from "../../table/words";
import { score } from "../ceremony/stage";

export const RECAPS = "eliminationRecap";

/** Foundry makes links and rolls out of `@UUID[…]`, `[[…]]` and addresses in a page's text. A word joiner stops that. */
const inert = (plain: string) => plain.replace(/@|\[(?=\[)|:(?=\/\/)/g, "$&\u2060");

const NEWS: Fate[] = ["winner", "out", "back", "risk"];

function recapView({ arc: arcNumber, competition, challenges, cast }: Summary) {
  const names = (list: string[]) => inert(listed(list));
  const named = (fate: Fate) => cast.filter((row) => row.fate === fate).map(({ name }) => name);
  return {
    arc: arcNumber,
    competition,
    news: NEWS.filter((fate) => named(fate).length).map((fate) => ({
      label: t(`EA.Season.Fate.${fate}`),
      names: names(named(fate)),
    })),
    challenges: challenges.map(({ name, winners, losers }) => ({
      name: inert(say(name)),
      won: winners.length > 0 && t("EA.Recap.Won", { names: names(winners) }),
      lost: losers.length > 0 && t("EA.Recap.Lost", { names: names(losers) }),
    })),
    cast: cast
      .toSorted((a, b) => b.sentiment - a.sentiment)
      .map((row) => ({
        ...row,
        name: inert(row.name),
        sentiment: score(row.sentiment),
        conflicts: names(row.conflicts),
        mended: names(row.mended),
      })),
  };
}

async function pageFor(summary: Summary) {
  const content = await renderTemplate("systems/elimination-arc/templates/episode-end/recap.hbs", recapView(summary));
  return {
    _id: summary.id,
    name: t("EA.Clock.NewEpisode", { episode: summary.episode }),
    type: "text",
    sort: summary.episode,
    text: { format: 1, content },
    flags: { [SYSTEM_ID]: { recap: true } },
  };
}

async function write(): Promise<void> {
  const summaries = filedSummaries((await tableFor(arc)).state);
  const pages = journalPages(RECAPS);
  const undone = pages.filter(({ id, flags }) => flags.recap && !summaries.some((summary) => summary.id === id));
  const missing = summaries.filter(({ id }) => !pages.some((page) => page.id === id));
  await removePages(
    RECAPS,
    undone.map(({ id }) => id),
  );
  await addPages({ id: RECAPS, name: t("EA.Recap.Journal") }, await Promise.all(missing.map(pageFor)));
}

let writing: Promise<void> = Promise.resolve();

function report(error: unknown): void {
  console.warn(`${SYSTEM_ID} |`, error);
  notify("warn", t("EA.Recap.NotSaved"));
}

export const writeRecaps = (): Promise<void> => (writing = writing.then(write).catch(report));
