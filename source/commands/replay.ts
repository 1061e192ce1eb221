// The `replay` command: opens a finished game on the screens, or prints it as text or JSON.
import {jsonText, printable} from '../common/text.js';
import type {Hiding} from '../computer/review/hiding.js';
import {describeGiveaway, describeReason} from '../computer/review/review-sentences.js';
import {reviewGame, type Review} from '../computer/review/review.js';
import {squareToJson} from '../engine/json.js';
import {players, type Pair} from '../engine/player.js';
import {huntBy} from '../match/level-player.js';
import {Recording} from '../match/recording.js';
import type {Seat} from '../match/seat.js';
import {replayLines} from '../plain/replay.js';
import {newestWon} from '../storage/saves/newest.js';
import {readSave} from '../storage/saves/save.js';
import {Saves} from '../storage/saves/saves.js';
import type {Arguments} from './shared/arguments.js';
import {chosenSave} from './shared/chosen-save.js';
import {exitStatus, Failure, orFail, type ExitStatus} from './shared/failure.js';
import {print, Progress} from './shared/output.js';
import {onScreens} from './shared/screens.js';

/** How long a fleet lasts, beside an average one, and what gave it away. */
function hidingToJson({lasts, giveaways}: Hiding): object {
	const [own, average] = [lasts?.own, lasts?.average].map(means =>
		means ? {medium: means.medium, hard: means.hard} : null,
	);
	return {
		lasts: own,
		average,
		giveaways: giveaways.map(giveaway => ({
			kind: giveaway.kind,
			text: describeGiveaway(giveaway, 'numbers'),
		})),
	};
}

/** The game and its review as one JSON object. A shot that was not judged has null for `lost` and `best`. */
function asJson({view, winner, shots}: Recording, review: Review, seats: Pair<Seat>): string {
	return jsonText({
		winner,
		forfeit: view.forfeit,
		resigned: view.isResigned || undefined,
		players: players.map(player => {
			const [seat, hiding] = [seats[player], review.hiding[player]];
			const {shots, hits, lost, luck} = review.players[player];
			return {
				name: seat.name,
				level: seat.kind === 'computer' ? seat.level : undefined,
				shots,
				hits,
				lost,
				luck,
				hiding: hiding ? hidingToJson(hiding) : null,
			};
		}),
		shots: review.shots.map(({player, square, judgement}, index) => ({
			player,
			square: squareToJson(square),
			result: shots[index].shot.answer.result,
			lost: judgement?.lost ?? null,
			best: judgement ? squareToJson(judgement.best) : null,
			reason: judgement?.reason
				? {kind: judgement.reason.kind, text: describeReason(review.shots[index], 'numbers')}
				: null,
		})),
	});
}

/** Shows or prints a finished game. An unfinished one is refused, since its replay would show the fleets. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const path = chosenSave(args, 'There is no finished game to replay.', () =>
		newestWon(new Saves()),
	);
	const save = orFail(readSave(path));
	if (save.kind === 'puzzle') {
		throw new Failure(
			`${printable(path)}: it is a saved puzzle, and only games have a replay. Open it with "battleship-tui resume FILE".`,
		);
	}
	const {record} = save;
	if (record.game.view().phase !== 'over') {
		throw new Failure(
			`${printable(path)}: that game is not finished, and a replay would show its fleets. Carry on with "battleship-tui resume".`,
		);
	}
	if (!args.isPlain && !args.has('json')) return onScreens(args, {name: 'replay', record});

	const recording = new Recording(record);
	const progress = new Progress(recording.reviewInput.volleys.length, 'turns');
	const review = reviewGame(recording.reviewInput, huntBy, done => progress.update(done));
	progress.clear();
	await print(
		args.has('json')
			? asJson(recording, review, record.seats)
			: replayLines(recording, review).join('\n'),
	);
	return exitStatus.done;
}
