// The `simulate` command: plays a level against many fleets, and reports the shots that it needed.
import fs from 'node:fs';
import process from 'node:process';
import {Random} from '../common/random.js';
import {jsonText, plural, printable, quote} from '../common/text.js';
import {hideFleet, uniformFleet} from '../computer/hide.js';
import {levels} from '../computer/level.js';
import {chooseShots} from '../computer/shoot.js';
import {sinkFleet} from '../computer/simulation.js';
import type {Board} from '../engine/board.js';
import type {Fleet} from '../engine/fleet.js';
import {fleetToJson, squareToJson} from '../engine/json.js';
import type {Rules} from '../engine/rules.js';
import {describeHouseRules} from '../engine/sentences.js';
import {loadRules} from '../storage/config-file.js';
import {mostFleets, readFleets} from '../storage/fleet-file.js';
import type {Arguments} from './arguments.js';
import {exitStatus, Failure, orFail, type ExitStatus} from './failure.js';
import {print, Progress} from './output.js';
import {summarise} from './shot-summary.js';

/** Where the fleets come from. */
type Hider = {
	readonly description: string;
	/** How many fleets there are, if they are a list. */
	readonly count?: number;
	readonly fleetAt: (game: number, random: Random) => Fleet;
};

const defaultGames = 1000;

/** Hiding and shooting draw apart, so that a run's own fleets, read from a file, meet the same shots. */
const streams = {hiding: 0, shooting: 1} as const;

/** The hider that `--hider` names: a level, or else a file. */
function hiderOf(given: string | undefined, rules: Rules): Hider {
	if (given === undefined) {
		return {description: 'uniform fleets', fleetAt: (_, random) => uniformFleet(rules, random)};
	}
	const level = levels.find(name => name === given.toLowerCase());
	if (level) {
		return {
			description: `fleets hidden by ${level}`,
			fleetAt: (_, random) => hideFleet(level, rules, random),
		};
	}
	if (!fs.existsSync(given)) {
		throw new Failure(
			`--hider must be ${levels.join(', ')} or a file of fleets, and there is no file ${quote(given)}. Leave it out for uniform fleets.`,
		);
	}
	return {description: `the fleets of ${printable(given)}`, ...orFail(readFleets(given, rules))};
}

/** One game as one line of JSON. */
function asJson(fleet: Fleet, {shots}: Board): string {
	const squares = shots.map(shot => squareToJson(shot.square));
	return jsonText({fleet: fleetToJson(fleet), shots: squares});
}

/** Plays the games in order. Each depends on the seed and its own number alone. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const level = args.choice('shooter', levels) ?? 'hard';
	const wanted = args.integer('games', 1, mostFleets);
	const seed = args.seed();
	const rules = orFail(loadRules(args.inputs.at(0) ?? 'classic', args.houseRules()));
	const hider = hiderOf(args.text('hider'), rules);
	const games = Math.min(wanted ?? hider.count ?? defaultGames, hider.count ?? Infinity);

	const progress = new Progress(games, 'games');
	const shots: number[] = [];
	for (let game = 0; game < games; game++) {
		const fleet = hider.fleetAt(game, new Random(seed, game, streams.hiding));
		const random = new Random(seed, game, streams.shooting);
		const board = sinkFleet(fleet, (waters, count) => {
			progress.update(game);
			return chooseShots(level, waters, count, random);
		});
		shots.push(board.shots.length);
		if (!args.has('json')) continue;
		if (process.stdout.isTTY) progress.clear();
		await print(asJson(fleet, board));
	}
	progress.clear();
	if (args.has('json')) return exitStatus.done;

	const setting = [rules.config.name, ...describeHouseRules(rules)].join(', ');
	const heading = [
		`Shooter ${level}, against ${hider.description}`,
		`Played  ${plural(games, 'game')} of ${setting}, with seed ${seed}`,
	];
	await print([...heading, ...summarise(shots, args.isAscii)].join('\n'));
	return exitStatus.done;
}
