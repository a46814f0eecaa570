package dev.gridlog.simulation;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.TestGames;
import dev.gridlog.text.TypedLine;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A kind of game, and what its players may type. */
enum Script {
  COOP(
      "kakuro",
      Map.of("puzzle", Puzzles.TINY),
      List.of(),
      "set r2c2 1",
      "set r2c3 2",
      "set r3c2 3",
      "set r3c3 1",
      "set r2c2 2",
      "set r2c2 3",
      "clear r2c2",
      "mark r3c3 1 2",
      "candidates all",
      "check",
      "hint",
      "step",
      "solve",
      "rewind 4",
      "undo",
      "undo",
      "redo"),
  RACE(
      "kakuro",
      Map.of("puzzle", Puzzles.TINY, "mode", "race"),
      List.of("7", "8", "9"),
      "set r2c2 MINE",
      "set r2c3 MINE",
      "set r3c2 MINE",
      "clear r2c2",
      "clear r2c3",
      "undo",
      "redo"),
  BOGGLE(
      "boggle",
      Map.of("grid", "mmgeuskde", "seconds", 4),
      List.of("gummed", "sedum", "smug"),
      "word MINE",
      "word MINE",
      "word emu",
      "word kue",
      "pause",
      "pause off",
      "pause off",
      "redo",
      "undo",
      "undo"),
  TEAMS(
      "boggle",
      Map.of("grid", "mmgeuskde", "seconds", 2, "teams", 2),
      List.of(),
      "word gummed",
      "word sedum",
      "word emu",
      "word emu",
      "undo",
      "team 1",
      "appeal kue",
      "appeal mug",
      "accept kue",
      "accept mug"),
  TABLE(
      "jigsaw",
      Map.of("mode", "table", "size", "2x2"),
      List.of(),
      "move PLACE",
      "move PLACE",
      "move PLACE",
      "move PLACE",
      "move PLACE",
      "move PLACE",
      "move PLACE",
      "gather",
      "spread",
      "hint",
      "step",
      "undo",
      "undo",
      "undo",
      "redo"),
  JIGSAW(
      "jigsaw",
      Map.of("pieces", "0 1 0 0\n0 2 0 1\n0 3 0 2\n0 0 0 3"),
      List.of(),
      "place k2 r1c2 0",
      "place k3 r1c3 0",
      "place k4 r1c4 0",
      "place k3 r1c2 0",
      "lift k2",
      "lift k3",
      "step",
      "solve",
      "undo",
      "undo",
      "redo");

  final String game;

  @SuppressWarnings("ImmutableEnumChecker") // Made by Map.of and List.of, as are those below.
  final Map<String, Object> options;

  /** What each actor plays and no other does, so that it shows wherever it leaks. */
  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> secrets;

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> lines;

  Script(String game, Map<String, Object> options, List<String> secrets, String... lines) {
    this.game = game;
    this.options = options;
    this.secrets = secrets;
    this.lines = List.of(lines);
  }

  boolean needsStarting() {
    return !secrets.isEmpty() || this == TEAMS;
  }

  ObjectNode anyMove(World world, int actor) {
    String line = world.pick(lines).replace("MINE", secrets.isEmpty() ? "" : secrets.get(actor));
    if (line.contains("PLACE")) {
      // In the frame, or where two pieces can meet beside it.
      double x = world.random.nextInt(2) + world.pick(List.of(0.0, 0.2, -1.0, -0.8, -0.9));
      line =
          line.replace(
              "PLACE",
              "k%d %s %d"
                  .formatted(
                      world.random.nextInt(1, 5),
                      Math.round(x * 10) / 10.0,
                      world.random.nextInt(2)));
    }
    TypedLine typed = new TypedLine(line, TestGames.ALL);
    return Actor.command(typed.type())
        .setAll(typed.fieldsFor(TestGames.ALL.named(game).formOf(typed.type())));
  }

  /** How the other actors' secrets would look in a message. */
  List<String> secretsKeptFrom(int actor) {
    return IntStream.range(0, secrets.size())
        .filter(other -> other != actor)
        .mapToObj(other -> (this == RACE ? "digit\":" : "") + secrets.get(other))
        .toList();
  }
}
