/** The ceremony as everyone sees it. It is drawn from the public row alone, on the Host's screen too. */
import { listed, signed, t } from "../../foundry/text";
import type { Place, Vote } from "../../rules/vote/schema";
import { offer } from "../shared/buttons";
import type { Context } from "../shared/context";

export const STAGE = "systems/elimination-arc/templates/ceremony/stage.hbs";

export const score = (total: number): string => (total ? signed(total) : "0");

/** More faces than this are drawn smaller. */
const CROWD = 8;

const FATE_ICONS: Record<Place["fate"], string> = {
  safe: "fa-check",
  immune: "fa-shield-halved",
  risk: "fa-heart-pulse",
  out: "fa-door-open",
  winner: "fa-crown",
  finalist: "fa-medal",
};

export const titleOf = ({ finale, teamName }: Vote): string =>
  finale ? t("EA.Ceremony.Finale") : teamName ? t("EA.Ceremony.Of", { team: teamName }) : t("EA.Ceremony.Title");

function breakdown(vote: Vote, place: Place): string[] {
  const { votes, successes } = place;
  if (vote.finale)
    return [
      t("EA.Ceremony.Part.jury", { count: votes }),
      ...(successes === null ? [] : [t("EA.Ceremony.Part.successes", { count: successes })]),
    ];
  return (["sentiment", "votes", "modifier", "shadow"] as const)
    .filter((part) => part === "sentiment" || place[part])
    .map((part) => t(`EA.Ceremony.Part.${part}`, { signed: score(place[part]) }));
}

export const placeView = (vote: Vote, place: Place) => ({
  id: place.id,
  name: place.name,
  img: place.img,
  fate: place.fate,
  label: t(`EA.Ceremony.Fate.${place.fate}`),
  icon: FATE_ICONS[place.fate],
  total: vote.finale ? "" : score(place.total),
  parts: breakdown(vote, place).join(" · "),
});

const names = (faces: { name: string }[]) => listed(faces.map(({ name }) => name));

const unread = ({ candidates, places }: Vote) => candidates.filter(({ id }) => !places.some((each) => each.id === id));

/** What the Host has just said. */
export function captionOf(vote: Vote): string {
  const { places, finale } = vote;
  const latest = places.at(-1);
  if (vote.stage === "done") {
    const decided = places.filter(({ fate }) => fate === "out" || fate === "winner");
    if (finale) return t("EA.Ceremony.Crowned", { name: names(decided) });
    return decided.length
      ? t("EA.Ceremony.Out", { names: names(decided), count: decided.length })
      : t("EA.Ceremony.Spared");
  }
  if (!latest && !finale && !vote.leaving) return t("EA.Ceremony.Spared");
  if (!latest) return t(finale ? "EA.Ceremony.OpeningFinale" : "EA.Ceremony.Opening", { count: vote.leaving });
  return t(`EA.Ceremony.Said.${latest.fate}`, { name: latest.name });
}

export function stageView({ table, user }: Context, vote: Vote) {
  const waiting = unread(vote);
  const isDone = vote.stage === "done";
  const isLast = !isDone && waiting.length <= vote.last;
  const lull = isDone ? vote.places.length - vote.last : vote.places.length;
  const places = vote.places.map((place) => placeView(vote, place));
  const next = isLast ? (vote.finale ? "EA.Ceremony.Crown" : "EA.Ceremony.Verdict") : "EA.Ceremony.Next";
  const reveal = { type: "revealPlace", vote: vote.id } as const;
  const count = waiting.length;
  return {
    title: titleOf(vote),
    house: !!vote.finale,
    caption: captionOf(vote),
    // A new id has the caption drawn afresh, which plays its entrance.
    step: places.length,
    tie: isDone && vote.tie !== "none" && t(`EA.Ceremony.Tie.${vote.tie}`),
    isLast,
    isCrowd: count > CROWD,
    waitingLabel: isLast
      ? t(vote.finale && count === 2 ? "EA.Ceremony.FinalTwo" : `EA.Ceremony.Bottom${count === 2 ? "Two" : ""}`, {
          count,
        })
      : t("EA.Ceremony.Waiting"),
    waiting,
    // In the order in which they waited, so that nobody changes sides at the last moment.
    verdict: vote.candidates.flatMap(({ id }) => places.slice(lull).filter((place) => place.id === id)),
    read: places.slice(0, lull).reverse(),
    next: user.isHost && offer(table, reveal, t(next), { tone: "primary", icon: "fa-envelope-open" }),
    hurry: user.isHost && count > vote.last + 1 && offer(table, { ...reveal, hurry: true }, t("EA.Ceremony.Hurry")),
  };
}
