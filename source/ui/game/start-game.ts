// Starts and resumes games: makes the match or the session, gives it its save, and names its screen.
import {ok, type Result} from '../../common/result.js';
import type {Pair} from '../../engine/player.js';
import type {Rules} from '../../engine/rules.js';
import {Match, newRecord} from '../../match/match.js';
import {GuestSession} from '../../match/remote/guest.js';
import {HostSession} from '../../match/remote/host.js';
import {resumeSession} from '../../match/remote/resume.js';
import type {Session, SessionOptions} from '../../match/remote/session.js';
import {computer, person, type Seat} from '../../match/seat.js';
import type {SaveFile} from '../../storage/save-file.js';
import {gameSaver} from '../../storage/saved-game.js';
import type {Saves} from '../../storage/saves.js';
import type {Plan, Screen, ScreenProps} from '../shell/navigation.js';

type SessionFiles = SessionOptions & Omit<ScreenProps<'network'>, 'session'>;

/** A new game at this keyboard. */
export function localGame(saves: Saves, rules: Rules, seats: Pair<Seat>, seed: number): Screen {
	const file = saves.create('game');
	const match = new Match(newRecord(rules, seats, seed), gameSaver(file));
	return {name: 'local', match, isResumed: false, release: () => file.close()};
}

/** Keeps each game of a network session in a file of its own, and holds those until it lets go. */
function sessionFiles(saves: Saves, ...files: SaveFile[]): SessionFiles {
	return {
		newSaver() {
			const file = saves.create('game');
			files.push(file);
			return gameSaver(file);
		},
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

/** The screen of a session that keeps its games in these files. */
function networkGame(session: Session, {release, discard}: SessionFiles): Screen {
	return {name: 'network', session, release, discard};
}

/** The game that was planned, for the people with these names. */
export function plannedGame(
	saves: Saves,
	plan: Plan,
	names: readonly string[],
	seed: number,
): Screen {
	const [name] = names;
	const files = sessionFiles(saves);
	if ('invite' in plan) return networkGame(new GuestSession({...plan, name, seed}, files), files);
	const {rules, opponent} = plan;
	if (opponent.kind === 'guest')
		return networkGame(new HostSession({...opponent, rules, name, seed}, files), files);
	const second = opponent.kind === 'computer' ? computer(opponent.level) : person(names[1]);
	return localGame(saves, rules, [person(name), second], seed);
}

/** Claims a save, and gives the screen at which it was left. */
export function resumedGame(saves: Saves, path: string): Result<Screen, string> {
	const opened = saves.open(path);
	if (!opened.ok) return opened;
	const {save, file} = opened.value;
	if (save.kind === 'puzzle') return ok({name: 'puzzle', at: 'play', save, file});
	const files = sessionFiles(saves, file);
	const {release} = files;
	const {record, network} = save;
	const saveGame = gameSaver(file);
	if (!network)
		return ok({name: 'local', match: new Match(record, saveGame), isResumed: true, release});
	const session = resumeSession({record, network, save: saveGame}, files);
	if (session.ok) return ok(networkGame(session.value, files));
	release();
	return session;
}
