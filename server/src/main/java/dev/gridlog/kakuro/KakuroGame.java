package dev.gridlog.kakuro;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.game.Board;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fields;
import dev.gridlog.game.Game;
import dev.gridlog.game.Narration;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.format.PuzzleReader;
import dev.gridlog.kakuro.generator.Generator;
import dev.gridlog.kakuro.puzzle.Proofreader;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.teacher.Level;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Kakuro, solved together on one grid or raced on a grid each. */
public final class KakuroGame implements Game {
  public static final String DEFAULT_SIZE = "13x13";

  private static final List<String> OPTIONS =
      List.of("puzzle", "size", "level", "seed", "mode", "help");

  @Override
  public String name() {
    return "kakuro";
  }

  @Override
  public List<CommandForm> commands() {
    return Stream.of(Worksheet.COMMANDS, Tutor.COMMANDS, RaceBoard.COMMANDS)
        .flatMap(List::stream)
        .toList();
  }

  @Override
  public List<Class<?>> storedTypes() {
    return List.of(KakuroEvent.class, CellWrite.class);
  }

  @Override
  public Decision create(Fields options, RandomGenerator random) {
    options.allowing("Kakuro's options", OPTIONS);
    Mode mode = options.choice("mode", Mode.class).orElse(null);
    Help help = options.choice("help", Help.class).orElse(null);
    Level level = options.choice("level", Level.class).orElse(null);
    long seed = options.seed(random);
    if (options.has("puzzle")) {
      Puzzle puzzle = PuzzleReader.read(options.text("puzzle"));
      return Decision.of(new KakuroEvent.Created(GridNotation.write(puzzle), mode, help, null));
    }
    return new Decision.Slow<>(
        Generator.size(options.has("size") ? options.text("size") : DEFAULT_SIZE),
        (size, limit) -> {
          Generator.Made made = new Generator(seed).next(size, level, limit);
          return List.of(
              new KakuroEvent.Created(GridNotation.write(made.puzzle()), mode, help, made.level()));
        });
  }

  @Override
  public Board open(Event first) {
    Setup setup = Setup.of((KakuroEvent.Created) first);
    return setup.mode() == Mode.RACE ? new RaceBoard(setup) : new CoopBoard(setup);
  }

  @Override
  public void vet(Event first) {
    if (!(first instanceof KakuroEvent.Created created)) {
      throw new Refusal(BAD_REQUEST, "the first event must be \"created\"");
    }
    Proofreader.check(Setup.of(created).puzzle());
  }

  @Override
  public Narration narration() {
    return new KakuroNarration();
  }

  @Override
  public Object inspect(Fields request, TimeLimit limit) {
    String text = request.allowing("an inspection", List.of("puzzle")).text("puzzle");
    return Inspection.of(PuzzleReader.readUnchecked(text), limit);
  }
}
