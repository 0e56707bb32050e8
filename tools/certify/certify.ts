import type { Smapi } from '../deploy/smapi';
import { checkPrivacyPolicy, validate } from './checks';
import { fault, type Finding } from './finding';
import { playRound } from './round';

interface Trial {
  readonly title: string;
  readonly run: () => Promise<Finding[]>;
}

function trialsOf(smapi: Smapi, locales: readonly string[]): Trial[] {
  return [
    { title: 'The privacy policy', run: () => checkPrivacyPolicy(smapi, locales) },
    { title: "Amazon's checks, which can take minutes", run: () => validate(smapi, locales) },
    ...locales.map((locale) => ({
      title: `A round in ${locale}`,
      run: () => playRound(smapi, locale),
    })),
  ];
}

/** Prints how a deployed skill fares in each trial, and a verdict. Gives whether it passed. */
export async function certify(smapi: Smapi, locales: readonly string[]): Promise<boolean> {
  const trials = trialsOf(smapi, locales);
  let failures = 0;
  for (const [index, { title, run }] of trials.entries()) {
    console.log(`${index + 1}/${trials.length} ${title}`);
    const findings = await run().catch((error: Error) => [fault(error.message)]);
    for (const { kind, text } of findings) console.log(`  ${kind}: ${text}`);
    if (findings.some(({ kind }) => kind === 'fault')) failures++;
    else console.log('  passed');
  }
  console.log(
    failures === 0
      ? "\nReady to submit. Amazon's reviewers will still try the skill by hand."
      : `\nNot ready to submit: ${failures} of ${trials.length} failed.`,
  );
  return failures === 0;
}
