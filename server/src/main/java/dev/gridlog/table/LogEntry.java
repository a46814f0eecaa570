package dev.gridlog.table;

import dev.gridlog.game.Event;
import dev.gridlog.game.Stamp;
import org.jspecify.annotations.Nullable;

/**
 * An event in its log.
 *
 * @param request on the last event of a command that had an id
 */
public record LogEntry(Stamp stamp, Event event, @Nullable RequestMark request) {}
