package dev.gridlog.kakuro.cli;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.cli.ExitStatus;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.text.Quote;
import dev.gridlog.kakuro.deduction.Grade;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.format.PuzzleReader;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Solutions;
import dev.gridlog.kakuro.teacher.Lesson;
import dev.gridlog.kakuro.teacher.Teacher;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "solve",
    description = "Says whether each puzzle has no, one or several solutions, and shows one.",
    sortOptions = false)
final class KakuroSolve implements Callable<Integer> {
  private record Solved(
      String file,
      Solutions.Count status,
      @Nullable List<String> solution,
      @Nullable Level level,
      @Nullable List<Teacher.Step> steps) {}

  private record Failed(String file, String error) {}

  @Spec CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A file, a puzz.link address, or - for standard input.")
  List<String> files;

  @Option(names = "--steps", description = "Explain each digit, as a person would find it.")
  boolean steps;

  @Option(names = "--json", description = "Print a line of JSON for each file.")
  boolean json;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      defaultValue = "10",
      description = "For each puzzle. Default: ${DEFAULT-VALUE}")
  int seconds;

  @Override
  public Integer call() {
    if (seconds < 1) {
      throw new ParameterException(spec.commandLine(), "--time-limit must be 1 or more");
    }
    int status = 0;
    for (String file : files) {
      status = Math.max(status, report(file, spec.commandLine().getOut()));
    }
    return status;
  }

  private int report(String file, PrintWriter out) {
    try {
      Solved solved = solve(file);
      (json ? List.of(Wire.line(solved)) : lines(solved)).forEach(out::println);
      return solved.status() == Solutions.Count.NONE ? ExitStatus.NO_RESULT : 0;
    } catch (Refusal refusal) {
      if (json) {
        out.println(Wire.line(new Failed(file, refusal.getMessage())));
      }
      return ExitStatus.complain(spec, file, refusal);
    }
  }

  private Solved solve(String file) {
    Puzzle puzzle = PuzzleReader.read(KakuroCli.text(file));
    TimeLimit limit =
        KakuroCli.within(
            seconds, "the clues leave too much open. Check them, or raise --time-limit");
    Solutions solutions = ExactSolver.solve(puzzle, limit);
    if (solutions.count() == Solutions.Count.NONE) {
      return new Solved(file, solutions.count(), null, null, null);
    }
    int[] digits = solutions.first();
    List<Teacher.Step> lessons = null;
    if (steps) {
      lessons = new Teacher(puzzle, puzzle.givens(), new Cell(1, 1), limit).finish();
      // Of several solutions, show the one that the steps lead to.
      lessons.forEach(step -> digits[puzzle.whiteIndexOf(step.lesson().cell())] = step.digit());
    }
    Level level =
        solutions.count() == Solutions.Count.UNIQUE ? Level.of(Grade.of(puzzle, limit)) : null;
    return new Solved(
        file, solutions.count(), GridNotation.solution(puzzle, digits), level, lessons);
  }

  private static List<String> lines(Solved solved) {
    List<String> lines = new ArrayList<>();
    lines.add(
        Quote.harmless(solved.file())
            + switch (solved.status()) {
              case NONE -> ": no solution";
              case UNIQUE -> ": a unique solution; the level is " + solved.level();
              case MULTIPLE -> ": multiple solutions, of which this is one";
            });
    int number = 0;
    for (Teacher.Step step : Objects.requireNonNullElse(solved.steps(), List.<Teacher.Step>of())) {
      Lesson lesson = step.lesson();
      String technique = lesson.technique().toString().replace('_', ' ');
      lines.add("%d. %s = %d (%s)".formatted(++number, lesson.cell(), step.digit(), technique));
      lesson.earlier().forEach(note -> lines.add("     " + note.text()));
      lines.add("     " + lesson.text());
    }
    for (String row : Objects.requireNonNullElse(solved.solution(), List.<String>of())) {
      lines.add(String.join(" ", row.split("", 0)));
    }
    return lines;
  }
}
