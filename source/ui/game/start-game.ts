// Starts and resumes games: makes the match or the session, gives it its save, and names its screen.
import {ok, type Result} from '../../common/result.js';
import {Match, newRecord, type MatchRecord} from '../../match/match.js';
import {GuestSession} from '../../match/remote/guest.js';
import {HostSession} from '../../match/remote/host.js';
import {resumeSession} from '../../match/remote/resume.js';
import type {Session, SessionOptions} from '../../match/remote/session.js';
import {computer, person} from '../../match/seat.js';
import type {SaveFile} from '../../storage/save-file.js';
import {gameSaver} from '../../storage/saved-game.js';
import type {Saves} from '../../storage/saves.js';
import type {GameFiles, GameScreen} from '../shell/game-navigation.js';
import type {Plan, Screen} from '../shell/navigation.js';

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

/** The screen of a new game at this keyboard. */
export function localGame(saves: Saves, record: MatchRecord): GameScreen {
	const file = saves.create('game');
	const match = new Match(record, gameSaver(file));
	return {name: 'local', match, isResumed: false, ...gameFiles(saves, file)};
}

/** The screen of a session that saves its games in these files. */
function networkGame(session: Session, files: GameFiles): GameScreen {
	return {name: 'network', session, ...files};
}

/** The game that was planned, for the people with these names. */
export function plannedGame(
	saves: Saves,
	plan: Plan,
	names: readonly string[],
	seed: number,
): Screen {
	const [name] = names;
	const files = gameFiles(saves);
	if ('invite' in plan) return networkGame(new GuestSession({...plan, name, seed}, files), files);
	const {rules, opponent} = plan;
	if (opponent.kind === 'guest')
		return networkGame(new HostSession({...opponent, rules, name, seed}, files), files);
	const second = opponent.kind === 'computer' ? computer(opponent.level) : person(names[1]);
	return localGame(saves, newRecord(rules, [person(name), second], seed));
}

/** Locks a save, and gives the screen at which it was left. */
export function resumedGame(saves: Saves, path: string): Result<Screen, string> {
	const opened = saves.open(path);
	if (!opened.ok) return opened;
	const {save, file} = opened.value;
	if (save.kind === 'puzzle') return ok({name: 'puzzle', at: 'play', save, file});
	const files = gameFiles(saves, file);
	const {record, network} = save;
	const saveGame = gameSaver(file);
	if (!network)
		return ok({name: 'local', match: new Match(record, saveGame), isResumed: true, ...files});
	const session = resumeSession({record, network, save: saveGame}, files);
	if (session.ok) return ok(networkGame(session.value, files));
	files.release();
	return session;
}
