package dev.gridlog.boggle.rules;

import dev.gridlog.boggle.state.BoggleEvent;
import dev.gridlog.boggle.state.BoggleEvent.Created;
import dev.gridlog.boggle.state.Dice;
import dev.gridlog.game.DailyPuzzles;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Options;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The first round's tiles are stored, since a deal depends on the word list. */
record DailyBoggle(Dealer dealer) implements DailyPuzzles<BoggleEvent> {
  @Override
  public @Nullable Object kindOf(Options<BoggleEvent> options, long day) {
    Created it = ((BoggleOptions) options).created();
    boolean isUsual =
        it.grid() == null
            && it.size() == 4
            && it.dice() == Dice.usualFor(4, it.wordsIn())
            && it.minLength() == 3
            && it.everyday() == null;
    return isUsual ? it.wordsIn() : null;
  }

  @Override
  public Decision<BoggleEvent> make(
      Options<BoggleEvent> options, long day, RandomGenerator random) {
    Created rules = ((BoggleOptions) options).created();
    return Decision.<BoggleEvent, Created>computed(
            Created.class,
            limit -> List.of(rules.withGrid(dealer.deal(rules, 1).tiles())),
            any -> {})
        .slowly(options);
  }

  @Override
  public BoggleEvent playedBy(Options<BoggleEvent> options, BoggleEvent stored) {
    return ((BoggleOptions) options).created().withGrid(((Created) stored).grid());
  }
}
