// The stand-in's server: one built system, any number of separate worlds, on loopback only.
import { once } from "node:events";
import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { WebSocketServer } from "ws";
import { SEATS, userIdOf } from "../common/seats.js";
import { FOLDERS, PLACEHOLDER_ICON, buildAssets } from "./assets.js";
import { readSystem } from "./packages.js";
import { seatPage, tablePage } from "./pages.js";
import { World } from "./world.js";

/** Everything is served under a route prefix, so a URL that starts with "/" fails here as it would for some Hosts. */
const PREFIX = "vtt";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** `scripts` maps extra routes to files, such as a seed script. */
export async function startStandIn({ system: directory, port = 0, scripts = {} }) {
  const [system, assets] = await Promise.all([readSystem(directory), buildAssets()]);
  const folders = { ...FOLDERS, [`systems/${system.manifest.id}`]: path.resolve(directory) };
  const worlds = new Map();
  let made = 0;

  function seatOf({ searchParams }) {
    const world = worlds.get(searchParams.get("world") ?? "1");
    const seat = searchParams.get("seat");
    return world && Object.hasOwn(SEATS, seat) ? { world, seat } : null;
  }

  async function images() {
    const files = await readdir(directory, { recursive: true });
    const found = files.filter((file) => /\.(svg|png|webp|jpg)$/.test(file)).sort();
    return JSON.stringify(found.map((file) => `systems/${system.manifest.id}/${file.replaceAll(path.sep, "/")}`));
  }

  /** Resolves to `[body, extension]`, or to nothing when there is no such thing. */
  async function find(url) {
    if (url.pathname === "/") return [tablePage(system.manifest, PREFIX), ".html"];
    if (!url.pathname.startsWith(`/${PREFIX}/`)) return null;
    const route = decodeURIComponent(url.pathname.slice(PREFIX.length + 2));
    const extension = path.extname(route);
    if (route === "game") {
      const place = seatOf(url);
      return place && [seatPage(place.world, place.seat, PREFIX), ".html"];
    }
    if (route === "stand-in/images.json") return [await images(), extension];
    if (Object.hasOwn(assets, route)) return [assets[route], extension];
    if (Object.hasOwn(scripts, route)) return [await readFile(scripts[route]), extension];
    if (route.startsWith("icons/")) return [PLACEHOLDER_ICON, ".svg"];
    const [name, folder] = Object.entries(folders).find(([start]) => route.startsWith(`${start}/`)) ?? [];
    const file = folder && path.join(folder, route.slice(name.length));
    return file?.startsWith(folder + path.sep) ? [await readFile(file), extension] : null;
  }

  const server = createServer(async (request, response) => {
    const url = new URL(`http://127.0.0.1${request.url}`);
    if (url.pathname === "/" && url.searchParams.has("seat")) {
      return response.writeHead(302, { location: `/${PREFIX}/game${url.search}` }).end();
    }
    const found = await find(url).catch(() => null);
    if (found)
      return response.writeHead(200, { "content-type": TYPES[found[1]] ?? "text/plain; charset=utf-8" }).end(found[0]);
    const hint = url.searchParams.has("seat") ? ` The seats are ${Object.keys(SEATS).join(", ")}.` : "";
    response.writeHead(404, { "content-type": "text/plain" }).end(`Not found.${hint}`);
  });
  server.listen(port, "127.0.0.1");
  await once(server, "listening");

  // Any web page can open a socket to loopback, so only our own pages are let in.
  const sockets = new WebSocketServer({
    server,
    verifyClient: ({ origin, req }) => origin === `http://${req.headers.host}`,
  });
  sockets.on("connection", (socket, request) => {
    const place = seatOf(new URL(`http://127.0.0.1${request.url}`));
    if (place) place.world.connect(socket, userIdOf(place.seat));
    else socket.close();
  });
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    url,
    system,
    seatUrl: (world, seat) => `${url}/${PREFIX}/game?world=${world.id}&seat=${seat}`,
    createWorld(options) {
      const world = new World(system, { ...options, id: String(++made) });
      worlds.set(world.id, world);
      return world;
    },
    deleteWorld: (world) => worlds.delete(world.id),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
