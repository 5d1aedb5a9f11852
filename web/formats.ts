// How a locale writes numbers, lists and dates. The page uses these, and lends them to Python.

/** Making a formatter takes far longer than using one, so each is made once, when first needed. */
function onDemand<Key, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const made = new Map<Key, Made>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Made;
  };
}

/** The twin of `Formats` in pysolver/translation.py. */
export function formatsOf(locale: string) {
  const withDecimals = (style: "decimal" | "percent") =>
    onDemand((decimals: number) => {
      const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
      return new Intl.NumberFormat(locale, { style, ...digits });
    });
  const [numbers, percents] = [withDecimals("decimal"), withDecimals("percent")];
  // Our English has no comma before "and", wherever it is read.
  const lists = onDemand(
    (type: Intl.ListFormatType) =>
      new Intl.ListFormat(locale.startsWith("en") ? "en-GB" : locale, { type }),
  );
  const day = { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" } as const;
  let dates: Intl.DateTimeFormat | undefined;
  return {
    number: (value: number, decimals: number) => numbers(decimals).format(value),
    percent: (share: number, decimals: number) => percents(decimals).format(share),
    list: (items: Iterable<string>, kind: Intl.ListFormatType) => lists(kind).format([...items]),
    date(date: string): string {
      dates ??= new Intl.DateTimeFormat(locale, day);
      return dates.format(Date.parse(date));
    },
    ordinal: (number: number) => new Intl.PluralRules(locale, { type: "ordinal" }).select(number),
  };
}
