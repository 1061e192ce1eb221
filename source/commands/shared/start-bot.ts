// Starts the players that flags name. Only these functions turn a command line into a bot.
import type {ArenaPlayer} from '../../bots/arena.js';
import {Bot} from '../../bots/bot.js';
import {LevelEntrant, type Entrant, type StreamFor} from '../../bots/entrant.js';
import type {PlayerSpec} from '../../bots/player-spec.js';
import {parseBotName} from '../../bots/protocol.js';
import type {Arguments} from './arguments.js';
import {exitStatus, Failure} from './failure.js';
import type {Submission} from './submissions.js';

const defaultMoveMilliseconds = 2000;
const longestMoveMilliseconds = 3_600_000;

/** The value of `--move-time`, in milliseconds. */
export function moveTimeOf(args: Arguments): number {
	return args.integer('move-time', 1, longestMoveMilliseconds) ?? defaultMoveMilliseconds;
}

/** The failure of a bot that cannot be started. */
function startFailure([message, ...details]: readonly string[]): Failure {
	return new Failure(message, exitStatus.unusable, details);
}

/** An entrant for `arena` or `simulate`. A bot that runs but gives no name forfeits its first game. */
export async function startEntrant(
	player: PlayerSpec,
	moveTime: number,
	streamFor?: StreamFor,
): Promise<Entrant> {
	if (player.kind === 'level') return new LevelEntrant(player.level, streamFor);
	const bot = new Bot(player.command, moveTime);
	const launched = await bot.launch();
	if (!launched.ok) throw startFailure(launched.fault);
	return bot;
}

/**
 * The players that `--player` names in an arena. Each bot is started now, to learn its name and that
 * it can run. Only the two of the first match are left running.
 */
export async function startArenaPlayers(
	specs: readonly PlayerSpec[],
	moveTime: number,
): Promise<ArenaPlayer[]> {
	const players: ArenaPlayer[] = [];
	for (const spec of specs) {
		const first = await startEntrant(spec, moveTime);
		if (players.length >= 2) await first.endSeries();
		const unused = [first];
		players.push({
			get seat() {
				return first.seat;
			},
			enter: () =>
				unused.pop() ??
				(spec.kind === 'level' ? new LevelEntrant(spec.level) : new Bot(spec.command, moveTime)),
		});
	}
	return players;
}

/** A student's bot, under its folder's name. If it cannot start, it forfeits. */
export function submittedPlayer(
	{name, folder}: Submission,
	command: string,
	moveTime: number,
): ArenaPlayer {
	return {
		seat: {kind: 'bot', name: parseBotName(name) || '?'},
		enter: () => new Bot(command, moveTime, folder),
	};
}

/** A bot for a person to play. One that gives no name is refused, before anybody places a ship. */
export async function startBot(args: Arguments, command: string): Promise<Bot> {
	const bot = new Bot(command, moveTimeOf(args));
	const launched = await bot.launch();
	if (!launched.ok) throw startFailure(launched.fault);
	if (launched.value) throw startFailure(bot.reportOnStart(launched.value));
	return bot;
}
