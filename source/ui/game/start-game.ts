// Starts and resumes games: gives the screen of each match or session.
import type {Bot} from '../../bots/bot.js';
import {ok, type Result} from '../../common/result.js';
import {describeHabit} from '../../computer/expert/describe-habit.js';
import type {Contestant} from '../../match/contestant.js';
import {Driver} from '../../match/driver.js';
import type {Challenge} from '../../match/hunt/challenge.js';
import {hidingMatch} from '../../match/hunt/hunt.js';
import {levelAgainstPerson} from '../../match/level-player.js';
import {newRecord, type MatchRecord} from '../../match/match.js';
import {GuestSession} from '../../match/remote/guest.js';
import {HostSession} from '../../match/remote/host.js';
import {resumeSession} from '../../match/remote/resume.js';
import type {Session, SessionOptions} from '../../match/remote/session.js';
import {seatsFor} from '../../match/seat.js';
import {openHunt} from '../../storage/saves/hunt-save.js';
import type {SaveFile} from '../../storage/saves/save-file.js';
import {gameSaver} from '../../storage/saves/saved-game.js';
import {resumeSave, savedMatch, withMemory} from '../../storage/saves/saved-match.js';
import type {Saves} from '../../storage/saves/saves.js';
import type {GameFiles, GameScreen} from '../shell/game-navigation.js';
import type {Plan, Screen} from '../shell/navigation.js';
import type {Services} from '../shell/services.js';
import {inWorker, paused} from './pace.js';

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

/** Starts the driver of a game at this keyboard, and gives the game's screen. */
function localGame(
	{saves, memories, run}: Services,
	record: MatchRecord,
	file: SaveFile,
	bot: Bot | undefined,
): Extract<GameScreen, {name: 'local'}> {
	let learned: Result<string | undefined, string> | undefined;
	const {match, remember} = savedMatch(record, file, memories, memory => {
		learned = memory.ok ? ok(describeHabit(memory.value, record.game.rules)) : memory;
	});
	const [, seat] = record.seats;
	const opponent: Contestant | undefined =
		seat.kind === 'computer'
			? inWorker(levelAgainstPerson(seat.level, match, remember), seat.level, match, run)
			: bot?.againstPerson(match);
	const driver = new Driver(match, [undefined, opponent && paused(opponent)]);
	const files = gameFiles(saves, file);

	/** Stops the game, and unlocks its save. */
	function release(): void {
		driver.stop();
		files.release();
	}

	return {
		name: 'local',
		match,
		driver,
		isResumed: false,
		bot,
		learned: () => learned,
		...files,
		release,
	};
}

/** The screen of a new game at this keyboard. */
export function newLocalGame(services: Services, record: MatchRecord, bot?: Bot): GameScreen {
	const {saves, memories} = services;
	return localGame(services, withMemory(record, memories), saves.create('game'), bot);
}

/** The screen of a session that saves its games in these files. */
function networkGame(session: Session, files: GameFiles): GameScreen {
	return {name: 'network', session, ...files};
}

/** The game that was planned, for the people with these names. */
export function startGame(
	services: Services,
	plan: Exclude<Plan, {challenge: unknown}>,
	names: readonly string[],
): Screen {
	const {labels = 'letters'} = plan;
	const player = {name: names[0], seed: services.nextSeed(), labels};
	const files = gameFiles(services.saves);
	if ('invite' in plan) return networkGame(new GuestSession({...plan, ...player}, files), files);
	const {rules, opponent} = plan;
	if (opponent.kind === 'hunter') {
		return {name: 'hiding', match: hidingMatch(rules, player.name, player.seed, labels)};
	}
	if (opponent.kind === 'guest') {
		// The guest takes the game's labels, so they must be the ones that the host sees.
		const seen = services.overrides.labels ?? services.settingsFile.state.settings.labels ?? labels;
		return networkGame(
			new HostSession({...opponent, ...player, rules, labels: seen}, files),
			files,
		);
	}
	const record = newRecord(rules, seatsFor(opponent, names), player.seed, {labels});
	return newLocalGame(services, record, opponent.kind === 'bot' ? opponent.bot : undefined);
}

/** The screen of a hunt, unless it is begun and cannot be opened. */
export function startHunt(
	services: Services,
	challenge: Challenge,
	name: string,
): Result<Screen, string> {
	const opened = openHunt(services.saves, challenge, {
		name,
		seed: services.nextSeed(),
		labels: 'letters',
	});
	return opened.ok
		? ok(localGame(services, opened.value.record, opened.value.file, undefined))
		: opened;
}

/** Locks a save, and gives the screen at which it was left. A game against a bot needs that bot. */
export function resumedGame(services: Services, path: string, bot?: Bot): Result<Screen, string> {
	const opened = resumeSave(services.saves, path, bot?.seat);
	if (!opened.ok) return opened;
	const {save, file, notice} = opened.value;
	if (save.kind === 'puzzle') return ok({name: 'puzzle', at: 'play', save, file});
	const {record, network} = save;
	if (!network) return ok({...localGame(services, record, file, bot), isResumed: true, notice});
	const files = gameFiles(services.saves, file);
	const session = resumeSession({record, network, save: gameSaver(file)}, files);
	if (session.ok) return ok(networkGame(session.value, files));
	files.release();
	return session;
}
