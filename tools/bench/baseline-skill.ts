/* eslint-disable @typescript-eslint/no-require-imports -- installed beside this file on demand. */
import { SkillBuilders } from 'ask-sdk-core';
import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';

const { DynamoDbPersistenceAdapter } = require('ask-sdk-dynamodb-persistence-adapter');
const { DynamoDB } = require('aws-sdk');

const adapter = new DynamoDbPersistenceAdapter({
  tableName: process.env.TABLE_NAME,
  // Version 2 of the SDK does not read the endpoint from the environment.
  dynamoDBClient: new DynamoDB({ endpoint: process.env.AWS_ENDPOINT_URL_DYNAMODB }),
});

/** The stock way to write a skill: hello world, with one get and one put. */
const skill = SkillBuilders.custom()
  .withPersistenceAdapter(adapter)
  .addRequestHandlers({
    canHandle: () => true,
    async handle({ attributesManager, responseBuilder }) {
      const { visits = 0 } = await attributesManager.getPersistentAttributes();
      attributesManager.setPersistentAttributes({ visits: visits + 1 });
      await attributesManager.savePersistentAttributes();
      return responseBuilder.speak('Hello world.').reprompt('Hello?').getResponse();
    },
  })
  .create();

export function handler(event: RequestEnvelope): Promise<ResponseEnvelope> {
  return skill.invoke(event);
}
