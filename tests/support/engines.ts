// Firefox and WebKit as Debian builds them. Playwright drives only its own builds, so each has a driver of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findProgram } from "./browser";
import { freePort } from "./postgres";

export interface Driver {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  /** A real click, where the element is. */
  click(selector: string): Promise<unknown>;
  close(): Promise<unknown>;
}

async function startFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    timeout: 0,
  });
  const [page] = await browser.pages();
  page.setDefaultTimeout(0);
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

async function startWebKit(): Promise<Driver> {
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
  const child = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    env,
    detached: true,
    stdio: "ignore",
  });
  const exited = once(child, "exit");

  async function send(path: string, body?: object, method = "POST") {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  while (child.exitCode === null && !(await send("/status", undefined, "GET").catch(() => null))) await sleep(100);
  const { sessionId } = await send("/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  return {
    open: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    async click(value) {
      const [id] = Object.values(await send(`${session}/element`, { using: "css selector", value }));
      await send(`${session}/element/${id}/click`, {});
    },
    async close() {
      await send(session, undefined, "DELETE");
      // The whole group, since xvfb-run does not pass a signal on.
      process.kill(-child.pid!);
      await exited;
    },
  };
}

export const ENGINES = [
  { name: "Firefox", needs: "firefox-esr", isInstalled: !!findProgram("firefox-esr", "firefox"), start: startFirefox },
  {
    name: "WebKit",
    needs: "webkit2gtk-driver, xvfb and xauth",
    isInstalled: !!findProgram("WebKitWebDriver") && !!findProgram("xvfb-run"),
    start: startWebKit,
  },
];
