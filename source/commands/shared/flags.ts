// Every flag, with its line of help.
import {playerForms} from '../../bots/player-spec.js';
import {houseRuleTable, isSwitchRule, ruleNames, type HouseRule} from '../../engine/rules.js';
import {grades} from '../../solitaire/step.js';

/** A flag with a `value` takes one; the others are switches. */
export type Flag = {readonly value?: string; readonly help: string};

export const ruleFlags = ruleNames.map(name => houseRuleTable[name].flag);

/** The flag of a house rule. */
function flagOfRule(rule: HouseRule): Flag {
	const {choices, help} = rule;
	return isSwitchRule(rule) ? {help} : {value: choices.map(({word}) => word).join('|'), help};
}

const playerValue = playerForms.join('|');

export const flags = {
	plain: {help: 'line mode; also chosen when there is no terminal'},
	vs: {value: playerValue, help: 'play against the computer, or a bot'},
	'move-time': {value: 'MS', help: "a bot's time for each answer (default: 2000)"},
	size: {value: 'ROWSxCOLS', help: 'a board of your own, such as 8x8'},
	fleet: {value: '4,3,2', help: "a fleet of your own, by its ships' lengths"},
	labels: {value: 'letters|numbers', help: 'name squares as B7, or as 1 6 (both from 0)'},
	...(Object.fromEntries(
		Object.values(houseRuleTable).map(rule => [rule.flag, flagOfRule(rule)]),
	) as Record<(typeof ruleFlags)[number], Flag>),
	port: {value: 'N', help: 'the port to listen on; 0 picks a free one'},
	bind: {value: 'ADDRESS', help: 'the address to listen on (default: all)'},
	internet: {help: 'invite a friend anywhere; a public network sees your address'},
	explain: {help: 'show every step, and why'},
	grade: {value: grades.join('|'), help: 'how hard the puzzle is (default: medium)'},
	count: {value: 'N', help: 'how many puzzles to make'},
	layout: {value: 'FILE', help: 'make puzzles whose solution is the fleet drawn in FILE'},
	out: {value: 'FILE.pdf|FILE.svg', help: 'the booklet, or the picture of one puzzle (required)'},
	'per-page': {value: '1|2|4|6', help: 'puzzles on a page (default: to suit the size)'},
	paper: {value: 'a4|letter', help: 'the size of the paper (default: a4)'},
	title: {value: 'TEXT', help: "the booklet's title"},
	'no-answers': {help: 'leave out the answers'},
	'answers-only': {help: 'write only the answers'},
	'no-cover': {help: 'leave out the first page, with the title and the rules'},
	player: {
		value: playerValue,
		help: 'a level or a bot; give two or more. A bot is a program that runs with your rights',
	},
	save: {value: 'FOLDER', help: 'save every game there, for replay'},
	shooter: {value: playerValue, help: 'the level or bot that fires (default: hard)'},
	hider: {value: `${playerValue}|FILE`, help: 'who places the fleets (default: uniformly random)'},
	games: {value: 'N', help: 'how many games to play (default: 1000)'},
	series: {
		value: 'N',
		help: 'let the players learn through each N games in a row (default: 1, so nobody learns)',
	},
	run: {value: 'COMMAND', help: 'the command that starts the program, which runs with your rights'},
	each: {value: 'FOLDER', help: 'run the command in each subfolder, whose name the program gets'},
	rule: {value: 'NAME', help: 'check only this rule'},
	exact: {help: 'allow no difference in spacing, and no words of its own'},
	jobs: {value: 'N', help: 'how many matches to play at once (default: 1)'},
	csv: {help: 'print the standings and the cross-table as CSV'},
	json: {help: 'print one JSON object a line'},
	seed: {value: 'N', help: 'make the random choices repeatable'},
	ascii: {help: 'draw with ASCII only'},
	help: {help: 'show this help'},
	version: {help: 'show the version'},
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof flags;

/** Every command accepts these. */
export const commonFlags = ['seed', 'ascii', 'help', 'version'] as const;

/** The value that a flag takes, as the help writes it. A switch has none. */
export function valueOf(name: FlagName): string | undefined {
	const flag: Flag = flags[name];
	return flag.value;
}
