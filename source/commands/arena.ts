// The `arena` command: plays levels and bots against each other, and reports who is stronger.
import process from 'node:process';
import {setImmediate} from 'node:timers/promises';
import {pairsOf, playArena, type ArenaGame, type ArenaOptions} from '../bots/arena.js';
import type {Contestant} from '../match/contestant.js';
import {playerText, type PlayerSpec} from '../bots/player-spec.js';
import {addGame, emptyStandings, shotCounts} from '../bots/standings.js';
import {jsonText, plural, printable} from '../common/text.js';
import {opponentOf} from '../engine/player.js';
import {describeRules} from '../engine/sentences.js';
import {newRecord} from '../match/match.js';
import type {Seat} from '../match/seat.js';
import {ArenaFolder} from '../storage/saves/arena-folder.js';
import {shellArgument} from '../storage/user-files/shell-argument.js';
import {shortNamesOf, matchLines, tableLines} from './reports/arena-report.js';
import type {Arguments} from './shared/arguments.js';
import {exitStatus, Failure, orFail, type ExitStatus} from './shared/failure.js';
import {ForfeitLog} from './shared/forfeit-log.js';
import {gameRules} from './shared/game-rules.js';
import {print, Progress} from './shared/output.js';
import {moveTimeOf, startContestant} from './shared/start-bot.js';

type Entrant = {readonly player: PlayerSpec; readonly contestant: Contestant};

/** What it takes to save the games. */
type Saving = {readonly folder: ArenaFolder; readonly seed: number};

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

/** The seat under which an entrant is saved. A bot's command is never saved. */
function seatOf({player, contestant: {name}}: Entrant): Seat {
	return player.kind === 'level'
		? {kind: 'computer', name, level: player.level}
		: {kind: 'bot', name};
}

/** Saves a game, and gives its path. Its squares are numbered, as a bot's are. */
function saveGame(
	{folder, seed}: Saving,
	entrants: readonly Entrant[],
	{game, number, indexes: [first, second]}: ArenaGame,
): string {
	const seats = [seatOf(entrants[first]), seatOf(entrants[second])] as const;
	const saved = folder.save(number, {...newRecord(game.rules, seats, seed), game});
	if (!saved.ok) throw new Failure(saved.fault, exitStatus.unfinished);
	return saved.value;
}

/** One game as one line of JSON. */
function asJson(entrants: readonly Entrant[], played: ArenaGame, file: string | undefined): string {
	return jsonText({
		game: played.number,
		players: played.indexes.map(index => playerText(entrants[index].player)),
		winner: played.winner,
		shots: shotCounts(played),
		forfeit: played.forfeit?.reason,
		file,
	});
}

/** Says what was played, and which command each bot is. */
function headingLines(
	{rules, gamesPerPair, seed}: ArenaOptions,
	entrants: readonly Entrant[],
	shortNames: readonly string[],
): string[] {
	const each = entrants.length > 2 ? ' for each pair' : '';
	return [
		`Played ${plural(gamesPerPair, 'game')}${each} of ${describeRules(rules)}, with seed ${seed}`,
		...entrants.flatMap(({player}, index) =>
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
	const folder = args.text('save');

	const entrants: Entrant[] = [];
	for (const player of players) {
		entrants.push({player, contestant: await startContestant(player, moveTime)});
	}
	const saving = folder !== undefined && {
		folder: orFail(ArenaFolder.open(folder, total)),
		seed: options.seed,
	};
	const contestants = entrants.map(({contestant}) => contestant);
	const shortNames = shortNamesOf(contestants.map(({name}) => name));
	const standings = emptyStandings(entrants.length);
	const firstLosses = new Map<number, string>();
	const progress = new Progress(total, 'games');
	const forfeits = new ForfeitLog(progress, args.has('json'));
	for await (const played of playArena(contestants, options)) {
		addGame(standings, played.indexes, played);
		const loser = played.indexes[opponentOf(played.winner)];
		const file = saving ? saveGame(saving, entrants, played) : undefined;
		if (file !== undefined && !firstLosses.has(loser)) firstLosses.set(loser, file);
		if (played.forfeit) await forfeits.add(shortNames[loser], played.number, played.forfeit);
		if (args.has('json') && process.stdout.isTTY) progress.clear();
		// Either wait lets a signal be handled, even in a match between two levels.
		await (args.has('json') ? print(asJson(entrants, played, file)) : setImmediate());
		progress.update(played.number);
	}
	progress.clear();
	if (args.has('json')) return exitStatus.done;

	const sections = [
		headingLines(options, entrants, shortNames),
		tableLines(shortNames, standings),
		matchLines(shortNames, standings),
		replayLines(shortNames, firstLosses),
	];
	await print(sections.flatMap(lines => lines.join('\n') || []).join('\n\n'));
	return exitStatus.done;
}
