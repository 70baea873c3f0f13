// How each browser is made to open an address. Playwright cannot drive the Firefox and WebKit that
// distributions ship, and need not: the page does the talking.

import { mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { words } from "../../../runtime/host/words/command.ts";
import { findProgram, startProgram, starts } from "../program.ts";

/** Resolves to the function that closes the browser. */
export type Launch = (url: string, onEnd: (cause: string) => void) => Promise<() => Promise<void>>;

export async function findChromium(): Promise<string> {
  const { chromium } = await import("playwright-core");
  const names = [
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    chromium.executablePath(),
    "chromium-browser",
  ];
  return findProgram("GREENGAMES_CHROMIUM", names, "chromium", starts);
}

export function findFirefox(): string {
  const names = ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"];
  return findProgram("GREENGAMES_FIREFOX", names, "instalar", starts);
}

export const launchChromium: Launch = async (url, onEnd) => {
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({
    executablePath: await findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
  try {
    browser.on("disconnected", () => onEnd(words().engines.browserClosed));
    const page = await browser.newPage();
    await page.goto(url, { waitUntil: "commit" });
  } catch (error) {
    await browser.close();
    throw error;
  }
  return () => browser.close();
};

/** Runs a browser with an empty home folder, which goes when the browser does. */
function runInOwnHome(
  commandFor: (home: string) => [string, ...string[]],
  onEnd: (cause: string) => void,
  env: Record<string, string>,
): () => Promise<void> {
  const home = mkdtempSync(path.join(tmpdir(), "greengames-"));
  const folders = ["HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"];
  const homeEnv = Object.fromEntries(folders.map((name) => [name, home]));
  const running = startProgram(commandFor(home), onEnd, { ...homeEnv, ...env });
  running.stdout.resume();
  return async () => {
    await running.stop();
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  };
}

/** No first-run pages, and none of the traffic that a new profile starts by itself. */
const FIREFOX_PREFERENCES = {
  "app.normandy.enabled": false,
  "browser.aboutwelcome.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.update.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.proxy.type": 0,
};

export const launchFirefox: Launch = async (url, onEnd) => {
  const firefox = findFirefox();
  const preferences = Object.entries(FIREFOX_PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  const commandFor = (home: string): [string, ...string[]] => {
    writeFileSync(path.join(home, "user.js"), preferences.join(""));
    return [firefox, "--headless", "--no-remote", "--profile", home, url];
  };
  return runInOwnHome(commandFor, onEnd, { MOZ_CRASHREPORTER_DISABLE: "1" });
};

export const launchWebkit: Launch = async (url, onEnd) => {
  const installed = ["x86_64-linux-gnu", "aarch64-linux-gnu"].flatMap((system) =>
    ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"].map(
      (version) => `/usr/lib/${system}/${version}/MiniBrowser`,
    ),
  );
  const browser = findProgram("GREENGAMES_WEBKIT", ["MiniBrowser", ...installed], "webkit");
  const xvfb = findProgram("GREENGAMES_XVFB", ["xvfb-run"], "xvfb");
  return runInOwnHome(() => [xvfb, "--auto-servernum", browser, url], onEnd, {
    GDK_BACKEND: "x11",
    NO_AT_BRIDGE: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
};
