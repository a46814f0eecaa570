package dev.gridlog.kakuro;

import static dev.gridlog.protocol.ErrorCode.BAD_CELL;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.game.Cell;
import dev.gridlog.game.Changes;
import dev.gridlog.game.Command;
import dev.gridlog.game.CommandForm;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fact;
import dev.gridlog.game.Fields;
import dev.gridlog.game.Stamp;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.teacher.Lesson;
import dev.gridlog.kakuro.teacher.Teacher;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The help on a shared sheet: candidates, checks, hints, and the solver's steps. */
final class Tutor {
  static final List<CommandForm> COMMANDS =
      List.of(
          CommandForm.of("candidates", "cell", "all", "show"),
          CommandForm.slow("check"),
          CommandForm.slow("hint"),
          CommandForm.slow("step"),
          CommandForm.slow("solve"));

  private final Puzzle puzzle;
  private final Help help;
  private final Worksheet worksheet;
  private final Sheet sheet;
  private final List<Fact> facts;

  private boolean allCandidates;
  private KakuroEvent.@Nullable Checked check;
  private @Nullable Lesson hint;
  private Position.@Nullable Change latestChange;
  private @Nullable Position position;

  Tutor(Setup setup, Worksheet worksheet) {
    this.puzzle = setup.puzzle();
    this.help = setup.help();
    this.worksheet = worksheet;
    this.sheet = worksheet.sheet();
    this.facts =
        List.of(
            Fact.at(List.of("board", "allCandidates"), () -> allCandidates ? true : null),
            Fact.at(List.of("board", "check"), () -> check),
            Fact.at(List.of("board", "hint"), () -> hint));
  }

  Decision decide(Command command) {
    String type = command.type();
    help.require(type.equals("step") || type.equals("solve") ? Help.ALL : Help.HINTS, type);
    if (type.equals("candidates")) {
      return candidates(command.fields());
    }
    if (type.equals("check")) {
      return new Decision.Slow<>(position(), (it, limit) -> List.of(it.check(limit)));
    }
    worksheet.requireUnsolved();
    return new Decision.Slow<>(position(), (it, limit) -> teach(type, it.teacher(limit)));
  }

  private static List<Event> teach(String type, Teacher teacher) {
    if (type.equals("hint")) {
      return List.of(new KakuroEvent.Hinted(teacher.hint()));
    }
    List<Event> events = new ArrayList<>();
    for (Teacher.Step step : type.equals("step") ? List.of(teacher.step()) : teacher.finish()) {
      Boolean continued = events.isEmpty() ? null : true;
      events.add(
          new KakuroEvent.DigitDeduced(
              step.lesson().cell(), step.digit(), continued, step.lesson()));
    }
    return events;
  }

  private Decision candidates(Fields fields) {
    boolean all = fields.flag("all", false);
    if (all == fields.has("cell")) {
      throw new Refusal(BAD_REQUEST, "candidates needs either a cell, or \"all\":true");
    }
    Cell cell = all ? null : worksheet.writable(fields.cell("cell"));
    if (fields.flag("show", true)) {
      return Decision.of(new KakuroEvent.CandidatesShown(cell));
    }
    return cellsOf(cell).stream().anyMatch(sheet::showsCandidates)
        ? Decision.of(new KakuroEvent.CandidatesHidden(cell))
        : Decision.NOTHING;
  }

  private List<Cell> cellsOf(@Nullable Cell oneOrAll) {
    return oneOrAll == null ? puzzle.whiteCells() : List.of(oneOrAll);
  }

  private Position position() {
    if (position == null) {
      position = new Position(puzzle, sheet.whiteDigits(), latestChange);
    }
    return position;
  }

  /** Whether the latest check named this seq as the way back. */
  boolean advisesRewindTo(long seq) {
    return check != null && Objects.equals(check.lastGood(), seq);
  }

  /** Takes in any event of the board, and makes its writes. */
  void apply(Event event, Stamp stamp, Changes changes) {
    facts.forEach(changes::expect);
    if (event instanceof KakuroEvent.CandidatesShown shown) {
      showCandidates(shown.cell(), true, changes);
    } else if (event instanceof KakuroEvent.CandidatesHidden hidden) {
      showCandidates(hidden.cell(), false, changes);
    } else if (event instanceof KakuroEvent.Checked checked) {
      check = checked;
    } else if (event instanceof KakuroEvent.Hinted hinted) {
      hint = hinted.hint();
    } else {
      worksheet.apply(event, stamp, changes, write -> notice(write, stamp));
    }
    if (event instanceof KakuroEvent.DigitDeduced deduced) {
      hint = deduced.hint();
    }
  }

  private void showCandidates(@Nullable Cell oneOrAll, boolean show, Changes changes) {
    allCandidates = show && (allCandidates || oneOrAll == null);
    for (Cell cell : cellsOf(oneOrAll)) {
      worksheet.view().expect(cell, changes);
      sheet.showCandidates(cell, show);
    }
  }

  private void notice(CellWrite write, Stamp stamp) {
    int before = sheet.digit(write.cell());
    if (write instanceof CellWrite.Digit digit && digit.value() != before) {
      latestChange = new Position.Change(stamp.seq(), write.cell(), before, latestChange);
      position = null;
      check = null;
      if (hint != null && isSpoiledBy(hint, write.cell())) {
        hint = null;
      }
    }
  }

  /** An open hint outlasts digits elsewhere, so that friends' moves do not snatch it away. */
  private boolean isSpoiledBy(Lesson lesson, Cell changed) {
    return sheet.digit(lesson.cell()) != 0
        || lesson.cell().equals(changed)
        || puzzle.runsThrough(changed).stream()
            .map(Lesson.RunName::of)
            .anyMatch(run -> lesson.allRuns().anyMatch(run::equals));
  }

  /** See {@link Board#vet}. */
  void vet(Event event, Stamp stamp) {
    if (event instanceof KakuroEvent.CandidatesShown shown) {
      vetCandidates(shown.cell());
    } else if (event instanceof KakuroEvent.CandidatesHidden hidden) {
      vetCandidates(hidden.cell());
    } else if (event instanceof KakuroEvent.Checked checked) {
      help.require(Help.HINTS, "check");
      if (checked.lastGood() != null
          && (checked.lastGood() < 1 || checked.lastGood() >= stamp.seq())) {
        throw new Refusal(BAD_REQUEST, "lastGood must name an earlier event");
      }
    } else if (event instanceof KakuroEvent.Hinted hinted) {
      help.require(Help.HINTS, "hint");
      hinted.hint().cells().forEach(worksheet::requireWhite);
    } else {
      worksheet.vet(event, stamp);
    }
    if (event instanceof KakuroEvent.DigitDeduced deduced) {
      vetStep(deduced);
    }
  }

  private void vetCandidates(@Nullable Cell oneOrAll) {
    help.require(Help.HINTS, "candidates");
    if (oneOrAll != null) {
      worksheet.writable(oneOrAll);
    }
  }

  private void vetStep(KakuroEvent.DigitDeduced step) {
    help.require(Help.ALL, "step");
    step.hint().cells().forEach(worksheet::requireWhite);
    if (sheet.digit(step.cell()) != 0) {
      throw new Refusal(BAD_CELL, step.cell() + " holds a digit already");
    }
  }

  List<Fact> facts() {
    return facts;
  }
}
