// The line on which a page asks a question.
import {labelOf, type Question} from '../components/keymap.js';
import type {Theme} from '../components/theme.js';
import {widthOf} from '../terminal/width.js';

/** The question with its keys. If both do not fit the width, a question with choices shows only those. */
export function questionLine(question: Question, width: number, theme: Theme): string {
	const {paint} = theme;
	if ('answer' in question) return paint.warning(` ${question.text} y/n `);
	const keys = question.choices
		.filter(choice => !choice.isMinor)
		.map(choice => `${paint.strong(labelOf(choice, theme, 'first'))} ${choice.name}`)
		.join('  ');
	const whole = `${paint.warning(` ${question.text} `)}  ${keys}`;
	return widthOf(whole) <= width ? whole : keys;
}
