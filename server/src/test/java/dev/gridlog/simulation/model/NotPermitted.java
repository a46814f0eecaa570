package dev.gridlog.simulation.model;

/** An event that no correct server would have stored. */
public final class NotPermitted extends RuntimeException {
  NotPermitted(String rule, Event event) {
    super("not permitted, as " + rule + ": " + event.json());
  }
}
