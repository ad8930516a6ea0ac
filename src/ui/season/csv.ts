import { t } from "../../foundry/text";
import { toCsv } from "../../rules/csv";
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
  foundry.utils.saveDataToFile(toCsv(fields, data), "text/csv", "elimination-table.csv");
}
