// Every command: how it is called, and how to load it without loading the others.
import type {Arguments} from './arguments.js';
import type {ExitStatus} from './failure.js';
import {ruleFlags, type FlagName} from './flags.js';

export type Command = {
	/** The first argument. Playing a game needs none. */
	readonly name?: string;
	readonly inputs: string;
	readonly mostInputs: number;
	readonly help: string;
	readonly flags: readonly FlagName[];
	readonly load: () => Promise<{run: (args: Arguments) => Promise<ExitStatus>}>;
};

export const playCommand: Command = {
	inputs: '[CONFIG]',
	mostInputs: 1,
	help: 'the menu, or a game on a config file or a bundled one',
	flags: ['plain', 'vs', ...ruleFlags],
	load: async () => import('./play.js'),
};

export const commands: readonly Command[] = [
	playCommand,
	{
		name: 'host',
		inputs: '[CONFIG]',
		mostInputs: 1,
		help: 'invite a player on another machine',
		flags: ['plain', ...ruleFlags, 'port', 'bind'],
		load: async () => import('./host.js'),
	},
	{
		name: 'join',
		inputs: 'INVITE',
		mostInputs: 1,
		help: 'accept an invite',
		flags: ['plain'],
		load: async () => import('./join.js'),
	},
	{
		name: 'resume',
		inputs: '[FILE]',
		mostInputs: 1,
		help: 'carry on with the newest unfinished game or puzzle',
		flags: ['plain'],
		load: async () => import('./resume.js'),
	},
	{
		name: 'replay',
		inputs: '[FILE]',
		mostInputs: 1,
		help: 'step through and review the newest finished game',
		flags: ['plain'],
		load: async () => import('./replay.js'),
	},
	{
		name: 'puzzle',
		inputs: '[FILE|ID]',
		mostInputs: 1,
		help: 'play Battleship Solitaire',
		flags: ['size', 'fleet', 'grade'],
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
		flags: ['size', 'fleet', 'grade', 'count', 'json'],
		load: async () => import('./generate.js'),
	},
	{
		name: 'simulate',
		inputs: '[CONFIG]',
		mostInputs: 1,
		help: 'measure a computer level against many fleets',
		flags: ['shooter', 'hider', 'games', ...ruleFlags, 'json'],
		load: async () => import('./simulate.js'),
	},
];
