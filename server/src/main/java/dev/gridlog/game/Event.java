package dev.gridlog.game;

/**
 * Something that happened in a session. Each is a record whose {@code @JsonTypeName} and component
 * names are its stored form, so neither may change once released.
 */
public interface Event {}
