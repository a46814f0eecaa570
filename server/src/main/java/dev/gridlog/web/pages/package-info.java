/** Serves the browser client, in its reader's language. */
@NullMarked
package dev.gridlog.web.pages;

import org.jspecify.annotations.NullMarked;
