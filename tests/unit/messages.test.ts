import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { describeFailure } from "@/components/ui/describe-failure";
import { Rich } from "@/components/ui/rich";
import { RequestError } from "@/lib/client/api/request";
import { formatChance, formatDate, formatScore } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";

test("plurals, numbers and dates are written as English has them", () => {
  expect([0, 1, 1234].map((cards) => t("games.toGo", { cards }))).toEqual([
    "0 cards to go",
    "1 card to go",
    "1,234 cards to go",
  ]);
  expect([-4, -0, 1.5].map(formatScore)).toEqual(["−4", "0", "1.5"]);
  expect([0, 0.001, 0.5, 0.999, 1].map(formatChance)).toEqual(["0%", "under 1%", "50%", "over 99%", "100%"]);
  expect(formatDate("2027-01-31")).toBe("31 January 2027");
});

test("a sentence's tags become links, while what it is given stays text", () => {
  const render = (props) => renderToStaticMarkup(createElement(Rich, props));
  expect(render({ id: "newAddress.done", links: { account: "/a" }, slots: { email: "<b>x</b>" } })).toBe(
    '<span>Your address is now </span><bdi>&lt;b&gt;x&lt;/b&gt;</bdi><span>. Go to </span><a href="/a">your account</a><span>.</span>',
  );
  expect(render({ id: "deviceLink.howTo", values: { host: "<i>{x}</i>" } })).toContain(
    "<strong>&lt;i&gt;{x}&lt;/i&gt;/link</strong>",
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
