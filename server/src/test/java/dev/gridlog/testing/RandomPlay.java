package dev.gridlog.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.state.Games;
import dev.gridlog.state.seats.Seats;
import dev.gridlog.testing.PlayedLog.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One seeded game. Up to four players send a game's typed lines at random, undo, redo, rewind,
 * chat, join and leave; time passes, and now and then the game is copied. A line that is refused is
 * passed over. With an even seed, the game is sealed.
 */
final class RandomPlay {
  private static final int TURNS = 80;
  private static final List<String> NAMES = List.of("Ann", "Bob", "Cat", "Dan");
  private static final List<String> SEAT_LINES =
      List.of("leave", "claim", "chat hi", "{kick,release,promote} p{1,2,3,4}");
  private static final Pattern CHOICE = Pattern.compile("\\{([^}]*)}");

  final PlayedLog log;
  private final List<String> lines;
  private final Random random;

  RandomPlay(Games games, String game, Map<String, ?> options, List<String> lines, long seed) {
    Map<String, Object> all = new HashMap<>(options);
    if (seed % 2 == 0) {
      all.put("sealed", true);
    }
    this.log = new PlayedLog(games, game, all, seed);
    this.lines = lines;
    this.random = new Random(seed);
  }

  PlayedLog toTheEnd() {
    checkingEachEvent(step -> {});
    return log;
  }

  void checkingEachEvent(Consumer<Step> check) {
    run(check, first -> {});
  }

  /** The check is given a turn's first event, once all its events are in the log. */
  void checkingEachTurn(Consumer<Step> check) {
    run(step -> {}, check);
  }

  private void run(Consumer<Step> ofEvent, Consumer<Step> ofTurn) {
    List<Step> steps = new ArrayList<>();
    log.onEachEvent(ofEvent.andThen(steps::add));
    for (int turn = 0; turn < TURNS; turn++) {
      log.pass(random.nextInt(500));
      steps.clear();
      try {
        takeATurn();
      } catch (Refusal e) {
        assertThat(steps).as("events before the refusal: %s", e.getMessage()).isEmpty();
      }
      steps.stream().findFirst().ifPresent(ofTurn);
    }
  }

  private void takeATurn() {
    Seats seats = log.state().seats();
    List<PlayerId> seated = seats.inUse().keySet().stream().filter(seats::isSeated).toList();
    Long due = log.state().dueAt();
    int percent = random.nextInt(100);
    if (seated.isEmpty() || percent < (seated.size() == 1 ? 40 : 4)) {
      List<String> absent = new ArrayList<>(NAMES);
      seated.forEach(player -> absent.remove(seats.names().get(player)));
      if (!absent.isEmpty()) {
        log.join(oneOf(absent));
      }
    } else if (percent < 70) {
      send(oneOf(seated), oneOf(lines));
    } else if (percent < 88) {
      send(oneOf(seated), "{undo,undo,redo}");
    } else if (percent < 91) {
      send(oneOf(seated), "rewind " + (1 + random.nextLong(log.state().seq())));
    } else if (percent < 97) {
      send(oneOf(seated), oneOf(SEAT_LINES));
    } else if (percent < 99) {
      log.pass(due == null ? 60_000 : due - log.now());
    } else {
      log.reopen();
    }
  }

  private void send(PlayerId by, String pattern) {
    String line =
        CHOICE
            .matcher(pattern)
            .replaceAll(it -> Matcher.quoteReplacement(oneOf(List.of(it.group(1).split(",", -1)))));
    log.send(by, log.parse(line));
  }

  private <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
