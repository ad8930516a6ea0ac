import { ROLES } from "./documents.js";

const COLOURS = ["#c2410c", "#0f766e", "#1d4ed8", "#a21caf", "#4d7c0f", "#be123c"];

/** The users of every new world, by seat. */
export const SEATS = {
  host: { name: "Host", role: ROLES.GAMEMASTER, color: "#6d28d9" },
  assistant: { name: "Assistant", role: ROLES.ASSISTANT, color: "#475569" },
  ...Object.fromEntries(
    COLOURS.map((color, i) => [`player${i + 1}`, { name: `Player ${i + 1}`, role: ROLES.PLAYER, color }]),
  ),
};

export const userIdOf = (seat) => seat.padEnd(16, "0");
