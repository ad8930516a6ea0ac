/** The rows of the Sentiment table that are the Host's call, with what each is worth. */
export const AWARDS = { entertainingFailure: 1, dramaticMoment: 1, shtick: -1, juicyBetrayal: 2, cruelBetrayal: -2 };
export type AwardName = keyof typeof AWARDS;
export const AWARD_NAMES = Object.keys(AWARDS) as [AwardName, ...AwardName[]];

/** The awards that a Bias can put another price on: those above, and a check's two criticals. */
export const PRICED = [...AWARD_NAMES, "triumph", "disaster"] as const;
