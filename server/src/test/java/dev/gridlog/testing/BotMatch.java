package dev.gridlog.testing;

import dev.gridlog.game.Bot;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Skill;
import dev.gridlog.game.Status;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.state.Games;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.seats.SeatCommand;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.Stream;

/** Two bots play one game by the real rules, on a clock that waits for nobody. */
public final class BotMatch {
  private static final PlayerId HOST = new PlayerId(1);

  private record Due(PlayerId bot, Object command, long at) {}

  private final PlayedLog log;
  private final Random random;
  private final PriorityQueue<Due> moves = new PriorityQueue<>(Comparator.comparing(Due::at));

  private BotMatch(PlayedLog log, long seed) {
    this.log = log;
    this.random = new Random(seed);
  }

  /** Whether the first skill takes a better place than the second. */
  public static boolean beats(
      GamePlugin plugin, Map<String, ?> options, Skill first, Skill second, long seed) {
    PlayedLog log = new PlayedLog(new Games(List.of(plugin)), plugin.game().name(), options, seed);
    log.join("Ann");
    Stream.of("bot " + first, "bot " + second, "start")
        .forEach(line -> log.send(HOST, log.parse(line)));
    log.send(HOST, new SeatCommand.Leave());
    Map<PlayerId, Integer> places = new BotMatch(log, seed).play();
    return places.get(new PlayerId(2)) < places.get(new PlayerId(3));
  }

  private Map<PlayerId, Integer> play() {
    log.state().seats().evening().bots().keySet().forEach(this::plan);
    while (log.state().status() == Status.PLAYING) {
      Due move = moves.poll();
      log.pass((move == null ? log.state().dueAt() : move.at()) - log.now());
      if (log.state().status() == Status.PLAYING) {
        log.send(move.bot(), move.command());
        plan(move.bot());
      }
    }
    return log.state().board().places();
  }

  private void plan(PlayerId bot) {
    SessionState state = log.state();
    Skill skill = state.seats().evening().bots().get(bot).skill();
    state
        .type()
        .game()
        .bot()
        .next(
            new Bot.Sight(state.view(bot), bot.toString(), skill, log.now()),
            random,
            TimeLimit.NONE)
        .ifPresent(it -> moves.add(new Due(bot, it.command(), log.now() + it.thinkingMillis())));
  }
}
