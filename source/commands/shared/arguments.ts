// The program's arguments: the command, its inputs, and its flags with their values checked.
import process from 'node:process';
import meow, {type AnyFlag} from 'meow';
import {parsePlayer, playerForms, type PlayerSpec} from '../../bots/player-spec.js';
import {keysOf} from '../../common/records.js';
import {listWords, quote} from '../../common/text.js';
import {labelStyles, type Labels} from '../../engine/labels.js';
import {
	chooseHouseRules,
	houseRuleTable,
	isSwitchRule,
	type HouseRules,
} from '../../engine/rules.js';
import {Failure, warn} from './failure.js';
import {flags, valueOf, type FlagName} from './flags.js';

/** The key under which meow gives a flag. `--move-time` is `moveTime`, and `--no-touching` is `touching`, set to false. */
function keyOf(name: string): string {
	return name.replace(/^no-/, '').replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** A word with its flag's name as the help writes it. The releases took `--JSON` and `--moveTime` too. */
function tidy(word: string): string {
	return word.replace(/^--+(\w[^=]*)/, (_, name: string) =>
		`--${name.replace(/(?<=[a-z])(?=[A-Z])|_/g, '-')}`.toLowerCase(),
	);
}

/** How meow is to read a flag. It gives the default for a missing value, and refuses a repeat unless `isMultiple`. */
function declarationOf(name: FlagName): AnyFlag {
	if (valueOf(name) !== undefined) return {type: 'string', isMultiple: true, default: ['']};
	return {type: 'boolean', ...(name === 'help' && {shortFlag: 'h'})};
}

/**
 * Respells a switch that has a value. meow ignores `--no-touching=true`, and takes `--json=yes` for false.
 * The releases took any other value for off, so it gets a warning and no refusal.
 */
function respell(word: string): string {
	const name = keysOf(flags).find(each => word.startsWith(`--${each}=`));
	if (name === undefined || valueOf(name) !== undefined) return word;
	const value = word.slice(`--${name}=`.length);
	const isOn = /^(true|yes|on|1)$/i.test(value);
	if (!isOn && !/^(false|no|off|0|)$/i.test(value)) {
		warn(`--${name} is left off, since ${quote(value)} is neither true nor false.`);
	}
	return `--${keyOf(name)}=${isOn !== name.startsWith('no-')}`;
}

/** What is left of a bot's command when its quotes are forgotten. */
const bareInterpreter = /^(python[\d.]*|node|ruby|perl|java|bash|sh)$/;

/** How to name a bot. */
function botExample(name: FlagName): string {
	return `Put a bot's whole command in double quotes: --${name} "run:node bot.mjs"`;
}

/** What was typed after the program's name. A bad value throws a `Failure` that lists the good ones. */
export class Arguments {
	/** The arguments that are no flags, after the command's name. */
	readonly inputs: readonly string[];
	/** The command's name, if the first argument is one. */
	readonly command: string | undefined;
	/** The value of `--seed`, if it was given. */
	readonly givenSeed: number | undefined;
	/** The value of `--labels`, if it was given. */
	readonly labels: Labels | undefined;
	/** The flags that were typed, without their values. */
	readonly #typed: readonly string[];
	readonly #values: Readonly<Record<string, unknown>>;

	constructor(argv: readonly string[], commandNames: readonly string[]) {
		const words = argv.slice(0, [...argv, '--'].indexOf('--')).map(tidy);
		const parsed = meow({
			importMeta: import.meta,
			argv: [...words.map(respell), ...argv.slice(words.length)],
			pkg: {name: 'battleship-tui', version: VERSION},
			autoHelp: false,
			autoVersion: false,
			booleanDefault: undefined,
			flags: Object.fromEntries(keysOf(flags).map(name => [keyOf(name), declarationOf(name)])),
		});
		// Dashes alone, and negative numbers, are no flags.
		this.#typed = words
			.filter(word => /^-(?!-*$|\d*\.?\d+$)/.test(word))
			.map(word => word.split('=')[0]);
		this.#values = parsed.flags;
		this.command = commandNames.find(name => name === parsed.input[0]);
		this.inputs = parsed.input.slice(this.command === undefined ? 0 : 1);
		this.givenSeed = this.integer('seed', 0, Number.MAX_SAFE_INTEGER);
		this.labels = this.choice('labels', labelStyles);
	}

	/** Whether both standard input and output are a terminal that can draw the screens. */
	get hasTerminal(): boolean {
		return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
	}

	/** Whether to use line mode. */
	get isPlain(): boolean {
		return this.has('plain') || !this.hasTerminal;
	}

	/** Whether to draw with ASCII only: on request, or when the locale is not UTF-8. */
	get isAscii(): boolean {
		const {LC_ALL, LC_CTYPE, LANG} = process.env;
		const locale = [LC_ALL, LC_CTYPE, LANG].find(Boolean) ?? '';
		return this.has('ascii') || (process.platform !== 'win32' && !/utf-?8/i.test(locale));
	}

	/** The first flag that is none of these. `--no-json` is `--json=false`, and `--touching=false` is `--no-touching`. */
	flagBesides(names: readonly FlagName[]): string | undefined {
		const known = names.flatMap(name => [
			`--${name}`,
			name.startsWith('no-') && this.has(name) ? `--${name.slice(3)}` : `--no-${name}`,
		]);
		return this.#typed.find(flag => !known.includes(flag));
	}

	/** Whether a switch is on, or a flag was given. Of a switch that is given twice, the last counts. */
	has(name: FlagName): boolean {
		return valueOf(name) === undefined
			? this.#values[keyOf(name)] === !name.startsWith('no-')
			: [`--${name}`, `--no-${name}`].some(flag => this.#typed.includes(flag));
	}

	/** Each value of a flag that may be given several times. */
	texts(name: FlagName): string[] {
		return (this.has(name) ? [this.#values[keyOf(name)]].flat() : []).map(value => {
			if (typeof value === 'string' && value !== '') return value;
			throw new Failure(`--${name} needs a value: ${valueOf(name) ?? ''}.`);
		});
	}

	/** A flag's value as it was typed. Of a flag that is given twice, the last counts. */
	text(name: FlagName): string | undefined {
		return this.texts(name).at(-1);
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

	/** Each value of a flag that names players: levels, or bots. */
	players(name: FlagName): PlayerSpec[] {
		return this.texts(name).map(text => {
			const player = parsePlayer(text);
			if (!player) {
				const forms = listWords(playerForms, 'or');
				throw new Failure(`--${name} must be ${forms}, not ${quote(text)}. ${botExample(name)}`);
			}
			if (player.kind === 'bot' && bareInterpreter.test(player.command)) {
				throw new Failure(`${quote(text)} names no program to run. ${botExample(name)}`);
			}
			return player;
		});
	}

	/** The player that a flag names. */
	player(name: FlagName): PlayerSpec | undefined {
		return this.players(name).at(-1);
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

	/** The given seed, or else a new one, too large to be guessed from a game. The global `crypto` loads only then. */
	seed(): number {
		return this.givenSeed ?? Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 16n);
	}

	/** The house rules that the flags ask for. */
	houseRules(): HouseRules {
		return chooseHouseRules(name => {
			const rule = houseRuleTable[name];
			const words = rule.choices.map(({word}) => word);
			return isSwitchRule(rule)
				? words[Number(this.has(rule.flag))]
				: this.choice(rule.flag, words);
		});
	}
}
