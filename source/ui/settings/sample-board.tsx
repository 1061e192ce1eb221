// A small game in progress, which shows the colours, glyphs and labels that are set.
import {useState, type ReactElement} from 'react';
import {unwrap} from '../../common/result.js';
import {boardOf, type Shot} from '../../engine/board.js';
import {fleetFromJson} from '../../engine/json.js';
import {standardRules, type Rules} from '../../engine/rules.js';
import {boardLabelling, fitGrid} from '../components/grid/fit.js';
import {Grid} from '../components/grid/grid.js';
import type {Room} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {BoardTiles, type BoardContent} from '../game/board/board-tiles.js';
import {useSettings} from '../shell/use-settings.js';

const rules: Rules = {
	...standardRules,
	config: {
		name: 'sample',
		rows: 7,
		columns: 7,
		ships: [
			{mark: 'B', size: 4},
			{mark: 'D', size: 3},
			{mark: 'P', size: 2},
		],
	},
};

const shots: readonly Shot[] = [
	{square: {row: 0, column: 5}, answer: {result: 'miss'}},
	{square: {row: 3, column: 2}, answer: {result: 'miss'}},
	{square: {row: 5, column: 1}, answer: {result: 'hit', mark: 'P'}},
	{square: {row: 5, column: 2}, answer: {result: 'sunk', mark: 'P'}},
	{square: {row: 6, column: 4}, answer: {result: 'miss'}},
	{square: {row: 1, column: 2}, answer: {result: 'hit', mark: 'B'}},
];

/** A board with a whole ship, a hit one, a sunk one and some misses. */
function sampleContent(): BoardContent {
	const fleet = unwrap(fleetFromJson({B: [1, 1, 'h'], D: [3, 5, 'v'], P: [5, 1, 'h']}, rules));
	return {board: boardOf({rules, shots}), fleet};
}

/** The sample, as large as the room allows. */
export function SampleBoard({room}: {readonly room: Room}): ReactElement {
	const theme = useTheme();
	const {labels = 'letters'} = useSettings();
	const [content] = useState(sampleContent);
	const tiles = new BoardTiles(content, theme);
	return (
		<Grid
			fit={fitGrid(rules.config, room, boardLabelling(labels))}
			title="Sample"
			cursor={{row: 3, column: 3}}
			tileAt={square => tiles.tileAt(square)}
		/>
	);
}
