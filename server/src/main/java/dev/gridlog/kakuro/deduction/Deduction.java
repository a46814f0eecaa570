package dev.gridlog.kakuro.deduction;

import java.util.List;

/** One reason why a cell has fewer candidates than it had. */
public sealed interface Deduction {
  Technique technique();

  int cell();

  /** The runs that it looks at. */
  List<Integer> runs();

  /** From one run, by {@link RunRules}. */
  record InRun(Technique technique, int cell, int run) implements Deduction {
    @Override
    public List<Integer> runs() {
      return List.of(run);
    }
  }

  /**
   * The runs cover the same empty cells across as down, but for this one.
   *
   * @param across what the across runs among them still need
   */
  record Region(int cell, List<Integer> runs, int across, int down) implements Deduction {
    @Override
    public Technique technique() {
      return Technique.REGION_TOTALS;
    }

    public int digit() {
      return Math.abs(across - down);
    }
  }

  /** With the digit in the cell, these runs narrow each other in turn until the last fails. */
  record WhatIf(int cell, int digit, List<Integer> runs) implements Deduction {
    @Override
    public Technique technique() {
      return Technique.WHAT_IF;
    }
  }
}
