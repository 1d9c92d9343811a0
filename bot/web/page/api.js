// Calls to the API. Paths are relative, so that a proxy may serve Outlay under a prefix.

import { authorization, chat } from "./launch.js";
import { tr } from "./wording.js";

const READ_TIMEOUT_MS = 15_000;
const WRITE_TIMEOUT_MS = 120_000;

export class ApiError extends Error {
  constructor(message, status = 0, problem = {}) {
    super(message);
    this.status = status;
    this.problem = problem;
  }

  get signedOut() {
    return this.status === 401 || this.status === 403;
  }

  // What was refused would be refused again.
  get mayPass() {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

// A write that is sent again with its `key` is not made again.
export async function request(method, path, body, key) {
  const headers = headersFor(key);
  if (body && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const signal = AbortSignal.timeout(method === "GET" ? READ_TIMEOUT_MS : WRITE_TIMEOUT_MS);
  const response = await fetch(urlOf(path), { method, headers, body, signal }).catch(() => {
    throw unreachable();
  });
  if (response.ok) return response;
  throw refusal(response.status, await response.json().catch(() => null));
}

export async function read(path) {
  return (await request("GET", path)).json();
}

// `fetch` can't tell how much it has sent. `report` gets that, from 0 to 1.
export function upload(path, form, key, report) {
  return new Promise((resolve, reject) => {
    const sending = new XMLHttpRequest();
    sending.open("POST", urlOf(path));
    for (const header of Object.entries(headersFor(key))) sending.setRequestHeader(...header);
    sending.responseType = "json";
    sending.upload.onprogress = ({ loaded, total }) => report(loaded / total);
    sending.onerror = () => reject(unreachable());
    sending.onload = () => (sending.status < 300 ? resolve(sending.response) : reject(refusal(sending.status, sending.response)));
    sending.send(form);
  });
}

function urlOf(path) {
  const url = new URL(`api/${path}`, location.href);
  url.searchParams.set("chat", chat ?? 0);
  return url;
}

const headersFor = (key) => ({ Authorization: authorization, ...(key && { "Idempotency-Key": key }) });

const unreachable = () => new ApiError(tr("Can't reach Outlay."));

function refusal(status, problem) {
  // The server can't tell the language of someone who is not signed in.
  if (status === 401) return new ApiError(tr("You aren't signed in, or no longer. Send /panel to the bot for a new link."), status);
  const fallback = status === 413 ? tr("That is too large to send.") : tr("Outlay answered {status}.", { status });
  return new ApiError(problem?.detail ?? fallback, status, problem ?? {});
}
