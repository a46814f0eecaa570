package dev.gridlog.game.command;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a record as a request. Its components are the fields; nullable ones are optional. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface CommandType {
  /** Its {@code type} in JSON, and the first word of its typed line. */
  String name();

  /** What may follow that word. */
  String example() default "";

  String help();

  /** Whether anyone but the host is refused, before the rules are asked. */
  boolean hostOnly() default false;

  /** Whether its work can run {@code slowly}. The sender's later requests then wait for it. */
  boolean slow() default false;

  /** Whether it needs the history of all moves, which a session loads only when one first does. */
  boolean readsHistory() default false;

  /** Whether it is needed to end a round, and so may use the room that a full log keeps spare. */
  boolean whenFull() default false;
}
