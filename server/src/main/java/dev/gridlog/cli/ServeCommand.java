package dev.gridlog.cli;

import static java.util.Objects.requireNonNullElse;

import dev.gridlog.cli.options.AddressOptions;
import dev.gridlog.cli.options.AgeConverter;
import dev.gridlog.cli.options.SizeConverter;
import dev.gridlog.cli.options.StoreLocation;
import dev.gridlog.cli.options.StoreOptions;
import dev.gridlog.cli.options.Variables;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.cli.ExitStatus;
import dev.gridlog.game.text.Quote;
import dev.gridlog.web.http.Settings;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "serve",
    description = "Runs the server until it is stopped.",
    footer = "%nEach option is also an environment variable, such as GRIDLOG_RATE_LIMIT.",
    sortOptions = false)
final class ServeCommand implements Callable<Integer> {

  enum Switch {
    ON,
    OFF
  }

  @Spec CommandSpec spec;

  @Mixin AddressOptions address = new AddressOptions();
  @Mixin StoreOptions where = new StoreOptions();

  @Option(
      names = "--db-listen",
      paramLabel = "URL",
      defaultValue = "${env:GRIDLOG_DB_LISTEN}",
      description = "The same database with no pooler between, to hear other nodes through.")
  @Nullable String dbListen;

  @Option(
      names = "--warm-up",
      paramLabel = "on|off",
      defaultValue = "${env:GRIDLOG_WARM_UP}",
      description =
          "Whether to play for a few seconds before listening. Default: on with PostgreSQL")
  @Nullable Switch warmUp;

  @Option(
      names = "--rate-limit",
      paramLabel = "on|off",
      defaultValue = "${env:GRIDLOG_RATE_LIMIT:-on}",
      description = "Whether to limit rates, and each address. Default: ${DEFAULT-VALUE}")
  Switch rateLimit;

  @Option(
      names = "--allow-origin",
      paramLabel = "URL",
      split = ",",
      defaultValue = "${env:GRIDLOG_ALLOW_ORIGIN}",
      description = "Another site whose pages may use this server, such as https://club.example.")
  List<String> allowedOrigins = new ArrayList<>();

  @Option(
      names = "--trust-proxy",
      defaultValue = "${env:GRIDLOG_TRUST_PROXY:-false}",
      description = "Take each client's address from X-Forwarded-For.")
  boolean trustProxy;

  @Option(
      names = "--erase-after",
      paramLabel = "AGE",
      converter = AgeConverter.class,
      defaultValue = "${env:GRIDLOG_ERASE_AFTER}",
      description = "Erase games that have been idle this long, such as 90d. Default: never")
  @Nullable Duration eraseAfter;

  @Option(
      names = "--uploads",
      paramLabel = "on|off",
      defaultValue = "${env:GRIDLOG_UPLOADS:-on}",
      description = "Whether players may bring their own pictures. Default: ${DEFAULT-VALUE}")
  Switch uploads;

  @Option(
      names = "--create-key",
      paramLabel = "SECRET",
      defaultValue = "${env:GRIDLOG_CREATE_KEY}",
      description =
          "Only those who know it can start, import or upload. Anyone with a link still plays.")
  @Nullable String createKey;

  @Option(
      names = "--max-store",
      paramLabel = "SIZE",
      converter = SizeConverter.class,
      defaultValue = "${env:GRIDLOG_MAX_STORE}",
      description =
          "Refuse new games once the store is this large, such as 2GB. Running ones go on.")
  @Nullable Long maxStore;

  private final List<GamePlugin> plugins;

  ServeCommand(List<GamePlugin> plugins) {
    this.plugins = plugins;
  }

  @Override
  public Integer call() throws InterruptedException {
    Settings settings = settings();
    StoreLocation location = where.location();
    dbListen = Variables.exact(spec, "--db-listen");
    Startup startup =
        new Startup(
            plugins,
            settings,
            location,
            dbListen,
            requireNonNullElse(maxStore, Long.MAX_VALUE),
            uploads == Switch.ON,
            warmUp == null ? location.database() != null : warmUp == Switch.ON,
            eraseAfter);
    try {
      startup.run(spec.commandLine().getOut());
    } catch (IOException e) {
      Gridlog.complain(spec.commandLine(), e);
      return ExitStatus.BAD_INPUT;
    }
    // Only a signal ends the server, by way of the shutdown hook.
    new CountDownLatch(1).await();
    return 0;
  }

  private Settings settings() {
    createKey = Variables.exact(spec, "--create-key");
    if (createKey != null && !createKey.matches("[ -~]*[!-~][ -~]*")) {
      throw new ParameterException(
          spec.commandLine(),
          "--create-key must be some ASCII text; leave it out to let anyone start games");
    }
    for (String origin : allowedOrigins) {
      if (!origin.strip().matches("(?i)https?://[^/*\\s]+/?")) {
        throw new ParameterException(
            spec.commandLine(),
            "--allow-origin must be a scheme and a host, such as https://club.example, not "
                + Quote.of(origin));
      }
    }
    return new Settings(
        address.host,
        address.port(),
        address.basePath(),
        rateLimit == Switch.ON,
        allowedOrigins,
        trustProxy,
        createKey == null ? null : createKey.strip(),
        Settings.connectionsForHeap(),
        Settings.PING_INTERVAL);
  }
}
