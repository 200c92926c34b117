import type { HttpRequest, HttpResult } from "./game";

async function readWithin(reply: Response, mostBytes: number): Promise<Uint8Array | null> {
  let received = 0;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = reply.body?.getReader();
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    if ((received += next.value.length) > mostBytes) {
      await reader?.cancel();
      return null;
    }
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** A browser does not tell a page why a request has failed, so this names what it can know. */
function causeOf(error: unknown, url: string): string {
  if (error instanceof DOMException && error.name === "TimeoutError") return "it takes too long to answer";
  if (!navigator.onLine) return "this device is offline";
  if (location.protocol === "https:" && url.startsWith("http:"))
    return "a page on https may only reach a server on https";
  return "nothing answers at its address, or it is too old to answer a browser";
}

export async function perform({
  url,
  method,
  headers,
  body,
  mostBytes,
  mostSeconds,
}: HttpRequest): Promise<HttpResult> {
  try {
    const signal = AbortSignal.timeout(mostSeconds * 1000);
    const reply = await fetch(url, { method, headers, body, signal, cache: "no-cache", redirect: "manual" });
    if (reply.type === "opaqueredirect") return "the address redirects; if the server has moved, use its new one";
    const bytes = await readWithin(reply, mostBytes);
    if (!bytes) return `the reply is larger than ${String(mostBytes)} bytes`;
    // Only a number of seconds is understood, which is what the server sends.
    const retryAfter = Math.min(Number(reply.headers.get("Retry-After")), 1e6) || 0;
    return { status: reply.status, body: bytes, retryAfter };
  } catch (error) {
    return causeOf(error, url);
  }
}
