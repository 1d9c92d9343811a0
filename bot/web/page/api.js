// Calls to the API. Paths are relative, so that a proxy may serve Outlay under a prefix.

import { authorization, chat } from "./launch.js";

const READ_TIMEOUT_MS = 15_000;
const WRITE_TIMEOUT_MS = 120_000;

export class ApiError extends Error {
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }

  get signedOut() {
    return this.status === 401 || this.status === 403;
  }
}

export async function request(method, path, body) {
  const url = new URL(`api/${path}`, location.href);
  url.searchParams.set("chat", chat ?? 0);
  const headers = { Authorization: authorization };
  if (body && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const signal = AbortSignal.timeout(method === "GET" ? READ_TIMEOUT_MS : WRITE_TIMEOUT_MS);
  const response = await fetch(url, { method, headers, body, signal }).catch(() => {
    throw new ApiError("Can't reach Outlay.");
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  throw new ApiError(problem.detail ?? `Outlay answered ${response.status}.`, response.status);
}

export async function read(path) {
  return (await request("GET", path)).json();
}
