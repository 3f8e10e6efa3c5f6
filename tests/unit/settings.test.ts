import { expect, test } from "vitest";
import { readSettings } from "@/lib/server/plumbing/settings";

test.each([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["DATABASE_URL", "mysql://127.0.0.1/golf"],
  ["GOLF_URL", "golf.example.com"],
  ["GOLF_URL", "https://example.com/golf"],
  ["GOLF_RATE_LIMIT", "maybe"],
  ["GOLF_TRUSTED_PROXIES", "the proxy"],
  ["GOLF_POOL_SIZE", "2"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} must`);
});

test("a mail server needs a sender", () => {
  expect(() => readSettings({ SMTP_URL: "smtp://127.0.0.1", MAIL_FROM: " " })).toThrow("MAIL_FROM must");
});
