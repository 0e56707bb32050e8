export interface Finding {
  /** A fault stands in the way of certification. Advice does not. */
  readonly kind: 'fault' | 'advice';
  readonly text: string;
}

export const fault = (text: string): Finding => ({ kind: 'fault', text });
