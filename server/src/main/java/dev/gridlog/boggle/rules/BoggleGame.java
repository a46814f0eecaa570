package dev.gridlog.boggle.rules;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.state.BoggleEvent;
import dev.gridlog.boggle.state.BoggleEvent.*;
import dev.gridlog.boggle.state.BoggleState;
import dev.gridlog.boggle.state.FoundWord;
import dev.gridlog.boggle.state.ScoresView;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.game.Bot;
import dev.gridlog.game.Context;
import dev.gridlog.game.DailyPuzzles;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Review;
import dev.gridlog.game.SnapshotForm;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.contest.HelpUsed;
import dev.gridlog.game.undo.UndoCommand;
import dev.gridlog.game.undo.UndoableGame;
import dev.gridlog.game.view.Patch;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Everyone hunts for words on one board, in secret. {@link BoggleRules} decides. */
public final class BoggleGame
    implements UndoableGame<BoggleState, BoggleCommand, BoggleEvent, FoundWord> {
  private final BoggleRules rules;
  private final Dealer dealer;
  private final Bot bot;
  private final Consumer<Language> prefetch;

  /**
   * Makes the game.
   *
   * @param vocabularies may wait while the words are loaded
   * @param prefetch is told when a game opens, so that the words can be ready before its round
   * @param chance deals the boards of games that have no seed; thread-safe
   */
  public BoggleGame(
      Function<Language, Vocabulary> vocabularies,
      Consumer<Language> prefetch,
      RandomGenerator chance) {
    this.dealer = new Dealer(vocabularies, chance);
    this.rules = new BoggleRules(vocabularies, dealer);
    this.prefetch = prefetch;
    this.bot = new BoggleBot(vocabularies);
  }

  @Override
  public Bot bot() {
    return bot;
  }

  @Override
  public String name() {
    return "boggle";
  }

  @Override
  public Types<BoggleCommand, BoggleEvent> types() {
    return new Types<>(BoggleOptions.class, BoggleCommand.class, BoggleEvent.class);
  }

  @Override
  public Class<FoundWord> writes() {
    return FoundWord.class;
  }

  @Override
  public BoggleState start(BoggleEvent created) {
    prefetch.accept(((Created) created).wordsIn());
    return BoggleState.of((Created) created);
  }

  @Override
  public Decision<BoggleEvent> decide(BoggleState state, BoggleCommand command, Context context) {
    return rules.decide(state, command, context);
  }

  @Override
  public BoggleState evolve(BoggleState state, BoggleEvent event, Stamp stamp) {
    return state.after(event, stamp);
  }

  @Override
  public SnapshotForm<BoggleState, ?> snapshots() {
    return SnapshotForm.ofWholeState(3, BoggleState.class);
  }

  @Override
  public Decision<BoggleEvent> decideDue(BoggleState state) {
    return rules.decideDue(state);
  }

  @Override
  public @Nullable FoundWord writeOf(BoggleEvent event, PlayerId by) {
    return event instanceof WordFound found ? found.write() : null;
  }

  @Override
  public BoggleState write(BoggleState state, List<FoundWord> writes, Stamp stamp) {
    return state.with(state.scores().write(stamp.player(), writes));
  }

  @Override
  public void patchWrites(
      BoggleState before, BoggleState after, List<FoundWord> writes, Stamp stamp, Patch patch) {
    new ScoresView(before.scores())
        .patchTo(new ScoresView(after.scores()), writes, stamp.player(), patch);
  }

  @Override
  public void allow(BoggleState state, UndoCommand command, Context context) {
    BoggleRules.allow(state, command);
  }

  /** A teammate may have found a word since it was withdrawn. */
  @Override
  public List<FoundWord> thatFit(
      BoggleState state, UndoCommand command, List<FoundWord> writes, PlayerId by) {
    return writes.stream()
        .filter(it -> it.points() == null || !state.scores().sideHas(by, it.word()))
        .toList();
  }

  @Override
  public Object boardOf(BoggleState state, PlayerId player) {
    return List.of(player, state.round().number());
  }

  @Override
  public BoggleOptions optionsOf(BoggleEvent created) {
    Created it = (Created) created;
    return new BoggleOptions(
        it.size(),
        it.dice(),
        null,
        it.seconds(),
        it.minLength(),
        it.rounds(),
        it.cancelShared(),
        null,
        it.language(),
        it.everyday(),
        it.teams(),
        it.target());
  }

  @Override
  public BoggleCommand commandOf(BoggleEvent event, Stamp stamp) {
    if (event instanceof WordFound found) {
      return new BoggleCommand.Word(found.word());
    } else if (event instanceof WordAppealed appeal) {
      return new BoggleCommand.Appeal(appeal.word());
    } else if (event instanceof WordAccepted it) {
      return new BoggleCommand.Accept(
          it.word(), it.players().stream().reduce((first, last) -> last).orElse(null));
    } else if (event instanceof BoggleEvent.TeamJoined it) {
      return new BoggleCommand.Team(it.team(), it.player());
    } else if (event instanceof CountdownStarted countdown) {
      return new BoggleCommand.Start(stamp.secondsUntil(countdown.startsAt()));
    } else if (event instanceof RoundStarted) {
      return new BoggleCommand.Start(0);
    }
    return event instanceof RoundEnded
        ? new BoggleCommand.Finish()
        : new BoggleCommand.Pause(event instanceof RoundPaused);
  }

  @Override
  public Review<BoggleState> review(BoggleState first) {
    return new BoggleReview();
  }

  @Override
  public DailyPuzzles<BoggleEvent> dailyPuzzles() {
    return new DailyBoggle(dealer);
  }

  @Override
  public HelpUsed helpIn(BoggleEvent event) {
    return event instanceof WordAccepted ? HelpUsed.HINTS : HelpUsed.NONE;
  }
}
