// The first step of printing: which puzzles, and how they are laid out.
import {useState, type ReactElement} from 'react';
import type {BookletOptions, Paper, PerPage} from '../../../print/options.js';
import type {Grade} from '../../../solitaire/step.js';
import {optionActions, OptionList, optionOf, type Option} from '../../components/option-list.js';
import {useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {Page} from '../../shell/page.js';

export type PrintChoices = {
	readonly puzzles: 'new' | 'my own';
	readonly count: number;
	readonly grade: Grade | 'mixed';
	readonly side: number;
	readonly perPage: PerPage | 'auto';
	readonly paper: Paper;
	readonly answers: BookletOptions['answers'];
	readonly cover: 'yes' | 'no';
};

export const defaultChoices: PrintChoices = {
	puzzles: 'new',
	count: 12,
	grade: 'mixed',
	side: 10,
	perPage: 'auto',
	paper: 'a4',
	answers: 'yes',
	cover: 'yes',
};

type Props = {
	readonly choices: PrintChoices;
	/** Whether the one puzzle to print is already known. */
	readonly hasPuzzle: boolean;
	readonly onChange: (choices: PrintChoices) => void;
	readonly onBack: () => void;
	readonly onDone: () => void;
};

const counts = [4, 6, 12, 24, 48];
const sides = [6, 8, 10, 12, 15, 20, 30];
const perPageValues = ['auto', '1', '2', '4', '6'] as const;
const widest = 72;
/** The rows that the options need with a blank line after each. */
const spacedHeight = 20;

const sourceMeanings = {
	new: 'Makes new puzzles, each with one solution.',
	'my own': 'Prints the puzzles of a file, an ID, an address or a paste.',
};
const gradeMeanings = {
	mixed: 'Easy, then medium, then hard.',
	easy: 'For beginners.',
	medium: 'For those who know the game.',
	hard: 'Each needs a supposition.',
	expert: 'Each needs many suppositions, and takes seconds to make.',
} satisfies Record<PrintChoices['grade'], string>;
const paperMeanings = {a4: '210 by 297 mm.', letter: '8.5 by 11 inches.'} satisfies Record<
	Paper,
	string
>;
const answerMeanings = {
	yes: 'The answers are at the back.',
	no: 'The answers are left out.',
	only: 'Nothing but the answers.',
};
const coverMeanings = {
	yes: 'The first page has the title and the rules.',
	no: 'The puzzles start on the first page.',
};

/** Lists the choices. Those for new puzzles are hidden when the player brings their own. */
export function PrintOptionsStep({
	choices,
	hasPuzzle,
	onChange,
	onBack,
	onDone,
}: Props): ReactElement {
	const {glyphs} = useTheme();
	const room = useRoom();
	const [selected, setSelected] = useState(0);

	/** An option whose values all have the same explanation. */
	function listOption<Key extends keyof PrintChoices>(
		label: string,
		key: Key,
		values: readonly PrintChoices[Key][],
		meaning: string,
	): Option {
		return {
			label,
			values: values.map(String),
			chosen: values.indexOf(choices[key]),
			meaning,
			choose: index => onChange({...choices, [key]: values[index]}),
		};
	}

	const forNew = [
		listOption('How many', 'count', counts, 'The number of puzzles in the booklet.'),
		optionOf('Grade', gradeMeanings, choices.grade, grade => onChange({...choices, grade})),
		{
			...listOption('Size', 'side', sides, 'Large grids take longer to make.'),
			values: sides.map(side => `${side}${glyphs.times}${side}`),
		},
	];
	const forMany = [
		optionOf('Puzzles', sourceMeanings, choices.puzzles, puzzles =>
			onChange({...choices, puzzles}),
		),
		...(choices.puzzles === 'new' ? forNew : []),
		listOption('Per page', 'perPage', perPageValues, 'Auto fits as many as leave room to write.'),
	];
	const options = [
		...(hasPuzzle ? [] : forMany),
		optionOf('Paper', paperMeanings, choices.paper, paper => onChange({...choices, paper})),
		optionOf('Answers', answerMeanings, choices.answers, answers =>
			onChange({...choices, answers}),
		),
		optionOf('Cover', coverMeanings, choices.cover, cover => onChange({...choices, cover})),
	];
	const row = Math.min(selected, options.length - 1);
	return (
		<Page
			title="Print a booklet"
			onBack={onBack}
			actions={[
				{keys: ['enter'], name: 'next', run: onDone},
				...optionActions(options, row, setSelected),
			]}
		>
			<OptionList
				options={options}
				selected={row}
				select={setSelected}
				width={Math.min(room.width, widest)}
				isSpaced={room.height >= spacedHeight}
			/>
		</Page>
	);
}
