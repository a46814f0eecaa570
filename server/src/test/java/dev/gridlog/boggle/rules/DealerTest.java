package dev.gridlog.boggle.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.state.BoggleEvent;
import dev.gridlog.boggle.state.Dice;
import dev.gridlog.boggle.words.Vocabulary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DealerTest {
  /** Every three letters that begin with a letter up to this one. Few are everyday words. */
  private static Vocabulary threeLetters(char lastInitial) {
    List<String> words = new ArrayList<>();
    for (char first = 'a'; first <= lastInitial; first++) {
      for (int rest = 0; rest < 26 * 26; rest++) {
        words.add("" + first + (char) ('a' + rest / 26) + (char) ('a' + rest % 26));
      }
    }
    return new Vocabulary(Language.EN, words);
  }

  /** The thirty boards that a seed can deal for a round. The daily puzzle depends on them. */
  private static List<Grid> rolls(long seed, int round) {
    Random random = new Random(seed * 1_000_003 + round);
    return Stream.generate(() -> Dice.NEW.roll(4, random)).limit(30).toList();
  }

  @ParameterizedTest
  @ValueSource(chars = {'c', 'z'})
  void dealsTheFirstBoardWithTwoEverydayWordsATileOrElseTheBest(char lastInitial) {
    Vocabulary words = threeLetters(lastInitial);
    Dealer dealer = new Dealer(language -> words, new Random(0));
    Comparator<Grid> byEverydayWords =
        Comparator.comparingLong(
            grid ->
                words.wordsOn(grid, 3).stream()
                    .filter(it -> it.isEveryday() && !it.isRude())
                    .limit(32)
                    .count());
    for (long seed = 1; seed <= 8; seed++) {
      BoggleEvent.Created settings =
          new BoggleEvent.Created(
              4, Dice.NEW, 0, 3, 2, true, null, null, seed, null, null, null, null);

      assertThat(dealer.deal(settings, 2).tiles())
          .isEqualTo(Collections.max(rolls(seed, 2), byEverydayWords).toRows());
    }
  }

  @ParameterizedTest
  @EnumSource(value = Dice.class, names = "OWN", mode = EnumSource.Mode.EXCLUDE)
  void everyBoxFillsItsSquare(Dice dice) {
    Random random = new Random(1);
    List<String> faces =
        Stream.generate(() -> dice.roll(dice.usualSize(), random))
            .limit(200)
            .flatMap(grid -> grid.tiles().stream())
            .toList();

    assertThat(faces)
        .allMatch(face -> face.matches("[a-z]{0,2}"))
        .contains(dice == Dice.MIX ? "q" : "qu");
    assertThat(faces.contains("")).isEqualTo(dice == Dice.SUPER);
  }

  @Test
  void anyDieMayLandInAnyCell() {
    Random random = new Random(1);

    assertThat(Stream.generate(() -> Dice.NEW.roll(4, random).tiles().get(0)).limit(100).distinct())
        .hasSizeGreaterThan(6);
  }

  @Test
  void theWordsAreAskedForAsSoonAsAGameOpens() {
    AtomicInteger asked = new AtomicInteger();
    BoggleGame game =
        new BoggleGame(language -> null, language -> asked.incrementAndGet(), new Random(1));

    game.start(
        new BoggleEvent.Created(
            4, Dice.NEW, 0, 3, 1, true, null, null, null, null, null, null, null));

    assertThat(asked).hasValue(1);
  }
}
