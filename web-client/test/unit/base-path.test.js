import assert from "node:assert/strict";
import { test } from "node:test";
import { underBase } from "../../src/assets/base.js";
import { pathOfLink } from "../../src/assets/pages/start/typed-link.js";
import { rulesBrokenBy } from "../lint.js";

const script = (code) => [
  "games/load.js",
  `/* global id, underBase, addressAt */ void [id, underBase, addressAt]; ${code};`,
];

test("the linter refuses an address that would leave the base path", async () => {
  for (const [file, code] of [
    script('fetch("/api/games")'),
    script('location.assign("/")'),
    script("location.assign(`/s/${id}`)"),
    script("location.assign(`/${id}`)"),
    script("fetch(`${location.origin}/api/games`)"),
    script('fetch(location.origin + "/daily")'),
    script('location.pathname.split("/")'),
    script("document.cookie = `a=${id}; Path=/`"),
    ["pages/play/a.js", 'import "/assets/ui/dom.js";'],
    ["css/a.css", 'a { background: url("/assets/logo.svg"); }'],
    ["css/a.css", "a { --logo: url(/assets/logo.svg); }"],
    ["css/a.css", '@import "/assets/css/base.css";'],
  ])
    assert.deepEqual([code, await rulesBrokenBy(file, code)], [code, ["no-restricted-syntax"]]);
});

test("the linter allows paths that go through base.js, and other slashes", async () => {
  for (const [file, code] of [
    script("fetch(underBase(`/api/${id}`))"),
    script('fetch(addressAt(location.origin, "/daily"))'),
    script('fetch(`${id}/${id.split("/")}`)'),
    ["css/a.css", 'a { background: url("../logo.svg"); }'],
  ])
    assert.deepEqual([code, await rulesBrokenBy(file, code)], [code, []]);
});

test("a pasted link leads to its page under this server's base", () => {
  for (const [typed, path] of [
    ["http://host/games/w/abcd", "/w/abcd"],
    ["http://host/s/abcd#seat=x1", "/s/abcd#seat=x1"],
    ["host/games/r/abcd?talk=t1#7", "/r/abcd?talk=t1#7"],
    [" https://host/games/daily#a.b-c ", "/daily#a.b-c"],
    ["https://host/daily/s/abcd", "/s/abcd"],
  ])
    assert.equal(pathOfLink(typed), underBase(path));
});
