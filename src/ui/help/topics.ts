/** The pages that windows link to, by the id of their journal. Each is a file in packs/rules. */
export const TOPICS = {
  eliminationRules: [
    "summary",
    "time",
    "contestants",
    "checks",
    "conflicts",
    "reckonings",
    "archetypes",
    "audience",
    "challenges",
    "teams",
    "ceremony",
  ],
  eliminationGuide: ["hosting", "secrets", "homebrew"],
} as const;

export type Topic = (typeof TOPICS)[keyof typeof TOPICS][number];

export function pageFor(topic: Topic) {
  const [journal = ""] = Object.entries<readonly Topic[]>(TOPICS).find(([, topics]) => topics.includes(topic)) ?? [];
  return { journal, pageId: topic.padEnd(16, "0") };
}

/** For windows whose page depends on the open tab, or on the type of their Item. */
export const SHEET_TOPICS: Record<string, Topic> = {
  conflicts: "conflicts",
  features: "archetypes",
  ledger: "audience",
  profile: "contestants",
};

export const ROOM_TOPICS: Record<string, Topic> = {
  cast: "hosting",
  teams: "teams",
  challenges: "challenges",
  vote: "ceremony",
  twists: "audience",
  secrets: "secrets",
  ending: "time",
};

export const ITEM_TOPICS: Record<string, Topic> = {
  conflict: "conflicts",
  archetype: "archetypes",
  feature: "archetypes",
  challenge: "challenges",
  bias: "audience",
  twist: "audience",
};
