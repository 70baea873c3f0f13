import { browserConnector } from "./browser.ts";
import { launchChromium, launchFirefox, launchWebkit } from "./launchers.ts";

export const connectChromium = browserConnector(launchChromium);
export const connectFirefox = browserConnector(launchFirefox);
export const connectWebkit = browserConnector(launchWebkit);
