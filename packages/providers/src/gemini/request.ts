// The little that rb reads of a generateContent request. The API takes each field in camel or snake case, and a list of
// one as that one alone. Google's own samples use all of these.

export interface FunctionCall {
  readonly id?: string;
  readonly name?: string;
  readonly args?: unknown;
}

export interface FunctionResponse {
  readonly id?: string;
  readonly name?: string;
  readonly response?: Readonly<Record<string, unknown>> | null;
  readonly parts?: readonly unknown[];
}

export interface Part {
  readonly text?: string;
  readonly thought?: boolean;
  readonly thoughtSignature?: string;
  readonly thought_signature?: string;
  readonly functionCall?: FunctionCall;
  readonly function_call?: FunctionCall;
  readonly functionResponse?: FunctionResponse;
  readonly function_response?: FunctionResponse;
}

export interface Content {
  readonly role?: string;
  readonly parts?: Part | readonly Part[];
}

export interface Declaration {
  readonly name?: string;
  readonly parameters?: unknown;
  readonly parametersJsonSchema?: unknown;
  readonly parameters_json_schema?: unknown;
}

export interface ToolEntry {
  readonly functionDeclarations?: readonly Declaration[];
  readonly function_declarations?: readonly Declaration[];
}

export interface RequestBody {
  readonly contents: Content | readonly Content[];
  readonly systemInstruction?: Content;
  readonly system_instruction?: Content;
  readonly tools?: ToolEntry | readonly ToolEntry[];
  readonly cachedContent?: string;
  readonly cached_content?: string;
}

export const listOf = <Entry>(value: Entry | readonly Entry[] | null | undefined): readonly Entry[] =>
  Array.isArray(value) ? value : value ? [value as Entry] : [];

export const callIn = (part: Part) => part.functionCall ?? part.function_call;
export const responseIn = (part: Part) => part.functionResponse ?? part.function_response;
export const signatureIn = (part: Part) => part.thoughtSignature ?? part.thought_signature;
export const declarationsIn = (tool: ToolEntry) => listOf(tool.functionDeclarations ?? tool.function_declarations);
export const systemIn = (body: RequestBody) => body.systemInstruction ?? body.system_instruction;

/** A cache holds the system prompt and the tools, and a request that names one may send neither. */
export const usesCache = (body: RequestBody): boolean => Boolean(body.cachedContent ?? body.cached_content);
