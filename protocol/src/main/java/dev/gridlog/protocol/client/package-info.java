/** A small client on the JDK's WebSocket, which resumes and resends when its connection breaks. */
@NullMarked
package dev.gridlog.protocol.client;

import org.jspecify.annotations.NullMarked;
