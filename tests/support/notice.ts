import { expect, type Page } from "@playwright/test";

/** The site's notice is announced, is wholly on the screen, and has nothing on top of it. */
export async function expectNotice(page: Page, text: string | RegExp) {
  const notice = page.locator(".notice");
  await expect(notice.getByRole("alert")).toContainText(text);
  await expect(notice).toBeInViewport({ ratio: 1 });
  await notice.getByRole("button").click({ trial: true });
  await page.mouse.move(0, 0);
}
