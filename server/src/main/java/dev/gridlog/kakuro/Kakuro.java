package dev.gridlog.kakuro;

import dev.gridlog.game.Board;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fields;
import dev.gridlog.game.Game;
import dev.gridlog.game.History;
import dev.gridlog.kakuro.KakuroEvent.Created;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.format.PuzzleReader;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Kakuro, solved together on one grid. */
public final class Kakuro implements Game {
  private static final List<CommandForm> MOVES =
      List.of(
          CommandForm.of("set", "cell", "digit"),
          CommandForm.of("clear", "cell"),
          CommandForm.of("mark", "cell", "digits"));

  @Override
  public String name() {
    return "kakuro";
  }

  @Override
  public List<CommandForm> commands() {
    return Stream.concat(MOVES.stream(), History.COMMANDS.stream()).toList();
  }

  @Override
  public List<Class<?>> storedTypes() {
    return Stream.of(KakuroEvent.class, CellWrite.class)
        .<Class<?>>flatMap(family -> Stream.of(family.getPermittedSubclasses()))
        .toList();
  }

  @Override
  public Decision create(Fields options, RandomGenerator random) {
    options.allowing("Kakuro's options", List.of("puzzle", "mode"));
    if (options.has("mode") && !options.text("mode").equals("coop")) {
      throw new Refusal(ErrorCode.BAD_REQUEST, "mode must be \"coop\"");
    }
    Puzzle puzzle = PuzzleReader.read(options.text("puzzle"));
    return Decision.of(new Created(GridNotation.write(puzzle)));
  }

  @Override
  public Board open(Event first) {
    return new KakuroBoard(GridNotation.read(((Created) first).grid()));
  }
}
