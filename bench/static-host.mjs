// Serves a folder as static hosts do, over HTTP/2 with gzip, and prints its port.
//
// node bench/static-host.mjs FOLDER PEM

import { readFileSync } from 'node:fs';
import { createSecureServer } from 'node:http2';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const [folder, pem] = process.argv.slice(2);
/** @type {Map<string, Buffer>} */
const zipped = new Map();

const keys = { key: readFileSync(pem), cert: readFileSync(pem) };
const server = createSecureServer(keys, ({ url }, response) => {
  const path = new URL(url, 'https://localhost').pathname.replace(/\/$/, '/index.html');
  try {
    const body = zipped.get(path) ?? gzipSync(readFileSync(join(folder, path)));
    zipped.set(path, body);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(body);
  } catch {
    response.writeHead(404).end();
  }
});
server.listen(0, '127.0.0.1', () => {
  console.log(/** @type {import('node:net').AddressInfo} */ (server.address()).port);
});
