// The `simulate` command: plays a shooter against many fleets, and reports the shots that it needed.
import fs from 'node:fs';
import process from 'node:process';
import {setImmediate} from 'node:timers/promises';
import {
	entrantSeed,
	streams,
	type Entrant,
	type GameStart,
	type StreamFor,
} from '../bots/entrant.js';
import {parsePlayer, playerForms, playerText} from '../bots/player-spec.js';
import {Random} from '../common/random.js';
import {jsonText, plural, printable, quote} from '../common/text.js';
import {uniformFleet} from '../computer/strategies.js';
import type {Fleet} from '../engine/fleet.js';
import {fleetToJson, squareToJson} from '../engine/json.js';
import type {Rules} from '../engine/rules.js';
import {describeRules} from '../engine/sentences.js';
import type {View} from '../engine/view.js';
import {hiderOf} from '../match/contestant.js';
import {Driver} from '../match/driver.js';
import {Match, newRecord} from '../match/match.js';
import {mostFleets, readFleets} from '../storage/user-files/fleet-file.js';
import type {Arguments} from './shared/arguments.js';
import {exitStatus, Failure, orFail, type ExitStatus} from './shared/failure.js';
import {ForfeitLog} from './shared/forfeit-log.js';
import {gameRules} from './shared/game-rules.js';
import {print, Progress} from './shared/output.js';
import {summarise} from './reports/shot-summary.js';
import {moveTimeOf, startEntrant} from './shared/start-bot.js';

/** Where the fleets come from. */
type FleetSource = {
	readonly hider: Entrant;
	readonly description: string;
	/** How many fleets there are, if they come from a file. */
	readonly count?: number;
};

const defaultGames = 1000;

/** A hider that takes each game's fleet from a function. */
function fleetsFrom(fleetFor: (start: GameStart) => Fleet): Entrant {
	return {
		seat: {kind: 'bot', name: 'Hider'},
		join: start => hiderOf(fleetFor(start)),
		endSeries: async () => Promise.resolve(),
	};
}

/** The source that `--hider` names: a level, a bot, or else a file. */
async function fleetSourceOf(
	args: Arguments,
	rules: Rules,
	streamFor: StreamFor,
): Promise<FleetSource> {
	const given = args.text('hider');
	if (given === undefined) {
		return {
			description: 'uniform fleets',
			hider: fleetsFrom(start => uniformFleet(rules, streamFor(start, streams.placing))),
		};
	}
	const player = parsePlayer(given);
	if (player) {
		return {
			description: `fleets hidden by ${printable(playerText(player))}`,
			hider: await startEntrant(player, moveTimeOf(args), streamFor),
		};
	}
	if (!fs.existsSync(given)) {
		throw new Failure(
			`--hider must be ${playerForms.join(', ')} or a file of fleets, and there is no file ${quote(given)}. Leave it out for uniform fleets.`,
		);
	}
	const {count, fleetAt} = orFail(readFleets(given, rules));
	return {
		description: `the fleets of ${printable(given)}`,
		count,
		hider: fleetsFrom(({number}) => fleetAt(number - 1)),
	};
}

/** One game as one line of JSON. */
function asJson({fleets: [, fleet], boards: [, board], forfeit}: View): string {
	return jsonText({
		fleet: fleet ? fleetToJson(fleet) : null,
		shots: board.shots.map(shot => squareToJson(shot.square)),
		forfeit,
	});
}

/** The figures of the games that were played out, and a count of the others. */
function resultLines(shots: readonly number[], games: number, isAscii: boolean): string[] {
	const figures = shots.length > 0 ? summarise(shots, isAscii) : [];
	if (shots.length === games) return figures;
	return [`Forfeit ${plural(games - shots.length, 'game')}, left out of the figures`, ...figures];
}

/** Plays the hunts in order. The random choices of each depend on the seed and its number alone. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const player = args.player('shooter') ?? {kind: 'level', level: 'hard'};
	const wanted = args.integer('games', 1, mostFleets);
	const series = args.integer('series', 1, mostFleets) ?? 1;
	const moveTime = moveTimeOf(args);
	const seed = args.seed();
	const rules = gameRules(args, args.inputs.at(0));

	/** A level's random source. Released seeds count games from 0. */
	function streamFor({number}: {number: number}, stream: number): Random {
		return new Random(seed, number - 1, stream);
	}

	const {hider, description, count} = await fleetSourceOf(args, rules, streamFor);
	const shooter = await startEntrant(player, moveTime, streamFor);
	const games = Math.min(wanted ?? count ?? defaultGames, count ?? Infinity);
	const progress = new Progress(games, 'games');
	const forfeits = new ForfeitLog(progress, args.has('json'));
	const shots: number[] = [];
	for (let number = 1; number <= games; number++) {
		const match = new Match(newRecord(rules, [shooter.seat, hider.seat], seed, {isHunt: true}));
		const forfeit = await new Driver(match, [
			shooter.join({number, seed: entrantSeed(seed, number, streams.firing)}),
			hider.join({number, seed: entrantSeed(seed, number, streams.placing)}),
		]).ended;
		const {view} = match.state;
		if (forfeit) forfeits.add(view.winner === 0 ? 'The hider' : 'The shooter', number, forfeit);
		else shots.push(view.boards[1].shots.length);
		if (number % series === 0 || number === games) {
			await Promise.all([shooter.endSeries(), hider.endSeries()]);
		}
		if (args.has('json') && process.stdout.isTTY) progress.clear();
		await (args.has('json') ? print(asJson(view)) : setImmediate());
		progress.update(number);
	}
	progress.clear();
	if (args.has('json')) return exitStatus.done;

	const inSeries = series > 1 ? ` in series of ${series},` : '';
	const heading = [
		`Shooter ${printable(playerText(player))}, against ${description}`,
		`Played  ${plural(games, 'game')} of ${describeRules(rules)},${inSeries} with seed ${seed}`,
	];
	await print([...heading, ...resultLines(shots, games, args.isAscii)].join('\n'));
	return exitStatus.done;
}
