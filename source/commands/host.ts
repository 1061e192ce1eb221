// The `host` command: invites a player on another machine.
import {quote} from '../common/text.js';
import {HostSession} from '../match/remote/host.js';
import {isAddress} from '../network/invite.js';
import {askName} from '../plain/questions.js';
import {loadRules} from '../storage/config-file.js';
import {Saves} from '../storage/saves.js';
import type {Arguments} from './arguments.js';
import {Failure, orFail, type ExitStatus} from './failure.js';
import {inLineMode} from './line-mode.js';
import {playOverNetwork, savingIn} from './network.js';
import {onScreens} from './screens.js';

/** Hosts the given config, or else the classic game. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const seed = args.seed();
	const port = args.integer('port', 0, 65_535);
	const bind = args.text('bind');
	if (bind !== undefined && !isAddress(bind)) {
		throw new Failure(`--bind must be an address, such as 127.0.0.1, not ${quote(bind)}.`);
	}
	const rules = orFail(loadRules(args.inputs.at(0) ?? 'classic', args.houseRules()));

	if (!args.isPlain)
		return onScreens(args, {name: 'names', plan: {rules, opponent: {kind: 'guest', bind, port}}});

	return inLineMode(async dialogue => {
		const hosting = {rules, name: await askName(dialogue, 0), seed, bind, port};
		await playOverNetwork(dialogue, new HostSession(hosting, savingIn(new Saves(), dialogue)));
	});
}
