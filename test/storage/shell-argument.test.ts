// Paths in the commands that users are told to copy.
import {execSync} from 'node:child_process';
import process from 'node:process';
import {expect, test} from 'vitest';
import {shellArgument} from '../../source/storage/user-files/shell-argument.js';
import {isWindows} from '../program.js';

test('a path with spaces gets double quotes, which every shell takes', () => {
	expect(shellArgument("my games/Ada's.json")).toBe(`"my games/Ada's.json"`);
});

test("a path comes through the system's shell unchanged", () => {
	// A name on Windows cannot hold a double quote.
	const names = ['a.json', 'a b', "it's", '$HOME', '`a`', 'a\\b', 'a&b', isWindows ? 'a,b' : `"'`];
	const echo = `"${process.execPath}" -p "JSON.stringify(process.argv.slice(1))"`;
	const output = execSync(`${echo} ${names.map(shellArgument).join(' ')}`, {encoding: 'utf8'});
	expect(JSON.parse(output)).toEqual(names);
});
