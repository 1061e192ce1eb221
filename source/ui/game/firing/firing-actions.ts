// The keys of the firing screen. Every letter starts a square, so no command here is a letter.
import type {Square} from '../../../common/square.js';
import {rowOfLetters, type Labels} from '../../../engine/labels.js';
import type {Rules} from '../../../engine/rules.js';
import {arrowKeys, digitKeys, stepFrom, type Action} from '../../components/keymap.js';
import type {Firing} from './use-firing.js';

const letterKeys = 'abcdefghijklmnopqrstuvwxyz'.split('');

type Options = {
	readonly rules: Rules;
	readonly labels: Labels;
	/** The aim as it is drawn, which follows a square that is being typed. */
	readonly aim: Square;
	readonly startTyping: (character: string) => void;
	readonly askTakeback: (() => void) | undefined;
};

/** Whether `q` labels a row, so that it cannot quit. */
export function hasRowQ({config}: Rules): boolean {
	return rowOfLetters('q') < config.rows;
}

/** Aiming, typing and firing, and then Backspace if there is something to take back. */
export function firingActions(
	firing: Firing,
	options: Options,
): {aiming: Action; main: Action[]; undo: Action[]} {
	const {rules, labels, aim, startTyping, askTakeback} = options;
	const aiming: Action = {
		keys: arrowKeys,
		name: 'aim',
		run: key => firing.aimAt(stepFrom(aim, key)),
	};
	const main: Action[] = [
		{
			keys: [...letterKeys.filter(key => key !== 'q' || hasRowQ(rules)), ...digitKeys],
			label: labels === 'letters' ? 'b7' : '3 4',
			name: 'type',
			help: 'type a square, as b7 or as row col from 0, then Enter',
			run: (_, character) => startTyping(character),
		},
		{
			keys: ['enter', 'space'],
			name: 'fire',
			help:
				rules.turns === 'salvo'
					? 'pick a square; the last one fires the salvo'
					: 'fire (or click a square)',
			run: firing.fire,
		},
	];
	const isPicking = firing.chosen.length > 0;
	const run = isPicking ? firing.unchoose : askTakeback;
	const help = isPicking ? 'take back the last square picked' : 'ask to take back the last shot';
	return {
		aiming,
		main,
		undo: run ? [{keys: ['backspace'], label: 'bksp', name: 'undo', help, run}] : [],
	};
}
