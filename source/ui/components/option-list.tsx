// A list of options, each with a few values to step through.
import type {ReactElement} from 'react';
import {keysOf} from '../../common/records.js';
import {padEnd, widthOf} from '../terminal/width.js';
import {choosingActions} from './choices.js';
import type {Action} from './keymap.js';
import {Lines, wrap} from './lines.js';
import {useMouse} from './use-mouse.js';
import {useTheme} from './use-theme.js';

export type Option = {
	readonly label: string;
	readonly values: readonly string[];
	readonly chosen: number;
	/** What the chosen value means. */
	readonly meaning: string;
	readonly choose: (index: number) => void;
};

type RowsProps = {
	readonly options: readonly Option[];
	readonly selected?: number;
	readonly select?: (index: number) => void;
	readonly width: number;
	/** Whether there is room for a blank line after each. */
	readonly isSpaced?: boolean;
};

/** An option whose values are the keys of a table of meanings. */
export function optionOf<Word extends string>(
	label: string,
	meanings: Readonly<Record<Word, string>>,
	chosen: Word,
	choose: (word: Word) => void,
): Option {
	const values = keysOf(meanings);
	return {
		label,
		values,
		chosen: values.indexOf(chosen),
		meaning: meanings[chosen],
		choose: index => choose(values[index]),
	};
}

/** Steps an option to its next value, or to the one before. */
export function stepOption({values, chosen, choose}: Option, by: 1 | -1): void {
	choose((chosen + values.length + by) % values.length);
}

/** The keys that change one option. */
export function changeAction(option: Option): Action {
	return {
		keys: ['left', 'right'],
		name: 'change',
		run: key => stepOption(option, key === 'left' ? -1 : 1),
	};
}

/** The keys of a list of options. */
export function optionActions(
	options: readonly Option[],
	selected: number,
	select: (index: number) => void,
): Action[] {
	return [...choosingActions(selected, options.length, select), changeAction(options[selected])];
}

/** Each option on a line, with all its values if they fit, or else the chosen one and the keys for the others. */
export function OptionRows({options, selected, select, width, isSpaced}: RowsProps): ReactElement {
	const {paint, glyphs} = useTheme();
	const stride = isSpaced ? 2 : 1;
	const labelWidth = Math.max(...options.map(({label}) => widthOf(label))) + 4;
	const rows = options.map(({values, chosen}) => {
		const all = values.map((value, index) => ({
			index,
			text: index === chosen ? `[${value}]` : ` ${value} `,
		}));
		return labelWidth + widthOf(all.map(({text}) => text).join(' ')) <= width ? all : [all[chosen]];
	});
	const box = useMouse(({action, x, y}) => {
		const row = y / stride;
		const isOnRow =
			x >= 0 && x < width && Number.isInteger(row) && row >= 0 && row < options.length;
		if (action !== 'press' || !isOnRow) return;
		select?.(row);
		let end = labelWidth;
		const clicked = rows[row].find(({text}) => x >= labelWidth && x < (end += text.length + 1));
		if (clicked && rows[row].length === 1) stepOption(options[row], 1);
		else if (clicked) options[row].choose(clicked.index);
	});
	const lines = options.flatMap(({label, chosen}, row) => {
		const tone = row === selected ? 'accent' : 'strong';
		const name = row === selected ? paint.accent(`${glyphs.pointer} ${label}`) : `  ${label}`;
		const values = rows[row].map(({index, text}) => paint[index === chosen ? tone : 'muted'](text));
		const more =
			rows[row].length < options[row].values.length ? paint.muted(` ${glyphs.leftRight}`) : '';
		return [padEnd(name, labelWidth) + values.join(' ') + more, ...(isSpaced ? [''] : [])];
	});
	return <Lines ref={box} lines={lines} width={width} />;
}

/** The options, and under them what the selected one's value means. */
export function OptionList(props: Required<RowsProps>): ReactElement {
	const {options, selected, width, isSpaced} = props;
	const meaning = wrap(options[selected].meaning, width - 2).map(line => `  ${line}`);
	return (
		<>
			<OptionRows {...props} />
			<Lines lines={isSpaced ? meaning : ['', ...meaning]} width={width} height={4} />
		</>
	);
}
