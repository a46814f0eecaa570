package dev.gridlog.kakuro.teacher;

import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.kakuro.deduction.Deduction;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.protocol.Phrase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Lays out an argument for a reader. A short one is a single paragraph. Of a long one, the
 * paragraph is the end, and the steps before it become notes that can be read one at a time.
 */
final class LessonPlan {
  private static final int SENTENCES_IN_A_PARAGRAPH = 3;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Step(Deduction deduction, int[] before, int left) {}

  private final Network network;
  private final int[] digits;
  private final Argument argument;
  private final List<Step> steps = new ArrayList<>();

  LessonPlan(Network network, int[] digits, Argument argument) {
    this.network = network;
    this.digits = digits;
    this.argument = argument;
    argument.replay(
        (deduction, before, left) -> steps.add(new Step(deduction, before.clone(), left)));
  }

  /** The reasoning, without its conclusion. */
  Lesson write() {
    int start = paragraphStart();
    int target = argument.cell();
    CellNames names = new CellNames(network, target);
    Wording wording = new Wording(network, digits, names);
    Set<List<Phrase>> sentences = new LinkedHashSet<>();
    int known = steps.get(start).before()[target];
    if (known != Masks.ALL) {
      sentences.add(List.of(phrase("so far, {clause}", Phrases.canBe(names.of(target), known))));
    }
    Set<Lesson.RunName> runs = new LinkedHashSet<>();
    Map<String, Digits> candidates = new LinkedHashMap<>();
    for (Step step : steps.subList(start, steps.size())) {
      sentences.add(wording.say(step.deduction(), step.before(), step.left()));
      runs.addAll(runsOf(step));
      candidates.putAll(candidatesOf(step));
    }
    candidates.remove(name(target));
    return Lesson.of(
        network.cell(target),
        argument.hardest(),
        Phrases.paragraph(sentences.stream().flatMap(List::stream).toList()),
        List.copyOf(runs),
        candidates,
        notes(steps.subList(0, start)));
  }

  private int paragraphStart() {
    if (steps.stream().map(LessonPlan::topicOf).distinct().count() <= SENTENCES_IN_A_PARAGRAPH) {
      return 0;
    }
    return steps.size() - 1;
  }

  /** What a run's sum says holds for all its cells, so it is said once. */
  private static Object topicOf(Step step) {
    Deduction deduction = step.deduction();
    return isAboutWholeRun(deduction) ? List.of(deduction.technique(), deduction.runs()) : step;
  }

  private static boolean isAboutWholeRun(Deduction deduction) {
    return !deduction.technique().isHarderThan(Technique.CROSSING);
  }

  private List<Lesson.Note> notes(List<Step> earlier) {
    Wording wording = new Wording(network, digits, CellNames.allByPlace(network));
    Map<Object, Lesson.Note> notes = new LinkedHashMap<>();
    for (Step step : earlier) {
      Deduction deduction = step.deduction();
      List<Phrase> clauses = new ArrayList<>(wording.say(deduction, step.before(), step.left()));
      if (!isAboutWholeRun(deduction)) {
        clauses.add(
            phrase(
                "that leaves {digits} for {cell}",
                Phrases.anyOf(step.left()),
                name(deduction.cell())));
      }
      Phrase said = Phrases.paragraph(clauses);
      Lesson.Note note =
          new Lesson.Note(
              deduction.technique(),
              said.toString(),
              said.key(),
              said.values(),
              runsOf(step),
              candidatesOf(step));
      Lesson.Note same = notes.putIfAbsent(topicOf(step), note);
      if (same != null) {
        same.candidates().putAll(note.candidates());
      }
    }
    return List.copyOf(notes.values());
  }

  private List<Lesson.RunName> runsOf(Step step) {
    return step.deduction().runs().stream()
        .distinct()
        .map(network::run)
        .map(Lesson.RunName::of)
        .toList();
  }

  /** Those of the cells that the step reads, and of its own cell after it. */
  private Map<String, Digits> candidatesOf(Step step) {
    Map<String, Digits> candidates = new LinkedHashMap<>();
    if (step.deduction().technique().readsCandidates()) {
      step.deduction().runs().stream()
          .flatMapToInt(run -> IntStream.of(network.members(run)))
          .filter(cell -> digits[cell] == 0 && step.before()[cell] != Masks.ALL)
          .forEach(cell -> candidates.put(name(cell), new Digits(step.before()[cell])));
    }
    candidates.put(name(step.deduction().cell()), new Digits(step.left()));
    return candidates;
  }

  private String name(int cell) {
    return network.cell(cell).toString();
  }
}
