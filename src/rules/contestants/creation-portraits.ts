/** Pictures that anyone can choose, with no right to upload or browse files. Each is named in `EA.Creation.Portrait`. */
export const PORTRAITS = [
  "systems/elimination-arc/assets/icons/cupcake-pink.svg",
  "systems/elimination-arc/assets/icons/cactus-green.svg",
  "systems/elimination-arc/assets/icons/teapot-blue.svg",
  "systems/elimination-arc/assets/icons/banana-amber.svg",
  "systems/elimination-arc/assets/icons/ghost-violet.svg",
  "systems/elimination-arc/assets/icons/strawberry-red.svg",
  "systems/elimination-arc/assets/icons/snail-teal.svg",
  "systems/elimination-arc/assets/icons/anvil-slate.svg",
  "systems/elimination-arc/assets/icons/balloons-pink.svg",
  "systems/elimination-arc/assets/icons/frog-green.svg",
  "systems/elimination-arc/assets/icons/umbrella-blue.svg",
  "systems/elimination-arc/assets/icons/pencil-amber.svg",
] as const;
