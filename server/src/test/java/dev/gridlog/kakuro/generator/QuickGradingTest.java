package dev.gridlog.kakuro.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Size;
import dev.gridlog.kakuro.deduction.Grade;
import dev.gridlog.kakuro.deduction.HardestTechnique;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.solver.Network;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The generator's quick judgements agree with solving step by step. */
class QuickGradingTest {
  @Property(tries = 300)
  void aLevelLeavesTheDoubtThatItsTechniquesLeave(@ForAll long seed) {
    Fill fill = randomFill(new Random(seed));

    for (Level level : List.of(Level.EASY, Level.MEDIUM, Level.HARD)) {
      assertThat(fill.doubtAt(level)).isEqualTo(grade(fill, level.hardest()).doubt());
    }
  }

  @Property(tries = 300)
  void theHardestTechniqueIsThatOfTheGrade(@ForAll long seed) {
    Random random = new Random(seed);
    Fill start = randomFill(random);
    Fill settled = Annealing.removeDoubt(start, Level.HARD, random, TimeLimit.NONE).orElse(start);

    for (Fill fill : List.of(settled, settled.changedNear(0, random))) {
      Technique hardest = grade(fill, Technique.WHAT_IF).hardest();
      for (Technique least :
          List.of(Technique.LAST_CELL, Technique.ONE_HOME, Technique.ARRANGEMENTS)) {
        assertThat(HardestTechnique.of(fill.clues(), least, TimeLimit.NONE))
            .isEqualTo(
                Optional.of(hardest)
                    .filter(it -> it != Technique.SEARCH && !least.isHarderThan(it)));
      }
    }
  }

  private static Fill randomFill(Random random) {
    Size size = new Size(5 + random.nextInt(8), 5 + random.nextInt(8));
    return Fill.random(
        new Network(CellPattern.random(size, random, TimeLimit.NONE).blank()), random);
  }

  private static Grade grade(Fill fill, Technique top) {
    return Grade.of(fill.clues(), new int[fill.cellCount()], top, TimeLimit.NONE);
  }
}
