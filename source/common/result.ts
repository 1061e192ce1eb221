// A value, or a typed reason why there is none. A player's mistake is a result, never an exception.

export type Result<Value, Fault> =
	{readonly ok: true; readonly value: Value} | {readonly ok: false; readonly fault: Fault};

/** A success. */
export function ok<Value>(value: Value): Result<Value, never> {
	return {ok: true, value};
}

/** A failure. */
export function fail<const Fault>(fault: Fault): Result<never, Fault> {
	return {ok: false, fault};
}

/** The value of a result. It throws on a failure, which is a bug. */
export function unwrap<Value>(result: Result<Value, unknown>): Value {
	if (!result.ok) throw new Error(`Unexpected refusal: ${JSON.stringify(result.fault)}`);
	return result.value;
}

/** The system's name for what went wrong, such as `ENOENT`. */
export function errorCode(error: unknown): string {
	return error instanceof Error && 'code' in error ? String(error.code) : 'UNKNOWN';
}
