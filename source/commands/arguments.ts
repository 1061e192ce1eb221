// One call of the program: its arguments, and its flags with their values checked.

import process from 'node:process';
import meow from 'meow';
import {listWords, quote} from '../common/text.js';
import {announceRules, standardRules, turnRules, type HouseRules} from '../engine/rules.js';
import {Failure} from './failure.js';
import {flags, valueOf, type FlagName} from './flags.js';

/** What was typed after the program's name. A bad value throws a `Failure` that lists the good ones. */
export class Arguments {
	/** The arguments that are no flags, after the command's name. */
	readonly inputs: readonly string[];
	/** The command's name, if the first argument is one. */
	readonly command: string | undefined;
	readonly #argv: readonly string[];
	readonly #values: Partial<Record<string, unknown>>;

	constructor(argv: readonly string[], commandNames: readonly string[]) {
		const kinds = (Object.keys(flags) as FlagName[]).map(name => {
			const type = valueOf(name) === undefined ? 'boolean' : 'string';
			return [name.replace('no-', ''), {type, isMultiple: true}] as const;
		});
		const parsed = meow({
			importMeta: import.meta,
			argv: argv.map(word => (word === '-h' ? '--help' : word)),
			pkg: {name: 'battleship-tui', version: VERSION},
			autoHelp: false,
			autoVersion: false,
			booleanDefault: undefined,
			flags: Object.fromEntries(kinds),
		});
		this.#argv = argv;
		this.#values = parsed.flags;
		this.command = commandNames.find(name => name === parsed.input[0]);
		this.inputs = parsed.input.slice(this.command === undefined ? 0 : 1);
	}

	/** Whether both ends are a terminal that can draw the screens. */
	get hasTerminal(): boolean {
		return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
	}

	/** Whether to speak line mode. */
	get isPlain(): boolean {
		return this.has('plain') || !this.hasTerminal;
	}

	/** Whether to draw with ASCII only: on request, or when the locale is not UTF-8. */
	get isAscii(): boolean {
		const {LC_ALL, LC_CTYPE, LANG} = process.env;
		const locale = [LC_ALL, LC_CTYPE, LANG].find(Boolean) ?? '';
		return this.has('ascii') || (process.platform !== 'win32' && !/utf-?8/i.test(locale));
	}

	/** Refuses any flag but these. */
	allowOnly(allowed: readonly FlagName[]): void {
		const known = allowed.map(name => `--${name}`);
		const end = this.#argv.includes('--') ? this.#argv.indexOf('--') : undefined;
		const unknown = this.#argv
			.slice(0, end)
			.map(word => word.split('=')[0])
			.find(word => /^-[^\d.]/.test(word) && word !== '-h' && !known.includes(word));
		if (unknown !== undefined) {
			throw new Failure(
				`Unknown flag ${quote(unknown)}. The flags here are ${listWords(known, 'and')}.`,
			);
		}
	}

	/** Whether a switch is on, or a flag was given. */
	has(name: FlagName): boolean {
		const value = this.#last(name.replace('no-', ''));
		return name.startsWith('no-') ? value === false : value !== undefined && value !== false;
	}

	/** A flag's value as it was typed. */
	text(name: FlagName): string | undefined {
		const value = this.#last(name);
		const isBare = value === undefined && this.#argv.includes(`--${name}`);
		if (value === '' || isBare)
			throw new Failure(`--${name} needs a value: ${valueOf(name) ?? ''}.`);
		return typeof value === 'string' ? value : undefined;
	}

	/** A flag's value, which must be one of a few words. */
	choice<Word extends string>(name: FlagName, words: readonly Word[]): Word | undefined {
		const text = this.text(name);
		const word = words.find(candidate => candidate === text?.toLowerCase());
		if (text !== undefined && word === undefined) {
			throw new Failure(`--${name} must be ${listWords(words, 'or')}, not ${quote(text)}.`);
		}
		return word;
	}

	/** A flag's value, which must be a whole number within bounds. */
	integer(name: FlagName, least: number, most: number): number | undefined {
		const text = this.text(name);
		if (text === undefined) return undefined;
		if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
			throw new Failure(
				`--${name} must be a whole number from ${least} to ${most}, not ${quote(text)}.`,
			);
		}
		return Number(text);
	}

	/** The seed that was asked for, if any. */
	givenSeed(): number | undefined {
		return this.integer('seed', 0, Number.MAX_SAFE_INTEGER);
	}

	/** That seed, or else a new one, too large to be guessed from a game. The global `crypto` loads only now. */
	seed(): number {
		return this.givenSeed() ?? Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 16n);
	}

	/** The house rules that the flags ask for. */
	houseRules(): HouseRules {
		return {
			turns: this.choice('turns', turnRules) ?? standardRules.turns,
			announce: this.choice('announce', announceRules) ?? standardRules.announce,
			touching: !this.has('no-touching'),
		};
	}

	/** Of a flag that is given twice, the last counts. */
	#last(name: string): unknown {
		const values = this.#values[name];
		return Array.isArray(values) ? values.at(-1) : values;
	}
}
