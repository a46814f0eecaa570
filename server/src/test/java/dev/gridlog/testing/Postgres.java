package dev.gridlog.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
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
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A real PostgreSQL for one class of tests, which are skipped if the machine has none. */
public final class Postgres implements BeforeAllCallback, AfterAllCallback {
  private static final int NOT_INSTALLED = 3;

  private Path folder;
  private int port;
  private int schemas;

  @Override
  public void beforeAll(ExtensionContext context) throws IOException {
    folder = Files.createTempDirectory("gridlog-pg-");
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    start();
  }

  public void start() throws IOException {
    int status = control("start");
    if (status == NOT_INSTALLED && !"true".equals(System.getenv("CI"))) {
      System.err.println("Skipped: install PostgreSQL to run the tests of several nodes");
      assumeTrue(false);
    }
    assertThat(status).as("the status of starting PostgreSQL, where 3 is not installed").isZero();
  }

  public void crash() throws IOException {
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

  @Override
  public void afterAll(ExtensionContext context) throws IOException {
    crash();
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }
}
