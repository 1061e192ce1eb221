// Writing and reading invites. The addresses here are only ever text.
import {expect, test} from 'vitest';
import {inviteLines, parseInvite} from '../../source/network/invite.js';

const code = '0123456789abcdef0123456789abcdef';
const port = 65_535;
const interfaces = [
	{address: '127.0.0.1', internal: true},
	{address: '::1', internal: true},
	{address: 'fd00::7', internal: false},
	{address: 'fe80::1', internal: false},
	{address: '2001:db8:1111:2222:3333:4444:5555:6666', internal: false},
	{address: '198.151.100.200', internal: false},
	{address: '192.0.2.1', internal: false},
	{address: '192.0.2.1', internal: false},
];

test.each([
	['::', interfaces, ['198.151.100.200', '192.0.2.1', 'fd00::7']],
	['0.0.0.0', interfaces, ['198.151.100.200', '192.0.2.1']],
	['127.0.0.1', interfaces, ['127.0.0.1']],
	['::', interfaces.slice(0, 2), ['127.0.0.1']],
])('a host on %s lists what can be reached, in lines that survive a shell', (address, own, all) => {
	const lines = inviteLines({address, port, code}, own);
	expect(lines.map(parseInvite)).toEqual(
		all.map(listed => ({ok: true, value: {address: listed, port, code}})),
	);
	for (const line of lines) expect(line).toMatch(/^(?=.{0,80}$)battleship-tui join [\w.:/]+$/);
});

test.each([
	[`[::1]:7/${code}`, '::1'],
	[`::1:7/${code}`, '::1'],
	[` ada.example:7/${code.toUpperCase()}\n`, 'ada.example'],
	[`"battleship-tui join ada.example:7/${code.slice(0, 9)}\n${code.slice(9)}"`, 'ada.example'],
])('%j is read', (text, address) => {
	expect(parseInvite(text)).toEqual({ok: true, value: {address, port: 7, code}});
});

test.each([
	code.toUpperCase(),
	`${code.slice(0, 9)} ${code.slice(9, 20)}\r\n${code.slice(20)}\n`,
	`$ battleship-tui join ${code}`,
	`Play me: \`battleship-tui\njoin ${code}\`.`,
])('%j is a code for the internet', text => {
	expect(parseInvite(text)).toEqual({ok: true, value: {internet: true, code}});
});

test.each([
	[code.slice(1), /code must be 32/],
	[code.replace('0', 'o'), /code must be 32/],
	[`192.0.2.1:7411 ${code}`, /not an invite/],
	[`/${code}`, /not an invite/],
	['', /not an invite/],
	['localhost:7', /not an invite/],
	[`localhost/${code}`, /not an invite/],
	[`a\u001Bb:7/${code}`, /"a\?b" is not an address/],
	[`localhost:0/${code}`, /port/],
	[`localhost:65536/${code}`, /port/],
	[`localhost:7/${code.slice(1)}`, /code must be 32/],
])('%j is refused with the cause', (text, cause) => {
	expect(parseInvite(text)).toEqual({ok: false, fault: expect.stringMatching(cause)});
});
