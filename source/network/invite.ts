// The invite, `ADDRESS:PORT/CODE` or a bare `CODE`: how a host writes it, and how a guest reads it.
import {isIP, isIPv6} from 'node:net';
import type {NetworkInterfaceInfo} from 'node:os';
import {fail, ok, type Result} from '../common/result.js';
import {quote} from '../common/text.js';

export type Endpoint = {readonly address: string; readonly port: number};

/** Where a host is: at an address, or wherever the public network finds it. */
export type Place = Endpoint | {readonly internet: true};

export type Invite = Place & {readonly code: string};

export const defaultPort = 7411;

const command = 'battleship-tui join ';
const widestLine = 80;

/** The place alone, without the other fields of whatever holds it. */
export function placeOf(holder: Place): Place {
	return 'internet' in holder ? {internet: true} : {address: holder.address, port: holder.port};
}

/** Whether a host that is bound to this address listens on every interface. */
export function isWildcardAddress(address: string): boolean {
	return address === '::' || address === '0.0.0.0';
}

/** Whether the text is an IP address, or has the form of a host's name. */
export function isAddress(text: string): boolean {
	return text.length <= 253 && (isIP(text) !== 0 || /^\w[\w.-]*$/.test(text));
}

/** The `join` command for an invite. IPv6 has no brackets, which some shells would treat as a glob. */
function lineFor({address, port, code}: Endpoint & Invite): string {
	return `${command}${address}:${port}/${code}`;
}

/**
 * The `join` commands that a host shows. On a wildcard address there is one for each address that
 * another machine could reach, IPv4 first, or else one for loopback. Lines over 80 columns are a last resort.
 */
export function inviteLines(
	bound: Invite,
	interfaces: readonly Pick<NetworkInterfaceInfo, 'address' | 'internal'>[],
): string[] {
	if ('internet' in bound) return [command + bound.code];
	if (!isWildcardAddress(bound.address)) return [lineFor(bound)];
	const addresses = interfaces.filter(({internal}) => !internal).map(({address}) => address);
	const reachable = [
		...addresses.filter(address => !isIPv6(address)),
		...addresses.filter(
			address => isIPv6(address) && isIPv6(bound.address) && !/^fe[89ab]/i.test(address),
		),
	];
	const lines = [...new Set(reachable)].map(address => lineFor({...bound, address}));
	const fitting = lines.filter(line => line.length <= widestLine);
	if (lines.length === 0) return [lineFor({...bound, address: '127.0.0.1'})];
	return fitting.length > 0 ? fitting : lines;
}

/** Reads an invite, alone or with its command, or says what is wrong with it. A chat may have wrapped or quoted the code. */
export function parseInvite(text: string): Result<Invite, string> {
	const bare = text.replace(/^.*battleship-tui\s+join\s/s, '').trim();
	const [, host = '', digits = '', rest = bare] = /^([^\s/]{1,255}):(\d+)\/(.*)$/s.exec(bare) ?? [];
	const code = rest.replaceAll(/[\s`'".]/g, '').toLowerCase();
	const address = host.replace(/^\[(.*)]$/, '$1');
	const port = Number(digits);
	if (host) {
		if (!isAddress(address)) return fail(`The invite's ${quote(address)} is not an address.`);
		if (port < 1 || port > 65_535) return fail("The invite's port must be from 1 to 65535.");
	} else if (!/^\w{24,40}$/.test(code)) {
		return fail(
			`${quote(bare)} is not an invite. Copy the host's CODE or ADDRESS:PORT/CODE, all of it.`,
		);
	}
	return /^[\da-f]{32}$/.test(code)
		? ok(host ? {address, port, code} : {internet: true, code})
		: fail(
				"The invite's code must be 32 of the characters 0-9 and a-f. Copy the whole line again.",
			);
}
