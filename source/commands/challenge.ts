// The `challenge` command: hides a fleet, and gives the line that lets a friend hunt it.
import {joinLine} from '../match/hunt/challenge.js';
import {glanceNote, hidingMatch} from '../match/hunt/hunt.js';
import {placeFleet} from '../plain/placing.js';
import {askName} from '../plain/questions.js';
import type {Arguments} from './shared/arguments.js';
import type {ExitStatus} from './shared/failure.js';
import {defaultLabels, gameRules} from './shared/game-rules.js';
import {inLineMode} from './shared/line-mode.js';
import {onScreens} from './shared/screens.js';

/** Runs the command. Without a config it is the classic game. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const config = args.inputs.at(0);
	const rules = gameRules(args, config);
	const labels = defaultLabels(config);
	if (!args.isPlain) {
		return onScreens(args, {name: 'names', plan: {rules, opponent: {kind: 'hunter'}, labels}});
	}
	return inLineMode(async dialogue => {
		const name = await askName(dialogue, 0);
		const fleet = await placeFleet(dialogue, hidingMatch(rules, name, args.seed(), labels), name);
		dialogue.say(`Send this line to a friend. ${glanceNote}`, joinLine({fleet, sender: {name}}));
	});
}
