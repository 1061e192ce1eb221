// Typed helpers for objects that are used as tables.

/** The keys of an object that has no others than its type says. */
export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
	return Object.keys(table) as Key[];
}

/** An object with the same keys, and each value changed. */
export function mapValues<Key extends string, From, To>(
	table: Readonly<Record<Key, From>>,
	change: (value: From, key: Key) => To,
): Record<Key, To> {
	const entries = keysOf(table).map(key => [key, change(table[key], key)]);
	return Object.fromEntries(entries) as Record<Key, To>;
}
