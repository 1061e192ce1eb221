// One player's board on the screen, with its effects and its clicks.
import {useMemo, type ReactElement} from 'react';
import type {Square} from '../../../common/square.js';
import type {Fit} from '../../components/grid/fit.js';
import {Grid} from '../../components/grid/grid.js';
import type {Theme} from '../../components/theme.js';
import {useTheme} from '../../components/use-theme.js';
import {clip} from '../../terminal/width.js';
import {BoardTiles, wrecksOf, type BoardContent} from './board-tiles.js';
import {withEffects} from './shot-effects.js';

export type ShownBoard = BoardContent & {
	readonly cursor?: Square | undefined;
	/** What to keep in sight, if not the cursor or the newest shot. */
	readonly focus?: Square | undefined;
	/** The frame of the newest shots' effect, while it plays. */
	readonly effectFrame?: number | undefined;
	readonly onClick?: ((square: Square) => void) | undefined;
};

type Props = {
	readonly shown: ShownBoard;
	readonly owner: string;
	readonly fit: Fit;
	readonly isActive: boolean;
};

/** The title over a player's board. A long name is cut short. */
function boardTitle(owner: string, fit: Fit, {glyphs}: Theme): string {
	return `${clip(owner, Math.max(4, fit.width - fit.left - 9), glyphs.ellipsis)}'s waters`;
}

/** Draws the board at the size of its `fit`. */
export function PlayerBoard({shown, owner, fit, isActive}: Props): ReactElement {
	const theme = useTheme();
	const {board, fleet, cursor, focus, newest, effectFrame, onClick} = shown;
	const wrecks = useMemo(() => wrecksOf(board, fleet), [board, fleet]);
	const tiles = new BoardTiles(shown, theme, wrecks);
	const tileAt = tiles.tileAt.bind(tiles);
	return (
		<Grid
			fit={fit}
			title={boardTitle(owner, fit, theme)}
			isActive={isActive}
			tileAt={
				effectFrame === undefined ? tileAt : withEffects(tileAt, shown, wrecks, effectFrame, theme)
			}
			cursor={cursor}
			focus={focus ?? cursor ?? newest?.at(-1)}
			onMouse={
				onClick &&
				((square, {action, button}) => {
					if (square && action === 'press' && button === 'left') onClick(square);
				})
			}
		/>
	);
}
