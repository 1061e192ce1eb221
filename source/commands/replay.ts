// The `replay` command: opens a finished game on the screens, or prints it as text or JSON.
import {jsonText, printable} from '../common/text.js';
import {reviewGame, type Review} from '../computer/review/review.js';
import {squareToJson} from '../engine/json.js';
import type {Pair} from '../engine/player.js';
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

/** The game and its review as one JSON object. A shot that was not judged has null for `lost` and `best`. */
function asJson({view, winner, shots}: Recording, review: Review, seats: Pair<Seat>): string {
	return jsonText({
		winner,
		forfeit: view.forfeit,
		resigned: view.isResigned || undefined,
		players: review.players.map(({shots, hits, lost, luck}, player) => ({
			name: seats[player].name,
			shots,
			hits,
			lost,
			luck,
		})),
		shots: review.shots.map(({player, square, judgement}, index) => ({
			player,
			square: squareToJson(square),
			result: shots[index].shot.answer.result,
			lost: judgement?.lost ?? null,
			best: judgement ? squareToJson(judgement.best) : null,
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
	const {view, volleys} = recording;
	const progress = new Progress(volleys.length, 'turns');
	const review = reviewGame(view.rules, volleys, record.seed, done => progress.update(done));
	progress.clear();
	await print(
		args.has('json')
			? asJson(recording, review, record.seats)
			: replayLines(recording, review).join('\n'),
	);
	return exitStatus.done;
}
