import { t } from "../../foundry/text";
import { checkOdds } from "../../rules/check/odds";
import { MAX_DIFFICULTY, MAX_POOL } from "../../rules/check/read";
import { refusalOf } from "../../rules/engine/text";
import { arc } from "../../table/arc";
import { rollFreePool } from "../../table/free-pool";
import { say } from "../../table/words";
import { reported } from "../shared/give";
import type { Screen } from "../shared/screen";
import { openWindow } from "../shared/windows";
import { oddsRow } from "./views";

const screen: Screen<{ pool: string; difficulty: string }> = {
  game: arc,
  help: () => "checks",
  parts: {
    pool: {
      template: "systems/elimination-arc/templates/check/pool-dialog.hbs",
      view({ state, local }) {
        const odds: object[] = [];
        const terms = { ...(local as object as { pool: number; difficulty: number }), ...state.settings };
        const problem = refusalOf(() => odds.push(oddsRow(t("EA.Odds.AsRolled"), checkOdds(terms))));
        return { odds, problem: problem && say(problem), maxPool: MAX_POOL, maxDifficulty: MAX_DIFFICULTY };
      },
    },
  },
  actions: {
    roll: async ({ app, local }) => reported(await rollFreePool(local)).ok && app.close(),
  },
};

export const openFreePool = () =>
  openWindow(
    screen,
    { id: "pool", title: "EA.Pool.Title", icon: "fa-dice", width: 400 },
    { pool: "3", difficulty: "2" },
  );

/** The `/pool DICE [DIFFICULTY]` chat command. With no number it opens the dialog. */
export const poolCommand = async ([pool, difficulty]: string[]) =>
  pool ? reported(await rollFreePool({ pool, difficulty })) : openFreePool();
