package dev.gridlog.game;

/** Learns which facts an event touches, so that its patch costs in proportion to the change. */
@FunctionalInterface
public interface Changes {
  /** For folding a log when nobody needs the diffs. */
  Changes IGNORED = fact -> {};

  /** Call this before changing what the fact reads. One that then stays the same is harmless. */
  void expect(Fact fact);
}
