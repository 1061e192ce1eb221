// Starts and resumes games: makes the match or the session, gives it its save, and names its screen.
import {fail, ok, type Result} from '../../common/result.js';
import {noMemory} from '../../computer/expert/memory.js';
import type {BotOpponent} from '../../match/bot-opponent.js';
import {hasLearner} from '../../match/computer-turn.js';
import {Match, newRecord, type MatchRecord} from '../../match/match.js';
import {GuestSession} from '../../match/remote/guest.js';
import {HostSession} from '../../match/remote/host.js';
import {resumeSession} from '../../match/remote/resume.js';
import type {Session, SessionOptions} from '../../match/remote/session.js';
import {computer, person, type Seat} from '../../match/seat.js';
import {botRefusal} from '../../storage/saves/resume-command.js';
import type {SaveFile} from '../../storage/saves/save-file.js';
import {gameSaver} from '../../storage/saves/saved-game.js';
import type {Saves} from '../../storage/saves/saves.js';
import type {GameFiles, GameScreen} from '../shell/game-navigation.js';
import type {Opponent, Plan, Screen} from '../shell/navigation.js';
import type {Services} from '../shell/services.js';

/** Gives each game of a screen a save of its own, and keeps them all locked until the screen closes. */
function gameFiles(saves: Saves, ...files: SaveFile[]): GameFiles & SessionOptions {
	return {
		newSaver() {
			const file = saves.create('game');
			files.push(file);
			return gameSaver(file);
		},
		savePath: () => files[files.length - 1].path,
		release() {
			for (const file of files) file.close();
		},
		discard() {
			for (const file of files) {
				saves.remove(file.path);
				file.close();
			}
		},
	};
}

/** The screen of a new game at this keyboard. A level that learns starts from what it remembers of player 1. */
export function localGame(
	{saves, memories}: Services,
	record: MatchRecord,
	bot?: BotOpponent,
): GameScreen {
	const {seats, game} = record;
	const memory = hasLearner(seats) ? memories.recall(seats[0].name, game.rules.config) : noMemory;
	const file = saves.create('game');
	const match = new Match({...record, memory}, gameSaver(file));
	return {name: 'local', match, isResumed: false, bot, ...gameFiles(saves, file)};
}

/** The screen of a session that saves its games in these files. */
function networkGame(session: Session, files: GameFiles): GameScreen {
	return {name: 'network', session, ...files};
}

/** Player 2's seat in a game at this keyboard. `name` is a second person's. */
function seatOf(opponent: Exclude<Opponent, {kind: 'guest'}>, name: string): Seat {
	switch (opponent.kind) {
		case 'person':
			return person(name);
		case 'computer':
			return computer(opponent.level);
		case 'bot':
			return {kind: 'bot', name: opponent.bot.name};
	}
}

/** The game that was planned, for the people with these names. */
export function startGame(services: Services, plan: Plan, names: readonly string[]): GameScreen {
	const {labels = 'letters'} = plan;
	const player = {name: names[0], seed: services.nextSeed(), labels};
	const files = gameFiles(services.saves);
	if ('invite' in plan) return networkGame(new GuestSession({...plan, ...player}, files), files);
	const {rules, opponent} = plan;
	if (opponent.kind === 'guest') {
		return networkGame(new HostSession({...opponent, ...player, rules}, files), files);
	}
	const seats = [person(player.name), seatOf(opponent, names[1])] as const;
	const record = newRecord(rules, seats, player.seed, {labels});
	return localGame(services, record, opponent.kind === 'bot' ? opponent.bot : undefined);
}

/** Locks a save, and gives the screen at which it was left. A game against a bot needs that bot. */
export function resumedGame(saves: Saves, path: string, bot?: BotOpponent): Result<Screen, string> {
	const opened = saves.open(path);
	if (!opened.ok) return opened;
	const {save, file} = opened.value;
	const refusal = botRefusal(save, file.path, bot !== undefined);
	if (refusal !== undefined) {
		file.close();
		return fail(refusal);
	}
	if (save.kind === 'puzzle') return ok({name: 'puzzle', at: 'play', save, file});
	const files = gameFiles(saves, file);
	const {record, network} = save;
	const saveGame = gameSaver(file);
	if (!network)
		return ok({name: 'local', match: new Match(record, saveGame), isResumed: true, bot, ...files});
	const session = resumeSession({record, network, save: saveGame}, files);
	if (session.ok) return ok(networkGame(session.value, files));
	files.release();
	return session;
}
