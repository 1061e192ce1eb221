// A small app for testing `FullScreen` by itself. It counts keys, and copies the count in an effect.
import {Text, useApp, useInput} from 'ink';
import {createElement, useEffect, useState} from 'react';
import {useBell, useExitMessage} from '../../source/ui/components/use-terminal.js';
import {FullScreen} from '../../source/ui/terminal/full-screen.js';

function Counter() {
	const {exit} = useApp();
	const ring = useBell();
	const [count, setCount] = useState(0);
	const [copy, setCopy] = useState(0);
	useEffect(() => setCopy(count), [count]);
	useExitMessage(`Counted ${count}.\nBye\u001B[2J`);
	useInput(input => {
		if (input === 'q') exit();
		else if (input === 'b') ring();
		else setCount(count + 1);
	});
	return createElement(Text, {}, `${copy} keys`);
}

await new FullScreen(createElement(Counter)).run();
