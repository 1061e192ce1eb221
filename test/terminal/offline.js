// Preloaded by the key masher: the program listens on loopback only, and connects to nothing.
import net from 'node:net';

const {listen} = net.Server.prototype;
net.Server.prototype.listen = function () {
	return listen.call(this, {host: '127.0.0.1', port: 0});
};

net.Socket.prototype.connect = function () {
	return this.destroy(Object.assign(new Error('connect ECONNREFUSED'), {code: 'ECONNREFUSED'}));
};
