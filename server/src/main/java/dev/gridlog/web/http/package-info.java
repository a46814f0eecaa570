/** The HTTP routes, and what guards them. */
@NullMarked
package dev.gridlog.web.http;

import org.jspecify.annotations.NullMarked;
