import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { parseSync, transformSync, Visitor } from "rolldown/utils";
import { normalizePath } from "vite";

const SRC = normalizePath(`${import.meta.dirname}/../src/`);
const inSrc = (pattern) => (path) => path.startsWith(SRC) && pattern.test(path.slice(SRC.length));

// A bundler gives a whole module to one chunk, so a board that wants one action would bring its neighbours, and their
// schemas. So what the page imports from these folders is a module for each declaration, `FILE.ts?NAME`.
const isSplit = inSrc(/^(games\/[\w-]+|adventure|table|engine|dice)\/.*\.ts$/);

// The declarations of these come without rules. The lab plays in the page, so `loadGame` gets these files as they are.
const holdsRules = inSrc(/^(games|adventure)\//);

/** In place of a name: all that the file exports. */
const ALL = "all-exports";

function isPlay({ name, typeAnnotation, properties = [] }) {
  if (name === "play" || typeAnnotation?.typeAnnotation.typeName?.name === "Play") return true;
  return !typeAnnotation && properties.some(({ key }) => key?.name === "state" || key?.name === "say");
}

/** A board has no `Play`, so it does without the body of any function that takes one. */
function withoutRules(file, source) {
  let text = "";
  let done = 0;
  const empty = ({ params, body }) => {
    if (!body || body.start < done || !params.some(isPlay)) return;
    text += `${source.slice(done, body.start)}{ throw new Error("A board runs no rule."); }`;
    done = body.end;
  };
  const visitor = new Visitor({
    FunctionDeclaration: empty,
    FunctionExpression: empty,
    ArrowFunctionExpression: empty,
  });
  visitor.visit(parseSync(file, source, { preserveParens: true }).program);
  return text + source.slice(done);
}

/** It drops unused imports too, and so tells which names a piece of code refers to. */
function withoutTypes(source) {
  const { code, errors } = transformSync("part.ts", source, { tsconfig: false });
  if (errors.length > 0) throw errors[0];
  return code;
}

const statementsOf = (code) => parseSync("part.js", code).program.body;
const isImport = ({ type }) => type === "ImportDeclaration";

/** A statement that is no plain declaration has no name. */
function declarationsIn(code) {
  return statementsOf(code).flatMap((statement) => {
    const { id, declarations, kind, specifiers, start, end } = statement.declaration ?? statement;
    if (isImport(statement) || specifiers?.length === 0) return [];
    const name = id?.name ?? (declarations?.length === 1 ? declarations[0].id.name : undefined);
    return { name, text: code.slice(start, end), changes: kind === "let", exported: !!statement.declaration };
  });
}

/** Gives the code of each of a file's modules, by name. */
function split(file) {
  const source = readFileSync(file, "utf8");
  const code = withoutTypes(holdsRules(file) ? withoutRules(file, source) : source);
  const from = (name, module = name) => `{ ${name} } from "./${posix.basename(file)}?${module}";`;
  const parts = declarationsIn(code);
  if (parts.some(({ name }) => !name)) return (name) => (name === ALL ? code : `export ${from(name, ALL)}`);

  const imports = statementsOf(code).flatMap((one) => (isImport(one) ? code.slice(one.start, one.end) : []));
  const moduleOf = (group) => {
    const siblings = parts.flatMap((one) => (group.includes(one) ? [] : `import ${from(one.name)}`));
    return withoutTypes([...imports, ...siblings, ...group.map(({ text }) => `export ${text}`)].join("\n"));
  };
  const needs = new Map(
    parts.map((part) => [part, statementsOf(moduleOf([part])).map(({ specifiers }) => specifiers?.[0]?.local.name)]),
  );
  // Those that need each other stay together and in order, as does a variable with all that may assign to it.
  const isTied = (one, next) =>
    needs.get(one).includes(next.name) || (one.changes && needs.get(next).includes(one.name));
  const reach = (part) => {
    const found = new Set([part]);
    for (const one of found) for (const next of parts) if (isTied(one, next)) found.add(next);
    return found;
  };
  return (name) => {
    if (name === ALL) return parts.flatMap((one) => (one.exported ? `export ${from(one.name)}` : [])).join("\n");
    const part = parts.find((one) => one.name === name);
    const reached = reach(part);
    const group = parts.filter((one) => reached.has(one) && reach(one).has(part));
    return group[0] === part ? moduleOf(group) : `export ${from(name, group[0].name)}`;
  };
}

/** Points a module's imports at the declarations that they name. */
function importingParts(code, id) {
  const hasRules = holdsRules(id) && !id.includes("?");
  const wantsParts = (relative) => {
    const path = posix.join(posix.dirname(id), relative);
    return isSplit(path) && !(hasRules && holdsRules(path));
  };
  return statementsOf(code)
    .filter((one) => isImport(one) && wantsParts(one.source.value))
    .reduceRight((text, { start, end, source, specifiers }) => {
      const lines = specifiers.map(
        ({ imported: { name }, local }) => `import { ${name} as ${local.name} } from "${source.value}?${name}";`,
      );
      return text.slice(0, start) + lines.join("") + text.slice(end);
    }, code)
    .replace(/\bimport\("(\.[^"]+)"\)/g, (call, relative) =>
      wantsParts(relative) ? `import("${relative}?${ALL}")` : call,
    );
}

/** For the page's own thread, and not its workers. */
export function declarationsPlugin() {
  const files = new Map();
  return {
    name: "declarations",
    load: {
      filter: { id: /\.ts\?/ },
      handler(id) {
        const [file, name] = id.split("?");
        if (!isSplit(file)) return null;
        if (!files.has(file)) files.set(file, split(file));
        return files.get(file)(name);
      },
    },
    transform: {
      filter: { id: /\.tsx?(\?|$)/ },
      handler: (code, id) => (id.startsWith(SRC) ? { code: importingParts(code, id), map: null } : null),
    },
  };
}
