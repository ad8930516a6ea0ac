import { loadPartials } from "../../foundry/text";

const FILES = Object.keys(import.meta.glob("../../../templates/shared/*.hbs", { query: "?raw" }));

/** Goes up when a template or a string is hot-reloaded, so that what was drawn no longer counts as up to date. */
export const edition = { number: 0 };

export const sharedName = (path: string): string => path.replace(/^.*\/(.+)\.hbs$/, "ea-$1");

let loaded: Promise<unknown> | undefined;

/** Makes each `templates/shared/NAME.hbs` the partial `ea-NAME`. */
export const sharedPartials = (): Promise<unknown> =>
  (loaded ??= loadPartials(
    Object.fromEntries(FILES.map((file) => [sharedName(file), file.replace("../../..", "systems/elimination-arc")])),
  ));
