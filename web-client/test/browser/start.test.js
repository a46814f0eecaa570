import assert from "node:assert/strict";
import { test } from "node:test";
import { useApp, TINY } from "./fixture.js";
import { eventually, launchBrowser, User, WHOLE_CHROMIUM } from "./user.js";

const app = useApp();

test("a pasted puzzle with a mistake is refused with its place, and can be mended", async () => {
  const ann = await app.openStartPage("Ann");
  await ann.page.locator("#puzzle").fill(TINY.replace("\\3", "\\33"));
  await ann.button("Play this puzzle");
  await eventually(
    () => ann.text("#problem"),
    "Row 2, column 1: a run of 2 cells cannot make the sum 33 across, only 3 to 17.Open it in the editor",
  );

  await ann.page.locator("#puzzle").fill(TINY);
  await ann.button("Play this puzzle");
  await ann.seated();
  await eventually(() => ann.text("#title"), "Kakuro 3×3");
});

const upload = (user, buffer) =>
  user.page.locator("#upload").setInputFiles({ name: "p.txt", mimeType: "text/plain", buffer });

test("a file that Notepad saved as UTF-16 starts a game", async () => {
  const ann = await app.openStartPage("Ann");
  const buffer = Buffer.from(`\uFEFF${TINY.replaceAll("\n", "\r\n")}\r\n`, "utf16le");
  await upload(ann, buffer);
  await ann.seated();
  const { state } = await app.server.look(ann.session);
  assert.equal(state.board.grid.join("\n"), TINY);
});

test("a Windows-1252 file keeps its letters, and starts a game", async () => {
  const ann = await app.openStartPage("Ann");
  // 0x96 is a dash in Windows-1252 alone.
  const titled = (grid) => Buffer.from(`R\xe4tsel \x96 f\xfcr Sonntag\r\n${grid}`, "latin1");
  const mistyped = TINY.replace("\\3", "\\33");
  await upload(ann, titled(mistyped));
  await ann.page.getByRole("button", { name: "Open it in the editor" }).waitFor();
  await eventually(
    () => ann.page.locator("#puzzle").inputValue(),
    `Rätsel – für Sonntag\n${mistyped}`,
  );

  await upload(ann, titled(TINY));
  await ann.seated();
  await eventually(() => ann.text("#title"), "Kakuro 3×3");
});

test("a picture or a huge file is refused with the reason", async () => {
  const ann = await app.openStartPage("Ann");
  await upload(ann, Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01", "latin1"));
  await eventually(() => ann.text("#problem"), "This is not a text file.");
  await upload(ann, Buffer.alloc(100 * 1024, "#"));
  await eventually(() => ann.text("#problem"), "This file has 100 KB, too much for a puzzle.");
});

const tokenOf = ({ page, session }) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `gridlog:token:${session}`);

test("Join by code keeps a link's seat and step, past a slash or a query", async () => {
  const { session, watch } = await app.server.create({ puzzle: TINY });
  const ann = await app.seat(session, "Ann");
  const phone = await app.visit("/");
  async function join(typed) {
    await phone.page.goto(app.server.url);
    await phone.page.getByLabel("Join by code").fill(typed);
    await phone.button("Join");
  }

  for (const [typed, path] of [
    [`gridlog.test/w/${watch}/`, `/w/${watch}`],
    [`https://gridlog.test/s/${session}?from=a/b`, `/s/${session}`],
    [` ${app.server.url}/r/${watch}/?x=1#2 `, `/r/${watch}#2`],
  ]) {
    await join(typed);
    await eventually(() => phone.page.url(), app.server.url + path);
  }
  await join(`${app.server.url}/s/${session}#seat=${await tokenOf(ann)}`);
  await phone.seated();
});

test("My games is current after Back, and drops a game that was deleted", async (t) => {
  // As people have it: Back shows the page that was left, without loading it again.
  const browser = await launchBrowser({
    executablePath: WHOLE_CHROMIUM,
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
  t.after(() => browser.close());
  const ann = await User.open(browser, app.server.url);
  // Playwright loses track of a page that comes back so, and DevTools does not.
  const devtools = await ann.context.newCDPSession(ann.page);
  const read = async (expression) =>
    (await devtools.send("Runtime.evaluate", { expression })).result.value;
  const mine = () => read(`document.querySelector("#mine-rows strong")?.textContent`);
  await ann.page.locator("#puzzle").fill(TINY);
  await read("window.wasLeft = true");
  await ann.button("Play this puzzle");
  await ann.seated();
  const { session } = ann;
  const headers = { Authorization: `Bearer ${await tokenOf(ann)}` };

  await read("history.back()");
  await eventually(mine, "Kakuro 3×3");
  await eventually(() => read("window.wasLeft"), true);

  await fetch(`${app.server.url}/api/sessions/${session}`, { method: "DELETE", headers });
  await read("location.reload()");
  await eventually(() => read(`localStorage.getItem("gridlog:games")`), "[]");
  await eventually(mine, undefined);
});

test("a Daily is listed when asked, and its invitation offers each address", async () => {
  const origins = ["http://192.168.1.20:7070", "http://10.8.0.2:7070"];
  const ann = await app.visit("/", undefined, (page) =>
    page.route("**/api/lan", (route) => route.fulfill({ json: { origins } })),
  );
  await (await ann.optionsOf("Kakuro")).getByLabel("List it").check();
  await ann.button("Daily Kakuro");
  await ann.seated();
  const { sessions } = await (await fetch(`${app.server.url}/api/lobby`)).json();
  assert.ok(sessions.some(({ session }) => session === ann.session));

  await ann.button("Invite");
  const link = () => ann.page.locator("#link").inputValue();
  await eventually(link, `${origins[0]}/s/${ann.session}`);
  const coded = ann.page.waitForRequest((request) => request.postData()?.includes(origins[1]));
  await ann.page.getByLabel("try another address").selectOption("10.8.0.2");
  assert.equal((await coded).postDataJSON().link, `${origins[1]}/s/${ann.session}`);
  await eventually(link, `${origins[1]}/s/${ann.session}`);
});
