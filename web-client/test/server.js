import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const JAR = fileURLToPath(new URL("../../server/target/gridlog.jar", import.meta.url));
const LIGHTS = fileURLToPath(new URL("../../examples/lights/target/lights.jar", import.meta.url));
const OPTIONS = fileURLToPath(new URL("../../deploy/jvm.options", import.meta.url));
const JAVA = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "java") : "java";

/** The archive of classes that `./gridlog serve` leaves beside the jar, unless it is out of date. */
function archiveOption() {
  const archive = JAR.replace(/jar$/, "jsa");
  const made = statSync(archive, { throwIfNoEntry: false });
  return made?.size && made.mtimeMs >= statSync(JAR).mtimeMs
    ? [`-XX:SharedArchiveFile=${archive}`]
    : [];
}

/** The real jar on loopback, with a data folder of its own. */
export class Server {
  port = 0;
  #folder = mkdtempSync(join(tmpdir(), "gridlog-"));
  #process;
  #flags = [];
  #program = ["-jar", JAR];

  static async start(...flags) {
    const server = new Server();
    server.#flags = flags;
    await server.restart();
    return server;
  }

  /** With the example game on the class path, beside the jar. */
  static async startWithLights() {
    const server = new Server();
    server.#program = ["-cp", [JAR, LIGHTS].join(delimiter), "dev.gridlog.cli.Gridlog"];
    await server.restart();
    return server;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  async restart(...moreFlags) {
    this.#flags.push(...moreFlags);
    const options = [`@${OPTIONS}`, ...archiveOption(), "-XX:TieredStopAtLevel=1"];
    // SQLite unpacks its library to the temporary folder, and a killed server leaves it there.
    options.push(`-Djava.io.tmpdir=${this.#folder}`);
    const serve = ["serve", "--port", `${this.port}`, "--data", join(this.#folder, "data")];
    this.#process = spawn(JAVA, [...options, ...this.#program, ...serve, ...this.#flags], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface(this.#process.stdout)) {
      const ready = /ready at http:\/\/127\.0\.0\.1:(\d+)/.exec(line);
      if (ready) return void (this.port = Number(ready[1]));
    }
    throw new Error("the server did not start");
  }

  async kill(signal = "SIGKILL") {
    if (this.#process.kill(signal)) await once(this.#process, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async create(options, game = "kakuro") {
    const body = JSON.stringify({ game, options });
    return (await fetch(`${this.url}/api/sessions`, { method: "POST", body })).json();
  }

  /** The `state` frame, as a spectator sees it. */
  async look(id) {
    return (await fetch(`${this.url}/api/sessions/${id}`)).json();
  }

  async digits(id) {
    const cells = Object.entries((await this.look(id)).state.board.cells);
    return Object.fromEntries(cells.flatMap(([cell, { digit }]) => (digit ? [[cell, digit]] : [])));
  }
}
