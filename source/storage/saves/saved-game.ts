// A two-player game as a saved file.
import path from 'node:path';
import * as v from 'valibot';
import {fail, ok, type Result} from '../../common/result.js';
import {countSchema, daySchema, wholeNumber} from '../../common/schema.js';
import {levels} from '../../computer/level.js';
import {memorySchema, noMemory} from '../../computer/expert/memory.js';
import {Game} from '../../engine/game.js';
import {
	fleetFromJson,
	fleetSchema,
	fleetToJson,
	nameSchema,
	rulesSchema,
	squareSchema,
	squareToJson,
} from '../../engine/json.js';
import {labelStyles} from '../../engine/labels.js';
import {checkPlayable} from '../../engine/playable.js';
import {opponentOf, players, type Pair, type Player} from '../../engine/player.js';
import type {Rules} from '../../engine/rules.js';
import type {Hunt, MatchRecord} from '../../match/match.js';
import type {Seat} from '../../match/seat.js';
import {isClosed, networkRecordSchema, type NetworkRecord} from '../../network/record.js';
import type {SaveFile} from './save-file.js';
import {checkSave, damaged, saveText, type Envelope} from './save-format.js';
import {EventWriter, gameFromLines} from './saved-events.js';

export type SavedGame = {
	readonly kind: 'game';
	readonly record: MatchRecord;
	readonly network: NetworkRecord | undefined;
};

/** What a list of games shows, read without playing the events. */
export type GameSummary = {
	readonly kind: 'game';
	/** Whether nothing is left to resume. A network game can be finished without a winner. */
	readonly finished: boolean;
	readonly seats: Pair<Seat>;
	readonly rules: Rules;
	readonly round: number;
	readonly winner?: Player | undefined;
	/** Whether the loser resigned. */
	readonly resigned?: boolean | undefined;
	readonly coached: boolean;
	readonly takebacks: Pair<number>;
	readonly network?: NetworkRecord | undefined;
	readonly hunt?: Hunt | undefined;
};

const seatSchema = v.variant('kind', [
	v.object({kind: v.picklist(['person', 'remote', 'bot', 'hider']), name: nameSchema}),
	v.object({kind: v.literal('computer'), name: nameSchema, level: v.picklist(levels)}),
]);

const countsSchema = v.strictTuple([countSchema, countSchema]);

const huntSchema = v.object({
	day: v.optional(daySchema),
	par: v.optional(countSchema),
	rival: v.optional(v.object({name: nameSchema, shots: countSchema})),
	firstTry: v.optional(v.object({shots: v.optional(countSchema)})),
});

const summarySchema = v.object({
	kind: v.literal('game'),
	finished: v.boolean(),
	seats: v.strictTuple([seatSchema, seatSchema]),
	rules: rulesSchema,
	round: wholeNumber(1, Number.MAX_SAFE_INTEGER),
	winner: v.optional(v.picklist(players)),
	resigned: v.optional(v.boolean()),
	coached: v.boolean(),
	takebacks: countsSchema,
	network: v.optional(networkRecordSchema),
	hunt: v.optional(huntSchema),
});

const gameSchema = v.object({
	...summarySchema.entries,
	seed: countSchema,
	labels: v.picklist(labelStyles),
	first: v.picklist(players),
	score: countsSchema,
	memory: v.optional(memorySchema, noMemory),
	draft: fleetSchema,
	picks: v.optional(v.array(squareSchema), []),
	events: v.array(v.unknown()),
});

/** Whether there is nothing to carry on with. */
export function isGameFinished({record, network}: Omit<SavedGame, 'kind'>): boolean {
	return network ? isClosed(network) : record.game.view().phase === 'over';
}

/** Tells a saved game from every other, and stays the same when it is resumed. */
export function gameId(file: Pick<SaveFile, 'path'>, {seed}: MatchRecord): string {
	return `${path.basename(file.path)} ${seed}`;
}

/** A function that saves each state of one game in `file`. */
export function gameSaver(
	file: Pick<SaveFile, 'write'>,
): (record: MatchRecord, network?: NetworkRecord) => void {
	const events = new EventWriter();
	return (record, network) => {
		const {seats, seed, labels, score, game, draft, coached, takebacks} = record;
		const picks = record.picks.length === 0 ? undefined : record.picks.map(squareToJson);
		const {rules, first, round, winner, isResigned} = game.view();
		// Only a game that can be resumed needs it, and it would make the list of saves slow to read.
		const memory =
			winner === undefined && record.memory.games.length > 0 ? record.memory : undefined;
		file.write(
			saveText(
				{kind: 'game', finished: isGameFinished({record, network})},
				{
					seats,
					rules,
					seed,
					labels,
					first,
					score,
					round,
					winner,
					resigned: isResigned || undefined,
					coached,
					takebacks,
					network,
					hunt: record.hunt,
					memory,
					draft: fleetToJson(draft),
					picks,
				},
				{name: 'events', items: events.itemsOf(game)},
			),
		);
	};
}

/** The summary of a saved game. */
export function summariseGame(envelope: Envelope): Result<GameSummary, string> {
	return checkSave(summarySchema, envelope);
}

/**
 * Who won, if the result counts. A network game's counts once the other fleet is verified. A
 * resignation needs no check, but does not count if one failed.
 */
export function countedWinner({winner, resigned, network}: GameSummary): Player | undefined {
	return !network || (network.verdict?.isVerified ?? resigned) ? winner : undefined;
}

/** Whether the winner had the coach or a takeback. Only a person can have had the coach. */
export function isAidedWin({winner, seats, coached, takebacks}: GameSummary): boolean {
	if (winner === undefined) return false;
	return takebacks[winner] > 0 || (coached && seats[winner].kind === 'person');
}

/** Why the seats do not agree with the rest of a saved game, if they do not. */
function seatsFault({record: {seats, game, hunt}, network}: SavedGame): string | undefined {
	const kinds = seats.map(seat => seat.kind).join(' ');
	if (hunt) {
		const {first, rules} = game.view();
		const isHunt = kinds === 'person hider' && !network && first === 0 && rules.turns === 'single';
		if (!isHunt) return 'the seats or the turns do not fit a hunt';
		if (!game.view(1).fleets[1]) return 'a fleet is missing';
	}
	const local = hunt ? [kinds] : ['person person', 'person computer', 'person bot'];
	const allowed = network ? ['person remote', 'remote person'] : local;
	// The arena saves finished games that no person played.
	const isArenaGame =
		!network &&
		game.view().phase === 'over' &&
		seats.every(({kind}) => kind === 'computer' || kind === 'bot');
	if (!isArenaGame && !allowed.includes(kinds)) return 'the seats do not fit this kind of game';
	const {winner, forfeit} = game.view();
	if (winner !== undefined && forfeit !== undefined && seats[opponentOf(winner)].kind !== 'bot') {
		return 'only a bot can forfeit';
	}
	const lacksFleet = players.some(player => {
		const {ready, fleets} = game.view(player);
		return ready[player] && seats[player].kind !== 'remote' && !fleets[player];
	});
	if (lacksFleet && !hunt) return 'a fleet is missing';
	return game.trueAnswers() ? 'the last shot has no answer' : undefined;
}

/** A saved game, checked against the schema and played again through the engine. */
export function readGame(envelope: Envelope): Result<SavedGame, string> {
	const checked = checkSave(gameSchema, envelope);
	if (!checked.ok) return checked;
	const {rules, first, picks, network, events, hunt} = checked.value;
	const game = gameFromLines(Game.start(rules, first, hunt !== undefined), events);
	if (!game.ok) return fail(damaged(game.fault));
	const draft = fleetFromJson(checked.value.draft, rules);
	if (!draft.ok) return fail(damaged(`draft: ${draft.fault}`));
	const view = game.value.view();
	const playable = view.phase === 'placing' ? checkPlayable(rules) : ok(rules);
	if (!playable.ok) return fail(damaged(playable.fault));

	const target = view.boards[opponentOf(view.turn)];
	const mostPicks = view.phase === 'firing' ? view.shotsDue - 1 : 0;
	if (
		picks.length > mostPicks ||
		picks.some((pick, index) => target.faultOf(pick, picks.slice(0, index)))
	) {
		return fail(damaged('picks: they are no part of a salvo that could be fired'));
	}

	const {seats, seed, labels, score, memory, coached, takebacks} = checked.value;
	const details = {seats, seed, labels, score, memory, picks, coached, takebacks, hunt};
	const record = {...details, game: game.value, draft: draft.value};
	const saved = {kind: 'game', record, network} as const;
	const {finished, round, winner, resigned = false} = checked.value;
	if (
		finished !== isGameFinished(saved) ||
		round !== view.round ||
		winner !== view.winner ||
		resigned !== view.isResigned
	) {
		return fail(damaged('its events do not lead to the round and the result that it states'));
	}
	const fault = seatsFault(saved);
	return fault === undefined ? ok(saved) : fail(damaged(fault));
}
