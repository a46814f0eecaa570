package dev.gridlog.store;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The puzzles of the days, and how the games that were played on them rank. */
public interface Dailies {
  /** Something that was made for one day. It is never changed or erased. */
  record Puzzle(String name, String data, @Nullable String secrets) {}

  /** Of all the results in a contest: how many are better than one, and had no help. */
  record Ranking(int better, int all, int unaided, List<Summary.Result> best) {}

  CompletableFuture<Optional<Puzzle>> find(String name);

  /** Stores it unless one has that name already, and gives the one that is stored. */
  CompletableFuture<Puzzle> keep(Puzzle puzzle);

  /** A page of those whose names come after this one, in order. */
  CompletableFuture<List<Puzzle>> after(String name);

  CompletableFuture<Ranking> rank(Summary.Result result);
}
