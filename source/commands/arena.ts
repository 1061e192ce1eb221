// The `arena` command: plays levels and bots against each other, and reports who is stronger.
import process from 'node:process';
import {setImmediate} from 'node:timers/promises';
import {pairsOf, playArena, type ArenaGame, type ArenaOptions} from '../bots/arena.js';
import type {Entrant} from '../bots/entrant.js';
import {playerText, type PlayerSpec} from '../bots/player-spec.js';
import {addGame, emptyStandings, shotCounts} from '../bots/standings.js';
import {jsonText, plural, printable} from '../common/text.js';
import {opponentOf} from '../engine/player.js';
import {describeRules} from '../engine/sentences.js';
import {ArenaFolder} from '../storage/saves/arena-folder.js';
import {shellArgument} from '../storage/user-files/shell-argument.js';
import {shortNamesOf, matchLines, tableLines} from './reports/arena-report.js';
import type {Arguments} from './shared/arguments.js';
import {exitStatus, Failure, orFail, type ExitStatus} from './shared/failure.js';
import {ForfeitLog} from './shared/forfeit-log.js';
import {gameRules} from './shared/game-rules.js';
import {print, Progress} from './shared/output.js';
import {moveTimeOf, startEntrant} from './shared/start-bot.js';

const defaultGames = 100;
const mostGames = 1_000_000;
const mostPlayers = 64;

/** The players that `--player` names. */
function playersOf(args: Arguments): PlayerSpec[] {
	const players = args.players('player');
	if (players.length >= 2 && players.length <= mostPlayers) return players;
	throw new Failure(
		`arena needs from 2 to ${mostPlayers} players, such as: --player hard --player "run:node bot.mjs"`,
	);
}

/** Saves a game, and gives its path. Its squares are numbered, as a bot's are. */
function saveGame(folder: ArenaFolder, {number, record}: ArenaGame): string {
	const saved = folder.save(number, record);
	if (!saved.ok) throw new Failure(saved.fault, exitStatus.unfinished);
	return saved.value;
}

/** One game as one line of JSON. */
function asJson(
	players: readonly PlayerSpec[],
	played: ArenaGame,
	file: string | undefined,
): string {
	return jsonText({
		game: played.number,
		players: played.indexes.map(index => playerText(players[index])),
		winner: played.winner,
		shots: shotCounts(played),
		forfeit: played.forfeit?.reason,
		file,
	});
}

/** Says what was played, and which command each bot is. */
function headingLines(
	{rules, gamesPerPair, seed}: ArenaOptions,
	players: readonly PlayerSpec[],
	shortNames: readonly string[],
): string[] {
	const each = players.length > 2 ? ' for each pair' : '';
	return [
		`Played ${plural(gamesPerPair, 'game')}${each} of ${describeRules(rules)}, with seed ${seed}`,
		...players.flatMap((player, index) =>
			player.kind === 'bot' ? `${shortNames[index]} is ${printable(playerText(player))}` : [],
		),
	];
}

/** For each entrant that lost a saved game, the command that replays the first. */
function replayLines(
	shortNames: readonly string[],
	firstLosses: ReadonlyMap<number, string>,
): string[] {
	return shortNames.flatMap((label, index) => {
		const file = firstLosses.get(index);
		if (file === undefined) return [];
		return [`Watch a game that ${label} lost:`, `  battleship-tui replay ${shellArgument(file)}`];
	});
}

/** Plays every pair, and prints the results. Forfeits are results, so they do not change the exit status. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const players = playersOf(args);
	const moveTime = moveTimeOf(args);
	const gamesPerPair = args.integer('games', 1, mostGames) ?? defaultGames;
	const options = {rules: gameRules(args, args.inputs.at(0)), gamesPerPair, seed: args.seed()};
	const total = gamesPerPair * pairsOf(players.length).length;
	const saveIn = args.text('save');

	const entrants: Entrant[] = [];
	for (const player of players) entrants.push(await startEntrant(player, moveTime));
	const folder = saveIn === undefined ? undefined : orFail(ArenaFolder.open(saveIn, total));
	const shortNames = shortNamesOf(entrants.map(({seat}) => seat.name));
	const standings = emptyStandings(entrants.length);
	const firstLosses = new Map<number, string>();
	const progress = new Progress(total, 'games');
	const forfeits = new ForfeitLog(progress, args.has('json'));
	for await (const played of playArena(entrants, options)) {
		addGame(standings, played);
		const loser = played.indexes[opponentOf(played.winner)];
		const file = folder && saveGame(folder, played);
		if (file !== undefined && !firstLosses.has(loser)) firstLosses.set(loser, file);
		if (played.forfeit) await forfeits.add(shortNames[loser], played.number, played.forfeit);
		if (args.has('json') && process.stdout.isTTY) progress.clear();
		// Either wait lets a signal be handled, even in a match between two levels.
		await (args.has('json') ? print(asJson(players, played, file)) : setImmediate());
		progress.update(played.number);
	}
	progress.clear();
	if (args.has('json')) return exitStatus.done;

	const sections = [
		headingLines(options, players, shortNames),
		tableLines(shortNames, standings),
		matchLines(shortNames, standings),
		replayLines(shortNames, firstLosses),
	];
	await print(sections.flatMap(lines => lines.join('\n') || []).join('\n\n'));
	return exitStatus.done;
}
