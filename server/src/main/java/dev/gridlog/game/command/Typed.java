package dev.gridlog.game.command;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** How a field is given in a typed line, where that is not simply the next word. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Typed {
  /** It takes the rest of the line. */
  boolean restOfLine() default false;

  /** For an option: the bare words that stand for it, as a pattern. A group picks the value out. */
  String bareWord() default "";
}
