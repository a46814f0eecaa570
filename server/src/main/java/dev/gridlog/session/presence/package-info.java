/** Who is online and where they point, which is in no log. */
@NullMarked
package dev.gridlog.session.presence;

import org.jspecify.annotations.NullMarked;
