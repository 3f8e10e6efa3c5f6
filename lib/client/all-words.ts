let loading: Promise<unknown> | undefined;

/** A script element, because some browsers never try a failed `import` again. */
export function loadScript(src: string): Promise<unknown> {
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })),
  );
}

/** The table opens with only its own words, so whatever it loads later comes through this, with the rest of them. */
export async function withAllWords<Module>(module: Promise<Module>): Promise<Module> {
  const first = document.querySelector<HTMLScriptElement>("script[src$='.table.js']");
  if (first) loading ??= loadScript(first.src.replace(".table.", ".all."));
  loading?.catch(() => (loading = undefined));
  return (await Promise.all([module, loading]))[0];
}
