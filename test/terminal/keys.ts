// What a terminal sends for keys and pastes.

export const keys = {
	up: '\u001B[A',
	down: '\u001B[B',
	right: '\u001B[C',
	left: '\u001B[D',
	enter: '\r',
	escape: '\u001B',
	tab: '\t',
	backspace: '\u007F',
	delete: '\u001B[3~',
	home: '\u001B[H',
	end: '\u001B[F',
	interrupt: '\u0003',
	suspend: '\u001A',
};

/** A letter with Ctrl. */
export function ctrl(letter: string) {
	return String.fromCharCode(letter.charCodeAt(0) & 31);
}

/** A key with Alt. */
export function alt(key: string) {
	return keys.escape + key;
}

/** A bracketed paste. */
export function pasted(text: string) {
	return `\u001B[200~${text.replaceAll('\n', '\r')}\u001B[201~`;
}
