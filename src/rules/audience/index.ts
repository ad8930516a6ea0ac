/** The Audience's part of the game. */
import type { Command } from "../engine/command";
import { favor } from "./favor";
import { twistOffer } from "./twists";

export const audienceQuestions = { favor, twistOffer };
export const audienceCommands = {};
export const audienceDue = (): Command[] => [];
