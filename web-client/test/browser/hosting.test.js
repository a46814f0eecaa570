import assert from "node:assert/strict";
import { test } from "node:test";
import { useApp, TINY } from "./fixture.js";
import { eventually, PHONE } from "./user.js";

const app = useApp();

test("the host locks the table, passes on the role, and removes a player", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const [ann, bob] = [await app.seat(session, "Ann"), await app.seat(session, "Bob")];
  await ann.button("Lock");
  await ann.page.getByRole("button", { name: "Unlock" }).waitFor();
  const cy = await app.visit(`/s/${session}`);
  await cy.button("Play");
  await eventually(() => cy.text("#join-problem"), /locked/);

  await ann.button("Manage Bob");
  await ann.button("Make host");
  await eventually(() => bob.texts("#players .note"), ["", "you · host"]);
  await ann.button("Become host");
  await ann.button("Manage Bob");
  await ann.button("Remove from the game");
  await eventually(() => bob.text("#toast"), "The host has taken your seat away.");
  await bob.page.getByRole("button", { name: "Join in" }).waitFor();
});

test("a public game is joined from the start page, and is then among my games", async () => {
  const ann = await app.openStartPage("Ann");
  await (await ann.optionsOf("Jigsaw")).getByLabel("List it for anyone to join").check();
  await ann.button("Play Jigsaw");
  await ann.seated();

  const bob = await app.visit("/", PHONE);
  await bob.page.getByRole("link", { name: "Join: Jigsaw, Ann" }).tap();
  await bob.sitDown("Bob");
  await bob.page.goto(app.server.url);
  await bob.page.getByRole("link", { name: /^Resume: Jigsaw 6×8/ }).tap();
  await bob.seated();
  await eventually(() => bob.texts("#players .name"), ["Ann", "Bob"]);
});

test("a code that was read aloud opens the game, and a seat link moves my seat", async () => {
  const { session } = await app.server.create({ puzzle: TINY });
  const ann = await app.visit("/");
  await ann.page.getByLabel("Join by code").fill(session.toUpperCase().replace(/.{4}/g, "$& "));
  await ann.keys("Enter");
  await ann.sitDown("Ann");
  await ann.button("Invite");
  await eventually(async () => (await ann.text("#code")).replaceAll(" ", ""), session);

  await ann.page.getByText("My seat", { exact: true }).click();
  const phone = await app.visit(
    await ann.page.getByLabel("Link", { exact: true }).inputValue(),
    PHONE,
  );
  await phone.seated();
  await eventually(() => phone.texts("#players .note"), ["you · host"]);
  assert.ok(!phone.page.url().includes("#"), "the token leaves the address bar");
});
