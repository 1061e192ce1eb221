// The screen for choosing the size and the grade of a new puzzle.
import {useState, type ReactElement} from 'react';
import {fleetFor} from '../../../solitaire/fleet-for.js';
import type {Grade} from '../../../solitaire/step.js';
import {optionActions, OptionList, optionOf, type Option} from '../../components/option-list.js';
import {useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {useNavigation} from '../../shell/navigation.js';
import {Page} from '../../shell/page.js';

const sides = [6, 8, 10, 12, 15, 20, 30];
const widest = 64;

const gradeMeanings = {
	easy: 'The counts and the given parts are all that you need.',
	medium: 'You must also think about which ships are left, and where they fit.',
	hard: 'At some point you must suppose something, and see where it leads.',
	expert: 'You must suppose many times, or follow a supposition a long way.',
} satisfies Record<Grade, string>;

/** Offers the grades and sizes. The fleet follows from the size. */
export function NewPuzzleScreen(): ReactElement {
	const {glyphs} = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const [side, setSide] = useState(10);
	const [grade, setGrade] = useState<Grade>('easy');
	const [selected, setSelected] = useState(0);
	const size = {rows: side, columns: side};
	const fleet = fleetFor(size);
	const settings: Option[] = [
		optionOf('Grade', gradeMeanings, grade, setGrade),
		{
			label: 'Size',
			values: sides.map(each => `${each}${glyphs.times}${each}`),
			chosen: sides.indexOf(side),
			meaning: `${fleet.length} ships, the longest of ${fleet[0]} squares.`,
			choose: index => setSide(sides[index]),
		},
	];
	const generating = {name: 'puzzle', at: 'generating', options: {size, fleet, grade}} as const;
	return (
		<Page
			title="New puzzle"
			actions={[
				{keys: ['enter'], name: 'play', run: () => go({kind: 'replace', screen: generating})},
				...optionActions(settings, selected, setSelected),
			]}
		>
			<OptionList
				options={settings}
				selected={selected}
				select={setSelected}
				width={Math.min(room.width, widest)}
				isSpaced
			/>
		</Page>
	);
}
