import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

const CLIENT = join(import.meta.dirname, "../..");

export const skip = process.platform === "win32" && "the examples are for a POSIX shell";

/** The shell blocks of a page of the docs that hold the text, in order. */
export function examplesIn(page, having = "127.0.0.1:7070/") {
  const text = readFileSync(join(CLIENT, "..", page), "utf8");
  const blocks = [...text.matchAll(/^```sh\n(.*?)^```/gms)].map((block) => block[1]);
  return blocks.filter((block) => block.includes(having));
}

/** Runs a block as it is printed, but for the port and the folder, and returns its output. */
export async function runExample(block, server) {
  const script = block
    .replaceAll("127.0.0.1:7070", `127.0.0.1:${server?.port}`)
    .replaceAll("./gridlog", "../gridlog")
    // That keeps wscat's input open. Here it is open anyway, for as long as a busy machine needs.
    .replaceAll(/^sleep \d+ \| (?=npx wscat)/gm, "");
  const PATH = [join(CLIENT, "node_modules/.bin"), process.env.PATH].join(delimiter);
  const options = { cwd: CLIENT, env: { ...process.env, PATH }, timeout: 180_000 };
  return (await promisify(execFile)("sh", ["-ec", script], options)).stdout;
}
