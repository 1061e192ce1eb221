// A hunt: one person fires at a hidden fleet, for the fewest shots. How it starts, and what is said of it.
import {unwrap} from '../../common/result.js';
import {plural} from '../../common/text.js';
import type {Fleet} from '../../engine/fleet.js';
import type {Labels} from '../../engine/labels.js';
import type {Rules} from '../../engine/rules.js';
import {describeRules} from '../../engine/sentences.js';
import {huntBy} from '../level-player.js';
import {Match, newRecord, type Hunt, type MatchRecord, type MatchState} from '../match.js';
import {person, type Seat} from '../seat.js';
import {joinLine, type Challenge} from './challenge.js';

/** What a code says of the fleet that it carries. */
export const glanceNote = 'The fleet is in the code, so it is hidden only from a glance.';

const nobody: Seat = {kind: 'hider', name: 'Enemy'};

/** A hunt's cost grows with the square of the board's area. This allows one on 32x32, and none on more. */
const parEffort = 2 ** 20;
const mostParHunts = 25;

const stripWidth = 50;
const mostStripLines = 4;
const marks = {miss: '.', hit: 'x', sunk: 'X'} as const;

/** The mean of the shots that `hard` needs against a fleet. A huge board has none, since it would take too long. */
function parOf(fleet: Fleet): number | undefined {
	const {rows, columns} = fleet.rules.config;
	const hunts = Math.min(mostParHunts, Math.floor(parEffort / (rows * columns) ** 2));
	let total = 0;
	for (let seed = 0; seed < hunts; seed++) total += huntBy('hard', fleet, seed).shots.length;
	return hunts === 0 ? undefined : Math.round(total / hunts);
}

/** Whom a challenge sets against its hunter: its sender, if they have hunted it. */
export function rivalIn({sender}: Challenge): Hunt['rival'] {
	return sender?.shots === undefined
		? undefined
		: {name: sender.name || 'Your friend', shots: sender.shots};
}

/** The record of a hunt in which no shot is fired yet. Player 1 hunts. */
export function huntRecord(
	challenge: Challenge,
	name: string,
	seed: number,
	labels: Labels,
): MatchRecord {
	const {fleet, day, sender} = challenge;
	const hider = day === undefined && sender?.name ? {...nobody, name: sender.name} : nobody;
	const record = newRecord(fleet.rules, [person(name), hider], seed, {labels, isHunt: true});
	return {
		...record,
		game: unwrap(record.game.apply({kind: 'placed', player: 1, fleet})),
		hunt: {day, par: parOf(fleet), rival: rivalIn(challenge)},
	};
}

/** The rules with the turns that every hunt has. */
export function asHunt(rules: Rules): Rules {
	return {...rules, turns: 'single'};
}

/** A match in which player 1 only places a fleet, to send as a challenge. It is not saved. */
export function hidingMatch(rules: Rules, name: string, seed: number, labels: Labels): Match {
	const options = {labels, first: 1, isHunt: true} as const;
	return new Match(newRecord(asHunt(rules), [person(name), nobody], seed, options));
}

/** `Daily fleet 2026-01-31`, or `Challenge, classic`. */
export function huntTitle({day}: Pick<Hunt, 'day'>, rules: Rules): string {
	return day === undefined ? `Challenge, ${describeRules(rules)}` : `Daily fleet ${day}`;
}

/** `Ada needed 47`, if the challenge came with a score. */
export function describeRival({rival}: Hunt): string | undefined {
	return rival && `${rival.name} needed ${rival.shots}`;
}

/** What there is to beat: a friend's score, and par. */
export function describeTargets(hunt: Hunt): string {
	const par = hunt.par === undefined ? undefined : `Par ${hunt.par}`;
	return [describeRival(hunt), par, hunt.firstTry && 'Not the first try']
		.filter(Boolean)
		.join('   ');
}

/** `3 over par`, `level with par` or `2 under par`. */
export function againstPar(shots: number, par: number): string {
	if (shots === par) return 'level with par';
	return `${Math.abs(shots - par)} ${shots > par ? 'over' : 'under'} par`;
}

/** How a finished hunt ended: `Ada sank the fleet in 47 shots.` */
export function huntResult({view, seats}: Pick<MatchState, 'view' | 'seats'>): string {
	const shots = plural(view.boards[1].shots.length, 'shot');
	return `${seats[0].name} ${view.winner === 0 ? 'sank the fleet in' : 'gave up after'} ${shots}.`;
}

/** The shots that count for a finished hunt: those of the first try, unless that was given up. */
function scoreOf({view, hunt}: MatchState): number | undefined {
	if (hunt?.firstTry) return hunt.firstTry.shots;
	return view.winner === 0 ? view.boards[1].shots.length : undefined;
}

/** What follows the result: that it was not the first try, and who won if the challenge came with a score. */
export function huntVerdict(state: MatchState): string[] {
	const {firstTry, rival} = state.hunt ?? {};
	const {name} = state.seats[0];
	const score = scoreOf(state) ?? Infinity;
	const first = score === Infinity ? 'was given up' : `took ${plural(score, 'shot')}`;
	const lines = firstTry ? [`Only the first try counts, and it ${first}.`] : [];
	if (!rival) return lines;
	const [hunter, sender] = name === rival.name ? ['You', 'The sender'] : [name, rival.name];
	const winner =
		score === rival.shots ? 'It is a draw.' : `${score < rival.shots ? hunter : sender} won!`;
	return [...lines, `${rival.name} needed ${rival.shots}. ${winner}`];
}

/** The order of hits and misses, in a few lines. */
function stripOf({view}: MatchState): string[] {
	const {shots} = view.boards[1];
	const strip = shots.slice(0, stripWidth * mostStripLines).map(({answer}) => marks[answer.result]);
	const lines = strip.join('').match(new RegExp(`.{1,${stripWidth}}`, 'g')) ?? [];
	return shots.length > strip.length
		? [...lines, `and ${shots.length - strip.length} more`]
		: lines;
}

/** The text to paste after a hunt. It shows no square, and its last line challenges a friend to the same fleet. */
export function huntSummary(state: MatchState): string[] {
	const {view, seats, hunt = {}} = state;
	const {name} = seats[0];
	const shots = view.boards[1].shots.length;
	const par = hunt.par === undefined ? '' : `, ${againstPar(shots, hunt.par)} (${hunt.par})`;
	const result =
		view.winner === 0 ? plural(shots, 'shot') + par : `gave up after ${plural(shots, 'shot')}`;
	const [, fleet] = view.fleets;
	return [
		`Battleship: ${huntTitle(hunt, view.rules)}`,
		`${name}: ${result}${hunt.firstTry ? ', not at the first try' : ''}`,
		...stripOf(state),
		...(fleet ? [joinLine({fleet, day: hunt.day, sender: {name, shots: scoreOf(state)}})] : []),
	];
}
