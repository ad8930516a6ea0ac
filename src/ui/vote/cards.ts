import { t } from "../../foundry/text";
import { findContestant } from "../../rules/state";
import { exitOf } from "../../rules/vote/roles";
import { exitSchema, voteSchema, type Exit, type Vote } from "../../rules/vote/schema";
import type { Card } from "../cards/card";
import { captionOf, placeView, titleOf } from "../ceremony/stage";
import { waitingText } from "./ballot";
import { ROLES_PARTIAL, rolesView } from "./roles";

export const voteCard: Card<Vote> = {
  schema: voteSchema,
  template: "systems/elimination-arc/templates/vote/card.hbs",
  view({ state, row: vote, holder }) {
    const { stage } = vote;
    const status = { voting: () => waitingText(state), cancelled: () => t("EA.Log.CancelVote") };
    return {
      title: titleOf(vote),
      status: stage === "voting" || stage === "cancelled" ? status[stage]() : captionOf(vote),
      places: vote.places.map((place) => placeView(vote, place)),
      open: holder && stage !== "cancelled" && t(stage === "voting" ? "EA.Vote.Open" : "EA.Ceremony.Watch"),
    };
  },
  actions: { open: async ({ row }) => (await import("../ceremony/screen")).openCeremony(row.id) },
};

export const exitCard: Card<Exit> = {
  schema: exitSchema,
  template: "systems/elimination-arc/templates/vote/exit-card.hbs",
  partials: [ROLES_PARTIAL],
  view(context) {
    const { state, row } = context;
    const actor = findContestant(state, row.actor);
    const roles = actor && exitOf(state, actor)?.id === row.id && rolesView(context, actor);
    return { title: t("EA.Exit.Out", { name: row.name }), img: row.img, roles };
  },
};
