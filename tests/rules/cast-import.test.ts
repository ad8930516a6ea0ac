import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { fold, tidy } from "../../src/rules/cast/columns";
import { planCast } from "../../src/rules/cast/plan";
import { readCast } from "../../src/rules/cast/read";
import { writeCast } from "../../src/rules/cast/write";
import { refusalOf } from "../../src/rules/engine/text";
import { teamsOf } from "../../src/rules/season/cast";
import { library, Show } from "./support/show";

const LIST = `Name,Team,Physical,Mental,Social,Archetype,Goal
Teapot,Kettles,4,8,6,Leader,"Win, politely"
Éclair,Sweets,6,4,8,Strategist,`;

const short = (reason) => reason?.key.replace(/EA\.Refusal\.(Cast\.)?/, "");
const plan = (list, show = new Show()) => planCast(show.state, readCast(list).rows);
const recruits = (list, show) => plan(list, show).map(({ recruit, problem }) => recruit ?? short(problem));
const importing = (list) => ({ type: "importCast", rows: readCast(list).rows.map(({ cells }) => cells) });
const named = (show, name) => Object.values(show.state.actors).find((actor) => actor.name === name);

function emptyShow(options) {
  const show = new Show(options);
  show.edit("actors", {});
  return show;
}

describe("reading a list", () => {
  test("gives each cell its meaning", () => {
    expect(recruits(LIST)).toMatchObject([
      { name: "Teapot", team: "Kettles", points: { physical: 4, mental: 8, social: 6 }, goal: "Win, politely" },
      { name: "Éclair", team: "Sweets", archetype: { name: "Intelligent" }, goal: "" },
    ]);
  });

  test.each([",", ";", "|", "\t"])("takes a %j after each name in a single column for a separator", (mark) => {
    expect(recruits(`Name${mark}\nTeapot${mark}\nOld Boot${mark}`).map(({ name }) => name)).toEqual([
      "Teapot",
      "Old Boot",
    ]);
  });

  test("knows a name or a team again in curly quotes or full-width letters", () => {
    const list = "Name,Team\nO'Neil,Ann's Lot\nO’Neil,\nBoot,Ａnn’s Lot";
    expect(recruits(list).map((each) => each.team ?? each)).toEqual(["Ann's Lot", "Twice", "Ann's Lot"]);
  });

  const { data } = Papa.parse(LIST);
  test.each([
    ["tabs", Papa.unparse(data, { delimiter: "\t" })],
    ["semicolons under a title with commas", `Cast, final, v2\n\n${Papa.unparse(data, { delimiter: ";" })}`],
    ["a title that is a header's word", `Contestant\n${LIST}`],
    ["the fences of a code block", "```csv\n" + LIST + "\n```"],
    ["another column order", Papa.unparse(data.map((row) => row.toReversed()))],
    ["stray spaces, also around quotes", LIST.replace(/,(?! )/g, " , ")],
    ["empty rows and a margin", `\n,,,\n${LIST.replace(/^/gm, ",").replace(/\n/g, "\r\n , ,\r\n")}\n\n`],
    ["a header in capitals, repeated", `\uFEFF${LIST}\n${LIST.split("\n")[0].toUpperCase()}`],
    ["decimals and decomposed accents", LIST.replace("4,8", '4.0,"8,00"').normalize("NFD")],
    ["Archetypes by key, in any case", LIST.replace("Leader", "LEADER").replace("Strategist", "intelligent")],
  ])("%s make no difference", (_, list) => expect(recruits(list)).toEqual(recruits(LIST)));

  test("needs only a name", () => {
    const points = { physical: 6, mental: 6, social: 6 };
    expect(recruits("name\nSmith, Jr.")).toEqual([
      { name: "Smith, Jr.", team: "", goal: "", type: "contestant", points },
    ]);
  });

  test("names the columns that it passes over", () => {
    expect(readCast("Name,Player,Notes\nTeapot,Sam,").ignored).toEqual(["Player"]);
  });

  test.each([
    ["Pin,,lots", "Points"],
    ["Pin,,6.5", "Points"],
    ["Pin,,-2", "Points"],
    ['Pin,,"1,000"', "Points"],
    ["Pin,,101", "Points"],
    ["Pin,,,,,Wizard", "NoArchetype"],
    [",Kettles", "Blank"],
    ["Pin,,,,,,Win, politely", "Stray"],
    ["TEAPOT", "Twice"],
    ["Ann", "Present"],
    ["Total,,10,12,14", "Total"],
    ["Pin,#REF!", "CellError"],
    ["x".repeat(61), "TooLong"],
  ])("names the bad row %s", (row, cause) => {
    const last = plan(`Season 2\n${LIST}\n\n${row}`).at(-1);
    expect([last.row, short(last.problem), last.recruit]).toEqual([6, cause, undefined]);
  });

  const many = (count) => `Name\n${Array.from({ length: count }, (_, at) => `No. ${at}\n\n`).join("")}`;
  test.each([
    ["NoHeader", "Teapot,Kettles"],
    ["NoRows", "Name,Team\n,"],
    ["TwoColumns", "Name,Character\nSam,Teapot"],
    ["Quotes", 'Name,Team\n"Big Al,Kettles\nPin,Sweets'],
    ["NotText", "Name\n\uFFFDclair"],
    ["TooMany", many(501)],
    ["TooBig", "x".repeat(1_000_001)],
    [undefined, many(500)],
  ])("the whole list is refused for %s", (cause, list) => expect(short(refusalOf(() => readCast(list)))).toBe(cause));
});

describe("importing", () => {
  test("makes the teams that are missing, and is undone in one step", async () => {
    const show = new Show();
    await show.run("host", { type: "createTeam", name: "KETTLES" });
    const before = show.played;
    const id = await show.run("host", importing(`${LIST}\nPin,sweets`));
    expect(teamsOf(show.state).map(({ name }) => name)).toEqual(["KETTLES", "Sweets"]);
    expect(named(show, "Pin").system.team).toBe(named(show, "Sweets").id);
    expect(named(show, "Teapot").system.team).toBe(named(show, "KETTLES").id);
    expect(show.item(named(show, "Teapot").id, "leader").system.level).toBe(1);
    expect(await show.refusal("host", importing(LIST))).toBe("EA.Cast.BadRow");
    await show.undo(id);
    expect(show.played).toEqual(before);
  });

  test("is for the Host, and takes no teams after the merge", async () => {
    const show = new Show();
    expect(await show.refusal("ann", importing(LIST))).toBe("HostOnly");
    await show.run("host", { type: "merge" });
    expect(recruits("Name,Team\nPin,Sweets\nLeaf,", show)).toMatchObject(["Merged", { name: "Leaf" }]);
  });

  test("does not choose between two Archetypes of one name", async () => {
    const { leader } = library.archetype;
    const twin = { ...leader, system: { ...leader.system, key: "boss" } };
    const show = emptyShow({ library: { ...library, archetype: { leader, boss: twin } } });
    expect(recruits("Name,Archetype\nPin,Leader", show)).toEqual(["TwoArchetypes"]);
    await show.run("host", importing("Name,Archetype\nPin,boss"));
    expect(writeCast(show.state)).toContain("Pin,,6,6,6,boss,");
  });
});

describe("exporting", () => {
  test("keeps a formula as text, and a rival a rival", async () => {
    const show = emptyShow();
    await show.run("host", importing("Name,Goal,Type\n=1+1,@home,Rival"));
    expect(writeCast(show.state).split("\r\n")[1]).toBe(`"'=1+1",,6,6,6,,"'@home",rival`);
    expect(recruits(writeCast(show.state))).toMatchObject([{ name: "=1+1", goal: "@home", type: "rival" }]);
  });

  test("survives a round trip, whatever people are called", async () => {
    const words = fc.string({ unit: fc.constantFrom(...`ab=+-@'",;| é<`), maxLength: 8 }).map(tidy);
    const row = fc.record({ name: words.filter(Boolean), team: words, goal: words });
    const lists = fc.uniqueArray(row, { minLength: 1, maxLength: 4, selector: ({ name }) => fold(name) });
    const property = fc.asyncProperty(lists, async (rows) => {
      const show = emptyShow();
      await show.run("host", { type: "importCast", rows });
      const back = recruits(writeCast(show.state)).map(({ name, team, goal }) => ({ name, team, goal }));
      expect(new Set(back)).toEqual(new Set(rows));
    });
    await fc.assert(property, { seed: 5, numRuns: 150 });
  });
});
