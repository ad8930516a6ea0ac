import AxeBuilder from "@axe-core/playwright";
import { readFile } from "node:fs/promises";
import Papa from "papaparse";
import { expect, rig, setTheme, test } from "./support/fixtures";
import { cards, cast, must, openControlRoom, run } from "./support/show";

const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
const stage = (page) => page.locator(".ea-stage");
const caption = (page) => stage(page).getByRole("status");
const ballot = (page, name) => button(page.locator("#ea-ceremony"), name).click();
const close = (window) => window.locator('[data-action="close"]').click();
const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));

async function launch(page, name) {
  await page.getByRole("tab", { name: "Actors" }).click();
  await button(page.locator(".ea-launchers"), name).click();
  await page.getByRole("tab", { name: "Chat" }).click();
}

/** Each row of a table, or of a list, as one line of its words. */
const expectLines = (rows, lines) => expect(rows).toHaveText(lines, { useInnerText: true });

/** The places read out so far, as the ceremony's chat card lists them. */
const readOut = (page) => cards(page).filter({ hasText: "Watch the ceremony" }).last().locator(".ea-places > li");

test("a season is played through the screens, from casting past a merge and a rejoin to a winner", async ({
  table,
}) => {
  test.slow();
  const options = { viewport: { width: 1700, height: 900 }, reducedMotion: "reduce" };
  const [host, ann, bo, cy] = await Promise.all(
    ["host", "player1", "player2", "player3"].map((seat) => table.join(seat, options)),
  );
  const players = { Ann: ann, Bo: bo, Cy: cy };
  const room = await openControlRoom(host);
  const tab = (name) => button(room.locator(".ea-tabs"), new RegExp(`^${name}`)).click();

  /** Each player rolls `faces` from the card. The rivals' pools are drawn at random, so all their dice show one face. */
  async function challenge({ kind, stakes, who, faces, rivals }) {
    await tab("Challenges");
    const draft = room.locator(".ea-draft");
    await expect(draft.or(button(room, "New challenge"))).toBeVisible();
    if (!(await draft.isVisible())) await button(room, "New challenge").click();
    for (const name of [kind, stakes, "Nobody", ...who]) await button(draft, name).click();
    if (kind === "Team race") await draft.getByLabel("Allow uneven teams").check();
    await button(draft, "Start").click();
    for (const [name, dice] of Object.entries(faces)) {
      await rig(players[name], dice);
      await button(players[name].locator("#chat"), `Roll Physical for ${name}`).click({ modifiers: ["Shift"] });
    }
    if (rivals) {
      await rig(host, new Array(30).fill(rivals));
      await button(room, "Roll the rivals").click();
    }
    await button(room.locator(".ea-challenges"), "Close").click();
    await host.evaluate(() => globalThis.riggedDice?.splice(0));
    await (stakes === "Elimination" ? button(room.locator(".ea-rail"), "Go to Vote").click() : tab("Vote"));
  }

  async function hostVotes(voter, stance, target) {
    const row = room.getByRole("group", { name: voter, exact: true });
    await row.getByRole("combobox").selectOption({ label: target });
    await button(row, stance).click();
    await expect(row).toContainText(`${stance} ${target}`);
  }

  async function endEpisode(number) {
    await tab("Wrap-up");
    await button(room, `End episode ${number}`).click();
    await expect(room.locator(".ea-ending")).toContainText(`Episode ${number} is over.`);
  }

  await test.step("casting", async () => {
    await Promise.all(
      Object.entries(players).map(async ([name, page]) => {
        await launch(page, "Create your contestant");
        const form = page.locator(".ea-creation");
        await form.getByLabel("Name", { exact: true }).fill(name);
        await button(form, /^Emotional/).click();
        await button(form, "Join the show").click();
        await close(page.locator(".ea-window").filter({ has: page.locator(".ea-pool") }));
      }),
    );
    await tab("Teams");
    await button(room, "Make the players' team").click();
    await room.getByLabel("Number of rivals").fill("2");
    await button(room, "Generate a rival team").click();
    await expect(room.locator(".ea-members b")).toHaveCount(5);
    await expect(room.getByLabel("Team name")).toHaveValue("");
  });
  const [rex, sam] = (await room.locator(".ea-members b").allInnerTexts()).slice(3);
  const ownedRivals = (page) =>
    page.evaluate(() => game.actors.filter(({ type, isOwner }) => type === "rival" && isOwner).map(({ name }) => name));

  // What the rules pay: a critical is worth 2 Sentiment either way, and so is a vote.
  const [CRITICAL, VOTE] = [2, 2];

  await test.step("episode 1: the players lose, and vote Cy out", async () => {
    const faces = { Ann: [6, 1, 1], Bo: [6, 6, 5], Cy: [1, 2, 1] };
    await challenge({ kind: "Team race", stakes: "Elimination", who: ["Everyone"], faces, rivals: 6 });
    await expect(room.locator(".ea-due")).toContainText("The Hopefuls lost Team race. Their Sentiment adds up to 0.");
    await button(room.locator(".ea-due"), "Call a vote").click();
    await ballot(ann, "Against Bo");
    await expect(room.locator(".ea-vote").getByRole("status")).toHaveText("Waiting for Bo and Cy.");
    await Promise.all([ballot(ann, "Against Cy"), ballot(bo, "For Ann"), ballot(cy, "Against Bo")]);
    await expect(ann.locator("#ea-ceremony")).toContainText("Sealed: Against Cy.");
    await expect(room.locator(".ea-vote").getByRole("status")).toHaveText("Nobody has yet to vote.");

    await button(room, "Start the ceremony").click();
    const pointer = await button(room, "Reveal the next").boundingBox();
    await button(room, "Reveal the next").click();
    for (const page of [host, ann, bo, cy]) await expect(caption(page)).toHaveText("Ann is safe.");
    await expectLines(stage(cy).locator(".ea-stage-label, .waiting b"), [/the bottom two/i, "Bo", "Cy"]);
    expect((await button(room, "Reveal who goes home").boundingBox()).y).toBeCloseTo(pointer.y, -1);
    await button(room, "Reveal who goes home").click();
    await expectLines(readOut(bo), [
      `Ann ${signed(VOTE)} Safe`,
      `Bo ${signed(CRITICAL - VOTE)} Stays`,
      `Cy ${signed(-CRITICAL - VOTE)} Out`,
    ]);
    for (const role of ["Spectator", "Underdog"]) await cy.locator("#ea-ceremony").getByLabel(role).click();
    await expect.poll(async () => (await ownedRivals(cy)).sort()).toEqual([rex, sam].sort());
    await endEpisode(1);
  });

  await test.step("episode 2: the rivals lose their top name, and the teams merge", async () => {
    const faces = { Ann: [6, 5, 1], Bo: [6, 1, 1] };
    await challenge({ kind: "Team race", stakes: "Elimination", who: ["Everyone"], faces, rivals: 1 });
    await button(room.locator(".ea-due"), `Send ${rex} home`).click();
    await expect.poll(() => ownedRivals(cy)).toEqual([sam]);
    await tab("Wrap-up");
    await expect(room.getByLabel("A level for Ann")).toBeChecked();
    await room.getByLabel("A level for Bo").uncheck();
    await button(room, "Every player").click();
    await expect(room.getByLabel("A level for Bo")).toBeChecked();
    await expect(room.getByLabel(`A level for ${sam}`)).not.toBeChecked();
    await endEpisode(2);
    await tab("Teams");
    await button(room, "Merge the teams").click();
  });

  await test.step("episode 3: Cy rejoins, Ann wins immunity, and the last rival goes", async () => {
    await challenge({ kind: "Contest", stakes: "Rejoin", who: ["Cy", rex], faces: { Cy: [6, 6, 1] }, rivals: 1 });
    await expect(cards(ann).filter({ hasText: "Cy is back in the game" })).toBeVisible();
    await expect.poll(() => ownedRivals(cy)).toEqual([]);

    const faces = { Ann: [6, 6, 6], Bo: [6, 1, 1], Cy: [5, 2, 1] };
    await challenge({ kind: "Contest", stakes: "Elimination", who: ["Everyone"], faces, rivals: 1 });
    await button(room.locator(".ea-due"), "Call a vote").click();
    await Promise.all([ballot(ann, `Against ${sam}`), ballot(bo, "Against Ann"), ballot(cy, "For Bo")]);
    await hostVotes(sam, "Against", "Cy");
    await expect(room.locator(".ea-vote").getByRole("status")).toHaveText("Nobody has yet to vote.");
    for (const name of ["Start the ceremony", "Skip to the last reveal", "Reveal who goes home"])
      await button(room, name).click();
    await expectLines(readOut(cy), [
      `Ann ${signed(CRITICAL - VOTE)} Immune`,
      `Bo ${signed(VOTE)} Safe`,
      `Cy ${signed(-VOTE)} Stays`,
      `${sam} ${signed(-CRITICAL - VOTE)} Out`,
    ]);
    await endEpisode(3);
  });

  await test.step("episode 4: the jury is split, so the challenge crowns Bo", async () => {
    const faces = { Ann: [6, 1, 1], Bo: [6, 6, 1], Cy: [6, 1, 1] };
    await challenge({ kind: "Contest", stakes: "Finale", who: ["Everyone"], faces });
    await button(room, "Let the jury decide").click();
    await hostVotes(rex, "For", "Ann");
    await hostVotes(sam, "For", "Bo");
    for (const name of ["Start the reveal", "Reveal the next", "Crown the winner"]) await button(room, name).click();
    await expect(caption(ann)).toHaveText("Bo wins the season!");
    await expect(stage(ann)).toContainText("The jury was split, and the challenge broke the tie.");
    await endEpisode(4);

    await launch(cy, "Season");
    await expectLines(cy.locator("#ea-season tbody tr"), [
      "Bo 1 At risk Won Safe Winner",
      "Ann 2 Safe Won Won Finalist",
      "Cy 3 Out Back Finalist",
      `${sam} Rival 4 Won Safe Out`,
      `${rex} Rival 5 Won Out`,
    ]);
  });
});

const ODD = `=O'Neil "<b>x</b>" & [[1d6]]`;

async function expectAccessible(page, selector) {
  for (const theme of ["light", "dark"]) {
    await setTheme(page, theme);
    expect((await new AxeBuilder({ page }).include(selector).analyze()).violations).toEqual([]);
  }
}

test(
  "a ceremony outlasts reloads, and its episode is filed, exported and undone",
  { tag: "@core" },
  async ({ table }) => {
    const still = { reducedMotion: "reduce", viewport: { width: 1024, height: 700 } };
    const [host, player] = await Promise.all([table.join("host", still), table.join("player1", still)]);
    const ann = await cast(table, host, "Ann", "player1");
    const odd = await cast(table, host, ODD, "player2");
    const cy = await cast(table, host, "Cy", "player3");
    await must(host, { type: "adjust", actor: cy, of: "sentiment", amount: 5 });
    await must(host, { type: "openVote" });
    const [vote] = await host.evaluate(() => Object.keys(game.actors.get("eliminationArc00").system.votes));

    await test.step("ballots are refused with the reason, and outlast a reload of the Host", async () => {
      const own = await run(player, { type: "castBallot", actor: ann, vote, target: ann, stance: "for" });
      expect(own.reason).toBe("Ann must name someone else: nobody votes for or against themselves.");
      expect((await run(player, { type: "closeVote", vote })).reason).toMatch(/Only the Host/);
      await ballot(player, `Against ${ODD}`);
      await expect(button(player, `Against ${ODD}`)).toHaveAttribute("aria-pressed", "true");
      await table.reload(host);
    });

    await test.step("someone who joins late sees where it stands, and no more", async () => {
      const room = await openControlRoom(host);
      await button(room.locator(".ea-tabs"), /^Vote/).click();
      const pick = room.getByLabel("Cy's ballot");
      await pick.selectOption({ label: "Ann" });
      await must(host, { type: "castBallot", actor: odd, vote, target: cy, stance: "for" });
      await expect(room.locator(".ea-vote").getByRole("status")).toHaveText("Waiting for Cy.");
      await expect(pick).toHaveValue(ann);
      await button(room, "Start the ceremony").click();
      await button(room, "Reveal the next").click();
      await expect(host.locator("#ea-ceremony")).toHaveCount(0);

      const late = await table.join("player2");
      await expect(caption(late)).toHaveText("Cy is safe.");
      await expectLines(stage(late).locator(".waiting b"), [ODD, "Ann"]);
      await expect(caption(late).locator("h2")).toHaveCSS("animation-name", "ea-enter");
      await expect(caption(player).locator("h2")).toHaveCSS("animation-name", "none");
      const hasVerdict = (page) => /"fate":"(out|risk)"/.test(table.delivered(page));
      const hasBallot = (page) => table.delivered(page).includes(`"target":"${odd}"`);
      expect([player, late].map(hasVerdict)).toEqual([false, false]);
      expect([player, late].map(hasBallot)).toEqual([true, false]);
      await button(room, "Reveal who goes home").click();
      await expect(caption(late)).toHaveText(`${ODD} is out.`);
      expect(hasVerdict(late)).toBe(true);
      await expectAccessible(player, "#ea-ceremony");
    });

    const recaps = () => table.dump().journal.flatMap(({ pages }) => pages.map(({ text }) => text.content));

    await test.step("the recap keeps names as text, and goes when the episode is reopened", async () => {
      const end = await must(host, { type: "endEpisode" });
      await expect.poll(recaps).toHaveLength(1);
      const shown = await player.evaluate(async (html) => {
        const page = document.createElement("div");
        page.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html);
        return { text: page.textContent.replaceAll("\u2060", ""), markup: page.querySelectorAll("a, b").length };
      }, recaps()[0]);
      expect(shown).toEqual({ text: expect.stringContaining(`Out: ${ODD}`), markup: 0 });
      await must(host, { type: "undo", command: end });
      await expect.poll(recaps).toEqual([]);

      table.failWrites({ documentName: "JournalEntryPage", action: "create" });
      await must(host, { type: "endEpisode" });
      await expect(host.locator("#notifications")).toContainText("recap");
      await table.reload(host);
      await expect.poll(recaps).toHaveLength(1);
    });

    await test.step("the table exports with no formula in it, and the chart has its figures in text", async () => {
      await launch(player, "Season");
      const season = player.locator("#ea-season");
      const [download] = await Promise.all([player.waitForEvent("download"), button(season, "Export CSV").click()]);
      expect(Papa.parse(await readFile(await download.path(), "utf8")).data).toEqual([
        ["Placing", "Contestant", "Episode 1", "Episode 2", "Sentiment in episode 1", "Sentiment in episode 2"],
        ["", "Ann", "At risk", "In", "0", "0"],
        ["", "Cy", "Safe", "In", "5", "0"],
        ["3", `'${ODD}`, "Out", "", "0", ""],
      ]);
      await button(season, "Sentiment by episode").click();
      await expectLines(season.locator("tbody tr"), [`${ODD} 0`, "Ann 0", "Cy +5"]);
      await season.getByLabel("Cy").uncheck();
      await expect(season.locator(".ea-chart .ea-series")).toHaveCount(2);
      await expectAccessible(player, "#ea-season");
    });
  },
);
