// The result of a finished game, hunt or puzzle: what the record keeps of a save. See docs/formats.md.
import path from 'node:path';
import * as v from 'valibot';
import {unwrap} from '../../common/result.js';
import {countSchema, daySchema, wholeNumber} from '../../common/schema.js';
import {indexOf} from '../../common/square.js';
import {shotsLost} from '../../computer/review/review-cost.js';
import {Board} from '../../engine/board.js';
import {configLimits} from '../../engine/config.js';
import {nameSchema} from '../../engine/json.js';
import {squaresOf} from '../../engine/placement.js';
import {opponentOf, players, type Player} from '../../engine/player.js';
import type {Rules} from '../../engine/rules.js';
import type {MatchRecord} from '../../match/match.js';
import {Recording} from '../../match/recording.js';
import {grades} from '../../solitaire/step.js';
import {hashOf} from '../files.js';
import type {Envelope} from '../saves/save-format.js';
import {countedWinner, gameId, readGame, summariseGame} from '../saves/saved-game.js';
import {summarisePuzzle} from '../saves/saved-puzzle.js';

const openingLength = 5;

/** On a larger board, counting the shots lost would hold up the game's last move. */
const largestJudgedArea = 1024;

const sideLength = wholeNumber(1, configLimits.side);

/** Squares, by their places in reading order. One check for the whole list keeps a long record quick. */
const squaresSchema = v.custom<readonly number[]>(
	input => Array.isArray(input) && input.every(Number.isInteger),
);

/** How one person played. `opponent` is a name, or the computer's level. */
const sideSchema = v.object({
	name: nameSchema,
	opponent: nameSchema,
	won: v.boolean(),
	/** Whether they sank the whole fleet, as a winner by forfeit or resignation has not. */
	sank: v.boolean(),
	/** Set if the game ended before either fleet was sunk. */
	early: v.optional(v.literal(true)),
	shots: countSchema,
	aided: v.boolean(),
	lost: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(configLimits.side ** 2))),
	hid: squaresSchema,
	opening: squaresSchema,
});

const commonEntries = {id: v.string(), date: daySchema, day: v.optional(daySchema)};

/** A result as it is stored, where a game has the ID of its rules. */
export const resultSchema = v.variant('kind', [
	v.object({
		kind: v.picklist(['game', 'hunt']),
		...commonEntries,
		rules: v.string(),
		par: v.optional(countSchema),
		rival: v.optional(v.object({name: nameSchema, shots: countSchema})),
		sides: v.pipe(v.array(sideSchema), v.nonEmpty(), v.maxLength(2)),
	}),
	v.object({
		kind: v.literal('puzzle'),
		...commonEntries,
		rows: sideLength,
		columns: sideLength,
		grade: v.optional(v.picklist(grades)),
		seconds: v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER)),
		hints: countSchema,
	}),
]);

export type StoredResult = v.InferOutput<typeof resultSchema>;
export type PlayedSide = v.InferOutput<typeof sideSchema>;
export type PuzzleResult = Extract<StoredResult, {kind: 'puzzle'}>;
export type GameResult = Omit<Exclude<StoredResult, PuzzleResult>, 'rules'> & {
	readonly rules: Rules;
};
export type AnyResult = GameResult | PuzzleResult;

/** The ID of a name's result for a daily fleet. Every try has the same, so only the first is kept. */
export function dailyHuntId(day: string, name: string): string {
	return hashOf(['hunt', day, name.toLowerCase()]);
}

/** The shots that a player lost against the coach, as the review counts them. */
function lostBy(record: MatchRecord, player: Player): number | undefined {
	const {rules} = record.game;
	if (rules.config.rows * rules.config.columns > largestJudgedArea) return undefined;
	let board = Board.empty(rules);
	let lost = 0;
	for (const {shots} of new Recording(record).reviewInput.volleys.filter(
		volley => volley.player === player,
	)) {
		const squares = shots.map(shot => shot.square);
		for (const cost of shotsLost(board, squares)) lost += cost;
		board = unwrap(board.record(shots));
	}
	return Math.round(lost * 100) / 100;
}

/** How a player played a finished game. */
function sideOf(record: MatchRecord, player: Player, isJudged: boolean): PlayedSide {
	const {seats, coached, takebacks} = record;
	const {rules, boards, fleets, winner} = record.game.view();
	const enemy = seats[opponentOf(player)];
	const {shots, isDefeated} = boards[opponentOf(player)];
	const hid = fleets[player]?.placements.flatMap(squaresOf) ?? [];
	return {
		name: seats[player].name,
		opponent: enemy.kind === 'computer' ? enemy.level : enemy.name,
		won: winner === player,
		sank: isDefeated,
		early: boards.some(board => board.isDefeated) ? undefined : true,
		shots: shots.length,
		aided: coached || takebacks[player] > 0,
		lost: isJudged ? lostBy(record, player) : undefined,
		hid: hid.map(square => indexOf(square, rules.config)),
		opening: shots.slice(0, openingLength).map(({square}) => indexOf(square, rules.config)),
	};
}

/** The result of a saved puzzle, if it is solved. A day has only one. */
function puzzleResult(envelope: Envelope, file: string, date: string): PuzzleResult | undefined {
	const summary = summarisePuzzle(envelope);
	if (!summary.ok || !summary.value.finished) return undefined;
	const {day, size, grade, seconds, hints} = summary.value;
	const id = hashOf(['puzzle', day ?? path.basename(file) + summary.value.id]);
	return {kind: 'puzzle', id, date, day, ...size, grade, seconds, hints};
}

/**
 * The result of a save that was finished on a date, if it has one that counts and a person played.
 * `isJudged` asks for the shots lost, which take most of the time.
 */
export function resultOf(
	envelope: Envelope,
	file: string,
	date: string,
	isJudged: boolean,
): AnyResult | undefined {
	if (envelope.kind === 'puzzle') return puzzleResult(envelope, file, date);
	const summary = summariseGame(envelope);
	const game = summary.ok && countedWinner(summary.value) !== undefined && readGame(envelope);
	if (!game || !game.ok) return undefined;
	const {record} = game.value;
	const {seats, hunt} = record;
	const people = players.filter(player => seats[player].kind === 'person');
	if (people.length === 0 || hunt?.firstTry) return undefined;
	const {day, par, rival} = hunt ?? {};
	return {
		kind: hunt ? 'hunt' : 'game',
		id: day === undefined ? hashOf(gameId({path: file}, record)) : dailyHuntId(day, seats[0].name),
		date,
		day,
		rules: record.game.rules,
		par,
		rival,
		sides: people.map(player => sideOf(record, player, isJudged)),
	};
}
