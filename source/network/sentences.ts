// Sentences about a connection and the check of a fleet, for the full-screen app and line mode.
import type {Answer} from '../engine/board.js';
import {squareName, type Labels} from '../engine/labels.js';
import type {Player} from '../engine/player.js';
import type {View} from '../engine/view.js';
import type {RevealFault} from './commitment.js';
import {isWildcardAddress, type Place} from './invite.js';
import type {LinkFault} from './link.js';
import {protocolVersion} from './protocol.js';
import type {FleetCheck} from './record.js';
import type {DialFault} from './tls.js';
import type {InternetFault, SocketFault, Step, TransportFault} from './transport.js';

/** Why a guest could not join. The `cause` of unplayable rules is a clause. */
export type JoinFault =
	| DialFault
	| LinkFault
	| {readonly kind: 'taken'}
	| {readonly kind: 'unplayable'; readonly cause: string};

/** A host's place in words. */
export function placeText(at: Place): string {
	if ('internet' in at) return 'the internet';
	return `port ${at.port} of ${isWildcardAddress(at.address) ? 'every interface' : at.address}`;
}

export const privacyNote = 'A public network, HyperDHT, sees your address, but not your game.';

export const stepSentences: Record<Step, string> = {
	network: 'Finding the network...',
	host: 'Finding the host...',
	routers: 'Opening a way through the routers...',
};

const internetFaultSentences: Record<InternetFault['cause'], string> = {
	'no-library':
		'Play over the internet needs the optional package hyperdht, which is missing or does not run on this system. Install battleship-tui again with "npm install --include=optional", or use an ssh tunnel.',
	'bad-bootstrap':
		'BATTLESHIP_TUI_BOOTSTRAP must be HOST:PORT, or several with commas between. Correct it, or unset it to use the public network.',
	'no-network':
		'The network did not answer: this machine is offline, or UDP is blocked. Check your connection or try another, or use an ssh tunnel.',
	'no-host':
		'No host with that code was found. Check each character against the newest invite, and that the host is still waiting.',
	routers:
		'The host was found, but both routers refused a way through, as two mobile networks do. Try a home network on one side, or use an ssh tunnel.',
};

/** What to do with the invite lines, and a note. */
export function inviteAdvice(at: Place): readonly [string, string] {
	return 'internet' in at
		? ['The other player runs this line, from anywhere:', privacyNote]
		: [
				'The other player runs this line, with an address of yours that they can reach:',
				'Through an ssh tunnel, they put 127.0.0.1 in place of the address.',
			];
}

/** Why a host cannot listen, and what to do. A saved game is bound to its port. */
export function describeListenFault(fault: TransportFault, at: Place, isSaved: boolean): string {
	if (fault.kind === 'internet' || 'internet' in at) return describeJoinFault(fault, at);
	const {code} = fault;
	const otherPort = 'choose another with --port, or a free one with --port 0';
	switch (code) {
		case 'EADDRINUSE':
			return `Port ${at.port} is in use. Close the program that has it, ${isSaved ? 'then resume again' : `or ${otherPort}`}.`;
		case 'EACCES':
			return `You may not listen on port ${at.port}; ${isSaved ? 'resume as the user who hosted' : otherPort}.`;
		default:
			return `This machine cannot listen on ${at.address} (${code}). ${isSaved ? 'Resume when it has that address again.' : 'Give --bind one of its own addresses, or leave it out.'}`;
	}
}

/** Why the system or TLS made no connection, and what to do. */
function describeSocketFault({code}: SocketFault, at: Place): string {
	const place = placeText(at);
	if (code === 'ECONNREFUSED') {
		return `The connection to ${place} was refused. Check that the host is still waiting, and that this is its newest invite.`;
	}
	if ('address' in at && (code === 'ENOTFOUND' || code === 'EAI_AGAIN')) {
		return `No machine called ${at.address} was found. Check the invite, and your network.`;
	}
	if (code === 'ECONNRESET' || code === 'EPIPE') return describeJoinFault({kind: 'closed'}, at);
	if (/ALERT_(ILLEGAL_PARAMETER|DECRYPT_ERROR)/.test(code)) {
		return `The host on ${place} did not accept the code. Copy its newest invite again.`;
	}
	if (code.startsWith('ERR_SSL')) return describeJoinFault({kind: 'wrong-host'}, at);
	return `There is no way to ${place} (${code}). Try another of the host's addresses, or an ssh tunnel or a VPN.`;
}

/** Why a guest could not join, and what to do. */
export function describeJoinFault(fault: JoinFault, at: Place): string {
	if ('internet' in at && ['socket', 'silent', 'closed', 'wrong-host'].includes(fault.kind)) {
		return 'The host was reached, but the connection was cut. Check that it is still waiting, then try again.';
	}
	const place = placeText(at);
	switch (fault.kind) {
		case 'internet':
			return internetFaultSentences[fault.cause];
		case 'socket':
			return describeSocketFault(fault, at);
		case 'silent':
			return `The connection to ${place} timed out. Check the address and the host's firewall; across the internet, use an ssh tunnel or a VPN.`;
		case 'closed':
			return `The connection to ${place} was cut. Check that the host is still waiting and that any tunnel leads to it, then try again.`;
		case 'wrong-host':
			return `What answers on ${place} does not know the code, so it is not your host. Check the invite.`;
		case 'taken':
			return 'That game already has its second player. If it is you, run "battleship-tui resume"; if not, ask for a new invite.';
		case 'version':
			return `The host speaks version ${fault.version} of the protocol, and this program version ${protocolVersion}. Update battleship-tui on ${fault.version > protocolVersion ? 'this' : "the host's"} machine.`;
		case 'malformed':
			return `The host sent a bad message (${fault.cause}). Check that both of you run the same release of battleship-tui.`;
		case 'unplayable':
			return `The host's game cannot be played: ${fault.cause}.`;
	}
}

/** What this side waits for the peer to do, if anything. */
export function describeWait(view: View, me: Player, name: string): string | undefined {
	if (view.phase === 'placing') {
		return view.ready[me] ? `Waiting for ${name} to place their fleet...` : undefined;
	}
	return view.phase === 'firing' && view.turn !== me ? `Waiting for ${name} to fire...` : undefined;
}

/** The result for a peer that left, or timed out, before it revealed its fleet. */
export function unrevealed(name: string): FleetCheck {
	return {isVerified: false, sentence: `${name}'s fleet was never revealed.`};
}

/** An answer in a few words. */
function answerText({result, mark}: Answer): string {
	if (result === 'sunk') return `the end of ${mark}`;
	return mark === undefined ? `a ${result}` : `a hit on ${mark}`;
}

/** Exactly how a revealed fleet failed its check. */
export function describeRevealFault(fault: RevealFault, name: string, labels: Labels): string {
	switch (fault.kind) {
		case 'illegal':
			return `${name}'s fleet is not legal: ${fault.reason}`;
		case 'moved':
			return `${name} revealed another fleet than the one committed to before the first shot.`;
		case 'false-answer':
			return `${name} gave a false answer: shot ${fault.number}, at ${squareName(fault.shot.square, labels)}, was called ${answerText(fault.shot.answer)} but was ${answerText(fault.truth)}.`;
	}
}
