// Loaded into ask-cli before a deployment. Left alone, it takes any failed look-up to mean that
// there is no stack, and moves the skill to a new one with an empty table. So it is not left to
// look: a stack that it has an id for is updated, or the deployment fails.
import { createRequire } from 'node:module';

const load = createRequire(process.argv[1]);
const Client = load('../lib/clients/aws-client/cloudformation-client').default;
Client.prototype.stackExists = async (stackId) => Boolean(stackId);
