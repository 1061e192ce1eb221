// A player's own board while they place their fleet, with the list of ships beside them.
import {Box} from 'ink';
import type {ReactElement} from 'react';
import {isSameSquare, type Square} from '../../../common/square.js';
import {Board} from '../../../engine/board.js';
import type {Ship} from '../../../engine/config.js';
import type {Fleet} from '../../../engine/fleet.js';
import {squaresOf, type Placement} from '../../../engine/placement.js';
import {joinsOf} from '../../components/grid/hull.js';
import type {Tile} from '../../components/grid/tile.js';
import {boardLabelling, fitGrid} from '../../components/grid/fit.js';
import {Grid} from '../../components/grid/grid.js';
import {Lines, wrap} from '../../components/lines.js';
import {isTall, useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import type {MouseEvent} from '../../terminal/mouse.js';
import {clip, widthOf} from '../../terminal/width.js';
import {BoardTiles, deckSigns, isAmong, seaAt} from '../board/board-tiles.js';
import {fleetList} from '../board/fleet-list.js';
import {boardTitle} from '../board/player-board.js';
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
	/** Styled, and wrapped here. */
	readonly status: string;
	readonly onMouse?: (square: Square | undefined, event: MouseEvent) => void;
};

const gap = 2;
const widestList = 30;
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
	const isRoomy = isTall(room);
	const listRoom = room.width >= 2 * widestList ? widestList : 0;
	const chat = useChatLines(room.width, isRoomy ? 2 : 1);
	const gridRoom = {
		width: room.width - listRoom,
		height: room.height - (isRoomy ? 5 : 3) - chat.length,
	};
	const fit = fitGrid(config, gridRoom, boardLabelling(labels));
	const listWidth = Math.min(widestList, room.width - fit.width - gap);
	const list =
		listWidth < narrowestList
			? []
			: fleetList(config.ships, {width: listWidth, height: fit.height - 2}, theme, {
					unplaced: draft.unplaced,
					current: ship,
				});

	const tiles = new BoardTiles({board: Board.empty(fleet.rules), fleet}, theme);
	const hull = moving ? squaresOf(moving) : [];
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
		const mark = isSameSquare(hull[(hull.length - 1) >> 1], square) ? moving.ship.mark : undefined;
		return {paper, hull: {colour: 'accent', joins}, ...deckSigns(mark, theme)};
	}

	const shortName = clip(
		name,
		Math.max(8, room.width - widthOf(heading) - 2),
		theme.glyphs.ellipsis,
	);
	const spacer = isRoomy ? [''] : [];
	return (
		<>
			<Lines
				lines={[theme.paint.strong(`${shortName}, ${heading}`), ...spacer]}
				width={room.width}
				isCentred
			/>
			<Box columnGap={gap} alignItems="center" flexShrink={0}>
				<Grid
					fit={fit}
					title={boardTitle(name, fit, theme)}
					isActive
					tileAt={tileAt}
					cursor={theme.needsSigns ? moving?.start : undefined}
					focus={moving?.start}
					isLit={(line, index) => moving?.start[line] === index}
					reach={hull.at(-1)}
					onMouse={onMouse}
				/>
				{list.length > 0 && <Lines lines={list} width={Math.max(...list.map(widthOf))} />}
			</Box>
			<Lines
				lines={[...spacer, ...wrap(status, room.width)]}
				width={room.width}
				height={spacer.length + 2}
				isCentred
			/>
			<Lines lines={chat} width={room.width} isCentred />
		</>
	);
}
