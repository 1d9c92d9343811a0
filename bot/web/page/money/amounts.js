// Amounts as people type them, and as the API takes them.

import { locale, tr } from "../wording.js";

const GROUPED = /^[1-9]\d{0,2}([.,' ])(?:\d{2,3}\1)*\d{3}(?:(?!\1)[.,]\d+)?$/;
const UNGROUPED = /^\d*[.,]?\d+$/;

const decimalMark = () => new Intl.NumberFormat(locale).formatToParts(0.5).find(({ type }) => type === "decimal").value;

const hasThousandths = (currency) =>
  new Intl.NumberFormat(locale, { style: "currency", currency }).resolvedOptions().maximumFractionDigits >= 3;

export const asTyped = (amount) => amount.replace(".", decimalMark());

// Throws if it is no amount, or could be two: 12.500 dollars may be 12.50 or 12500.
export function decimalOf(typed, currency) {
  const text = typed.trim().replace(/\s/g, " ");
  const separator = GROUPED.exec(text)?.[1];
  const mayBeEither = separator === decimalMark() && UNGROUPED.test(text);
  if (separator && !mayBeEither) return text.replaceAll(separator, "").replace(",", ".");
  if (mayBeEither ? hasThousandths(currency) : UNGROUPED.test(text)) return text.replace(",", ".").replace(/^\./, "0.");
  throw new Error(tr("Write the amount like {whole} or {decimal}.", { whole: "1250", decimal: asTyped("12.50") }));
}
