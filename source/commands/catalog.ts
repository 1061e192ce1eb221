// Every command: how it is called, and how to load it without loading the others.
import type {Arguments} from './shared/arguments.js';
import type {ExitStatus} from './shared/failure.js';
import {flags, ruleFlags, type Flag, type FlagName} from './shared/flags.js';

export type Command = {
	/** The first argument. Playing a game needs none. */
	readonly name?: string;
	readonly inputs: string;
	readonly mostInputs: number;
	readonly help: string;
	readonly flags: readonly FlagName[];
	/** The help for flags that mean something else in this command. */
	readonly flagHelp?: Partial<Record<FlagName, Flag>>;
	/** Calls to show in the help, without the program's name. */
	readonly examples?: readonly string[];
	readonly load: () => Promise<{run: (args: Arguments) => Promise<ExitStatus>}>;
};

/** The commands of the first release. Only these win over a config file of the same name, so add none. */
export const reservedNames: readonly string[] = [
	'host',
	'join',
	'resume',
	'replay',
	'puzzle',
	'solve',
	'generate',
	'simulate',
];

/** The flags that change a game's board, fleet and house rules. */
const gameFlags = ['size', 'fleet', ...ruleFlags] as const;

const puzzleFlagHelp = {
	size: {value: 'ROWSxCOLS', help: 'the size of the grid (default: 10x10)'},
	fleet: {value: '4,3,3,...', help: "the ships' lengths (default: to suit the size)"},
} as const;

export const playCommand: Command = {
	inputs: '[CONFIG]',
	mostInputs: 1,
	help: 'the menu, or a game on a config file or a bundled one',
	flags: ['plain', 'vs', 'move-time', ...gameFlags, 'labels'],
	examples: ['classic --vs hard', '--size 8x8 --fleet 4,3,2', 'solve my-puzzle.txt --explain'],
	load: async () => import('./play.js'),
};

export const commands: readonly Command[] = [
	playCommand,
	{
		name: 'host',
		inputs: '[CONFIG]',
		mostInputs: 1,
		help: 'invite a player on another machine',
		flags: ['plain', ...gameFlags, 'labels', 'port', 'bind', 'internet'],
		load: async () => import('./host.js'),
	},
	{
		name: 'join',
		inputs: 'INVITE',
		mostInputs: Infinity,
		help: 'accept an invite, or a challenge',
		flags: ['plain', 'labels'],
		load: async () => import('./join.js'),
	},
	{
		name: 'challenge',
		inputs: '[CONFIG]',
		mostInputs: 1,
		help: 'hide a fleet, and get a challenge to send',
		flags: ['plain', 'size', 'fleet', 'announce', 'no-touching', 'labels'],
		load: async () => import('./challenge.js'),
	},
	{
		name: 'daily',
		inputs: '[YYYY-MM-DD]',
		mostInputs: 1,
		help: "hunt the day's fleet, the same for everyone",
		flags: ['plain', 'labels'],
		load: async () => import('./daily.js'),
	},
	{
		name: 'record',
		inputs: '',
		mostInputs: 0,
		help: 'see your results',
		flags: ['plain', 'json'],
		flagHelp: {plain: {help: 'print the record as text; also chosen when there is no terminal'}},
		load: async () => import('./record.js'),
	},
	{
		name: 'resume',
		inputs: '[FILE]',
		mostInputs: 1,
		help: 'carry on with the newest unfinished game or puzzle',
		flags: ['plain', 'labels', 'vs', 'move-time'],
		flagHelp: {
			vs: {value: 'run:COMMAND', help: 'the bot to go on against; a save never starts one'},
		},
		load: async () => import('./resume.js'),
	},
	{
		name: 'replay',
		inputs: '[FILE]',
		mostInputs: 1,
		help: 'step through and review the newest finished game',
		flags: ['plain', 'labels', 'json'],
		flagHelp: {
			plain: {help: 'print the game as text; also chosen when there is no terminal'},
			json: {help: 'print the game and its review as one JSON object'},
		},
		load: async () => import('./replay.js'),
	},
	{
		name: 'puzzle',
		inputs: '[FILE|ID]',
		mostInputs: 1,
		help: 'play Battleship Solitaire',
		flags: ['size', 'fleet', 'grade', 'plain'],
		flagHelp: {...puzzleFlagHelp, plain: {help: 'line mode, for screen readers and scripts'}},
		load: async () => import('./puzzle.js'),
	},
	{
		name: 'solve',
		inputs: 'FILE|ID|-...',
		mostInputs: Infinity,
		help: 'solve puzzles, and explain them',
		flags: ['explain', 'json'],
		load: async () => import('./solve.js'),
	},
	{
		name: 'generate',
		inputs: '',
		mostInputs: 0,
		help: 'make new puzzles',
		flags: ['size', 'fleet', 'layout', 'grade', 'count', 'json'],
		flagHelp: puzzleFlagHelp,
		examples: ['generate --layout my-fleet.txt --grade hard'],
		load: async () => import('./generate.js'),
	},
	{
		name: 'print',
		inputs: '[FILE|ID|-]...',
		mostInputs: Infinity,
		help: 'make a PDF booklet or an SVG picture of puzzles',
		flags: [
			'out',
			'per-page',
			'paper',
			'title',
			'no-answers',
			'answers-only',
			'no-cover',
			'size',
			'fleet',
			'grade',
			'count',
		],
		flagHelp: {
			...puzzleFlagHelp,
			grade: {
				value: flags.grade.value,
				help: 'how hard; a list such as easy,hard shares the count (default: medium)',
			},
			count: {value: 'N', help: 'how many puzzles (default: one of each grade given)'},
		},
		examples: [
			'print --count 12 --grade easy,hard --out club.pdf',
			'print my-puzzle.txt --out one.svg',
		],
		load: async () => import('./print.js'),
	},
	{
		name: 'simulate',
		inputs: '[CONFIG]',
		mostInputs: 1,
		help: 'measure a level or a bot against many fleets',
		flags: ['shooter', 'hider', 'games', 'series', 'move-time', ...gameFlags, 'json'],
		examples: [
			'simulate --shooter medium --games 10000',
			'simulate --shooter expert --hider fleets.jsonl --series 10',
		],
		load: async () => import('./simulate.js'),
	},
	{
		name: 'arena',
		inputs: '[CONFIG]',
		mostInputs: 1,
		help: 'play levels and your own bots against each other',
		flags: [
			'player',
			'each',
			'run',
			'games',
			'move-time',
			'jobs',
			'save',
			...gameFlags,
			'json',
			'csv',
		],
		flagHelp: {games: {value: 'N', help: 'how many games each pair plays (default: 100)'}},
		examples: [
			'arena --player easy --player medium --player hard',
			'arena --player hard --player "run:node bot.mjs"',
			'arena --each bots --run "python bot.py" --games 20 --jobs 2',
		],
		load: async () => import('./arena.js'),
	},
	{
		name: 'check',
		inputs: '',
		mostInputs: 0,
		help: "check a student's own game against the rules",
		flags: ['run', 'each', 'rule', 'exact', 'save', 'jobs', 'json', 'csv'],
		flagHelp: {
			save: {
				value: 'FOLDER',
				help: "save each failed case's config, input and expected output there",
			},
			jobs: {value: 'N', help: 'how many programs to check at once (default: one for each core)'},
			json: {help: 'print a JSON object for each case'},
			csv: {help: 'print CSV, with a row for each program and a column for each rule'},
		},
		examples: [
			'check --run "python main.py"',
			'check --run "python main.py" --each class --csv > marks.csv',
		],
		load: async () => import('./check.js'),
	},
	{
		name: 'bot',
		inputs: 'LEVEL',
		mostInputs: 1,
		help: 'play a level through the bot protocol',
		flags: [],
		load: async () => import('./bot.js'),
	},
];

/** A command's name and arguments. */
export function usageOf({name, inputs}: Command): string {
	return [name, inputs].filter(Boolean).join(' ');
}
