package dev.gridlog.load.rig;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;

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

  /** A node that has yet to be started. */
  public GridlogProcess newNode(Rig rig) throws IOException {
    return new GridlogProcess(rig)
        .with("--db", "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=gridlog");
  }

  public int port() {
    return port;
  }

  /** Starts PgBouncer in transaction mode in front of it, and returns that port. */
  public int startPooler(Rig rig) throws IOException {
    Path home = rig.newFolder("pgbouncer");
    // It refuses to run as root.
    boolean isRoot = System.getProperty("user.name").equals("root");
    Files.setPosixFilePermissions(
        home, PosixFilePermissions.fromString(isRoot ? "rwxrwxrwx" : "rwx------"));
    int pooled = Rig.freePort();
    Path config =
        Files.writeString(
            home.resolve("pgbouncer.ini"),
            """
            [databases]
            postgres = host=127.0.0.1 port=%d user=gridlog
            [pgbouncer]
            listen_addr = 127.0.0.1
            listen_port = %d
            unix_socket_dir =
            auth_type = any
            pool_mode = transaction
            default_pool_size = 3
            server_round_robin = 1
            pidfile = %s/pid
            logfile = %3$s/log
            %s
            """
                .formatted(port, pooled, home, isRoot ? "user = postgres" : ""));
    rig.startDaemon(home.resolve("pid"), "pgbouncer", "-d", config.toString());
    return pooled;
  }

  /** Of all its processes that are alive. */
  public Duration cpu() {
    try {
      long pid = Long.parseLong(Files.readAllLines(folder.resolve("postmaster.pid")).get(0));
      return ProcessHandle.of(pid)
          .orElseThrow()
          .children()
          .map(ServerProcess::cpuOf)
          .reduce(Duration.ZERO, Duration::plus);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
