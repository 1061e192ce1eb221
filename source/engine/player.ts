// The two sides of a game.

/** Player 1 is 0, and player 2 is 1. */
export const players = [0, 1] as const;
export type Player = (typeof players)[number];

/** One item for each player. */
export type Pair<Item> = readonly [Item, Item];

/** The longest name of a player, in UTF-16 units. */
export const longestName = 100;

/** The other side. */
export function opponentOf(player: Player): Player {
	return player === 0 ? 1 : 0;
}

/** What a player is called who gives no name. */
export function defaultName(player: Player): string {
	return `Player ${player + 1}`;
}

/** The pair with one player's item replaced. */
export function withItem<Item>(pair: Pair<Item>, player: Player, item: Item): Pair<Item> {
	return player === 0 ? [item, pair[1]] : [pair[0], item];
}
