import { lostBoard } from "../../documents/board";
import { allDamage } from "../../documents/damage";
import { gamesOn } from "../../documents/stored-game";
import { actorWriter, sourceOf, update } from "../../foundry/documents";
import { SYSTEM_ID, type Data } from "../../foundry/system";
import { listed, t } from "../../foundry/text";
import { replacement } from "../../foundry/version";
import { valueAt } from "../../rules/engine/changes";
import { arc } from "../../table/arc";
import type { Screen } from "../shared/screen";
import { openWindow } from "../shared/windows";

interface Problem {
  id: string;
  text: string;
  repair?(): Promise<unknown>;
}

const lostBoards = (): Problem[] =>
  gamesOn().flatMap((game) => {
    const lost = lostBoard(game);
    const { id, type } = game.board;
    const name = t(`TYPES.Actor.${type}`);
    const repair = () =>
      actorWriter().createDocuments([{ _id: id, type, name, system: lost?.system }], { keepId: true });
    return lost ? { id, repair, text: t(lost.isWhole ? "EA.Repair.BoardSaved" : "EA.Repair.BoardLost", { name }) } : [];
  });

const damagedDocuments = (): Problem[] =>
  allDamage().map(({ document, lost, mended }) => {
    const { name: own, system, flags } = sourceOf(document);
    const name = document.parent ? `${own} (${String(document.parent.name)})` : own;
    const id = document.uuid;
    if (!mended) return { id, text: t("EA.Format.Other", { name }) };
    // What is taken out stays in the document's flags, so nothing is lost for good.
    const kept = [
      ...((valueAt(flags, [SYSTEM_ID, "unreadable"]) as Data[] | undefined) ?? []),
      ...lost.map((path) => ({ path: path.join("."), value: JSON.stringify(valueAt(system, path)) })),
    ];
    // Lists stay as they were stored, with the rows that the rules pass over.
    const lists = Object.entries(system).filter(
      ([field, value]) => Array.isArray(value) && !lost.some(([first]) => first === field),
    );
    const [key, value] = replacement(["system"], { ...mended, ...Object.fromEntries(lists) });
    return {
      id,
      text: t("EA.Repair.Damaged", { name, fields: listed(lost.map((path) => path.join("."))) }),
      repair: () => update(document, { [key]: value, [`flags.${SYSTEM_ID}.unreadable`]: kept }, { diff: false }),
    };
  });

const problems = () => [...lostBoards(), ...damagedDocuments()];

const screen: Screen = {
  game: arc,
  isOver: () => !problems().length,
  parts: {
    repair: {
      template: "systems/elimination-arc/templates/repair/screen.hbs",
      view: () => ({ problems: problems().map(({ id, text, repair }) => ({ id, text, canRepair: !!repair })) }),
    },
  },
  actions: {
    repair: (_, { dataset }) =>
      problems()
        .find(({ id }) => id === dataset.problem)
        ?.repair?.(),
  },
};

export const openRepair = () =>
  openWindow(screen, { id: "repair", title: "EA.Repair.Title", icon: "fa-screwdriver-wrench", width: 480 }, {});
