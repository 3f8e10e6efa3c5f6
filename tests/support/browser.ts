import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export const findProgram = (...names: string[]) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((file) => existsSync(file));

/** CHROMIUM_PATH, or a browser on the PATH. Failing both, Playwright uses one that it has downloaded. */
export const findChromium = () =>
  process.env.CHROMIUM_PATH ?? findProgram(...NAMES) ?? (existsSync(MAC_CHROME) ? MAC_CHROME : undefined);

/** A name for loopback that browsers treat as an ordinary, insecure host. */
export const PLAIN_HOST = "golf.test";

/** With these, each new context starts two renderers for an address bar that is never shown. */
const ADDRESS_BAR_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "PreloadTopChromeWebUI",
];
/** Only the last list of features to disable is read, so ours repeats Playwright's own. */
const PLAYWRIGHT_DISABLES = [
  "PaintHolding",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "MediaRouter",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "DestroyProfileOnBrowserClose",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "TcpPortRandomizationWin",
  "LensOverlay",
  "AimEnabled",
  "PreconnectToSearch",
];

export const launchOptions = {
  executablePath: findChromium(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    `--disable-features=${[...ADDRESS_BAR_FEATURES, ...PLAYWRIGHT_DISABLES]}`,
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
  ],
};
