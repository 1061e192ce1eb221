// The `arena` command: plays levels and bots against each other, and reports who is stronger.
import process from 'node:process';
import {setImmediate} from 'node:timers/promises';
import v8 from 'node:v8';
import {Arena, type ArenaGame, type ArenaOptions} from '../bots/arena.js';
import {playerText, type PlayerSpec} from '../bots/player-spec.js';
import {addGame, emptyStandings} from '../bots/standings.js';
import {jsonText, plural, printable} from '../common/text.js';
import {opponentOf} from '../engine/player.js';
import {describeRules} from '../engine/sentences.js';
import {exitOnSignals} from '../signals.js';
import {ArenaFolder} from '../storage/saves/arena-folder.js';
import {csvLines, reportSections, shortNamesOf} from './reports/arena-report.js';
import type {Arguments} from './shared/arguments.js';
import {exitStatus, Failure, orFail, type ExitStatus} from './shared/failure.js';
import {ForfeitLog} from './shared/forfeit-log.js';
import {gameRules} from './shared/game-rules.js';
import {print, Progress} from './shared/output.js';
import {moveTimeOf, startArenaPlayers, submittedPlayer} from './shared/start-bot.js';
import {
	commandToRun,
	formatOf,
	jobsOf,
	submissionsIn,
	type Submission,
} from './shared/submissions.js';

const defaultGames = 100;
const mostGames = 1_000_000;
const mostPlayers = 64;
const mostSubmissions = 300;

/** The folders that `--each` names. */
function submissionsOf(args: Arguments): Submission[] {
	const parent = args.text('each');
	if (parent === undefined && args.has('run')) {
		throw new Failure(
			'--run needs --each FOLDER. One bot is given as --player "run:node bot.mjs".',
		);
	}
	const submissions = parent === undefined ? [] : submissionsIn(parent);
	if (submissions.length <= mostSubmissions) return submissions;
	throw new Failure(
		`A tournament has at most ${mostSubmissions} subfolders, not ${submissions.length}.`,
	);
}

/** The players that `--player` names, who join so many submissions. */
function specsOf(args: Arguments, submitted: number): PlayerSpec[] {
	const specs = args.players('player');
	if (specs.length + submitted >= 2 && specs.length <= mostPlayers) return specs;
	throw new Failure(
		`arena needs from 2 to ${mostPlayers} players, such as: --player hard --player "run:node bot.mjs"`,
	);
}

/** Saves games in a folder. Their squares are numbered, as a bot's are. */
function saverIn(name: string, total: number): ArenaOptions['save'] {
	const folder = orFail(ArenaFolder.open(name, total));
	return (number, record) => {
		const saved = folder.save(number, record);
		if (!saved.ok) throw new Failure(saved.fault, exitStatus.unfinished);
		return saved.value;
	};
}

/** One game as one line of JSON. */
function asJson(
	labels: readonly string[],
	{number, indexes, winner, shots, forfeit, file}: ArenaGame,
): string {
	const players = indexes.map(index => labels[index]);
	return jsonText({game: number, players, winner, shots, forfeit: forfeit?.reason, file});
}

/** Plays every pair, and prints the results. Forfeits are results, so they do not change the exit status. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const submissions = submissionsOf(args);
	const command = args.has('each') ? commandToRun(args, 'python bot.py') : '';
	const specs = specsOf(args, submissions.length);
	const moveTime = moveTimeOf(args);
	const format = formatOf(args);
	const jobs = jobsOf(args) ?? 1;
	const gamesPerPair = args.integer('games', 1, mostGames) ?? defaultGames;
	const rules = gameRules(args, args.inputs.at(0));
	const seed = args.seed();
	const saveIn = args.text('save');

	const players = [
		...(await startArenaPlayers(specs, moveTime)),
		...submissions.map(submission => submittedPlayer(submission, command, moveTime)),
	];
	const total = (gamesPerPair * players.length * (players.length - 1)) / 2;
	const save = saveIn === undefined ? undefined : saverIn(saveIn, total);
	const arena = new Arena(players, {rules, gamesPerPair, seed, jobs, save});
	const labels = [...specs.map(playerText), ...submissions.map(({name}) => name)];
	const shortNames = shortNamesOf(players.map(({seat}) => seat.name));
	const standings = emptyStandings(players.length);
	const progress = new Progress(total, 'games');
	const forfeits = new ForfeitLog(progress, format !== 'text');

	/** Counts games, and prints their JSON. It has done both before it first waits. */
	async function report(games: readonly ArenaGame[]): Promise<void> {
		for (const played of games) {
			addGame(standings, played);
			const loser = shortNames[played.indexes[opponentOf(played.winner)]];
			if (played.forfeit) forfeits.add(loser, played.number, played.forfeit);
		}
		if (format !== 'json' || games.length === 0) return;
		if (process.stdout.isTTY) progress.clear();
		await print(games.map(played => asJson(labels, played)).join('\n'));
	}

	/** Prints the standings. `played` is the start of the heading. */
	async function printResults(played: string): Promise<void> {
		if (format === 'csv') await print(csvLines(labels, standings).join('\n'));
		if (format !== 'text') return;
		const heading = [
			`${played} of ${describeRules(rules)}, with seed ${seed}`,
			...labels.flatMap((label, index) =>
				specs.at(index)?.kind === 'level' || shortNames[index] === printable(label)
					? []
					: `${shortNames[index]} is ${printable(label)}`,
			),
		];
		const sections = [
			heading,
			...(arena.finished > 0 ? reportSections(shortNames, standings) : []),
		];
		await print(sections.flatMap(lines => lines.join('\n') || []).join('\n\n'));
	}

	let isInterrupted = false;
	// Everything is written before the first wait, since the program exits at once if a bot is running.
	const restoreSignals = exitOnSignals(async () => {
		isInterrupted = true;
		const reported = report(arena.takeUnreported());
		const played = `Interrupted after ${arena.finished} of ${plural(total, 'game')}`;
		progress.clear();
		if (format !== 'text') process.stderr.write(`${played}.\n`);
		await Promise.all([reported, printResults(played)]);
	});
	// Games leave only garbage, for which V8 would keep enlarging the heap.
	v8.setFlagsFromString('--semi-space-growth-factor=1 --optimize-for-size');
	await arena.play(
		game => report([game]),
		async () => {
			// This lets a signal be handled, even in a match between two levels.
			await setImmediate();
			// No further game starts while a slow reader takes the last results.
			if (isInterrupted) await new Promise(() => undefined);
			progress.update(arena.finished);
		},
	);
	restoreSignals();
	progress.clear();
	await printResults(
		`Played ${plural(gamesPerPair, 'game')}${players.length > 2 ? ' for each pair' : ''}`,
	);
	return exitStatus.done;
}
