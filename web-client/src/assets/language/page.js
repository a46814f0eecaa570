// Every page runs this first. It translates the page's own HTML, and fills its language switches.

import { COOKIE_PATH } from "../base.js";
import { translateMarkup } from "./markup.js";
import { language, LANGUAGES, t } from "./translate.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

if (language !== "en") translateMarkup(document.documentElement, t);
document.documentElement.lang = language;
document.documentElement.classList.add("translated");

for (const select of document.querySelectorAll("select")) {
  if (!select.classList.contains("language")) continue;
  for (const [code, name] of Object.entries(LANGUAGES))
    select.add(Object.assign(new Option(name, code, false, code === language), { lang: code }));
  select.addEventListener("change", () => {
    document.cookie = `gridlog-language=${select.value}; Path=${COOKIE_PATH}; Max-Age=${YEAR_SECONDS}; SameSite=Lax`;
    location.reload();
  });
}
