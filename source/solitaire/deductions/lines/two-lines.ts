// Deductions from filling two neighbouring lines together.
import {beside, type Line, type Mask} from '../../grid.js';
import {countBits} from '../../solver/bits.js';
import type {Analysis} from '../analysis.js';
import {changesIn, opposite, type Change} from '../change.js';
import {mostWays, nothing, type CaseWording, type Deduction, type Reasons} from '../deduction.js';
import {faultsName} from './faults.js';
import {agreementOf, choicesOf, faultsOf, needsBookkeeping} from './fillings.js';
import {LinePair} from './line-pair.js';
import {agreedIn, joined, touchedIn} from './line-ways.js';
import {
	afterLoss,
	describeAgreement,
	describeFilling,
	needClause,
	offsetsName,
} from './line-words.js';
import {needOf} from './totals.js';
import {lineName, lineNoun, numbered, waysName} from '../words.js';

/** A state of one square that at once leaves the other line of the pair no way to be filled. */
type Refutation = {
	readonly guess: Change;
	readonly line: Line;
	readonly otherLine: Line;
	/** The ship squares that the guess adds to its own line: itself, or all the rest if it is water. */
	readonly ships: Mask;
	readonly isWater: boolean;
};

/** The refutations in a pair of lines, as many as a step can show. */
function refutationsIn({position}: Analysis, pair: LinePair): Refutation[] {
	const found: Refutation[] = [];
	for (const line of [pair.line, pair.line + 1]) {
		const [otherLine, {ways}] =
			line === pair.line ? [line + 1, pair.second] : [line - 1, pair.first];
		const unknown = position.unknown(line);
		const hasOneSpare = needOf(position, line) === countBits(unknown) - 1;
		for (const isWater of hasOneSpare ? [false, true] : [false]) {
			for (let rest = unknown; rest !== 0; rest &= rest - 1) {
				const square = rest & -rest;
				const ships = isWater ? unknown ^ square : square;
				const lost = pair.barredBy(ships) & position.unknown(otherLine);
				if (ways.some(way => (way & lost) === 0)) continue;
				const [guess] = changesIn(position.grid, line, ships & square, square & ~ships);
				// Where both states of a square fail, one is shown, and the other fails in later steps.
				if (found.some(other => other.guess === opposite(guess))) continue;
				if (found.push({guess, line, otherLine, ships, isWater}) === mostWays) return found;
			}
		}
	}
	return found;
}

/** A refutation as a case: what the other line loses, and why it cannot be filled without that. */
function describeRefutation(
	analysis: Analysis,
	pair: LinePair,
	{guess, line, otherLine, ships, isWater}: Refutation,
): CaseWording {
	const {position} = analysis;
	const {grid} = position;
	const lost = pair.barredBy(ships) & position.unknown(otherLine);
	const atCorners = lost & beside(ships);
	const byCounts = lost & ~atCorners;
	const losses = [
		{squares: atCorners, why: ` to ${countBits(ships) === 1 ? "the part's" : 'their'} corners`},
		{
			squares: byCounts,
			why: `, whose ${countBits(byCounts) === 1 ? 'count is' : 'counts are'} met`,
		},
	]
		.filter(({squares}) => squares !== 0)
		.map(({squares, why}) => `${offsetsName(position, otherLine, squares)}${why}`);
	const filled = `${lineName(grid, line)} needs the rest of its squares (${offsetsName(position, line, ships)}), so `;
	const loses = `${isWater ? filled : ''}${lineName(grid, otherLine)} loses`;
	return {
		guess,
		forced: [
			...changesIn(grid, line, isWater ? ships : 0, 0),
			...changesIn(grid, otherLine, 0, lost),
		],
		conflict: afterLoss(analysis, otherLine, lost, [
			`${loses} ${losses.join(', and ')}`,
			`${loses} ${offsetsName(position, otherLine, lost)}`,
		]),
		clash: grid.cellsOf(otherLine),
	};
}

/** What the listed ways agree on in the two lines, or else at their corners. */
function agreedByWays(
	{position}: Analysis,
	line: Line,
	ways: readonly (readonly Mask[])[],
): readonly Change[] {
	const [first, second] = [0, 1].map(index => agreementOf(ways.map(way => way[index])));
	const agreed = joined(agreedIn(position, line, first), agreedIn(position, line + 1, second));
	if (agreed.length > 0) return agreed;
	return joined(touchedIn(position, line - 1, first), touchedIn(position, line + 2, second));
}

/** The rules that rule out some way to fill both lines, as a clause in ever fewer words. */
function limitsOn(analysis: Analysis, pair: LinePair): string[] {
	const {position, remaining} = analysis;
	const {line} = pair;
	const others = choicesOf(position, line + 1);
	const faults = choicesOf(position, line).flatMap(one =>
		others
			.filter(other => (other & pair.barredBy(one)) === 0)
			.map(
				other =>
					faultsOf(analysis, line, one) |
					faultsOf(analysis, line + 1, other) |
					pair.sharedFaults(one, other),
			),
	);
	const barred = faultsName(remaining, faults);
	const scarce = pair.scarce & pair.first.agreement.ever & pair.second.agreement.ever;
	const fleet = barred === '' ? '' : `, and the two cannot take ${barred}`;
	const counts =
		scarce === 0
			? ''
			: `, and only one more part fits in ${countBits(scarce) === 1 ? '' : 'each of '}${offsetsName(position, line, scarce)}`;
	return [
		`ships may not touch${counts}${fleet}`,
		`ships may not touch${scarce === 0 ? '' : ' or exceed a count'}${fleet}`,
	];
}

/**
 * What all the ways of filling a line and the next one together agree on. Where the ways are too
 * many to list, a square is decided only if its other state at once leaves the other line no way.
 */
export const twoLines: Deduction = {
	rule: 'two-lines',
	weight: 3,
	spots: ({position}) =>
		position.grid.lines.filter(
			line => position.unknown(line) !== 0 && position.unknown(line + 1) !== 0,
		),
	infer(analysis, line) {
		const pair = LinePair.of(analysis, line);
		if (!pair || pair.isSettled) return nothing;
		analysis.effort.spend(pair.first.ways.length + pair.second.ways.length);
		const ways = pair.listWays();
		const changes = ways
			? agreedByWays(analysis, line, ways)
			: refutationsIn(analysis, pair).map(({guess}) => opposite(guess));
		if (changes.length === 0) {
			pair.first.settled = pair;
			return nothing;
		}
		const isEarly = ways?.some(way =>
			way.some((squares, index) => needsBookkeeping(analysis.position, line + index, squares)),
		);
		return isEarly ? nothing : changes;
	},
	listLength: (analysis, line, changes) =>
		(LinePair.of(analysis, line)?.listWays() ?? changes).length,
	describe(analysis, line, inference) {
		const {position} = analysis;
		const {grid} = position;
		const pair = LinePair.of(analysis, line);
		if (!pair || inference === 'impossible') throw new Error('Nothing follows from these lines.');
		const number = grid.numberOf(line);
		const names = numbered(lineNoun(grid, line), [number, number + 1]);
		const lines = [line, line + 1];
		const about = {subject: `${names} together`, basis: lines.flatMap(each => grid.cellsOf(each))};
		const listed = pair.listWays();
		if (!listed) {
			const refutations = refutationsIn(analysis, pair);
			const cases = refutations.map(each => describeRefutation(analysis, pair, each));
			return {
				...about,
				cases,
				because: `${names} must leave each other a way to meet their counts`,
			};
		}
		const second = needClause(position, line + 1).replace(/ ship squares?/, '');
		const count = waysName(listed.length);
		const limits = limitsOn(analysis, pair);
		const filled = `${names} can be filled in ${count}`;
		const reasons: Reasons = [
			`${needClause(position, line)}, and ${second}. Since ${limits[0]}, there ${listed.length === 1 ? 'is' : 'are'} ${count} to fill both`,
			...limits.map(each => `${filled}, since ${each}`),
			`given the counts and the ships left, ${filled}`,
		];
		const ways = listed.map(way => describeFilling(position, lines, way));
		return {...about, ...describeAgreement(position, lines, reasons, ways, inference)};
	},
};
