// Says in a sentence what an enemy's latest games have in common, if chance is unlikely to explain it.
import {Random} from '../../common/random.js';
import type {Size} from '../../common/square.js';
import type {Config} from '../../engine/config.js';
import {Geometry, isNear, type Box, type Candidate} from '../../engine/geometry.js';
import {walkLayouts} from '../../engine/random-layout.js';
import type {Rules} from '../../engine/rules.js';
import {shipName} from '../../engine/sentences.js';
import {memoryFor, type Memory} from './memory.js';
import type {PastGame} from './past-games.js';

/** The squares of each ship of a fleet. */
type Layout = readonly Box[];

type Trait = {
	/** The start of a sentence, which a count of games completes. */
	readonly claim: string;
	/** Whether a fleet has it. Undefined if that depends on a fleet `before`, and there is none. */
	readonly isIn: (layout: Layout, before: Layout | undefined) => boolean | undefined;
};

/** "Towards the top" is within this share of the rows, and so for the other sides. */
const sideShare = 0.6;

/** About how many ships the random fleets have in all, and how few of them can show that something is rare. */
const shipsDrawn = 5000;
const leastFleetsDrawn = 120;

/** The trait of a fleet whose every ship passes a test. */
function everyShip(claim: string, test: (ship: Box) => boolean): Trait {
	return {claim, isIn: layout => layout.every(test)};
}

/** The traits to look for. Keeping ships apart is one only if the rules left the choice. */
function traitsOf({rows, columns}: Size, mayTouch: boolean): Trait[] {
	/** Whether a ship reaches the top or bottom edge, and whether the left or right one. */
	function edgesOf({top, bottom, left, right}: Box): boolean[] {
		return [top === 0 || bottom === rows - 1, left === 0 || right === columns - 1];
	}

	const apart: Trait = {
		claim: 'You kept your ships from touching',
		isIn: layout =>
			layout.every(ship => layout.every(other => other === ship || !isNear(ship, other, 1))),
	};
	return [
		{
			claim: 'You put a ship in a corner',
			isIn: layout => layout.some(ship => !edgesOf(ship).includes(false)),
		},
		everyShip('You put every ship against an edge', ship => edgesOf(ship).includes(true)),
		everyShip('You kept every ship off the edges', ship => !edgesOf(ship).includes(true)),
		everyShip('You placed every ship horizontally', ({top, bottom}) => top === bottom),
		everyShip('You placed every ship vertically', ({left, right}) => left === right),
		everyShip('You kept your ships towards the top', ({bottom}) => bottom < sideShare * rows),
		everyShip(
			'You kept your ships towards the bottom',
			({top}) => rows - 1 - top < sideShare * rows,
		),
		everyShip('You kept your ships towards the left', ({right}) => right < sideShare * columns),
		everyShip(
			'You kept your ships towards the right',
			({left}) => columns - 1 - left < sideShare * columns,
		),
		{
			claim: 'You kept off your previous squares',
			isIn: (layout, before) => before?.every(old => layout.every(ship => !isNear(ship, old, 0))),
		},
		...(mayTouch ? [apart] : []),
	];
}

/** Something that the enemy did in `count` of `total` games. */
type Finding = {
	/** The start of the sentence. */
	readonly claim: string;
	readonly count: number;
	readonly total: number;
	/** The chance that random play would do it at least as often. */
	readonly pValue: number;
};

const mostGames = 10;

/**
 * A finding is worth a sentence if it holds in this share of the games, and has a smaller
 * p-value than this. It is strict because a dozen findings are tested at once.
 */
const leastShare = 0.6;
const mostPValue = 0.01;

/** The chance of at least `count` successes in `total` tries (the binomial tail). */
function chanceOfAtLeast(count: number, total: number, chance: number): number {
	if (count <= 0) return 1;
	if (count > total) return 0;
	return (
		chance * chanceOfAtLeast(count - 1, total - 1, chance) +
		(1 - chance) * chanceOfAtLeast(count, total - 1, chance)
	);
}

/** The finding that the latest game's choice, which has this `chance` at random, was also made in others. */
function findRepeat(claim: string, choices: readonly unknown[], chance: number): Finding {
	const count = choices.filter(choice => choice === choices.at(-1)).length;
	const total = choices.length;
	return {claim, count, total, pValue: chanceOfAtLeast(count - 1, total - 1, chance)};
}

/** What the enemy did again: first a whole layout, one ship's position, or the first shot. */
function findRepeats(
	games: readonly PastGame[],
	{rows, columns, ships}: Config,
	random: readonly (readonly Candidate[])[],
): Finding[] {
	/** The finding that a part of the layout was repeated, if any of so many `parts` could have been. */
	function findSame(
		claim: string,
		partOf: (layout: readonly Candidate[]) => unknown,
		parts: number,
	): Finding {
		const choices = games.map(game => partOf(game.enemyShips));
		const usual = random.filter(layout => partOf(layout) === choices.at(-1)).length;
		const finding = findRepeat(claim, choices, (usual + 1) / (random.length + 1));
		return {...finding, pValue: finding.pValue * parts};
	}

	const openings = games.map(game => game.enemyShots.at(0));
	return [
		findSame('You used the same layout', all => all.join(), 1),
		...ships.map((ship, index) =>
			findSame(`You put your ${shipName(ship)} in the same place`, all => all[index], ships.length),
		),
		...(openings.includes(undefined)
			? []
			: [findRepeat('You opened fire on the same square', openings, 1 / (rows * columns))]),
	];
}

/** In how many of a series of fleets a trait was, and in how many it could have been. */
function countTrait({isIn}: Trait, layouts: readonly Layout[]): {count: number; total: number} {
	const answers = layouts.map((layout, index) =>
		isIn(layout, index > 0 ? layouts[index - 1] : undefined),
	);
	return {
		count: answers.filter(Boolean).length,
		total: answers.filter(answer => answer !== undefined).length,
	};
}

/** How often the enemy's fleets had each trait, against how often random ones do. */
function findTraits(
	games: readonly PastGame[],
	{config, touching}: Rules,
	random: readonly (readonly Candidate[])[],
): Finding[] {
	const geometry = new Geometry(config);
	const [layouts, usualLayouts] = [games.map(game => game.enemyShips), random].map(fleets =>
		fleets.map(ships =>
			ships.map((ship, index) => geometry.boxOf(ship, config.ships[index].size, 0)),
		),
	);
	return traitsOf(config, touching).map(trait => {
		const {count, total} = countTrait(trait, layouts);
		const usual = countTrait(trait, usualLayouts);
		const pValue = chanceOfAtLeast(count, total, (usual.count + 1) / (usual.total + 1));
		return {claim: trait.claim, count, total, pValue};
	});
}

/** A true sentence on the enemy's most striking habit, if they have one: "You put a ship in a corner in 4 of 5 games." */
export function describeHabit(memory: Memory, rules: Rules): string | undefined {
	const known = memoryFor(memory, rules.config).games.filter(game => game.enemyShips.length > 0);
	// Whether ships may touch changes what is usual, so only the latest games under one rule count.
	const first = known.findLastIndex(game => game.touching !== rules.touching) + 1;
	const games = known.slice(first).slice(-mostGames);
	if (games.length < 2) return undefined;
	const drawn = Math.max(leastFleetsDrawn, shipsDrawn / rules.config.ships.length);
	// A fleet that is too tight to move is compared with itself, and so shows no habit.
	const random = games.flatMap(({enemyShips}, index) =>
		walkLayouts(rules, enemyShips, Math.ceil(drawn / games.length), new Random(index)),
	);
	const [layout, ...repeats] = findRepeats(games, rules.config, random);
	// What was repeated only with the whole layout is no finding of its own.
	const others = [...repeats, ...findTraits(games, rules, random)].filter(
		({count}) => count > layout.count,
	);
	const best = [layout, ...others]
		.filter(
			({count, total, pValue}) => count > 1 && count >= leastShare * total && pValue < mostPValue,
		)
		.sort((one, other) => one.pValue - other.pValue)
		.at(0);
	if (!best) return undefined;
	const isAll = best.total === known.length && memory.earlier.ownShots.length === 0;
	return `${best.claim} in ${best.count} of ${isAll ? '' : 'the last '}${best.total} games.`;
}
