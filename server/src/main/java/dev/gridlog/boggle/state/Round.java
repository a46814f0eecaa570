package dev.gridlog.boggle.state;

import static java.util.Objects.requireNonNull;

import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.state.BoggleEvent.*;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.view.View;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.OrderedPMap;

/**
 * The round that is under way, or that ended last; number 0 before the first.
 *
 * @param appeals for each word that the list lacks, those who ask for it
 * @param gridLost whether the first round's tiles were typed in, and this copy of the game lacks
 *     them
 * @param rivals those who were seated at its end
 */
public record Round(
    int number,
    @Nullable RoundStarted deal,
    @Nullable RoundEnded end,
    OrderedPMap<String, List<PlayerId>> appeals,
    boolean gridLost,
    List<PlayerId> rivals) {

  static Round cleared(int number) {
    return new Round(number, null, null, OrderedPMap.empty(), false, List.of());
  }

  Round next(RoundStarted dealt) {
    return new Round(number + 1, dealt, null, OrderedPMap.empty(), false, List.of());
  }

  Round ended(RoundEnded event, List<PlayerId> seated) {
    return new Round(number, deal, event, appeals, false, seated);
  }

  Round withGridLost() {
    return new Round(number, deal, end, appeals, true, rivals);
  }

  Round withAppeal(String word, PlayerId player) {
    List<PlayerId> all = Stream.concat(appellants(word).stream(), Stream.of(player)).toList();
    return new Round(number, deal, end, appeals.plus(word, all), gridLost, rivals);
  }

  Round withoutAppeal(String word) {
    return new Round(number, deal, end, appeals.minus(word), gridLost, rivals);
  }

  public List<PlayerId> appellants(String word) {
    return appeals.getOrDefault(word, List.of());
  }

  public Grid grid() {
    return Grid.of(requireNonNull(deal).tiles());
  }

  void show(View board, boolean hidesTiles) {
    board.flag("gridLost", gridLost);
    if (deal != null) {
      board
          .put("tiles", hidesTiles ? null : deal.tiles())
          .put("wordCount", deal.wordCount())
          .put("possiblePoints", deal.possiblePoints())
          .put("everydayCount", deal.everydayCount());
    }
    if (end != null) {
      board
          .put("missed", end.missed())
          .put("missedEveryday", end.everyday())
          .put("spellings", end.spellings());
    }
    board.put("appeals", appeals.isEmpty() ? null : appeals);
  }
}
