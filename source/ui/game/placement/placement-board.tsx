// A player's own board while they place their fleet, with the list of ships beside them.
import {Box} from 'ink';
import type {ReactElement} from 'react';
import {isAmong, isSameSquare, type Square} from '../../../common/square.js';
import {Board} from '../../../engine/board.js';
import type {Ship} from '../../../engine/config.js';
import type {Fleet} from '../../../engine/fleet.js';
import {squaresOf, type Placement} from '../../../engine/placement.js';
import {joinsOf} from '../../components/grid/hull.js';
import type {Tile} from '../../components/grid/tile.js';
import {boardLabelling, fitGrid} from '../../components/grid/fit.js';
import {Grid} from '../../components/grid/grid.js';
import {Lines, wrap} from '../../components/lines.js';
import {useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import type {MouseEvent} from '../../terminal/mouse.js';
import {clip, widthOf} from '../../terminal/width.js';
import {BoardTiles, deckSigns, markSquare, seaAt} from '../board/board-tiles.js';
import {fleetList} from '../board/fleet-list.js';
import {useChatLines} from '../use-chat-lines.js';
import type {PlacementControls} from './placement-controls.js';

type Props = {
	readonly controls: PlacementControls;
	/** The ships on the board, without the one that is being moved. */
	readonly fleet: Fleet;
	/** The ship that is being placed, whether or not it has room. */
	readonly ship?: Ship;
	/** The ship that is being moved. */
	readonly moving?: Placement | undefined;
	/** What follows the player's name. */
	readonly heading: string;
	/** Styled sentences, which are wrapped here. */
	readonly status: readonly string[];
	readonly onMouse?: (square: Square | undefined, event: MouseEvent) => void;
};

const gap = 2;
const narrowestWide = 70;
const sideWidth = 32;
const widestSide = 44;
const shortestSide = 16;
/** The lines for the status and the chat: under the board in all, or each beside it. */
const textLines = 2;
const sideStatusLines = 5;
const sideChatLines = 3;
const narrowestList = 11;

/**
 * Draws the board, the list and the status. A moving ship that does not fit has `!` for its mark,
 * and another colour.
 */
export function PlacementBoard({
	controls: {name, labels, draft},
	fleet,
	ship,
	moving,
	heading,
	status,
	onMouse,
}: Props): ReactElement {
	const theme = useTheme();
	const room = useRoom();
	const {config} = fleet.rules;
	// A wide window has the status and the chat beside the board, so that the board has its whole height.
	const isWide = room.width >= narrowestWide;
	const gridRoom = isWide
		? {width: room.width - gap - sideWidth, height: room.height - 1}
		: {width: room.width, height: room.height - 1 - textLines};
	const labelling = {...boardLabelling(labels), hasTitle: false};
	const largest = fitGrid(config, gridRoom, labelling);
	// Where it costs no height, the squares are as wide as they will be beside the other board.
	const paired = fitGrid(
		config,
		{...gridRoom, width: Math.min(gridRoom.width, room.width >> 1)},
		labelling,
	);
	const fit =
		paired.isWhole && paired.tile.height > 2 && paired.tile.height === largest.tile.height
			? paired
			: largest;
	const side = {
		width: Math.min(widestSide, room.width - fit.width - gap),
		height: isWide
			? Math.max(fit.height, Math.min(gridRoom.height, shortestSide)) - fit.top
			: fit.height - fit.top,
	};
	const textWidth = isWide ? side.width : room.width;
	const statusLines = (isWide ? status : [status.join(' ')]).flatMap(text => wrap(text, textWidth));
	const chat = useChatLines(textWidth, isWide ? sideChatLines : 1);
	const listHeight = side.height - (isWide ? sideStatusLines + sideChatLines : 0);
	const progress = {unplaced: draft.unplaced, current: ship};
	const list =
		side.width < narrowestList
			? []
			: fleetList(config.ships, {...side, height: listHeight}, theme, progress);

	const tiles = new BoardTiles({board: Board.empty(fleet.rules), fleet}, theme);
	const hull = moving ? squaresOf(moving) : [];
	// Where colour is not enough, the moving ship has a deck of its own, or the cursor if it has no deck.
	const deck = theme.needsSigns ? '+' : undefined;
	const isClash = moving !== undefined && fleet.faultOf(moving) !== undefined;

	/** Whether the moving ship is over a square. */
	function isUnder(square: Square): boolean {
		return isAmong(square, hull);
	}

	/** The moving ship, over the fleet. */
	function tileAt(square: Square): Tile {
		if (!moving || !isUnder(square)) return tiles.tileAt(square);
		const joins = joinsOf(square, isUnder);
		const paper = seaAt(square);
		if (isClash) return {paper, hull: {colour: 'damage', joins}, ...deckSigns('!', theme)};
		const mark = isSameSquare(markSquare(hull), square) ? moving.ship.mark : deck;
		return {paper, hull: {colour: 'accent', joins}, ...deckSigns(mark, theme)};
	}

	const shortName = clip(
		name,
		Math.max(8, room.width - widthOf(heading) - 2),
		theme.glyphs.ellipsis,
	);
	const title = theme.paint.strong(`${shortName}, ${heading}`);
	const margin =
		Math.max(0, room.width - fit.width - (list.length > 0 ? gap + side.width : 0)) >> 1;
	const indent = ' '.repeat(Math.max(0, Math.min(margin + fit.left, room.width - widthOf(title))));
	return (
		<>
			<Lines lines={[indent + title]} width={room.width} />
			<Box width={room.width} paddingLeft={margin} columnGap={gap} flexShrink={0}>
				<Grid
					fit={fit}
					tileAt={tileAt}
					cursor={theme.needsSigns && hull.length === 1 ? moving?.start : undefined}
					focus={moving?.start}
					isLit={(line, index) => moving?.start[line] === index}
					reach={hull.at(-1)}
					onMouse={onMouse}
				/>
				{list.length > 0 && (
					<Box marginTop={fit.top}>
						<Lines lines={isWide ? [...list, '', ...statusLines, '', ...chat] : list} {...side} />
					</Box>
				)}
			</Box>
			{!isWide && <Lines lines={[...statusLines, ...chat]} width={room.width} height={textLines} />}
		</>
	);
}
