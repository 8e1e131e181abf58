import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const STRICT_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; img-src 'self' blob:";

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};

/** The plainest static host, on loopback: a folder under a sub-path, with a strict CSP. */
export async function host(folder) {
  const base = '/some/path/';
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    requests.push(pathname);
    const isInside = `${pathname}/`.startsWith(base);
    // Like some hosts, it gives the page without its closing slash too, and does not redirect.
    const path = pathname.slice(base.length) || 'index.html';
    const body = isInside && (await readFile(join(folder, path)).catch(() => false));
    response.writeHead(body ? 200 : 404, {
      'content-type': body ? (TYPES[extname(path)] ?? 'application/octet-stream') : 'text/plain',
      // In a sandboxed frame, WebKit takes 'self' to match nothing.
      'content-security-policy':
        path === 'embed.html'
          ? STRICT_POLICY.replaceAll("'self'", `http://${request.headers.host}`)
          : STRICT_POLICY,
    });
    response.end(body || 'Not found');
  });
  server.on('upgrade', ({ url }, socket) => {
    requests.push(url);
    socket.destroy();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    address: `http://127.0.0.1:${server.address().port}${base}`,
    /** The path of each request so far. */
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
