/** WebSocket connections, on Jetty's core API. */
@NullMarked
package dev.gridlog.web.socket;

import org.jspecify.annotations.NullMarked;
