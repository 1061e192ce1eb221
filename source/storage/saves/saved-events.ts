// A game's events as a save holds them: one short line for each, and a shot beside its answer.
import * as v from 'valibot';
import {fail, ok, type Result} from '../../common/result.js';
import {check, shownText} from '../../common/schema.js';
import type {Square} from '../../common/square.js';
import type {Answer} from '../../engine/board.js';
import type {Game, GameEvent} from '../../engine/game.js';
import {
	answerSchema,
	fleetFromJson,
	fleetSchema,
	fleetToJson,
	squareSchema,
	squareToJson,
} from '../../engine/json.js';
import {players} from '../../engine/player.js';
import type {Rules} from '../../engine/rules.js';
import {describeGameFault} from '../../engine/sentences.js';
import type {Piece} from '../replace-file.js';

type Fired = Extract<GameEvent, {kind: 'fired'}>;

const longestReason = 2000;

const playerSchema = v.picklist(players);

/** `[row, column]`, then the answer's result and the ship's mark where they are known. */
const shotSchema = v.pipe(
	v.array(v.unknown()),
	v.maxLength(4),
	v.transform(([row, column, result, mark]): unknown => ({
		square: [row, column],
		answer: result === undefined ? undefined : {result, mark},
	})),
	v.object({square: squareSchema, answer: v.optional(answerSchema)}),
);

const lineSchema = v.pipe(
	v.array(v.unknown()),
	v.maxLength(3),
	v.transform(([kind, player, content]): unknown => ({
		kind,
		player,
		fleet: content,
		shots: content,
		reason: content,
	})),
	v.variant('kind', [
		v.object({kind: v.literal('placed'), player: playerSchema, fleet: v.optional(fleetSchema)}),
		v.object({kind: v.literal('revealed'), player: playerSchema, fleet: fleetSchema}),
		v.object({kind: v.literal('fired'), player: playerSchema, shots: v.array(shotSchema)}),
		v.object({kind: v.literal('resigned'), player: playerSchema}),
		v.object({
			kind: v.literal('forfeited'),
			player: playerSchema,
			reason: shownText(longestReason),
		}),
	]),
);

/** The line of a turn's shots, with their answers if they have come. */
function firedLine({player, squares}: Fired, answers: readonly Answer[] = []): string {
	const shots = squares.map((square, index) => {
		const answer = answers.at(index);
		return [...squareToJson(square), answer?.result, answer?.mark].filter(
			part => part !== undefined,
		);
	});
	return JSON.stringify(['fired', player, shots]);
}

/** Writes the events of one growing game. Each is encoded once, so that a late move stays cheap. */
export class EventWriter {
	#written: Game | undefined;
	#bytes = Buffer.allocUnsafe(4096);
	#length = 0;
	#unanswered: Fired | undefined;

	/** All the game's events, as the items of a JSON array. The pieces last until the next call. */
	itemsOf(game: Game): Piece[] {
		// After a takeback the lines are written again from the start.
		if (this.#written && !game.continues(this.#written)) {
			this.#written = undefined;
			this.#length = 0;
		}
		for (const event of game.events(this.#written)) {
			if (event.kind === 'fired') {
				this.#unanswered = event;
			} else if (event.kind === 'resigned') {
				if (this.#unanswered) this.#append(firedLine(this.#unanswered));
				this.#unanswered = undefined;
				this.#append(JSON.stringify([event.kind, event.player]));
			} else if (event.kind === 'forfeited') {
				const reason = event.reason.slice(0, longestReason);
				this.#append(JSON.stringify([event.kind, event.player, reason]));
			} else if (event.kind !== 'answered') {
				const fleet = event.fleet ? [fleetToJson(event.fleet)] : [];
				this.#append(JSON.stringify([event.kind, event.player, ...fleet]));
			} else if (this.#unanswered) {
				this.#append(firedLine(this.#unanswered, event.answers));
				this.#unanswered = undefined;
			}
		}
		this.#written = game;
		const settled = this.#bytes.subarray(0, this.#length);
		return this.#unanswered ? [settled, `,\n${firedLine(this.#unanswered)}`] : [settled];
	}

	/** Adds a line that will not change again. */
	#append(line: string): void {
		const text = this.#length === 0 ? line : `,\n${line}`;
		const needed = this.#length + Buffer.byteLength(text);
		if (needed > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * needed);
		this.#length += this.#bytes.write(text, this.#length);
	}
}

/** The events that one line stands for. */
function eventsOf(line: unknown, rules: Rules): Result<GameEvent[], string> {
	const checked = check(lineSchema, line);
	if (!checked.ok) return checked;
	if (checked.value.kind === 'fired') {
		const {kind, player, shots} = checked.value;
		const squares: Square[] = shots.map(shot => shot.square);
		const answers = shots.flatMap(shot => shot.answer ?? []);
		const fired = {kind, player, squares};
		return ok(answers.length === 0 ? [fired] : [fired, {kind: 'answered', answers}]);
	}
	if (checked.value.kind === 'forfeited' || checked.value.kind === 'resigned')
		return ok([checked.value]);
	const {kind, player, fleet: json} = checked.value;
	if (json === undefined) return ok([{kind: 'placed', player}]);
	const fleet = fleetFromJson(json, rules);
	return fleet.ok ? ok([{kind, player, fleet: fleet.value}]) : fleet;
}

/** Plays saved lines through the engine. The fault names the first that it refuses. */
export function gameFromLines(start: Game, lines: readonly unknown[]): Result<Game, string> {
	const {rules} = start;
	let game = start;
	for (const [index, line] of lines.entries()) {
		const events = eventsOf(line, rules);
		if (!events.ok) return fail(`event ${index + 1}: ${events.fault}`);
		for (const event of events.value) {
			const next = game.apply(event);
			if (!next.ok)
				return fail(`event ${index + 1}: ${describeGameFault(next.fault, rules.config)}`);
			game = next.value;
		}
	}
	return ok(game);
}
