export { checkOdds } from "./check/odds";
export { readCheck } from "./check/read";
