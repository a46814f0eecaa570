package dev.gridlog.load.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The peer, from {@code load-tests/colyseus}. Its packages are installed on first use. */
public final class ColyseusProcess extends ServerProcess {
  private final Path folder = Rig.inRepository("load-tests/colyseus");
  private final boolean batched;

  /** With {@code batched} it patches every 50 ms, its default, and otherwise after every move. */
  public ColyseusProcess(Rig rig, boolean batched) throws IOException {
    super(rig);
    this.batched = batched;
    if (!Files.exists(folder.resolve("node_modules"))) {
      // With --prefix, npm would miss the machine's settings, such as its proxy and certificates.
      Rig.runIn(folder, "npm", "ci", "--no-audit", "--no-fund");
    }
    start();
  }

  @Override
  List<String> command() {
    return List.of(
        "node",
        folder.resolve("server.js").toString(),
        Integer.toString(port()),
        batched ? "batched" : "");
  }
}
