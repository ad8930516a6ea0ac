import { loadPartials } from "../../foundry/text";

const FILES = Object.keys(import.meta.glob("../../../templates/shared/*.hbs", { query: "?raw" }));

let loaded: Promise<unknown> | undefined;

/** Makes each `templates/shared/NAME.hbs` the partial `ea-NAME`. */
export const sharedPartials = (): Promise<unknown> =>
  (loaded ??= loadPartials(
    Object.fromEntries(
      FILES.map((file) => [
        file.replace(/^.*\/(.+)\.hbs$/, "ea-$1"),
        file.replace("../../..", "systems/elimination-arc"),
      ]),
    ),
  ));
