// The games that the menu offers by name: each is a bundled config with its house rules.
import {isDeepStrictEqual} from 'node:util';
import {standardRules, type HouseRules, type Rules} from '../../engine/rules.js';
import {describeRules} from '../../engine/sentences.js';
import {asHunt} from '../../match/hunt/hunt.js';
import {bundledPath, readRules} from './config-file.js';

export type NamedGame = {readonly name: string; readonly summary: string; readonly rules: Rules};

type Definition = Omit<NamedGame, 'rules'> & {
	readonly config: string;
	readonly houseRules?: Partial<HouseRules>;
};

const definitions: readonly Definition[] = [
	{name: 'Classic', summary: 'The game on the box.', config: 'classic'},
	{
		name: 'Salvo',
		summary: 'The pencil-and-paper game.',
		config: 'classic',
		houseRules: {turns: 'salvo'},
	},
	{
		name: 'Morskoy boy',
		summary: 'The Russian game.',
		config: 'flotilla',
		houseRules: {turns: 'streak', announce: 'sunk', touching: false},
	},
	{name: 'Quick', summary: 'Over in two minutes.', config: 'quick'},
	{name: 'Strait', summary: 'A long, narrow board.', config: 'strait'},
	{name: 'Ocean', summary: 'A long game.', config: 'ocean', houseRules: {turns: 'salvo'}},
];

/** The named games, in the menu's order. One whose config is missing from the installation is left out. */
export function namedGames(): NamedGame[] {
	return definitions.flatMap(({name, summary, config, houseRules}) => {
		const rules = readRules(bundledPath(config), {...standardRules, ...houseRules});
		return rules.ok ? [{name, summary, rules: rules.value}] : [];
	});
}

/** The named games as hunts, which have no turns. One that differed only in those is left out. */
export function huntGames(named: readonly NamedGame[]): NamedGame[] {
	const games = named.map(game => ({...game, rules: asHunt(game.rules)}));
	return games.filter(game => gameWithRules(games, game.rules) === game);
}

/** The game that has exactly these rules, if any. */
export function gameWithRules(games: readonly NamedGame[], rules: Rules): NamedGame | undefined {
	return games.find(
		game => game.rules.config.name === rules.config.name && isDeepStrictEqual(game.rules, rules),
	);
}

/** The name of the game that has these rules, or else the config's name and its house rules. */
export function gameName(games: readonly NamedGame[], rules: Rules): string {
	return gameWithRules(games, rules)?.name ?? describeRules(rules);
}
