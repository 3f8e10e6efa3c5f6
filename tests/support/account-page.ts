import { expect, type Page } from "@playwright/test";
import { PASSWORD } from "./admin";
import { button } from "./table";

export const signedIn = (page: Page) => expect(page.getByRole("heading", { name: "Signed in as Ann" })).toBeVisible();

export const linesOnServer = async (page: Page) =>
  (await (await page.request.get("/api/games")).json()).games?.flatMap(({ lines }) => lines).sort();

export async function submitSignUp(page: Page, email = `${crypto.randomUUID().slice(0, 8)}@example.com`) {
  await page.getByRole("radio", { name: "I am new" }).check();
  await page.getByLabel("Name, shown").fill("Ann");
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Create account").click();
  return email;
}

export async function signUp(page: Page, base = "") {
  await page.goto(`${base}/account`);
  const email = await submitSignUp(page);
  await signedIn(page);
  return email;
}

export async function signIn(page: Page, email: string, password = PASSWORD) {
  await page.goto("/account");
  await page.getByRole("radio", { name: "I have an account" }).check();
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, "Sign in").click();
  await signedIn(page);
}
