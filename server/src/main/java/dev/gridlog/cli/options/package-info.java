/** The flags that several commands share, and how their values are read. */
@NullMarked
package dev.gridlog.cli.options;

import org.jspecify.annotations.NullMarked;
