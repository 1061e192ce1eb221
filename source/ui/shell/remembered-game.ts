// Converts between a planned game and what the settings file remembers of it.
import {defaultName, players, type Player} from '../../engine/player.js';
import type {Rules} from '../../engine/rules.js';
import {computer} from '../../match/seat.js';
import type {Remembered} from '../../storage/settings/settings.js';
import type {Opponent, Plan} from './navigation.js';

type RepeatablePlan = {
	readonly rules: Rules;
	readonly opponent: Exclude<Opponent, {kind: 'bot' | 'hunter'}>;
};

/** The players whose names are asked at this keyboard. */
export function localPlayers(plan: Plan): Player[] {
	if ('invite' in plan) return [1];
	return 'opponent' in plan && plan.opponent.kind === 'person' ? [0, 1] : [0];
}

/** The names that the next player cannot have: the computer's, the bot's, or those already given. */
export function takenNames(plan: Plan, given: readonly string[]): readonly string[] {
	if (!('opponent' in plan)) return given;
	const {opponent} = plan;
	if (opponent.kind === 'bot') return [opponent.bot.seat.name];
	return opponent.kind === 'computer' ? [computer(opponent.level).name] : given;
}

/** The default for the next name, after those already given. It is a remembered name that is still free, if there is one. */
export function suggestName({names}: Remembered, plan: Plan, given: readonly string[]): string {
	const candidates = given.length === 0 ? [names[0]] : [names[1], names[0]];
	const free = candidates.find(name => name !== null && !takenNames(plan, given).includes(name));
	return free ?? defaultName(localPlayers(plan)[given.length]);
}

/** A name as it is stored. "Player 1" is not kept, since in another game its owner may be player 2. */
function storedName(name: string): string | null {
	return players.map(defaultName).includes(name) ? null : name;
}

/** The fields to store when a game starts with these names. Of a hunt, a game that was joined, or one against a bot, only the name is kept. */
export function toRemember(
	before: Remembered,
	plan: Plan,
	names: readonly string[],
): Partial<Remembered> {
	const second = names.length > 1 ? storedName(names[1]) : before.names[1];
	const fields = {names: [storedName(names[0]), second]} as const;
	if (!('opponent' in plan)) return fields;
	const {opponent, rules} = plan;
	switch (opponent.kind) {
		case 'computer':
			return {...fields, level: opponent.level, lastGame: {opponent: {kind: 'computer'}, rules}};
		case 'bot':
		case 'hunter':
			return fields;
		case 'person':
		case 'guest':
			return {...fields, lastGame: {opponent, rules}};
	}
}

/** The plan of the last game, if there was one. */
export function lastPlan({lastGame, level}: Remembered): RepeatablePlan | undefined {
	if (!lastGame) return undefined;
	const {opponent, rules} = lastGame;
	return {rules, opponent: opponent.kind === 'computer' ? {kind: 'computer', level} : opponent};
}
