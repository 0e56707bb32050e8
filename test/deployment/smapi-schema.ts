import Ajv from 'ajv';
import { readFileSync } from 'node:fs';

const { definitions, paths } = JSON.parse(
  readFileSync(require.resolve('ask-smapi-model/spec.json'), 'utf8'),
  // Swagger's discriminator is not JSON Schema's.
  (key, value) => (key === 'discriminator' ? undefined : value),
);
// The schema requires synonyms, though Amazon's own sample skills leave them out.
definitions['v1.skill.interactionModel.TypeValueObject'].required = ['value'];
const ajv = new Ajv({ strict: false, validateSchema: false, validateFormats: false });
ajv.addSchema({ definitions }, 'smapi');

/** What Amazon's published schema for one of its types has against a value. */
export function schemaFaults(type, value) {
  return faultsAgainst({ $ref: `#/definitions/v1.skill.${type}` }, value);
}

export function faultsAgainst({ $ref }, value) {
  const validate = ajv.getSchema(`smapi${$ref}`);
  return validate(value) ? [] : [ajv.errorsText(validate.errors)];
}

/** Every operation that Amazon publishes, with its `method`, `path` and `name`. */
export const OPERATIONS = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    path,
    method: method.toUpperCase(),
    name: operation['x-operation-name'],
  })),
);
