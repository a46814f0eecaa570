/** The connections in a session, and the diffs that they are sent. */
@NullMarked
package dev.gridlog.session.fanout;

import org.jspecify.annotations.NullMarked;
