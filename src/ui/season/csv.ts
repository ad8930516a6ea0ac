import Papa from "papaparse";
import { t } from "../../foundry/text";
import type { historyOf } from "../../rules/season/history";

export function downloadTable({ episodes, careers }: ReturnType<typeof historyOf>): void {
  const columns = (key: string) => episodes.map(({ episode }) => t(key, { episode }));
  const fields = [
    t("EA.Season.Placing"),
    t("EA.Season.Contestant"),
    ...columns("EA.Clock.NewEpisode"),
    ...columns("EA.Season.SentimentIn"),
  ];
  const data = careers.map(({ placing, latest, episodes: rows }) => [
    placing,
    latest.name,
    ...rows.map((row) => row && t(`EA.Season.Fate.${row.fate}`)),
    ...rows.map((row) => row?.sentiment),
  ]);
  // Papa's own pattern misses a formula that holds a line break. The byte order mark tells Excel that this is UTF-8.
  const csv = Papa.unparse({ fields, data }, { escapeFormulae: /^[=+\-@\t\r]/ });
  foundry.utils.saveDataToFile(`\uFEFF${csv}`, "text/csv", "elimination-table.csv");
}
