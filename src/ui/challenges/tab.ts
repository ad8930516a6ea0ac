import { isItem, sourceOf } from "../../foundry/documents";
import { challengesOf } from "../../rules/challenges/results";
import { awaitedInChallenges } from "../../rules/challenges/standing";
import { text } from "../../rules/engine/text";
import { roomTab } from "../control-room/tab";
import { CHALLENGE_PARTIALS, CHALLENGE_TEMPLATE, challengeView, describe } from "./card";
import { draftActions, draftFrom, draftView, type Draft } from "./draft";
import { looseEnd, looseEnds } from "./loose-ends";
import { challengeActions, type Local as CardLocal } from "./seat";

interface Local extends CardLocal {
  challengeDraft: Draft;
  /** The form is open although a challenge is running. */
  challengeForm: boolean;
}

/** Older ones stay in the chat, unless they still need the Host. */
const CLOSED_SHOWN = 3;

export const challengesTab = roomTab<Local>({
  id: "challenges",
  label: "EA.Challenge.Title",
  local: () => ({ challengeDraft: draftFrom(), challengeForm: false }),
  partials: [CHALLENGE_TEMPLATE, ...CHALLENGE_PARTIALS, "systems/elimination-arc/templates/challenges/draft.hbs"],
  parts: {
    all: {
      template: "systems/elimination-arc/templates/challenges/tab.hbs",
      async view(context) {
        const { state } = context;
        const all = challengesOf(state).reverse();
        const closed = all.filter(({ open }) => !open).filter((each, at) => at < CLOSED_SHOWN || looseEnd(state, each));
        const shown = [...all.filter(({ open }) => open), ...closed];
        return {
          form: (context.local.challengeForm || !all.length) && {
            ...draftView(context),
            description: await describe(state, context.local.challengeDraft.template),
            uid: context.uid,
            mayCancel: all.length > 0,
          },
          challenges: await Promise.all(shown.map((challenge) => challengeView(context, challenge))),
        };
      },
    },
  },
  actions: { ...challengeActions, ...draftActions },
  due: ({ state }) => looseEnds(state),
  badge: ({ state }) => challengesOf(state).filter((each) => each.open || looseEnd(state, each)).length,
  waitingFor: ({ state, user }) =>
    awaitedInChallenges(state, user)
      .filter(({ actor }) => actor.type === "contestant")
      .map((each) => ({ actor: each.actor.id, what: text(`EA.Challenge.Awaited.${each.for}`) })),
  drop({ app, state, local }, dropped) {
    const ready = isItem(dropped) && state.library.challenge[String(sourceOf(dropped).system.key)];
    if (ready) Object.assign(local, { challengeDraft: draftFrom(ready), challengeForm: true });
    return app.render();
  },
});
