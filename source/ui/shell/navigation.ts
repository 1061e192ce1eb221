// The set of screens, and the reducer for the stack of open screens.
import {createContext} from 'react';
import type {Bot} from '../../bots/bot.js';
import type {Labels} from '../../engine/labels.js';
import type {HouseRules, Rules} from '../../engine/rules.js';
import type {Challenge} from '../../match/hunt/challenge.js';
import type {Match, MatchRecord} from '../../match/match.js';
import type {LocalOpponent} from '../../match/seat.js';
import type {Invite} from '../../network/invite.js';
import {useProvided} from '../terminal/contexts.js';
import type {GameScreen} from './game-navigation.js';
import type {PuzzleScreen} from './puzzle-navigation.js';

/** Player 1's opponent. A `guest` joins over the network, and a `hunter` is sent a challenge. */
export type Opponent =
	| LocalOpponent<Bot>
	| {readonly kind: 'hunter'}
	| {
			readonly kind: 'guest';
			readonly bind?: string | undefined;
			readonly port?: number | undefined;
			readonly internet?: boolean | undefined;
	  };

/** A game that lacks only its players' names. */
export type Plan = (
	| {readonly rules: Rules; readonly opponent: Opponent}
	| {readonly invite: Invite}
	| {readonly challenge: Challenge}
) & {
	/** The game's default labels, which the settings override. Letters, unless given. */
	readonly labels?: Labels;
};

/** The house rules that were given as flags. They replace those of any game chosen from the menu. */
export type RuleFlags = Partial<HouseRules>;

/** A list that sets up a game. It has a `selected` line when the player comes back to it. */
type SetupList = {readonly opponent: Opponent; readonly selected?: number};

/** Every screen, with its props. */
export type Screen =
	| {readonly name: 'menu'; readonly ruleFlags?: RuleFlags}
	| {readonly name: 'settings'}
	| ({readonly name: 'config'; readonly ruleFlags: RuleFlags} & SetupList)
	| {readonly name: 'config-file'; readonly opponent: Opponent; readonly houseRules: HouseRules}
	| ({readonly name: 'maker'; readonly rules: Rules} & SetupList)
	| ({readonly name: 'rules'; readonly rules: Rules} & SetupList)
	| {readonly name: 'invite'}
	| {readonly name: 'names'; readonly plan: Plan}
	| GameScreen
	| {readonly name: 'daily'}
	| {readonly name: 'hiding'; readonly match: Match}
	| {readonly name: 'saves'}
	| {readonly name: 'record'}
	| {readonly name: 'replay'; readonly record: MatchRecord}
	| PuzzleScreen;

/** The props of the component that draws a screen. */
export type ScreenProps<Name extends Screen['name']> = Omit<Extract<Screen, {name: Name}>, 'name'>;

type NavigationAction =
	{readonly kind: 'open' | 'replace'; readonly screen: Screen} | {readonly kind: 'back' | 'menu'};

type ScreenStack = {
	/** The menu first, and the visible screen last. */
	readonly screens: readonly Screen[];
	/** The visible screen's React key, so that every navigation resets its state. */
	readonly moveCount: number;
};

/** The stack of an app that opens on this screen. */
export function initialStack(first: Screen): ScreenStack {
	return {screens: first.name === 'menu' ? [first] : [{name: 'menu'}, first], moveCount: 0};
}

/** The stack after an action. The menu always stays at the bottom. */
export function navigate({screens, moveCount}: ScreenStack, action: NavigationAction): ScreenStack {
	const earlier = screens.slice(0, Math.max(1, screens.length - 1));
	switch (action.kind) {
		case 'open':
			return {screens: [...screens, action.screen], moveCount: moveCount + 1};
		case 'replace':
			return {screens: [...earlier, action.screen], moveCount: moveCount + 1};
		case 'back':
			return {screens: earlier, moveCount: moveCount + 1};
		case 'menu':
			// A copy has no kept cursor, so the menu starts at Continue or Play again.
			return {screens: [{...screens[0]}], moveCount: moveCount + 1};
	}
}

type Navigate = (action: NavigationAction) => void;

export const NavigationContext = createContext<Navigate | undefined>(undefined);

/** The function that moves between screens. */
export function useNavigation(): Navigate {
	return useProvided(NavigationContext);
}
