export const APL_VERSION = '1.4';

/** Whether a device that stops at a version, such as 1.3, 1.10 or 2024.3, can draw the document. */
export function canDraw(maxVersion = APL_VERSION): boolean {
  const rank = (version: string): number => {
    const [major = 0, minor = 0] = version.split('.').map(Number);
    return major * 1000 + minor;
  };
  return rank(String(maxVersion)) >= rank(APL_VERSION);
}
