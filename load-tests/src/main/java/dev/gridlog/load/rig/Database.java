package dev.gridlog.load.rig;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A throw-away PostgreSQL, with its usual settings. */
public final class Database {
  private final String script = Rig.inRepository("scripts/throwaway-postgres").toString();
  private final Path folder;
  private final int port = Rig.freePort();

  public Database(Rig rig) throws IOException {
    folder = rig.newFolder("postgres");
    rig.atTheEnd(this::crash);
    start();
  }

  public void start() throws IOException {
    Rig.run(script, "start", folder.toString(), Integer.toString(port));
  }

  public void crash() {
    try {
      Rig.run(script, "stop", folder.toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public List<GridlogProcess> startNodes(Rig rig, int count) throws IOException {
    List<GridlogProcess> nodes = new ArrayList<>();
    while (nodes.size() < count) {
      nodes.add(
          new GridlogProcess(rig)
              .with("--db", "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=gridlog")
              .started());
    }
    return nodes;
  }

  /** Of all its processes that are alive. */
  public Duration cpu() {
    try {
      long pid = Long.parseLong(Files.readAllLines(folder.resolve("postmaster.pid")).get(0));
      return ProcessHandle.of(pid)
          .orElseThrow()
          .children()
          .map(Program::cpuOf)
          .reduce(Duration.ZERO, Duration::plus);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
