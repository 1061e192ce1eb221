// Every flag, with its line of help.

/** A flag with a `value` takes one; the others are switches. */
type Flag = {readonly value?: string; readonly help: string};

export const flags = {
	plain: {help: 'line mode; also chosen when there is no terminal'},
	vs: {value: 'easy|medium|hard', help: 'play against the computer'},
	turns: {value: 'single|salvo|streak', help: 'one shot; one a ship afloat; again after a hit'},
	announce: {value: 'hits|sunk', help: 'name a ship at every hit, or only when it sinks'},
	'no-touching': {help: 'ships may not touch, even at a corner'},
	port: {value: 'N', help: 'the port to listen on; 0 picks a free one'},
	bind: {value: 'ADDRESS', help: 'the address to listen on (default: all)'},
	explain: {help: 'show every step, and why'},
	size: {value: 'ROWSxCOLS', help: 'the size of the grid (default: 10x10)'},
	fleet: {value: '4,3,3,...', help: "the ships' lengths (default: to suit the size)"},
	grade: {value: 'easy|medium|hard', help: 'how hard the puzzle is (default: medium)'},
	count: {value: 'N', help: 'how many puzzles to make'},
	shooter: {value: 'LEVEL', help: 'the level that fires (default: hard)'},
	hider: {value: 'LEVEL|FILE', help: 'who places the fleets (default: uniform)'},
	games: {value: 'N', help: 'how many games to play'},
	json: {help: 'print one JSON object a line'},
	seed: {value: 'N', help: 'make the random choices repeatable'},
	ascii: {help: 'draw with ASCII only'},
	help: {help: 'show this help'},
	version: {help: 'show the version'},
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof flags;

export const ruleFlags = ['turns', 'announce', 'no-touching'] as const;

/** Every command accepts these. */
export const commonFlags = ['seed', 'ascii', 'help', 'version'] as const;

/** The value that a flag takes, as the help writes it. A switch has none. */
export function valueOf(name: FlagName): string | undefined {
	const flag: Flag = flags[name];
	return flag.value;
}
