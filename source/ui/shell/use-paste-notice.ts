// The notice that a paste was ignored.
import {useInput} from 'ink';
import {useState} from 'react';
import {usePaste} from '../components/use-paste.js';
import {longestPaste} from '../terminal/pastes.js';

/** Why the last paste was ignored, until the next key or paste. While `isBlocked`, every paste is. */
export function usePasteNotice(isBlocked: boolean): string | undefined {
	const [notice, setNotice] = useState<string>();

	/** Takes a paste that has nowhere to go. */
	function ignore(): boolean {
		setNotice('Paste ignored: no text field here.');
		return true;
	}

	/** Stops a paste that nothing may take. */
	function guard(text: string): boolean {
		if (isBlocked) return ignore();
		const isTooLong = text.length > longestPaste;
		setNotice(isTooLong ? 'Paste ignored: it is too long.' : undefined);
		return isTooLong;
	}

	usePaste(guard, 'guard');
	usePaste(ignore, 'fallback');
	useInput(() => setNotice(undefined), {isActive: notice !== undefined});
	return notice;
}
