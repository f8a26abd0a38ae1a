import markdownIt, { type Token } from "markdown-it";
import { type ComponentChild, h, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import "./markdown.css";

// With HTML off, a tag is text. Indented lines are no code, since people indent prose.
const parser = markdownIt({ linkify: true }).disable(["code", "lheading", "reference"]);
parser.validateLink = (address) => /^(https?:\/\/|mailto:)/i.test(address);

function link(href: unknown, children: ComponentChild[]): JSX.Element {
  return (
    <a href={String(href)} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

function leaf(token: Token): ComponentChild {
  switch (token.type) {
    case "inline":
      return elements(token.children ?? []);
    case "softbreak":
    case "hardbreak":
      return "\n";
    case "hr":
      return <hr />;
    case "code_inline":
      return <code>{token.content}</code>;
    case "fence":
      return <pre>{token.content}</pre>;
    // Fetching a picture would tell its host who reads the note, and when.
    case "image":
      return link(token.attrGet("src"), [token.content || token.attrGet("src")]);
    default:
      return token.content;
  }
}

function branch(token: Token, children: ComponentChild[]): ComponentChild {
  const { tag } = token;
  if (token.hidden) return children;
  if (tag === "a") return link(token.attrGet("href"), children);
  if (tag === "ol") return <ol start={Number(token.attrGet("start") ?? 1)}>{children}</ol>;
  // They stand under a title that is an `h3`.
  if (/^h\d$/.test(tag)) return <h4 data-level={tag}>{children}</h4>;
  return h(tag, { dir: tag === "p" ? "auto" : undefined }, children);
}

/** The parser gives a flat list, in which tokens open and close. */
function elements(tokens: readonly Token[]): ComponentChild[] {
  const open: { token: Token; outer: ComponentChild[] }[] = [];
  let children: ComponentChild[] = [];
  for (const token of tokens) {
    const closed = token.nesting < 0 ? open.pop() : undefined;
    if (closed) {
      closed.outer.push(branch(closed.token, children));
      children = closed.outer;
    } else if (token.nesting > 0) {
      open.push({ token, outer: children });
      children = [];
    } else children.push(leaf(token));
  }
  return children;
}

export function Markdown({ text }: { text: string }): JSX.Element {
  return <div class="markdown">{useMemo(() => elements(parser.parse(text, {})), [text])}</div>;
}
