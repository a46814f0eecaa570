package dev.gridlog.game;

/**
 * What a seated player asks of the game.
 *
 * @param fields holds no name that the command's {@link CommandForm} lacks
 * @param at the time that the command's events will carry
 */
public record Command(String type, Fields fields, PlayerId by, boolean byHost, long at) {}
