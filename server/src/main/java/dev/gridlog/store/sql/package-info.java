/** What is said alike to every kind of database, on one thread that writes and a few that read. */
@NullMarked
package dev.gridlog.store.sql;

import org.jspecify.annotations.NullMarked;
