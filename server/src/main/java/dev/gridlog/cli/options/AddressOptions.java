package dev.gridlog.cli.options;

import dev.gridlog.game.text.Quote;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Says where a server listens. */
public final class AddressOptions {
  private static final int MAX_PORT = 65_535;

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      defaultValue = "${env:GRIDLOG_HOST:-127.0.0.1}",
      description = "Where to listen; 0.0.0.0 lets your network in. Default: ${DEFAULT-VALUE}")
  public String host;

  @Option(
      names = "--port",
      paramLabel = "PORT",
      defaultValue = "${env:GRIDLOG_PORT:-7070}",
      description = "0 picks a free port. Default: ${DEFAULT-VALUE}")
  private int port;

  @Option(
      names = "--base-path",
      paramLabel = "PATH",
      defaultValue = "${env:GRIDLOG_BASE_PATH:-/}",
      description =
          "The path under which everything is served, such as /games. Default: ${DEFAULT-VALUE}")
  private String basePath;

  public int port() {
    if (port < 0 || port > MAX_PORT) {
      throw new ParameterException(
          command.commandLine(), "--port must be from 0 to " + MAX_PORT + ", not " + port);
    }
    return port;
  }

  /** Empty, or with a slash at its start and none at its end. */
  public String basePath() {
    String path = ("/" + basePath).replaceFirst("^//", "/").replaceFirst("/$", "");
    if (!path.matches("(/[\\w~-][\\w.~-]*)*")) {
      throw new ParameterException(
          command.commandLine(),
          "--base-path must be a path of letters, digits and hyphens, such as /games, not "
              + Quote.of(basePath));
    }
    return path;
  }
}
