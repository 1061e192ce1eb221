// The command line that resumes a save.
import path from 'node:path';
import {realPath} from '../files.js';
import type {Saves} from './saves.js';
import {shellArgument} from '../user-files/shell-argument.js';

/** The command that resumes this very save. */
export function resumeFileCommand(file: string): string {
	return `battleship-tui resume ${shellArgument(file)}`;
}

/** The bare command for a save in the usual folder, and otherwise the command with its path. */
export function resumeCommand(saves: Saves, file: string): string {
	const isInFolder = realPath(path.dirname(file)) === realPath(saves.folder);
	return isInFolder ? 'battleship-tui resume' : resumeFileCommand(file);
}

/** How to get back to an unfinished puzzle: by the command that resumes its save, or else by its ID. */
export function resumeMessage(id: string, command: string | undefined): string {
	return command === undefined
		? `To play this puzzle again: battleship-tui puzzle ${id}`
		: `The puzzle is saved. To carry on: ${command}`;
}
