// The `host` command: invites a player on another machine.
import {quote} from '../common/text.js';
import {HostSession} from '../match/remote/host.js';
import {isAddress} from '../network/invite.js';
import {privacyNote} from '../network/sentences.js';
import {askName} from '../plain/questions.js';
import {Saves} from '../storage/saves/saves.js';
import type {Arguments} from './shared/arguments.js';
import {Failure, type ExitStatus} from './shared/failure.js';
import {defaultLabels, gameRules} from './shared/game-rules.js';
import {inLineMode} from './shared/line-mode.js';
import {playOverNetwork, savingIn} from './shared/network.js';
import {onScreens} from './shared/screens.js';

/** Hosts the given config, or else the classic game. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const seed = args.seed();
	const port = args.integer('port', 0, 65_535);
	const bind = args.text('bind');
	if (bind !== undefined && !isAddress(bind)) {
		throw new Failure(`--bind must be an address, such as 127.0.0.1, not ${quote(bind)}.`);
	}
	const internet = args.has('internet') || undefined;
	if (internet && (bind !== undefined || port !== undefined)) {
		throw new Failure('--internet needs no address or port, so leave out --bind and --port.');
	}
	const config = args.inputs.at(0);
	const rules = gameRules(args, config);

	if (!args.isPlain) {
		const opponent = {kind: 'guest', bind, port, internet} as const;
		return onScreens(args, {name: 'names', plan: {rules, opponent, labels: defaultLabels(config)}});
	}

	return inLineMode(async dialogue => {
		if (internet) dialogue.remark(privacyNote);
		const hosting = {rules, name: await askName(dialogue, 0), seed, bind, port, internet};
		await playOverNetwork(dialogue, new HostSession(hosting, savingIn(new Saves(), dialogue)));
	});
}
