// The `join` command: accepts a host's invite.
import {GuestSession} from '../match/remote/guest.js';
import {parseInvite} from '../network/invite.js';
import {askName} from '../plain/questions.js';
import {Saves} from '../storage/saves/saves.js';
import type {Arguments} from './shared/arguments.js';
import {Failure, orFail, type ExitStatus} from './shared/failure.js';
import {inLineMode} from './shared/line-mode.js';
import {playOverNetwork, savingIn} from './shared/network.js';
import {onScreens} from './shared/screens.js';

/** Joins as player 2. The config and the rules come from the host. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const seed = args.seed();
	const given = args.inputs.at(0);
	if (given === undefined) {
		throw new Failure(`Give the host's invite: "battleship-tui join CODE", or ADDRESS:PORT/CODE.`);
	}
	const invite = orFail(parseInvite(given));

	if (!args.isPlain) return onScreens(args, {name: 'names', plan: {invite}});

	return inLineMode(async dialogue => {
		const joining = {invite, name: await askName(dialogue, 1), seed};
		await playOverNetwork(dialogue, new GuestSession(joining, savingIn(new Saves(), dialogue)));
	});
}
