import type { RequestEnvelope } from 'ask-sdk-model';
import type { Request } from '../turn/request';

async function fetchZone(url: string, token: string, signal: AbortSignal): Promise<string | null> {
  try {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(url, { headers, redirect: 'error', signal });
    const timeZone: unknown = await response.json();
    if (!response.ok || typeof timeZone !== 'string') return null;
    // Throws for a name that is no zone.
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return null;
  }
}

/** The way to ask Alexa for the time zone in a device's settings. It needs no permission. */
export function timeZoneCall({ context }: RequestEnvelope): Request['askTimeZone'] {
  const { apiEndpoint, apiAccessToken, device } = context.System;
  if (!apiEndpoint || !apiAccessToken || !device?.deviceId) return undefined;
  const settings = `${apiEndpoint}/v2/devices/${encodeURIComponent(device.deviceId)}/settings`;
  return (signal) => fetchZone(`${settings}/System.timeZone`, apiAccessToken, signal);
}
