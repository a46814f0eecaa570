/** A connection's requests as mail to its session: entering it, asking it, and playing in it. */
@NullMarked
package dev.gridlog.session.requests;

import org.jspecify.annotations.NullMarked;
