package dev.gridlog.jigsaw.rules;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.jigsaw.state.JigsawEvent;
import dev.gridlog.jigsaw.state.JigsawEvent.GroupDeduced;
import dev.gridlog.jigsaw.state.JigsawEvent.Hinted;
import dev.gridlog.jigsaw.state.JigsawEvent.PieceMoved;
import dev.gridlog.jigsaw.state.JigsawEvent.PiecesArranged;
import dev.gridlog.jigsaw.table.Advice;
import dev.gridlog.jigsaw.table.Arrangements;
import dev.gridlog.jigsaw.table.Drops;
import dev.gridlog.jigsaw.table.Groups;
import dev.gridlog.jigsaw.table.Pose;
import dev.gridlog.jigsaw.table.Spot;
import dev.gridlog.jigsaw.table.Table;
import dev.gridlog.jigsaw.text.Wording;
import dev.gridlog.protocol.Phrase;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;

/** The rules of the free table, where a piece can be put anywhere. */
record TableRules(Table table) {
  Decision<JigsawEvent> decide(JigsawCommand command, Context context) {
    if (command instanceof JigsawCommand.Move move) {
      return move(move);
    } else if (command instanceof JigsawCommand.Gather gather) {
      return arrange(() -> Arrangements.gather(groups(), Boolean.TRUE.equals(gather.edges())));
    } else if (command instanceof JigsawCommand.Spread) {
      return arrange(() -> Arrangements.spread(groups(), new Random(context.at())));
    } else if (command instanceof JigsawCommand.Hint) {
      return Decision.computed(Hinted.class, limit -> List.of(hint()), this::requirePieces);
    } else if (command instanceof JigsawCommand.Step || command instanceof JigsawCommand.Solve) {
      int most = command instanceof JigsawCommand.Step ? 1 : Integer.MAX_VALUE;
      return Decision.computed(GroupDeduced.class, limit -> steps(most), this::requireHead);
    }
    throw new Refusal(
        BAD_REQUEST, phrase("this jigsaw is on a table, where pieces are put down with move"));
  }

  private Groups groups() {
    return table.groups();
  }

  private Decision<JigsawEvent> move(JigsawCommand.Move move) {
    int turn = requireNonNullElse(move.turn(), groups().poseOf(move.piece()).turn());
    Pose to = new Pose(move.x(), move.y(), turn);
    List<String> others = move.others();
    Drops drops = new Drops(groups());
    List<Spot> spots =
        others.isEmpty() ? drops.drop(move.piece(), to) : drops.shift(move.piece(), to, others);
    return Decision.unless(
        spots.stream().allMatch(spot -> spot.equals(table.spotOf(spot.piece()))),
        new PieceMoved(move.piece(), to, others.isEmpty() ? null : others, spots));
  }

  private Decision<JigsawEvent> arrange(Supplier<List<Spot>> work) {
    return Decision.computed(
        PiecesArranged.class,
        limit -> {
          List<Spot> spots = work.get();
          return spots.isEmpty() ? List.of() : List.of(new PiecesArranged(spots));
        },
        this::requireLoosePieces);
  }

  private void requireLoosePieces(PiecesArranged event) {
    Set<String> seen = new HashSet<>();
    for (Spot spot : event.spots()) {
      if (spot.at() == null
          || spot.on() != null
          || !groups().isLoose(spot.piece())
          || !seen.add(spot.piece())) {
        throw new Refusal(
            BAD_REQUEST, phrase("it may only move loose pieces, and each of them once"));
      }
      table.pieces().setup().requireOnTable(spot.at());
    }
  }

  private Hinted hint() {
    Advice.Pair pair = new Advice(groups()).hint();
    return Hinted.of(
        pair.piece(),
        pair.other(),
        Wording.pair(homeOf(pair.piece()), table.pieces().setup().size()));
  }

  private void requirePieces(Hinted hint) {
    Cell one = homeOf(hint.piece());
    Cell other = homeOf(hint.other());
    if (Math.abs(one.row() - other.row()) + Math.abs(one.column() - other.column()) != 1) {
      throw new Refusal(BAD_REQUEST, phrase("those two pieces do not join"));
    }
  }

  private List<GroupDeduced> steps(int most) {
    List<GroupDeduced> steps = new ArrayList<>();
    for (String head : new Advice(groups()).steps().stream().limit(most).toList()) {
      Phrase why = Wording.step(homeOf(head), table.pieces().setup().size());
      steps.add(
          new GroupDeduced(
              head, steps.isEmpty() ? null : true, why.toString(), why.key(), why.values()));
    }
    return steps;
  }

  private void requireHead(GroupDeduced step) {
    if (table.spotOf(step.piece()).on() != null) {
      throw new Refusal(BAD_REQUEST, phrase("that piece has been joined already"));
    }
  }

  private Cell homeOf(String piece) {
    return table.pieces().homeOf(piece);
  }
}
