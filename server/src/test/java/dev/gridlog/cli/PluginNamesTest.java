package dev.gridlog.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridlog.game.Decision;
import dev.gridlog.game.Game;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.Options;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.text.GameText;
import dev.gridlog.limits.Environment;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.state.Games;
import dev.gridlog.store.Store;
import dev.gridlog.store.sqlite.SqliteStore;
import dev.gridlog.testing.Auction;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Command;

/** A plug-in that takes one of Gridlog's own names stops the start, and is told which. */
class PluginNamesTest {
  @CommandType(name = "claim", help = "take a square")
  record Claim() {}

  @CommandType(name = "stop", help = "stop the wheel")
  record Stop() {}

  @Command(name = "verify")
  static final class Verify {}

  record WithDaily(boolean daily) implements Options<Object> {
    @Override
    public Decision<Object> create(RandomGenerator random) {
      throw new UnsupportedOperationException();
    }
  }

  /** An auction with one other command, and perhaps other options. */
  private record Plugin(Class<?> move, @Override List<Object> commands, Class<?> options)
      implements GamePlugin {
    Plugin(Class<?> move, List<Object> commands) {
      this(move, commands, new Auction().types().options());
    }

    @Override
    public Game<?, ?, ?> game() {
      Game<?, ?, ?> auction = new Auction();
      Game.Types<?, ?> types = withMove(auction.types());
      return (Game<?, ?, ?>)
          Proxy.newProxyInstance(
              Game.class.getClassLoader(),
              new Class<?>[] {Game.class},
              (proxy, method, arguments) ->
                  method.getName().equals("types") ? types : method.invoke(auction, arguments));
    }

    @SuppressWarnings("unchecked") // No game is made of them.
    private <E> Game.Types<?, E> withMove(Game.Types<?, E> types) {
      return new Game.Types<>((Class<? extends Options<E>>) options, move, types.events());
    }

    @Override
    public GameText text() {
      return new Auction();
    }
  }

  @TempDir Path folder;

  @Test
  void aCommandThatEveryGameHasIsRefusedInOneLine() {
    StringWriter errors = new StringWriter();

    int status =
        Gridlog.commandLine(List.of(new Plugin(Claim.class, List.of())))
            .setErr(new PrintWriter(errors, true))
            .execute("trial-run");

    assertThat(status).isEqualTo(2);
    assertThat(errors.toString().lines())
        .containsExactly(
            "gridlog: the game auction has a command named claim, which is one of Gridlog's own; rename it");
  }

  @Test
  void aRequestOfTheProtocolDoesNotSilentlyHideACommand() {
    Games games = new Games(List.of(new Plugin(Stop.class, List.of())));
    try (Store store = SqliteStore.open(folder)) {
      assertThatThrownBy(() -> Node.start(games, store, Environment.real()))
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("the game auction has a command named stop");
    }
  }

  @Test
  void aCommandOfTheProgramIsRefused() {
    List<GamePlugin> plugins = List.of(new Plugin(Stop.class, List.of(new Verify())));

    assertThatThrownBy(() -> Gridlog.commandLine(plugins))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("name is taken", "verify");
  }

  @Test
  void anOptionThatEveryGameHasIsRefused() {
    assertThatThrownBy(() -> new Games(List.of(new Plugin(Stop.class, List.of(), WithDaily.class))))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("has an option named daily");
  }
}
