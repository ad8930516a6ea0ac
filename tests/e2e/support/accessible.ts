import AxeBuilder from "@axe-core/playwright";
import { expect } from "./fixtures";

export async function expectAccessible(page, selector) {
  const { violations } = await new AxeBuilder({ page }).include(selector).withTags(["wcag2a", "wcag2aa"]).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}
