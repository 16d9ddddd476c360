// Serves the site from a cache. Site.cmake defines BUILD, so that each build has its own worker and
// cache. A page that is open loads nothing more, so an update can take over at once.
import { cacheName, keepShared } from "./shared";

// TypeScript cannot have the types of a page and of a worker at once.
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const BUILD: string;
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;

const FILES = ["index.html", "manifest.webmanifest", "icon-192.png", "icon-512.png"];
const BUILDS = cacheName("build ");
const folder = new URL(".", location.href);

/** All of the files or none, so that a failed update leaves the earlier site working. */
async function install(): Promise<void> {
  const fetched = await Promise.all(
    FILES.map(async (name) => {
      const response = await fetch(`${name}?${BUILD}`, { cache: "reload" });
      const content = await response.blob();
      // While the files are being uploaded, the page may still be the old one.
      const isOld = name === FILES[0] && !(await content.text()).includes(BUILD);
      if (!response.ok || isOld) throw new Error(`${name} is not there yet`);
      // A copy, since a response that the host redirected cannot answer a navigation.
      return new Response(content);
    }),
  );
  const cache = await caches.open(BUILDS + BUILD);
  await Promise.all(FILES.map((name, index) => cache.put(name, fetched[index])));
  await skipWaiting();
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(BUILDS) && name !== BUILDS + BUILD,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function receive(request: Request): Promise<Response> {
  await request
    .formData()
    .then(keepShared)
    .catch(() => {});
  return Response.redirect(folder, 303);
}

async function serve(name: string, request: Request): Promise<Response> {
  return (await caches.match(name, { cacheName: BUILDS + BUILD })) ?? fetch(request);
}

const on = (type: string, listener: (event: WorkerEvent) => void): void =>
  addEventListener(type, listener as EventListener);

on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(activate()));
on("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(folder.href)) return;
  const name = new URL(request.url).pathname.slice(folder.pathname.length) || FILES[0];
  if (request.method === "POST" && name === "share") event.respondWith(receive(request));
  else if (request.method === "GET" && FILES.includes(name))
    event.respondWith(serve(name, request));
});
