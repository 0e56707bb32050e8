import { randomBytes } from 'node:crypto';
import { createHandler, type Handler } from './alexa/handler';
import { createDynamoStore } from './storage/dynamo-store';

function setting(name: string): string {
  const value = process.env[name]?.trim();
  if (!value) throw new Error(`The ${name} setting is missing`);
  return value;
}

export const handler: Handler = createHandler({
  skillId: setting('SKILL_ID'),
  store: createDynamoStore(setting('TABLE_NAME'), {
    region: setting('AWS_REGION'),
    endpoint: process.env.AWS_ENDPOINT_URL_DYNAMODB || process.env.AWS_ENDPOINT_URL,
  }),
  newSeed: () => randomBytes(16).toString('hex'),
  now: Date.now,
  // Not console.log, whose prefix in Lambda would stop the line from being JSON.
  log: (line) => process.stdout.write(`${JSON.stringify(line)}\n`),
});
