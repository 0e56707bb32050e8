import type { v1 } from 'ask-smapi-model';
import { RESOURCES } from '../deploy/profiles';
import { call, type Smapi } from '../deploy/smapi';
import { fault, type Finding } from './finding';
import { runJob } from './jobs';

type Validations = v1.skill.validations.ValidationsApiResponse;
type Validation = v1.skill.validations.ResponseValidation;

/** The skill keeps names and asks for the person id, so it cannot be published without a policy. */
export async function checkPrivacyPolicy(
  smapi: Smapi,
  locales: readonly string[],
): Promise<Finding[]> {
  const { manifest } = await call<v1.skill.Manifest.SkillManifestEnvelope>(
    smapi,
    'get-skill-manifest',
  );
  const policies = manifest?.privacyAndCompliance?.locales;
  const without = locales.filter((locale) => !policies?.[locale]?.privacyPolicyUrl);
  if (without.length === 0) return [];
  const where = new Intl.ListFormat('en').format(without);
  return [fault(`There is none for ${where}. Set privacyPolicyUrl in ${RESOURCES}, and deploy.`)];
}

function findingOf({ importance, locale, title, description }: Validation): Finding {
  const text = [locale, title, description].filter(Boolean).join(': ');
  return { kind: importance === 'RECOMMENDED' ? 'advice' : 'fault', text };
}

/** The automatic checks that Amazon makes of a skill that is submitted. */
export async function validate(smapi: Smapi, locales: readonly string[]): Promise<Finding[]> {
  const { status, result } = await runJob<Validations>(smapi, 'validation', {
    locales: locales.join(','),
  });
  const failed = (result?.validations ?? []).filter((check) => check.status !== 'SUCCESSFUL');
  const findings = failed.map(findingOf);
  if (!result?.error && (status === 'SUCCESSFUL' || failed.length > 0)) return findings;
  return [...findings, fault(result?.error?.message ?? 'Amazon gave no reason.')];
}
