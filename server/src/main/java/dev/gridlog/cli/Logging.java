package dev.gridlog.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.LayoutBase;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.spi.ContextAwareBase;
import dev.gridlog.game.text.Quote;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;

/** Sets Logback up, in code, since reading XML would add a third of a second to every start. */
public final class Logging extends ContextAwareBase implements Configurator {
  /** Each path in which an id or a code comes next. */
  private static final Pattern LINK =
      Pattern.compile("/(s|w|r|tv|embed|sessions|api/codes|api/pictures)/[\\w%-]+");

  @Override
  public ExecutionStatus configure(LoggerContext logs) {
    // Logback's own set-up then reads the operator's file.
    if (System.getProperty("logback.configurationFile") != null) {
      return ExecutionStatus.INVOKE_NEXT_IF_ANY;
    }
    ConsoleAppender<ILoggingEvent> console = new ConsoleAppender<>();
    console.setContext(logs);
    // Standard output is for results.
    console.setTarget("System.err");
    LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
    encoder.setLayout(new Line());
    console.setEncoder(encoder);
    console.start();
    logs.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(console);
    logs.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.WARN);
    logs.getLogger("dev.gridlog").setLevel(Level.INFO);
    // Gridlog reports a failed start or a failing database itself, in one line.
    List.of("io.javalin", "org.flywaydb", "com.zaxxer.hikari", "org.sqlite")
        .forEach(name -> logs.getLogger(name).setLevel(Level.OFF));
    // It warns that some meters are older than the registry. Nothing has been counted by then.
    logs.getLogger("io.micrometer.core.instrument.composite").setLevel(Level.ERROR);
    return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
  }

  /** A library's warning may quote a request, with a link or control characters in it. */
  static final class Line extends LayoutBase<ILoggingEvent> {
    @Override
    public String doLayout(ILoggingEvent event) {
      Stream<String> lines =
          Stream.of(
              "%1$tF %1$tT %2$-5s %3$s"
                  .formatted(event.getTimeStamp(), event.getLevel(), event.getFormattedMessage()));
      if (event.getThrowableProxy() != null) {
        lines =
            Stream.concat(
                lines,
                ThrowableProxyUtil.asString(event.getThrowableProxy())
                    .lines()
                    .map(line -> "  " + line.strip()));
      }
      return lines
          .map(
              line ->
                  Quote.harmless(LINK.matcher(line).replaceAll("/$1/ID")) + System.lineSeparator())
          .collect(Collectors.joining());
    }
  }
}
