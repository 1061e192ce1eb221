// The techniques that steps use: each `rule` with its level, and its name and summary for players.

/** Levels 1 to 4 are direct deductions, 5 is a supposition, and 6 a supposition inside another. */
export type TechniqueLevel = 1 | 2 | 3 | 4 | 5 | 6;

type Technique = {
	/** A short name for players, with a capital. */
	readonly name: string;
	/** One sentence that explains it. */
	readonly summary: string;
	readonly level: TechniqueLevel;
	/** Whether it only marks obvious water: round ships, at corners and in finished lines. */
	readonly isBookkeeping: boolean;
};

/** By the `rule` of a step, easiest first. The keys are released in JSON, so they must not change. */
export const techniques = {
	'line-complete': {
		name: 'Finished line',
		summary: 'Once a row or column has all its ship squares, the rest of it is water.',
		level: 1,
		isBookkeeping: true,
	},
	submarine: {
		name: 'Given submarine',
		summary: 'A submarine is a whole ship, so water goes all round it.',
		level: 1,
		isBookkeeping: true,
	},
	'ship-end': {
		name: 'Ship end',
		summary: 'A ship continues from the open side of its end, and the other sides are water.',
		level: 1,
		isBookkeeping: false,
	},
	'middle-blocked': {
		name: 'Blocked middle',
		summary: 'A middle that is next to water or the edge runs the other way.',
		level: 1,
		isBookkeeping: false,
	},
	'finished-ship': {
		name: 'Finished ship',
		summary: 'Water goes all round a ship that can grow no further.',
		level: 1,
		isBookkeeping: true,
	},
	corners: {
		name: 'Corners',
		summary: 'Ships are straight and never touch, so the corners of any part are water.',
		level: 1,
		isBookkeeping: true,
	},
	'line-fill': {
		name: 'Just enough room',
		summary: 'If a line has only as many squares left as it needs, they are all ship.',
		level: 2,
		isBookkeeping: false,
	},
	'fleet-exceeded': {
		name: 'Too many ships',
		summary: 'More finished ships of one length than the fleet has is a contradiction.',
		level: 3,
		isBookkeeping: false,
	},
	'longest-ship': {
		name: 'Longest ship',
		summary: 'A run of parts as long as the longest ship left has water at both ends.',
		level: 3,
		isBookkeeping: false,
	},
	'too-long': {
		name: 'Too long',
		summary: 'A square that would make a run longer than any ship left is water.',
		level: 3,
		isBookkeeping: false,
	},
	'one-too-many': {
		name: 'One too many',
		summary: 'A square that would finish a ship whose length is all found is water.',
		level: 3,
		isBookkeeping: false,
	},
	'must-grow': {
		name: 'Must grow',
		summary: 'A run of parts must grow if every ship of its length is already found.',
		level: 3,
		isBookkeeping: false,
	},
	'middle-count': {
		name: 'Middle and count',
		summary: "A middle runs the other way if a line's count is too low for its neighbours.",
		level: 3,
		isBookkeeping: false,
	},
	'no-ship-fits': {
		name: 'No ship fits',
		summary: 'A square that none of the ships left can cover is water.',
		level: 3,
		isBookkeeping: false,
	},
	'fleet-total': {
		name: 'Missing count',
		summary: 'Lines without a count contain what the other counts leave of the fleet.',
		level: 4,
		isBookkeeping: false,
	},
	'spare-squares': {
		name: 'Spare squares',
		summary: 'A square is water if a ship there would cost a line more than it can spare.',
		level: 4,
		isBookkeeping: false,
	},
	'ship-places': {
		name: 'Places for a ship',
		summary: 'List where the ships of one length can go, and mark what every way agrees on.',
		level: 4,
		isBookkeeping: false,
	},
	'part-places': {
		name: 'Ship through a part',
		summary: 'List the ships that a part could belong to, and mark what they all agree on.',
		level: 4,
		isBookkeeping: false,
	},
	'submarine-count': {
		name: 'Counting submarines',
		summary: 'A lone part is a submarine, so lines can use only as many as are left.',
		level: 4,
		isBookkeeping: false,
	},
	'line-ways': {
		name: 'Ways to fill a line',
		summary: 'List the ways to fill one line, and mark what they all agree on.',
		level: 4,
		isBookkeeping: false,
	},
	'two-lines': {
		name: 'Two lines together',
		summary: 'List the ways to fill two neighbouring lines, and mark what they all agree on.',
		level: 4,
		isBookkeeping: false,
	},
	'suppose-square': {
		name: 'Suppose a square',
		summary: 'Suppose a square is ship, or water. If that breaks a rule, it is the other.',
		level: 5,
		isBookkeeping: false,
	},
	'try-places': {
		name: 'Try each place',
		summary: 'Try a ship in each of its places, and mark what the possible ones agree on.',
		level: 5,
		isBookkeeping: false,
	},
	'try-covers': {
		name: 'Try each ship',
		summary: 'A square is water if every ship that could cover it leads to a contradiction.',
		level: 5,
		isBookkeeping: false,
	},
	'rule-out-place': {
		name: 'Rule out a place',
		summary: 'Suppose a ship lies in one place. If that breaks a rule, it has one place fewer.',
		level: 5,
		isBookkeeping: false,
	},
} as const satisfies Record<string, Technique>;

/** The name of a technique in code and in JSON. */
export type Rule = keyof typeof techniques;
