package dev.gridlog.game.command;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The field is passed over, whatever it holds, when this other one is given. */
@Retention(RetentionPolicy.RUNTIME)
public @interface OverriddenBy {
  String value();
}
