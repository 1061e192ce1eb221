// A self-signed certificate, made afresh so that no private key is kept in the repository.
import {generateKeyPairSync, sign, X509Certificate} from 'node:crypto';

/** One DER value, of fewer than 256 bytes. */
function der(tag: number, ...parts: Buffer[]) {
	const body = Buffer.concat(parts);
	return Buffer.concat([Buffer.of(tag, ...(body.length < 128 ? [] : [0x81]), body.length), body]);
}

export function selfSigned() {
	const {publicKey, privateKey} = generateKeyPairSync('ed25519');
	const sequence = (...parts: Buffer[]) => der(0x30, ...parts);
	const ed25519 = sequence(der(0x06, Buffer.of(43, 101, 112)));
	const commonName = sequence(der(0x06, Buffer.of(85, 4, 3)), der(0x0c, Buffer.from('localhost')));
	const name = sequence(der(0x31, commonName));
	const dates = ['200101000000Z', '491231000000Z'].map(date => der(0x17, Buffer.from(date)));
	const key = publicKey.export({type: 'spki', format: 'der'});
	const body = sequence(der(0x02, Buffer.of(1)), ed25519, name, sequence(...dates), name, key);
	const signature = der(0x03, Buffer.of(0), sign(null, body, privateKey));
	return {
		cert: new X509Certificate(sequence(body, ed25519, signature)).toString(),
		key: privateKey.export({type: 'pkcs8', format: 'pem'}),
	};
}
