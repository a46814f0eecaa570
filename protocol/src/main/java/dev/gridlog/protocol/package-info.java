/**
 * The messages that cross Gridlog's WebSocket, and their JSON form. Knows no game rules and no web
 * server.
 */
@NullMarked
package dev.gridlog.protocol;

import org.jspecify.annotations.NullMarked;
