import { t } from "../../language/translate.js";
import { stored } from "../../state/storage.js";

/** A bot's skills and their names, weakest first. */
export const SKILLS = new Map([
  ["beginner", t("Beginner // a bot's skill; short")],
  ["casual", t("Casual // a bot's skill; short")],
  ["strong", t("Strong // a bot's skill; short")],
  ["champion", t("Champion // a bot's skill; short")],
]);

/** @param {string | undefined} skill */
export const skillName = (skill = "casual") => SKILLS.get(skill) ?? skill;

/** @type {import("../../state/storage.js").Stored<string>} */
const kept = stored(() => localStorage, "skill");

/** The skill that I last chose for a bot. */
export const lastSkill = {
  get: () => [...SKILLS.keys()].find((skill) => skill === kept.get()) ?? "casual",
  set: kept.set,
};
