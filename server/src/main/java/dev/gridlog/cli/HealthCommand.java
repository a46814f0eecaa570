package dev.gridlog.cli;

import static java.util.Objects.requireNonNullElse;

import dev.gridlog.cli.options.AddressOptions;
import dev.gridlog.game.cli.ExitStatus;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** For a container, which has no curl. */
@Command(
    name = "health",
    description =
        "Exits with 0 if the server that listens there can store moves, and otherwise with 1.")
final class HealthCommand implements Callable<Integer> {
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  @Spec CommandSpec spec;
  @Mixin AddressOptions address = new AddressOptions();

  @Override
  public Integer call() throws InterruptedException {
    String url = null;
    try {
      url = Addresses.ownUrl(address.host, address.port()) + address.basePath() + "/healthz";
      HttpResponse<String> answer =
          HttpClient.newHttpClient()
              .send(
                  HttpRequest.newBuilder(URI.create(url)).timeout(PATIENCE).build(),
                  HttpResponse.BodyHandlers.ofString());
      spec.commandLine()
          .getOut()
          .println(answer.statusCode() == 200 ? "ok" : url + " answers " + answer.statusCode());
      return answer.statusCode() == 200 ? 0 : ExitStatus.NO_RESULT;
    } catch (IOException e) {
      spec.commandLine()
          .getOut()
          .println("no server answers at " + requireNonNullElse(url, address.host));
      return ExitStatus.NO_RESULT;
    }
  }
}
