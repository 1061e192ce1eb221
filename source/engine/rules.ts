// The rules of one game: a config, and the house rules. Flags, help, screens and schemas follow from this table.
import {keysOf, mapValues} from '../common/records.js';
import type {Config} from './config.js';

/** One way to set a house rule. */
type RuleChoice = {
	/** As saves and the network hold it. */
	readonly value: string | boolean;
	/** As the rules screen shows it, and as a flag takes it. */
	readonly word: string;
	readonly meaning: string;
	/** How a game's title mentions it. The standard choice is not mentioned. */
	readonly title?: string;
};

export type HouseRule = {
	readonly label: string;
	/** A rule whose values are true and false has a switch, which picks its second choice. */
	readonly flag: string;
	readonly help: string;
	/** The first is the standard one. */
	readonly choices: readonly RuleChoice[];
};

export const houseRuleTable = {
	turns: {
		label: 'Turns',
		flag: 'turns',
		help: 'one shot; one a ship afloat; again after a hit',
		choices: [
			{value: 'single', word: 'single', meaning: 'One shot a turn.'},
			{
				value: 'salvo',
				word: 'salvo',
				meaning: 'One shot for each of your ships afloat, all chosen before any is answered.',
				title: 'salvo',
			},
			{value: 'streak', word: 'streak', meaning: 'After a hit, you fire again.', title: 'streak'},
		],
	},
	announce: {
		label: 'Announce',
		flag: 'announce',
		help: 'name a ship at every hit, or only when it sinks',
		choices: [
			{value: 'hits', word: 'hits', meaning: 'Every hit names the ship.'},
			{
				value: 'sunk',
				word: 'sunk',
				meaning: 'A ship is named only when it sinks.',
				title: 'named when sunk',
			},
		],
	},
	touching: {
		label: 'Touching',
		flag: 'no-touching',
		help: 'ships may not touch, even at a corner',
		choices: [
			{value: true, word: 'allowed', meaning: 'Ships may lie side by side.'},
			{
				value: false,
				word: 'forbidden',
				meaning:
					'Ships may not touch, even at a corner. The water round a sunk ship is marked for you.',
				title: 'no touching',
			},
		],
	},
} as const satisfies Record<string, HouseRule>;

export type RuleName = keyof typeof houseRuleTable;

export type HouseRules = {
	readonly [Name in RuleName]: (typeof houseRuleTable)[Name]['choices'][number]['value'];
};

export type Rules = HouseRules & {readonly config: Config};

export const ruleNames = keysOf(houseRuleTable);

/** Whether the rule is only on or off. */
export function isSwitchRule({choices}: HouseRule): boolean {
	return typeof choices[0].value === 'boolean';
}

/** The choice that is in force for one rule. */
export function choiceOf(rules: HouseRules, name: RuleName): RuleChoice {
	const {choices}: HouseRule = houseRuleTable[name];
	return choices.find(({value}) => value === rules[name]) ?? choices[0];
}

/** The house rules in which each rule has the choice with the word that `wordFor` gives, or else its standard one. */
export function chooseHouseRules(wordFor: (name: RuleName) => string | undefined): HouseRules {
	return mapValues(houseRuleTable, ({choices}: HouseRule, name) => {
		const wanted = wordFor(name);
		return (choices.find(({word}) => word === wanted) ?? choices[0]).value;
	}) as HouseRules;
}

export const standardRules = chooseHouseRules(() => undefined);
