// The lines of the "Choose a game" screen.
import type {Rules} from '../../engine/rules.js';
import {gameWithRules, namedGames, type NamedGame} from '../../storage/user-files/named-games.js';
import type {RuleFlags} from '../shell/navigation.js';

/** A game to play, or a screen that gives one. The maker and a file start from `rules`. */
export type GameChoice = NamedGame & {readonly kind: 'game' | 'maker' | 'file'};

/** The choices, with the flags applied, and the index of the last game's. A last game without a name is listed too. */
export function gameChoices(
	last: Rules | undefined,
	ruleFlags: RuleFlags,
): {readonly choices: readonly GameChoice[]; readonly preselected: number} {
	const games = namedGames();
	const rules = last ?? games[0].rules;
	const named = gameWithRules(games, rules);
	const own = {name: 'Your last game', summary: `On the board "${rules.config.name}".`, rules};
	const choices: GameChoice[] = [
		...(named ? games : [...games, own]).map(game => ({...game, kind: 'game' as const})),
		{
			kind: 'maker',
			name: 'Make your own',
			summary: 'Any board and fleet, to play or to save as a config file.',
			rules,
		},
		{kind: 'file', name: 'Open a file', summary: 'A board and a fleet from a config file.', rules},
	];
	return {
		choices: choices.map(choice => ({...choice, rules: {...choice.rules, ...ruleFlags}})),
		preselected: named ? games.indexOf(named) : games.length,
	};
}
