/** The listening server, on Javalin and its Jetty. */
@NullMarked
package dev.gridlog.web;

import org.jspecify.annotations.NullMarked;
