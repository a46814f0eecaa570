import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Builder } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

/**
 * @typedef {object} Setup
 * @property {{width: number, height: number, touch: boolean}} device
 * @property {string} proxy its host and port
 * @property {string} folder for downloads, and whatever else the browser writes
 * @property {(step: () => unknown) => void} atEnd takes what stops a process, once the browser has quit
 */

/**
 * All that differs between the engines. Each is given its programs' paths, so Selenium fetches none.
 * @type {Record<string, {hasTouch: boolean, launch: (setup: Setup) => Promise<WebDriver>}>}
 */
export const ENGINES = {
  chromium: { hasTouch: true, launch: launchChromium },
  firefox: { hasTouch: true, launch: launchFirefox },
  webkit: { hasTouch: false, launch: launchWebKit },
};

async function launchChromium({ device, proxy, folder }) {
  const { width, height, touch } = device;
  const options = new chrome.Options()
    .setChromeBinaryPath(program("CHROMIUM", "chromium"))
    .addArguments("--headless", "--disable-quic", "--disable-component-update")
    .addArguments(`--proxy-server=${proxy}`, "--accept-lang=en-US")
    .setMobileEmulation({ deviceMetrics: { width, height, touch, mobile: touch, pixelRatio: 1 } });
  if (process.getuid?.() === 0) options.addArguments("--no-sandbox");
  const service = new chrome.ServiceBuilder(program("CHROMEDRIVER", "chromedriver"));
  const driver = chrome.Driver.createSession(
    options,
    service.setEnvironment(environmentFor(folder)).build(),
  );
  // Without this, a download over plain HTTP is held until the person agrees to keep it.
  await driver.setDownloadPath(folder);
  return driver;
}

async function launchFirefox({ device, proxy, folder }) {
  const options = new firefox.Options()
    .setBinary(program("FIREFOX", "firefox-esr", "firefox"))
    .addArguments("--headless")
    .setProxy({ proxyType: "manual", httpProxy: proxy, sslProxy: proxy })
    .setPreference("network.proxy.failover_direct", false)
    .setPreference("browser.download.folderList", 2)
    .setPreference("browser.download.dir", folder)
    .setPreference("browser.download.alwaysOpenPanel", false)
    .enableBidi();
  if (device.touch) {
    const coarse = 1;
    options
      .setPreference("dom.w3c_touch_events.enabled", 1)
      .setPreference("ui.primaryPointerCapabilities", coarse)
      .setPreference("ui.allPointerCapabilities", coarse);
  }
  const service = new firefox.ServiceBuilder(program("GECKODRIVER", "geckodriver"));
  const driver = firefox.Driver.createSession(
    options,
    service.setEnvironment(environmentFor(folder)).build(),
  );
  // A window cannot be as narrow as a phone.
  const viewport = { width: device.width, height: device.height };
  const params = { context: await driver.getWindowHandle(), viewport };
  await (await driver.getBidi()).send({ method: "browsingContext.setViewport", params });
  return driver;
}

/** It has no headless mode, so each browser gets a display of its own. */
async function launchWebKit({ device, proxy, folder, atEnd }) {
  const path = program("WEBKITWEBDRIVER", "WebKitWebDriver");
  const screen = ["-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"];
  const display = spawn(program("XVFB", "Xvfb"), screen, { stdio: ["ignore", "pipe", "ignore"] });
  atEnd(() => display.kill());
  const [number] = await once(display.stdout, "data");
  // GTK's padding would keep the window wider than a phone.
  const theme = join(folder, ".config", "gtk-3.0");
  mkdirSync(theme, { recursive: true });
  writeFileSync(join(theme, "gtk.css"), "* { min-width: 0; padding: 0; margin: 0; }");
  const port = await findFreePort();
  const service = new DriverService(path, {
    port,
    loopback: true,
    args: [`--port=${port}`, "--host=127.0.0.1"],
    env: { ...environmentFor(folder), DISPLAY: `:${parseInt(number)}`, GDK_BACKEND: "x11" },
  });
  atEnd(() => service.kill());
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({
      browserName: "MiniBrowser",
      // The standard capability would leave WebSockets out.
      "webkitgtk:browserOptions": { args: ["--automation", `--proxy=http://${proxy}`] },
    })
    .build();
  const bars = await driver.executeScript("return outerHeight - innerHeight");
  const size = { width: device.width, height: device.height + bars };
  await driver.manage().window().setRect(size);
  return driver;
}

function environmentFor(folder) {
  // It is about noon there, so the Daily does not change during a run.
  const hoursBehind = new Date().getUTCHours() - 12;
  return {
    ...process.env,
    HOME: folder,
    TMPDIR: folder,
    XDG_CONFIG_HOME: join(folder, ".config"),
    LANGUAGE: "en_US",
    TZ: `Etc/GMT${hoursBehind < 0 ? "" : "+"}${hoursBehind}`,
  };
}

/** The program that a variable names, or else the first of these on the PATH. */
function program(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? paths.find(existsSync);
  assert.ok(path, `install ${names[0]} as CONTRIBUTING.md says, or set ${variable} to its path`);
  return path;
}
