import { join } from "node:path";
import { ESLint } from "eslint";

const eslint = new ESLint({ cwd: join(import.meta.dirname, "..") });

/** The lint rules that some code would break, in a file under src/assets. */
export async function rulesBrokenBy(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/assets/${file}` });
  return messages.map(({ ruleId }) => ruleId);
}
