package dev.gridlog.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.spi.LoggingEvent;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class LoggingTest {
  @Test
  void aLineHoldsNoLinkAndNothingThatATerminalActsOn() {
    var logger = (ch.qos.logback.classic.Logger) LoggerFactory.getLogger("library");
    Exception cause = new IOException("GET /api/sessions/k7m2p9q4r8s3/export");
    LoggingEvent event =
        new LoggingEvent("", logger, Level.WARN, "/s/k7m2p9q4r8s3 \u001b[2J\nforged", cause, null);

    String written = new Logging.Line().doLayout(event);

    assertThat(written)
        .doesNotContain("k7m2p9q4r8s3", "\u001b")
        .contains("/api/sessions/ID/export");
    assertThat(written.lines().findFirst().orElseThrow())
        .endsWith("WARN  /s/ID <U+001B>[2J<U+000A>forged");
  }

  @Test
  void noPathGivesItsIdAway() {
    var logger = (ch.qos.logback.classic.Logger) LoggerFactory.getLogger("library");
    String paths = "/w/k7m2 /r/k7m2 /tv/k7m2 /embed/k7m2 /api/codes/k7m2 /api/pictures/k7m2";
    LoggingEvent event = new LoggingEvent("", logger, Level.WARN, paths, null, null);

    assertThat(new Logging.Line().doLayout(event)).contains(paths.replace("k7m2", "ID"));
  }
}
