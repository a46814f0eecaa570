import assert from "node:assert/strict";
import { test } from "node:test";
import { readTextFile } from "../../src/assets/pages/start/text-file.js";

const TEXT = "Rätsel\r\n# 4\\ 3\\";
const read = (bytes) => readTextFile(new Blob([bytes]));

test("a file reads the same in every encoding that editors save", async () => {
  const files = [TEXT, `\uFEFF${TEXT}`].flatMap((text) => [
    Buffer.from(text),
    Buffer.from(text, "utf16le"),
    Buffer.from(text, "utf16le").swap16(),
  ]);
  for (const bytes of [...files, Buffer.from(TEXT, "latin1")])
    assert.equal(await read(bytes), TEXT);
});

test("a picture or a huge file is refused with the reason", async () => {
  await assert.rejects(read(Buffer.from("\x89PNG\r\n\0\0\0", "latin1")), /not a text file/);
  await assert.rejects(read(Buffer.alloc(100 * 1024, "#")), /100 KB/);
});
