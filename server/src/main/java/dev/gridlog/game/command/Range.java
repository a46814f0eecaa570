package dev.gridlog.game.command;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Bounds a number, or each number in a list. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Range {
  long min();

  long max() default Long.MAX_VALUE;
}
