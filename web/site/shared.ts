// What another app shares waits in a cache, between the service worker and the page that it opens.

/** Several sites may have one origin, so a cache's name starts with its site's folder. */
export const cacheName = (what: string): string => `nonet ${new URL(".", location.href)} ${what}`;

const KEY = "shared";

export async function keepShared(form: FormData): Promise<void> {
  const [content] = ["picture", "url", "text"]
    .map((field) => form.get(field))
    .filter((value) => (value instanceof File ? value.size : value));
  if (!content) return;
  const headers: HeadersInit =
    content instanceof File ? { "file-name": encodeURIComponent(content.name || "Shared") } : {};
  await (await caches.open(cacheName(KEY))).put(KEY, new Response(content, { headers }));
}

/** Gives it once, so that a reload does not open it again. */
export async function takeShared(): Promise<File | string | undefined> {
  const response = await caches.match(KEY, { cacheName: cacheName(KEY) });
  if (!response) return undefined;
  const name = response.headers.get("file-name");
  const content = await response.blob();
  await caches.delete(cacheName(KEY));
  return name
    ? new File([content], decodeURIComponent(name), { type: content.type })
    : content.text();
}
