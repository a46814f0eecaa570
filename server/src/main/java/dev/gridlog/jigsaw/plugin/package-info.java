/** The jigsaw as a plug-in, with its commands. */
@NullMarked
package dev.gridlog.jigsaw.plugin;

import org.jspecify.annotations.NullMarked;
