package dev.gridlog.game;

import java.util.random.RandomGenerator;

/** The {@code options} of a {@code create}, as a record that is read like a command. */
public interface Options<E> {
  /** Decides a log's first event, or throws a {@code Refusal}. */
  Decision<E> create(RandomGenerator random);
}
