// The labels that a game's screens use.
import type {Labels} from '../../engine/labels.js';
import {useSettings} from '../shell/use-settings.js';

/** The labels that `--labels` or the settings ask for, or else the game's own. */
export function useLabels(game: {readonly labels: Labels}): Labels {
	return useSettings().labels ?? game.labels;
}
