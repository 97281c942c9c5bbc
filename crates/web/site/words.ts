// The page's own words, from the catalogue that the judge uses too.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import en from "../../messages/locales/en/site.ftl";
import ko from "../../messages/locales/ko/site.ftl";
import type { InEachLanguage, Lang } from "./protocol";
import { recall, remember } from "./storage";

const CATALOGUES: InEachLanguage<string> = { en, ko };
const isLang = (code: string | null): code is Lang => code === "en" || code === "ko";

let lang =
  [recall("lang", "localStorage"), ...navigator.languages.map((tag) => tag.split("-")[0])].find(
    isLang,
  ) ?? "en";
/** How each element that shows words is filled, so that the switch can do it again. */
const fillers = new Map<Element, (lang: Lang) => void>();

/** A message in each language. */
export function words(
  id: string,
  values: Record<string, FluentVariable> = {},
): InEachLanguage<string> {
  const [en, ko] = BUNDLES.map((it) => it.formatPattern(it.getMessage(id)?.value ?? id, values));
  return { en, ko };
}

const BUNDLES = Object.entries(CATALOGUES).map(([code, text]) => {
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(text));
  return bundle;
});

/** Calls `filler` now and after each switch, in place of any earlier one for `element`. */
export function fill(element: Element, filler: (lang: Lang) => void) {
  fillers.set(element, filler);
  filler(lang);
}

export function write(element: Element, text?: InEachLanguage<string>) {
  fill(element, (lang) => (element.textContent = text?.[lang] ?? ""));
}

export function switchLanguage() {
  lang = lang === "en" ? "ko" : "en";
  remember("lang", lang, "localStorage");
  fillers.forEach((filler) => filler(lang));
}

/** Fills in an element's text, its name for those who cannot see it, and the hint in an empty box. */
export function translatePage() {
  fill(document.documentElement, (lang) => (document.documentElement.lang = lang));
  for (const element of document.querySelectorAll<HTMLElement>("[data-say], [data-label]")) {
    const { say, label, hint } = element.dataset;
    if (say) write(element, words(say));
    if (!label) continue;
    fill(element, (lang) => {
      element.setAttribute("aria-label", words(label)[lang]);
      if (hint) element.setAttribute("placeholder", words(hint)[lang]);
    });
  }
}
