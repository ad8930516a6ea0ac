/** The form from which the Host starts a challenge. */
import { t } from "../../foundry/text";
import { ATTRIBUTES, type Attribute } from "../../rules/attributes";
import { FORMATS, STAKES, type Format, type Stakes } from "../../rules/challenges/schema";
import { hasDifficulty, isPooled } from "../../rules/challenges/verdict";
import { circumstanceOf } from "../../rules/check/modifiers";
import { MAX_DIFFICULTY } from "../../rules/check/read";
import { activeEffects } from "../../rules/effects/active";
import { isToken } from "../../rules/engine/world";
import { lineUp } from "../../rules/season/cast";
import { contestantsOf, type Contestant, type ItemOf, type State } from "../../rules/state";
import { rolesOf } from "../../rules/vote/roles";
import { USUAL_DIFFICULTY } from "../check/roll-dialog";
import { button } from "../shared/buttons";
import type { Action, Context } from "../shared/context";
import { give } from "../shared/give";

export interface Draft {
  template: string;
  name: string;
  format: Format;
  stakes: Stakes;
  attributes: Attribute[];
  /** As typed. */
  difficulty: string;
  circumstances: string[];
  /** Null until the Host picks, so that it follows the kind of challenge and the cast. */
  entrants: string[] | null;
  blind: boolean;
  secretDifficulty: boolean;
  hurts: boolean;
  uneven: boolean;
}

type DraftContext = Context<{ challengeDraft: Draft }>;

export function draftFrom(ready?: ItemOf<"challenge">): Draft {
  const { key = "", format = "solo", attributes = [], circumstances = [], hurts = false } = ready?.system ?? {};
  const difficulty = String(ready?.system.difficulty ?? USUAL_DIFFICULTY);
  const plain = { stakes: "none", entrants: null, blind: false, secretDifficulty: false, uneven: false } as const;
  return { ...plain, template: key, name: ready?.name ?? "", format, attributes, difficulty, circumstances, hurts };
}

function groupsFor(state: State, { stakes }: Draft): { name: string; members: Contestant[] }[] {
  const gone = contestantsOf(state).filter((actor) => actor.system.status !== "playing" && !isToken(actor));
  return [
    ...(stakes === "rejoin" ? [{ name: t("EA.Challenge.Out"), members: gone }] : []),
    ...lineUp(state).map(({ team, members }, _, all) => ({
      name: team?.name ?? t(all.length > 1 ? "EA.Team.None" : "EA.Challenge.Pick.all"),
      members,
    })),
  ].filter(({ members }) => members.length);
}

const idsOf = (actors: Contestant[]) => actors.map(({ id }) => id);

/** Ready-made choices of who takes part. None holds anyone who is away. */
function picksFor(state: State, draft: Draft) {
  const groups = groupsFor(state, draft).map(({ members }) => members.filter(({ system }) => !system.away));
  const all = groups.flat();
  const out = all.filter(({ system }) => system.status !== "playing");
  const underdogs = out.filter((actor) => rolesOf(state, actor).includes("underdog"));
  const fewest = Math.min(...groups.map(({ length }) => length || Infinity));
  return {
    players: idsOf(all.filter(({ type }) => type === "contestant")),
    all: idsOf(all),
    even: idsOf(groups.flatMap((members) => members.slice(0, fewest))),
    none: [],
    out: idsOf(underdogs.length ? underdogs : out),
  };
}

function entrantsOf(state: State, draft: Draft): string[] {
  const picks = picksFor(state, draft);
  const listed = groupsFor(state, draft).flatMap(({ members }) => idsOf(members));
  if (draft.entrants) return listed.filter((id) => draft.entrants?.includes(id));
  if (draft.stakes === "rejoin") return picks.out;
  if (draft.format === "race") return draft.uneven ? picks.all : picks.even;
  if (draft.format === "contest") return draft.stakes === "none" ? [] : picks.all;
  return picks.players;
}

export function commandFor(state: State, draft: Draft) {
  const { template, difficulty, ...rest } = draft;
  return {
    ...rest,
    type: "startChallenge" as const,
    entrants: entrantsOf(state, draft),
    ...(template && { template }),
    ...(hasDifficulty(draft) && { difficulty }),
  };
}

const toggled = <T>(list: T[], items: T[]): T[] =>
  items.every((item) => list.includes(item))
    ? list.filter((each) => !items.includes(each))
    : [...new Set([...list, ...items])];

/** The circumstances that would matter to any of these. */
const circumstancesOf = (state: State, actors: Contestant[]) =>
  actors.flatMap((actor) =>
    activeEffects(state, actor).flatMap(({ effect }) =>
      "circumstance" in effect && effect.circumstance ? circumstanceOf(effect.circumstance) : [],
    ),
  );

export function draftView({ table, state, local: { challengeDraft: draft } }: DraftContext) {
  const choice = (label: string, pressed: boolean, change: Partial<Draft>) => ({
    label,
    pressed,
    change: JSON.stringify(change),
  });
  const entrants = entrantsOf(state, draft);
  const groups = groupsFor(state, draft);
  const chosen = groups.flatMap(({ members }) => members).filter(({ id }) => entrants.includes(id));
  const ready = Object.values(state.library.challenge).sort((a, b) => a.name.localeCompare(b.name));
  const { difficulty: from = 0, hardest: to = 0 } = state.library.challenge[draft.template]?.system ?? {};
  const picks = picksFor(state, draft);
  const among = (label: string, ids: string[]) =>
    choice(
      label,
      ids.every((id) => entrants.includes(id)),
      { entrants: toggled(entrants, ids) },
    );
  return {
    draft,
    ready: [undefined, ...ready].map((item) =>
      choice(item?.name ?? t("EA.Challenge.Custom"), draft.template === (item?.system.key ?? ""), draftFrom(item)),
    ),
    formats: FORMATS.map((format) => choice(t(`EA.Challenge.Format.${format}`), format === draft.format, { format })),
    formatHint: t(`EA.Challenge.FormatHint.${draft.format}`),
    stakes: STAKES.map((stakes) => choice(t(`EA.Challenge.Stakes.${stakes}`), stakes === draft.stakes, { stakes })),
    attributes: [
      choice(t("EA.Challenge.AnyAttribute"), !draft.attributes.length, { attributes: [] }),
      ...ATTRIBUTES.map((each) =>
        choice(t(`EA.Attribute.${each}`), draft.attributes.includes(each), {
          attributes: toggled(draft.attributes, [each]),
        }),
      ),
    ],
    hasDifficulty: hasDifficulty(draft),
    maxDifficulty: MAX_DIFFICULTY,
    range: to > from && t("EA.Challenge.Range", { from, to }),
    circumstances: [...new Set([...draft.circumstances, ...circumstancesOf(state, chosen)])]
      .sort()
      .map((each) =>
        choice(each, draft.circumstances.includes(each), { circumstances: toggled(draft.circumstances, [each]) }),
      ),
    picks: (["players", "all", ...(draft.format === "race" ? (["even"] as const) : []), "none"] as const).map((pick) =>
      choice(t(`EA.Challenge.Pick.${pick}`), false, { entrants: picks[pick] }),
    ),
    groups: groups.map(({ name, members }) => ({
      ...among(name, idsOf(members)),
      count: members.filter(({ id }) => entrants.includes(id)).length,
      members: members.map(({ id, name: label, system }) =>
        among(system.away ? t("EA.Challenge.IsAway", { name: label }) : label, [id]),
      ),
    })),
    switches: (["blind", "secretDifficulty", "hurts", "uneven"] as const)
      .filter(
        (name) =>
          ({
            blind: true,
            secretDifficulty: hasDifficulty(draft),
            hurts: isPooled(draft),
            uneven: draft.format === "race",
          })[name],
      )
      .map((name) => ({ name, label: t(`EA.Challenge.Switch.${name}`), on: draft[name] })),
    reason: button(table, commandFor(state, draft), "").reason,
  };
}

export const draftActions: Record<string, Action<DraftContext>> = {
  draft: ({ local }, { dataset: { change = "" } }) => Object.assign(local.challengeDraft, JSON.parse(change)),
  async start({ table, state, local }) {
    if ((await give(table, commandFor(state, local.challengeDraft))).ok)
      Object.assign(local, { challengeDraft: draftFrom(), challengeForm: false });
  },
};
