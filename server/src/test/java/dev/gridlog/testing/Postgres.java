package dev.gridlog.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Comparator;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A real PostgreSQL, which the tests of one JVM share, each in a schema of its own. A class that
 * registers it is skipped if the machine has none.
 */
public final class Postgres implements BeforeAllCallback {
  public static final Postgres SHARED = new Postgres();

  private static final int NOT_INSTALLED = 3;

  private Path folder;
  private int port;
  private boolean isRunning;
  private int schemas;

  private Postgres() {}

  @Override
  public void beforeAll(ExtensionContext context) throws IOException {
    if (folder == null) {
      folder = Files.createTempDirectory("gridlog-pg-");
      Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
    }
    if (!isRunning) {
      try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
        port = free.getLocalPort();
      }
      start();
      // A crash here ends only the processes, so what they have written needs no sync to last.
      execute(url(), "ALTER SYSTEM SET fsync = off");
      execute(url(), "SELECT pg_reload_conf()");
    }
  }

  public void start() throws IOException {
    int status = control("start");
    if (status == NOT_INSTALLED && !"true".equals(System.getenv("CI"))) {
      System.err.println("Skipped: install PostgreSQL to run the tests of several nodes");
      assumeTrue(false);
    }
    assertThat(status).as("the status of starting PostgreSQL, where 3 is not installed").isZero();
    isRunning = true;
  }

  public void crash() throws IOException {
    isRunning = false;
    control("stop");
  }

  private int control(String action) throws IOException {
    if (File.separatorChar == '\\') {
      return NOT_INSTALLED;
    }
    return new ProcessBuilder("../scripts/throwaway-postgres", action, folder.toString(), "" + port)
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start()
        .onExit()
        .join()
        .exitValue();
  }

  /** The URL of a schema with nothing in it. */
  public String emptyUrl() {
    String schema = "test" + ++schemas;
    execute(url(), "CREATE SCHEMA " + schema);
    return url() + "&currentSchema=" + schema;
  }

  private String url() {
    return "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=gridlog";
  }

  public static void execute(String url, String sql) {
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
  }

  private void remove() {
    try {
      crash();
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
