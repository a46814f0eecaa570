/** The HTTP routes and the pages. */
@NullMarked
package dev.gridlog.web.http;

import org.jspecify.annotations.NullMarked;
