// Says in a sentence what an enemy's latest games have in common, if chance is unlikely to explain it.
import type {Config} from '../../engine/config.js';
import type {Rules} from '../../engine/rules.js';
import {shipName} from '../../engine/sentences.js';
import type {PastGame} from './past-games.js';
import {randomLayouts, traitsOf, type Layout, type Trait} from './traits.js';
import {Geometry} from '../../engine/geometry.js';
import {memoryFor, type Memory} from './memory.js';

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

/** A finding is worth a sentence if it holds in this share of the games, and has no more than this p-value. */
const leastShare = 0.6;
const mostPValue = 0.025;

/** The chance of at least `count` successes in `total` tries (the binomial tail). */
function chanceOfAtLeast(count: number, total: number, chance: number): number {
	if (count <= 0) return 1;
	if (count > total) return 0;
	return (
		chance * chanceOfAtLeast(count - 1, total - 1, chance) +
		(1 - chance) * chanceOfAtLeast(count, total - 1, chance)
	);
}

/** The finding that the latest game's choice, one of about so many `options`, was also made in others. */
function findRepeat(claim: string, choices: readonly unknown[], options: number): Finding {
	const count = choices.filter(choice => choice === choices.at(-1)).length;
	const total = choices.length;
	return {claim, count, total, pValue: chanceOfAtLeast(count - 1, total - 1, 1 / options)};
}

/** What the enemy did again: a whole layout, one ship's position, or the first shot. */
function findRepeats(games: readonly PastGame[], {rows, columns, ships}: Config): Finding[] {
	const area = rows * columns;
	const layouts = games.map(game => game.enemyShips.join());
	const openings = games.map(game => game.enemyShots.at(0));
	return [
		findRepeat('You used the same layout', layouts, area ** ships.length),
		// Any of the ships could have repeated, which makes a repeat that much likelier.
		...ships.map((ship, index) =>
			findRepeat(
				`You put your ${shipName(ship)} in the same place`,
				games.map(game => game.enemyShips[index]),
				Math.max(1, area / ships.length),
			),
		),
		...(openings.includes(undefined)
			? []
			: [findRepeat('You opened fire on the same square', openings, area)]),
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
function findTraits(games: readonly PastGame[], config: Config): Finding[] {
	const geometry = new Geometry(config);
	const sizes = config.ships.map(ship => ship.size);
	const layouts = games.map(game =>
		game.enemyShips.map((ship, index) => geometry.boxOf(ship, sizes[index], 0)),
	);
	const random = randomLayouts(geometry, sizes);
	return traitsOf(
		config,
		games.every(game => game.touching),
	).map(trait => {
		const {count, total} = countTrait(trait, layouts);
		const usual = countTrait(trait, random);
		const pValue = chanceOfAtLeast(count, total, (usual.count + 1) / (usual.total + 1));
		return {claim: trait.claim, count, total, pValue};
	});
}

/** A true sentence on the enemy's most striking habit, if they have one: "You put a ship in a corner in 4 of 5 games." */
export function describeHabit(memory: Memory, {config}: Rules): string | undefined {
	const known = memoryFor(memory, config).games.filter(game => game.enemyShips.length > 0);
	const games = known.slice(-mostGames);
	const best = [...findRepeats(games, config), ...findTraits(games, config)]
		.filter(
			({count, total, pValue}) => count > 1 && count >= leastShare * total && pValue <= mostPValue,
		)
		.sort((one, other) => one.pValue - other.pValue)
		.at(0);
	if (!best) return undefined;
	const isAll = best.total === known.length && memory.earlier.ownShots.length === 0;
	return `${best.claim} in ${best.count} of ${isAll ? '' : 'the last '}${best.total} games.`;
}
