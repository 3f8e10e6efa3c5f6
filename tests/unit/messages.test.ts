import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { describeFailure } from "@/components/ui/describe-failure";
import { Rich } from "@/components/ui/rich";
import { RequestError } from "@/lib/client/api/request";
import { cardCount } from "@/lib/messages/en/cards";
import { formatChance, formatDate, formatScore } from "@/lib/messages/en/format";

test("plurals, numbers and dates are written as English has them", () => {
  expect([0, 1, 1234].map(cardCount)).toEqual(["0 cards", "1 card", "1,234 cards"]);
  expect([-4, -0, 1.5].map(formatScore)).toEqual(["−4", "0", "1.5"]);
  expect([0, 0.001, 0.5, 0.999, 1].map(formatChance)).toEqual(["0%", "under 1%", "50%", "over 99%", "100%"]);
  expect(formatDate("2027-01-31")).toBe("31 January 2027");
});

test("a sentence's tags become links, while a player's name stays text", () => {
  const props = { text: "<name></name> read <guide>this</guide>", links: { guide: "/g" }, slots: { name: "<b>x</b>" } };
  expect(renderToStaticMarkup(createElement(Rich, props))).toBe(
    '<bdi>&lt;b&gt;x&lt;/b&gt;</bdi><span> read </span><a href="/g">this</a>',
  );
});

test.each([
  new RequestError(400, "VALIDATION_ERROR", { message: "[body.email] Invalid email address" }),
  new RequestError(401, "UNAUTHORIZED", { message: "Unauthorized" }),
  new RequestError(400, "bad_request", { message: "id: must be a UUID" }),
  new TypeError("x is not a function"),
])("a player is not shown %s", (error) => {
  expect(describeFailure(error)).not.toContain(error.message);
  expect(describeFailure(error)).toMatch(/^[A-Z].+\.$/);
});
