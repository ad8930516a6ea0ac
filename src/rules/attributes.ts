import { text, type Text } from "./engine/text";

export const ATTRIBUTES = ["physical", "mental", "social"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const POINT_BUDGET = 18;

export const poolOf = (points: number): number => Math.floor(points / 2);

export const attributeName = (attribute: Attribute): Text => text(`EA.Attribute.${attribute}`);
