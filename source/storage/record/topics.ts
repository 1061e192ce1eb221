// The record by name and by game: the figures that the Record screen and `record` both show.
import {squareAt, type Size} from '../../common/square.js';
import {plural} from '../../common/text.js';
import {clockText} from '../../common/time.js';
import {describeHabit} from '../../computer/expert/describe-habit.js';
import type {Rules} from '../../engine/rules.js';
import {describeRules} from '../../engine/sentences.js';
import {againstPar} from '../../match/hunt/hunt.js';
import {grades} from '../../solitaire/step.js';
import type {Memories} from '../memories.js';
import {gameWithRules, huntGames, namedGames} from '../user-files/named-games.js';
import {streaksOf} from './days.js';
import type {AnyResult, GameResult, PlayedSide, PuzzleResult} from './results.js';

/** One person's part in a game or a hunt. */
type Play = {readonly result: GameResult; readonly side: PlayedSide};

/** One name's results in one game, or all the puzzles, which have no name. They are oldest first. */
export type Topic =
	| {
			readonly kind: 'game' | 'daily' | 'challenge';
			readonly title: string;
			readonly name: string;
			readonly rules: Rules;
			readonly plays: Play[];
	  }
	| {readonly kind: 'puzzle'; readonly title: string; readonly results: readonly PuzzleResult[]};

/** A label, and the phrases that follow it. */
export type Fact = readonly [label: string, ...phrases: string[]];

/** A figure of each game, oldest first. */
export type Series = {
	readonly title: string;
	readonly points: readonly {readonly date: string; readonly value: number}[];
};

/** How often each square was used, by row and column. On a large board each count is for a block of squares. */
export type SquareMap = {readonly title: string; readonly counts: readonly (readonly number[])[]};

export type TopicFigures = {
	readonly facts: readonly Fact[];
	readonly series: readonly Series[];
	readonly maps: readonly SquareMap[];
	/** What the expert has noticed. */
	readonly habit?: string | undefined;
};

export const emptyRecord =
	'Nothing yet. Each game, hunt and puzzle that you finish is counted here.';

const largestMap = {rows: 10, columns: 16};

/** The items by key, in the order in which the keys first appear. */
function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
	const groups = new Map<unknown, Item[]>();
	for (const item of items) {
		const group = groups.get(keyOf(item)) ?? [];
		group.push(item);
		groups.set(keyOf(item), group);
	}
	return [...groups.values()];
}

/** Which kind of topic a game or hunt is in. */
function kindOf({kind, day}: GameResult): 'game' | 'daily' | 'challenge' {
	if (kind === 'game') return kind;
	return day === undefined ? 'challenge' : 'daily';
}

/** Tells a game without a name from the others: `custom, 6x6, fleet 3,2`. */
function describeGame(rules: Rules): string {
	const {rows, columns, ships} = rules.config;
	return `${describeRules(rules)}, ${rows}x${columns}, fleet ${ships.map(({size}) => size).join()}`;
}

/** The topics: the name that played last comes first, with its newest game first, and the puzzles last. Letter case makes no other name. */
export function topicsOf(results: readonly AnyResult[]): Topic[] {
	const games = namedGames();
	const hunts = huntGames(games);
	const newestFirst = results
		.toReversed()
		.flatMap(result =>
			result.kind === 'puzzle' ? [] : result.sides.map(side => ({result, side})),
		);
	const topics = groupBy(newestFirst, ({side}) => side.name.toLowerCase()).flatMap(own =>
		groupBy(own, ({result}) => result.rules)
			.flatMap(plays => groupBy(plays, ({result}) => kindOf(result)))
			.map((plays): Topic => {
				const [{result}] = plays;
				const {rules} = result;
				const kind = kindOf(result);
				const named = gameWithRules(kind === 'game' ? games : hunts, rules);
				const game = named?.name ?? describeGame(rules);
				const title = {game, daily: 'Daily fleet', challenge: `Challenges: ${game}`}[kind];
				return {kind, title, name: own[0].side.name, rules, plays: plays.reverse()};
			}),
	);
	const puzzles = results.filter(result => result.kind === 'puzzle');
	return puzzles.length > 0
		? [...topics, {kind: 'puzzle', title: 'Solitaire', results: puzzles}]
		: topics;
}

/** The mean of numbers, of which there are some. */
export function meanOf(values: readonly number[]): number {
	return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** `3-1`: the wins without aid, and the losses. */
function scoreOf(plays: readonly Play[]): string {
	return `${plays.filter(({side}) => side.won && !side.aided).length}-${plays.filter(({side}) => !side.won).length}`;
}

/** Won and lost, in all and against each opponent, and the wins in a row. A win with aid is counted apart. */
function gameFacts(plays: readonly Play[]): Fact[] {
	const aided = plays.filter(({side}) => side.won && side.aided).length;
	const opponents = groupBy(plays, ({side}) => side.opponent.toLowerCase()).sort(
		(one, other) => other.length - one.length,
	);
	let streak = 0;
	let longest = 0;
	for (const {side} of plays) {
		streak = side.won ? streak + Number(!side.aided) : 0;
		longest = Math.max(longest, streak);
	}
	return [
		['Won-lost', scoreOf(plays), ...(aided > 0 ? [`and ${plural(aided, 'aided win')}`] : [])],
		['Against', ...opponents.map(against => `${against[0].side.opponent} ${scoreOf(against)}`)],
		['Streak', plural(streak, 'win'), `longest ${longest}`],
	];
}

/** The fleets sunk, how that stands against par, and the score against friends who sent theirs. */
function huntFacts(plays: readonly Play[]): Fact[] {
	const sunk = plays.filter(({side}) => side.sank);
	const gaps = sunk.flatMap(({result: {par}, side}) => (par === undefined ? [] : side.shots - par));
	const leads = plays.flatMap(({result: {rival}, side}) =>
		rival ? (side.sank ? rival.shots - side.shots : -1) : [],
	);
	const [won, lost] = [1, -1].map(sign => leads.filter(lead => Math.sign(lead) === sign).length);
	const facts: Fact[] = [
		[
			'Sunk',
			`${sunk.length} of ${plural(plays.length, 'fleet')}`,
			...(gaps.length > 0 ? [`${againstPar(Math.round(meanOf(gaps)), 0)} on average`] : []),
		],
	];
	return leads.length > 0
		? [...facts, ['Won-lost', `${won}-${lost} against friends' scores`]]
		: facts;
}

/** The days in a row of the daily fleet or the daily puzzle. */
function streakFact(label: string, results: readonly AnyResult[], today: string): Fact {
	const {streak, longest} = streaksOf(results, today);
	return [label, plural(streak, 'day'), `longest ${longest}`];
}

/** The times for each size and grade, the largest and hardest first. Only solves without hints are timed. */
function puzzleFacts(results: readonly PuzzleResult[]): Fact[] {
	/** A number that grows with the size, and then with the grade. */
	function rank([{rows, columns, grade}]: readonly PuzzleResult[]): number {
		return rows * columns * (grades.length + 1) + grades.findIndex(each => each === grade);
	}

	/** `10x10 easy`. */
	function labelOf({rows, columns, grade}: PuzzleResult): string {
		return `${rows}x${columns} ${grade ?? ''}`.trim();
	}

	return groupBy(results, labelOf)
		.sort((one, other) => rank(other) - rank(one))
		.map(solved => {
			const times = solved.filter(({hints}) => hints === 0).map(({seconds}) => seconds);
			const best = times.reduce((least, time) => Math.min(least, time), Infinity);
			const figures =
				times.length > 0
					? [`best ${clockText(best)}`, `average ${clockText(meanOf(times))}`]
					: ['with hints'];
			return [labelOf(solved[0]), `${solved.length} solved`, ...figures];
		});
}

/** Counts how often each square is in one list of these sides. */
function mapOf(
	title: string,
	sides: readonly PlayedSide[],
	list: 'hid' | 'opening',
	size: Size,
): SquareMap {
	const block = Math.ceil(Math.max(size.rows / largestMap.rows, size.columns / largestMap.columns));
	const counts = Array.from({length: Math.ceil(size.rows / block)}, () =>
		new Array<number>(Math.ceil(size.columns / block)).fill(0),
	);
	for (const side of sides) {
		for (const index of side[list]) {
			const {row, column} = squareAt(index, size);
			if (index >= 0 && row < size.rows)
				counts[Math.floor(row / block)][Math.floor(column / block)]++;
		}
	}
	return {title, counts};
}

/** All that is shown of a topic. */
export function figuresOf(topic: Topic, memories: Memories, today: string): TopicFigures {
	if (topic.kind === 'puzzle') {
		const dailies = topic.results.filter(({day}) => day !== undefined);
		const streak = dailies.length > 0 ? [streakFact('Daily streak', dailies, today)] : [];
		return {facts: [...puzzleFacts(topic.results), ...streak], series: [], maps: []};
	}
	const {kind, name, rules, plays} = topic;
	const facts = kind === 'game' ? gameFacts(plays) : huntFacts(plays);
	const results = plays.map(({result}) => result);
	if (kind === 'daily') facts.push(streakFact('Streak', results, today));
	const best = plays
		.filter(({side}) => side.sank && !side.aided)
		.sort((one, other) => one.side.shots - other.side.shots)
		.at(0);
	if (best) facts.push(['Best', `${plural(best.side.shots, 'shot')} on ${best.result.date}`]);
	// A resigned game, or a hunt that was given up, would pass for a short one.
	const charted = plays.filter(({side}) => !side.early);
	const series = [
		{title: 'Shots', points: charted.map(({result: {date}, side}) => ({date, value: side.shots}))},
		{
			title: 'Shots lost',
			points: charted.flatMap(({result: {date}, side: {lost}}) =>
				lost === undefined ? [] : {date, value: lost},
			),
		},
	];
	const sides = plays.map(({side}) => side);
	const maps = [
		mapOf('Where you hide', sides, 'hid', rules.config),
		mapOf('Where you fire first', sides, 'opening', rules.config),
	];
	const memory = kind === 'game' ? memories.recall(name, rules.config) : undefined;
	return {
		facts,
		series: series.filter(({points}) => points.length > 0),
		maps: maps.filter(({counts}) => counts.flat().some(count => count > 0)),
		habit: memory?.games.length ? describeHabit(memory, rules) : undefined,
	};
}

/** A map's counts as steps from 0, for never, up to `top`, for its most used square. */
export function stepsOf({counts}: SquareMap, top: number): number[][] {
	const most = Math.max(...counts.flat());
	return counts.map(row => row.map(count => Math.ceil((top * count) / most)));
}
