// Stand-ins for the two streams that Ink expects, so that it never touches the terminal itself.
import {EventEmitter} from 'node:events';
import type {Size} from '../../common/square.js';

/** Ink's stdin, and the function that writes one key to it. */
export function inkInput(): {stream: NodeJS.ReadStream; press: (sequence: string) => void} {
	const unread: string[] = [];
	const stream = Object.assign(new EventEmitter(), {
		isTTY: true,
		read: (): string | null => unread.shift() ?? null,
		setRawMode: (): undefined => undefined,
		setEncoding: (): undefined => undefined,
		ref: (): undefined => undefined,
		unref: (): undefined => undefined,
	});
	return {
		stream: stream as unknown as NodeJS.ReadStream,
		press(sequence: string): void {
			unread.splice(0, unread.length, sequence);
			stream.emit('readable');
		},
	};
}

/** Ink's stdout. It has no `rows`, since a frame as tall as those makes Ink clear the scrollback. */
export function inkOutput(size: () => Size, onFrame: (frame: string) => void): NodeJS.WriteStream {
	const stream = Object.assign(new EventEmitter(), {write: onFrame});
	Object.defineProperty(stream, 'columns', {get: () => size().columns});
	return stream as unknown as NodeJS.WriteStream;
}
