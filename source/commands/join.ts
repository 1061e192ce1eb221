// The `join` command: accepts a host's invite, or a challenge.
import {isChallenge} from '../match/hunt/challenge.js';
import {GuestSession} from '../match/remote/guest.js';
import {parseInvite} from '../network/invite.js';
import {privacyNote} from '../network/sentences.js';
import {askName} from '../plain/questions.js';
import {readChallenge} from '../storage/saves/hunt-save.js';
import {Saves} from '../storage/saves/saves.js';
import type {Arguments} from './shared/arguments.js';
import {Failure, orFail, type ExitStatus} from './shared/failure.js';
import {playHunt} from './shared/hunt.js';
import {inLineMode} from './shared/line-mode.js';
import {playOverNetwork, savingIn} from './shared/network.js';
import {onScreens} from './shared/screens.js';

/** Joins as player 2. The config and the rules come from the host. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const seed = args.seed();
	if (args.inputs.length === 0) {
		throw new Failure(`Give the host's invite: "battleship-tui join CODE", or ADDRESS:PORT/CODE.`);
	}
	// A line break in a challenge can make two arguments of it.
	const text = args.inputs.join(' ');
	if (isChallenge(text)) return playHunt(args, orFail(readChallenge(text, new Date())));
	const invite = orFail(parseInvite(text));

	if (!args.isPlain) return onScreens(args, {name: 'names', plan: {invite}});

	return inLineMode(async dialogue => {
		if ('internet' in invite) dialogue.remark(privacyNote);
		const joining = {invite, name: await askName(dialogue, 1), seed};
		await playOverNetwork(dialogue, new GuestSession(joining, savingIn(new Saves(), dialogue)));
	});
}
